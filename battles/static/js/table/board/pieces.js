// A piece's button: its base, its health, its drawing, and its name for a screen reader.

import { icon } from "./art.js";
import { classes, html, set, svg } from "./dom.js";

// A side is a shape as well as a colour. Each starts at the top, where the health ring does.
const BASES = [
  "M0-45a45 45 0 0 1 0 90 45 45 0 0 1 0-90z",
  "M0-42H22Q42-42 42-22V22Q42 42 22 42H-22Q-42 42-42 22V-22Q-42-42-22-42z",
  "M0-48 42-24V24L0 48-42 24V-24z",
  "M0-43H38V6Q38 34 0 47-38 34-38 6V-43z",
  "M0-48 46-13 29 42H-29L-46-13z",
  "M0-44H18L44-18V18L18 44H-18L-44 18V-18L-18-44z",
];

export const hasState = (piece, state) => piece.states?.includes(state) ?? false;

export function newPiece({ id, side }) {
  const shape = (name) => svg("path", { class: `piece-${name}`, d: BASES[side % BASES.length], pathLength: 100 });
  const base = svg("svg", { class: "piece-stand", viewBox: "-50 -50 100 100", "aria-hidden": "true" });
  base.append(shape("halo"), shape("base"), shape("health"));
  return html("button", { type: "button", "data-piece": id }, base, html("span", { class: "piece-art" }));
}

export function describeChoice({ label, detail, odds, why_not }) {
  return [label, detail, odds?.words, why_not].filter(Boolean).join(". ");
}

export function describePiece(piece, { scene, plan, seat }) {
  const facts = [
    piece.name,
    seat != null && (piece.side === seat ? "yours" : "not yours"),
    piece.at && plan.squareName(piece.at),
    piece.full_health && `${piece.health ?? 0} of ${piece.full_health} ${scene.health_unit ?? ""}`.trim(),
    piece.count && `${piece.count} left`,
    piece.note,
    ...(piece.badges ?? []).map((badge) => badge.title),
  ];
  return facts.filter(Boolean).join(", ");
}

export function updatePiece(node, piece, stage) {
  const { selected, taps, drags, looks } = stage.selection;
  const [choice, look] = [taps?.[piece.id], looks?.[piece.id]];
  const states = (piece.states ?? []).map((state) => `state-${state}`);
  const offered = [choice && !choice.why_not && "tappable", drags?.[piece.id] && "draggable"];
  set(node, "class", classes("piece", `seat-${piece.side}`, piece.art.startsWith("#") && "own-art", states, look && `look-${look}`, selected === piece.id && "selected", offered));
  set(node, "tabindex", choice || selected === piece.id ? "0" : "-1");
  if (selected === piece.id) set(node, "aria-current", "true");
  else node.removeAttribute("aria-current");

  const offer = choice && describeChoice({ ...choice, label: choice.label === piece.name ? "" : choice.label });
  set(node, "aria-label", [describePiece(piece, stage), offer].filter(Boolean).join(". "));

  const health = piece.full_health ? Math.round((100 * (piece.health ?? 0)) / piece.full_health) : 100;
  set(node.querySelector(".piece-health"), "stroke-dasharray", `${health} 100`);

  const [art, bitten] = [node.lastChild, hasState(piece, "bitten")];
  if (art.dataset.art !== piece.art) art.replaceChildren(icon(piece.art));
  set(art, "data-art", piece.art);
  art.firstChild.classList.toggle("bitten", bitten);
}
