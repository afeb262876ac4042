// A tally under the news, for when one line cannot tell all that has changed since the viewer moved.

import { byId, fill, html } from "./dom.js";
import { isEaten } from "./pieces.js";

const MOST_SHOWN = 6;
const TALLIED = new Set(["damage", "heal", "eat", "arrive"]);

// `pieces` has every piece seen so far, by id. `told` is the event that the news tells.
export function showChanges(events, told, { pieces, scene, you }) {
  const tallied = events.filter(({ kind, piece }) => TALLIED.has(kind) && pieces.has(piece));
  const isWorthIt = tallied.some(({ kind }) => kind !== "arrive") && tallied.some((event) => addsTo(told, event));
  const ids = isWorthIt ? [...new Set(tallied.map(({ piece }) => piece))].slice(-MOST_SHOWN) : [];
  const entries = ids.map((id) => {
    const { name, side } = pieces.get(id);
    const change = inWords(tallied.filter(({ piece }) => piece === id), scene.pieces.find((piece) => piece.id === id));
    return html("b", { class: `seat-${side}` }, `${side === you ? "Your " : ""}${name} ${change}`);
  });
  fill(byId("changes"), entries.length > 0 && [you === null ? "In all: " : "Since your move: ", ...entries.flatMap((entry) => [entry, " "])]);
}

const addsTo = (told, event) => event !== told && (event.piece !== told?.piece || event.kind !== "eat");

function inWords(events, now) {
  if (!now || isEaten(now)) return "out";
  const total = (wanted) => events.reduce((sum, { kind, amount = 0 }) => sum + (kind === wanted ? amount : 0), 0);
  const [lost, healed] = [total("damage"), total("heal")];
  if (events.some(({ kind }) => kind === "arrive") && !lost) return "arrives";
  if (events.at(-1).kind === "arrive" && events.some(({ kind }) => kind === "eat")) return "out, and now back";
  return [lost && `−${lost}`, healed && `+${healed}`].filter(Boolean).join(" ") || "−1"; // One of a bag's.
}
