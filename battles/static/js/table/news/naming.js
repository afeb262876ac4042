// What one viewer calls the pieces, as a series of events goes by.

import { columnName, rowName } from "../board/plan.js";
import { isYou } from "../show/seats.js";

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
  of(id) {
    const { name = "a piece", side, at } = this.#pieces.get(id) ?? {};
    const namesakes = [...this.#pieces.values()].filter((other) => other.name === name && other.id !== id);
    const owner = isYou(side, this.#view) || namesakes.some((other) => other.side !== side) ? `${this.#owner(side)} ` : "";
    const place = this.#isGrid && namesakes.some((other) => other.side === side && other.at) && (this.#places.get(id) ?? at);
    return `${owner}${name}${place ? ` on ${columnName(place[0])}${rowName(place[1])}` : ""}`;
  }

  // The rules write "Ann's Ninja", whoever is reading.
  inText(text) {
    const reword = (words, { name, side }) => words.replaceAll(`${this.#view.names[side]}'s ${name}`, () => `${this.#owner(side)} ${name}`);
    return [...this.#pieces.values()].reduce(reword, text);
  }

  seat(side) {
    return isYou(side, this.#view) ? "you" : this.#view.names[side];
  }

  #owner(side) {
    const { yours, names } = this.#view;
    if (isYou(side, this.#view)) return "your";
    return yours.length === 1 && names.length === 2 ? "their" : `${names[side]}’s`;
  }
}
