// The pieces that wait beside the surface: the viewer's in the near tray, the rest in the far one.

import { html, set } from "./dom.js";
import { clamp } from "./geometry.js";
import { hasState } from "./pieces.js";
import { numberOn } from "./tokens.js";

const CELL = { near: [38, 52], far: [28, 36] }; // The least and most pixels for each piece.
const PADDING = 8;

function measure(name, count, length) {
  const cell = clamp(Math.floor((length - PADDING) / count), ...CELL[name]);
  const lines = Math.ceil(count / Math.max(1, Math.floor((length - PADDING) / cell)));
  return { cell, depth: lines && lines * cell + PADDING };
}

export const inReserve = (piece) => !piece.at && hasState(piece, "reserve");

export class Trays {
  near = html("div", { class: "board-tray near", role: "group", "aria-label": "Waiting to come on", hidden: "" });
  far = html("div", { class: "board-tray far", role: "group", "aria-label": "The other side's, waiting to come on", hidden: "" });
  #most = { near: 0, far: 0 };
  #upright = true;

  // A tray keeps its size until both are empty, so that the surface stays put as pieces come on.
  count(pieces, seat) {
    const waiting = pieces.filter(inReserve);
    const near = waiting.filter((piece) => piece.side === (seat ?? 0)).length;
    const most = (name, count) => waiting.length && Math.max(this.#most[name], count);
    this.#most = { near: most("near", near), far: most("far", waiting.length - near) };
  }

  // Puts the trays where they cost the surface least, and gives the box that is left for it.
  fit([width, height], plan) {
    const [above, beside] = [true, false].map((upright) => {
      const [near, far] = ["near", "far"].map((name) => measure(name, this.#most[name], upright ? width : height));
      const room = upright
        ? { left: 0, top: far.depth, right: width, bottom: height - near.depth }
        : { left: near.depth, top: 0, right: width - far.depth, bottom: height };
      const scale = Math.min((room.right - room.left) / plan.size[0], (room.bottom - room.top) / plan.size[1]);
      return { upright, near, far, room, scale };
    });
    // They belong at the players' own edges, unless that costs much.
    const best = above.scale * (plan.sideways ? 0.95 : 1.05) > beside.scale ? above : beside;
    this.#upright = best.upright;
    for (const name of ["near", "far"]) {
      set(this[name], "data-lies", best.upright ? "across" : "down");
      this[name].style.setProperty("--cell", `${best[name].cell}px`);
    }
    return best.room;
  }

  hold(node, piece, seat) {
    const tray = piece.side === (seat ?? 0) ? this.near : this.far;
    set(node, "data-number", numberOn(piece));
    if (node.parentNode === tray) return;
    node.removeAttribute("style");
    tray.append(node);
  }

  hideEmpty() {
    for (const tray of [this.near, this.far]) tray.hidden = !tray.firstChild;
  }

  // Closes the gap between each tray and a surface that does not fill its room.
  hug(camera) {
    const axis = this.#upright ? 1 : 0;
    const gap = Math.max(0, camera.roomSize[axis] - camera.size[axis] * camera.scale) / 2;
    this.near.style.translate = this.#upright ? `0 ${-gap}px` : `${gap}px 0`;
    this.far.style.translate = this.#upright ? `0 ${gap}px` : `${-gap}px 0`;
  }
}
