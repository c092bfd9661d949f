// The filters by field. Each field gets the control that suits the values in it.

import { byId, el, fill, spaced } from "./dom.js";
import { valuesOf } from "./filters.js";
import { change, state, watch } from "./state.js";
import { chip } from "./toolbar.js";

// Beyond these, numbers get a range and words a box to type in.
const MOST_NUMBERS = 12;
const MOST_WORDS = 30;
const TEST_WORDS = { is: "is", min: "at least", max: "at most", has: "contains" };
const [panel, button] = [byId("fields"), byId("show-fields")];

button.addEventListener("click", () => {
  panel.hidden = !panel.hidden;
  button.setAttribute("aria-expanded", !panel.hidden);
  draw();
});
watch(["game", "kinds", "tests"], draw);

// The panel has controls only for the values of the pieces in view, so every filter that is on is also listed here.
watch(["tests"], () => {
  const active = (each) => {
    const [field, test, value] = each;
    const words = `${spaced(field)} ${TEST_WORDS[test] ?? test} ${value}`;
    const onclick = () => change({ tests: state.tests.filter((other) => String(other) !== String(each)) });
    return el("button.chip", { "aria-pressed": true, title: "Take this filter off", onclick }, words, el("span.faint", {}, "✕"));
  };
  byId("filters").hidden = !state.tests.length;
  fill(byId("filters"), state.tests, () => state.tests.map(active));
});

function draw() {
  button.textContent = state.tests.length ? `Fields · ${state.tests.length}` : "Fields";
  if (panel.hidden) return;
  const pieces = state.game.pieces.filter(({ kind }) => !state.kinds.length || state.kinds.includes(kind));
  const names = new Set(pieces.flatMap(({ faces }) => faces.flatMap(({ fields }) => Object.keys(fields))));
  const fields = [...names].map((name) => [name, tally(pieces, name)]).filter(([, counts]) => counts.length);
  fill(panel, [fields, state.tests.filter(([, test]) => test === "is")], () =>
    fields.length ? fields.map(([name, counts]) => row(name, counts)) : el("p.faint", {}, "These pieces have no fields."),
  );
  for (const box of panel.querySelectorAll("input")) {
    const typed = state.tests.find(([field, test]) => field === box.name && test === box.dataset.test);
    if (box !== document.activeElement || (typed && !box.value)) box.value = typed?.[2] ?? "";
  }
}

function tally(pieces, field) {
  const values = pieces.flatMap((piece) => [...new Set(valuesOf(piece, field))]);
  const counts = [...Map.groupBy(values, (value) => value)].map(([value, all]) => [value, all.length]);
  return counts.sort(([a], [b]) => a - b || String(a).localeCompare(b, "en", { numeric: true }));
}

function row(field, counts) {
  const numbers = counts.filter(([value]) => typeof value === "number");
  const words = counts.filter(([value]) => typeof value !== "number");
  const picks = (some) => some.map(([value, count]) => pick(field, String(value), count));
  const range = () => [box(field, "min", numbers[0][0]), "to", box(field, "max", numbers.at(-1)[0])];
  return [
    el("h3", {}, spaced(field)),
    el(
      "div.row",
      { role: "group", "aria-label": spaced(field) },
      numbers.length > MOST_NUMBERS ? range() : picks(numbers),
      words.length > MOST_WORDS ? box(field, "has", "contains…") : picks(words),
    ),
  ];
}

function pick(field, value, count) {
  const isThis = (each) => each[0] === field && each[1] === "is" && each[2] === value;
  const isOn = state.tests.some(isThis);
  return chip(value, count, isOn, () =>
    change({ tests: isOn ? state.tests.filter((each) => !isThis(each)) : [...state.tests, [field, "is", value]] }),
  );
}

function box(field, test, placeholder) {
  const oninput = ({ target }) => {
    const others = state.tests.filter((each) => each[0] !== field || each[1] !== test);
    change({ tests: target.value ? [...others, [field, test, target.value]] : others });
  };
  const label = `${spaced(field)} ${TEST_WORDS[test]}`;
  const type = test === "has" ? "text" : "number";
  return el("input", { type, name: field, placeholder, oninput, "data-test": test, "aria-label": label });
}
