// Telling a piece that was renamed from one that was deleted, or is new.

// Beyond this many, the pieces are paired by their place alone.
const MOST_COMPARED = 100;

/** From each old key to the new. Both arguments map keys to pieces. */
export function renames(before, now) {
  const gone = [...before.values()].filter(({ key }) => !now.has(key));
  const arrived = [...now.values()].filter(({ key }) => !before.has(key));
  const byPlace = Map.groupBy(arrived, place);
  const rivals = (old) => (Math.max(gone.length, arrived.length) > MOST_COMPARED ? (byPlace.get(place(old)) ?? []) : arrived);
  const pairs = gone.flatMap((old) => rivals(old).map((piece) => [likeness(old, piece), old.key, piece.key]));
  const [renamed, taken] = [new Map(), new Set()];
  for (const [, from, to] of pairs.filter(([score]) => score >= 0.5).sort(([a], [b]) => b - a)) {
    if (renamed.has(from) || taken.has(to)) continue;
    renamed.set(from, to);
    taken.add(to);
  }
  return renamed;
}

const place = (piece) => `${piece.index} ${piece.file}`;

/** The share of its values that a piece has kept. Having the same place or name counts for a half. */
function likeness(old, piece) {
  const [before, now] = [traits(old), traits(piece)];
  const kept = before.filter((trait) => now.includes(trait)).length / Math.max(before.length, now.length, 1);
  const isBroken = old.faces.length > 0 && piece.faces.length === 0; // the server has found it to be a new card
  return isBroken ? 0 : kept * (old.kind === piece.kind) + 0.5 * (place(old) === place(piece) || old.name === piece.name);
}

function traits({ faces }) {
  const besidesName = (words) => words.split("\n").slice(1);
  return faces.flatMap(({ fields, words }) => [...Object.entries(fields).map(String), ...besidesName(words)]);
}
