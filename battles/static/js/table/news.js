// The line above the prompt: what has just happened, or the name of what was tapped.

import { showChanges } from "./changes.js";
import { byId, counted, fill, html } from "./dom.js";
import { healthOf } from "./pieces.js";
import { isBlow, isResult } from "./show/steps.js";

const OPENING_FRAMES = 8;

export class News {
  inspected = null; // The piece whose name is showing.
  #events = []; // Since the viewer last moved.
  #seen = { pieces: new Map(), scene: null, you: null };
  #missed = 0;
  #goal = null; // It takes the place of the opening moves, until the viewer has made one.

  add(frame, { yours, is_coached }) {
    if (frame.number <= OPENING_FRAMES && frame.round <= 1 && yours.length) this.#goal ??= frame.scene.goal;
    if (yours.includes(frame.seat) || is_coached) this.#goal = "";
    if (yours.includes(frame.seat) || (!yours.length && frame.events.length)) this.#events = [];
    this.#events.push(...frame.events);
    for (const piece of frame.scene.pieces) this.#seen.pieces.set(piece.id, piece);
    Object.assign(this.#seen, { scene: frame.scene, you: yours.length === 1 ? yours[0] : null });
    this.show();
  }

  get showsGoal() {
    return Boolean(this.#goal) && !this.#events.some((event) => isBlow(event) || isResult(event));
  }

  showMissed(count) {
    this.#missed = count;
    this.show();
  }

  show() {
    const [latest, cause] = headlines(lastTurns(this.#events));
    showChanges(this.#events, latest, this.#seen);
    this.inspected = null;
    if (this.showsGoal) return void this.#write(html("b", { class: "goal" }, "Goal: "), this.#goal);
    this.#write(
      this.#missed > 0 && html("mark", {}, `While you were away: ${counted(this.#missed, "move")}.`),
      cause && html("span", { class: "cause" }, `${cause.text} `),
      latest?.text,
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

// Those since the last heading but one.
function lastTurns(events) {
  const start = events.findLastIndex((event, at) => event.heading && events.slice(at + 1).some(({ heading }) => heading));
  return events.slice(start + 1).filter(({ heading }) => !heading);
}

// The event to tell, and the blow that it came of. A fight is still the news after the rest of that
// turn has gone by, and harm or a rescue says more than the meal that follows it.
function headlines(events) {
  const blow = events.findLast(isBlow);
  const results = events.slice(events.indexOf(blow) + 1).filter(isResult);
  const result = results.findLast(({ kind, meal }) => kind !== "heal" && !meal) ?? results.at(-1);
  if (result) return [result, blow];
  return [blow ?? events.findLast(({ kind }) => kind) ?? events.at(-1)];
}
