// Fingers and the mouse: a tap, a dragged piece, a pan, a pinch and the wheel.

import { between, distance, least, minus, times } from "./geometry.js";
import { pickDrop, pickNear, pickPiece, pickPlace } from "./picking.js";

const UNSTEADY = 8; // Pixels that a finger may slip, and still have tapped.
const GRIP = 8; // Pixels by which a drag may miss its piece.

export function watchPointer(stage, { aim, framing, choose }) {
  const { root, camera } = stage;
  const fingers = new Map(); // Where each is, by its pointer id.
  let gesture = null;

  const placeUnder = (pixel) => stage.plan.place(camera.pointAt(pixel));

  function pieceAt(event, pixel) {
    const onSurface = times(camera.pointAt(pixel), stage.scale);
    const nearest = least(stage.tokens.values(), ({ at, radius }) => distance(onSurface, at) - radius, GRIP);
    return event.target.closest("[data-piece]")?.dataset.piece ?? nearest?.piece.id;
  }

  function pinch(from, to, other) {
    // The zoom comes first, since it makes the room to pan.
    const factor = distance(to, other) / Math.max(1, distance(from, other));
    camera.jumpTo(camera.zoomedAbout(between(from, other, 0.5), factor));
    camera.pan(times(minus(to, from), 0.5));
    framing.playerMoved();
  }

  // A piece that can act is selected as the finger lands, which is well before its click.
  function selectReady(event, pixel) {
    const { taps, looks, selected } = stage.selection;
    const { choice } = pickTapped(event, pixel) ?? {};
    const id = Object.keys(taps ?? {}).find((each) => taps[each] === choice);
    if (looks?.[id] !== "ready" || id === selected || !choice.pick || choice.action) return;
    choose({ choice });
    gesture.hasSelected = true;
  }

  function pickTapped(event, pixel) {
    if (!event.target.closest(".board-tray")) return pickNear(stage, camera.pointAt(pixel));
    const piece = event.target.closest("[data-piece]")?.dataset.piece;
    return piece && pickPiece(stage, piece);
  }

  // Picking a piece up selects it, so that its reach shows while it is dragged.
  function pickUp(id) {
    const { drags, taps, selected } = stage.selection;
    if (!drags?.[id]) return;
    gesture.drag = { piece: stage.pieces.get(id), action: drags[id], scene: stage.scene };
    const choice = taps?.[id];
    if (selected !== id && choice?.pick && !choice.action) choose({ choice });
  }

  // A new scene takes the piece out of the hand.
  const dragged = () => (gesture.drag?.scene === stage.scene ? gesture.drag.piece : null);

  function press(event) {
    if (!stage.scene || event.button !== 0) return;
    if (event.isPrimary) fingers.clear();
    const pixel = stage.pixelUnder(event);
    fingers.set(event.pointerId, pixel);
    framing.hold(true);
    aim.hide();
    gesture = fingers.size === 1 ? { start: pixel, piece: pieceAt(event, pixel), moved: false } : { moved: true };
    if (!gesture.moved) selectReady(event, pixel);
  }

  function hover(event) {
    if (event.pointerType !== "mouse" || !stage.selection.place) return;
    const place = placeUnder(stage.pixelUnder(event));
    if (stage.plan.holds(place) && !event.target.closest("[data-piece]")) aim.showSelected(place);
    else aim.hide();
  }

  function move(event) {
    if (!fingers.has(event.pointerId)) return hover(event);
    const [from, to] = [fingers.get(event.pointerId), stage.pixelUnder(event)];
    if (!gesture.moved && distance(gesture.start, to) < UNSTEADY) return;
    if (!gesture.moved) pickUp(gesture.piece);
    gesture.moved = true;
    root.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, to);
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    const piece = dragged();
    if (other) pinch(from, to, other);
    else if (piece && stage.plan.holds(placeUnder(to))) aim.show(placeUnder(to), { from: piece.at, piece });
    else if (piece) aim.hide();
    else if (camera.zoom > 1) {
      camera.pan(minus(to, from));
      framing.playerMoved();
    }
  }

  function release(event) {
    if (!fingers.delete(event.pointerId) || fingers.size) return;
    framing.hold(false);
    if (!gesture.moved) return void (gesture.hasSelected && framing.rest());
    aim.hide();
    const overTray = document.elementFromPoint(event.clientX, event.clientY)?.closest(".board-tray");
    if (event.type !== "pointerup" || !dragged() || overTray) return;
    choose(pickDrop(stage, gesture.drag, placeUnder(stage.pixelUnder(event))));
  }

  function click(event) {
    if (!stage.scene) return;
    if (!event.detail) {
      // From the keyboard or a screen reader, which mean the button itself.
      const piece = event.target.closest("[data-piece]")?.dataset.piece;
      const spot = event.target.closest("[data-spot]")?.dataset.spot;
      return choose(piece ? pickPiece(stage, piece) : spot && pickPlace(stage, spot.split(",").map(Number)));
    }
    if (!gesture?.moved && !gesture?.hasSelected) choose(pickTapped(event, gesture?.start ?? stage.pixelUnder(event)));
  }

  function wheel(event) {
    if (!stage.scene) return;
    event.preventDefault();
    const lines = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY / 30 : event.deltaY;
    const factor = Math.exp(-lines * (event.ctrlKey ? 0.25 : 0.06)); // With ctrlKey, it is a touchpad's pinch.
    aim.hide();
    camera.jumpTo(camera.zoomedAbout(stage.pixelUnder(event), factor));
    framing.playerMoved();
  }

  root.addEventListener("pointerdown", press);
  root.addEventListener("pointermove", move);
  root.addEventListener("pointerleave", () => aim.hide());
  document.addEventListener("pointerup", release);
  document.addEventListener("pointercancel", release);
  root.addEventListener("click", click);
  root.addEventListener("wheel", wheel, { passive: false });
}
