// What everything on the board means. The "How to win" drawer has all of it.

import { icon } from "./board/art.js";
import { svg } from "./board/dom.js";
import { hasState } from "./board/pieces.js";
import { tagOf } from "./board/spots.js";
import { byId, classes, fill, html } from "./dom.js";

// A meaning is its `words`, perhaps a `name`, an `id` if its words vary, and a function that draws its `picture`.

const RINGS = [
  ["ready", "Gold:", "it can act now, or is acting."],
  ["target", "Red glow or dashes:", "you can aim at it."],
  ["spent", "Grey:", "it has had its turn."],
];

// The first of each name.
export const distinct = (things, nameOf) =>
  things.filter((thing, index) => nameOf(thing) && things.findIndex((other) => nameOf(other) === nameOf(thing)) === index);

const chip = (text, kind) => () => html("b", { class: classes("piece-label", kind) }, text);
const swatch = (kind) => () => html("i", { class: `swatch ${kind}` });

export const shadings = (areas = []) =>
  distinct(areas, ({ name }) => name).reverse().map(({ kind, side, name }) => ({
    words: name,
    picture: () => svg("svg", { viewBox: "-20 -20 40 40" }, svg("circle", { class: classes(`area area-${kind}`, side !== undefined && `seat-${side}`), r: 16 })),
  }));

// One of the tags on targets stands for them all: the main button's, which is the first to be given room.
export function targetTags({ taps = {}, choices = [] }) {
  const main = choices.find(({ primary }) => primary);
  const tagged = Object.values(taps).filter((choice) => tagOf({ choice }));
  const { odds } = tagged.find(({ odds: { words, tag } }) => words === main?.odds?.words && tag === main.odds.tag) ?? tagged[0] ?? {};
  if (!odds) return [];
  const [gist] = odds.words.split(/ \(|\. /);
  return [{ id: "tag", words: `If you tap that piece: ${gist[0].toLowerCase()}${gist.slice(1)}`, picture: chip(odds.tag, "piece-tag") }];
}

// The plainest, unless the prompt has explained it.
export function spotTags({ hint = "", spots = [] }) {
  const tagged = spots.filter(({ tag, choice }) => tag && choice.detail && !hint.includes(`“${tag}”`));
  const [plainest] = tagged.sort((one, other) => one.choice.detail.length - other.choice.detail.length);
  return plainest ? [{ words: plainest.choice.detail, picture: chip(plainest.tag, "spot-tag") }] : [];
}

export const badges = ({ pieces }) =>
  distinct(pieces.flatMap((piece) => piece.badges ?? []), ({ title }) => title).map(({ text, title, tone = "plain" }) => ({
    words: title,
    picture: chip(text, `piece-badge tone-${tone}`),
  }));

// Those on the board come before those beside it.
export const kindsOfPiece = ({ pieces }) =>
  distinct(pieces.toSorted((one, other) => !one.at - !other.at), ({ gist }) => gist).map(({ art, gist, side }) => ({
    words: gist,
    picture: () => html("span", { class: `seat-${side}` }, icon(art)),
  }));

export const scenery = (things = []) =>
  distinct(things, ({ name }) => name).map(({ art, name, text }) => ({
    name: `${name}.`,
    words: text,
    picture: () => fitted(icon(art)),
  }));

export function showKey(scene, { seats, yours }, selection) {
  const { pieces, health_unit, goal = "" } = scene;
  const numbered = pieces.find(({ full_health }) => full_health);
  const hasSpent = pieces.some((piece) => hasState(piece, "spent"));
  const meanings = [
    seats.map(({ name }, seat) => ({ name: yours.length === 1 && yours[0] === seat ? "Yours" : `${name}’s`, picture: swatch(`seat-${seat}`) })),
    numbered && health_unit && { name: "The number on a piece:", words: `its ${health_unit} left.`, picture: chip(`${numbered.full_health}`, "seat-0") },
    !scene.surface.grid && { name: "A piece’s rim:", words: "it empties as the piece is hurt.", picture: swatch("ring-health seat-0") },
    RINGS.filter(([ring]) => ring !== "spent" || hasSpent).map(([ring, name, words]) => ({ name, words, picture: swatch(`ring-${ring}`) })),
    kindsOfPiece(scene),
    targetTags(selection ?? {}),
    badges(scene),
    shadings([...(scene.areas ?? []), ...(selection?.areas ?? [])]),
    scenery(scene.scenery),
  ];
  byId("goal").textContent = goal;
  fill(byId("key"), meanings.flat().filter(Boolean).map(line));
}

export const line = ({ picture, name, words }) =>
  html("li", {}, html("span", { class: "picture", "aria-hidden": "true" }, picture()), html("span", {}, name && html("b", {}, `${name} `), words));

// Scenery is drawn at its true size, whatever that is. It can be measured once it is on the page.
function fitted(picture) {
  queueMicrotask(() => {
    const { x, y, width, height } = picture.getBBox();
    if (width) picture.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
  });
  return picture;
}
