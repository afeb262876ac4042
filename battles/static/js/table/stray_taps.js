// Tells a tap that was meant from one that landed on something which had only just appeared.

const DOUBLE_TAP_MILLISECONDS = 450;
const DOUBLE_TAP_PIXELS = 20;
const REACTION_MILLISECONDS = 250; // Nobody reads a button and presses it sooner.
const CLICK_MILLISECONDS = 300; // A click follows its pointerup within this.

let last = null;
let changedAt = -Infinity;
let strayUntil = -Infinity;

document.addEventListener("pointerup", ({ clientX: x, clientY: y, target }) => {
  const time = Date.now();
  const isRepeat = last && time - last.time < DOUBLE_TAP_MILLISECONDS && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PIXELS;
  const isTooSoon = time - changedAt < REACTION_MILLISECONDS && target.closest("#choices, #ending");
  strayUntil = -Infinity;
  if (isTooSoon || (isRepeat && changedAt >= last.time)) spendTap();
  // Drumming on one spot stays stray until the finger rests.
  last = { x, y, time };
  if (isRepeat && isStrayTap()) changedAt = time;
}, { capture: true });

// The ending opens by itself, and its links and forms have no script to ask.
document.addEventListener("click", (event) => {
  if (isStrayTap() && event.target.closest("#ending")) event.preventDefault();
}, { capture: true });

document.addEventListener("keydown", (event) => {
  strayUntil = -Infinity;
  if (event.repeat && event.key === "Enter") { // A key held down.
    event.preventDefault();
    event.stopPropagation();
  }
}, { capture: true });

export const isStrayTap = () => Date.now() < strayUntil;

// What a tap would hit is no longer what it was.
export function noteChange() {
  changedAt = Date.now();
}

// The tap under way has done its job, and must do nothing more.
export function spendTap() {
  strayUntil = Date.now() + CLICK_MILLISECONDS;
}

export const unlessStray = (handler) => (...values) => isStrayTap() || handler(...values);
