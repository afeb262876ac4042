// A grid's letters and numbers. They lie along its edges, or the board's when those are out of view.

import { html, pixels } from "./dom.js";
import { times } from "./geometry.js";
import { columnName, rowName } from "./plan.js";

export const COORDINATES_MARGIN = 17;

export class Coordinates {
  #plan;
  #below = html("div", { class: "below" });
  #beside = html("div", { class: "beside" });
  node = html("div", { class: "board-coordinates", "aria-hidden": "true" }, this.#below, this.#beside);

  draw(plan) {
    if (plan === this.#plan) return;
    this.#plan = plan;
    this.node.hidden = !plan.grid;
    if (!plan.grid) return;
    const columns = Array.from({ length: plan.surface.width }, (_, x) => [columnName(x), plan.point([x, 0])]);
    const rows = Array.from({ length: plan.surface.height }, (_, y) => [rowName(y), plan.point([0, y])]);
    const along = (names, axis) => names.toSorted(([, a], [, b]) => a[axis] - b[axis]).map(([name]) => html("span", {}, name));
    this.#below.replaceChildren(...along(plan.sideways ? rows : columns, 0));
    this.#beside.replaceChildren(...along(plan.sideways ? columns : rows, 1));
  }

  follow({ origin: [x, y], room, size, scale }) {
    if (this.node.hidden) return;
    const [width, height] = times(size, scale);
    Object.assign(this.#below.style, { width: `${width}px`, translate: pixels([x, Math.min(y + height, room.bottom)]) });
    Object.assign(this.#beside.style, { height: `${height}px`, translate: pixels([Math.max(x, room.left) - COORDINATES_MARGIN, y]) });
  }
}
