// Who gets what was eaten, in words and as a bitten snack.

import { icon } from "../board/art.js";
import { html } from "../dom.js";
import { isYou, seatClass } from "./seats.js";

const DRINKS = ["glass", "can"]; // Drawings, in snacks.svg.

export const helpingOf = (meal) => meal.helping || `${meal.snack}, ${Math.round(meal.grams * 10) / 10} g`;

/** Only the viewer is told to eat: whether anybody else can is not known here. */
export function servingOf(meal, art, view) {
  const verb = DRINKS.includes(art) ? "drink" : "eat";
  if (meal.eater == null) return meal.referee ? "The referee gets" : "The audience gets";
  if (isYou(meal.eater, view)) return `You ${verb}`;
  return `${view.names[meal.eater]} ${view.yours.includes(meal.eater) ? `${verb}s` : "gets"}`;
}

export function chomp(meal, art, view) {
  const crumbs = Array.from({ length: 6 }, () => html("i", { class: "chomp-crumb" }));
  return html(
    "div",
    { class: `chomp ${seatClass(meal.eater)} ${view.yours.includes(meal.eater) ? "yours" : ""}` },
    art && html("span", { class: "chomp-snack" }, icon(art, { bitten: false }), icon(art, { bitten: true }), ...crumbs),
    html("p", {}, `${servingOf(meal, art, view)} `, html("b", {}, helpingOf(meal))),
  );
}
