// A frame as an entry of the log. The markup is that of templates/battles/event.html.

import { html } from "../dom.js";
import { columnsOf, die, working } from "./dice.js";
import { seatClass } from "./seats.js";

const MOST_DRAWN = 40; // Past this, a count of each face reads better.

export function logEntry(frame, rulebookUrl) {
  const told = frame.events.map((event, index) =>
    html(
      "div",
      { class: `event ${event.heading ? "heading" : ""} ${seatClass(event.seat)}` },
      html("p", {}, event.text, ...ruleLink(event, rulebookUrl)),
      frame.cautions?.[index] && html("p", { class: "meal-caution" }, `${frame.cautions[index]}.`),
      event.pools && html("div", { class: event.paired ? "roll paired" : "roll" }, ...event.pools.flatMap(rows)),
    ),
  );
  const entry = html("li", {}, ...told);
  entry.dataset.move = frame.number;
  entry.hidden = !told.length;
  return entry;
}

function ruleLink({ rule }, rulebookUrl) {
  if (!rule || !rulebookUrl) return [];
  return [" ", html("a", { class: "rule-link", href: `${rulebookUrl}#rule-${rule}`, target: "_blank" }, "rule")];
}

function rows(pool) {
  const notes = [working(pool), pool.rerolled && `${pool.rerolled.length} rerolled`].filter(Boolean);
  const groups = columnsOf([pool], MOST_DRAWN).map(({ faces: [face], scored: [hit], count }) => ({
    face,
    hit,
    times: pool.faces.length > MOST_DRAWN ? `×${count}` : "",
  }));
  const said = groups.map(({ face, times }) => face + times).join(", ") || "No dice";
  const drawn = groups.flatMap(({ face, hit, times }) => [die(face, pool.sides, hit), times]);
  const dice = html("p", { class: "dice", role: "img", "aria-label": said }, drawn);
  return [html("p", { class: "pool-label" }, html("b", {}, pool.label), notes.length && `: ${notes.join(", ")}`), dice];
}
