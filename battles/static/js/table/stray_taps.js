// Tells a tap that was meant from one that landed on something which had only just appeared.

const DOUBLE_TAP_MILLISECONDS = 450;
const DOUBLE_TAP_PIXELS = 20;
const REACTION_MILLISECONDS = 250; // Nobody reads a button and presses it sooner.

let last = null;
let landedAt = -Infinity;
let changedAt = -Infinity;
let isStray = false; // From a pointerdown until its click, which a slow phone can take long to send.

// As the finger lands, since that can select a piece, and again as it lifts.
function judge({ type, clientX: x, clientY: y, target, timeStamp }) {
  const time = Date.now() - (performance.now() - timeStamp);
  const isQuick = last !== null && time - last.time < DOUBLE_TAP_MILLISECONDS;
  const isRepeat = isQuick && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PIXELS;
  const isTooSoon = time - changedAt < REACTION_MILLISECONDS && target.closest("#choices, #ending") !== null;
  // Drumming on one spot stays stray until the finger rests.
  isStray = isTooSoon || (isRepeat && (last.isStray || changedAt >= last.landedAt));
  if (type === "pointerdown") landedAt = time;
  else last = { x, y, time, landedAt, isStray };
}

function finish(event) {
  if (!event.detail) isStray = false; // From a screen reader.
  // The ending opens by itself, and its links and forms have no script to ask.
  if (isStray && event.target.closest("#ending")) event.preventDefault();
}

function ignoreHeldEnter(event) {
  isStray = false;
  if (!event.repeat || event.key !== "Enter") return;
  event.preventDefault();
  event.stopPropagation();
}

document.addEventListener("pointerdown", judge, { capture: true });
document.addEventListener("pointerup", judge, { capture: true });
document.addEventListener("click", finish, { capture: true });
document.addEventListener("keydown", ignoreHeldEnter, { capture: true });

// What a tap would hit is no longer what it was.
export function noteChange() {
  changedAt = Date.now();
}

// The tap under way has done its job, and must do nothing more.
export function spendTap() {
  isStray = true;
}

export const unlessStray = (handler) => (...values) => isStray || handler(...values);
