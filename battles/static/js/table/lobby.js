// The lobby: shows seats as they are taken, and gives way to the table when the last one is.

import { Connection } from "./connection.js";
import { partsVersion, refreshParts } from "./parts.js";

let hasBegun = false;

function openTable() {
  if (!hasBegun) location.reload();
  hasBegun = true;
}

async function refresh() {
  if (!hasBegun && (await refreshParts())) openTable();
}

new Connection({
  seen: () => 0,
  onFrame: openTable,
  onStatus: ({ version }) => version === partsVersion() || refresh(),
  onCheck: refresh,
});
