// The squares that can be tapped, as buttons.

import { classes, html, KeptNodes, pixels, set, setText } from "./dom.js";
import { same } from "./geometry.js";
import { describeChoice } from "./pieces.js";

export const spotAt = ({ spots }, place) => spots?.find((spot) => same(spot.at, place));

export const tagOf = ({ choice, tag } = {}) => tag ?? choice?.odds?.tag ?? "";

export class Spots {
  node = html("div", { class: "board-spots" });
  #nodes = new KeptNodes();

  draw(stage) {
    const spots = new Map((stage.selection.spots ?? []).map((spot) => [String(spot.at), spot]));
    this.#nodes.keep(spots.keys(), (key) => this.node.appendChild(html("button", { type: "button", "data-spot": key }, html("span"))));
    for (const [key, { at, choice, tag }] of spots) {
      const node = this.#nodes.get(key);
      const occupied = [...stage.tokens.values()].some(({ piece }) => same(piece.at, at));
      const text = occupied ? "" : tagOf({ choice, tag }); // A piece would hide it, so it is among the piece's labels.
      set(node, "class", classes("spot", choice.why_not && "refused", text && "tagged"));
      set(node, "aria-label", describeChoice(choice));
      setText(node.firstChild, text);
      node.style.translate = pixels(stage.pixel(at));
    }
  }
}
