// Choosing a free position: by a tap, by dragging a piece, or with the arrow keys.

const SVG = "http://www.w3.org/2000/svg";
const DRAG_PIXELS = 8; // Less is a tap with an unsteady finger.
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const parsePoint = (text) => text?.split(",").map(Number);

function pointOn(board, { clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(board.getScreenCTM().inverse());
  return [Math.round(x), Math.round(y)];
}

function draw(parent, name, attributes) {
  const shape = parent.appendChild(document.createElementNS(SVG, name));
  Object.entries(attributes).forEach(([key, value]) => shape.setAttribute(key, value));
  return shape;
}

const hideAim = (board) => board.querySelector(".aim")?.remove();

// Draws a line to where the piece would go, and gives its length in words.
function showAim(board, from, [x, y]) {
  hideAim(board);
  const pixel = 1 / board.getScreenCTM().a;
  const aim = draw(board, "g", { class: "aim" });
  draw(aim, "circle", { cx: x, cy: y, r: 10 * pixel });
  if (!from || !board.dataset.perInch) return "";
  draw(aim, "line", { x1: from[0], y1: from[1], x2: x, y2: y });
  const inches = Math.hypot(x - from[0], y - from[1]) / board.dataset.perInch;
  const label = draw(aim, "text", { x, y: y - 34 * pixel, "font-size": 18 * pixel });
  label.textContent = `${inches.toFixed(1)}"`;
  return label.textContent;
}

function watchTaps(root, controls, place) {
  root.addEventListener("click", (event) => {
    const board = event.target.closest(".board[data-place]");
    if (board && !event.target.closest(controls)) place(board.dataset.place, pointOn(board, event));
  });
}

function watchDrags(root, place) {
  let held = null;
  let justDropped = false;

  root.addEventListener("pointerdown", (event) => {
    const piece = event.target.closest("[data-drag]");
    held = piece && event.button === 0 ? { piece, start: event, moved: false } : null;
    justDropped = false;
  });
  // Browsers ignore touch-action on the parts of an SVG, and would scroll the page instead.
  root.addEventListener("touchmove", (event) => held && event.preventDefault(), { passive: false });

  document.addEventListener("pointermove", (event) => {
    const board = root.querySelector(".board");
    if (held) {
      const travel = Math.hypot(event.clientX - held.start.clientX, event.clientY - held.start.clientY);
      held.moved ||= travel > DRAG_PIXELS;
      if (held.moved) showAim(board, parsePoint(held.piece.dataset.from), pointOn(board, event));
    } else if (board?.dataset.place && event.pointerType === "mouse") {
      if (event.target.closest?.(".board")) showAim(board, parsePoint(board.dataset.from), pointOn(board, event));
      else if (document.activeElement !== board) hideAim(board);
    }
  });

  const letGo = (event) => {
    if (held?.moved) {
      const board = root.querySelector(".board");
      hideAim(board);
      justDropped = true;
      if (event.type === "pointerup") place(held.piece.dataset.drag, pointOn(board, event));
    }
    held = null;
  };
  document.addEventListener("pointerup", letGo);
  document.addEventListener("pointercancel", letGo);

  // The browser follows a drag with a click, which must not count as a tap as well.
  const swallow = (event) => {
    if (justDropped && event.detail) event.stopImmediatePropagation();
    justDropped = false;
  };
  root.addEventListener("click", swallow, { capture: true });
}

function watchKeys(root, place) {
  const crosshairs = new WeakMap(); // By board, so a redraw forgets it.

  const onKey = (event) => {
    const board = root.querySelector(".board[data-place]");
    if (!board || event.target.matches("input, select, textarea, .log")) return;
    const { x, y, width, height } = board.viewBox.baseVal;
    const from = parsePoint(board.dataset.from);
    if (event.key in ARROWS) {
      const step = (board.dataset.perInch ?? width / 36) * (event.shiftKey ? 2 : 0.5);
      const [dx, dy] = ARROWS[event.key];
      const [atX, atY] = crosshairs.get(board) ?? from ?? [x + width / 2, y + height / 2];
      const to = [Math.round(atX + dx * step), Math.round(atY + dy * step)];
      crosshairs.set(board, to);
      document.getElementById("narrator").textContent = showAim(board, from, to);
    } else if (event.key === "Enter" && crosshairs.has(board)) {
      place(board.dataset.place, crosshairs.get(board));
    } else {
      if (event.key === "Tab" && crosshairs.delete(board)) hideAim(board);
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  };
  root.addEventListener("keydown", onKey, { capture: true });
}

// Calls `place(action, [x, y])` whenever a position is chosen.
export function watchAiming(root, controls, place) {
  watchTaps(root, controls, place);
  watchDrags(root, place);
  watchKeys(root, place);
}
