// Where each piece is drawn and how big. A token is never too small to tap, so in a crowd
// tokens are nudged apart until none covers another or its number.

import { clamp, polar, times } from "./geometry.js";
import { SQUARE } from "./plan.js";

const SMALLEST_RADIUS = { least: 12, most: 26 }; // Pixels. Between them, it goes by the room.
const SHARE_OF_SURFACE = 0.3; // The most that the tokens should cover together.
const OVERHANG = 6; // Pixels beyond the surface's edge.
const NUMBER_RADIUS = 10;
const MOST_ROUNDS = 200;

export const numberOn = (piece) => (piece.full_health ? `${piece.health ?? 0}` : piece.count ? `×${piece.count}` : "");

// How far below a token's centre its number sits: on the rim, or inside a big one.
export const numberDrop = (radius) => radius - clamp(radius - 16, 0, NUMBER_RADIUS);

function smallestRadius(count, [width, height], scale) {
  const crowded = Math.sqrt((width * height * SHARE_OF_SURFACE) / count) / 2;
  return clamp(Math.min(crowded, 10.5 + SQUARE * scale * 0.45), SMALLEST_RADIUS.least, SMALLEST_RADIUS.most);
}

// Moves two tokens apart if a disc of one overlaps a disc of the other. The smaller gives way more.
function separate(one, other, tieBreak) {
  const reach = one.radius + other.radius + 3 * NUMBER_RADIUS;
  if (Math.abs(one.at[0] - other.at[0]) > reach || Math.abs(one.at[1] - other.at[1]) > reach) return false;
  let moved = false;
  for (const [drop, radius] of one.discs) {
    for (const [otherDrop, otherRadius] of other.discs) {
      const [dx, dy] = [other.at[0] - one.at[0], other.at[1] + otherDrop - one.at[1] - drop];
      const depth = radius + otherRadius - Math.hypot(dx, dy);
      if (depth < 0.25) continue;
      // Slightly askew, so that a straight row with no room can buckle.
      const [x, y] = polar((dx || dy ? Math.atan2(dy, dx) : tieBreak) + 0.05, depth + 0.25);
      const share = other.radius / (one.radius + other.radius);
      one.at = [one.at[0] - x * share, one.at[1] - y * share];
      other.at = [other.at[0] + x * (1 - share), other.at[1] + y * (1 - share)];
      moved = true;
    }
  }
  return moved;
}

function spread(tokens, [width, height]) {
  for (let round = 0, moved = true; moved && round < MOST_ROUNDS; round++) {
    moved = false;
    for (const token of tokens) {
      const inset = token.radius - OVERHANG;
      const below = Math.max(...token.discs.map(([drop, radius]) => drop + radius)) - OVERHANG;
      token.at = [clamp(token.at[0], inset, width - inset), clamp(token.at[1], inset, height - below)];
    }
    for (let i = 0; i < tokens.length; i++) {
      for (let j = i + 1; j < tokens.length; j++) moved = separate(tokens[i], tokens[j], j) || moved;
    }
  }
}

// By piece id: its true place `home`, and the `at` and `radius` of its token, all in pixels.
export function layOutTokens(pieces, plan, scale) {
  const size = times(plan.size, scale);
  const smallest = smallestRadius(pieces.length, size, scale);
  const tokens = pieces.map((piece) => {
    const home = times(plan.point(piece.at), scale);
    const radius = plan.grid ? SQUARE * scale * 0.48 : Math.max(smallest, (piece.radius ?? 0) * scale);
    const discs = [[0, radius]];
    const digits = plan.grid ? 0 : numberOn(piece).length;
    if (digits) discs.push([numberDrop(radius), NUMBER_RADIUS + 3 * (digits - 1)]);
    return { piece, home, at: home, radius, discs };
  });
  spread(tokens, size);
  return new Map(tokens.map((token) => [token.piece.id, token]));
}
