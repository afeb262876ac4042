// The board of a real table: a card for each piece, under what the players must do by hand.
// It answers to the same calls as the online board, and holds no rule.

import { byId, fill, html } from "../dom.js";
import { layOut, pieceCard } from "./cards.js";
import { entryFor } from "./entries.js";

export class CardBoard {
  #reminders = html("ul", { class: "reminders plain", "aria-label": "To do on the table" });
  #cards = html("div", { class: "cards" });
  #tools = [...document.querySelectorAll("[data-tool]")];
  #scene = null;
  #selection = {};
  #entry = null;
  #listeners;

  constructor(element, listeners) {
    this.#listeners = listeners;
    element.prepend(html("div", { class: "board card-board", role: "group", tabindex: "0", "aria-label": "The armies" }, this.#reminders, this.#cards));
    for (const button of this.#tools) button.addEventListener("click", () => listeners.onChoice(this.#toolFor(button)));
  }

  show(scene) {
    if (this.#scene?.lay_out && !scene.lay_out) this.#cards.scrollTop = 0;
    this.#scene = scene;
    fill(this.#reminders, (scene.reminders ?? []).map((text) => html("li", {}, text)));
    this.#draw();
  }

  offer(selection) {
    const before = this.#selection;
    this.#selection = selection ?? {};
    // The same selection comes again when the rest have loaded, perhaps halfway through an answer.
    if (JSON.stringify(before) === JSON.stringify(this.#selection)) return;
    const { entry, selected } = this.#selection;
    this.#entry = entry && entryFor(entry, { onDone: this.#listeners.onAction, onTick: () => this.#draw() });
    fill(byId("entry"), this.#entry?.node);
    for (const button of this.#tools) button.disabled = !this.#toolFor(button);
    this.#draw();
    if (selected) this.focusOn([selected]);
  }

  async animate({ kind, piece, target, amount }) {
    for (const card of this.#cards.querySelectorAll("[data-piece]")) {
      const isSubject = card.dataset.piece === piece;
      card.dataset.look = isSubject ? "selected" : card.dataset.piece === target ? "target" : "";
      if (isSubject && kind === "damage") card.append(html("b", { class: "pop", "aria-hidden": "true" }, `−${amount}`));
    }
  }

  showTracks() {}

  finishAnimations() {}

  focusOn([id]) {
    this.#card(id)?.scrollIntoView({ block: "nearest" });
  }

  #card(id) {
    return [...this.#cards.querySelectorAll("[data-piece]")].find((card) => card.dataset.piece === id);
  }

  #toolFor(button) {
    return this.#selection.tools?.find(({ pick }) => pick === button.dataset.tool);
  }

  #draw() {
    const scene = this.#scene;
    if (!scene) return;
    if (scene.lay_out) return void fill(this.#cards, layOut(scene));
    const focused = document.activeElement.dataset.piece;
    const sides = [...new Set(scene.pieces.map(({ side }) => side))].sort();
    const column = (side) => scene.pieces.filter((piece) => piece.side === side).map((piece) => this.#cardFor(piece));
    fill(this.#cards, sides.map((side) => html("div", { class: `side seat-${side}` }, column(side))));
    this.#cards.style.setProperty("--rows", Math.max(...[...this.#cards.children].map((side) => side.children.length)));
    this.#card(focused)?.focus({ preventScroll: true });
  }

  #cardFor(piece) {
    const { selected, looks = {}, taps = {} } = this.#selection;
    const tick = this.#entry?.tickOf?.(piece.id);
    const look = looks[piece.id] ?? (piece.id === selected ? "selected" : "");
    const onTap = () => {
      if (tick) tick.toggle();
      else if (taps[piece.id]) this.#listeners.onChoice(taps[piece.id]);
      else this.#listeners.onInspect(piece);
    };
    return pieceCard(piece, this.#scene, { look, tick, onTap });
  }
}
