// The squares that can be tapped, as buttons.

import { classes, html, KeptNodes, pixels, set, setText } from "./dom.js";
import { describeChoice } from "./pieces.js";

export class Spots {
  node = html("div", { class: "board-spots" });
  #nodes = new KeptNodes();

  draw(stage) {
    const spots = new Map((stage.selection.spots ?? []).map((spot) => [String(spot.at), spot]));
    this.#nodes.keep(spots.keys(), (key) => this.node.appendChild(html("button", { type: "button", "data-spot": key }, html("span"))));
    for (const [key, { at, choice, tag }] of spots) {
      const node = this.#nodes.get(key);
      const text = tag ?? choice.odds?.tag ?? "";
      set(node, "class", classes("spot", choice.why_not && "refused", text && "tagged"));
      set(node, "aria-label", describeChoice(choice));
      setText(node.firstChild, text);
      node.style.translate = pixels(stage.pixel(at));
    }
  }
}
