// The board: it draws any game's scene and selection, and reports what is chosen. It holds no rule.

import { Aim } from "./aim.js";
import { Changes } from "./changes.js";
import { html } from "./dom.js";
import { showEvent } from "./events.js";
import { Framing } from "./framing.js";
import { watchKeyboard } from "./keyboard.js";
import { Motion } from "./motion.js";
import { watchPointer } from "./pointer.js";
import { Stage } from "./stage.js";
import { ZOOM_STEP, zoomButtons } from "./zooming.js";

const LINGERING_MS = 1500; // Words and crumbs outlast their event by less than this.

export class Board {
  #stage;
  #framing;
  #aim;
  #changes;
  #motions = new Set();

  // It fills `element`, whose `data-game` becomes the class `game-ID` for the game's stylesheet.
  constructor(element, { onChoice, onAction, onInspect, say = () => {} } = {}) {
    const root = html("div", { class: "board", role: "group", tabindex: 0 });
    if (element.dataset.game) root.classList.add(`game-${element.dataset.game}`);
    element.classList.add("board-holder");
    element.prepend(root);

    const stage = (this.#stage = new Stage(root));
    this.#framing = new Framing(stage);
    this.#aim = new Aim(stage);
    this.#changes = new Changes(stage);
    root.append(zoomButtons(this.#framing));
    const choose = (picked) => {
      if (picked?.choice) onChoice?.(picked.choice);
      else if (picked?.action) onAction?.(picked.action);
      else if (picked) onInspect?.(picked.thing);
    };
    watchPointer(stage, { aim: this.#aim, framing: this.#framing, choose });
    watchKeyboard(stage, { aim: this.#aim, framing: this.#framing, choose, say });

    const refit = () => stage.scene && stage.fit();
    new ResizeObserver(refit).observe(root);
    document.fonts.addEventListener("loadingdone", () => {
      stage.labels.forgetSizes();
      refit();
    });
  }

  // Draws a scene at once. `seat` is whose edge is nearest, or null.
  show(scene, seat) {
    for (const motion of this.#motions) motion.outdated = true;
    this.#stage.show(scene, seat);
    this.#framing.restSoon();
  }

  // Draws these moves and blows in place of the scene's own.
  showTracks(marks) {
    const stage = this.#stage;
    if (!stage.scene) return;
    stage.marks = marks;
    stage.drawSelection();
  }

  // Shows what can be tapped. Null takes it away.
  offer(selection) {
    const stage = this.#stage;
    if (selection?.selected !== stage.selection.selected || !selection?.place) this.#aim.hide();
    stage.selection = selection ?? {};
    stage.root.classList.toggle("placing", Boolean(selection?.place));
    if (!stage.scene) return;
    stage.drawSelection();
    if (selection) this.#framing.rest();
    else this.#framing.restSoon();
  }

  // Shows one event of the move that leads to `sceneAfter`. With `still`, nothing moves.
  async animate(event, sceneAfter, { speed, still } = {}) {
    if (!this.#stage.scene) return;
    const motion = new Motion({ speed, still });
    this.#motions.add(motion);
    await showEvent(event, sceneAfter, { stage: this.#stage, framing: this.#framing, changes: this.#changes, motion });
    motion.wait(LINGERING_MS).then(() => this.#motions.delete(motion));
  }

  finishAnimations() {
    for (const motion of this.#motions) motion.end();
    this.#stage.camera.arrive();
  }

  // Frames these pieces. With none, the camera comes back out.
  focusOn(ids) {
    if (!this.#stage.scene) return;
    if (ids.length) this.#framing.follow(this.#stage.placesOf(ids), { close: true });
    else this.#framing.rest();
  }

  // Steps closer (1) or further out (-1).
  zoom(change) {
    if (this.#stage.scene) this.#framing.zoom(ZOOM_STEP ** change);
  }
}
