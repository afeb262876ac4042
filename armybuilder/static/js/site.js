// Behaviour that any page can ask for with a data attribute.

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

// htmx swaps nothing on an error, so say what the error page said.
document.addEventListener("htmx:responseError", ({ detail }) => {
  const page = new DOMParser().parseFromString(detail.xhr.responseText, "text/html");
  toast(page.querySelector("[data-error]")?.textContent ?? "That did not work. Try again.");
});

document.addEventListener("htmx:sendError", ({ detail }) => {
  if (detail.requestConfig.verb !== "get") toast("No connection. That was not saved.");
});
