// The line above the prompt: what has just happened, or the name of what was tapped.

import { byId, counted, fill, html } from "./dom.js";
import { healthOf } from "./pieces.js";

const OUTCOMES = ["attack", "cast", "blast", "damage", "heal", "save", "eat"];
const MOST_SENTENCES = 2;
const OPENING_FRAMES = 8;

export class News {
  inspected = null; // The piece whose name is showing.
  #events = []; // Since the viewer last moved.
  #missed = 0;
  #goal = null; // It takes the place of the opening moves, until the viewer has made one.

  add(frame, { yours, is_coached }) {
    if (frame.number <= OPENING_FRAMES && frame.round <= 1 && yours.length) this.#goal ??= frame.scene.goal;
    if (yours.includes(frame.seat) || is_coached) this.#goal = "";
    if (yours.includes(frame.seat) || (!yours.length && frame.events.length)) this.#events = [];
    this.#events.push(...frame.events.filter(({ heading }) => !heading));
    this.show();
  }

  get showsGoal() {
    return Boolean(this.#goal) && !this.#events.some(({ kind }) => OUTCOMES.includes(kind));
  }

  showMissed(count) {
    this.#missed = count;
    this.show();
  }

  // A fight is still the news after the rest of that turn has gone by.
  show() {
    const outcomes = this.#events.filter(({ kind }) => OUTCOMES.includes(kind));
    const told = outcomes.length ? outcomes.slice(-MOST_SENTENCES) : this.#events.slice(-1);
    this.inspected = null;
    if (this.showsGoal) return void this.#write(html("b", {}, "Goal: "), this.#goal);
    this.#write(
      this.#missed > 0 && html("mark", {}, `While you were away: ${counted(this.#missed, "move")}.`),
      told.map(({ text }) => text).join(" "),
    );
  }

  // `thing` is a piece, scenery or null. Gives the words, for reading aloud.
  inspect(thing, scene, { seats }) {
    if (!thing?.name) return void this.show();
    const isPiece = "id" in thing;
    const badges = (thing.badges ?? []).map(({ title }) => title);
    const about = isPiece ? [seats[thing.side]?.name, healthOf(thing, scene), thing.note, ...badges] : [thing.text];
    this.inspected = isPiece ? thing : null;
    return this.#write(html("b", {}, `${thing.name}. `), about.filter(Boolean).join(" · "));
  }

  #write(...parts) {
    const line = fill(byId("news-text"), ...parts);
    byId("news").disabled = !line.textContent;
    return line.textContent;
  }
}
