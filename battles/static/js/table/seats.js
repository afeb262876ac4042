// The top bar: who is playing, how they stand, and whose turn it is.

import { byId, classes, fill, html } from "./dom.js";
import { isYou } from "./show/seats.js";

const NOTES = { you: "you", "stand-in": "bot standing in", left: "left", program: "program" };

// Where seats have roles, the role comes first, since the pieces and the words go by it.
export function showSeats({ scene, waiting_on }, { seats, yours }, standings = scene.standings) {
  const rows = seats.map(({ name, role, who, present }, number) => {
    const presence = who === "person" && html("span", { class: classes("presence", present && "here") }, present ? "here" : "away");
    const isAlly = scene.teams?.some((team) => team.includes(number) && team.some((seat) => isYou(seat, { yours })));
    const note = who === "you" && (yours.length > 1 || name === "You") ? "" : (NOTES[who] ?? (isAlly && "your ally"));
    const isToPlay = number === waiting_on;
    return html(
      "li",
      { class: `seat-${number}`, "aria-current": isToPlay && "true" },
      html("span", { class: "who" }, html("b", {}, role || name), presence, note && html("small", {}, note)),
      html("span", { class: "standing" }, [standings?.[number], role && role !== name && name].filter(Boolean).join(" · ")),
    );
  });
  fill(byId("seats"), rows);
  byId("status").textContent = scene.status + (yours.length ? "" : " · Watching");
}
