// The replay: the table's own board and director, run by hand over the stored frames.

import { boardIn } from "./table/boards.js";
import { byId, fill, html } from "./table/dom.js";
import { say } from "./table/narrator.js";
import { getJson } from "./table/requests.js";
import { Director } from "./table/show/director.js";
import { logEntry } from "./table/show/log.js";
import "./table/switches.js";

const PAGE = 100; // The frames in one answer from `history/`.

const { rulebookUrl, seat } = byId("battle").dataset;
const slider = byId("step");
const last = Number(slider.max);
const board = boardIn(byId("board"), { onChoice() {}, onAction() {}, onInspect: inspect, say });
const director = new Director(board, { over: byId("stage"), beside: byId("telling"), say });
const view = {
  yours: [], // It is all in the past, so nobody is told to eat or to move.
  seat: seat ? Number(seat) : null,
  names: [...byId("seats").children].map((item) => item.dataset.name),
};

const pages = new Map();
let shown = 0;
let wanted = { number: slider.valueAsNumber, isActed: false };
let isPlaying = false;
let isBusy = false;

/** Undefined if it could not be fetched. */
async function frameAt(number) {
  const seen = Math.floor((number - 1) / PAGE) * PAGE;
  if (!pages.get(seen)) pages.set(seen, await getJson(`history/?seen=${seen}`));
  return pages.get(seen)?.[number - 1 - seen];
}

function go(number, { isActed = false, playOn = false } = {}) {
  wanted = { number: Math.min(Math.max(number, 1), last), isActed };
  setPlaying(playOn);
  director.skip();
  if (!isBusy) run();
}

async function run() {
  isBusy = true;
  while (wanted.number !== shown) {
    const { number, isActed } = wanted;
    const frame = await frameAt(number);
    byId("offline").hidden = Boolean(frame);
    if (!frame) break;
    if (number !== wanted.number) continue;
    describe(frame);
    if (isActed) await director.play(frame, view);
    else director.show(frame, view);
    conclude(frame);
    if (isPlaying && wanted.number === shown && shown < last) wanted = { number: shown + 1, isActed: true };
  }
  isBusy = false;
  setPlaying(false);
  if (wanted.number !== shown && shown) wanted.number = slider.valueAsNumber = shown;
}

function describe(frame) {
  shown = slider.valueAsNumber = frame.number;
  byId("step-count").textContent = slider.ariaValueText = `Step ${shown} of ${last}`;
  byId("verdict").hidden = true;
  fill(byId("told"), logEntry(frame, rulebookUrl));
}

function conclude(frame) {
  byId("status").textContent = frame.scene.status;
  byId("verdict").hidden = !frame.outcome;
  for (const [number, item] of [...byId("seats").children].entries()) {
    item.querySelector(".standing").textContent = frame.scene.standings?.[number] ?? "";
    item.ariaCurrent = number === frame.waiting_on ? "true" : null;
  }
}

function setPlaying(isOn) {
  isPlaying = isOn;
  byId("play").textContent = isOn ? "Pause" : shown === last ? "Play again" : "Play";
}

function inspect(thing) {
  if (!thing?.name) return;
  const about = [view.names[thing.side], thing.note, thing.text].filter(Boolean).join(" · ");
  fill(byId("status"), html("b", {}, thing.name), about && ` · ${about}`);
}

// Browsers limit how often the address may change, so it does not follow play or a drag.
const keepPlace = () => history.replaceState(null, "", `?step=${wanted.number}`);

byId("step-back").addEventListener("click", () => go(wanted.number - 1));
byId("step-on").addEventListener("click", () => go(wanted.number + 1, { isActed: true }));
byId("play").addEventListener("click", () => {
  if (isPlaying) go(wanted.number);
  else go(shown === last ? 1 : wanted.number + 1, { isActed: shown !== last, playOn: true });
});
byId("stage").addEventListener("click", ({ target }) => target.closest("button") || director.skip());
slider.addEventListener("input", () => go(slider.valueAsNumber));
for (const type of ["click", "pointerup", "keyup"]) byId("stepper").addEventListener(type, keepPlace);

run();
