// Groups events into deeds: a blow with its results, or one side's moves.

import { isEaten } from "../pieces.js";
import { isPlain, isResult } from "../show/steps.js";

// A mission's standings are not in points.
const pointsIn = (standing) => (/^[\d,]+ points?$/.test(standing) ? Number(standing.replace(/\D/g, "")) : NaN);

// A frame's events, each with what only its frame can tell: its caution, whether it ends its piece, and
// the points `gained`. Those go by the standings `before` it, so that they add up to what the top bar shows.
export function withOutcomes({ events, cautions, scene }, before = []) {
  const lastCredits = new Map(events.filter(({ credit }) => credit).map((event) => [event.credit.seat, event]));
  const gains = new Map([...lastCredits].map(([seat, event]) => [event, pointsIn(scene.standings?.[seat]) - pointsIn(before[seat])]));
  const isGone = (id) => !scene.pieces.some((piece) => piece.id === id && !isEaten(piece));
  return events.map((event, index) => {
    const isLastBite = index === events.findLastIndex(({ kind, piece }) => kind === "eat" && piece === event.piece);
    return { ...event, caution: cautions?.[index], gained: gains.get(event), isEnd: isLastBite && (isGone(event.piece) || !event.meal) };
  });
}

export function deedsOf(events) {
  const deeds = [];
  for (const event of events.filter(({ kind }) => kind !== "remind")) {
    const deed = isResult(event) ? deedBehind(event, deeds) : continues(deeds.at(-1)?.[0], event) && deeds.at(-1);
    if (deed) deed.push(event);
    else deeds.push([withApproach(event, deeds)]);
  }
  return deeds;
}

// An attack takes in the moves or the charge that led to it, which are then no deed of their own.
function withApproach(event, deeds) {
  if (isApproach(deeds.at(-1), event)) return { ...event, approach: deeds.pop() };
  const isCharge = ([{ kind, piece, target }]) => kind === "move" && piece === event.piece && target === event.target;
  const at = event.kind === "attack" && event.target && !event.manner ? deeds.findLastIndex(isCharge) : -1;
  if (at < 0) return event;
  deeds.splice(at, 1);
  return { ...event, manner: "charge" };
}

// Rules may have their say between a blow and its result. A rescue has a line of its own.
function deedBehind(result, deeds) {
  const [latest, blow] = [deeds.at(-1), deeds.findLast(([first]) => (first.kind && first.kind !== "save") || first.heading)];
  if (!latest || result.kind === "save") return null;
  if (latest[0].kind === "save" && latest[0].target === result.piece) return latest;
  if (blow?.[0].kind === "cast" && [undefined, blow[0].rule_name].includes(result.rule_name)) return blow;
  if (blow?.[0].kind === "attack" && blow[0].target === result.piece && !result.rule_name) return blow;
  const [{ kind, piece }] = latest;
  const follows = ["eat", "blast"].includes(kind) || (isResult(latest[0]) && piece === result.piece);
  return result.kind === "eat" && follows ? latest : null;
}

// A move or an arrival with nothing special about it.
export const isMarch = (event) => isPlain(event) && !event.target && !event.rule_name && event.rule !== "respawn";

const isApproach = (deed, { kind, piece, target }) =>
  kind === "attack" && target && deed?.every((event) => event.kind === "move" && isMarch(event) && event.piece === piece);

// What a spell does to a piece for some time.
export const isLasting = (cast, { kind, rule_name, amount }) => cast.kind === "cast" && !kind && amount && rule_name === cast.rule_name;

// One blast may set off another.
function continues(first, event) {
  if (!first || first.kind !== event.kind) return first && isLasting(first, event);
  return event.kind === "blast" || (isMarch(first) && isMarch(event) && first.seat === event.seat);
}

// A hit's damage may be waiting on a question. On a grid, no blow misses.
export const isHarmless = ([blow, ...results], isGrid) => !isGrid && !blow.amount && !results.length;
