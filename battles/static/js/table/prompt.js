// What to do next, in a sentence.

import { byId, fill, html } from "./dom.js";
import { isYou } from "./show/seats.js";

const BOTS = ["bot", "stand-in"];
const names = new Intl.ListFormat("en");

// Gives the sentence, for reading aloud. An `adviser` is who speaks, where that is not the game.
export function showPrompt(frame, status, selection, adviser) {
  const [lead, rest] = frame.outcome ? result(frame.outcome, status) : question(frame, status, selection, adviser);
  const seat = frame.outcome ? frame.outcome.winners[0] : frame.waiting_on;
  for (const number of status.seats.keys()) byId("dock").classList.toggle(`seat-${number}`, number === seat);
  if (frame.outcome) byId("ending-title").textContent = verdict(frame.outcome, status);
  return fill(byId("prompt"), html("b", {}, lead), " ", rest).textContent;
}

// While a move is being played out. It names nobody, since one move may hold both sides' deeds.
export function showWatching() {
  fill(byId("prompt"), html("b", {}, "Watch…"), " Tap to skip.");
}

function question({ waiting_on, prompt }, { seats, yours, deciding }, selection, adviser) {
  const { name, who } = seats[waiting_on];
  const asked = selection?.hint || prompt;
  if (adviser) return [adviser, asked];
  if (deciding && !isYou(waiting_on, { yours })) return [`${name}:`, asked];
  if (deciding && selection?.choices?.some(({ order }) => order)) return ["You decide.", asked]; // It is another's turn.
  if (deciding) return ["Your turn.", asked.replace(/^Your (move|turn)\. /, "")];
  if (BOTS.includes(who)) return [name, "is thinking…"];
  return [`Waiting for ${name},`, `who is asked: “${prompt}”`];
}

// Battle Facts goes by names, since it is shared. Its drawer's title speaks to the viewer.
function verdict({ winners }, { yours }) {
  if (!winners.length || yours.length !== 1) return "The result";
  return winners.includes(yours[0]) ? "You win!" : "You lose this time";
}

function result({ winners, reason }, { seats, yours }) {
  if (!winners.length) return ["Nobody wins.", reason];
  if (yours.length && yours.every((seat) => winners.includes(seat))) return ["You win!", reason];
  return [`${names.format(winners.map((seat) => seats[seat].name))} ${winners.length > 1 ? "win" : "wins"}.`, reason];
}
