// A frame's events, grouped into the steps that are shown one after another, and their pace.

import { isYou } from "./seats.js";
import { settings } from "./settings.js";

const PLAIN = new Set(["move", "arrive", "leave"]);
const UNSHOWN = new Set(["answer", "remind"]); // A real table's players have just said the one, and its board keeps the other.
const MOST_AT_ONCE = 3; // Of the events that must each be read.

const BLOWS = new Set(["attack", "cast", "blast"]);
const RESULTS = new Set(["damage", "heal", "save", "eat"]);

export const isBlow = (event) => BLOWS.has(event.kind);
export const isResult = (event) => RESULTS.has(event.kind);
export const isPlain = (event) => PLAIN.has(event.kind) && !event.pools && !event.meal;

/** Lists of events, each with its `caution`. Different pieces that do the same thing share a step. */
export function stepsOf(frame) {
  const steps = [];
  for (const [index, told] of frame.events.entries()) {
    if (UNSHOWN.has(told.kind)) continue;
    const event = { ...told, caution: frame.cautions?.[index] };
    const last = steps.at(-1);
    if (last && canJoin(last, event)) last.push(event);
    else steps.push([event]);
  }
  return steps;
}

function canJoin(step, event) {
  if (step.some((other) => other.piece === event.piece)) return false;
  if (isPlain(event)) return isPlain(step[0]);
  const isAlike = event.kind === step[0].kind && ["damage", "heal"].includes(event.kind);
  return isAlike && step.length < MOST_AT_ONCE && ![...step, event].some(({ pools, meal }) => pools || meal);
}

/** The steps at which the scores come to be the frame's, and the turn does. Each is -1 if none is. */
export function turningPoints(steps, { waiting_on }) {
  const lastOf = (...kinds) => steps.findLastIndex(([event]) => kinds.includes(event.kind));
  const opensTurn = ([{ heading, kind, pools, piece, seat }]) => heading || (pools && !kind && !piece && seat === waiting_on);
  const harm = lastOf("damage", "heal");
  return { scored: harm < 0 ? lastOf("eat") : harm, passed: steps.findIndex(opensTurn) };
}

/** How long a step stays, in milliseconds at speed 1. Its pieces may take longer. */
export function lengthOf(step, next) {
  const [event] = step;
  if (event.paired) return event.pools[0].successes?.length ? 1700 : 1200;
  if (event.pools) return event.pools.some((pool) => pool.faces.length > 2) ? 1600 : 1000;
  if (event.meal) return 1200;
  if (next?.[0].meal && next[0].piece === event.piece) return 300; // Its words stay for the meal.
  if (event.heading) return 500;
  if (isPlain(event)) return 300;
  return Math.min(1500, 300 + 11 * wordsOf(step).length);
}

/** With steps waiting, plain moves run together, but a fight stays slow enough to follow. */
export function speedOf([event], isOwn, waiting) {
  const hurry = settings.hurry ? 2.5 : 1;
  if (isPlain(event)) return hurry * (isOwn ? 3 : 1 + Math.min(waiting, 6) / 5);
  return hurry * (1 + Math.min(waiting, 10) / 10);
}

export const wordsOf = (events) =>
  events.map(({ text, caution }) => (caution ? `${text} ${caution}.` : text)).join(" ");

/** What to announce when a frame ends the battle, or leaves another seat to decide. */
export function handover(frame, view) {
  if (frame.outcome) {
    const { winners } = frame.outcome;
    const names = winners.map((seat) => view.names[seat]).join(" and ");
    const won = winners.some((seat) => isYou(seat, view)) ? "You win!" : `${names} ${winners[1] == null ? "wins" : "win"}`;
    return winners.length ? { text: won, seat: winners[0] } : null;
  }
  const seat = frame.waiting_on;
  if (seat === frame.seat) return null;
  const isYours = view.yours.includes(seat);
  // A banner lies over pieces, so it is kept for a device that has to change hands.
  if (!isYours || view.yours.length === 1) return { isYours };
  // Straight after a blow, it may be only a question that the other seat has to answer.
  const isTurn = frame.events.some(({ heading }) => heading) || !frame.events.some(({ target }) => target);
  return { text: isTurn ? `${view.names[seat]}’s turn` : `Over to ${view.names[seat]}`, seat, isYours };
}
