// Counts the turn clock down. The server decides when it has run out.

import { byId, counted } from "./dom.js";

const HOUR = 3600;
const DAY = 24 * HOUR;
const URGENT_SECONDS = 20;

function inWords(seconds) {
  if (seconds >= 2 * DAY) return counted(Math.floor(seconds / DAY), "day");
  if (seconds >= HOUR) return counted(Math.floor(seconds / HOUR), "hour");
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export class Clock {
  #deadline = null;
  #onZero;

  constructor(onZero) {
    this.#onZero = onZero;
    setInterval(() => this.#tick(), 1000);
  }

  // Null takes the clock away.
  set(secondsLeft) {
    byId("clock").hidden = secondsLeft === null;
    this.#deadline = secondsLeft ? performance.now() + secondsLeft * 1000 : null;
    this.#show(secondsLeft ?? 0);
  }

  #tick() {
    if (this.#deadline === null) return;
    const left = Math.max(0, Math.ceil((this.#deadline - performance.now()) / 1000));
    this.#show(left);
    if (left) return;
    this.#deadline = null;
    this.#onZero();
  }

  #show(left) {
    byId("clock").textContent = left ? `${inWords(left)} left` : "Out of time";
    byId("clock").classList.toggle("urgent", left <= URGENT_SECONDS);
  }
}
