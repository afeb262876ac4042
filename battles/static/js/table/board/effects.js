// The passing sights that events are made of. Places are in the surface's pixels.

import { centre, html, pixels, svg } from "./dom.js";
import { bearing, between, boxAt, distance, middle, minus, nearestIn, overlap, plus, polar } from "./geometry.js";

const shift = ([x, y]) => `translate(${x}px, ${y}px)`;
const LINE = 30; // Pixels of height that words take.
const boxesOfWords = new WeakMap();
const JAW = "M-60 0Q-60-52 0-52T60 0z";
const TEETH = "M-50-8v10q10 14 20 0q10 18 20 0q10 18 20 0q10 18 20 0q10 14 20 0v-10q-50-16-100 0z";

// What is left of a drawing after each bite: all below a row of tooth marks.
export function bittenTo(share) {
  const edge = Array.from({ length: 29 }, (_, step) => {
    const x = step * 5 - 20;
    return `${x}% ${share * 100 + (x - 50) * 0.5 + 14 * Math.abs(Math.sin((step * Math.PI) / 6)) - 10}%`;
  });
  return `polygon(${edge}, 120% 160%, -20% 160%)`;
}

export class Effects {
  constructor(stage, motion) {
    this.stage = stage;
    this.motion = motion;
  }

  // Words that pop up over a piece and stay readable, inside the view.
  words(text, tone, { at, radius }, { ms = 950, line = 0 } = {}) {
    const node = this.#node(`effect-words tone-${tone}`, at);
    node.append(html("span", {}, text));
    const box = this.#roomForWords(plus(at, [0, -radius - 12 - line * (LINE + 1)]), text.length * 9 + 24);
    boxesOfWords.set(node, box);
    node.style.translate = pixels(middle(box));
    const keyframes = [
      { transform: "translateY(16px) scale(0.3)", opacity: 0, easing: "ease-out" },
      { transform: "scale(1.25)", opacity: 1, offset: 0.14 },
      { transform: "none", opacity: 1, offset: 0.25 },
      { transform: "translateY(-6px)", opacity: 1, offset: 0.82 },
      { transform: "translateY(-14px)", opacity: 0 },
    ];
    this.#flash(node, keyframes, ms, { easing: "linear" });
  }

  ring(tone, { at, radius }, ms = 500) {
    const keyframes = [{ transform: "scale(0.5)", opacity: 1 }, { opacity: 1, offset: 0.5 }, { transform: "scale(1.35)", opacity: 0 }];
    this.#flash(this.#node(`effect-ring tone-${tone}`, at, radius * 2.8), keyframes, ms);
  }

  burst({ at, radius }, ms) {
    const points = Array.from({ length: 24 }, (_, step) => polar((step * Math.PI) / 12, step % 2 ? 30 : 50 - (step % 3) * 4));
    const node = this.#node("effect-burst", at, radius * 2);
    const star = (scale) => svg("polygon", { points: points.join(" "), transform: `scale(${scale})` });
    node.append(svg("svg", { viewBox: "-50 -50 100 100" }, star(1), star(0.6)));
    const keyframes = [{ transform: "scale(0.1)" }, { transform: "rotate(10deg)", opacity: 0.95, offset: 0.4 }, { transform: "rotate(16deg) scale(1.12)", opacity: 0 }];
    this.#flash(node, keyframes, ms);
  }

  // Crumbs or sparks that fly out from a piece.
  scatter(kind, { at, radius }, count) {
    if (this.motion.still) return;
    for (let index = 0; index < count; index++) {
      const out = polar(((index + Math.random()) / count) * 2 * Math.PI, radius * (1.2 + Math.random()) + 6);
      const keyframes = [
        { transform: "none" },
        { transform: `${shift(out)} rotate(120deg)`, opacity: 1, offset: 0.6 },
        { transform: `${shift(plus(out, [0, kind === "crumb" ? 12 : -12]))} rotate(200deg) scale(0.5)`, opacity: 0 },
      ];
      this.#flash(this.#node(`effect-${kind}`, at, (kind === "spark" ? 11 : 5) + Math.random() * 5), keyframes, 600);
    }
  }

  // Crumbs or sparks that are lobbed one after another. Resolves as the first lands.
  throw(kind, from, to, count) {
    const ms = Math.min(520, 240 + distance(from, to));
    const lift = polar(bearing(from, to) + (to[0] < from[0] ? 1 : -1) * (Math.PI / 2), distance(from, to) / 6);
    const keyframes = Array.from({ length: 9 }, (_, step) => {
      const share = step / 8;
      const height = 4 * share * (1 - share);
      const at = plus(minus(between(from, to, share), from), [lift[0] * height, lift[1] * height]);
      return { transform: `${shift(at)} rotate(${share * 360}deg) scale(${1 + height / 2})`, opacity: step ? 1 : 0 };
    });
    for (let index = 0; index < count && !this.motion.still; index++) {
      this.#flash(this.#node(`effect-${kind}`, from, (kind === "spark" ? 26 : 16) - index * 2), keyframes, ms, { delay: index * 45, easing: "linear" });
    }
    return this.motion.wait(ms);
  }

  // A mouth that snaps shut on a piece, half way through.
  jaws({ at, radius }, ms) {
    for (const turn of [0, 180]) {
      const node = this.#node("effect-jaw", at, Math.max(54, radius * 3));
      node.append(svg("svg", { viewBox: "-64 -64 128 128" }, svg("path", { d: JAW }), svg("path", { d: TEETH })));
      const open = (gap) => `rotate(${turn + 20}deg) translateY(${-gap}%)`;
      node.style.transform = open(38);
      const keyframes = [{ transform: open(42), easing: "ease-in" }, { transform: open(7), easing: "ease-out" }, { transform: open(42) }];
      this.#flash(node, keyframes, ms, { easing: "linear" });
    }
  }

  // Slides a piece and its labels to where they now are, from `offset` away.
  slide(id, offset, ms, { hop = false } = {}) {
    const from = shift(offset);
    const halfway = hop ? [{ transform: `${shift(between(offset, [0, 0], 0.5))} scale(1.2)` }] : [];
    const node = this.stage.nodes.get(id);
    // Added to any slide that is under way, which would otherwise jump to its end.
    const options = { easing: "ease-in-out", composite: node.getAnimations().length ? "add" : "replace" };
    this.motion.play(node, [{ transform: from }, ...halfway, { transform: "none" }], ms, options);
    this.motion.play(this.stage.labels.groups.get(id), [{ transform: from }, { transform: "none" }], ms, options);
  }

  // Takes a piece through some offsets from its place, and back.
  jolt(id, offsets, ms) {
    const keyframes = [[0, 0], ...offsets, [0, 0]].map((offset) => ({ transform: shift(offset) }));
    for (const node of [this.stage.nodes.get(id), this.stage.labels.groups.get(id)]) this.motion.play(node, keyframes, ms, { easing: "ease-in-out" });
  }

  // As near to a place as words can be, while in view and clear of any that are still showing.
  #roomForWords(at, width) {
    const { inView, effects } = this.stage;
    const room = {
      left: inView.left + width / 2,
      top: inView.top + LINE / 2,
      right: inView.right - width / 2,
      bottom: inView.bottom - LINE / 2,
    };
    const showing = [...effects.children].map((node) => boxesOfWords.get(node)).filter(Boolean);
    const boxes = [0, -1, -2, 1, 2, 3].map((lines) => boxAt(nearestIn(room, plus(at, [0, lines * (LINE + 1)])), width, LINE));
    return boxes.find((box) => !showing.some((other) => overlap(box, other))) ?? boxes[0];
  }

  #node(className, at, size) {
    const node = html("div", { class: `effect ${className}` });
    node.style.translate = pixels(at);
    if (size) centre(node, size);
    return node;
  }

  #flash(node, keyframes, ms, options) {
    this.motion.flash(this.stage.effects, node, keyframes, ms, options);
  }
}
