// How this device likes a battle shown. Assigning to a setting keeps it.

const DEFAULTS = { hurry: false, muted: false, sound: true };
const keyOf = (name) => `warmunchies.${name}`;

export const settings = {};

for (const [name, initial] of Object.entries(DEFAULTS)) {
  Object.defineProperty(settings, name, {
    enumerable: true,
    get: () => (localStorage.getItem(keyOf(name)) ?? String(initial)) === "true",
    set: (isOn) => localStorage.setItem(keyOf(name), String(Boolean(isOn))),
  });
}
