// Cheers and taunts: sending one, and showing each once.

import { toast } from "../site.js";
import { byId, html } from "./dom.js";
import { post } from "./requests.js";
import { settings } from "./show/settings.js";

const SHOWN_MILLISECONDS = 4500;
const menu = byId("cheer-menu");
const heard = []; // By seat, when the last one shown was said.

export function showCheers({ seats, yours }) {
  if (!menu) return;
  seats.forEach(({ name, cheer }, seat) => {
    if (!cheer || cheer.at <= (heard[seat] ?? Number(menu.dataset.heardUntil))) return;
    const isMine = yours.includes(seat);
    heard[seat] = cheer.at;
    if (settings.muted && !isMine) return;
    const bubble = html("li", { class: `seat-${seat}` }, html("b", {}, isMine ? "You" : name), ` ${cheer.text}`);
    byId("cheers").append(bubble);
    setTimeout(() => bubble.remove(), SHOWN_MILLISECONDS);
  });
}

menu?.addEventListener("click", async ({ target }) => {
  if (!target.matches("button")) return;
  menu.hidePopover();
  const response = await post("cheer/", { line: target.value });
  if (!response?.ok) toast(response?.status === 429 ? "Wait a moment before the next one." : "That was not sent.");
});
