// Asking the server for the table, one request at a time so that replies cannot cross.

import { keepingView } from "./view.js";

const battle = document.getElementById("battle");
const DOUBLE_CLICK_MILLISECONDS = 450;
const REFUSALS = [409, 422]; // These still carry the table, with the reason in it.

let queue = Promise.resolve();
let playing = false;
let playedAt = -Infinity;

export const table = () => document.getElementById("table");
export const seen = () => Number(table().dataset.number);

function send(verb, url, values) {
  const target = seen() ? { target: "#table", swap: "outerHTML" } : { target: battle };
  return htmx.ajax(verb, url, { source: battle, values: { seen: seen(), ...values }, ...target });
}

function enqueue(request) {
  // A failed request has shown its own message, and the next must still run.
  queue = queue.then(request).catch(() => {});
  return queue;
}

function current() {
  const { picked = "", awaySince = "" } = table().dataset;
  return { pick: picked, away_since: awaySince };
}

// Fetches the table, unless by its turn in the queue it has reached action `number` anyway.
export function refresh({ number, ...values } = {}) {
  return enqueue(() => {
    if (number && number <= seen()) return undefined;
    return send("GET", battle.dataset.tableUrl, { ...current(), ...values });
  });
}

export const pick = (what) => refresh({ pick: what });

async function play(url, values) {
  if (playing) return;
  playing = true;
  playedAt = performance.now();
  // Taken now, so that the action cannot land on a table which the player never saw.
  const saw = { seen: seen(), pick: current().pick };
  await enqueue(() => send("POST", url, { ...saw, ...values }));
  playing = false;
}

export async function act(action, order = "") {
  await play(battle.dataset.actUrl, { action: JSON.stringify(action), order });
  if (order) htmx.trigger(document.body, "orders-changed");
}

export const undo = () => play(battle.dataset.undoUrl, {});

// The reply can beat the second half of a double click, which would then hit a new button.
// Not every touch screen counts its taps.
function swallowSecondClick(event) {
  const repeated = event.detail > 1 || matchMedia("(pointer: coarse)").matches;
  if (repeated && performance.now() - playedAt < DOUBLE_CLICK_MILLISECONDS) event.stopPropagation();
}
battle.addEventListener("click", swallowSecondClick, { capture: true });

battle.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.requestConfig.elt !== battle) return;
  if (detail.xhr.status === 404) location.reload(); // The battle was deleted.
  if (REFUSALS.includes(detail.xhr.status)) Object.assign(detail, { shouldSwap: true, isError: false });
  if (detail.shouldSwap) battle.addEventListener("htmx:afterSwap", keepingView(), { once: true });
});
