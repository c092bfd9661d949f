"""A small game that works, for a designer to make their own."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from cardwright.authoring.project import (
    Stopped,
    WrongCall,
    definition,
    game_heading,
    game_name,
    parent_folder,
    schema_line,
    surroundings,
    write_missing,
)
from cardwright.content.cards.data import card_data
from cardwright.content.decks.reader import read_deck
from cardwright.content.discovery import YAML_ENDINGS, bundled_games, content_files, game_folder, yaml_file
from cardwright.content.formats.po_file import po_text, read_po
from cardwright.content.formats.text_file import read_text
from cardwright.content.formats.yaml_writer import Inline, dump, inline, item
from cardwright.content.game.languages import FOLDER, po_files
from cardwright.content.loading import load_game
from cardwright.content.model import Card, Game
from cardwright.diagnostics import Place, Problems, UserError, did_you_mean, listed
from cardwright.files import all_or_nothing, bundled

_EXAMPLE = Path(__file__).parent / "example"
#: What is copied of a starter, with its schema.
_COPIED = {
    "rules.yaml": "rules",
    "aid.yaml": "aid",
    "cards/*.yaml": "cards",
    "decks/*.yaml": "deck",
    "scenarios/*.yaml": "scenarios",
    "templates/*.yaml": "template",
    "icons/*": None,
}
_OWN_HEADING = re.compile(r"^(?:format|name): .*\n", re.MULTILINE)
_SAMPLES_OF_A_KIND = 2
_WIDEST_LINE = 80
_NOTICE = "# Printed at the foot of every page. Reword it once the cards are your own.\n"
_INHERITING = """
# This game takes over all of {name} but its cards, decks and scenarios. Its kinds are {kinds}.
# What you write here is laid over that: mappings merge, `null` deletes, and `terms` add up.
# After a change, run `cardwright schema` so that your editor knows of it.

# A field of your own:
# kinds:
#   {kind}:
#     fields:
#       artist: {{type: text, optional: true}}
"""
_DROPPING = """
# A rule replaces the one with its id ({ids}), or drops it:
# {part}:
#   rules:
#     - {{id: {id}, remove: true}}
"""


def start_game(folder: Path, extends: str | None, problems: Problems, like: str | None = None) -> list[Path]:
    """Write a game in `folder`, and return its files: none if there were errors. No file is replaced."""
    if extends and like:
        raise WrongCall("give --like or --extends, not both: --like copies a game, and --extends builds on one")
    if extends and extends.lower() in starters() and not game_folder(extends):
        raise WrongCall(f"`{extends}` is a starter, which is there to be copied; use --like {extends}")
    try:
        with all_or_nothing(folder) as changes:
            if there := yaml_file(folder, "game"):
                hint = "name another folder; `cardwright schema` renews the schemas of this one"
                raise UserError("new/exists", "there is a game here already", Place(there), hint)
            content = _copy(like, game_name(folder)) if like else _variant(extends, problems) if extends else _example()
            content["game.yaml"] = game_heading(folder, extends).encode() + content["game.yaml"]
            kept = write_missing(folder, content, changes)
            kept += write_missing(folder, surroundings(definition(folder, problems)), changes)
    except Stopped:
        return []
    for path in kept:
        hint = "to see what it would hold, start a game in an empty folder"
        problems.warning("new/kept", "this file was there already, and is left as it is", Place(path), hint)
    return changes.paths


def _example() -> dict[str, bytes]:
    return {
        path.relative_to(_EXAMPLE).as_posix(): path.read_text("utf-8").encode()
        for path in sorted(_EXAMPLE.rglob("*.yaml"))
    }


def starters() -> dict[str, Path]:
    """The playable games that are there to be copied."""
    folders = sorted((bundled("content") / "starters").iterdir())
    return {folder.name: folder for folder in folders if yaml_file(folder, "game")}


def _copy(name: str, title: str) -> dict[str, bytes]:
    """A starter's files, each tied to its schema. The new game has a name of its own."""
    known = starters()
    source = known.get(name.lower())
    if source is None:
        hint = did_you_mean(name, known) or f"use {listed(known, 'or')}"
        hint = f"to build on that game, use --extends {name}" if name.lower() in bundled_games() else hint
        raise WrongCall(f"there is no starter `{name}`; {hint}")
    files = {"game.yaml": _OWN_HEADING.sub("", (source / "game.yaml").read_text("utf-8")).encode()}
    for part, schema in _COPIED.items():
        for path in sorted(source.glob(part)):
            relative = path.relative_to(source)
            head = schema_line(schema, len(relative.parents) - 1) if schema else ""
            files[relative.as_posix()] = head.encode() + path.read_bytes()
    return files | {f"{FOLDER}/{path.name}": _retitled(path, title) for path in po_files(source)}


def _retitled(translation: Path, title: str) -> bytes:
    """A starter's translation, in which the first entry after the header is the game's name."""
    header, name, *rest = read_po(translation, Problems()) or []
    return po_text([header, replace(name, source=title, text=title), *rest]).encode()


def _variant(extends: str, problems: Problems) -> dict[str, bytes]:
    """Cards are not inherited, so a game that extends another starts with copies of some."""
    found = Problems()
    parent = load_game(parent_folder(extends), found)
    if parent is None or found.errors:
        problems.extend(found)
        raise Stopped
    deck = next(filter(None, (read_deck(parent, path, found) for path in content_files(parent.folder, "decks"))), None)
    if _needs_every_piece(parent):
        cards = list(parent.cards)
        note = f"# Copied from {parent.name}, whose rules need a whole set. Change these pieces, or replace them.\n"
        files = {
            _name(path, parent): _headed(path, parent, "cards", note) for path in content_files(parent.folder, "cards")
        }
    else:
        cards = list(dict.fromkeys(entry.card for entry in deck.entries if entry.card)) if deck else _some_cards(parent)
        note = f"# Some cards of {parent.name}, as examples. Change them, or replace them with your own.\n"
        files = {
            "cards/examples.yaml": "\n".join(
                [schema_line("cards", 1) + note, *(_card_text(parent, card) for card in cards)]
            )
        }
    if deck:
        files[_name(deck.file, parent)] = _headed(
            deck.file, parent, "deck", "# A legal deck. Break it, and run `cardwright check`.\n"
        )
    files["game.yaml"] = _game_text(parent)
    pictures = {face.art for card in cards for face in (card, card.back) if face and face.art}
    return {name: text.encode() for name, text in files.items()} | {
        name: path.read_bytes()
        for name in sorted(pictures)
        if (path := (parent.folder / name).resolve()).is_file() and path.is_relative_to(parent.folder)
    }


def _needs_every_piece(game: Game) -> bool:
    fields = (field for kind in game.kinds.values() for field in kind.fields.values())
    return game.spec.components is not None or any(field.type == "references" for field in fields)


def _some_cards(game: Game) -> list[Card]:
    cards = [card for card in game.cards if not card.token]
    return [card for kind in game.kinds for card in [card for card in cards if card.kind == kind][:_SAMPLES_OF_A_KIND]]


def _card_text(game: Game, card: Card) -> str:
    data = {"id": card.id} | card_data(game, card)
    said = {key: value for key, value in data.items() if value != [] and (key, value) != ("quantity", 1)}
    return item(_compact(said))


def _compact(value: Any) -> Any:
    """With a step's arguments on one line, as a person would write them."""
    if isinstance(value, list):
        return [_compact(part) for part in value]
    if not isinstance(value, dict):
        return value
    return {
        key: Inline(part) if isinstance(part, dict) and len(inline(part)) < _WIDEST_LINE else _compact(part)
        for key, part in value.items()
    }


def _name(path: Path, game: Game) -> str:
    return path.relative_to(game.folder).as_posix()


def _headed(path: Path, game: Game, schema: str, note: str) -> str:
    """A file of the parent's, under a note and tied to the new game's schema."""
    lines = read_text(path, Problems()).splitlines(keepends=True)
    head = schema_line(schema, _name(path, game).count("/")) if path.suffix.lower() in YAML_ENDINGS else ""
    return head + note + "".join(line for line in lines if not line.startswith("# yaml-language-server:"))


def _game_text(parent: Game) -> str:
    text = _NOTICE + dump({"notice": parent.spec.notice}) if parent.spec.notice else ""
    text += _INHERITING.format(name=parent.name, kinds=listed(parent.kinds), kind=next(iter(parent.kinds), "card"))
    for part, spec in (("deck", parent.spec.deck), ("components", parent.spec.components)):
        if spec and spec.rules:
            text += _DROPPING.format(
                part=part, ids=listed((rule.id for rule in spec.rules), "or", most=5), id=spec.rules[0].id
            )
    return text
