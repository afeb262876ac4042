// The lines above the prompt: what has happened since the viewer's own move, or the name of what was tapped.

import { same } from "../board/geometry.js";
import { byId, counted, fill, html, isCutOff } from "../dom.js";
import { healthOf } from "../pieces.js";
import { seatClass } from "../show/seats.js";
import { isBlow, isResult } from "../show/steps.js";
import { deedsOf, withOutcomes } from "./deeds.js";
import { leastFirst, recap, weightiest } from "./recap.js";

const OPENING_FRAMES = 8;
const MOST_EVENTS = 200;
const MOST_LINES = 20;
const LITTLE_ROOM = 70; // Pixels: four lines. More than that, run together, is hard to read.
const MOST_TRACKS = 8;
const MOST_HITS = 3;
const CLOSING_LINES = 5;

const deed = ({ text, seat, isRepeat }) => html("span", { class: `deed ${seatClass(seat)}` }, `${isRepeat ? "Again: " : ""}${text} `);

export class News {
  inspected = null; // The piece whose name is showing.
  #node = byId("news-text");
  #events = [];
  #pieces = new Map(); // By id, as last seen: one that is eaten may be in no later scene.
  #last; // The frame added last. One that has been away may have missed some since.
  #lines = [];
  #leastFirst = []; // The nodes that may be left out.
  #isGrid = false;
  #chosen = "";
  #missed = 0;
  #goal = null; // It takes the place of the opening moves, until the viewer has made one.

  add(frame, view, isCoached) {
    const { yours } = view;
    if (frame.number <= OPENING_FRAMES && frame.round <= 1 && yours.length) this.#goal ??= frame.scene.goal;
    if (yours.includes(frame.seat) || isCoached) this.#goal = "";
    if (yours.includes(frame.seat) || (!yours.length && frame.events.length)) this.#events = [];
    const tellsOfIt = ({ kind, seat, heading, pools }) => kind || (seat === frame.seat && !heading && !pools);
    if (this.#chosen && yours.includes(frame.seat) && !frame.events.some(tellsOfIt)) {
      this.#events.push({ text: `You chose “${this.#chosen}”.`, seat: frame.seat });
    }
    const before = this.#last?.number === frame.number - 1 ? this.#last.scene.standings : [];
    this.#events = [...this.#events, ...withOutcomes(frame, before)].slice(-MOST_EVENTS);
    this.#last = frame;
    this.#isGrid = frame.scene.surface.grid;
    for (const piece of frame.scene.pieces) this.#pieces.set(piece.id, piece);
    const previous = this.#lines;
    this.#lines = recap(this.#events, this.#pieces, view, frame.scene.surface).slice(-MOST_LINES);
    // Or a second miss would look like a tap that did nothing.
    const [only, ...others] = this.#lines;
    if (only && !others.length && yours.includes(frame.seat)) only.isRepeat = only.text === previous.at(-1)?.text;
    this.#chosen = "";
    if (frame.outcome) fill(byId("last-deeds"), weightiest(this.#lines, CLOSING_LINES).map(deed));
    this.show();
  }

  // For a move that shows nothing on the board, such as ending a phase.
  noteChoice({ label, action }) {
    this.#chosen = action === undefined ? "" : label;
  }

  // Arrows for what the lines tell. They are in their sides' colours, as green would look like places to go.
  get tracks() {
    return [...this.#ways(), ...this.#hits()];
  }

  // The latest blows that did something, between pieces that still stand where they did.
  #hits() {
    const standsAt = (id, place) => same(this.#last.scene.pieces.find((piece) => piece.id === id)?.at, place);
    const hits = deedsOf(this.#events).filter(([blow, ...results]) => isBlow(blow) && blow.mark && results.length);
    const inView = hits.map(([blow]) => blow).filter(({ piece, target, mark }) => standsAt(piece, mark.start) && standsAt(target, mark.end));
    return inView.slice(-MOST_HITS).map(({ piece, mark }) => ({ ...mark, side: this.#pieces.get(piece).side }));
  }

  // The ways by which pieces have come to where they are. On a grid, each has only its last.
  #ways() {
    const moves = this.#events.filter(({ kind, mark }) => kind === "move" && mark);
    const tracks = [...new Set(moves.map(({ piece }) => piece))].slice(-MOST_TRACKS).map((id) => {
      const marks = moves.filter(({ piece }) => piece === id).map(({ mark }) => mark);
      const { at, side } = this.#pieces.get(id) ?? {};
      if (!same(at, marks.at(-1).end)) return [];
      return marks.slice(this.#isGrid ? -1 : -3).map((mark) => ({ ...mark, side }));
    });
    return tracks.flat();
  }

  get showsGoal() {
    return Boolean(this.#goal) && !this.#events.some((event) => isBlow(event) || isResult(event));
  }

  showMissed(count) {
    this.#missed = count;
    this.show();
  }

  show() {
    this.inspected = null;
    if (this.showsGoal) return void this.#write(html("span", {}, html("b", {}, "Goal: "), this.#goal));
    const nodes = this.#lines.map(deed);
    this.#write(this.#missed > 0 && html("mark", {}, `While you were away: ${counted(this.#missed, "move")}. `), nodes);
    this.#leastFirst = leastFirst(this.#lines).slice(0, -1).map((index) => nodes[index]);
  }

  showEveryLine() {
    this.#node.classList.remove("dense", "run-on");
    for (const node of this.#leastFirst) node.hidden = false;
  }

  // Leaves out lines until the rest are in view. The log has them all.
  // First they are set closer and, in little room, run together.
  fit() {
    this.#node.classList.toggle("dense", isCutOff(this.#node));
    this.#node.classList.toggle("run-on", isCutOff(this.#node) && this.#node.clientHeight < LITTLE_ROOM);
    for (const node of this.#leastFirst) {
      if (!isCutOff(this.#node)) break;
      node.hidden = true;
    }
    const leftOut = this.#leastFirst.filter(({ hidden }) => hidden).length;
    byId("news").dataset.more = leftOut ? `${leftOut} more` : "";
  }

  // `thing` is a piece, scenery or null. Gives the words, for reading aloud.
  inspect(thing, scene, { seats }) {
    if (!thing?.name) return void this.show();
    const isPiece = "id" in thing;
    const badges = (thing.badges ?? []).map(({ title }) => title);
    const about = isPiece ? [seats[thing.side]?.name, healthOf(thing, scene), thing.note, ...badges] : [thing.text];
    this.inspected = isPiece ? thing : null;
    return this.#write(html("span", {}, html("b", {}, `${thing.name}. `), about.filter(Boolean).join(" · ")));
  }

  #write(...parts) {
    this.#leastFirst = [];
    byId("news").disabled = !fill(this.#node, ...parts).textContent;
    return this.#node.textContent;
  }
}
