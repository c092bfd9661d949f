// What the page knows. The designer's choices also stand in the address, so that they outlast a reload.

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
  linked: true,
};
const watchers = [];
let addressTimer;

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
  addressTimer = setTimeout(writeAddress, 150);
}

export function takeGame(game) {
  const pieces = new Map(game.pieces.map((piece) => [piece.key, piece]));
  const place = (piece) => `${piece.index} ${piece.file}`;
  const arrived = new Map(game.pieces.filter(({ key }) => !state.pieces.has(key)).map((each) => [place(each), each.key]));
  const gone = [...state.pieces.values()].filter((old) => !pieces.has(old.key) && arrived.has(place(old)));
  const renamed = new Map(gone.map((old) => [old.key, arrived.get(place(old))]));
  change({ game, pieces, renamed, selected: renamed.get(state.selected) ?? state.selected, ...problemsIn(game) });
}

export function problemsIn({ problems, settled }) {
  if (JSON.stringify(problems) === JSON.stringify(state.problems)) return { settled };
  return { problems, problemsOf: Map.groupBy(problems, (problem) => problem.piece), settled };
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

function writeAddress() {
  const written = (value) => (typeof value === "string" ? value : JSON.stringify(value));
  const names = Object.keys(CHOICES).filter((name) => written(state[name]) !== written(CHOICES[name]));
  const query = String(new URLSearchParams(names.map((name) => [name, written(state[name])])));
  history.replaceState(null, "", query ? `#${query}` : "/");
}

addEventListener("hashchange", () => change(chosenInAddress()));
