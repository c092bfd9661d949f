// A problem as `cardwright check` words it: its cause, its place, the line itself and the fix.

import { counted, el } from "./dom.js";

const MOST_LISTED = 200;
const MOST_RELATED = 8;

/** Messages put names between backticks. */
export const withCode = (text) => text.split(/`([^`]*)`/).map((part, index) => (index % 2 ? el("code", {}, part) : part));

export const placeName = ({ file, line, column }) => [file, line, column].filter((part) => part != null).join(":");

/** `action` may give a button for a problem. */
export function problemList(problems, action = () => null) {
  const rest = problems.length - MOST_LISTED;
  return [
    problems.length > 0 && el("ul.problems", {}, problems.slice(0, MOST_LISTED).map((each) => item(each, action(each)))),
    rest > 0 && el("p.faint", {}, withCode(`And ${counted(rest, "other")}, which \`cardwright check\` lists.`)),
  ];
}

function item({ severity, code, message, hint, place, related }, button) {
  const quoted = [place, ...related.slice(0, MOST_RELATED)].filter((each) => each?.source);
  return el(
    `li.${severity}`,
    {},
    el("p.message", {}, el(`span.badge.${severity}`, {}, severity), " ", withCode(message)),
    el("p.row", {}, place && el("span.place", {}, placeName(place)), el("span.faint", {}, code), button),
    quoted.length > 0 && el("pre.source", {}, quoted.map((each) => quotation(each, place))),
    related.length > MOST_RELATED && el("p.faint", {}, `And ${counted(related.length - MOST_RELATED, "other line")}.`),
    hint && el("p.hint", {}, withCode(hint)),
  );
}

function quotation(at, main) {
  const aside = [at.text, at.file !== main?.file && at.file].filter(Boolean).join(", in ");
  return sourceLine(at.line, at.source, at, aside);
}

/** One numbered line of a file, with the stretch at `place` marked. */
export function sourceLine(number, text, place, aside) {
  const letters = [...text]; // columns count letters, and not UTF-16's halves of them
  const start = place?.column ? place.column - 1 : letters.length;
  const end = start + (place?.length ?? 0);
  const [before, marked, after] = [[0, start], [start, end], [end]].map((ends) => letters.slice(...ends).join(""));
  const words = el("span", {}, before, marked && el("mark", {}, marked), after, aside && el("i", {}, aside));
  return el("span.line", { "data-number": number }, words);
}
