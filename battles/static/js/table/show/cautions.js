// What this viewer should not eat. It stays until they put it away: no skip or later move does.

import { helpingOf, isYou } from "./meals.js";
import { make } from "./nodes.js";

const STRAY_TAP_MS = 700; // A tap this soon was meant for something else.

export class Cautions {
  #list = make("ul", "plain");
  #button = make("button", "button", "I have read this");
  #shownAt = 0;
  node = make("div", "show-caution", this.#list, this.#button);

  constructor() {
    this.node.role = "alert";
    this.node.hidden = true;
    this.#button.type = "button";
    this.#button.addEventListener("click", () => {
      if (performance.now() - this.#shownAt > STRAY_TAP_MS) this.clear();
    });
  }

  add(caution, meal, view) {
    const isNamed = meal.eater != null && !isYou(meal.eater, view);
    const what = isNamed ? `For ${view.names[meal.eater]}: ${helpingOf(meal)}` : helpingOf(meal);
    const line = make("li", "", make("b", "", `${caution}.`), " ", make("span", "", what));
    [...this.#list.children].find((shown) => shown.isEqualNode(line))?.remove();
    this.#list.prepend(line);
    this.#shownAt = performance.now();
    this.node.hidden = false;
  }

  clear() {
    this.node.hidden = true;
    this.#list.replaceChildren();
  }
}
