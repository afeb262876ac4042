// The table page. The server draws everything and decides every rule; this only carries taps.

import { toast } from "../site.js";
import { watchAiming } from "./aim.js";
import { runClock } from "./clock.js";
import { check, stayLive } from "./live.js";
import { act, pick, table, undo } from "./requests.js";
import { zoom } from "./view.js";

const CONTROLS = "[data-action], [data-pick], [data-why], [data-undo], [data-zoom]";
const battle = document.getElementById("battle");

function operate({ dataset }) {
  if (dataset.action) act(JSON.parse(dataset.action), dataset.order);
  else if (dataset.pick !== undefined) pick(dataset.pick);
  else if (dataset.undo !== undefined) undo();
  else if (dataset.zoom) zoom(Number(dataset.zoom));
  else if (dataset.why) toast(dataset.why);
}

battle.addEventListener("click", ({ target }) => {
  const control = target.closest(CONTROLS);
  if (control) operate(control);
});

battle.addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") return event.preventDefault(); // A key held down.
  if (event.key === "Escape" && table().dataset.picked) pick("");
  // A part of an SVG is no real button, so gets no click from the keyboard.
  if (["Enter", " "].includes(event.key) && event.target.matches(`.board :is(${CONTROLS})`)) {
    event.preventDefault();
    operate(event.target);
  }
});

watchAiming(battle, CONTROLS, (action, to) => act({ ...JSON.parse(action), to }));
stayLive(battle.dataset);
runClock(check);
