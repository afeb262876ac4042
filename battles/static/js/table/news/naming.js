// What one viewer calls the pieces, as a series of events goes by.

import { squareName } from "../board/plan.js";
import { isYou } from "../show/seats.js";

const YOUR_VERBS = { has: "have", places: "place" };

export class Naming {
  #pieces;
  #view;
  #isGrid;
  #places = new Map();

  // `pieces` has every piece seen so far, by id.
  constructor(pieces, view, surface) {
    [this.#pieces, this.#view, this.#isGrid] = [pieces, view, surface.grid];
  }

  follow({ kind, piece, target, mark }) {
    if (!mark) return;
    this.#places.set(piece, kind === "move" ? mark.end : mark.start);
    if (kind === "attack") this.#places.set(target, mark.end);
  }

  // It says whose the piece is, and where, only if another could be meant.
  of(id, from = this.#places.get(id)) {
    const { name = "a piece", side, at } = this.#pieces.get(id) ?? {};
    const namesakes = this.#namesakes(id);
    const owner = isYou(side, this.#view) || namesakes.some((other) => other.side !== side) ? `${this.#owner(side)} ` : "";
    const place = this.#isGrid && namesakes.some((other) => other.side === side && other.at) && (from ?? at);
    return `${owner}${owner ? name.replace(/^the /i, "") : name}${place ? ` on ${squareName(place)}` : ""}`;
  }

  // Such as "your Ninja on B2 moved to D4".
  mover(id, moves) {
    const [start, end] = [moves[0].mark?.start, moves.at(-1).mark?.end];
    return `${this.of(id, start)} moved${this.#isGrid && end ? ` to ${squareName(end)}` : ""}`;
  }

  // The rules write "Ann's Ninja" or "the healer", whoever is reading.
  inText(text) {
    const reword = (words, { id, name, side }) => {
      const owned = words.replaceAll(`${this.#view.names[side]}'s ${name}`, () => `${this.#owner(side)} ${name}`);
      if (!this.#isGrid || !isYou(side, this.#view) || this.#namesakes(id).length) return owned;
      return ["The", "the"].reduce((each, article) => each.replaceAll(`${article} ${name.toLowerCase()}`, () => `your ${name}`), owned);
    };
    return [...this.#pieces.values()].reduce(reword, this.#asYou(text));
  }

  seat(side) {
    return isYou(side, this.#view) ? "you" : this.#view.names[side];
  }

  #asYou(text) {
    const { yours, names } = this.#view;
    const doer = isYou(yours[0], this.#view) && `${names[yours[0]]} `;
    const verb = doer && text.startsWith(doer) && text.slice(doer.length).split(" ")[0];
    return Object.hasOwn(YOUR_VERBS, verb) ? `You ${YOUR_VERBS[verb]}${text.slice(doer.length + verb.length)}` : text;
  }

  #namesakes(id) {
    return [...this.#pieces.values()].filter((other) => other.name === this.#pieces.get(id)?.name && other.id !== id);
  }

  #owner(side) {
    const { yours, names } = this.#view;
    if (isYou(side, this.#view)) return "your";
    return yours.length === 1 && names.length === 2 ? "their" : `${names[side]}’s`;
  }
}
