// The bar along the bottom: the game's problems, and whether the page is still following the files.

import { byId, counted, el, fill } from "./dom.js";
import { placeName, problemList, withCode } from "./problems.js";
import { change, state, watch } from "./state.js";

const [list, button] = [byId("problems"), byId("show-problems")];

function showProblems(isOpen) {
  list.hidden = !isOpen;
  button.setAttribute("aria-expanded", isOpen);
  drawList();
}

button.addEventListener("click", () => showProblems(list.hidden));
byId("dock").addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  showProblems(false);
  button.focus();
});
// The last cards must be able to scroll clear of the list.
new ResizeObserver(([{ target }]) => {
  document.documentElement.style.setProperty("--dock", `${target.offsetHeight}px`);
}).observe(byId("dock"));

watch(["game", "problems", "settled"], () => {
  const [first] = state.problems;
  const counts = [...Map.groupBy(state.problems, ({ severity }) => severity)].map(([name, all]) => [name, all.length]);
  fill(button, [counts, first ?? state.settled], () => [
    counts.map(([severity, count]) => el(`span.badge.${severity}`, {}, counted(count, severity))),
    first
      ? el("span.first", {}, first.place && el("span.place", {}, placeName(first.place)), " ", withCode(first.message))
      : el(state.settled ? "span.badge.legal" : "span.badge", {}, state.settled ? "No problems" : "Checking…"),
  ]);
  if (first && !state.game.pieces.length) showProblems(true);
  else drawList();
});

watch(["linked"], () => {
  document.body.classList.toggle("unlinked", !state.linked);
  byId("link").textContent = state.linked ? "Live" : "Preview stopped";
});

function drawList() {
  if (list.hidden) return;
  fill(list, state.problems, () =>
    state.problems.length ? problemList(state.problems, goTo) : el("p.faint", {}, "Problems are listed here as you save."),
  );
}

function goTo({ piece, place }) {
  const link = (words, changes) => el("button.quiet", { onclick: () => change(changes) }, words);
  if (piece) return link("Show the card", { selected: piece, large: true });
  const isInDeck = state.game.decks.some(({ file }) => file === place?.file);
  return isInDeck && link("Show the deck", { page: "decks", deck: place.file });
}
