// Changes to pieces part of the way through a move. Those that come together are drawn together,
// and every piece that they shift, or that makes room for them, slides from where it was.

import { distance, minus } from "./geometry.js";

const MAKING_ROOM_MS = 200;

export class Changes {
  #stage;
  #batch = null;

  constructor(stage) {
    this.#stage = stage;
  }

  // Resolves once it is drawn. `ms` is how long the piece takes, if it is going somewhere.
  make(id, change, effects, ms) {
    const stage = this.#stage;
    this.#batch ??= {
      centres: new Map([...stage.nodes.keys()].map((each) => [each, stage.centreOf(each)])),
      journeys: new Map(),
      drawn: new Promise((resolve) => setTimeout(() => resolve(this.#draw(effects)))),
    };
    stage.pieces.set(id, { ...stage.pieces.get(id), ...change });
    if (ms) this.#batch.journeys.set(id, ms);
    return this.#batch.drawn;
  }

  #draw(effects) {
    const { centres, journeys } = this.#batch;
    this.#batch = null;
    this.#stage.draw();
    if (effects.motion.outdated) return;
    for (const [id, { at }] of this.#stage.tokens) {
      const from = centres.get(id);
      if (from && distance(from, at) > 1) effects.slide(id, minus(from, at), journeys.get(id) ?? MAKING_ROOM_MS, { hop: journeys.has(id) });
    }
  }
}
