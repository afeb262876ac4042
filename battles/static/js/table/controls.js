// What the deciding player can select in one frame. All of it is fetched ahead of any tap.

import { getJson } from "./requests.js";

export const NOTHING_PICKED = "";

export class Controls {
  #selections;
  #fetching = null;

  constructor({ number, controls }) {
    this.number = number;
    this.#selections = controls?.selections ?? {};
    this.isComplete = controls?.complete ?? false;
  }

  selection(pick) {
    return Object.hasOwn(this.#selections, pick) ? this.#selections[pick] : null;
  }

  // Whoever asks while the fetch is under way waits for that same fetch.
  async complete() {
    if (!this.isComplete) await (this.#fetching ??= this.#fetch());
  }

  async #fetch() {
    const all = await getJson(`controls/?seen=${this.number}`);
    this.#fetching = null;
    if (!all) return;
    this.#selections = all.selections;
    this.isComplete = true;
  }
}
