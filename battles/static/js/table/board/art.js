// The drawings that a scene names: a snack's kind ("bear"), or a game's own symbol ("#mm-red").

import { classes, svg } from "./dom.js";

const SNACKS = new URL("../../../img/snacks.svg", import.meta.url);

// For use inside an SVG, centred on the origin. A snack is 100 units across.
export function drawing(art) {
  if (art.startsWith("#")) return svg("use", { href: art });
  return svg("use", { href: `${SNACKS}#${art}`, x: -50, y: -50, width: 100, height: 100 });
}

export function icon(art, { bitten = false } = {}) {
  const attributes = { viewBox: "-50 -50 100 100", width: 32, height: 32, "aria-hidden": "true" };
  return svg("svg", { class: classes("art-icon", bitten && "bitten"), ...attributes }, drawing(art));
}
