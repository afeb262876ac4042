// Who gets what was eaten, in words and as a bitten snack.

import { icon } from "../board/art.js";
import { make, seatClass } from "./nodes.js";

export const helpingOf = (meal) => meal.helping || `${meal.snack}, ${Math.round(meal.grams * 10) / 10} g`;

/** A device that holds several seats is read by several people, so none of them is "you". */
export const isYou = (seat, { yours }) => yours.length === 1 && yours[0] === seat;

/** Only the viewer is told to eat: whether anybody else can is not known here. */
export function servingOf(meal, view) {
  if (meal.eater == null) return "The audience gets";
  if (isYou(meal.eater, view)) return "You eat";
  return `${view.names[meal.eater]} ${view.yours.includes(meal.eater) ? "eats" : "gets"}`;
}

export function chomp(meal, art, view) {
  const crumbs = Array.from({ length: 6 }, () => make("i", "crumb"));
  return make(
    "div",
    `chomp ${seatClass(meal.eater)} ${view.yours.includes(meal.eater) ? "yours" : ""}`,
    art && make("span", "chomp-snack", icon(art, { bitten: false }), icon(art, { bitten: true }), ...crumbs),
    make("p", "", `${servingOf(meal, view)} `, make("b", "", helpingOf(meal))),
  );
}
