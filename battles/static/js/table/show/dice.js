// Dice as they finally lay, for the log and for the throw.

import { html } from "../dom.js";

export function die(face, sides = 6, scored = false) {
  const shape = sides === 6 ? `pips-${face}` : `many-sided sides-${sides}`;
  return html("i", { class: `die ${shape}${scored ? " hit" : ""}` }, String(face));
}

/** How a pool came about: "8 dice, −2 range, −1 Flexible". */
export function working({ modifiers = [] }) {
  const sign = (amount, place) => (amount < 0 ? "−" : place ? "+" : "");
  return modifiers
    .map(({ label, amount }, place) => `${sign(amount, place)}${Math.abs(amount)} ${label}`)
    .join(", ");
}

/**
 * Columns of `{ faces, scored, count }`, with a face for each pool that reaches so far.
 * Past `most` columns, those that are alike become one, with their count.
 */
export function columnsOf(pools, most) {
  const length = Math.max(...pools.map((pool) => pool.faces.length));
  const successes = pools.map((pool) => new Set(pool.successes));
  const columns = new Map();
  for (let place = 0; place < length; place++) {
    const faces = pools.map((pool) => pool.faces[place]);
    const scored = successes.map((scoring) => scoring.has(place));
    const key = length > most ? `${faces} ${scored}` : place;
    if (!columns.has(key)) columns.set(key, { faces, scored, count: 0 });
    columns.get(key).count += 1;
  }
  return [...columns.values()];
}
