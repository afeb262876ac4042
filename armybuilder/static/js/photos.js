// A photo that is past the limit is refused before it is sent, which could take minutes.

import { toast } from "./site.js";

document.addEventListener("change", (event) => {
  const { files, dataset } = event.target;
  if (!dataset.mostBytes || files[0]?.size <= dataset.mostBytes) return;
  if (files.length) toast(dataset.tooLarge);
  event.target.value = "";
  event.stopPropagation();
}, true);

// Or choosing the same photo again would be no change.
document.addEventListener("htmx:afterRequest", ({ target }) => {
  if (target.matches(".camera")) target.reset();
  if (target.type === "file") target.value = "";
});

// The figures are about to be replaced, and so are any complaints about them.
document.addEventListener("htmx:beforeRequest", ({ target }) => {
  if (target.id === "label-photo") document.querySelector(".error-summary")?.remove();
});
