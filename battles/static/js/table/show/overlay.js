// The panel over the board that holds the words, the dice and the chomp.

import { make, seatClass } from "./nodes.js";

export class Overlay {
  #caption = make("div", "show-caption");
  #dice = make("div", "show-dice");
  #meal = make("div", "show-meal");
  #panel = make("div", "show-panel", this.#caption, this.#dice, this.#meal);
  #banner = make("div", "show-banner");
  node = make("div", "show", this.#panel, this.#banner);

  constructor() {
    // The director says each event aloud, so these would be heard twice.
    this.#panel.ariaHidden = this.#banner.ariaHidden = "true";
    this.clear();
  }

  /** Sets the pace of the stylesheet's animations. At `Infinity` they are over at once. */
  set speed(speed) {
    this.node.style.setProperty("--second", `${1 / speed}s`);
  }

  caption(text, seat, ruleName) {
    this.#meal.replaceChildren();
    const rule = ruleName && make("b", "show-rule", ruleName);
    this.#caption.replaceChildren(make("p", seatClass(seat), rule, text));
    this.#panel.hidden = false;
  }

  dice(node) {
    this.#dice.replaceChildren(node ?? "");
  }

  meal(node) {
    this.dice(null);
    this.#meal.replaceChildren(node);
    this.#panel.hidden = false;
  }

  banner(text, seat) {
    this.#banner.replaceChildren(make("p", seatClass(seat), text));
  }

  clear() {
    this.#panel.hidden = true;
    for (const part of [this.#caption, this.#dice, this.#meal, this.#banner]) part.replaceChildren();
  }
}
