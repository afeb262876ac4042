// One drawer is open at a time: over the table on a phone, and beside it where there is room.

import { byId } from "./dom.js";

const roomy = matchMedia("(width >= 1000px) and (height >= 640px) and (orientation: landscape)"); // As in table.css.

export class Drawers {
  current = null;
  #onOpen;

  constructor(onOpen) {
    this.#onOpen = onOpen;
    document.addEventListener("click", ({ target }) => {
      // A tap on the board, which is inert beside an open drawer, lands on the screen behind it.
      const name = target.id === "battle" ? "" : target.closest("[data-drawer]")?.dataset.drawer;
      if (name === undefined) return;
      if (name && name !== this.current) this.open(name, { focus: true });
      else this.close();
    });
    roomy.addEventListener("change", () => this.close());
  }

  get coversTable() {
    return this.current !== null && !roomy.matches;
  }

  open(name, { focus = false } = {}) {
    this.current = name;
    for (const drawer of document.querySelectorAll(".drawer")) drawer.hidden = drawer.id !== `${name}-drawer`;
    for (const tab of document.querySelectorAll("[data-drawer][aria-expanded]")) tab.ariaExpanded = String(tab.dataset.drawer === name);
    byId("stage").inert = byId("dock").inert = this.coversTable;
    if (name) this.#onOpen(name);
    if (focus) byId(`${name}-drawer`).focus({ preventScroll: true });
  }

  close() {
    const hadFocus = document.activeElement.closest(".drawer");
    const tab = document.querySelector("[data-drawer][aria-expanded=true]");
    this.open(roomy.matches ? "log" : null);
    if (hadFocus) (tab ?? byId("prompt")).focus({ preventScroll: true });
  }
}
