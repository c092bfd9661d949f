// A piece as a button: its picture, its name and what is wrong with it.

import { el, fill } from "./dom.js";
import { Picture } from "./pictures.js";
import { withCode } from "./problems.js";
import { change, kindOf, state } from "./state.js";

class Tile {
  picture = new Picture();
  caption = el("span.caption", {});
  node = el("button.tile", { onclick: () => change({ selected: this.key, large: true }) }, this.picture.node, this.caption);

  show(piece, side, copies) {
    const kind = kindOf(piece);
    const problems = state.problemsOf.get(piece.key) ?? [];
    this.key = piece.key;
    this.picture.show(piece.key, side, kind);
    fill(this.caption, [piece.key, piece.name, piece.stale, piece.faces.length, kind.printed, copies, problems], () => {
      Object.assign(this.node.dataset, { key: piece.key, severity: problems[0]?.severity ?? "" });
      this.node.classList.toggle("stale", Boolean(piece.stale));
      this.node.classList.toggle("undrawn", !piece.faces.length);
      return [
        el("span.name", { title: piece.name }, piece.name),
        copies != null && el("span.faint", {}, `×${copies}`),
        piece.stale && el("span.badge.stale", {}, "stale"),
        problems.length > 0 && note(piece, problems),
      ];
    });
    return this.node;
  }
}

function note({ name }, [first, ...others]) {
  const message = first.message.replace(`\`${name}\`: `, "");
  const more = others.length ? ` (and ${others.length} more)` : "";
  return el(`span.note.${first.severity}`, {}, el("span", {}, `Line ${first.place.line}: `, withCode(message), more));
}

/** Tiles that are kept from one drawing to the next, with their pictures. */
export class Tiles {
  #tiles = new Map();

  node(piece, side, copies) {
    if (!this.#tiles.has(piece.key)) this.#tiles.set(piece.key, new Tile());
    return this.#tiles.get(piece.key).show(piece, side, copies);
  }

  find(key) {
    return this.#tiles.get(key)?.node;
  }

  /** Hand the tile of a renamed piece on, and drop those of pieces that are gone. */
  tidy() {
    for (const [key, tile] of [...this.#tiles].filter(([key]) => !state.pieces.has(key))) {
      const heir = state.renamed.get(key);
      this.#tiles.delete(key);
      if (heir && !this.#tiles.has(heir)) this.#tiles.set(heir, tile);
      else tile.picture.discard();
    }
  }
}
