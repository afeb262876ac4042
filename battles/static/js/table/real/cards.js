// A piece as a card, and the list of what to put on the table.

import { icon } from "../board/art.js";
import { classes, html } from "../dom.js";
import { isEaten } from "../pieces.js";
import { seatClass } from "../show/seats.js";

// With a `tick`, the card is one answer to "who is within 6 inches?".
export function pieceCard(piece, { health_unit = "" }, { look, tick, onTap }) {
  const { id, name, art, health = 0, full_health, note, badges = [], states = [] } = piece;
  const left = html("span", { class: "left" }, html("b", {}, String(health)), `/${full_health} ${health_unit}`);
  const card = html(
    "button",
    { type: "button", class: classes("piece-card", ...states), "data-piece": id, "data-look": look, click: onTap },
    icon(art, { bitten: isEaten(piece) || states.includes("bitten") }),
    html("b", { class: "name" }, name),
    isEaten(piece) ? html("span", { class: "left" }, "Gone") : left,
    (tick?.note || note) && html("small", {}, tick?.note || note),
    badges.map(({ title, tone }) => html("small", { class: classes("lasting", tone) }, title)),
  );
  card.style.setProperty("--health", full_health ? health / full_health : 0);
  if (tick) card.ariaPressed = String(tick.isOn);
  return card;
}

export function layOut({ lay_out: cards, pieces }) {
  const line = ({ name, value }, side) => {
    const piece = pieces.find((each) => each.side === side && each.name === name);
    if (!piece) return html("li", {}, html("span", {}, html("b", {}, `${name}: `), value));
    return html("li", {}, icon(piece.art), html("span", {}, html("b", {}, value), html("small", {}, name)));
  };
  return cards.map(({ title, facts, side }) =>
    html("section", { class: classes("lay-out", seatClass(side)) }, html("h2", {}, title), html("ul", { class: "plain" }, facts.map((fact) => line(fact, side)))),
  );
}
