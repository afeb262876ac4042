// Plays a frame's events over the board, a step at a time.

import { Cautions } from "./cautions.js";
import { chomp, helpingOf, isYou, servingOf } from "./meals.js";
import { Overlay } from "./overlay.js";
import { settings } from "./settings.js";
import { sound } from "./sound.js";
import { isPlain, lengthOf, stepsOf } from "./steps.js";
import { thrownDice } from "./throw.js";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Director {
  #board;
  #say;
  #overlay = new Overlay();
  #cautions = new Cautions();
  #skipped = false;
  #wake = () => {};
  #names = [];

  constructor(element, board, { say }) {
    this.#board = board;
    this.#say = say;
    element.append(this.#overlay.node, this.#cautions.node);
  }

  async play(frame, { yours = [], seat = null, names, behind = 0 }) {
    this.#names = names ?? frame.table?.seats.map(({ name }) => name) ?? this.#names;
    const view = { yours, names: this.#names };
    const speed = (settings.hurry ? 2.5 : 1) * (1 + Math.min(behind, 12) / 12);
    this.#skipped = false;
    this.#overlay.speed = speed;
    for (const step of stepsOf(frame)) {
      const [event] = step;
      const piece = (id) => frame.scene.pieces.find((piece) => piece.id === id);
      if (event.caution) this.#cautions.add(event.caution, event.meal, view);
      else if (event.meal) this.#overlay.meal(chomp(event.meal, piece(event.piece)?.art, view));
      else this.#overlay.caption(event.text, event.seat, event.rule_name);
      if (event.pools) this.#overlay.dice(thrownDice(event, piece(event.target)?.side));
      this.#say(step.map(({ text, caution }) => (caution ? `${text} ${caution}.` : text)).join(" "));
      if (this.#skipped) continue;
      sound(event.pools ? "dice" : event.kind);
      const moving = step.map((one) => this.#board.animate(one, frame.scene, { speed, still: reducedMotion.matches }));
      await Promise.all([...moving, new Promise((wake) => setTimeout((this.#wake = wake), lengthOf(step) / speed))]);
    }
    this.#board.show(frame.scene, seat);
  }

  skip() {
    this.#skipped = true;
    this.#board.finishAnimations();
    this.#wake();
  }
}
