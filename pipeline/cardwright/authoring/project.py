"""What surrounds a game's content: the head of its game.yaml, editor settings, a workflow and a .gitignore."""

import json
import os
import re
from importlib.metadata import distribution
from pathlib import Path
from urllib.parse import urlsplit

from cardwright.authoring.schemas import schema_files
from cardwright.content.definition import load_definition
from cardwright.content.discovery import bundled_games, game_folder, game_reference
from cardwright.content.model import Game
from cardwright.content.values import FORMAT
from cardwright.content.yaml_writer import dump
from cardwright.diagnostics import Problems, did_you_mean, listed
from cardwright.files import Changes

_SCHEMAS = {
    "game": "/game",
    "cards": "/cards/**/*",
    "deck": "/decks/**/*",
    "scenarios": "/scenarios/**/*",
    "template": "/templates/**/*",
    "aid": "/aid",
}
_IGNORED = "# What `cardwright build` and `cardwright print` write.\n/build/\n"
_WORKFLOW = """\
# Checks every card and deck, runs the scenarios, and keeps the PDFs with the run.
name: Cards
on: [push, pull_request]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      # {note}
      - run: pip install "cardwright @ git+{address}"
      - run: cardwright build --format github
      - uses: actions/upload-artifact@v4
        with:
          name: print-and-play
          path: build/
"""


class WrongCall(Exception):
    """The command's arguments are at fault, and no file is."""


class Stopped(Exception):
    """The job cannot go on, for reasons that have been reported."""


def definition(folder: Path, problems: Problems) -> Game:
    game = load_definition(folder, problems)
    if game is None:
        raise Stopped
    return game


def parent_folder(name: str) -> Path:
    folder = game_folder(name) or game_folder(name.lower())
    if folder is None:
        hint = did_you_mean(name, bundled_games()) or f"use {listed(bundled_games(), 'or')}, or a game's folder"
        raise WrongCall(f"there is no game `{name}` to extend; {hint}")
    return folder


def schema_line(schema: str, depth: int) -> str:
    """Ties a file, `depth` folders down in its game, to its schema in any editor and from any working folder."""
    return f"# yaml-language-server: $schema={'../' * depth or './'}schemas/{schema}.schema.json\n"


def game_heading(folder: Path, extends: str | None) -> str:
    """The start of the game.yaml of a new game, which is named after its folder."""
    words = re.sub(r"[-_\s]+", " ", folder.resolve().name.encode(errors="replace").decode()).split()
    head = {"format": FORMAT, "name": " ".join(word[0].upper() + word[1:] for word in words) or "My Game"}
    if extends:
        head["extends"] = game_reference(parent_folder(extends), folder)
    return schema_line("game", 0) + dump(head)


def surroundings(game: Game) -> dict[str, str]:
    """Each file's text, by its path from the game's folder."""
    schemas = {f"schemas/{name}": text for name, text in schema_files(game).items()}
    patterns = {
        f"./schemas/{name}.schema.json": [f"{pattern}.yaml", f"{pattern}.yml"] for name, pattern in _SCHEMAS.items()
    }
    return schemas | {
        ".vscode/settings.json": json.dumps({"yaml.schemas": patterns}, indent=2) + "\n",
        ".vscode/extensions.json": json.dumps({"recommendations": ["redhat.vscode-yaml"]}, indent=2) + "\n",
        ".github/workflows/cards.yml": workflow(distribution("cardwright").read_text("direct_url.json")),
        ".gitignore": _IGNORED,
    }


def write_missing(folder: Path, files: dict[str, str] | dict[str, bytes], changes: Changes) -> list[Path]:
    """Write the files that are not there, and return those that are."""
    there = [folder / name for name in files if os.path.lexists(folder / name)]
    for name, content in files.items():
        if folder / name not in there:
            changes.write(folder / name, content)
    return there


def workflow(direct_url: str | None) -> str:
    """`direct_url` is pip's record of where this Cardwright came from."""
    if address := _public_address(json.loads(direct_url or "{}")):
        return _WORKFLOW.format(address=address, note="The version of Cardwright that started this game.")
    note = "TO DO: put the address of Cardwright's git repository in place of GIT-URL, and a tag or commit for REV."
    return _WORKFLOW.format(address="GIT-URL@REV", note=note)


def _public_address(record: dict[str, dict[str, str]]) -> str | None:
    """A repository that a CI machine can reach, and whose address gives no secret away."""
    url, source = str(record.get("url", "")), record.get("vcs_info", {})
    address = f"{url}@{source.get('commit_id')}"
    is_plain = re.fullmatch(r"https://[\w.:/~+-]+@\w+", address)
    return address if source.get("vcs") == "git" and is_plain and urlsplit(url).hostname != "localhost" else None
