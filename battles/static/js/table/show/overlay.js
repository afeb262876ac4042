// The panel beside the board, which holds the words, the dice and the chomp, and the banner over it.

import { classes, counted, fill, html } from "../dom.js";
import { seatClass } from "./seats.js";

const LINGER_MS = 1000; // After a frame's last step has had its time, unless a tap comes first.

export class Overlay {
  #caption = html("div", { class: "show-caption" });
  #feature = html("div", { class: "show-feature" });
  #panel = html("div", { class: "show-panel" }, this.#caption, this.#feature);
  #banner = html("div", { class: "show-banner" });
  #lingering = null;

  /** `notice` is kept over the board, and nothing here takes it away. */
  constructor({ over, beside }, notice) {
    over.append(html("div", { class: "show" }, notice, this.#banner));
    beside.append(this.#panel);
    // The director says each event aloud, so these would be heard twice.
    this.#panel.ariaHidden = this.#banner.ariaHidden = "true";
    this.clear();
    for (const gesture of ["pointerdown", "keydown"]) {
      addEventListener(gesture, () => this.#lingering && this.clear(), { capture: true });
    }
  }

  /** Of many plain moves at once, the first two are told. */
  caption(events, cause) {
    const told = events.length > 3 ? events.slice(0, 2) : events;
    const lines = [cause, ...told].filter(Boolean).map((event) => {
      const kind = event === cause ? "cause" : event.heading && "heading";
      return html("p", { class: classes(seatClass(event.seat), kind) }, ...withRule(event.text, event.rule_name), pointsFor(event));
    });
    if (told !== events) lines.at(-1).append(` And ${events.length - told.length} more.`);
    this.#caption.replaceChildren(...lines);
    this.#panel.hidden = false;
  }

  /** Where the panel would be cut off, the cause makes room. */
  fit() {
    const { scrollHeight, clientHeight } = this.#panel.parentNode;
    if (scrollHeight > clientHeight + 2) this.#caption.querySelector(".cause")?.remove();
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

  linger(unreadMs) {
    clearTimeout(this.#lingering);
    this.#lingering = setTimeout(() => this.clear(), Math.max(0, unreadMs) + LINGER_MS);
  }

  clear() {
    clearTimeout(this.#lingering);
    this.#lingering = null;
    this.#panel.hidden = true;
    fill(this.#banner);
    this.dropFeature();
  }
}

function pointsFor({ credit }) {
  const points = Math.round(credit?.points ?? 0);
  return points > 0 && html("b", { class: `show-points ${seatClass(credit.seat)}` }, `+${counted(points, "point")}`);
}

/** A rule's name is marked where the sentence has it, and otherwise goes first. */
function withRule(text, name) {
  if (!name) return [text];
  const at = text.toLowerCase().indexOf(name.toLowerCase());
  const marked = (words) => html("b", { class: "show-rule" }, words);
  if (at < 0) return [marked(name), " ", text];
  const end = at + name.length + text.slice(at + name.length).search(/\W|$/); // All of "holds", for Hold.
  return [text.slice(0, at), marked(text.slice(at, end)), at ? text.slice(end) : text.slice(end).replace(/^:/, "")];
}
