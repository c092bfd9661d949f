// The search box, the kinds, and how the cards are shown.

import { byId, el, fill, spaced } from "./dom.js";
import { NO_FILTERS } from "./filters.js";
import { sharpenPictures } from "./pictures.js";
import { ask } from "./server.js";
import { change, state, watch } from "./state.js";

export function chip(label, count, isOn, onclick) {
  return el("button.chip", { "aria-pressed": isOn, onclick }, label, el("span.faint", {}, `(${count})`));
}

byId("search").addEventListener("input", ({ target }) => change({ search: target.value, page: "cards" }));
byId("zoom").addEventListener("input", ({ target }) => change({ zoom: target.valueAsNumber }));
byId("zoom").addEventListener("change", sharpenPictures);
byId("flip").addEventListener("click", () => change({ backs: !state.backs }));
byId("clear").addEventListener("click", () => {
  change(NO_FILTERS);
  byId("flip").focus();
});

byId("language").addEventListener("change", ({ target }) => ask("/language", { language: target.value }));

watch(["game"], () => {
  const { language, languages } = state.game;
  const codes = [...new Set([...languages, ...(language ? [language] : [])])];
  const option = (code) => el("option", { value: code }, code ? languageName(code) : "Source language");
  fill(byId("language"), codes, () => ["", ...codes].map(option));
  byId("language").value = language ?? "";
  byId("language").hidden = !codes.length;
});

function languageName(code) {
  const name = new Intl.DisplayNames("en", { type: "language", fallback: "none" }).of(code.replaceAll("_", "-"));
  return name ? `${name} (${code})` : code;
}

watch(["search", "kinds", "tests", "flawed", "backs", "zoom"], () => {
  if (byId("search").value !== state.search) byId("search").value = state.search;
  byId("clear").hidden = !(state.search || state.kinds.length || state.tests.length || state.flawed);
  byId("flip").setAttribute("aria-pressed", state.backs);
  byId("zoom").value = state.zoom;
  byId("grid").style.setProperty("--zoom", byId("zoom").value / 100);
});

watch(["game", "problems", "kinds", "flawed"], () => {
  const byKind = Map.groupBy(state.game.pieces, (piece) => piece.kind);
  // A kind that is picked stays, even when it has gone from the game, so that it can be unpicked.
  const names = new Set([...state.game.kinds.map(({ name }) => name).filter((name) => byKind.has(name)), ...state.kinds]);
  const kinds = [...names].map((name) => [name, byKind.get(name)?.length ?? 0, state.kinds.includes(name)]);
  const flawed = state.game.pieces.filter((piece) => piece.stale || state.problemsOf.has(piece.key)).length;
  fill(byId("kinds"), [kinds, flawed, state.flawed], () => [
    kinds.map(([name, count, isOn]) =>
      chip(spaced(name), count, isOn, () =>
        change({ kinds: isOn ? state.kinds.filter((kind) => kind !== name) : [...state.kinds, name] }),
      ),
    ),
    (flawed > 0 || state.flawed) && chip("with problems", flawed, state.flawed, () => change({ flawed: !state.flawed })),
  ]);
});
