// The builder's conveniences. Every edit is a plain form that the server decides on.

import { toast } from "./site.js";

const opened = new Set();
let focusedUnit;

document.addEventListener("click", ({ target }) => {
  const stepper = target.closest("[data-step]");
  if (stepper) {
    const count = stepper.form.elements.count;
    count.stepUp(Number(stepper.dataset.step));
    count.dispatchEvent(new Event("change", { bubbles: true }));
  }
  if (target.closest("[data-show-army]")) document.getElementById("tab-army").checked = true;
  if (!target.closest(".menu")) document.querySelector(".menu").open = false;
});

// Captured, so that the rival is unticked before htmx reads the form.
document.addEventListener("change", ({ target }) => {
  if (!target.checked || !target.dataset.excludes) return;
  const rivals = target.dataset.excludes.split(" ");
  for (const box of target.form.elements.rules) if (rivals.includes(box.value)) box.checked = false;
}, true);

// A redrawn card keeps its open panels, and the focus if its control has gone.
document.addEventListener("toggle", ({ target }) => {
  if (target.id) opened[target.open ? "add" : "delete"](target.id);
}, true);

document.addEventListener("htmx:beforeSwap", () => {
  const unit = document.activeElement.closest("#units > *");
  focusedUnit = unit && [unit.id, unit.previousElementSibling?.id];
});

document.addEventListener("htmx:oobAfterSwap", () => {
  for (const id of opened) document.getElementById(id)?.setAttribute("open", "");
});

document.addEventListener("htmx:afterRequest", () => {
  if (!focusedUnit || document.activeElement !== document.body) return;
  focusedUnit.map((id) => document.getElementById(id)).find(Boolean)?.focus({ preventScroll: true });
});

// The army was changed in another tab, so this page no longer has the card to put things by.
document.addEventListener("htmx:oobErrorNoTarget", () => location.reload());

document.addEventListener("said", ({ detail }) => toast(detail.text));
