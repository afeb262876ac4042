// Answers that take several taps: the faces of real dice, a number, or some of the pieces.

import { fill, html } from "../dom.js";
import { die } from "../show/dice.js";

const button = (label, click, attributes = {}) => html("button", { type: "button", class: "button", click, ...attributes }, label);
const doneButton = (label, click) => button(label, click, { class: "button primary done" });

// Gives its `node` and, for pieces, `tickOf(id)`. `onDone` gets the action, with the answer in it.
export function entryFor(entry, { onDone, onTick }) {
  const answer = (value) => onDone({ ...entry.action, [entry.key]: value });
  return { faces, number, units }[entry.kind](entry, answer, onTick);
}

function faces({ most: sides, count }, answer) {
  const given = [];
  const shown = html("p", { class: "faces", role: "status" });
  const done = doneButton("Done", () => answer(given));
  const back = button("⌫", () => change(() => given.pop()), { "aria-label": "Take back the last die" });
  const keys = Array.from({ length: sides }, (_, index) => {
    const face = index + 1;
    const add = () => (count === 1 ? answer([face]) : change(() => given.push(face)));
    return button(sides === 6 ? die(face) : String(face), add, { "aria-label": String(face) });
  });
  function change(edit) {
    edit();
    fill(shown, html("b", {}, `${given.length} of ${count}`), html("span", {}, given.map((face) => die(face, sides))));
    for (const key of keys) key.disabled = given.length === count;
    done.disabled = given.length < count;
    back.disabled = !given.length;
  }
  change(() => {});
  return { node: [count > 1 && html("div", { class: "so-far" }, shown, back, done), html("div", { class: "keys" }, keys)] };
}

function number({ least = 0, most = 0, value = 0 }, answer) {
  const input = html("input", { type: "number", inputmode: "numeric", required: "true", "aria-label": "How many" });
  Object.assign(input, { min: least, max: most, value });
  input.addEventListener("keydown", (event) => event.stopPropagation()); // Or the board would take the arrow keys.
  const submit = (event) => {
    event.preventDefault();
    answer(input.valueAsNumber);
  };
  const less = button("−", () => input.stepDown(), { "aria-label": "One fewer" });
  const more = button("+", () => input.stepUp(), { "aria-label": "One more" });
  return { node: html("form", { class: "so-far", submit }, less, input, more, html("button", { class: "button primary done" }, "Done")) };
}

function units({ units: notes }, answer, onTick) {
  let ticked = [];
  const done = doneButton("None", () => answer(ticked.map(Number)));
  const toggle = (id) => {
    ticked = ticked.includes(id) ? ticked.filter((each) => each !== id) : [...ticked, id];
    done.textContent = ["None", "Just this one"][ticked.length] ?? `These ${ticked.length}`;
    onTick();
  };
  return {
    node: html("div", { class: "so-far" }, html("p", { class: "small" }, "Tap each one’s card."), done),
    tickOf: (id) => (id in notes ? { isOn: ticked.includes(id), note: notes[id], toggle: () => toggle(id) } : null),
  };
}
