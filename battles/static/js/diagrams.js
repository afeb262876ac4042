// A rulebook's diagrams: the board's own drawing, standing still.

import { Stage } from "./table/board/stage.js";

await document.fonts.ready; // Labels are laid out by their size.

for (const root of document.querySelectorAll(".diagram .board")) {
  const { scene, selection } = JSON.parse(root.closest(".diagram").querySelector("script").textContent);
  root.parentNode.style.aspectRatio = scene.surface.width / scene.surface.height;
  const stage = new Stage(root);
  stage.selection = selection;
  stage.show(scene, null);
  new ResizeObserver(() => stage.fit()).observe(root);
}
