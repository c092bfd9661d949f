// Each section of a deck: its charts, its counts with their odds, and its cards.

import { arrange, counted, el, fill, spaced } from "./dom.js";
import { state } from "./state.js";
import { Tiles } from "./tiles.js";

const parts = new Map();

export function drawSections(parent, sections) {
  arrange(parent, sections.map(section));
}

function section({ cards, ...figures }) {
  const { name, size, hand, charts, groups, by_name: byName } = figures;
  if (!parts.has(name)) {
    parts.set(name, { tiles: new Tiles(), node: el("section", {}, el("div", {}), el("div.tiles", {})) });
  }
  const { tiles, node } = parts.get(name);
  // A section that a hand would use up, such as three Life cards, is not one that is drawn from.
  const drawn = hand < size ? hand : null;
  fill(node.firstChild, figures, () => [
    el("h3", {}, spaced(name) || "In no section", el("span.faint", {}, counted(size, "card"))),
    el("div.charts", {}, charts.map(chart)),
    el("div.tables", {}, groups.map(({ field, rows }) => table(field, rows, drawn)), drawn && table("card", byName, drawn)),
  ]);
  tiles.tidy();
  const known = cards.filter(({ key }) => state.pieces.has(key));
  arrange(node.lastChild, known.map(({ key, count }) => tiles.node(state.pieces.get(key), "front", count)));
  return node;
}

function chart({ field, mean, bars }) {
  const most = Math.max(...bars.map(({ count }) => count));
  const bar = ({ label, count }) =>
    el(
      "li",
      { "aria-label": `${spaced(field)} ${label}: ${counted(count, "card")}` },
      el("span.bar", { "--share": count / most }, el("span", {}, count || "")),
      el("span.faint", {}, String(label)),
    );
  const average = mean != null && el("span.faint", {}, `mean ${mean.toLocaleString("en", { maximumFractionDigits: 2 })}`);
  return el("figure.panel.chart", {}, el("figcaption", {}, spaced(field), average), el("ol", {}, bars.map(bar)));
}

/** What is merely unlikely or likely is never rounded to impossible or certain. */
function percent(chance) {
  if (chance === 0 || chance === 1) return chance ? "100%" : "–";
  return chance < 0.0005 ? "<0.1%" : chance >= 0.9995 ? ">99.9%" : `${(100 * chance).toFixed(1)}%`;
}

function table(field, rows, hand) {
  if (!rows.length) return null;
  const heads = hand ? rows[0].odds.map((_, index) => `${index + 1}+`) : [];
  const cells = (count, odds) => [count, ...(hand ? odds.map(percent) : [])].map((figure) => el("td", {}, figure));
  const row = ({ label, count, odds }) => el("tr", {}, el("th", { scope: "row" }, label), cells(count, odds));
  return el(
    "div.panel",
    {},
    el(
      "table",
      {},
      el("caption", {}, `By ${spaced(field)}`, hand && el("span.faint", {}, `chance in a hand of ${hand}`)),
      el("thead", {}, el("tr", {}, el("td", {}), ["Cards", ...heads].map((head) => el("th", { scope: "col" }, head)))),
      el("tbody", {}, rows.map(row)),
    ),
  );
}
