// The key to what is on the board now: all of it in the "How to win" drawer, and in short under the prompt.

import { icon } from "./board/art.js";
import { svg } from "./board/dom.js";
import { hasState } from "./board/pieces.js";
import { byId, classes, fill, html } from "./dom.js";

const RINGS = [
  ["ready", "Gold:", "it can act now, or is acting."],
  ["target", "Red glow or dashes:", "you can aim at it."],
  ["spent", "Grey:", "it has had its turn."],
];

const distinct = (things, nameOf) => [...new Map(things.filter(nameOf).map((thing) => [nameOf(thing), thing])).values()];

const line = (picture, name, text) =>
  html("li", {}, html("span", { class: "picture", "aria-hidden": "true" }, picture), html("span", {}, html("b", {}, name), " ", text));

function shading(kind, side) {
  const shape = svg("circle", { class: classes(`area area-${kind}`, side !== undefined && `seat-${side}`), r: 16 });
  return svg("svg", { viewBox: "-20 -20 40 40" }, shape);
}

const shadingsOf = (areas) => distinct(areas, ({ name }) => name);

// There is room for the selection's shadings or the scene's, but not for both.
export function showLegend(scene, selection) {
  const entries = shadingsOf(selection?.areas ?? scene.areas ?? []).reverse().map(({ kind, side, name }) => html("li", {}, shading(kind, side), name));
  fill(byId("legend"), entries);
}

export function showKey(scene, { seats, yours }, selection) {
  const { pieces, scenery = [], areas = [], health_unit, goal = "" } = scene;
  const numbered = pieces.find(({ full_health }) => full_health);
  const badges = distinct(pieces.flatMap((piece) => piece.badges ?? []), ({ title }) => title);
  const shaded = shadingsOf([...areas, ...(selection?.areas ?? [])]);
  const hasSpent = pieces.some((piece) => hasState(piece, "spent"));
  byId("goal").textContent = goal;
  fill(
    byId("key"),
    seats.map(({ name }, seat) => line(html("i", { class: `swatch seat-${seat}` }), yours.length === 1 && yours[0] === seat ? "Yours" : `${name}’s`)),
    numbered && health_unit && line(html("b", { class: "chip" }, `${numbered.full_health}`), "The number on a piece:", `its ${health_unit} left.`),
    !scene.surface.grid && line(html("i", { class: "swatch ring-health seat-0" }), "A piece’s rim:", "it empties as the piece is hurt."),
    RINGS.filter(([ring]) => ring !== "spent" || hasSpent).map(([ring, name, text]) => line(html("i", { class: `swatch ring-${ring}` }), name, text)),
    badges.map(({ text, title }) => line(html("b", { class: "chip" }, text), title)),
    shaded.map(({ kind, side, name }) => line(shading(kind, side), name)),
    distinct(scenery, ({ name }) => name).map(({ art, name, text }) => line(icon(art, {}), `${name}.`, text)),
  );
  for (const picture of byId("key").querySelectorAll(".art-icon")) fitToDrawing(picture);
}

// Scenery is drawn at its true size, whatever that is.
function fitToDrawing(picture) {
  const { x, y, width, height } = picture.getBBox();
  if (width) picture.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
}
