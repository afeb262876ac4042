// Building HTML. Text is always added as text, never as markup.

export const byId = (id) => document.getElementById(id);

// html("p", { class: "small" }, "Hello"). Attributes and children that are false or empty are left out.
export function html(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value) element.setAttribute(name, value);
  }
  return fill(element, ...children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat().filter(Boolean));
  return element;
}

export const isCutOff = (node) => node.scrollHeight > node.clientHeight + 1;

export const classes = (...names) => names.filter(Boolean).join(" ");

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
