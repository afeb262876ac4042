// The parts of the page that seldom change, which the server draws: lobby, notices, options, ending.

import { byId } from "./dom.js";
import { get } from "./requests.js";

let fetching = null;

// The latest frame, which comes with the parts. A lobby has none.
export const embeddedFrame = (page = document) => JSON.parse(page.getElementById("latest-frame").textContent);

export const partsVersion = (page = document) => page.getElementById("parts-version").value;

// Replaces the parts if they have changed. Gives the latest frame, or null.
export function refreshParts() {
  fetching ??= fetchParts().finally(() => (fetching = null));
  return fetching;
}

async function fetchParts() {
  const response = await get("", { "HX-Request": "true" });
  const text = response?.ok && (await response.text().catch(() => ""));
  if (!text) return null;
  const page = new DOMParser().parseFromString(text, "text/html");
  if (partsVersion(page) !== partsVersion()) {
    byId("parts-version").value = partsVersion(page);
    for (const part of page.querySelectorAll("[data-part]")) {
      const holder = byId(part.dataset.part);
      holder?.replaceChildren(...part.childNodes);
      if (holder) htmx.process(holder);
    }
  }
  return embeddedFrame(page);
}
