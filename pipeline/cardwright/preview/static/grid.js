// Every piece that the filters let through, by kind, and the selection among them.

import { arrange, byId, counted, el, fill, spaced } from "./dom.js";
import { shownPieces } from "./filters.js";
import { change, hasBack, kindOf, state, watch } from "./state.js";
import { Tiles } from "./tiles.js";

const grid = byId("grid");
const tiles = new Tiles();
const shelves = new Map();
// Tab stops at one tile, and the arrows go on from there.
let tabStop = null;

watch(["game", "problems", "search", "kinds", "tests", "flawed", "backs"], () => {
  const shown = shownPieces();
  const total = state.game.pieces.length;
  const hadFocus = grid.contains(document.activeElement);
  tiles.tidy();
  arrange(grid, [...Map.groupBy(shown, (piece) => piece.kind)].map(([kind, pieces]) => shelf(kind, pieces)));
  byId("count").textContent = `${shown.length < total ? `${shown.length} of ` : ""}${counted(total, "piece")}`;
  byId("nothing").hidden = shown.length > 0;
  byId("nothing").textContent = whyNothing();
  markSelected();
  if (hadFocus && !grid.contains(document.activeElement)) tabStop?.focus({ preventScroll: true });
});
watch(["selected"], markSelected);
watch(["search"], () => scrollTo(0, 0));
// As the large view closes, the browser focuses the tile that opened it, which may be many pieces ago.
grid.addEventListener("focusin", ({ target }) => state.large || change({ selected: target.dataset.key }));

function whyNothing() {
  if (state.game.pieces.length) return "No piece matches.";
  if (state.problems[0]?.severity === "error") return "The cards will appear when the problems below are mended.";
  return "This game has no cards yet. Save a file in its cards folder, and they will appear here.";
}

function shelf(name, pieces) {
  if (!shelves.has(name)) shelves.set(name, el("section", {}, el("h2", {}), el("div.tiles", {})));
  const [heading, body] = shelves.get(name).children;
  const { size, printed } = kindOf(pieces[0]);
  const about = name ? `${size.join(" × ")} mm${printed ? "" : " · not printed on its own"}` : "";
  fill(heading, about, () => [spaced(name) || "Of no known kind", el("span.faint", {}, about)]);
  body.style.setProperty("--mm", size[0]);
  const side = (piece) => (state.backs && hasBack(piece) ? "back" : "front");
  const nodes = pieces.map((piece) => tiles.node(piece, side(piece), piece.quantity === 1 ? null : piece.quantity));
  for (const node of nodes) if (!node.parentNode && node !== tabStop) node.tabIndex = -1;
  arrange(body, nodes);
  return shelves.get(name);
}

function markSelected() {
  const selected = tiles.find(state.selected);
  tabStop?.removeAttribute("aria-current");
  tabStop?.setAttribute("tabindex", -1);
  tabStop = selected?.isConnected ? selected : grid.querySelector(".tile");
  tabStop?.setAttribute("tabindex", 0);
  if (selected?.isConnected) selected.setAttribute("aria-current", true);
}

export function focusGrid(node = tabStop) {
  node?.focus({ preventScroll: true });
  node?.scrollIntoView({ block: "nearest" });
}

/** Move the selection as an arrow key, Home or End asks. */
export function moveSelection(key) {
  if (!tabStop?.hasAttribute("aria-current")) return focusGrid();
  const all = [...grid.querySelectorAll(".tile")];
  const at = all.indexOf(tabStop);
  const moves = {
    ArrowLeft: () => all[at - 1],
    ArrowRight: () => all[at + 1],
    ArrowUp: () => inNextRow(all.slice(0, at).reverse()),
    ArrowDown: () => inNextRow(all.slice(at + 1)),
    Home: () => all[0],
    End: () => all.at(-1),
  };
  focusGrid(moves[key]());
}

function inNextRow(onward) {
  const first = onward.find((node) => node.offsetTop !== tabStop.offsetTop);
  const distance = (node) => Math.abs(node.offsetLeft - tabStop.offsetLeft);
  const rest = first ? onward.slice(onward.indexOf(first)) : [];
  const end = rest.findIndex((node) => node.offsetTop !== first.offsetTop);
  return rest.slice(0, end < 0 ? undefined : end).sort((a, b) => distance(a) - distance(b))[0];
}
