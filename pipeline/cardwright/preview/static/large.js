// The large view of the selected piece: both faces under their guides, its problems, its effects and its source.

import { arrange, byId, el, fill, spaced } from "./dom.js";
import { shownPieces } from "./filters.js";
import { focusGrid } from "./grid.js";
import { Boxes } from "./layout.js";
import { Picture } from "./pictures.js";
import { problemList, sourceLine, withCode } from "./problems.js";
import { get, inTurn } from "./server.js";
import { change, hasBack, kindOf, state, watch } from "./state.js";
import { fit, zoomable } from "./zoom.js";

const WHY_STALE = {
  card: "This card has an error",
  file: "Its file cannot be read",
  template: "Its template has an error",
  game: "The game's definition has an error",
  part: "A piece on this board has an error",
};
const NEVER_WHOLE = "A piece on this board has an error, and is missing from it.";
const STOPPED = "The preview has stopped, so nothing more can be shown of this piece. Start `cardwright preview` again.";
const dialog = byId("large");
const faces = ["front", "back"].map((side) => {
  const [picture, guides] = [new Picture(), el("span.guides", {})];
  const frame = el("div.frame", { role: "group", "aria-label": `The ${side}` }, picture.node, guides);
  const node = el("figure", {}, zoomable(frame), el("figcaption.faint", {}, side));
  return { side, picture, guides, boxes: new Boxes(frame), node };
});
// What the server said of the piece `key`.
let details = {};

/** Go to the piece before or after: in the deck, if one is on the page. */
export function step(by) {
  const keys = state.page === "decks"
    ? [...new Set([...byId("deck-sections").querySelectorAll(".tile")].map(({ dataset }) => dataset.key))]
    : shownPieces().map(({ key }) => key);
  change({ selected: keys[keys.indexOf(state.selected) + by] ?? state.selected });
}

byId("previous").addEventListener("click", () => step(-1));
byId("next").addEventListener("click", () => step(1));
byId("guides").addEventListener("click", () => change({ guides: !state.guides }));
byId("boxes").addEventListener("click", () => change({ boxes: !state.boxes }));
byId("close").addEventListener("click", () => dialog.close());
dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
dialog.addEventListener("close", () => {
  change({ large: false });
  if (state.page === "cards" && !byId("dock").contains(document.activeElement)) focusGrid();
});

const fetchDetails = inTurn(async () => {
  const key = state.selected;
  const found = await get("/piece", { key });
  if (key !== state.selected || !state.large) return;
  if (key !== details.key && !state.renamed.has(details.key)) {
    for (const { picture } of faces) picture.clear();
    fit();
    byId("large-body").scrollTop = byId("facts").scrollTop = 0;
  }
  details = found || key !== details.key ? { key, ...found } : details;
  if (!dialog.open) dialog.showModal();
  draw();
});

watch(["game", "selected", "large"], () => {
  if (state.large) return fetchDetails();
  const { selected } = state;
  dialog.close(); // which focuses the tile that opened it, and so selects that
  if (selected !== state.selected) change({ selected });
});
watch(["problems", "guides", "boxes", "linked"], () => dialog.open && draw());

function draw() {
  const piece = state.pieces.get(details.key);
  byId("stage").hidden = !piece || !details.guides;
  if (!piece) {
    fill(byId("facts"), null, () => el("p.empty", {}, "This piece is no longer in the game's files."));
    return;
  }
  const kind = kindOf(piece);
  const copies = kind.printed ? `quantity ${piece.quantity}` : "not printed on its own";
  const about = piece.faces.length ? [piece.key, spaced(piece.kind), `${kind.size.join(" × ")} mm`, copies] : [];
  byId("large-name").textContent = piece.name;
  byId("large-about").textContent = about.join(" · ");
  if (details.guides) drawFaces(piece, kind);
  // What made a piece stale may lie in another file, or on another card's lines.
  const isCause = ({ severity, piece: key, place }) =>
    severity === "error" &&
    (piece.stale === "file" ? place?.file === piece.file : piece.stale.endsWith("part") || (piece.stale !== "card" && !key));
  const problems = state.problems.filter((each) => each.piece === piece.key || (piece.stale && isCause(each)));
  const why = piece.stale in WHY_STALE ? `${WHY_STALE[piece.stale]}, so this is how it last looked.` : NEVER_WHOLE;
  fill(byId("facts"), [piece, details, problems, state.linked], () => [
    !state.linked && el("p.notice", { role: "alert" }, withCode(STOPPED)),
    piece.stale && el("p.notice", {}, el("b", {}, "Stale. "), why),
    problemList(problems),
    details.rules && effects(details),
    details.source && source(piece, details.source, problems),
  ]);
}

function drawFaces(piece, kind) {
  const { box, paths } = details.guides;
  const [bleed, width, height] = [-box[0], box[2], box[3]];
  const stage = byId("stage");
  stage.classList.toggle("guided", state.guides);
  stage.classList.toggle("stale", Boolean(piece.stale));
  stage.classList.toggle("wide", width > 1.2 * height);
  stage.style.setProperty("--frame", width / height);
  stage.style.setProperty("--inset", `${(100 * bleed) / height}% ${(100 * bleed) / width}%`);
  byId("guides").setAttribute("aria-pressed", state.guides);
  byId("boxes").setAttribute("aria-pressed", state.boxes);
  byId("layout").hidden = !state.boxes;
  const shown = faces.slice(0, hasBack(piece) ? 2 : 1);
  arrange(byId("faces"), shown.map(({ node }) => node));
  for (const { side, picture, guides, boxes } of shown) {
    boxes.show(state.boxes ? details.elements[side] : [], box);
    picture.show(piece.key, side, kind, state.guides);
    const lines = Object.entries(paths).map(([name, d]) => [el("path.halo", { d }), el(`path.${name}`, { d })]);
    fill(guides, details.guides, () => el("svg", { viewBox: box.join(" ") }, lines));
  }
}

function effects({ rules, text }) {
  const notRun = () => [" ", el("span.badge.warning", {}, "not run")];
  const line = ({ keyword, text, manual }) =>
    el("li", {}, keyword && el("b", {}, keyword, text && ": "), text, manual && notRun());
  return el(
    "section.effects",
    {},
    el("h3", {}, "What the interpreter understands"),
    rules.map((lines, index) => [
      rules.length > 1 && el("p.faint", {}, index ? "Back" : "Front"),
      lines.length ? el("ul", {}, lines.map(line)) : el("p.faint", {}, "No effects."),
    ]),
    text && el("p.faint", {}, "Its ", el("code", {}, "text"), " is printed, and never run."),
  );
}

function source({ file }, { line: first, lines }, problems) {
  const markOn = (line) => problems.find(({ place }) => place?.file === file && place.line === line)?.place;
  return el(
    "section.written",
    {},
    el("h3", {}, "Source ", el("span.place", {}, `${file}:${first}`)),
    el("pre.source", {}, lines.map((text, index) => sourceLine(first + index, text, markOn(first + index)))),
  );
}
