// Asking the server about this battle.

import { csrfHeaders } from "../csrf.js";
import { byId } from "./dom.js";

const TIMEOUT_MILLISECONDS = 15_000;

export const address = (route) => byId("battle").dataset.url + route;

// Gives null if no answer came.
async function request(route, options) {
  const signal = AbortSignal.timeout(TIMEOUT_MILLISECONDS);
  const response = await fetch(address(route), { signal, ...options }).catch(() => null);
  if (response?.status === 404) location.reload(); // The battle was deleted.
  return response;
}

export const get = (route, headers = {}) => request(route, { headers });

export const post = (route, fields, options) =>
  request(route, { method: "POST", headers: csrfHeaders(), body: new URLSearchParams(fields), ...options });

// Gives null if the answer is a failure, or was cut short.
export async function getJson(route) {
  const response = await get(route);
  return response?.ok ? response.json().catch(() => null) : null;
}
