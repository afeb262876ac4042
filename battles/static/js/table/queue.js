// Puts frames in order, wherever they come from, and has each shown once.

import { getJson } from "./requests.js";

const MOST_MISSED = 12; // Of a longer absence, only the end is played.

export class FrameQueue {
  shown; // The number of the last frame that was shown, or is being shown.
  latest = 0;
  isRunning = false;
  #waiting = new Map();
  #skipUntil;
  #viewer;

  // `viewer` has `await show(frame, { atOnce })`, onPassed(frame) for one too old to show, and onCaughtUp().
  // The first frame, number `start`, is put on the table without being played.
  constructor(start, viewer) {
    this.shown = start - 1;
    this.#skipUntil = start;
    this.#viewer = viewer;
  }

  add(frame) {
    if (frame.number <= this.shown) return;
    this.#waiting.set(frame.number, frame);
    this.latest = Math.max(this.latest, frame.number);
    if (!this.isRunning) this.#run();
  }

  // Whatever is waiting is not played.
  skip() {
    this.#skipUntil = this.latest;
  }

  async #run() {
    this.isRunning = true;
    while (this.shown < this.latest) {
      if (!this.#waiting.has(this.shown + 1)) await this.#fillGap();
      const frame = this.#waiting.get(++this.shown);
      this.#waiting.delete(this.shown);
      // A show that fails must not stop the game.
      await this.#viewer.show(frame, { atOnce: frame.number <= this.#skipUntil }).catch(reportError);
    }
    this.isRunning = false;
    this.#viewer.onCaughtUp();
  }

  async #fillGap() {
    const before = Math.max(this.shown, this.latest - MOST_MISSED - 1);
    let seen = this.shown;
    while (seen < this.latest - 1) {
      const frames = await getJson(`history/?seen=${seen}`);
      if (!frames?.length) break;
      for (const frame of frames) {
        if (frame.number <= before) this.#viewer.onPassed(frame);
        else if (frame.number <= this.latest) this.#waiting.set(frame.number, frame);
      }
      seen = frames.at(-1).number;
    }
    const next = Math.min(...this.#waiting.keys());
    if (next > this.shown + 1) this.#skipUntil = Math.max(this.#skipUntil, next);
    this.shown = next - 1;
  }
}
