// What a real table's page does besides: it stays awake, and sends a tap that a reload cut off.

import { sendWhatWasKept } from "./outbox.js";

// Browsers offer this only over https, and drop it whenever the page is hidden.
const stayAwake = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});

stayAwake();
document.addEventListener("visibilitychange", stayAwake);
sendWhatWasKept();
