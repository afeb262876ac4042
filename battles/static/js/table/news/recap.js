// Events as short lines, one for each deed and what came of it.

import { counted } from "../dom.js";
import { helpingOf, servingOf } from "../show/meals.js";
import { isYou } from "../show/seats.js";
import { isBlow, isResult } from "../show/steps.js";
import { deedsOf, isLasting, isMarch } from "./deeds.js";
import { Naming } from "./naming.js";

// Where there is no room for every line, the lightest go first.
const WEIGHT = { aside: 0, outdated: 1, move: 2, rule: 3, miss: 4, harm: 5, loss: 6 };
const MARCHES = { move: "moved", arrive: "put on", leave: "took off" };
const MOST_NAMED = 3;
const list = new Intl.ListFormat("en-GB");

const total = (events, wanted) => events.reduce((sum, { kind, amount = 0 }) => sum + (kind === wanted ? amount : 0), 0);
const lastMoveOf = (id, events) => events.findLast(({ kind, piece }) => kind === "move" && piece === id);
const sentences = (...parts) => parts.filter(Boolean).map((part) => part[0].toUpperCase() + part.slice(1)).join(" ");

// Gives { text, seat, weight } for each line. `pieces` has every piece seen so far, by id.
export function recap(events, pieces, view, surface) {
  const teller = new Teller(pieces, view, surface);
  const rounds = events.filter(({ heading, seat }) => heading && seat === undefined);
  const absence = rounds.length > 2 ? events.slice(events.indexOf(rounds[0])) : [];
  const lines = deedsOf(events).map((deed, index) => {
    const [[event], line] = [deed, teller.line(deed)];
    if (event === absence[0]) return { text: `${rounds.length - 1} rounds went by without you.`, weight: WEIGHT.loss };
    if (absence.includes(event) && (event.heading || line.weight === WEIGHT.move)) return { ...line, weight: WEIGHT.aside };
    if (absence.includes(event) && line.weight === WEIGHT.rule) return { ...line, weight: WEIGHT.harm }; // It has lasting effect.
    if (index === 0 && isYou(line.seat, view) && line.weight) return { ...line, weight: isBlow(event) || absence.length ? WEIGHT.loss : Math.max(line.weight, WEIGHT.harm) };
    if (event.heading && isWorthTelling(events, event)) return { ...line, weight: WEIGHT.miss };
    if (event.heading && !surface.grid && index && rounds.includes(event)) return { ...line, weight: WEIGHT.rule };
    const isOutdated = line.weight === WEIGHT.move && event.kind === "move" && !deed.includes(lastMoveOf(event.piece, events));
    return isOutdated ? { ...line, weight: absence.length ? WEIGHT.aside : WEIGHT.outdated } : line;
  });
  lines.push(...teller.lastMoves(absence));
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
  if (event.kind === "cast" && event.pools && !event.amount) return WEIGHT.miss;
  if (deed.length === 2 && isLasting(...deed)) return WEIGHT.rule; // Its badge tells of it too.
  if (event.kind === "arrive" && !isMarch(event)) return WEIGHT.loss; // Or a piece would come from nowhere.
  if (event.kind === "save" && event.amount) return WEIGHT.rule; // It only softens a blow.
  if (isBlow(event) || isResult(event)) return WEIGHT.harm;
  if (event.rule === "respawn") return WEIGHT.aside; // A turn that is missed.
  if (event.rule_name || event.target || event.kind === "arrive") return WEIGHT.rule;
  return event.heading || (event.pools && !event.kind) ? WEIGHT.aside : WEIGHT.move;
}

// A hit's damage may be waiting on a question. On a grid, no blow misses.
const isHarmless = ([blow, ...results], isGrid) => !isGrid && !blow.amount && !results.length;

// Not "a red M&M and a red M&M".
const summed = (helpings) =>
  helpings.flatMap((helping, index) => {
    const count = /^an? /.test(helping) ? helpings.filter((other) => other === helping).length : 1;
    return count === 1 ? helping : index === helpings.indexOf(helping) ? `${helping.replace(/^an?/, count)}s` : [];
  });

function scored(deed) {
  const scorer = deed.find(({ gained }) => gained >= 0);
  return scorer && (scorer.gained ? `+${counted(scorer.gained, "point").replace(" ", "\u00a0")}` : "It scores under a point.");
}

// The cast's amount is what was spent, which may be more than was needed.
function healing(who, whom, [{ amount: spent }, ...results]) {
  const gain = total(results, "heal");
  return spent > gain ? `${who} spent ${spent} healing, but ${whom} had room for only ${gain}.` : `${who} healed ${whom} by ${gain}.`;
}

class Teller {
  #pieces;
  #view;
  #isGrid;
  #naming;

  constructor(pieces, view, surface) {
    [this.#pieces, this.#view, this.#isGrid] = [pieces, view, surface.grid];
    this.#naming = new Naming(pieces, view, surface);
  }

  line(deed) {
    for (const event of deed) this.#naming.follow(event);
    const text = sentences(...this.#words(deed), this.#meal(deed), scored(deed)) || deed[0].text;
    return { text, seat: this.#pieces.get(deed[0].piece)?.side ?? deed[0].seat, weight: weightOf(deed, this.#isGrid) };
  }

  // The many moves of rounds in which the viewer had no turn are told as one for each piece.
  lastMoves(events) {
    const moves = events.filter((event) => event.kind === "move" && event.piece && event === lastMoveOf(event.piece, events));
    const movers = list.format(moves.map((move) => this.#naming.mover(move.piece, [move])));
    return movers ? [{ text: sentences(`${movers}.`), weight: WEIGHT.move }] : [];
  }

  // Special rules keep the game's own words, as do the events of the first release, which name no pieces.
  #words(deed) {
    const [{ kind, piece, target, rule_name, seat, text }, ...rest] = deed;
    const [who, whom] = [piece, target].map((id) => this.#pieces.has(id) && this.#naming.of(id));
    if (kind === "attack" && who && whom) return this.#attack(who, whom, deed);
    if (kind === "cast" && who && !this.#isGrid && rule_name) return this.#spell(who, target !== piece && whom, deed);
    if (kind === "cast" && who && whom && total(rest, "heal")) return [healing(who, whom, deed)];
    if (kind === "blast" && who && this.#isGrid) return this.#blast(deed);
    if (isMarch(deed[0]) && who && rest.length) return [this.#march(deed)];
    if (kind === "move" && who && this.#isGrid && deed[0].mark && !deed[0].rule) return [`${this.#naming.mover(piece, deed)}.`];
    // Not "Ann moves", nor a distance that the next move will make wrong.
    const movers = [this.#view.names[seat], this.#pieces.get(piece)?.name];
    if (kind === "move" && who && !this.#isGrid && movers.some((mover) => text.startsWith(`${mover} moves `))) return [`${who} moved.`];
    if (kind === "save" && whom && rest.length) return this.#asTold([deed[0]]);
    if (deed[0].heading && seat === undefined) return [`${text} began.`];
    if (deed[0].heading) return [text.replace(/^Round \d+: /, "")]; // The status line has the round, which may be a later one.
    return this.#asTold(deed);
  }

  #asTold(events) {
    const told = events.filter(({ meal }) => !meal).map(({ text }) => this.#naming.inText(text));
    const out = events.filter(({ isEnd, meal, piece }) => isEnd && meal && piece).map(({ piece }) => this.#naming.of(piece));
    return [...told, out.length > 0 && `${list.format(out)} ${out.length > 1 ? "are" : "is"} out.`];
  }

  // It names those that it hits, so they are named again only if some are still standing.
  #blast(deed) {
    const out = deed.filter(({ isEnd }) => isEnd).length;
    if (out <= total(deed, "blast")) return this.#asTold(deed);
    return [...this.#asTold(deed.filter(({ kind }) => kind === "blast")), { 1: "It is out.", 2: "Both are out." }[out] ?? "All are out."];
  }

  #spell(who, whom, [cast, ...results]) {
    const { rule_name: spell, amount } = cast;
    if (!amount) return [`${who} tried a spell, but it fizzled.`];
    if (results.length === 1 && isLasting(cast, results[0])) return [`${who} cast ${results[0].text}`];
    const wounds = results.filter(({ kind }) => kind === "damage");
    const each = wounds.map(({ piece, amount: damage }) => `${this.#naming.of(piece)} for ${damage}`);
    const hit = each.length > MOST_NAMED ? `${each.length} pieces for ${total(wounds, "damage")} in all` : list.format(each);
    const effect = hit ? `, and hit ${hit}` : whom && !results.length ? ` on ${whom}` : "";
    return [`${who} cast the spell ${spell}${effect}.`, ...this.#asTold(results.filter((result) => !wounds.includes(result)))];
  }

  #attack(name, whom, deed) {
    const [{ piece, approach, rule_name, manner }] = deed;
    const lead = rule_name ? `${rule_name}: ` : "";
    const who = lead + (approach ? `${this.#naming.mover(piece, approach)} and` : manner === "charge" ? `${name} charged and` : name);
    const asItFled = manner === "parting" ? " as it fled" : "";
    const [{ paired, pools }, damage, end] = [deed[0], total(deed, "damage"), deed.find(({ isEnd }) => isEnd)];
    if (isHarmless(deed, this.#isGrid)) return [`${who} ${{ reply: "struck back at", shot: "shot at" }[manner] ?? "attacked"} ${whom}${asItFled}, ${paired || !pools || pools[0].successes?.length ? "but did no damage" : "and missed"}.`];
    const hit = `${who} ${manner === "shot" ? "shot" : "hit"} ${whom}${manner === "reply" ? " back" : ""}${damage ? ` for ${damage}` : ""}${asItFled}`;
    if (!end) return [`${hit}.`];
    if (!end.meal) return [`${hit}, and knocked it out${end.rule === "respawn" ? "" : " for good"}.`];
    return [`${who} ${damage ? "finished off" : "knocked out"} ${whom}${asItFled}.`]; // More damage than it had left would only puzzle.
  }

  #march(events) {
    const movers = [...new Set(events.map(({ piece }) => this.#pieces.get(piece)))].filter(Boolean);
    if (movers.length === 1) return `${this.#naming.of(movers[0].id)} made ${events.length} moves.`;
    const names = new Set(movers.map(({ name }) => name));
    const whom = movers.length > MOST_NAMED || names.size < movers.length ? `${movers.length} pieces` : list.format(names);
    return `${this.#naming.seat(movers[0].side)} ${MARCHES[events[0].kind]} ${whom}.`;
  }

  // Only the viewer's own meals are news, and never one that comes with a caution.
  #meal(events) {
    const served = events.filter(({ meal }) => meal && isYou(meal.eater, this.#view));
    if (!served.length || served.some(({ caution }) => caution)) return "";
    const serving = servingOf(served[0].meal, this.#pieces.get(served[0].piece)?.art, this.#view);
    return `${serving} ${list.format(summed(served.map(({ meal }) => helpingOf(meal))))}!`;
  }
}
