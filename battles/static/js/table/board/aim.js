// Where a piece would go: a line, the distance, and a ghost of the piece.

import { icon } from "./art.js";
import { html, pixels, setText } from "./dom.js";
import { bearing, distance, nearestIn, plus } from "./geometry.js";
import { SQUARE } from "./plan.js";

const ABOVE_FINGER = 30; // Pixels between the ghost and the distance.

export class Aim {
  place = null;
  #stage;
  #line = html("div", { class: "aim-line" });
  #ghost = html("div", { class: "aim-ghost" });
  #words = html("div", { class: "aim-words" });
  #node = html("div", { class: "board-aim", hidden: "" }, this.#line, this.#ghost, this.#words);

  constructor(stage) {
    this.#stage = stage;
    stage.effects.append(this.#node);
  }

  // Gives what it shows in words: the distance from `from`, or the square's name.
  show(place, { from, piece }) {
    const stage = this.#stage;
    const { plan, scale, inView } = stage;
    const [start, end] = [stage.pixel(from ?? place), stage.pixel(place)];
    const radius = plan.grid ? (SQUARE * scale) / 2 : Math.max(12, (piece?.radius ?? 0) * scale);
    const words = plan.grid ? plan.squareName(place) : from ? `${(distance(from, place) / SQUARE).toFixed(1)}″` : "";

    Object.assign(this.#line.style, { translate: pixels(start), width: `${distance(start, end)}px`, rotate: `${bearing(start, end)}rad` });
    Object.assign(this.#ghost.style, { translate: pixels(end), width: `${2 * radius}px` });
    if (this.#ghost.dataset.art !== (piece?.art ?? "")) this.#ghost.replaceChildren(piece ? icon(piece.art) : "");
    this.#ghost.dataset.art = piece?.art ?? "";
    const readable = { ...inView, left: inView.left + 22, top: inView.top + 8, right: inView.right - 22 };
    this.#words.style.translate = pixels(nearestIn(readable, plus(end, [0, -radius - ABOVE_FINGER])));
    setText(this.#words, words);
    this.#node.hidden = false;
    this.place = place;
    return words;
  }

  // The selected piece, on its way to a place.
  showSelected(place) {
    const { selection, pieces } = this.#stage;
    return this.show(place, selection.place ? { from: selection.place_from, piece: pieces.get(selection.selected) } : {});
  }

  hide() {
    this.#node.hidden = true;
    this.place = null;
  }
}
