// Keeps the builder page and the stored army the same.

import { toast } from "./site.js";

const TIMEOUT_MILLISECONDS = 15000;

const revision = document.getElementById("revision");
const catcher = document.getElementById("catch-up");
const isForArmy = ({ path }) => path.startsWith(location.pathname);
const catchUp = () => htmx.trigger(catcher, "catch-up");

// Requests go one at a time, so that answers are drawn in the order that edits were stored.
// htmx's own queue would stall on a control that an earlier answer has replaced.
let queue = Promise.resolve();
const pending = new Set();

document.addEventListener("htmx:confirm", (event) => {
  const { elt, etc, issueRequest } = event.detail;
  if (!isForArmy(event.detail)) return;
  event.preventDefault();
  if (pending.has(elt)) return;
  pending.add(elt);
  etc.returnPromise = true;
  queue = queue.then(async () => {
    // A form is read as it is sent, so a later change needs a turn of its own.
    if (elt.elements?.shown) pending.delete(elt);
    await issueRequest(true).catch(() => {}); // site.js says what went wrong.
    if (!elt.elements?.shown) pending.delete(elt);
  });
});

document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (!isForArmy(detail)) return;
  detail.headers["Army-Revision"] = revision.textContent;
  detail.timeout = TIMEOUT_MILLISECONDS;
});

// Saved or not, a form goes back to what is stored, except where it has been changed again.
function showStored(form, sent) {
  const stored = new URLSearchParams(form.elements.shown.value);
  for (const control of form.elements) {
    const { name, value } = control;
    if (control.type === "checkbox") {
      if (control.checked === sent.getAll(name).includes(value)) control.checked = stored.getAll(name).includes(value);
    } else if (stored.has(name) && value === sent.get(name) && value !== stored.get(name)) {
      control.value = stored.get(name);
    }
  }
}

let replyWasLost = false;

document.addEventListener("htmx:afterRequest", ({ detail: { requestConfig, successful, xhr } }) => {
  const { elt, formData, verb } = requestConfig;
  if (!isForArmy(requestConfig)) return;
  if (elt.elements?.shown) showStored(elt, formData);
  if (elt === catcher) {
    afterCatchingUp(xhr);
  } else if (!successful) {
    if (verb === "get") revision.textContent = "unknown"; // Some cards were left out of date.
    replyWasLost = xhr.status === 0;
    catchUp();
  }
});

function afterCatchingUp({ status, responseText }) {
  if ([403, 404].includes(status)) location.reload(); // Deleted, or no longer ours.
  if (status !== 200) return;
  // An edit whose reply was lost may have been saved after all.
  if (replyWasLost && responseText.trim()) toast("Connected again. This is the army as it is saved.");
  replyWasLost = false;
}

// Nobody asked to catch up, so failing to must not hide what was said about an edit.
for (const failure of ["htmx:sendError", "htmx:responseError", "htmx:timeout"]) {
  catcher.addEventListener(failure, (event) => event.stopPropagation());
}

addEventListener("focus", catchUp);
addEventListener("online", catchUp);
document.addEventListener("visibilitychange", () => document.hidden || catchUp());
