"""What surrounds a game's content: the head of its game.yaml, editor settings, a workflow and a .gitignore."""

import json
import os
import re
from pathlib import Path

from cardwright.authoring.schemas import schema_files
from cardwright.authoring.workflow import workflow_file
from cardwright.content.discovery import bundled_games, game_folder, game_reference
from cardwright.content.formats.yaml_writer import dump
from cardwright.content.game.definition import load_definition
from cardwright.content.model import Game
from cardwright.content.values import FORMAT
from cardwright.diagnostics import Problems, did_you_mean, listed
from cardwright.files import Changes

_SCHEMAS = {
    "game": "/game",
    "cards": "/cards/**/*",
    "deck": "/decks/**/*",
    "scenarios": "/scenarios/**/*",
    "template": "/templates/**/*",
    "aid": "/aid",
    "rules": "/rules",
}
_IGNORED = "# What `cardwright build` and `cardwright print` write.\n/build/\n"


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


def game_name(folder: Path) -> str:
    """A new game is named after its folder."""
    words = re.sub(r"[-_\s]+", " ", folder.resolve().name.encode(errors="replace").decode()).split()
    return " ".join(word[0].upper() + word[1:] for word in words) or "My Game"


def game_heading(folder: Path, extends: str | None) -> str:
    """The start of the game.yaml of a new game."""
    head = {"format": FORMAT, "name": game_name(folder)}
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
        **workflow_file(game.folder),
        ".gitignore": _IGNORED,
    }


def write_missing(folder: Path, files: dict[str, str] | dict[str, bytes], changes: Changes) -> list[Path]:
    """Write the files that are not there, and return those that are."""
    paths = {name: Path(os.path.normpath(folder.resolve() / name)) for name in files}
    there = [path for path in paths.values() if os.path.lexists(path)]
    for name, content in files.items():
        if paths[name] not in there:
            changes.write(paths[name], content)
    return there
