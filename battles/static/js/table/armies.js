// The armies drawer: every piece with its figures, and the game's cards.

import { icon } from "./board/art.js";
import { byId, classes, fill, html } from "./dom.js";
import { healthOf, isEaten } from "./pieces.js";

export class Armies {
  #unfolded = new Set(); // Ids of the pieces whose facts are showing.
  #onTap;

  constructor(onTap) {
    this.#onTap = onTap;
  }

  show(scene, { seats, yours }, selection) {
    const focused = document.activeElement.closest("#armies [id]")?.id;
    const sides = [...seats.keys()].sort((a, b) => yours.includes(b) - yours.includes(a));
    const cardsOf = (side) => (scene.cards ?? []).filter((card) => card.side === side).map(cardOf);
    const sections = sides.map((side) => {
      const pieces = scene.pieces.filter((piece) => piece.side === side).sort((a, b) => isEaten(a) - isEaten(b));
      return html(
        "section",
        { class: `army seat-${side}` },
        html("h3", {}, seats[side].name, html("small", {}, scene.standings?.[side])),
        html("ul", { class: "plain" }, pieces.map((piece) => this.#row(piece, scene, selection))),
        cardsOf(side),
      );
    });
    fill(byId("armies"), sections, cardsOf(undefined));
    if (focused) byId(focused)?.focus({ preventScroll: true });
  }

  unfold({ id }) {
    this.#unfolded.add(id);
  }

  scrollTo({ id }) {
    byId(`row-${id}`)?.parentElement.scrollIntoView({ block: "nearest" });
  }

  #row(piece, scene, selection) {
    const { id, name, art, count, note, badges = [], facts = [], states = [] } = piece;
    const choice = selection?.taps?.[id];
    const about = [isEaten(piece) ? "Eaten" : healthOf(piece, scene), note, ...badges.map(({ title }) => title)];
    const tap = html(
      "button",
      { type: "button", id: `row-${id}`, class: "piece-row", "data-row": id, click: () => this.#onTap(piece) },
      icon(art, { bitten: isEaten(piece) || states.includes("bitten") }),
      html(
        "span",
        {},
        html("b", {}, count ? `${name} × ${count}` : name),
        html("small", {}, [...new Set(about)].filter(Boolean).join(" · ")),
        choice?.action !== undefined && html("small", { class: "does" }, `Tap: ${choice.label}`),
      ),
    );
    const row = html("li", { class: classes(isEaten(piece) && "eaten", selection?.selected === id && "selected") }, tap);
    if (facts.length) row.append(...this.#folded(piece));
    return row;
  }

  #folded({ id, name, facts }) {
    const list = factsOf(facts);
    const attributes = { type: "button", id: `facts-${id}`, class: "button quiet small", "aria-label": `Facts: ${name}` };
    const button = html("button", attributes, "Facts");
    const show = () => {
      list.hidden = !this.#unfolded.has(id);
      button.ariaExpanded = String(!list.hidden);
    };
    button.addEventListener("click", () => {
      if (!this.#unfolded.delete(id)) this.#unfolded.add(id);
      show();
    });
    show();
    return [button, list];
  }
}

const cardOf = ({ title, facts }) => html("section", { class: "scene-card" }, html("h4", {}, title), factsOf(facts));

function factsOf(facts) {
  const rulebook = byId("battle").dataset.rulebookUrl;
  const lines = facts.map(({ name, value, rule }) => {
    const term = rule ? html("a", { href: `${rulebook}#rule-${rule}`, target: "_blank" }, name) : name;
    return html("div", {}, html("dt", {}, term), html("dd", {}, value));
  });
  return html("dl", { class: "fact-lines" }, lines);
}
