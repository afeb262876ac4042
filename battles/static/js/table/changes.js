// A tally under the news, for when one line cannot tell all that has changed since the viewer moved.

import { byId, fill, html } from "./dom.js";
import { isEaten } from "./pieces.js";
import { isBlow } from "./show/steps.js";

const MOST_SHOWN = 6;
const TALLIED = new Set(["damage", "heal", "eat", "arrive"]);

// `told` is the event that the news tells, and its cause. `pieces` has every piece seen so far, by id.
export function showChanges(events, [told, cause], { pieces, scene, you }) {
  const entry = (id, words) => {
    const { name, side } = pieces.get(id);
    return [html("b", { class: `seat-${side}` }, `${side === you ? "Your " : ""}${name} ${words}`), " "];
  };
  const tallied = events.filter(({ kind, piece }) => TALLIED.has(kind) && pieces.has(piece));
  const isWorthIt = tallied.some(({ kind }) => kind !== "arrive") && tallied.some((event) => addsTo(told, event));
  const ids = isWorthIt ? [...new Set(tallied.map(({ piece }) => piece))].slice(-MOST_SHOWN) : [];
  const entries = ids.flatMap((id) =>
    entry(id, inWords(tallied.filter(({ piece }) => piece === id), scene.pieces.find((piece) => piece.id === id))),
  );
  const miss = firstMiss(events);
  if (miss && miss !== told && miss !== cause && pieces.get(miss.piece)?.side === you) entries.unshift(...entry(miss.piece, "did no harm"));
  fill(byId("changes"), entries.length > 0 && [you === null ? "In all: " : "Since your move: ", ...entries]);
}

const addsTo = (told, event) => event !== told && (event.piece !== told?.piece || event.kind !== "eat");

// The first blow, if it was an attack whose target came to no harm.
function firstMiss(events) {
  const blow = events.find(isBlow);
  const isHarmed = events.some(({ kind, piece }) => ["damage", "eat"].includes(kind) && piece === blow?.target);
  return blow?.kind === "attack" && !isHarmed ? blow : null;
}

function inWords(events, now) {
  if (!now || isEaten(now)) return "out";
  const total = (wanted) => events.reduce((sum, { kind, amount = 0 }) => sum + (kind === wanted ? amount : 0), 0);
  const [lost, healed] = [total("damage"), total("heal")];
  if (events.some(({ kind }) => kind === "arrive") && !lost) return "arrives";
  if (events.at(-1).kind === "arrive" && events.some(({ kind }) => kind === "eat")) return "out, and now back";
  return [lost && `−${lost}`, healed && `+${healed}`].filter(Boolean).join(" ") || "−1"; // One of a bag's.
}
