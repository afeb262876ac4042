// The builder's conveniences. Every edit is a plain form that the server decides on.

import { toast } from "./site.js";

const opened = new Set();
let edited;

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

// Each of a phone's two tabs keeps its own place on the page.
const places = {};
document.addEventListener("input", ({ target }) => {
  if (target.name === "tab") scrollTo(0, places[target.id] ?? 0);
});
document.addEventListener("scroll", () => {
  places[document.querySelector("[name=tab]:checked").id] = scrollY;
});

// Captured, so that the rival is unticked before htmx reads the form.
document.addEventListener("change", ({ target }) => {
  if (!target.checked || !target.dataset.excludes) return;
  const rivals = target.dataset.excludes.split(" ");
  for (const box of target.form.elements.rules) if (rivals.includes(box.value)) box.checked = false;
}, true);

document.addEventListener("toggle", ({ target }) => {
  if (target.id) opened[target.open ? "add" : "delete"](target.id);
}, true);

// A redrawn card keeps its open panels.
document.addEventListener("htmx:oobAfterSwap", () => {
  for (const id of opened) document.getElementById(id)?.setAttribute("open", "");
});

// Cards grow and move, so after an edit, put the control that made it back under the finger.
// If that control has gone, the focus goes to its card, or to the card before.
document.addEventListener("htmx:beforeSwap", ({ detail: { requestConfig: { elt } } }) => {
  const unit = elt.closest("#units > *");
  edited = unit && { elt, top: elt.getBoundingClientRect().top, unit, before: unit.previousElementSibling };
});

document.addEventListener("htmx:afterRequest", () => {
  if (!edited) return;
  const { elt, top, unit, before } = edited;
  const current = (old) => (old?.isConnected ? old : document.getElementById(old?.id));
  edited = null;
  if (current(elt)) scrollBy(0, current(elt).getBoundingClientRect().top - top);
  else if (document.activeElement === document.body) (current(unit) ?? current(before))?.focus();
});

// The pantry shows each snack's dice and cost, which depend on the army's settings.
function savedPricing() {
  const saved = new URLSearchParams(document.getElementById("army-shown").value);
  return `${saved.get("grams_per_die")} ${saved.get("costing")}`;
}
let pantryPricing = savedPricing();
document.addEventListener("htmx:afterSwap", () => {
  if (savedPricing() === pantryPricing) return;
  pantryPricing = savedPricing();
  document.getElementById("find").requestSubmit();
});

document.addEventListener("said", ({ detail }) => toast(detail.text));
