// Buttons for those who cannot pinch, and a way back out for everybody.

import { html } from "./dom.js";
import { boxAt, overlap } from "./geometry.js";

export const ZOOM_STEP = 1.6;
export const CORNER = 40; // Pixels that a button needs.

// In the surface's pixels. Over the surface, it slides down the right edge until it covers no piece or choice.
export function zoomButtonBox(stage) {
  const { inView, tokens, selection, camera } = stage;
  const boxes = [0, 1, 0.5, 0.25, 0.75].map((down) =>
    boxAt([inView.right - CORNER / 2, inView.top + CORNER / 2 + down * (inView.bottom - inView.top - CORNER)], CORNER),
  );
  const pieces = [...tokens.values()].map(({ at, radius }) => boxAt(at, 2 * radius));
  const wanted = [...pieces, ...(selection.spots ?? []).map(({ at }) => boxAt(stage.pixel(at), CORNER / 2))];
  return (camera.zoom > 1 && boxes.find((box) => !wanted.some((other) => overlap(box, other)))) || boxes[0];
}

export function zoomButtons(framing) {
  const button = (name, label, sign, factor) => {
    const node = html("button", { type: "button", class: `zoom-${name}`, "aria-label": label }, sign);
    node.addEventListener("click", () => framing.zoom(factor));
    return node;
  };
  const node = html("div", { class: "board-zoom" }, button("out", "Zoom right out", "−", 0), button("in", "Zoom in", "+", ZOOM_STEP));
  // Neither is a tap on the surface.
  for (const type of ["pointerdown", "click"]) node.addEventListener(type, (event) => event.stopPropagation());
  return node;
}
