// Behaviour that any page can ask for with a data attribute.

import "./form_errors.js";

const GET_MILLISECONDS = 20_000;
const TOAST_MILLISECONDS = 5000;
const RESUBMIT_MILLISECONDS = 2000;
let toastTimer;

export function toast(text) {
  const box = document.getElementById("toast");
  box.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => box.replaceChildren(), TOAST_MILLISECONDS);
}

// <button data-copy="ID"> copies that field's text.
async function copy(field) {
  field.select();
  // The clipboard API does not exist on plain HTTP, which is how a home network is served.
  if (navigator.clipboard) await navigator.clipboard.writeText(field.value);
  else document.execCommand("copy");
  toast("Copied.");
}

document.addEventListener("click", ({ target }) => {
  const copier = target.closest("[data-copy]");
  if (copier) copy(document.getElementById(copier.dataset.copy));
  if (target.closest("[data-print]")) window.print();
});

// A second submit would cancel the first one's reply, and do the thing twice.
const submitting = new WeakSet();

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.method !== "post") return;
  if (submitting.has(form) || (form.dataset.confirm && !window.confirm(form.dataset.confirm))) {
    event.preventDefault();
    return;
  }
  submitting.add(form);
  setTimeout(() => submitting.delete(form), RESUBMIT_MILLISECONDS);
});

document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-submit-on-change]")) target.form.requestSubmit();
});

// Back may fetch a page anew, and browsers put back what was typed but not a hidden field.
for (const field of document.querySelectorAll("[data-keep-on-back]")) {
  field.value = history.state?.[field.name] ?? field.value;
  history.replaceState({ ...history.state, [field.name]: field.value }, "");
}

// What an hx-get would have replaced no longer answers the question, so a notice stands in for it.
// The next reply to arrive replaces the notice too.
function markStale({ target, requestConfig: { elt } }, cause) {
  const notice = Object.assign(document.createElement("p"), { className: "stale notice error row spread", role: "alert" });
  const retry = Object.assign(document.createElement("button"), { className: "button", type: "button" });
  retry.append("Try again");
  retry.addEventListener("click", () => htmx.ajax("GET", elt.getAttribute("hx-get"), { source: elt }).catch(() => {}));
  notice.append(cause, retry);
  const earlier = target.querySelector(":scope > .stale");
  if (earlier?.textContent === notice.textContent && earlier.source === elt) return; // Or a poll would say it every second.
  earlier?.remove();
  target.prepend(Object.assign(notice, { source: elt }));
  const { top, bottom } = notice.getBoundingClientRect();
  if (top <= 0 || bottom > innerHeight) toast(cause);
}

// htmx swaps nothing when a request fails, so say why.
function sayFailed(detail, cause) {
  const { verb, elt } = detail.requestConfig;
  if (verb === "get" && elt.hasAttribute("hx-get")) markStale(detail, cause);
  else toast(cause);
}

document.addEventListener("htmx:responseError", ({ detail }) => {
  const page = new DOMParser().parseFromString(detail.xhr.responseText, "text/html");
  sayFailed(detail, page.querySelector("[data-error]")?.textContent ?? "That did not work. Try again.");
});

document.addEventListener("htmx:sendError", ({ detail }) => {
  sayFailed(detail, `No connection. That was not ${detail.requestConfig.verb === "get" ? "loaded" : "saved"}.`);
});

// A weak signal can leave a request hanging for minutes.
document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.verb === "get") detail.timeout = GET_MILLISECONDS;
});
document.addEventListener("htmx:timeout", ({ detail }) => sayFailed(detail, "The server took too long to answer."));

addEventListener("online", () => {
  for (const retry of document.querySelectorAll(".stale button")) retry.click();
});

// On a slow connection, people type before there is any script to search for it.
document.addEventListener("DOMContentLoaded", () => {
  for (const box of document.querySelectorAll("input[type=search]")) {
    if (box.value !== box.defaultValue) box.dispatchEvent(new Event("input", { bubbles: true }));
  }
});
