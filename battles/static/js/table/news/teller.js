// A deed, and what came of it, as one short line for one viewer.

import { counted } from "../dom.js";
import { helpingOf, servingOf } from "../show/meals.js";
import { isYou } from "../show/seats.js";
import { isHarmless, isLasting, isMarch } from "./deeds.js";
import { Naming } from "./naming.js";

const MARCHES = { move: "moved", arrive: "placed", leave: "took off" };
const MOST_NAMED = 3;
const list = new Intl.ListFormat("en-GB");

// By an attack's manner, the words for one that does nothing, and for one that lands.
const ATTACKS = {
  "": [(whom) => `attacked ${whom}`, (whom) => `hit ${whom}`],
  charge: [(whom) => `charged and attacked ${whom}`, (whom) => `charged and hit ${whom}`],
  shot: [(whom) => `shot at ${whom}`, (whom) => `shot ${whom}`],
  reply: [(whom) => `struck back at ${whom}`, (whom) => `hit ${whom} back`],
};

const total = (events, wanted) => events.reduce((sum, { kind, amount = 0 }) => sum + (kind === wanted ? amount : 0), 0);
const sentences = (...parts) => parts.filter(Boolean).map((part) => part[0].toUpperCase() + part.slice(1)).join(" ");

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

export class Teller {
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
    return { text, seat: this.#pieces.get(deed[0].piece)?.side ?? deed[0].seat };
  }

  // Where each of these moves, by different pieces, ended.
  arrivals(moves) {
    return sentences(`${list.format(moves.map((move) => this.#naming.mover(move.piece, [move])))}.`);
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
    const [{ piece, approach, rule_name, manner, paired, pools }] = deed;
    const who = (rule_name ? `${rule_name}: ` : "") + (approach ? `${this.#naming.mover(piece, approach)} and` : name);
    const [tried, landed] = (ATTACKS[manner] ?? ATTACKS[""]).map((words) => words(whom));
    const when = manner === "parting" ? " as it fled" : "";
    if (isHarmless(deed, this.#isGrid)) {
      const isMiss = pools && !paired && !pools[0].successes?.length;
      return [`${who} ${tried}${when}, ${isMiss ? "and missed" : "but did no damage"}.`];
    }
    const [damage, end] = [total(deed, "damage"), deed.find(({ isEnd }) => isEnd)];
    const hit = `${who} ${landed}${damage ? ` for ${damage}` : ""}${when}`;
    if (!end) return [`${hit}.`];
    if (!end.meal) return [`${hit}, and knocked it out${end.rule === "respawn" ? "" : " for good"}.`];
    // With no figure, since more damage than it had left would only puzzle.
    const lead = { charge: "charged and ", reply: "struck back and " }[manner] ?? "";
    return [`${who} ${lead}${damage ? "finished off" : "knocked out"} ${whom}${when}.`];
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
