// The choices, as buttons within the thumb's reach.

import { NOTHING_PICKED } from "./controls.js";
import { byId, classes, fill, html } from "./dom.js";

const LONG_LABEL = 44; // Characters, with the detail. More than this needs a row to itself.

export class Sheet {
  #dock = byId("dock");
  #list = byId("choices");
  #more = byId("more-choices");
  #drawn = "";
  #onChoice;

  constructor(onChoice) {
    this.#onChoice = onChoice;
    this.#more.addEventListener("click", () => this.#expand(this.#more.ariaExpanded !== "true"));
    new ResizeObserver(() => this.#offerMore()).observe(this.#list);
  }

  // `isNew` is false when the same choices are only being filled in, as with exact odds.
  show(selection, { isNew }) {
    const choices = selection?.choices ?? [];
    const drawn = JSON.stringify(choices);
    if (drawn !== this.#drawn) this.#draw(choices, isNew);
    this.#drawn = drawn;
    // Where there is nothing to tap on the board, the sheet may rise over it to show every answer.
    this.#dock.classList.toggle("question", choices.length > 0 && !usesBoard(selection));
    if (isNew) {
      this.#list.scrollTop = 0;
      this.#expand(false);
    }
    this.#offerMore();
  }

  #draw(choices, isNew) {
    const focused = [...this.#list.querySelectorAll("button")].indexOf(document.activeElement);
    fill(this.#list, choices.map((choice) => this.#row(choice)));
    if (focused < 0) return;
    const heir = isNew ? null : this.#list.querySelectorAll("button")[focused];
    (heir ?? byId("prompt")).focus({ preventScroll: true });
  }

  #row(choice) {
    const { label, detail, why_not, odds, primary, order, action, pick } = choice;
    const note = why_not || detail || "";
    const button = html(
      "button",
      {
        type: "button",
        class: classes("button choice", primary && "primary", why_not && "refused", action !== undefined && "acts"),
        click: () => this.#onChoice(choice),
      },
      html("span", {}, label),
      odds && html("small", { class: "odds" }, odds.words),
      note && html("small", {}, note),
      odds?.figures && html("small", { class: "odds-figures" }, bars(odds.bars ?? []), odds.figures),
    );
    const isWide = odds || label.length + note.length > LONG_LABEL;
    const isBack = pick === NOTHING_PICKED && !note;
    const kind = order ? "order" : isBack ? "back" : isWide && "wide";
    return html("li", { class: kind }, button, odds?.figures && this.#figuresSwitch());
  }

  #figuresSwitch() {
    const list = this.#list;
    const toggle = () => {
      const isOn = list.classList.toggle("with-figures");
      for (const each of list.querySelectorAll(".figures-switch")) each.ariaPressed = String(isOn);
      this.#offerMore();
    };
    const pressed = String(list.classList.contains("with-figures"));
    const attributes = { type: "button", class: "button figures-switch", "aria-label": "Show the figures", "aria-pressed": pressed };
    return html("button", { ...attributes, click: toggle }, "%");
  }

  #expand(isExpanded) {
    this.#more.ariaExpanded = String(isExpanded);
    this.#more.textContent = isExpanded ? "Show the board ▾" : "More choices ▴";
    this.#dock.classList.toggle("expanded", isExpanded);
  }

  #offerMore() {
    const overflows = this.#list.scrollHeight > this.#list.clientHeight + 8;
    this.#list.classList.toggle("overflows", overflows);
    this.#more.hidden = this.#more.ariaExpanded !== "true" && (!overflows || this.#dock.classList.contains("question"));
  }
}

const usesBoard = ({ taps = {}, spots = [], place }) =>
  place !== undefined || spots.length > 0 || Object.values(taps).some((choice) => !choice.why_not);

function bars(heights) {
  const drawn = heights.map((height) => {
    const bar = html("i", {});
    bar.style.height = `${height}%`;
    return bar;
  });
  return html("span", { class: "bars", "aria-hidden": "true" }, drawn);
}
