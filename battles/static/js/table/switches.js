// The options that belong to this device: <input type="checkbox" data-setting="sound">.

import { settings } from "./show/settings.js";

for (const box of document.querySelectorAll("[data-setting]")) {
  box.checked = settings[box.dataset.setting];
  box.addEventListener("change", () => (settings[box.dataset.setting] = box.checked));
}
