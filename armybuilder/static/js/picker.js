// The armies that a search or a page turn found take the place of "My armies" in the list.

document.addEventListener("htmx:afterSwap", ({ target }) => {
  const found = target.matches(".army-pages") && target.querySelector("datalist");
  if (!found) return;
  const list = target.closest(".army-picker").querySelector("select");
  const options = [...found.options];
  list.querySelector("optgroup").replaceChildren(...options);
  list.value = options[0].value;
  list.dispatchEvent(new Event("change", { bubbles: true }));
});
