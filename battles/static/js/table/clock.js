// Counts the turn clock down. The server decides when it has run out.

const HOUR = 3600;
const deadlines = new WeakMap(); // By element, so each redraw sets the clock afresh.

function tick(onZero) {
  const clock = document.querySelector("[data-seconds-left]");
  if (!clock) return;
  if (!deadlines.has(clock)) deadlines.set(clock, Date.now() + clock.dataset.secondsLeft * 1000);
  const left = Math.max(0, Math.ceil((deadlines.get(clock) - Date.now()) / 1000));
  if (left < HOUR) clock.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  if (left === 0) {
    delete clock.dataset.secondsLeft;
    onZero();
  }
}

export function runClock(onZero) {
  document.addEventListener("htmx:afterSwap", () => tick(onZero));
  setInterval(tick, 1000, onZero);
  tick(onZero);
}
