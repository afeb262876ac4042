// The panel over one edge of the board, which holds the words, the dice and the chomp.

import { classes, fill, html } from "../dom.js";
import { seatClass } from "./seats.js";

const LINGER_MS = 1000; // After a frame's last step has had its time, unless a tap comes first.

export class Overlay {
  #board;
  #caption = html("div", { class: "show-caption" });
  #feature = html("div", { class: "show-feature" });
  #panel = html("div", { class: "show-panel" }, this.#caption, this.#feature);
  #banner = html("div", { class: "show-banner" });
  #edge;
  #node;
  #lingering = null;
  #fighters = [];

  /** `notice` is kept beside the panel, and nothing here takes it away. */
  constructor(element, board, notice) {
    this.#board = board;
    this.#edge = html("div", { class: "show-edge" }, notice, this.#panel, this.#banner);
    this.#node = html("div", { class: "show" }, this.#edge);
    // The director says each event aloud, so these would be heard twice.
    this.#panel.ariaHidden = this.#banner.ariaHidden = "true";
    element.append(this.#node);
    this.clear();
    for (const gesture of ["pointerdown", "keydown"]) {
      addEventListener(gesture, () => this.#lingering && this.clear(), { capture: true });
    }
  }

  get isShowing() {
    return !this.#panel.hidden;
  }

  /** Of many plain moves at once, the first two are told. */
  caption(events) {
    const told = events.length > 3 ? events.slice(0, 2) : events;
    const lines = told.map(({ text, seat, heading, rule_name: ruleName }) => {
      const rule = ruleName && html("b", { class: "show-rule" }, ruleName);
      const rest = rule && text.startsWith(`${ruleName}: `) ? text.slice(ruleName.length + 2) : text;
      return html("p", { class: classes(seatClass(seat), heading && "heading") }, rule, rest);
    });
    if (told !== events) lines.at(-1).append(` And ${events.length - told.length} more.`);
    this.#caption.replaceChildren(...lines);
    this.#panel.hidden = false;
  }

  /** The dice or the chomp, under the words. At a speed of `Infinity` they are already still. */
  feature(node, speed) {
    this.#feature.style.setProperty("--second", `${1 / speed}s`);
    this.#feature.replaceChildren(node);
  }

  dropFeature() {
    this.#feature.replaceChildren();
  }

  finishAnimations() {
    this.#feature.style.setProperty("--second", "0s");
  }

  banner(text, seat) {
    fill(this.#banner, html("p", { class: seatClass(seat) }, text));
  }

  /** The first is preferred: the viewer's own pieces are at the bottom. */
  get #edges() {
    const { offsetWidth: width, offsetHeight: height } = this.#node;
    return width > 1.4 * height && height < 420 ? ["left", "right"] : ["top", "bottom"];
  }

  /** Moves to the edge that is farther from these pieces, if it lies over any of them. */
  #keepOff(ids) {
    const [edges, whole, fight] = [this.#edges, this.#node.getBoundingClientRect(), this.#board.rectOf(ids)];
    if (!fight || !overlap(fight, this.#edge.getBoundingClientRect())) return;
    const room = (edge) => Math.abs(fight[edge] - whole[edge]);
    this.#node.dataset.edge = room(edges[0]) >= room(edges[1]) ? edges[0] : edges[1];
  }

  /** Has the camera bring these pieces into the part of the board that is left uncovered. */
  frame(ids) {
    // Through one fight it keeps its edge, so that the eye need not look for it.
    if (!ids.some((id) => this.#fighters.includes(id))) this.#keepOff(ids);
    if (!ids.length) return;
    if (!ids.every((id) => this.#fighters.includes(id))) this.#fighters = ids;
    const { edge } = this.#node.dataset;
    const depth = ["top", "bottom"].includes(edge) ? this.#edge.offsetHeight : this.#edge.offsetWidth;
    this.#board.focusOn(this.#fighters, { [edge]: depth });
  }

  linger(unreadMs) {
    clearTimeout(this.#lingering);
    this.#lingering = setTimeout(() => this.clear(), Math.max(0, unreadMs) + LINGER_MS);
  }

  clear() {
    clearTimeout(this.#lingering);
    this.#lingering = null;
    this.#fighters = [];
    this.#panel.hidden = true;
    this.#node.dataset.edge = this.#edges[0];
    fill(this.#banner);
    this.dropFeature();
  }
}

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
