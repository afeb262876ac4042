// What is chalked on the surface: areas, marks, and pieces' true bases.
// It is drawn in pixels, so that lines are the same at any zoom.

import { classes, svg } from "./dom.js";
import { bearing, between, clamp, distance, minus, nearestIn, plus, polar, same } from "./geometry.js";
import { SQUARE } from "./plan.js";

const LONG_ARROW = 80; // Pixels.
const SIDES = [[0, -1], [1, 0], [0, 1], [-1, 0]];

// A fill for all of the squares, and a line round only their outer edges.
function squares(places, stage) {
  const half = (SQUARE * stage.scale) / 2;
  const points = places.map((place) => stage.plan.point(place));
  const inside = new Set(points.map(String));
  let [fill, edge] = ["", ""];
  for (const point of points) {
    const [x, y] = point.map((length) => length * stage.scale);
    fill += `M${x - half} ${y - half}H${x + half}V${y + half}H${x - half}z`;
    for (const [dx, dy] of SIDES) {
      if (inside.has(String(plus(point, [dx * SQUARE, dy * SQUARE])))) continue;
      edge += `M${x + (dx + dy) * half} ${y + (dy - dx) * half}L${x + (dx - dy) * half} ${y + (dy + dx) * half}`;
    }
  }
  return [svg("path", { d: fill, stroke: "none" }), svg("path", { d: edge, fill: "none" })];
}

function outline(shape, stage) {
  if (shape.type === "squares") return squares(shape.squares, stage);
  if (shape.type === "outline") return [svg("polygon", { points: shape.points.map((at) => stage.pixel(at)).join(" ") })];
  const [cx, cy] = stage.pixel(shape.centre);
  return [svg("circle", { cx, cy, r: shape.radius * stage.plan.unit * stage.scale })];
}

function area({ kind, shape, side }, stage) {
  return svg("g", { class: classes("area", `area-${kind}`, side != null && `seat-${side}`) }, ...outline(shape, stage));
}

// A line that comes out from under a third piece seems to be that piece's.
function passesUnder({ home, at, radius }, from, to) {
  const nearest = between(from, to, clamp(distance(from, at) / distance(from, to), 0, 1));
  return distance(home, from) >= 1 && distance(home, to) >= 1 && distance(nearest, at) < radius;
}

// It stops short of the piece that it points at, which would hide its head.
function arrow({ kind, start, via = [], end, side }, stage) {
  const [way, to] = [[start, ...via].map((place) => stage.pixel(place)), stage.pixel(end)];
  const from = way.at(-1);
  const token = [...stage.tokens.values()].find(({ home }) => distance(home, to) < 1);
  const [aim, clearance] = token ? [token.at, token.radius + 1] : [to, 0];
  if (!via.length && distance(from, aim) < clearance + 8) return [];
  if (kind === "attack" && side !== undefined && [...stage.tokens.values()].some((each) => passesUnder(each, from, to))) return [];
  const isOneStep = stage.plan.grid && !via.length && distance(start, end) < 2;
  if (isOneStep && stage.selection.spots?.some(({ at }) => same(at, start))) return []; // The dot would leave only its barbs.
  const angle = bearing(from, aim);
  const tip = minus(aim, polar(angle, clearance));
  const head = (at) => svg("polygon", { points: [at, ...[-0.5, 0.5].map((spread) => minus(at, polar(angle + spread, 12)))].join(" "), stroke: "none" });
  const isLong = !stage.plan.grid && distance(from, tip) > LONG_ARROW; // A label may hide its tip.
  return svg(
    "g",
    // A blow keeps to its right, and so clear of the one that answers it.
    { class: `mark mark-${kind}${side === undefined ? "" : ` mark-owned seat-${side}`}`, transform: `translate(${polar(angle + Math.PI / 2, kind === "attack" && side !== undefined ? 6 : 0)})` },
    svg("path", { d: `M${way.join("L")}L${minus(tip, polar(angle, 9))}`, fill: "none" }),
    head(isLong ? between(from, tip, 0.6) : tip),
  );
}

// A blow has the colour of the piece that it comes from.
const owned = (mark, { pieces }) => (mark.kind === "attack" ? { ...mark, side: [...pieces.values()].find(({ at }) => same(at, mark.start))?.side } : mark);

// A piece that has been nudged aside to be seen is tied to where it really stands.
function footprint({ piece, home, at, radius }, stage) {
  if (stage.plan.grid || distance(home, at) < radius / 3) return [];
  return svg(
    "g",
    { class: `board-footprint seat-${piece.side}` },
    svg("path", { d: `M${home}L${at}` }),
    svg("circle", { cx: home[0], cy: home[1], r: Math.max(2, (piece.radius ?? 0) * stage.scale) }),
  );
}

// A label that found no room beside its piece is tied to it.
function leader({ box, token: { at, radius } }) {
  const edge = nearestIn(box, at);
  return distance(edge, at) > radius + 4 ? svg("path", { class: "board-leader", d: `M${at}L${edge}` }) : [];
}

export class Overlay {
  #areas = svg("svg", { class: "board-areas" });
  #lines = svg("g");
  node = svg("svg", { class: "board-overlay", "aria-hidden": "true" }, this.#areas, this.#lines);

  draw(stage) {
    const { scene, selection, marks, tokens } = stage;
    const areas = [...(scene.areas ?? []), ...(selection.areas ?? [])];
    this.#areas.replaceChildren(...areas.map((each) => area(each, stage)));
    this.#lines.replaceChildren(
      ...[...tokens.values()].flatMap((token) => footprint(token, stage)),
      ...stage.labels.placed.flatMap(leader),
      ...(selection.marks?.map((mark) => owned(mark, stage)) ?? marks).flatMap((mark) => arrow(mark, stage)),
    );
  }
}
