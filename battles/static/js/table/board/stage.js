// What is on the board now, and the layers that draw it.
// Everything on the surface is laid out in pixels from its corner, at the `scale` at which the
// camera last rested. So a pan moves one node, and a zoom only stretches what is already drawn.

import { Camera } from "./camera.js";
import { Coordinates, COORDINATES_MARGIN } from "./coordinates.js";
import { centre, html, KeptNodes, pixels, set } from "./dom.js";
import { middle, minus, plus, times } from "./geometry.js";
import { Ground } from "./ground.js";
import { Labels } from "./labels.js";
import { Overlay } from "./overlay.js";
import { newPiece, updatePiece } from "./pieces.js";
import { Plan, quartersToTurn, SQUARE } from "./plan.js";
import { Spots } from "./spots.js";
import { layOutTokens } from "./tokens.js";
import { inReserve, Trays } from "./trays.js";
import { CORNER, zoomButtonBox } from "./zooming.js";

const MARGIN = 8;

export class Stage {
  scene = null;
  seat = null;
  selection = {};
  pieces = new Map(); // By id. While a move is animated, they are part of the way to its scene.
  lastPlaces = new Map(); // Where each piece was last seen, by id.
  marks = [];
  tokens = new Map();
  nodes = new KeptNodes();
  camera = new Camera({ onMove: () => this.#follow(), onRest: () => this.draw() });
  ground = new Ground();
  labels = new Labels();
  effects = html("div", { class: "board-effects", "aria-hidden": "true" });
  #overlay = new Overlay();
  #spots = new Spots();
  #coordinates = new Coordinates();
  #trays = new Trays();
  #pieceLayer = html("div", { class: "board-pieces" });
  #surface = html("div", { class: "board-surface" }, this.ground.node, this.#overlay.node, this.#spots.node);
  #panned = html("div", { class: "board-stage" }, this.#surface, this.#pieceLayer, this.labels.node, this.effects);
  #zooming = false;

  constructor(root) {
    this.root = root;
    root.append(this.#panned, this.#coordinates.node, this.#trays.node);
  }

  show(scene, seat) {
    Object.assign(this, { scene, seat, marks: scene.marks ?? [] });
    this.pieces = new Map(scene.pieces.map((piece) => [piece.id, piece]));
    this.#trays.count(scene.pieces, seat);
    set(this.root, "aria-label", scene.surface.name);
    this.fit();
  }

  // Turns and scales the surface to suit the board's size, and draws it all.
  fit() {
    const size = [this.root.clientWidth, this.root.clientHeight];
    const { surface } = this.scene;
    const quarters = quartersToTurn(surface, this.seat ?? 0, size, this.plan?.sideways);
    if (quarters !== this.plan?.quarters || ["width", "height", "art"].some((key) => surface[key] !== this.plan.surface[key])) {
      const watched = this.plan?.place(this.camera.centre) ?? [0, 0];
      this.plan = new Plan(surface, quarters);
      this.camera.halt();
      this.camera.centre = this.plan.point(watched);
    }
    const { left, top, right, bottom } = this.#trays.fit(size, this.plan);
    const lettered = surface.grid ? COORDINATES_MARGIN : MARGIN;
    this.camera.fit(this.plan.size, { left: left + lettered, top: top + MARGIN, right: right - MARGIN, bottom: bottom - lettered });
    this.root.classList.toggle("on-grid", this.plan.grid);
    const spare = minus(this.camera.roomSize, times(this.plan.size, this.camera.wholeScale));
    this.root.classList.toggle("has-free-corner", Math.max(...spare) / 2 + MARGIN > CORNER);
    this.ground.draw(this.plan, this.scene);
    this.#coordinates.draw(this.plan);
    this.draw();
  }

  draw() {
    this.scale = this.camera.scale;
    const [width, height] = times(this.plan.size, this.scale);
    Object.assign(this.#surface.style, { width: `${width}px`, height: `${height}px`, scale: "" });
    this.#spots.node.style.setProperty("--square", `${SQUARE * this.scale}px`);
    this.root.classList.toggle("zoomed", this.camera.zoom > 1.02);
    this.#setZooming(false);
    this.tokens = this.#tokensAt(this.scale);
    for (const [id, { piece }] of this.tokens) this.lastPlaces.set(id, piece.at);
    this.#pan();
    this.drawSelection();
    this.#placeTokens(this.tokens);
  }

  // A selection moves no piece, so their layout stands.
  drawSelection() {
    const hadFocus = this.root.contains(document.activeElement);
    this.#drawPieces();
    this.#spots.draw(this);
    this.zoomButton = zoomButtonBox(this);
    this.root.querySelector(".board-zoom")?.style.setProperty("translate", pixels([0, this.zoomButton.top - this.inView.top])); // A diagram has none.
    this.labels.draw(this);
    this.#overlay.draw(this);
    if (this.#zooming) this.#follow();
    if (hadFocus && !this.root.contains(document.activeElement)) this.root.focus({ preventScroll: true });
  }

  pixel(place) {
    return times(this.plan.point(place), this.scale);
  }

  placesOf(ids) {
    return ids.map((id) => this.pieces.get(id)?.at).filter(Boolean);
  }

  // Where a pointer is, in the board's own pixels.
  pixelUnder({ clientX, clientY }) {
    const { left, top } = this.root.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  // Where a piece is drawn, in the surface's pixels, even if it is in a tray.
  centreOf(id) {
    if (this.tokens.has(id) || !this.nodes.has(id)) return this.tokens.get(id)?.at;
    const [clientX, clientY] = middle(this.nodes.get(id).getBoundingClientRect());
    return minus(this.pixelUnder({ clientX, clientY }), this.camera.origin);
  }

  // How far labels may stray, in the surface's pixels: as far as the camera can show.
  get extent() {
    const size = times(this.plan.size, this.scale);
    const [x, y] = size.map((length, axis) => MARGIN + Math.max(0, this.camera.roomSize[axis] - length) / 2);
    const [right, bottom] = plus(size, [x, y]);
    return { left: -x, top: -y, right, bottom };
  }

  // What the camera shows, in the surface's pixels.
  get inView() {
    const { room, origin } = this.camera;
    const [[left, top], [right, bottom]] = [minus([room.left, room.top], origin), minus([room.right, room.bottom], origin)];
    return { left: left - MARGIN, top: top - MARGIN, right: right + MARGIN, bottom: bottom + MARGIN };
  }

  #tokensAt(scale) {
    return layOutTokens([...this.pieces.values()].filter((piece) => piece.at), this.plan, scale);
  }

  #drawPieces() {
    const shown = [...this.pieces.values()].filter((piece) => piece.at || inReserve(piece));
    this.nodes.keep(shown.map((piece) => piece.id), (id) => newPiece(this.pieces.get(id)));
    for (const piece of shown) {
      const node = this.nodes.get(piece.id);
      updatePiece(node, piece, this);
      if (!piece.at) this.#trays.hold(node, piece, this.seat);
      else if (node.parentNode !== this.#pieceLayer) this.#pieceLayer.append(node);
    }
  }

  #placeTokens(tokens) {
    for (const [id, { at, radius }] of tokens) {
      const [node, drawn] = [this.nodes.get(id), this.tokens.get(id).radius];
      centre(node, 2 * drawn);
      Object.assign(node.style, { translate: pixels(at), scale: radius / drawn });
      this.labels.groups.get(id).style.translate = pixels(at);
    }
  }

  #pan() {
    this.#panned.style.translate = pixels(this.camera.origin.map(Math.round));
    this.#coordinates.follow(this.camera);
    this.#trays.hug(this.camera);
  }

  #follow() {
    this.#pan();
    if (this.camera.scale === this.scale && !this.#zooming) return;
    // Effects were placed for the old scale.
    if (!this.#zooming) this.effects.querySelectorAll(".effect").forEach((node) => node.remove());
    this.#setZooming(true);
    this.#surface.style.scale = this.camera.scale / this.scale;
    const tokens = this.#tokensAt(this.camera.scale);
    this.#placeTokens(tokens);
    this.labels.stretch(tokens);
  }

  #setZooming(zooming) {
    this.#zooming = zooming;
    this.root.classList.toggle("zooming", zooming);
  }
}
