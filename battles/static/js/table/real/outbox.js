// Sending a move. At a real table the snacks have already been moved, so a tap that gets no answer
// is kept, over a reload too, and sent until it does. It names its frame, so it cannot play twice.

import { byId } from "../dom.js";
import { address, post } from "../requests.js";

const RETRY_MILLISECONDS = 1500;

const key = () => `warmunchies.unsent.${address("")}`;
const isAnswer = (response) => response && response.status < 500 && response.status !== 429;

let underWay = null;

export function sendMove(route, fields) {
  if (byId("board").dataset.table !== "real") return post(route, fields);
  if (underWay?.seen !== fields.seen) underWay = { seen: fields.seen, answer: deliver(route, fields) };
  return underWay.answer;
}

async function deliver(route, fields) {
  localStorage.setItem(key(), JSON.stringify([route, fields]));
  let response = await post(route, fields);
  const isLate = !isAnswer(response);
  while (!isAnswer(response)) {
    byId("unsent").hidden = false;
    await new Promise((wake) => setTimeout(wake, RETRY_MILLISECONDS));
    response = await post(route, fields);
  }
  if (underWay?.seen === fields.seen) {
    underWay = null;
    byId("unsent").hidden = true;
    localStorage.removeItem(key());
  }
  // An earlier try may have been played, and only its answer lost.
  return isLate && response.status === 409 ? Response.json({ ...(await response.json()), refusal: "" }) : response;
}

// The frame that it makes comes by the stream.
export function sendWhatWasKept() {
  const kept = localStorage.getItem(key());
  if (kept) sendMove(...JSON.parse(kept));
}
