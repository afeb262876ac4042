// The numbers, odds, badges and names beside the pieces, laid out so that nothing is covered.

import { classes, html, KeptNodes, pixels, set, setText } from "./dom.js";
import { boxAt, contains, distance, minus, nearestIn, overlap, plus, same, times } from "./geometry.js";
import { spotAt, tagOf } from "./spots.js";
import { numberDrop, numberOn } from "./tokens.js";

const [ABOVE, BELOW, RIGHT, LEFT] = [[0, -1], [0, 1], [1, 0], [-1, 0]];
const CORNERS = [[1, -1], [-1, -1], [1, 1], [-1, 1]];
const DIRECTIONS = {
  number: [BELOW, ABOVE, RIGHT, LEFT, ...CORNERS],
  tag: [ABOVE, RIGHT, LEFT, ...CORNERS, BELOW],
  badge: [...CORNERS, RIGHT, LEFT, ABOVE, BELOW],
};
// Pixels from the rim. A label would rather cover some of its own piece than stand far from it.
const GAPS = [-5, 1, -11, -16, 10, 20, 32, 46, 62, 80, 100, 125];
const NEAR = 1;
const FARTHEST_TAG = 10; // In a crush, odds are left to the choices, which have them too.
const WARNING_SIZE = 8; // The middle of a tag on an empty square, which no label may hide.
const ROOMY_SQUARE = 10; // The least radius of a token whose square can hold its number too.
const NAMED = { radius: 16.5, count: 8 }; // On smaller tokens, more names than this would hide the table.

const corner = (centre, size) => minus(centre, times(size, 0.5));

// Most needed first, since they take the best places.
function wantedLabels(tokens, { selection, plan }) {
  const each = (labelsOf) => tokens.flatMap((token) => labelsOf(token.piece).map((label) => ({ ...label, token })));
  const main = selection.choices?.find(({ primary }) => primary)?.label ?? "";
  const isChosen = ({ id, name }) => id === selection.selected || (!selection.taps && id in (selection.looks ?? {})) || (id in (selection.taps ?? {}) && main.includes(name));
  const chosenFirst = (kind, textOf) =>
    each((piece) => [{ kind, text: textOf(piece), chosen: isChosen(piece) }]).sort((one, other) => other.chosen - one.chosen);
  return [
    ...each((piece) => [{ kind: "number", text: numberOn(piece) }]),
    ...chosenFirst("tag", ({ id, at }) => tagOf(spotAt(selection, at) ?? { choice: selection.taps?.[id] })),
    ...each((piece) => (piece.badges ?? []).map(({ text, tone = "plain" }, index) => ({ kind: "badge", text, tone, index }))),
    ...chosenFirst("name", ({ name }) => !plan.grid && name),
  ].filter((label) => label.text);
}

// Where a label could go, from its token's centre, best first.
function* offsets({ kind, chosen, size: [width, height], token: { radius } }, grid, count) {
  if (kind === "name") {
    if (radius < NAMED.radius && count > NAMED.count && !chosen) return;
    yield [0, Math.max(radius, numberDrop(radius) + 8) + height / 2 + 1];
    yield [0, -radius - height / 2 - 2];
    for (const side of [1, -1]) yield [side * (radius + width / 2 + 2), 0];
    for (const [x, y] of CORNERS) yield [x * (0.7 * radius + width / 2), y * (0.7 * radius + height / 2)];
    return;
  }
  if (!grid && kind === "number") yield [0, numberDrop(radius)];
  if (grid && kind !== "tag" && radius >= ROOMY_SQUARE && width < 1.6 * radius) {
    const corners = kind === "number" ? [[1, 1]] : CORNERS;
    for (const [x, y] of corners) yield [x * (radius + 2 - width / 2), y * (radius + 2 - height / 2)];
  }
  for (const gap of GAPS) {
    if (grid && kind === "tag" && gap < 0) continue; // It would hide most of so small a piece.
    if (gap > FARTHEST_TAG && kind === "tag") return;
    if (gap > NEAR && kind === "tag") yield [0, Math.min(0, numberDrop(radius) - height)];
    for (const [x, y] of DIRECTIONS[kind]) {
      const out = (radius + gap) / Math.hypot(x, y);
      yield [x * (out + width / 2), y * (out + height / 2)];
    }
  }
}

function layOut(labels, tokens, stage) {
  const { extent, inView, zoomButton, selection, plan: { grid } } = stage;
  const warnings = (selection.spots ?? []).filter(({ tag, at }) => tag && !tokens.some(({ piece }) => same(piece.at, at))).map(({ at }) => stage.pixel(at));
  const [taken, tagged] = [[zoomButton], []];
  for (const label of labels) {
    const { token, size } = label;
    // Tags on pieces that stand closer than a tag is wide could be anybody's.
    if (label.kind === "tag" && !grid) {
      if (tagged.some((at) => distance(at, token.at) < size[0] + 2)) continue;
      tagged.push(token.at);
    }
    // Beside a piece that is in view, a label must be in view too. A number keeps its place.
    const bounds = label.kind !== "number" && contains(inView, boxAt(token.at, token.radius)) ? inView : extent;
    const isFree = (box) =>
      contains(bounds, box) &&
      !taken.some((other) => overlap(box, other)) &&
      !warnings.some((at) => overlap(box, boxAt(at, WARNING_SIZE))) &&
      !tokens.some((other) => other !== token && distance(nearestIn(box, other.at), other.at) < other.radius - 1.5);
    for (const offset of offsets(label, grid, tokens.length)) {
      const box = boxAt(plus(token.at, offset), ...size);
      if (!isFree(box)) continue;
      Object.assign(label, { offset, box });
      taken.push(box);
      break;
    }
  }
}

export class Labels {
  node = html("div", { class: "board-labels", "aria-hidden": "true" });
  groups = new KeptNodes(); // By piece id. A group moves with its piece.
  placed = [];
  #nodes = new KeptNodes();
  #sizes = new Map();

  // Sizes that were measured in another font are wrong.
  forgetSizes() {
    this.#sizes.clear();
  }

  draw(stage) {
    const tokens = [...stage.tokens.values()];
    const labels = wantedLabels(tokens, stage);
    this.groups.keep(stage.tokens.keys(), () => this.node.appendChild(html("div")));
    for (const { piece } of tokens) set(this.groups.get(piece.id), "class", `piece-labels seat-${piece.side}`);

    const byKey = new Map(labels.map((label) => [`${label.token.piece.id} ${label.kind} ${label.index}`, label]));
    this.#nodes.keep(byKey.keys(), (key) => this.groups.get(byKey.get(key).token.piece.id).appendChild(html("span")));
    for (const [key, label] of byKey) {
      label.node = this.#nodes.get(key);
      set(label.node, "class", classes("piece-label", `piece-${label.kind}`, label.tone && `tone-${label.tone}`));
      setText(label.node, label.text);
    }
    for (const label of labels) label.size = this.#sizeOf(label);

    layOut(labels, tokens, stage);
    for (const label of labels) this.#put(label);
    this.placed = labels.filter((label) => label.box);
  }

  // While the zoom changes, each number keeps its place on its growing or shrinking token.
  stretch(tokens) {
    for (const { kind, node, offset, size, token } of this.placed) {
      if (kind === "number") node.style.translate = pixels(corner(times(offset, tokens.get(token.piece.id).radius / token.radius), size));
    }
  }

  #sizeOf({ kind, text, node }) {
    const key = `${kind} ${text}`;
    if (!this.#sizes.get(key)?.[0]) this.#sizes.set(key, [node.offsetWidth, node.offsetHeight]);
    return this.#sizes.get(key);
  }

  #put({ kind, node, offset, size, box, token }) {
    node.style.visibility = box ? "" : "hidden";
    // A tag between two pieces could be either's, so it has a tail.
    if (box && kind === "tag") node.style.setProperty("--tail", pixels(minus(nearestIn(box, token.at), [box.left, box.top])));
    if (box) node.style.translate = pixels(corner(offset, size));
  }
}
