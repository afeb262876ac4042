// The pieces that wait beside the surface: the viewer's in one tray, and the rest in a smaller one.

import { html, set } from "./dom.js";
import { clamp } from "./geometry.js";
import { hasState } from "./pieces.js";
import { numberOn } from "./tokens.js";

const OWN_CELL = { least: 38, most: 52 }; // Pixels for each piece.
const OTHERS_SHARE = 0.7; // Of that size.
const PADDING = 6; // Along a tray, and across it.
const NAME_HEIGHT = 14; // Under each of the viewer's pieces, where they come from a bag.

export const inReserve = (piece) => !piece.at && hasState(piece, "reserve");

// The size of cell, and how deep the trays then lie along an edge of this length.
// Each of the viewer's cells needs so much more room `along` the edge, or `across` it.
function measure({ own, others }, length, { along = 0, across = 0 }) {
  const roomy = Math.floor((length - 3 * PADDING - own * along) / (own + others * OTHERS_SHARE));
  const cell = clamp(Math.min(roomy, Math.floor(length / 8)), OWN_CELL.least, OWN_CELL.most);
  const depth = (count, wide, deep = wide) => count && Math.ceil(count / Math.max(1, Math.floor((length - PADDING) / wide))) * deep + PADDING;
  const depths = [depth(own, cell + along, cell + across), depth(others, cell * OTHERS_SHARE)];
  return { cell, depth: cell <= roomy ? Math.max(...depths) : depths[0] + depths[1] };
}

export class Trays {
  #own = html("div", { class: "board-tray", role: "group", "aria-label": "Waiting to come on" });
  #others = html("div", { class: "board-tray", role: "group", "aria-label": "Others waiting to come on" });
  node = html("div", { class: "board-trays" }, this.#own, this.#others);
  #most = { own: 0, others: 0 };
  #below = true;
  #nameHeight = 0;

  // The trays keep their room until both are empty, so that the surface stays put as pieces come on.
  count(pieces, seat) {
    const waiting = pieces.filter(inReserve);
    const own = waiting.filter((piece) => piece.side === (seat ?? 0)).length;
    const most = (name, count) => waiting.length && Math.max(this.#most[name], count);
    this.#most = { own: most("own", own), others: most("others", waiting.length - own) };
    this.#nameHeight = waiting.some((piece) => piece.count) ? NAME_HEIGHT : 0;
  }

  // Puts the trays below the surface or to its left, and gives the box that remains for it.
  fit([width, height], plan) {
    const below = measure(this.#most, width, { across: this.#nameHeight });
    const beside = measure(this.#most, height, { along: this.#nameHeight });
    const scale = (across, down) => Math.min(across / plan.size[0], down / plan.size[1]);
    // They belong at the viewer's own edge, unless that costs much.
    this.#below = scale(width, height - below.depth) * (plan.sideways ? 0.95 : 1.05) > scale(width - beside.depth, height);
    const { cell, depth } = this.#below ? below : beside;
    set(this.node, "data-lies", this.#below ? "below" : "beside");
    this.node.style.blockSize = `${depth}px`;
    this.#own.style.setProperty("--cell", `${cell}px`);
    this.#own.style.setProperty("--name", `${this.#nameHeight}px`);
    this.#others.style.setProperty("--cell", `${cell * OTHERS_SHARE}px`);
    return { left: this.#below ? 0 : depth, top: 0, right: width, bottom: height - (this.#below ? depth : 0) };
  }

  hold(node, piece, seat) {
    const tray = piece.side === (seat ?? 0) ? this.#own : this.#others;
    set(node, "data-number", numberOn(piece));
    if (piece.count) set(node.querySelector(".piece-art"), "data-name", tray === this.#own ? piece.name : "");
    if (node.parentNode === tray) return;
    node.removeAttribute("style");
    tray.append(node);
  }

  // Closes the gap between the trays and a surface that does not fill its room.
  hug(camera) {
    const [x, y] = camera.origin;
    const gap = this.#below ? camera.room.bottom - y - camera.size[1] * camera.scale : x - camera.room.left;
    this.node.style.translate = this.#below ? `0 ${-Math.max(0, gap)}px` : `${Math.max(0, gap)}px 0`;
  }
}
