// What this viewer should not eat. Each stays until they put it away: no skip or later move does.

import { html } from "../dom.js";
import { helpingOf } from "./meals.js";
import { isYou } from "./seats.js";

const STRAY_TAP_MS = 600; // A tap this soon was meant for whatever was there before.

export class Cautions {
  #unread = [];
  #words = html("div", {});
  #button = html("button", { class: "button" });
  #shownAt = 0;
  node = html("div", { class: "show-caution" }, this.#words, this.#button);

  constructor() {
    this.node.hidden = true;
    this.#words.role = "alert";
    this.#button.type = "button";
    this.#button.addEventListener("click", () => {
      if (performance.now() - this.#shownAt < STRAY_TAP_MS) return;
      this.#unread.pop();
      this.#showLatest();
    });
  }

  add(caution, meal, view) {
    const isNamed = meal.eater != null && !isYou(meal.eater, view);
    const what = isNamed ? `For ${view.names[meal.eater]}: ${helpingOf(meal)}` : helpingOf(meal);
    const key = JSON.stringify([caution, meal.snack, meal.eater]);
    this.#unread = [...this.#unread.filter((unread) => unread.key !== key), { key, caution, what }];
    this.#showLatest();
  }

  #showLatest() {
    const latest = this.#unread.at(-1);
    this.node.hidden = !latest;
    if (!latest) return;
    this.#words.replaceChildren(html("p", {}, latest.what), html("b", {}, `${latest.caution}.`));
    this.#button.textContent = this.#unread.length > 1 ? `${this.#unread.length - 1} more` : "Got it";
    this.#shownAt = performance.now();
  }
}
