// The bar for the sheets that the game was imported from. Each button says beforehand that it will write.

import { byId, counted, el, fill } from "./dom.js";
import { ask } from "./server.js";
import { state, watch } from "./state.js";

// By location: the action that waits for the designer's word, and whether the server is at work.
const asking = new Map();
const busy = new Set();

watch(["sheets", "linked"], draw);

function draw() {
  byId("sheets").hidden = !state.sheets.length;
  fill(byId("sheets"), [state.sheets, [...asking], [...busy], state.linked], () => state.sheets.map(row));
}

function row(sheet) {
  const { name, location, remote, followed, outcome, left_over: leftOver } = sheet;
  const disabled = busy.has(location) || !state.linked ? "" : null;
  const button = (words, action, more) => el("button", { disabled, onclick: () => begin(sheet, action), ...more }, words);
  const what = remote
    ? "Refresh downloads this sheet and rewrites the game's cards."
    : `${followed ? "Each save of this sheet" : "While you follow this sheet, each save"} rewrites the game's cards.`;
  return [
    el(
      "div.row",
      {},
      el("b", { title: location }, name),
      remote ? button("Refresh", "refresh") : button("Follow", followed ? "unfollow" : "follow", { "aria-pressed": followed }),
      el("span.faint", {}, what),
      el("span", { role: "status" }, busy.has(location) ? "Reading…" : outcome),
      leftOver > 0 && button(`Delete ${counted(leftOver, "card")} that the sheet no longer has`, "prune"),
    ),
    asking.has(location) && question(sheet, asking.get(location)),
  ];
}

function question({ location }, action) {
  const [words, yes] = action === "prune"
    ? [["The sheet will be read again, and every card whose row is gone will be deleted from the game's files."], "Delete"]
    : [["This game asks to read its cards from ", el("code", {}, location), ". Do you know and trust that?"], "Agree"];
  const cancel = () => asking.delete(location) && draw();
  return el(
    "div.row.notice",
    { role: "alert" },
    el("span", {}, words),
    el("button.primary", { onclick: () => act(location, action, action !== "prune") }, yes),
    el("button", { onclick: cancel }, "Cancel"),
  );
}

function begin({ location, agreed }, action) {
  if (agreed && action !== "prune") return act(location, action, false);
  asking.set(location, action);
  draw();
}

async function act(location, action, agreed) {
  asking.delete(location);
  busy.add(location);
  draw();
  await ask("/sheet", { location, action, agreed });
  busy.delete(location);
  draw();
}
