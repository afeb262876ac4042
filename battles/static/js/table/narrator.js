// What a screen reader is told.

import { byId, html } from "./dom.js";

const MOST_LINES = 20;

export function say(text) {
  const narrator = byId("narrator");
  if (!text) return;
  narrator.append(html("p", {}, text));
  if (narrator.children.length > MOST_LINES) narrator.firstElementChild.remove();
}
