// Where the camera goes by itself, and when it leaves the view to the player.

import { between, boxAround, clamp, distance, middle, minus, plus } from "./geometry.js";
import { SQUARE } from "./plan.js";
import { inReserve } from "./trays.js";

export const GLIDE_MS = 320;
const LINGER_MS = 900; // After a move, before coming back out: another may follow.
const HANDS_OFF_MS = 4000; // After the player has moved the camera.
const COMFORTABLE = { square: 30, inch: 23, inchOfAFew: 40 }; // Pixels. A few pieces in one fight need room for their labels.
const WORTH_ZOOMING = 1.25;
const OVERVIEW = { zoom: 1.6, margin: 3 * SQUARE };
const FARTHEST_REACH = 7 * SQUARE; // To show more of a move would make the pieces small.
const FEW_PIECES = 8; // So few are all kept in view.
const FAR_REACHING = ["zone", "attack", "cast", "danger"]; // Their targets are framed instead.

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

function placesIn(shape) {
  if (shape.type !== "circle") return shape.points ?? shape.squares;
  return [minus(shape.centre, [shape.radius, shape.radius]), plus(shape.centre, [shape.radius, shape.radius])];
}

export class Framing {
  #stage;
  #held = false;
  #movedAt = -Infinity;
  #playersZoom = false;
  #declined = null; // What was selected when the player chose to see the whole surface.
  #lingering;
  #together = []; // The places of events that are starting at the same moment.

  constructor(stage) {
    this.#stage = stage;
  }

  // While a finger is down, nothing moves under it.
  hold(held) {
    this.#held = held;
    if (held) this.#stage.camera.halt();
  }

  // The view is the player's until they zoom all the way out again.
  playerMoved(zoom = this.#stage.camera.zoom) {
    this.#movedAt = performance.now();
    this.#playersZoom = zoom > 1.02;
    this.#declined = this.#playersZoom ? null : { selected: this.#stage.selection.selected, scene: this.#stage.scene };
  }

  zoom(factor) {
    const { camera } = this.#stage;
    camera.arrive();
    const interest = factor > 1 && this.#pointOfInterest();
    const view = { zoom: camera.zoom * factor, centre: interest || camera.centre };
    this.playerMoved(view.zoom);
    this.#glide(view, GLIDE_MS / 2);
  }

  // Brings these places into view, and with `close` makes them big enough.
  follow(places, { close = false, isResting = false, duration = GLIDE_MS } = {}) {
    clearTimeout(this.#lingering);
    if (this.#held || !places.length) return;
    const { camera, plan } = this.#stage;
    const [box, now] = [this.#boxAround(places), camera.destination.zoom];
    if (this.#playersZoom) {
      const leftAlone = performance.now() - this.#movedAt > HANDS_OFF_MS;
      const lost = !places.some((place) => camera.sees(boxAround([plan.point(place)])));
      if (leftAlone && lost) this.#glide({ zoom: now, centre: middle(box) }, duration);
      return;
    }
    let zoom = Math.min(close ? this.#comfortableZoom(isResting) : now, camera.zoomToFit(box));
    if (zoom < WORTH_ZOOMING) zoom = 1;
    const goodAlready = camera.sees(box) && zoom < now * WORTH_ZOOMING;
    if (!goodAlready) this.#glide({ zoom, centre: middle(box) }, duration);
  }

  // Events that are shown at once share the camera.
  followEvent(places, options) {
    if (!this.#together.length) queueMicrotask(() => (this.#together = []));
    this.#together.push(...places);
    this.follow(this.#together, options);
  }

  // Keeps the keyboard's place in view, whoever chose the zoom.
  reveal(place) {
    const { camera } = this.#stage;
    const box = this.#boxAround([place], SQUARE / 2);
    if (!camera.sees(box)) this.#glide({ zoom: camera.destination.zoom, centre: middle(box) }, GLIDE_MS / 2);
  }

  // Frames what is on offer, or else every piece.
  rest() {
    clearTimeout(this.#lingering);
    if (this.#held) return;
    const places = this.#offeredPlaces();
    const { scene, selection } = this.#stage;
    const declined = this.#declined?.scene === scene && this.#declined.selected === selection.selected;
    if (places.length && !declined) this.follow(places, { close: true, isResting: true });
    else if (!this.#playersZoom) this.#glide(this.#overview(), GLIDE_MS);
  }

  restSoon() {
    clearTimeout(this.#lingering);
    this.#lingering = setTimeout(() => this.rest(), LINGER_MS);
  }

  #glide(view, duration) {
    this.#stage.camera.glideTo(view, reducedMotion.matches ? 0 : duration);
  }

  // The whole surface, but for any empty part of a table that is shown small.
  #overview() {
    const { camera, plan, pieces, selection } = this.#stage;
    const places = this.#stage.placesOf([...pieces.keys()]);
    if (this.#declined || plan.grid || selection.place || !places.length || [...pieces.values()].some(inReserve)) return camera.whole;
    const box = this.#boxAround(places, OVERVIEW.margin);
    const zoom = Math.min(this.#hasFewPieces ? Infinity : OVERVIEW.zoom, this.#comfortableZoom(true), camera.zoomToFit(box));
    if (zoom < WORTH_ZOOMING) return camera.whole;
    const { destination } = camera;
    const goodAlready = camera.sees(this.#boxAround(places)) && Math.abs(destination.zoom - zoom) < 0.25;
    return goodAlready ? destination : { zoom, centre: middle(box) };
  }

  get #hasFewPieces() {
    const { pieces, plan } = this.#stage;
    return !plan.grid && this.#stage.placesOf([...pieces.keys()]).length <= FEW_PIECES;
  }

  #comfortableZoom(isResting) {
    const { camera, plan } = this.#stage;
    const inch = isResting && this.#hasFewPieces ? COMFORTABLE.inchOfAFew : COMFORTABLE.inch;
    return (plan.grid ? COMFORTABLE.square : inch) / SQUARE / camera.wholeScale;
  }

  #boxAround(places, margin = SQUARE * (this.#stage.plan.grid ? 1.5 : 2)) {
    const { plan } = this.#stage;
    const { left, top, right, bottom } = boxAround(places.map((place) => plan.point(place)));
    const [across, down] = plan.size.map((most) => (length) => clamp(length, 0, most));
    return { left: across(left - margin), top: down(top - margin), right: across(right + margin), bottom: down(bottom + margin) };
  }

  #offeredPlaces() {
    const { selection, plan } = this.#stage;
    const { selected, spots = [], areas = [], taps = {}, looks = {} } = selection;
    if (!selected && !plan.grid) return [];
    const reach = areas.filter((area) => !FAR_REACHING.includes(area.kind)).flatMap((area) => placesIn(area.shape));
    if (selection.place && !areas.length) return [];
    const targets = Object.keys(taps).filter((id) => !selected || (!taps[id].why_not && looks[id] !== "ready"));
    const [mover] = this.#stage.placesOf([selected]);
    const near = mover && !plan.grid ? reach.map((place) => between(mover, place, Math.min(1, FARTHEST_REACH / distance(mover, place)))) : reach;
    const places = [...near, ...spots.map((spot) => spot.at), ...this.#stage.placesOf(targets)];
    if (!places.length) return [];
    return this.#withEveryPiece([...places, ...this.#stage.placesOf([selected]), ...(selection.place ? this.#nearestEnemy() : [])]);
  }

  // Only a crowded table loses sight of a piece, and only where keeping it would make the rest small.
  #withEveryPiece(places) {
    const { camera, pieces } = this.#stage;
    const all = [...places, ...this.#stage.placesOf([...pieces.keys()])];
    const isRoomy = this.#hasFewPieces || camera.zoomToFit(this.#boxAround(all)) >= WORTH_ZOOMING;
    return isRoomy ? all : places;
  }

  // A move is chosen by where the enemy is, however far off. Gives its place, if there is one.
  #nearestEnemy() {
    const { pieces, selection } = this.#stage;
    const mover = pieces.get(selection.selected);
    if (!mover?.at) return [];
    const places = [...pieces.values()].filter(({ at, side }) => at && side !== mover.side).map(({ at }) => at);
    return places.sort((one, other) => distance(one, mover.at) - distance(other, mover.at)).slice(0, 1);
  }

  // The selected piece, or else the last move, or else the viewer's own pieces.
  #pointOfInterest() {
    const { camera, pieces, plan, scene, seat, selection } = this.#stage;
    const selected = this.#stage.placesOf([selection.selected]);
    if (selected.length) return plan.point(selected[0]);
    if (camera.zoom > 1) return null;
    const lastMove = scene.marks?.slice(-1).map((mark) => mark.end) ?? [];
    const own = [...pieces.values()].filter((piece) => piece.at && piece.side === seat).map((piece) => piece.at);
    const places = lastMove.length ? lastMove : own;
    return places.length ? middle(this.#boxAround(places)) : null;
  }
}
