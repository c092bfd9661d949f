// The keyboard.

import { byId } from "./dom.js";
import { focusGrid, moveSelection } from "./grid.js";
import { step } from "./large.js";
import { change, state } from "./state.js";
import { STEP, fit, zoomBy } from "./zoom.js";

const press = (id) => () => {
  byId(id).focus();
  byId(id).click();
};
const IN_LARGE_VIEW = {
  ArrowLeft: () => step(-1),
  ArrowRight: () => step(1),
  g: () => change({ guides: !state.guides }),
  l: () => change({ boxes: !state.boxes }),
  "+": () => zoomBy(STEP),
  "=": () => zoomBy(STEP),
  "-": () => zoomBy(1 / STEP),
  0: fit,
};
const ON_THE_PAGE = {
  "/": () => byId("search").select(),
  "?": () => byId("keys").togglePopover(),
  b: () => change({ backs: !state.backs }),
  c: () => change({ page: "cards" }),
  d: () => change({ page: "decks" }),
  p: press("show-problems"),
};

function actionFor({ key, target }) {
  const name = key.length === 1 ? key.toLowerCase() : key;
  if (byId("large").open) return IN_LARGE_VIEW[name];
  if (target === byId("search") && ["Enter", "ArrowDown"].includes(key)) return () => focusGrid();
  if (target.matches("input, textarea, select")) return null;
  const isMove = /^(Arrow|Home$|End$)/.test(key) && state.page === "cards" && !target.closest("#problems");
  return isMove ? () => moveSelection(key) : ON_THE_PAGE[name];
}

addEventListener("keydown", (event) => {
  // Some keyboards need AltGr, which reports as Ctrl and Alt, to type `/` or `?`.
  const isChord = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  const action = state.game && !isChord && !event.defaultPrevented && !event.isComposing && actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
});
