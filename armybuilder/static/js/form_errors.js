// A refused form may be long, or have parts folded away, so list its errors at the top of the page.

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function unfold(inner) {
  for (let fold = inner.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
}

// A field's errors become a link to the field. The form's own move to the top.
function entry(errors) {
  const text = [...errors.children].map((error) => error.textContent).join(" ");
  const owner = document.querySelector(`[aria-describedby~="${errors.id}"]`);
  const field = owner?.matches("fieldset") ? owner.elements[0] : owner;
  if (!field) {
    errors.hidden = true;
    return element("li", {}, text);
  }
  const name = (owner.labels?.[0] ?? owner.querySelector("legend"))?.textContent.trim();
  const link = element("a", { href: `#${field.id}` }, name ? `${name}: ${text}` : text);
  link.addEventListener("click", (event) => {
    event.preventDefault();
    unfold(field);
    field.focus({ preventScroll: true });
    field.scrollIntoView({ block: "center" });
  });
  return element("li", {}, link);
}

const lists = [...document.querySelectorAll("main .errorlist")];
lists.forEach(unfold);
const entries = lists.filter((errors) => errors.offsetParent).map(entry);
if (entries.length) {
  const summary = element(
    "div",
    { className: "notice error error-summary", role: "alert", tabIndex: -1 },
    element("b", {}, "That did not go through."),
    element("ul", { className: "plain" }, ...entries),
  );
  document.querySelector("main").prepend(summary);
  // After the browser has gone to an address's #fragment, or to a field with `autofocus`.
  addEventListener("load", () => requestAnimationFrame(() => summary.focus()));
}

// The browser cannot point at a field that is folded away.
document.addEventListener("invalid", ({ target }) => unfold(target), true);
