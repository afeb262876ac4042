// The log drawer: the latest moves. It is drawn only while it is open.

import { byId } from "./dom.js";
import { getJson } from "./requests.js";
import { logEntry } from "./show/log.js";

const MOST_MOVES = 40;

export class Log {
  #list = byId("log");
  #entries = new Map(); // By number: a frame, and its node once it has been drawn.
  #latest = 0;
  #isFetching = false;

  add(frame, { isMissed = false } = {}) {
    if (!this.#entries.has(frame.number)) this.#entries.set(frame.number, { frame, isMissed });
    this.#latest = Math.max(this.#latest, frame.number);
    for (const [number, { node }] of this.#entries) {
      if (number > this.#latest - MOST_MOVES) continue;
      node?.remove();
      this.#entries.delete(number);
    }
  }

  async show() {
    this.#draw();
    if (this.#isFetching || this.#entries.size >= Math.min(this.#latest, MOST_MOVES)) return;
    this.#isFetching = true;
    const frames = (await getJson(`history/?seen=${Math.max(0, this.#latest - MOST_MOVES)}`)) ?? [];
    this.#isFetching = false;
    for (const frame of frames) if (frame.number <= this.#latest) this.add(frame);
    this.#draw();
  }

  #draw() {
    let later = null;
    for (const number of [...this.#entries.keys()].sort((a, b) => b - a)) {
      const entry = this.#entries.get(number);
      entry.node ??= this.#list.insertBefore(this.#node(entry), later);
      later = entry.node;
    }
  }

  #node({ frame, isMissed }) {
    const node = logEntry(frame, byId("battle").dataset.rulebookUrl);
    node.classList.toggle("missed", isMissed);
    return node;
  }
}
