// Keeping up with the other players.
//
// A visible tab listens to the stream of frames. Browsers allow few connections to one host, so a
// hidden tab gives its stream up and polls.

import { byId } from "./dom.js";
import { address, get, post } from "./requests.js";
import { showInTitle } from "./title.js";

const CHECK_MILLISECONDS = 20_000;
const RETRY_MILLISECONDS = 2_000;

export class Connection {
  #listener;
  #stream;
  #timer;
  #wasAway = document.hidden;
  #isSeated = "seated" in byId("battle").dataset;

  // `listener` has seen(), onFrame(frame, { wasAway }), onStatus(tableStatus, number) and onCheck(answer).
  constructor(listener) {
    this.#listener = listener;
    document.addEventListener("visibilitychange", () => {
      this.#wasAway = true;
      if (document.hidden) this.#ask(true); // Says how far the player saw.
      this.#listen();
    });
    addEventListener("online", () => this.#listen());
    addEventListener("offline", () => this.#check());
    this.#listen();
    if (document.hidden) this.#check();
  }

  #listen() {
    this.#stream?.close();
    if (document.hidden) return;
    const stream = (this.#stream = new EventSource(address("frames/")));
    stream.addEventListener("message", ({ data }) => {
      this.#listener.onFrame(JSON.parse(data), { wasAway: this.#wasAway });
      this.#wasAway = false;
    });
    stream.addEventListener("table", ({ data, lastEventId }) => {
      this.#listener.onStatus(JSON.parse(data), Number(lastEventId));
    });
    stream.addEventListener("open", () => this.#check());
    stream.addEventListener("error", () => this.#check());
  }

  // Only a seated player with the table in view counts as present.
  #ask(isInView) {
    if (!isInView || !this.#isSeated) return get("status/");
    return post("here/", { seen: this.#listener.seen() }, { keepalive: true });
  }

  async #check() {
    const response = await this.#ask(!document.hidden);
    if (response?.status === 403) this.#isSeated = false; // Signed out in another tab.
    const answer = response?.ok && (await response.json().catch(() => null));
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#check(), answer ? CHECK_MILLISECONDS : RETRY_MILLISECONDS);
    byId("offline").hidden = Boolean(answer);
    showInTitle({ isLost: !answer });
    this.#wasAway ||= !answer;
    if (!answer) return;

    if (document.hidden) return showInTitle({ isYourTurn: answer.your_turn });
    this.#listener.onCheck(answer);
    // A stream that a proxy refused does not come back by itself.
    if (this.#stream.readyState === EventSource.CLOSED) setTimeout(() => this.#listen(), RETRY_MILLISECONDS);
  }
}
