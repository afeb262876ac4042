// Plays a frame's events over the board, a step at a time.
//
// A `view` says who is looking: `yours` (their seats), `seat` (whose edge is nearest), `names` (of
// the seats) and `behind` (a function: how many frames are waiting after this one). Its `onScore` and
// `onPass` are called as the show reaches the frame's scores, and its turn.

import { Cautions } from "./cautions.js";
import { chomp } from "./meals.js";
import { Overlay } from "./overlay.js";
import { sound } from "./sound.js";
import { handover, isBlow, isPlain, isResult, lengthOf, speedOf, stepsOf, turningPoints, wordsOf } from "./steps.js";
import { thrownDice } from "./throw.js";

const MOST_BEHIND = 60; // With more frames than this waiting, the oldest are not played.
const STEPS_A_FRAME = 2; // About.
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

function comesOf(blow, event) {
  const isInvolved = Boolean(event.piece) && [blow?.piece, blow?.target].includes(event.piece);
  return isResult(event) || (isInvolved && (!event.kind || event.kind === "blast"));
}

export class Director {
  #board;
  #say;
  #overlay;
  #cautions = new Cautions();
  #pieces = new Map(); // By id, as last seen: one that is eaten may be in no later scene.
  #cause = null; // The last blow, which is told again above what comes of it.
  #isSkipping = false;
  #readBy = 0; // When the step on show will have had its time.
  #wake = () => {};

  /** Banners and cautions go in the element `over` the board, and the rest in the one `beside` it. */
  constructor(board, { over, beside, say }) {
    this.#board = board;
    this.#say = say;
    this.#overlay = new Overlay({ over, beside }, this.#cautions.node);
  }

  /** Shows the frame at once, and of its events only the cautions. */
  show(frame, view) {
    this.#board.show(frame.scene, view.seat);
    this.#remember(frame.scene);
    this.#overlay.clear();
    this.#cause = null;
    this.#readBy = 0;
    this.warn(frame, view);
  }

  warn(frame, view) {
    for (const { caution, meal } of stepsOf(frame).flat()) if (caution) this.#cautions.add(caution, meal, view);
  }

  async play(frame, view) {
    const behind = view.behind ?? (() => 0);
    const isOwn = view.yours.includes(frame.seat);
    const steps = stepsOf(frame);
    const { scored, passed } = turningPoints(steps, frame);
    if (this.#cause?.target !== steps[0]?.[0].piece) this.#cause = null;
    this.#isSkipping = false;
    this.#remember(frame.scene);
    if (isOwn) this.#readBy = 0;
    if (steps.length) this.#say(wordsOf(steps.flat()));

    for (const [index, step] of steps.entries()) {
      const isSkipped = () => this.#isSkipping || behind() > MOST_BEHIND;
      if (!isSkipped()) await this.#letItBeRead();
      if (index === 0) this.#overlay.clear();
      const waiting = steps.length - 1 - index + STEPS_A_FRAME * behind();
      const speed = isSkipped() ? Infinity : speedOf(step, isOwn, waiting);
      if (index === scored) view.onScore?.();
      if (index === passed) view.onPass?.();
      if (!comesOf(this.#cause, step[0])) this.#cause = null;
      this.#tell(step, steps[index - 1], view, speed);
      if (isBlow(step[0])) this.#cause = step[0];
      // The next seat's roll is shown with that seat's piece lit.
      if (passed >= 0 && index === steps.length - 1 && !step[0].kind) this.#board.show(frame.scene, view.seat);
      if (!isSkipped()) await this.#act(step, steps[index + 1], frame.scene, speed);
    }
    // Words can be read while play goes on, but not once the viewer's choices have taken their place.
    const last = steps.at(-1)?.[0];
    const isAsked = view.yours.includes(frame.waiting_on) || frame.outcome;
    if (last && (last.pools || last.meal || (isAsked && !isPlain(last)))) await this.#letItBeRead();

    this.#board.show(frame.scene, view.seat);
    this.#overlay.linger(this.#readBy - performance.now());
    this.#announce(frame, view, behind());
  }

  /** Goes to the end of the frame that is playing. */
  skip() {
    this.#isSkipping = true;
    this.#readBy = 0;
    this.#overlay.finishAnimations();
    this.#board.finishAnimations();
    this.#wake();
  }

  #remember(scene) {
    for (const piece of scene.pieces) this.#pieces.set(piece.id, piece);
  }

  #tell(step, before, view, speed) {
    const [event] = step;
    const overlay = this.#overlay;
    // A meal needs no words of its own after the damage or the blast that made it.
    const isTold = event.meal && before?.some(({ piece }) => piece === event.piece);
    if (!isTold) overlay.caption(step, this.#cause);
    if (event.pools) overlay.feature(thrownDice(event, this.#pieces.get(event.target)?.side), speed);
    else if (event.caution || !comesOf(this.#cause, event)) overlay.dropFeature();
    if (event.caution) this.#cautions.add(event.caution, event.meal, view);
    else if (event.meal) overlay.feature(chomp(event.meal, this.#pieces.get(event.piece)?.art, view), speed);
    overlay.fit();
  }

  async #act(step, next, scene, speed) {
    const [event] = step;
    const still = reducedMotion.matches;
    this.#readBy = performance.now() + lengthOf(step, next) / speed;
    sound(event.caution ? "caution" : event.meal ? "eat" : event.pools ? "dice" : event.kind);
    await Promise.all(step.map((each) => this.#board.animate(each, scene, { speed, still })));
  }

  async #letItBeRead() {
    const left = this.#readBy - performance.now();
    if (left > 0) await new Promise((wake) => setTimeout((this.#wake = wake), left));
  }

  #announce(frame, view, behind) {
    const next = handover(frame, view);
    if (!next || (behind && next.isYours)) return;
    if (next.text) this.#overlay.banner(next.text, next.seat);
    if (frame.outcome || next.isYours) sound(frame.outcome ? "end" : "turn");
  }
}
