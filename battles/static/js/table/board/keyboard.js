// The keyboard. Arrows go as the screen lies: they aim, or else go from piece to piece.

import { distance, least, minus, plus, times } from "./geometry.js";
import { pickPlace } from "./picking.js";
import { describeChoice, describePiece } from "./pieces.js";
import { SQUARE } from "./plan.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const STEPS = { grid: [1, 3], table: [0.5, 2] }; // In squares or inches: short, and with Shift.
const ZOOMS = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 };

export function watchKeyboard(stage, { aim, framing, choose, say }) {
  const { root } = stage;

  function focusedPlace() {
    const { piece, spot } = document.activeElement.dataset;
    return spot?.split(",").map(Number) ?? stage.pieces.get(piece)?.at;
  }

  function startingPlace() {
    const { selection, plan, camera } = stage;
    const [selected] = stage.placesOf([selection.selected]);
    const places = plan.grid ? [focusedPlace(), selection.place_from] : [selection.place_from, focusedPlace()];
    return aim.place ?? places.find(Boolean) ?? selected ?? selection.spots?.[0]?.at ?? plan.place(camera.centre);
  }

  function whatIsAt(place) {
    const { choice, thing } = pickPlace(stage, place) ?? {};
    if (choice) return describeChoice(choice);
    return thing ? describePiece(thing, stage) : stage.ground.sceneryNear(stage.plan.point(place), 0)?.name;
  }

  function aimAlong(direction, long) {
    const { plan } = stage;
    const from = startingPlace();
    const steps = STEPS[plan.grid ? "grid" : "table"];
    const stepped = (step) => plan.place(plus(plan.point(from), times(direction, step * SQUARE)));
    const place = (long ? steps.toReversed() : steps.slice(0, 1)).map(stepped).find((to) => plan.holds(to)) ?? from;
    root.focus({ preventScroll: true }); // So that Enter means the aim, and not the last button.
    framing.reveal(place);
    say([aim.showSelected(place), whatIsAt(place)].filter(Boolean).join(". "));
  }

  function focusAlong([dx, dy]) {
    const from = stage.centreOf(document.activeElement.dataset.piece);
    const cost = ({ at }) => {
      if (!from) return distance(at, times(stage.camera.centre, stage.scale));
      const [x, y] = minus(at, from);
      const ahead = x * dx + y * dy;
      return ahead > 1 ? ahead + 2 * Math.abs(x * dy - y * dx) : Infinity;
    };
    stage.nodes.get(least(stage.tokens.values(), cost)?.piece.id)?.focus({ preventScroll: true });
  }

  root.addEventListener("keydown", (event) => {
    if (!stage.scene || event.ctrlKey || event.metaKey || event.altKey) return;
    const direction = ARROWS[event.key];
    if (direction && (stage.plan.grid || stage.selection.place)) aimAlong(direction, event.shiftKey);
    else if (direction) focusAlong(direction);
    else if (event.key in ZOOMS) framing.zoom(ZOOMS[event.key]);
    else if (event.key === "Enter" && event.target === root && aim.place && !event.repeat) choose(pickPlace(stage, aim.place));
    else return;
    event.preventDefault();
  });
  root.addEventListener("focusout", (event) => event.target === root && aim.hide());
  root.addEventListener("focusin", (event) => {
    const place = event.target.matches(":focus-visible") && focusedPlace();
    if (place) framing.reveal(place);
  });
}
