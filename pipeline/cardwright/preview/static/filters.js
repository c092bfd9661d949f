// Which pieces the search and the filters let through.

import { state } from "./state.js";

export const NO_FILTERS = { search: "", kinds: [], tests: [], flawed: false };

const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/[‘’]/g, "'").toLowerCase();
const spacedOnce = (text) => text.replace(/[^\S\n]+/g, " ");
const TESTS = {
  is: (value, wanted) => String(value) === wanted,
  has: (value, wanted) => fold(String(value)).includes(fold(wanted)),
  min: (value, wanted) => typeof value === "number" && value >= Number(wanted),
  max: (value, wanted) => typeof value === "number" && value <= Number(wanted),
};

/** The values of a field, on either face. */
export const valuesOf = (piece, field) =>
  piece.faces.flatMap(({ fields }) => (Object.hasOwn(fields, field) ? (fields[field] ?? []) : []));

const searchable = new WeakMap();

function wordsOf(piece) {
  if (!searchable.has(piece)) {
    const faces = piece.faces.flatMap(({ words, fields, manual }) => [
      words,
      manual ? "not run" : "",
      ...Object.values(fields).flat(),
    ]);
    searchable.set(piece, spacedOnce(fold([piece.key, piece.name, piece.kind, ...faces].join("\n"))));
  }
  return searchable.get(piece);
}

/** Each word that is typed; or words between quotes, which must stand together. */
function searched(text) {
  const parts = spacedOnce(fold(text)).split(/["“”„«»]/);
  return parts.flatMap((part, index) => (index % 2 ? part.trim() : part.split(" "))).filter(Boolean);
}

/** A piece needs one of the values that are picked for a field, and must pass every other test. */
function passes(piece, tests) {
  const holds = ([field, test, wanted]) => valuesOf(piece, field).some((value) => TESTS[test]?.(value, wanted));
  return tests.every((group) => group.some(holds));
}

/** In the order of the page: by kind, then as they stand in their files. */
export function shownPieces() {
  const words = searched(state.search);
  const tests = [...Map.groupBy(state.tests, ([field, test]) => `${test} ${field}`).values()];
  const order = new Map(state.game.kinds.map(({ name }, index) => [name, index]));
  const rank = (piece) => order.get(piece.kind) ?? order.size;
  return state.game.pieces
    .filter((piece) => !state.kinds.length || state.kinds.includes(piece.kind))
    .filter((piece) => !state.flawed || piece.stale || state.problemsOf.has(piece.key))
    .filter((piece) => words.every((word) => wordsOf(piece).includes(word)) && passes(piece, tests))
    .sort((a, b) => rank(a) - rank(b));
}
