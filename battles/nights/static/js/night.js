// The round's clock, and turning the pages of a list that is too long for the television.

import "./taps.js";

const PAGE_MILLISECONDS = 8000;
const endings = new WeakMap();

// It counts down from what the server sent, as a device's own time may be wrong.
function showClock(clock) {
  if (!endings.has(clock)) endings.set(clock, Date.now() + 1000 * clock.dataset.seconds);
  const left = Math.max(0, Math.ceil((endings.get(clock) - Date.now()) / 1000));
  clock.textContent = left ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}` : "Time!";
  clock.classList.toggle("nearly-out", left < 60);
}

// The page goes by the time, so that it stays the same when the list is drawn again.
function turnPage(list) {
  const step = list.clientHeight * 0.8;
  const pages = 1 + Math.ceil((list.scrollHeight - list.clientHeight) / step);
  list.scrollTop = (Math.floor(Date.now() / PAGE_MILLISECONDS) % pages) * step;
}

function tick() {
  document.querySelectorAll(".clock").forEach(showClock);
  document.querySelectorAll("[data-paged]").forEach(turnPage);
}

tick();
setInterval(tick, 500);
document.addEventListener("htmx:afterSwap", tick);
