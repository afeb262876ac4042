// What belongs to this screen and must outlive a redraw: zoom, scroll, focus and narration.

import { toast } from "../site.js";

const ZOOMS = [1, 1.6, 2.4, 3.4];
const byId = (id) => document.getElementById(id);

let zoomLevel = 0;

export function zoom(change) {
  const viewport = byId("viewport");
  const before = ZOOMS[zoomLevel];
  zoomLevel = Math.min(Math.max(zoomLevel + change, 0), ZOOMS.length - 1);
  const growth = ZOOMS[zoomLevel] / before;
  const x = (viewport.scrollLeft + viewport.clientWidth / 2) * growth;
  const y = (viewport.scrollTop + viewport.clientHeight / 2) * growth;
  byId("battle").style.setProperty("--zoom", ZOOMS[zoomLevel]);
  viewport.scrollTo(x - viewport.clientWidth / 2, y - viewport.clientHeight / 2);
}

const promptText = () => document.querySelector("[data-prompt]").textContent;

// Notes how things stand, and gives the function that puts them back after the redraw.
export function keepingView() {
  const number = Number(byId("table").dataset.number);
  const prompt = promptText();
  const { scrollLeft, scrollTop } = byId("viewport") ?? {};
  const opened = [...document.querySelectorAll("#battle details[id][open]")].map(({ id }) => id);
  const focused = byId("table").contains(document.activeElement) ? document.activeElement : null;

  return () => {
    byId("viewport")?.scrollTo(scrollLeft, scrollTop);
    if (number) opened.forEach((id) => byId(id)?.setAttribute("open", ""));
    if (focused) refocus(byId(focused.id));
    const refusal = document.querySelector("[data-refusal]");
    if (refusal) toast(refusal.textContent);
    narrate(number, prompt);
  };
}

function refocus(element) {
  element?.focus({ preventScroll: true });
  if (document.activeElement !== element) byId("prompt").focus({ preventScroll: true });
}

// The log is redrawn whole, so a screen reader is told only what is new.
function narrate(lastNumber, lastPrompt) {
  const fresh = [...document.querySelectorAll("[data-move]")]
    .filter(({ dataset }) => Number(dataset.move) > lastNumber);
  fresh.forEach((move) => move.classList.add("fresh"));
  const told = fresh.flatMap((move) => [...move.querySelectorAll("[data-told]")]);
  const sentences = told.map(({ textContent }) => textContent);
  if (promptText() !== lastPrompt) sentences.push(promptText());
  if (sentences.length) byId("narrator").textContent = sentences.join(" ");
}
