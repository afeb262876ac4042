// The choices, as buttons within the thumb's reach.

import { byId, classes, fill, html, isCutOff } from "./dom.js";
import { noteChange } from "./stray_taps.js";

const LONG_LABEL = 44; // Characters, with the detail. More than this needs a row to itself.
const WAYS_BACK = ["Back", "Cancel"]; // These have a corner of their own, and never scroll away.

export class Sheet {
  #dock = byId("dock");
  #list = byId("choices");
  #more = byId("more-choices");
  #less = byId("fewer-choices");
  #drawn = "";
  #isNew = false;
  #onChoice;

  constructor(onChoice) {
    this.#onChoice = onChoice;
    this.#more.addEventListener("click", () => this.#showMore());
    this.#less.addEventListener("click", () => this.#expand(false));
    this.#list.addEventListener("scroll", () => this.#offerMore());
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
    if (isNew) this.#dock.classList.remove("expanded");
    this.#isNew ||= isNew;
  }

  // Closes up the choices until all is in view. Call it once all else is drawn,
  // since measuring lays the page out.
  fit() {
    const list = this.#list;
    this.#dock.classList.remove("tight", "tighter");
    const legend = byId("legend");
    const hasNoLegend = legend.firstChild?.offsetHeight > legend.clientHeight;
    this.#dock.classList.toggle("tight", isCutOff(list) || isCutOff(byId("news-text")) || hasNoLegend);
    this.#dock.classList.toggle("tighter", isCutOff(list));
    if (this.#isNew) list.scrollTop = 0;
    this.#isNew = false;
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
    const note = why_not || (odds?.figures ? "" : detail) || "";
    const figures = odds?.figures && [odds.figures, detail].filter(Boolean).join(" · ");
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
      figures && html("small", { class: "odds-figures" }, bars(odds.bars ?? []), figures),
    );
    const isWide = odds || label.length + note.length > LONG_LABEL;
    const isBack = pick !== undefined && WAYS_BACK.includes(label);
    const kind = order ? "order" : isBack ? "back" : isWide && "wide";
    return html("li", { class: kind }, button, figures && this.#figuresSwitch());
  }

  #figuresSwitch() {
    const list = this.#list;
    const toggle = () => {
      const isOn = list.classList.toggle("with-figures");
      for (const each of list.querySelectorAll(".figures-switch")) each.ariaPressed = String(isOn);
      this.#offerMore();
    };
    const pressed = String(list.classList.contains("with-figures"));
    const attributes = { type: "button", class: "button figures-switch", "aria-pressed": pressed };
    return html("button", { ...attributes, click: toggle }, "Odds");
  }

  // The sheet rises over the board if it can, and otherwise scrolls.
  #showMore() {
    const height = this.#list.clientHeight;
    this.#expand(true);
    if (this.#list.clientHeight === height) this.#list.scrollBy(0, height * 0.8);
    noteChange();
  }

  #expand(isExpanded) {
    this.#dock.classList.toggle("expanded", isExpanded);
    this.#offerMore();
  }

  #offerMore() {
    const { scrollHeight, scrollTop, clientHeight } = this.#list;
    this.#more.hidden = scrollHeight - scrollTop - clientHeight < 16;
  }
}

export const usesBoard = ({ taps = {}, spots = [], place }) =>
  place !== undefined || spots.length > 0 || Object.values(taps).some((choice) => !choice.why_not);

function bars(heights) {
  const drawn = heights.map((height) => {
    const bar = html("i", {});
    bar.style.height = `${height}%`;
    return bar;
  });
  return html("span", { class: "bars", "aria-hidden": "true" }, drawn);
}
