// Buttons for those who cannot pinch, and a way back out for everybody.

import { html } from "./dom.js";

export const ZOOM_STEP = 1.6;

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
