// The viewer's turn: what they have selected, and sending what they play.

import { toast } from "../site.js";
import { Controls, HINT, NOTHING_PICKED } from "./controls.js";
import { sendMove } from "./real/outbox.js";

const ANSWERED = [200, 409, 422]; // A refusal still carries a frame, with the reason in it.
const FAILURES = { 403: "This browser no longer holds that seat. Reload the page.", 429: "Too fast. Wait a moment, and try again." };

export class Turn {
  picked = NOTHING_PICKED;
  #controls = null;
  #isOpen = false;
  #wanted = NOTHING_PICKED;
  #sentFrom = null; // The frame whose move is on its way.
  #listener;

  // `listener` has onChange() and onFrame(frame).
  constructor(listener) {
    this.#listener = listener;
  }

  get selection() {
    return this.#isOpen ? this.#controls.selection(this.picked) : null;
  }

  get isBusy() {
    return this.#sentFrom !== null || this.#wanted !== this.picked;
  }

  get awaitsHint() {
    return this.#wanted === HINT && this.picked !== HINT;
  }

  get isLoading() {
    return this.#isOpen && !this.#controls.isComplete;
  }

  // Called as soon as a frame arrives, so that its controls load while it is being shown.
  async prepare(frame) {
    if (this.#controls?.number !== frame.number) {
      this.close();
      this.#controls = new Controls(frame);
    }
    const controls = this.#controls;
    if (controls.isComplete) return;
    await controls.complete();
    if (controls === this.#controls && controls.isComplete && this.#isOpen) this.#listener.onChange();
  }

  open() {
    this.#isOpen = true;
  }

  close() {
    this.#isOpen = false;
    this.#sentFrom = null;
    this.picked = this.#wanted = NOTHING_PICKED;
  }

  choose({ action, order, pick, why_not }) {
    if (why_not) toast(why_not);
    else if (action !== undefined) this.act(action, order);
    else if (pick !== undefined) this.pick(pick);
  }

  async pick(pick) {
    if (!this.#isOpen || this.#sentFrom !== null) return;
    const controls = this.#controls;
    this.#wanted = pick;
    if (!controls.selection(pick)) {
      this.#listener.onChange();
      await controls.load(pick);
      if (controls !== this.#controls || this.#wanted !== pick) return;
    }
    if (controls.selection(pick)) this.picked = pick;
    else toast(pick === HINT ? "No hint came. Wait a moment, and try again." : "No connection. Try again.");
    this.#wanted = this.picked;
    this.#listener.onChange();
  }

  async act(action, order = "") {
    if (!this.#isOpen) return;
    await this.send("act/", this.#controls.number, { action: JSON.stringify(action), order });
    if (order) htmx.trigger(document.body, "orders-changed");
  }

  // The server takes one move from the frame `seen`, so trying again can never play it twice.
  async send(route, seen, fields) {
    if (this.#sentFrom !== null) return;
    this.#sentFrom = seen;
    this.#listener.onChange();
    const response = await sendMove(route, { seen, ...fields });
    const frame = ANSWERED.includes(response?.status) && (await response.json().catch(() => null));
    const isUnanswered = this.#sentFrom === seen; // Or else the stream has brought the next frame.
    if (isUnanswered) this.#sentFrom = null;
    if (frame) this.#listener.onFrame(frame);
    if (frame?.refusal) toast(frame.refusal);
    if (!frame && isUnanswered) toast(failure(response));
    this.#listener.onChange();
  }
}

function failure(response) {
  if (!response) return "No connection, so that move may not have arrived. Try again: it cannot be played twice.";
  return FAILURES[response.status] ?? "The server could not take that move. Try again.";
}
