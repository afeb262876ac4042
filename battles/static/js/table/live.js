// Keeping up with the other players.
//
// A visible tab listens to the event stream. Browsers allow few connections to one host, so a
// hidden tab gives its stream up and polls.

import { csrfHeaders } from "../csrf.js";
import { refresh, seen, table } from "./requests.js";

const CHECK_MILLISECONDS = 20_000;
const RETRY_MILLISECONDS = 2_000;
const plainTitle = document.title;

let urls, stream, timer, awaySince;
let lost = false;

function showState(yourTurn = table().classList.contains("deciding")) {
  document.getElementById("offline").hidden = !lost;
  const news = lost ? "Connection lost · " : yourTurn ? "● Your turn · " : "";
  document.title = news + plainTitle;
}

// Not by a redraw, which would cut a drag short.
function showPresence(seats) {
  for (const mark of document.querySelectorAll(".presence")) {
    const here = mark.classList.toggle("here", seats.includes(Number(mark.dataset.seat)));
    mark.textContent = here ? "here" : "away";
  }
}

// Only a seated player with the table in view counts as present.
function askStatus(present) {
  if (!present || !urls.hereUrl) return fetch(urls.statusUrl);
  return fetch(urls.hereUrl, {
    method: "POST",
    headers: csrfHeaders(),
    body: new URLSearchParams({ seen: seen() }),
    keepalive: true,
  });
}

export async function check() {
  const response = await askStatus(!document.hidden).catch(() => null);
  if (response?.status === 404) return location.reload(); // The battle was deleted.
  if (response?.status === 403) delete urls.hereUrl; // Signed out in another tab.
  lost = !response?.ok;
  clearTimeout(timer);
  timer = setTimeout(check, lost ? RETRY_MILLISECONDS : CHECK_MILLISECONDS);
  if (lost) return showState();

  const status = await response.json();
  showState(status.your_turn);
  if (document.hidden) return;
  showPresence(status.present);
  if (status.version !== table().dataset.version) refresh(awaySince ? { away_since: awaySince } : {});
  awaySince = undefined;
  // A stream that a proxy refused does not come back by itself.
  if (stream.readyState === EventSource.CLOSED) setTimeout(listen, RETRY_MILLISECONDS);
}

function listen() {
  stream?.close();
  if (document.hidden) return;
  stream = new EventSource(urls.eventsUrl);
  stream.addEventListener("changed", ({ data }) => (data ? refresh({ number: Number(data) }) : check()));
  stream.addEventListener("open", check); // Catches up with what was said before it opened.
  stream.addEventListener("error", check);
}

export function stayLive(addresses) {
  urls = addresses;
  document.addEventListener("htmx:afterSwap", () => showState());
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) {
      awaySince = seen();
      askStatus(true).catch(() => {}); // Says how far the player saw; the next check says more.
    }
    listen();
  });
  showState();
  listen();
  if (document.hidden) check();
}
