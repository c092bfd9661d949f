// Starts the page, keeps it in step with the game's files, and turns between cards and decks.

import "./toolbar.js";
import "./fields.js";
import "./grid.js";
import "./decks.js";
import "./dock.js";
import "./sheets.js";
import "./keys.js";
import { byId } from "./dom.js";
import { outdatePictures } from "./pictures.js";
import { get, inTurn, listen } from "./server.js";
import { change, problemsIn, state, takeGame, watch } from "./state.js";

const tabs = document.querySelectorAll("[data-page]");
const scrolled = {};

for (const tab of tabs) tab.addEventListener("click", () => change({ page: tab.dataset.page }));

watch(["page"], () => {
  const shown = document.querySelector("main:not([hidden])");
  if (shown) scrolled[shown.id] = scrollY;
  for (const tab of tabs) {
    const isShown = (tab.dataset.page === "decks") === (state.page === "decks");
    tab.setAttribute("aria-current", isShown);
    byId(tab.dataset.page).hidden = !isShown;
  }
  scrollTo(0, scrolled[state.page] ?? 0);
  if (!shown) document.querySelector(".tile[aria-current]")?.scrollIntoView({ block: "center" });
});

watch(["game"], () => {
  byId("name").textContent = state.game.name;
  document.title = `${state.game.name} · Cardwright preview`;
});

let isGameBehind = true;

// One queue for both, so that an old list of problems cannot land on top of a newer game.
const catchUp = inTurn(async () => {
  if (isGameBehind) {
    isGameBehind = false;
    await outdatePictures(); // the picture is what the designer is waiting for
    const game = await get("/game");
    if (game) takeGame(game);
    else isGameBehind = true;
  } else {
    const found = await get("/problems");
    // Those of a later edition wait for its pieces, which are on their way.
    if (found?.edition === state.game.edition) change(problemsIn(found));
  }
});

listen({
  onEdition() {
    isGameBehind = true;
    catchUp();
  },
  onProblems: catchUp,
  onLink: (linked) => change({ linked }),
});
