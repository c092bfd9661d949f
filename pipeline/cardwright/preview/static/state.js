// What the page knows. The designer's choices also stand in the address, so that they outlast a reload.

import { renames } from "./renames.js";

const CHOICES = {
  page: "cards",
  search: "",
  kinds: [],
  // Each is [field, test, value]: see filters.js.
  tests: [],
  flawed: false,
  backs: false,
  zoom: 100,
  selected: "",
  large: false,
  guides: true,
  boxes: false,
  // A deck's file, or PASTED.
  deck: "",
  hand: 0,
  paper: "a4",
};
export const PASTED = "pasted";

export const state = {
  ...chosenInAddress(),
  game: null,
  pieces: new Map(),
  // From each old key to the new, for the pieces whose name or id changed in the last save.
  renamed: new Map(),
  problems: [],
  problemsOf: new Map(),
  settled: false,
  sheets: [],
  linked: true,
};
const watchers = [];
let addressTimer;
// Whether the page has asked the browser to go back from the large view, and it has not yet done so.
let isGoingBack = false;

/** Call `draw` whenever any of these parts of the state changes, once there is a game. */
export function watch(names, draw) {
  watchers.push({ names: new Set(names), draw });
}

export function change(changes) {
  const isFirst = !state.game;
  const changed = Object.keys(changes).filter((name) => state[name] !== changes[name]);
  Object.assign(state, changes);
  if (!state.game) return;
  for (const { names, draw } of watchers) if (isFirst || changed.some((name) => names.has(name))) draw();
  clearTimeout(addressTimer);
  if (changed.includes("large") || changed.includes("page")) writeAddress();
  else addressTimer = setTimeout(writeAddress, 150);
}

export function takeGame(game) {
  const pieces = new Map(game.pieces.map((piece) => [piece.key, piece]));
  const renamed = renames(state.pieces, pieces);
  const selected = renamed.get(state.selected) ?? stillThere(state.selected, pieces, renamed);
  change({ game, pieces, renamed, selected, ...problemsIn(game) });
}

/** The piece itself; or if it has been deleted, the next on the page, else the one before. */
function stillThere(key, pieces, renamed) {
  if (pieces.has(key) || !state.pieces.has(key)) return key;
  const keys = [...document.querySelectorAll("main:not([hidden]) .tile")].map(({ dataset }) => dataset.key);
  const at = Math.max(0, keys.indexOf(key));
  const around = [...keys.slice(at), ...keys.slice(0, at).reverse()].map((each) => renamed.get(each) ?? each);
  return around.find((each) => pieces.has(each)) ?? key;
}

export function problemsIn({ problems, settled, sheets }) {
  if (JSON.stringify(problems) === JSON.stringify(state.problems)) return { settled, sheets };
  return { problems, problemsOf: Map.groupBy(problems, (problem) => problem.piece), settled, sheets };
}

/** The size and shape of a piece. One whose kind is not known is given a card's. */
export function kindOf({ kind }) {
  return state.game.kinds.find(({ name }) => name === kind) ?? { size: [63, 88], shape: "rectangle", printed: true };
}

export const hasBack = (piece) => piece.faces.length > 1 || kindOf(piece).backed;

function chosenInAddress() {
  const chosen = { ...CHOICES };
  for (const [name, text] of new URLSearchParams(location.hash.slice(1))) {
    try {
      const value = typeof CHOICES[name] === "string" ? text : JSON.parse(text);
      if (value.constructor === CHOICES[name].constructor) chosen[name] = value;
    } catch {
      // An address that was mistyped or cut short: that choice keeps its default.
    }
  }
  return chosen;
}

function address(chosen) {
  const written = (value) => (typeof value === "string" ? value : JSON.stringify(value));
  const names = Object.keys(CHOICES).filter((name) => written(chosen[name]) !== written(CHOICES[name]));
  const query = String(new URLSearchParams(names.map((name) => [name, written(chosen[name])])));
  return query ? `#${query}` : "/";
}

/** The large view and each page get an entry in the browser's history, so that Back returns to what was before. */
function writeAddress() {
  if (isGoingBack) return;
  const wasLarge = history.state?.large;
  if (wasLarge && !state.large) {
    isGoingBack = true;
    history.back();
  } else if (state.large && !wasLarge) {
    history.replaceState({ large: false }, "", address({ ...state, large: false }));
    history.pushState({ large: true }, "", address(state));
  } else if (state.page !== chosenInAddress().page) {
    history.pushState({ large: state.large }, "", address(state));
  } else {
    history.replaceState({ large: state.large }, "", address(state));
  }
}

addEventListener("popstate", () => {
  if (isGoingBack) {
    isGoingBack = false;
    writeAddress();
  } else if (state.large && history.state?.large === false) {
    change({ large: false }); // the selection stays on the piece that was looked at last
  } else {
    change(chosenInAddress());
  }
});
