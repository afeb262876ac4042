// Which part of the surface is in view. A view is a zoom, where 1 shows it all, and a centre.

import { between, clamp, contains, middle, minus, plus, times } from "./geometry.js";
import { SQUARE } from "./plan.js";

const CLOSEST = 90; // Pixels to a square or an inch.
const REST_MS = 120; // A zoom has ended once it has not changed for this long.

export class Camera {
  zoom = 1;
  centre = [0, 0];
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
    return { zoom: 1, centre: times(this.size, 0.5) };
  }

  // The view that it is gliding to, or else has.
  get destination() {
    return this.#glide?.to ?? { zoom: this.zoom, centre: this.centre };
  }

  get isGliding() {
    return this.#glide !== null;
  }

  pointAt(pixel) {
    return times(minus(pixel, this.origin), 1 / this.scale);
  }

  // Whether its destination shows all of a box of points.
  sees(box) {
    const { zoom, centre } = this.destination;
    const pixel = (point) => plus(middle(this.room), times(minus(point, centre), this.wholeScale * zoom));
    const [[left, top], [right, bottom]] = [pixel([box.left, box.top]), pixel([box.right, box.bottom])];
    return contains(this.room, { left: left + 1, top: top + 1, right: right - 1, bottom: bottom - 1 });
  }

  zoomToFit({ left, top, right, bottom }) {
    return Math.min(this.roomSize[0] / (right - left), this.roomSize[1] / (bottom - top)) / this.wholeScale;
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

  #allowedZoom(zoom) {
    return clamp(zoom, 1, Math.max(2, CLOSEST / SQUARE / this.wholeScale));
  }

  #allowed({ zoom: wanted, centre }) {
    const zoom = this.#allowedZoom(wanted);
    const scale = this.wholeScale * zoom;
    const limit = (axis) => {
      const half = this.size[axis] / 2;
      const play = Math.max(0, half - this.roomSize[axis] / 2 / scale);
      return clamp(centre[axis], half - play, half + play);
    };
    return { zoom, centre: [limit(0), limit(1)] };
  }
}
