// An event's dice, thrown large. This lays them out as they end, and show.css moves them there.

import { html } from "../dom.js";
import { columnsOf, die, working } from "./dice.js";
import { seatClass } from "./seats.js";

const MOST_COLUMNS = 12; // What a phone has room for. Past this, like dice are counted.

/** `against` is the seat of the second of two paired pools. */
export function thrownDice(event, against) {
  if (!event.paired) {
    const isFew = event.pools.every((pool) => pool.faces.length <= 2);
    const widest = Math.max(...event.pools.map((pool) => columnsOf([pool], MOST_COLUMNS).length));
    const pools = event.pools.map((pool) => html("div", { class: "thrown-pool" }, label(pool), lane([pool], widest)));
    const many = pools.length > 2 ? "many" : "";
    return html("div", { class: `thrown ${isFew ? "few" : ""} ${many} ${seatClass(event.seat)}` }, ...pools);
  }
  const [ours, theirs] = event.pools;
  const parts = [label(ours, "attacks", event.seat), lane(event.pools), label(theirs, "defends", against)];
  return html("div", { class: `thrown in-pairs ${seatClass(event.seat)}` }, ...parts);
}

/** A paired pool's label is a unit's name, and `deed` is what it does. Any other's says what scores. */
function label(pool, deed, seat) {
  const again = pool.rerolled ?? [];
  const pickedUp = again.length <= 4 ? again.map((face) => die(face, pool.sides)) : [String(again.length)];
  const total = pool.modifiers?.length > 1 ? ` = ${pool.faces.length}` : "";
  return html(
    "p",
    { class: `thrown-label ${seatClass(seat)}` },
    html("span", { class: "thrown-name" }, html("b", {}, pool.label), deed && ` ${deed}: ${working(pool)}${total}`),
    again.length && html("span", { class: "thrown-again" }, "rerolled ", ...pickedUp),
    pool.successes && pool.faces.length > 1 && html("b", { class: "thrown-score" }, `${pool.successes.length} ✓`),
  );
}

/** Its dice are sized for `room` columns, if that is more than it has. */
function lane(pools, room = 1) {
  const columns = columnsOf(pools, MOST_COLUMNS);
  const isCounted = pools.some((pool) => pool.faces.length > MOST_COLUMNS);
  const nodes = columns.map(({ faces, scored, count }, place) => {
    const dice = faces.map((face, row) =>
      face ? die(face, pools[row].sides, scored[row]) : html("i", { class: "no-die" }),
    );
    const fate = scored.includes(true) ? "scored" : pools[0].successes || pools[0].modifiers || pools[1] ? "failed" : "";
    const verdict = pools[1] && html("small", { class: "thrown-verdict" }, verdictOn(faces, scored));
    const column = html("span", { class: `thrown-column ${fate}` }, ...dice, verdict, isCounted && html("b", {}, `×${count}`));
    column.style.setProperty("--place", place / columns.length);
    return column;
  });
  if (pools.length > 1 && !isCounted) pools.forEach((pool, row) => scatter(nodes, row, pool.faces.length));
  const node = html("div", { class: "thrown-lane" }, ...(nodes.length ? nodes : ["No dice"]));
  node.style.setProperty("--columns", Math.max(room, nodes.length));
  return node;
}

function verdictOn([ours, theirs], [scored]) {
  if (!ours || !theirs) return "spare";
  return scored ? "hit" : ours === theirs ? "tie" : "lower";
}

/** Paired dice land in any order, and then slide to their sorted places. */
function scatter(columns, row, count) {
  const places = Array.from({ length: count }, (_, place) => ({ place, order: Math.random() }));
  places.sort((a, b) => a.order - b.order);
  places.forEach(({ place }, landing) => {
    columns[place].children[row].style.setProperty("--astray", landing - place);
  });
}
