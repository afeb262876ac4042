// A frame as an entry of the log. The markup is that of templates/battles/event.html.

import { columnsOf, die, working } from "./dice.js";
import { make, seatClass } from "./nodes.js";

const MOST_DRAWN = 40; // Past this, a count of each face reads better.

export function logEntry(frame, rulebookUrl) {
  const told = frame.events.map((event, index) =>
    make(
      "div",
      `event ${event.heading ? "heading" : ""} ${seatClass(event.seat)}`,
      make("p", "", event.text, ...ruleLink(event, rulebookUrl)),
      frame.cautions?.[index] && make("p", "meal-caution", `${frame.cautions[index]}.`),
      event.pools && make("div", event.paired ? "roll paired" : "roll", ...event.pools.flatMap(rows)),
    ),
  );
  const entry = make("li", "", ...told);
  entry.dataset.move = frame.number;
  entry.hidden = !told.length;
  return entry;
}

function ruleLink({ rule }, rulebookUrl) {
  if (!rule || !rulebookUrl) return [];
  const link = make("a", "rule-link", "rule");
  return [" ", Object.assign(link, { href: `${rulebookUrl}#rule-${rule}`, target: "_blank" })];
}

function rows(pool) {
  const notes = [working(pool), pool.rerolled && `${pool.rerolled.length} rerolled`].filter(Boolean);
  const groups = columnsOf([pool], MOST_DRAWN).map(({ faces: [face], scored: [hit], count }) => ({
    face,
    hit,
    times: pool.faces.length > MOST_DRAWN ? `×${count}` : "",
  }));
  const dice = make("p", "dice", ...groups.flatMap(({ face, hit, times }) => [die(face, pool.sides, hit), times]));
  dice.role = "img";
  dice.ariaLabel = groups.map(({ face, times }) => face + times).join(", ") || "No dice";
  return [make("p", "pool-label", make("b", "", pool.label), notes.length && `: ${notes.join(", ")}`), dice];
}
