// What the deciding player can select in one frame. All of it is fetched ahead of any tap.

import { getJson, post } from "./requests.js";

export const NOTHING_PICKED = "";
export const HINT = "hint"; // The one selection that is fetched only when it is asked for.

export class Controls {
  #selections;
  #fetching = null;
  #hint = null;
  #thinking = null;

  constructor({ number, controls }) {
    this.number = number;
    this.#selections = controls?.selections ?? {};
    this.isComplete = controls?.complete ?? false;
  }

  selection(pick) {
    if (pick === HINT) return this.#hint;
    return Object.hasOwn(this.#selections, pick) ? this.#selections[pick] : null;
  }

  // Fetches whatever holds that selection.
  load(pick) {
    return pick === HINT ? (this.#thinking ??= this.#fetchHint()) : this.complete();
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

  async #fetchHint() {
    const response = await post("hint/", { seen: this.number });
    if (response?.ok) this.#hint = await response.json().catch(() => null);
    this.#thinking = null;
  }
}
