/** An HTML element. Strings among the children become text, and empty children are left out. */
export function make(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children.filter(Boolean));
  return node;
}

/** The class that gives a node its seat's colour. */
export const seatClass = (seat) => (seat == null ? "" : `seat-${seat}`);
