"""A snapshot as the JSON that the page reads."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any, get_args

from cardwright.content.model import Card, Game
from cardwright.diagnostics import Diagnostic, Place
from cardwright.files import bundled
from cardwright.preview.deck_figures import sections
from cardwright.preview.decks import CheckedDeck
from cardwright.preview.pictures import guides
from cardwright.preview.pieces import Piece, Side
from cardwright.preview.sheets import LinkedSheets
from cardwright.preview.snapshot import Snapshot
from cardwright.render.faces.face import Face
from cardwright.render.sheets.plan import prints_back

Data = dict[str, Any]


def game(snapshot: Snapshot) -> Data:
    """All that the lists need. It holds no look, so that it does not wait for any layout."""
    known = snapshot.shown
    kinds = known.kinds if known else {}
    files = {piece.file.path for piece in snapshot.pieces.values()}
    names = {path: _file_name(path, snapshot.folder) for path in files}
    return {
        "name": known.name if known else snapshot.folder.name,
        "stale": snapshot.is_stale,
        "language": snapshot.language,
        "languages": snapshot.languages,
        "kinds": [
            {"name": name, "size": kind.size, "shape": kind.shape, "printed": kind.printed, "backed": prints_back(kind)}
            for name, kind in kinds.items()
        ],
        "pieces": [_listed(piece, names[piece.file.path]) for piece in snapshot.pieces.values()],
        "decks": [
            {"file": file, "name": each.deck.name if each.deck else Path(file).stem, "verdict": each.verdict}
            for file, each in snapshot.decks.items()
        ],
        "deck_formats": list(known.spec.deck.formats) if known and known.spec.deck else [],
        "opening_hand": known.ruleset.opening_hand if known and known.ruleset else None,
    }


def _listed(piece: Piece, file: str) -> Data:
    data: Data = {"key": piece.key, "name": piece.name, "kind": piece.kind, "file": file, "index": piece.index}
    data |= {"stale": piece.stale, "faces": []}
    if piece.drawable:
        known, card, _ = piece.drawable
        data |= {"quantity": card.quantity, "faces": [_face(known, face) for face in (card, card.back) if face]}
    return data


def _face(known: Game, card: Card) -> Data:
    lines = known.rules_lines(card)
    words = "\n".join(filter(None, (card.name, *map(str, lines), card.text, card.flavor)))
    return {"fields": dict(card.fields), "words": words, "manual": any(line.manual for line in lines)}


def piece(snapshot: Snapshot, key: str) -> Data:
    """What only the large view needs."""
    shown = snapshot.pieces[key]
    data: Data = {"source": None, "guides": None, "rules": None, "text": None, "elements": None}
    if shown.index is not None:
        data["source"] = {"line": shown.file.starts[shown.index], "lines": shown.file.source(shown.index)}
    if shown.drawable:
        known, card, _ = shown.drawable
        data["guides"] = guides(known.kinds[card.kind].shape, known.kinds[card.kind].size)
        data["elements"] = {side: _elements(snapshot.face(key, side), snapshot.folder) for side in get_args(Side)}
        if known.ruleset and known.ruleset.effect:
            faces = filter(None, (card, card.back))
            data["rules"] = [[line._asdict() for line in known.ruleset.explain(face)] for face in faces]
            data["text"] = card.text
    return data


def _elements(face: Face | None, folder: Path) -> list[Data]:
    """Back to front. Each `box` is in points from the top left of the cut, as the guides are.

    `written` is in the `unit` of the element's template, and `scale` is the points in one of those.
    """
    if face is None:
        return []
    return [
        {
            "name": each.name,
            "box": [each.box.x, face.height - each.box.top, each.box.width, each.box.height],
            "written": each.written_box and [mm / each.unit[1] for mm in each.written_box],
            "scale": [points * each.unit[1] for points in each.scale],
            "unit": each.unit[0],
            "place": {"file": _template_name(each.place.file, folder), "line": each.place.line},
            "own": each.place.file.resolve().is_relative_to(folder),
        }
        for each in face.elements
    ]


def _template_name(file: Path, folder: Path) -> str:
    """A bundled template goes by the name that `extends` takes."""
    shelf = bundled("templates")
    return file.relative_to(shelf).as_posix() if file.is_relative_to(shelf) else _file_name(file, folder)


def problems(snapshot: Snapshot, sheets: LinkedSheets) -> Data:
    listed = [problem(diagnostic, snapshot.folder) | {"piece": key} for diagnostic, key in snapshot.problems()]
    listed += [problem(diagnostic, snapshot.folder) | {"piece": None} for diagnostic in sheets.problems()]
    listed.sort(key=lambda each: str(each["severity"]))
    return {"edition": snapshot.number, "problems": listed, "settled": snapshot.is_settled, "sheets": sheets.listed()}


def problem(diagnostic: Diagnostic, folder: Path) -> Data:
    place = diagnostic.place
    return {key: getattr(diagnostic, key) for key in ("severity", "code", "message", "hint")} | {
        "place": place and _place(place, folder),
        "related": [_place(at, folder) | {"text": text} for at, text in diagnostic.labels if at != place],
    }


def deck(checked: CheckedDeck, hand: int) -> Data:
    return {
        "name": checked.deck and checked.deck.name,
        "verdict": checked.verdict,
        "stale": checked.is_stale,
        "printable": checked.is_complete,
        "problems": [problem(diagnostic, checked.game.folder) for diagnostic in checked.problems],
        "sections": sections(checked.game, checked.deck, hand) if checked.deck else [],
    }


def _place(place: Place, folder: Path) -> Data:
    where = {"file": _file_name(place.file, folder), "line": place.line, "column": place.column}
    return where | {"length": place.length, "source": place.source}


def _file_name(file: Path, folder: Path) -> str:
    """From the game's folder, which is what the designer has open."""
    if file.is_absolute():  # or it is the name of a download or a pasted list
        with suppress(ValueError):  # another drive, on Windows
            file = Path(os.path.relpath(file, folder))
    return file.as_posix()
