// What a tap means. The answer is { choice }, { action }, or { thing } to be named.

import { distance, least, nearestIn, same, times } from "./geometry.js";
import { SQUARE } from "./plan.js";
import { spotAt } from "./spots.js";

const FINGER = 22; // Pixels by which a tap may miss.

function refusalAt({ refusals }, place) {
  const refusal = refusals?.find(({ squares }) => squares.some((square) => same(square, place)));
  return refusal && { choice: { label: "", why_not: refusal.why_not } };
}

export function pickPiece(stage, id) {
  const [piece, { selection }] = [stage.pieces.get(id), stage];
  const choice = selection.taps?.[id] ?? spotAt(selection, piece.at)?.choice;
  return choice ? { choice } : { thing: piece };
}

// Exactly this square, or this place on an open table.
export function pickPlace(stage, place) {
  const { selection, plan } = stage;
  const spot = spotAt(selection, place);
  if (spot) return { choice: spot.choice };
  const piece = plan.grid && [...stage.pieces.values()].find(({ at }) => same(at, place));
  if (piece) return pickPiece(stage, piece.id);
  const placing = selection.place && plan.holds(place);
  return refusalAt(selection, place) ?? (placing ? { action: { ...selection.place, to: place } } : null);
}

// Where a dragged piece is let go. Off the surface, it goes back.
export function pickDrop({ plan }, { piece, action }, place) {
  return plan.holds(place) && !same(place, piece.at) ? { action: { ...action, to: place } } : null;
}

// `point` is in drawing units. What is right under it comes first, then the nearest choice.
export function pickNear(stage, point) {
  const { selection, plan, scale } = stage;
  const pixel = times(point, scale);
  const tokens = [...stage.tokens.values()];
  const gapTo = ({ at, radius }) => distance(pixel, at) - radius;

  const label = stage.labels.placed.find(({ kind, box }) => kind !== "name" && same(nearestIn(box, pixel), pixel));
  const touched = least(tokens, gapTo, plan.grid ? 0 : 3) ?? (plan.grid ? null : label?.token);
  const exact = touched ? pickPiece(stage, touched.piece.id) : pickPlace(stage, plan.place(point));
  if (exact) return exact;

  const choices = [
    ...tokens.map((token) => ({ ...token, choice: selection.taps?.[token.piece.id] })),
    ...(selection.spots ?? []).map(({ at, choice }) => ({ at: stage.pixel(at), radius: 0, choice })),
  ];
  const near = least(choices.filter(({ choice }) => choice), gapTo, FINGER);
  if (near) return { choice: near.choice };
  const scenery = (reach) => stage.ground.sceneryNear(point, plan.grid ? Math.min(reach, SQUARE / 5) : reach);
  return { thing: scenery(0) ?? least(tokens, gapTo, plan.grid ? 0 : FINGER)?.piece ?? scenery(FINGER / scale) ?? null };
}
