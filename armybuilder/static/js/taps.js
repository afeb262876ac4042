// The second half of a double tap must neither repeat the first nor land on what it brought up.
// The first is kept in the session, because it may have opened another page.

const DOUBLE_TAP_MILLISECONDS = 500;
const DOUBLE_TAP_PIXELS = 20;
const ACTS_ONCE = "button[hx-post]:not([data-repeats]), form[method=post]:not([hx-post]) button, button[form]";

document.addEventListener("click", (event) => {
  if (!event.detail) return; // A key, and not a tap.
  const tap = { x: event.clientX, y: event.clientY, time: Date.now() };
  const first = JSON.parse(sessionStorage.getItem("tap"));
  const isQuick = first && Math.abs(tap.time - first.time) < DOUBLE_TAP_MILLISECONDS;
  if (isQuick && Math.hypot(tap.x - first.x, tap.y - first.y) < DOUBLE_TAP_PIXELS) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.target.closest(ACTS_ONCE)) {
    sessionStorage.setItem("tap", JSON.stringify(tap));
  }
}, true);
