// The table page: lays the table, and connects it to the server and to the page's own buttons.

import { toast } from "../site.js";
import { Connection } from "./connection.js";
import { byId } from "./dom.js";
import { embeddedFrame } from "./parts.js";
import { spendTap, unlessStray } from "./stray_taps.js";
import "./switches.js";
import { Table } from "./table.js";

const frame = embeddedFrame();
const table = new Table(frame, Number(byId("battle").dataset.lastSeen) || frame.number);
new Connection(table);

byId("undo").addEventListener("click", unlessStray(() => table.undo()));
byId("hint").addEventListener("click", unlessStray(() => table.hint()));
byId("news").addEventListener("click", unlessStray(() => table.explainNews()));

const skip = unlessStray(() => table.skip() && spendTap());
for (const id of ["stage", "dock"]) byId(id).addEventListener("pointerup", skip, { capture: true });

// Arrow keys belong to the board, wherever among the choices the focus is.
byId("dock").addEventListener("keydown", (event) => {
  if (!event.key.startsWith("Arrow") || event.altKey || event.metaKey) return;
  const board = byId("board").querySelector(".board");
  event.preventDefault();
  board.focus({ preventScroll: true });
  board.dispatchEvent(new KeyboardEvent("keydown", event));
});

document.addEventListener("keydown", ({ key, target }) => {
  if (key === "Escape") table.back();
  if (["Enter", " "].includes(key) && !target.closest("a, button, input, select, summary")) table.skip();
});

// A page that never scrolls has no room for the site's messages.
const messages = [...document.querySelectorAll("main > .notice")].map(({ textContent }) => textContent);
if (messages.length) toast(messages.join(" "));
