// Events as short lines, one for each deed and what came of it.

import { isEaten } from "./pieces.js";
import { helpingOf, servingOf } from "./show/meals.js";
import { isYou } from "./show/seats.js";
import { isBlow, isPlain, isResult } from "./show/steps.js";

// Where there is no room for every line, the lightest go first.
const WEIGHT = { aside: 0, outdated: 1, move: 2, rule: 3, miss: 4, harm: 5, loss: 6 };
const MOST_NAMED = 3;
const names = new Intl.ListFormat("en-GB");

// A frame's events, each with what only its frame can tell: its caution, and whether it ends its piece.
export function withOutcomes({ events, cautions, scene }) {
  const isGone = (id) => !scene.pieces.some((piece) => piece.id === id && !isEaten(piece));
  return events.map((event, index) => {
    const later = events.slice(index + 1).filter(({ piece }) => piece === event.piece);
    const isLastMeal = event.kind === "eat" && !later.some(({ kind }) => kind === "eat");
    return { ...event, caution: cautions?.[index], isEnd: isLastMeal && (isGone(event.piece) || !event.meal) };
  });
}

// Gives { text, seat, weight } for each line. `pieces` has every piece seen so far, by id.
export function recap(events, pieces, view) {
  const teller = new Teller(pieces, view);
  const deeds = deedsOf(events);
  const movesAgain = ([{ piece }], index) => deeds.slice(index + 1).some((later) => later.some((event) => event.kind === "move" && event.piece === piece));
  const lines = deeds.map((deed, index) => {
    const line = teller.line(deed);
    return line.weight === WEIGHT.move && movesAgain(deed, index) ? { ...line, weight: WEIGHT.outdated } : line;
  });
  // Headings and the like are told only when there is nothing else.
  return lines.some(({ weight }) => weight) ? lines.filter(({ weight }) => weight) : lines.slice(-1);
}

// The indexes of the lines, in the order in which they would be left out.
export const leastFirst = (lines) => [...lines.keys()].sort((one, other) => lines[one].weight - lines[other].weight);

// A deed is an event and those that belong with it: a blow's results, or the rest of a side's moves.
function deedsOf(events) {
  const deeds = [];
  for (const event of events.filter(({ kind }) => kind !== "remind")) {
    const deed = isResult(event) ? deedBehind(event, deeds) : isSameMarch(deeds.at(-1)?.[0], event) && deeds.at(-1);
    if (deed) deed.push(event);
    else deeds.push([event]);
  }
  return deeds;
}

function deedBehind(result, deeds) {
  const [latest, blow] = [deeds.at(-1), deeds.findLast(([first]) => first.kind || first.heading)];
  if (!latest || result.kind === "save") return null;
  if (blow && isBlow(blow[0]) && blow[0].target === result.piece && !result.rule_name) return blow;
  const [{ kind, piece, target }] = latest;
  const follows = kind === "eat" || (isResult(latest[0]) && [piece, target].includes(result.piece));
  return result.kind === "eat" && follows ? latest : null;
}

const isMarch = (event) => isPlain(event) && !event.target && !event.rule_name && event.rule !== "respawn";
const isSameMarch = (first, event) => first && isMarch(first) && isMarch(event) && first.kind === event.kind && first.seat === event.seat;
const total = (events, wanted) => events.reduce((sum, { kind, amount = 0 }) => sum + (kind === wanted ? amount : 0), 0);
const sentences = (...parts) => parts.filter(Boolean).map((part) => part[0].toUpperCase() + part.slice(1)).join(" ");

class Teller {
  constructor(pieces, view) {
    this.pieces = pieces;
    this.view = view;
  }

  line(deed) {
    const [event, ...rest] = deed;
    const seat = this.pieces.get(event.piece)?.side ?? event.seat;
    const isKnown = this.pieces.has(event.piece) && this.pieces.has(event.target);
    if (event.kind === "attack" && isKnown) return { seat, ...this.#attack(event, rest) };
    if (event.kind === "cast" && !event.pools && isKnown && total(rest, "heal")) {
      return { seat, weight: WEIGHT.harm, text: sentences(`${this.#name(event.piece)} healed ${this.#name(event.target)} by ${total(rest, "heal")}.`) };
    }
    if (isMarch(event)) return { seat, weight: event.kind === "move" ? WEIGHT.move : WEIGHT.rule, text: this.#march(deed) };
    const out = deed.filter(({ isEnd, meal }) => isEnd && meal).map(({ piece }) => this.#name(piece));
    const told = deed.filter(({ kind, meal }) => kind !== "eat" || !meal).map(({ text }) => text);
    if (event.kind === "save" && rest.length) told.push(`${this.#name(event.target)} is used up.`);
    else if (out.length) told.push(`${names.format(out)} ${out.length > 1 ? "are" : "is"} out.`);
    const text = sentences(...told, this.#meal(deed)) || event.text;
    return { seat, text, weight: deed.some(({ isEnd }) => isEnd) ? WEIGHT.loss : weightOf(event) };
  }

  #attack(blow, results) {
    const [who, whom] = [this.#name(blow.piece), this.#name(blow.target)];
    const [damage, end] = [total(results, "damage"), results.find(({ isEnd }) => isEnd)];
    const hit = damage ? `${who} hit ${whom} for ${damage}` : `${who} hit ${whom}`;
    if (end && !end.meal) return { weight: WEIGHT.loss, text: sentences(`${hit}.`, end.text) };
    if (end) return { weight: WEIGHT.loss, text: sentences(damage ? `${hit}, and finished it off.` : `${who} knocked out ${whom}.`, this.#meal(results)) };
    if (damage || blow.amount || !blow.pools) return { weight: WEIGHT.harm, text: sentences(`${hit}.`, this.#meal(results)) };
    const isMiss = !blow.paired && !blow.pools[0].successes?.length;
    return { weight: WEIGHT.miss, text: sentences(`${who} attacked ${whom}, ${isMiss ? "and missed" : "but did no damage"}.`) };
  }

  #march(events) {
    const ids = [...new Set(events.map(({ piece }) => piece))];
    if (events.length === 1 || !ids.every((id) => this.pieces.has(id))) return events.at(-1).text;
    if (ids.length === 1) return sentences(`${this.#name(ids[0])} made ${events.length} moves.`);
    const { side } = this.pieces.get(ids[0]);
    const kinds = new Set(ids.map((id) => this.pieces.get(id).name));
    const who = ids.length > MOST_NAMED || kinds.size < ids.length ? `${ids.length} pieces` : names.format(kinds);
    const verb = { move: "moved", arrive: "put on", leave: "took off" }[events[0].kind];
    return `${isYou(side, this.view) ? "You" : this.view.names[side]} ${verb} ${who}.`;
  }

  // Only the viewer's own meals are news, and never one that comes with a caution.
  #meal(events) {
    const served = events.filter(({ meal }) => meal && isYou(meal.eater, this.view));
    if (!served.length || served.some(({ caution }) => caution)) return "";
    const serving = servingOf(served[0].meal, this.pieces.get(served[0].piece)?.art, this.view);
    return `${serving} ${names.format(served.map(({ meal }) => helpingOf(meal)))}!`;
  }

  // Another side's piece says whose it is only where two sides have one of that name.
  #name(id) {
    const { name = "a piece", side } = this.pieces.get(id) ?? {};
    if (isYou(side, this.view)) return `your ${name}`;
    const isShared = [...this.pieces.values()].some((other) => other.name === name && other.side !== side);
    if (!isShared) return name;
    return this.view.yours.length === 1 && this.view.names.length === 2 ? `their ${name}` : `${this.view.names[side]}’s ${name}`;
  }
}

function weightOf(event) {
  if (isBlow(event) || isResult(event) || event.rule === "respawn") return WEIGHT.harm;
  if (event.rule_name || event.target) return WEIGHT.rule;
  return event.heading || (event.pools && !event.kind) ? WEIGHT.aside : WEIGHT.move;
}
