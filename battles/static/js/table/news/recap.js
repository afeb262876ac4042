// Which deeds get a line in the news, and how much each matters.

import { isYou } from "../show/seats.js";
import { isBlow, isResult } from "../show/steps.js";
import { deedsOf, isHarmless, isLasting, isMarch } from "./deeds.js";
import { Teller } from "./teller.js";

// Where there is no room for every line, the lightest go first.
const WEIGHT = { aside: 0, outdated: 1, move: 2, rule: 3, miss: 4, harm: 5, loss: 6 };

const lastMoveOf = (id, events) => events.findLast(({ kind, piece }) => kind === "move" && piece === id);

// Gives { text, seat, weight } for each line. `pieces` has every piece seen so far, by id.
export function recap(events, pieces, view, surface) {
  const teller = new Teller(pieces, view, surface);
  const rounds = events.filter(({ heading, seat }) => heading && seat === undefined);
  const absence = rounds.length > 2 ? events.slice(events.indexOf(rounds[0])) : [];
  const lines = deedsOf(events).map((deed, index) => {
    const [[event], line] = [deed, { ...teller.line(deed), weight: weightOf(deed, surface.grid) }];
    if (event === absence[0]) return { text: `${rounds.length - 1} rounds went by without you.`, weight: WEIGHT.loss };
    if (absence.includes(event) && (event.heading || line.weight === WEIGHT.move)) return { ...line, weight: WEIGHT.aside };
    if (absence.includes(event) && line.weight === WEIGHT.rule) return { ...line, weight: WEIGHT.harm }; // It has lasting effect.
    if (index === 0 && isYou(line.seat, view) && line.weight) return { ...line, weight: isBlow(event) || absence.length ? WEIGHT.loss : Math.max(line.weight, WEIGHT.harm) };
    if (event.heading && isWorthTelling(events, event)) return { ...line, weight: WEIGHT.miss };
    if (event.heading && !surface.grid && index && rounds.includes(event)) return { ...line, weight: WEIGHT.rule };
    const isOutdated = line.weight === WEIGHT.move && event.kind === "move" && !deed.includes(lastMoveOf(event.piece, events));
    return isOutdated ? { ...line, weight: absence.length ? WEIGHT.aside : WEIGHT.outdated } : line;
  });
  // The many moves of rounds in which the viewer had no turn are told as one for each piece.
  const lastMoves = absence.filter((event) => event.piece && event === lastMoveOf(event.piece, absence));
  if (lastMoves.length) lines.push({ text: teller.arrivals(lastMoves), weight: WEIGHT.move });
  // Headings and the like are told only when there is nothing else.
  return lines.some(({ weight }) => weight) ? lines.filter(({ weight }) => weight) : lines.slice(-1);
}

// The indexes of the lines, in the order in which they would be left out.
export const leastFirst = (lines) => [...lines.keys()].sort((one, other) => lines[one].weight - lines[other].weight);

export function weightiest(lines, count) {
  const kept = leastFirst(lines).slice(-count);
  return lines.filter((line, index) => kept.includes(index));
}

// A heading says whose turn a blow fell in, or why a piece has struck or moved twice.
function isWorthTelling(events, heading) {
  const at = events.indexOf(heading);
  const [before, after] = [events.slice(0, at), events.slice(at)];
  const isRepeated = (test) => before.some((one) => test(one) && after.some((other) => test(other) && other.piece === one.piece));
  return heading.seat === undefined ? isRepeated(isBlow) : after.some(isBlow) || isRepeated(({ kind }) => kind === "move");
}

function weightOf(deed, isGrid) {
  const [event] = deed;
  if (deed.some(({ isEnd }) => isEnd)) return WEIGHT.loss;
  if (event.kind === "attack" && isHarmless(deed, isGrid)) return WEIGHT.miss;
  if (event.kind === "cast" && event.pools && !event.amount) return WEIGHT.move; // It changes nothing.
  if (deed.length === 2 && isLasting(...deed)) return WEIGHT.miss; // Its badge tells of it too.
  if (event.kind === "arrive" && !isMarch(event)) return WEIGHT.loss; // Or a piece would come from nowhere.
  if (event.kind === "save" && event.amount) return WEIGHT.rule; // It only softens a blow.
  if (isBlow(event) || isResult(event)) return WEIGHT.harm;
  if (event.rule === "respawn") return WEIGHT.aside; // A turn that is missed.
  if (event.rule_name || event.target || event.kind === "arrive") return WEIGHT.rule;
  return event.heading || (event.pools && !event.kind) ? WEIGHT.aside : WEIGHT.move;
}
