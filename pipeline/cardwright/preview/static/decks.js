// The decks page: the list of decks, the box for a pasted one, and the verdict on whichever is chosen.

import { drawSections } from "./deck-figures.js";
import { byId, el, fill } from "./dom.js";
import { problemList, withCode } from "./problems.js";
import { ask, inTurn, post } from "./server.js";
import { PASTED, change, state, watch } from "./state.js";

const VERDICTS = { legal: "Legal", illegal: "Not legal", unknown: "Cannot tell" };
// For a game that has no interpreter to say.
const USUAL_HAND = 5;
const STOPPED = "The preview has stopped, so this list is not being checked. Start `cardwright preview` again.";
let report = null;

const hand = () => state.hand || state.game.opening_hand || USUAL_HAND;
const badge = (verdict) => el(`span.badge.${verdict}`, {}, VERDICTS[verdict]);

function chosen() {
  const files = state.game.decks.map(({ file }) => file);
  return [...files, PASTED].includes(state.deck) ? state.deck : (files[0] ?? PASTED);
}

function question() {
  const pasted = { text: byId("pasted").value, deck_format: byId("format").value || null };
  return { ...(chosen() === PASTED ? pasted : { file: chosen() }), hand: hand(), paper: state.paper };
}

const check = inTurn(async () => {
  const asked = question();
  const found = asked.file || asked.text.trim() ? await ask("/deck", asked) : null;
  if (asked.file !== question().file) return;
  report = found;
  fill(byId("pdf-problems"), [], () => []);
  draw();
});

watch(["game", "page", "deck", "hand", "paper", "linked"], () => {
  if (state.page !== "decks") return;
  const { decks, deck_formats: formats } = state.game;
  const entry = (file, ...words) =>
    el("button", { "aria-current": file === chosen(), onclick: () => change({ deck: file }) }, words);
  fill(byId("deck-list"), [decks, chosen(), state.linked], () => [
    decks.map(({ file, name, verdict }) => entry(file, el("span.name", { title: file }, name), state.linked && badge(verdict))),
    entry(PASTED, "Paste a list…"),
  ]);
  fill(byId("format"), formats, () => ["", ...formats].map((value) => el("option", { value }, value || "the usual rules")));
  byId("format").value = formats.includes(kept("format")) ? kept("format") : "";
  byId("format-choice").hidden = !formats.length;
  byId("paste").hidden = chosen() !== PASTED;
  byId("paper").value = state.paper;
  if (byId("hand") !== document.activeElement) byId("hand").value = hand();
  check();
});
watch(["problems"], () => state.page === "decks" && draw());

function draw() {
  fill(byId("deck-stopped"), STOPPED, () => withCode(STOPPED));
  byId("deck-stopped").hidden = state.linked;
  byId("deck-report").hidden = !report || !state.linked;
  if (!report) return;
  const { name, verdict, stale, printable, problems, sections } = report;
  const isFile = chosen() !== PASTED;
  fill(byId("deck-title"), [name, verdict, stale, chosen()], () => [
    el("h2", {}, name ?? (isFile ? chosen() : "Pasted list")),
    badge(verdict),
    stale && el("span.badge.stale", {}, "stale"),
    isFile && el("span.place", {}, chosen()),
  ]);
  fill(byId("deck-problems"), [problems, verdict], () => [
    verdict === "unknown" && el("p.notice", {}, "Errors in the game's cards or rules keep this deck from being checked."),
    problemList(problems),
  ]);
  byId("pdf").disabled = !printable;
  byId("pdf").title = printable ? "" : "Every line must name a card that has no errors";
  drawSections(byId("deck-sections"), sections);
}

async function download() {
  const stem = chosen().replace(/^decks\/|\.\w+$/g, "").replaceAll("/", "-");
  const name = `deck-${stem}-${state.paper}${state.game.language ? `-${state.game.language}` : ""}.pdf`;
  byId("pdf").setAttribute("aria-busy", true);
  const response = await post("/pdf", question()).catch(() => null);
  byId("pdf").removeAttribute("aria-busy");
  if (response?.ok) {
    const href = URL.createObjectURL(await response.blob());
    el("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } else {
    const problems = response?.status === 422 ? await response.json() : [];
    const notice = el("p.notice", {}, problems.length ? "No PDF was made:" : "No PDF was made. Is the preview running?");
    fill(byId("pdf-problems"), { problems }, () => [notice, problemList(problems)]);
  }
}

// A pasted list is too long for the address, so the tab keeps it. A browser may have its storage turned off.
function kept(name, value) {
  try {
    if (value !== undefined) sessionStorage.setItem(name, value);
    return sessionStorage.getItem(name) ?? "";
  } catch {
    return byId(name).value;
  }
}

byId("pasted").value = kept("pasted");
for (const name of ["pasted", "format"]) {
  byId(name).addEventListener("input", ({ target }) => {
    kept(name, target.value);
    check();
  });
}
byId("hand").addEventListener("input", ({ target }) => target.validity.valid && change({ hand: Number(target.value) }));
byId("hand").addEventListener("blur", ({ target }) => (target.value = hand()));
byId("paper").addEventListener("change", ({ target }) => change({ paper: target.value }));
byId("pdf").addEventListener("click", download);
