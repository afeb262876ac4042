// Making nodes, and keeping them from one frame to the next.

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

export const html = (name, attributes = {}, ...children) => filled(document.createElement(name), attributes, children);

export const svg = (name, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", name), attributes, children);

// Writing an attribute costs a restyle even when its value is the same.
export function set(node, name, value) {
  if (node.getAttribute(name) !== value) node.setAttribute(name, value);
}

export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

export const pixels = ([x, y]) => `${x.toFixed(1)}px ${y.toFixed(1)}px`;

// Sizes a node about its place by margins, which leaves its transform free to be animated.
export function centre(node, size) {
  Object.assign(node.style, { width: `${size}px`, height: `${size}px`, margin: `${-size / 2}px` });
}

export const classes = (...names) => names.flat().filter(Boolean).join(" ");

// One node for each key. A node lasts for as long as its key is wanted.
export class KeptNodes extends Map {
  keep(keys, make) {
    const wanted = new Set(keys);
    for (const [key, node] of this) {
      if (wanted.has(key)) continue;
      node.remove();
      this.delete(key);
    }
    for (const key of wanted) if (!this.has(key)) this.set(key, make(key));
  }
}
