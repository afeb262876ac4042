// Which part of the surface is in view. A view is a zoom, where 1 shows it all, and a centre.
// It may also say how many pixels of each edge are `covered`, and so pan past the surface there.

import { between, boxAround, clamp, contains, middle, minus, plus, times } from "./geometry.js";
import { SQUARE } from "./plan.js";

const CLOSEST = 90; // Pixels to a square or an inch.
const FARTHEST = 0.5; // Below 1 only while something covers part of the board.
const REST_MS = 120; // A zoom has ended once it has not changed for this long.

export class Camera {
  zoom = 1;
  centre = [0, 0];
  covered = {};
  #glide = null;
  #resting;

  // `onMove` is called for every change, and `onRest` after the last of a series.
  constructor({ onMove, onRest }) {
    this.onMove = onMove;
    this.onRest = onRest;
  }

  // `room` is the box, in the board's pixels, that the whole surface must fit.
  fit(size, room) {
    this.size = size;
    this.room = room;
    this.roomSize = [room.right - room.left, room.bottom - room.top];
    this.wholeScale = Math.max(0.001, Math.min(this.roomSize[0] / size[0], this.roomSize[1] / size[1]));
    Object.assign(this, this.#allowed(this));
  }

  get scale() {
    return this.wholeScale * this.zoom;
  }

  // Where the surface's top left corner is, in the board's pixels.
  get origin() {
    return minus(middle(this.room), times(this.centre, this.scale));
  }

  get whole() {
    return { zoom: 1, centre: times(this.size, 0.5), covered: {} };
  }

  // The view that it is gliding to, or else has.
  get destination() {
    return this.#glide?.to ?? { zoom: this.zoom, centre: this.centre, covered: this.covered };
  }

  get isGliding() {
    return this.#glide !== null;
  }

  pointAt(pixel) {
    return times(minus(pixel, this.origin), 1 / this.scale);
  }

  // Whether its destination shows all of a box of points.
  sees(box, covered = {}) {
    const { zoom, centre } = this.destination;
    const pixel = (point) => plus(middle(this.room), times(minus(point, centre), this.wholeScale * zoom));
    const [[left, top], [right, bottom]] = [pixel([box.left, box.top]), pixel([box.right, box.bottom])];
    return contains(this.#uncovered(covered), { left: left + 1, top: top + 1, right: right - 1, bottom: bottom - 1 });
  }

  zoomToFit(box, covered) {
    const clear = this.#uncovered(covered);
    const ratio = (from, to) => (clear[to] - clear[from]) / (box[to] - box[from]);
    return Math.min(ratio("left", "right"), ratio("top", "bottom")) / this.wholeScale;
  }

  // The view that has a box of points in the middle of what is not covered.
  viewOf(box, zoom, covered = {}) {
    const offCentre = minus(middle(this.#uncovered(covered)), middle(this.room));
    return { zoom, centre: minus(middle(box), times(offCentre, 1 / (this.wholeScale * zoom))), covered };
  }

  // The view that is closer by `factor`, with what is under `pixel` staying there.
  zoomedAbout(pixel, factor) {
    const zoom = this.#allowedZoom(this.zoom * factor);
    return { zoom, centre: between(this.pointAt(pixel), this.centre, this.zoom / zoom) };
  }

  pan(pixels) {
    this.jumpTo({ zoom: this.zoom, centre: plus(this.centre, times(pixels, -1 / this.scale)) });
  }

  jumpTo(view) {
    this.halt();
    this.#take(this.#allowed(view));
  }

  glideTo(view, duration) {
    const [from, to] = [{ zoom: this.zoom, centre: this.centre }, this.#allowed(view)];
    this.halt();
    this.covered = to.covered;
    const shift = Math.hypot(...minus(to.centre, from.centre)) * this.scale;
    if (Math.abs(to.zoom - from.zoom) < 0.001 && shift < 1) return;
    const start = performance.now();
    const step = () => {
      const time = (performance.now() - start) / duration;
      if (time >= 1) return this.arrive();
      const share = (1 - Math.cos(time * Math.PI)) / 2;
      // The width in view changes evenly, so that everything travels in a straight line.
      const zoom = 1 / (1 / from.zoom + (1 / to.zoom - 1 / from.zoom) * share);
      this.#take({ zoom, centre: between(from.centre, to.centre, share) });
      this.#glide.frame = requestAnimationFrame(step);
    };
    // It sets off a frame late, so that whatever called for it is drawn first.
    this.#glide = { to, frame: requestAnimationFrame(() => (this.#glide.frame = requestAnimationFrame(step))) };
    if (!duration) this.arrive();
  }

  halt() {
    cancelAnimationFrame(this.#glide?.frame);
    this.#glide = null;
  }

  arrive() {
    if (!this.#glide) return;
    this.jumpTo(this.#glide.to);
    clearTimeout(this.#resting);
    this.onRest();
  }

  #take(view) {
    Object.assign(this, view);
    this.onMove();
    clearTimeout(this.#resting);
    this.#resting = setTimeout(this.onRest, REST_MS);
  }

  #allowedZoom(zoom, covered = {}) {
    const farthest = this.zoomToFit(boxAround([[0, 0], this.size]), covered);
    return clamp(zoom, clamp(farthest, FARTHEST, 1), Math.max(2, CLOSEST / SQUARE / this.wholeScale));
  }

  #allowed({ zoom: wanted, centre, covered = this.covered }) {
    const zoom = this.#allowedZoom(wanted, covered);
    const [clear, scale] = [this.#uncovered(covered), this.wholeScale * zoom];
    const limit = (axis, from, to) => {
      const [length, mid] = [this.size[axis], middle(this.room)[axis]];
      const margin = (pixels) => Math.min(pixels / scale, length / 2);
      return clamp(centre[axis], margin(mid - clear[from]), length - margin(clear[to] - mid));
    };
    return { zoom, centre: [limit(0, "left", "right"), limit(1, "top", "bottom")], covered };
  }

  #uncovered({ left = 0, top = 0, right = 0, bottom = 0 }) {
    const { room } = this;
    return { left: room.left + left, top: room.top + top, right: room.right - right, bottom: room.bottom - bottom };
  }
}
