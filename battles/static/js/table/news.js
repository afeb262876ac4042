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
    const [latest, cause] = headlines(this.#events);
    showChanges(this.#events, [latest, cause], this.#seen);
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

// The event to tell, and the blow that it came of. A fight is still the news after the rest of that
// turn has gone by, or a miss has followed. Harm or a rescue says more than the meal that comes next.
function headlines(events) {
  const results = events.filter(isResult);
  const blowBefore = (event) => events.slice(0, events.indexOf(event)).findLast(isBlow);
  const cause = results.length ? blowBefore(results.at(-1)) : events.findLast(isBlow);
  const effects = results.filter((result) => blowBefore(result) === cause);
  const effect = effects.findLast(({ kind, meal }) => kind !== "heal" && !meal) ?? effects.at(-1);
  const comeback = effect && events.slice(events.indexOf(effect)).find(({ kind, piece }) => kind === "arrive" && piece === effect.piece);
  if (effect) return comeback ? [comeback, effect] : [effect, cause];
  return [cause ?? events.findLast(({ kind }) => kind) ?? events.findLast(({ heading }) => !heading) ?? events.at(-1)];
}
