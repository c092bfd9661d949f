"""Finding games, and the files in them."""

import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Literal

from cardwright.content.formats.yaml_reader import read_yaml
from cardwright.diagnostics import Place, Problems, did_you_mean, listed
from cardwright.files import OutsideLink, bundled, follow_links

YAML_ENDINGS = (".yaml", ".yml")
DECK_ENDINGS = (*YAML_ENDINGS, ".txt", ".ydk", ".dek", ".cod", ".o8d")
GAME_FILES = tuple(f"game{ending}" for ending in YAML_ENDINGS)
Part = Literal["cards", "decks", "scenarios"]
_ENDINGS: dict[Part, tuple[str, ...]] = {
    "cards": YAML_ENDINGS,
    "decks": DECK_ENDINGS,
    "scenarios": YAML_ENDINGS,
}
_ASSET_FOLDERS = ("templates", "schemas", "art", "fonts", "translations")
_PARTS = (*_ENDINGS, *_ASSET_FOLDERS)
_TOP_FILES = ("game", "rules", "aid", "import")
_DATA_ENDINGS = {*YAML_ENDINGS, ".txt", ".json", ".csv", ".tsv", ".xlsx", ".ods", ".yam", ".ymal", ".yalm", ".dek", ""}


def yaml_file(folder: Path, stem: str) -> Path | None:
    """`stem.yaml` in `folder`, or else `stem.yml`."""
    return next((path for ending in YAML_ENDINGS if (path := folder / (stem + ending)).is_file()), None)


def games_under(folder: Path) -> list[Path]:
    """The games below `folder`, however deep. A card file may be called game.yaml too, so those are passed over."""
    games = {file.parent for file in files_under(folder) if file.name in GAME_FILES} - {folder}
    parts = {game / part for game in (folder, *games) if yaml_file(game, "game") for part in _PARTS}
    return sorted(game for game in games if parts.isdisjoint((game, *game.parents)))


def bundled_games() -> dict[str, Path]:
    return {folder.name: folder for folder in sorted(bundled("content").iterdir()) if yaml_file(folder, "game")}


def game_folder(name: str | Path) -> Path | None:
    """A folder that holds a game; failing that, the bundled game of that name."""
    return Path(name).resolve() if yaml_file(Path(name), "game") else bundled_games().get(str(name))


def game_reference(game: Path, folder: Path) -> str:
    """How a file in `folder` names a game: a bundled one by its name, any other by a path that starts with `.`."""
    if bundled_games().get(game.name) == game:
        return game.name
    try:
        path = Path(os.path.relpath(game, folder.resolve())).as_posix()
    except ValueError:  # another drive, on Windows
        return game.as_posix()
    return path if path.startswith(".") else f"./{path}"


def enclosing_game(path: Path) -> Path | None:
    """The folder of the nearest game.yaml at or above `path`."""
    path = Path(os.path.normpath(path.absolute()))
    return next((folder.resolve() for folder in (path, *path.parents) if yaml_file(folder, "game")), None)


def content_files(folder: Path, part: Part) -> list[Path]:
    """A game's card, deck or scenario files, in a fixed order."""
    return _part_files(folder / part, part)


def _part_files(folder: Path, part: Part) -> list[Path]:
    """A folder that may not be read or followed is listed as a file, so that its reader reports it."""
    errors: list[OSError] = []
    files = [path for path in files_under(folder, errors.append) if path.suffix.lower() in _ENDINGS[part]]
    return files + [Path(error.filename) for error in errors if isinstance(error, PermissionError)]


def deck_files_among(folder: Path, paths: Iterable[Path]) -> list[Path]:
    """The decks that some paths of a game lead to. A file that is nothing else, by place or shape, is taken for one."""
    files = _files_among(folder, paths, "decks")
    return [file for file in files if _is_in(file, folder / "decks") or _shape(file) is None]


def scenario_files_among(folder: Path, paths: Iterable[Path]) -> list[Path]:
    """Likewise, the scenario files."""
    return [file for file in _files_among(folder, paths, "scenarios") if not _is_outside_cards(file, folder)]


def outside_card_files(folder: Path, paths: Iterable[Path]) -> list[Path]:
    """The card files that some paths lead to, and that are not in the game's `cards` folder."""
    return [file for file in _files_among(folder, paths, "cards") if _is_outside_cards(file, folder)]


def _is_outside_cards(file: Path, folder: Path) -> bool:
    return not _is_in(file, *(folder / part for part in _PARTS)) and _shape(file) == "cards"


def _is_in(file: Path, *folders: Path) -> bool:
    """Whether by its own path or by that which a link leads to."""
    above = {*map(os.path.realpath, file.absolute().parents), *map(str, file.resolve().parents)}
    return not above.isdisjoint(map(os.path.realpath, folders))


def _shape(file: Path) -> Part | None:
    """What a file holds, if that is plainly cards or scenarios. Whoever reads it for good reports its faults."""
    document = read_yaml(file, Problems()) if file.suffix.lower() in YAML_ENDINGS else None
    data = document.data if document else None
    if isinstance(data, list) and any(isinstance(entry, dict) and {"name", "kind"} & entry.keys() for entry in data):
        return "cards"
    return "scenarios" if isinstance(data, dict) and "scenarios" in data else None


def _files_among(folder: Path, paths: Iterable[Path], part: Part) -> list[Path]:
    found: list[Path] = []
    for path in paths:
        found += _part_files(path, part) if path.is_dir() else [path]
    others = [folder / other for other in _PARTS if other != part]
    others += filter(None, (yaml_file(folder, stem) for stem in _TOP_FILES))
    return [file for file in dict.fromkeys(found) if not any(map(file.resolve().is_relative_to, others))]


def files_under(folder: Path, on_error: Callable[[OSError], None] | None = None) -> Iterator[Path]:
    """Every file below `folder`, but for hidden ones and editors' lock files. A link that loops is followed once."""
    seen: set[Path] = set()
    for parent, folders, files in os.walk(folder, onerror=on_error, followlinks=True):
        try:
            real = follow_links(Path(parent))
        except OutsideLink as link:
            folders.clear()
            if on_error:
                on_error(link)
            continue
        folders[:] = sorted(name for name in folders if name[0] != "." and real not in seen)
        if real not in seen:
            yield from (Path(parent, name) for name in sorted(files) if not name.startswith((".", "~$")))
        seen.add(real)


def warn_of_strays(folder: Path, problems: Problems, known: set[Path]) -> None:
    """Point out files that look like content and that nothing reads. `known` are others that are read."""

    def warn(path: Path, hint: str) -> None:
        if not any(path.resolve() == other.resolve() for other in known):
            problems.warning("game/stray-file", "this file looks like content, and is not read", Place(path), hint)

    for part, endings in _ENDINGS.items():
        for path in files_under(folder / part):
            ending = path.suffix.lower()
            if ending in _DATA_ENDINGS and ending not in endings and path.stem.upper() not in ("README", "LICENSE"):
                sheet = part == "cards" and ending in (".csv", ".tsv", ".xlsx", ".ods", ".json")
                rename = f"files in `{part}` are read if they end in {listed(endings, 'or')}"
                warn(path, f"{rename}; `cardwright import` turns this one into cards" if sheet else rename)
    read = {yaml_file(folder, stem) for stem in _TOP_FILES}
    for path in sorted(folder.iterdir()):
        if path.name[0] == "." or path in read:
            continue
        if path.suffix == ".yml" and path.with_suffix(".yaml") in read:
            warn(path, f"`{path.stem}.yaml` is read in its place: keep one of the two")
        elif path.suffix.lower() in YAML_ENDINGS and _looks_like_content(path):
            warn(path, f"move it into {listed((f'`{part}`' for part in _ENDINGS), 'or')}")
        elif path.is_dir() and (hint := _misspelt_part(path)):
            for file in files_under(path):
                if file.suffix.lower() in DECK_ENDINGS:
                    warn(file, f"its folder is called `{path.name}`: {hint}")


def _misspelt_part(path: Path) -> str | None:
    if any((path.parent / part).is_dir() and path.samefile(path.parent / part) for part in _ENDINGS):
        return None
    return did_you_mean(path.name, (part for part in _ENDINGS if abs(len(part) - len(path.name)) <= 1))


def _looks_like_content(path: Path) -> bool:
    if did_you_mean(path.stem, ("game", "deck", *_ENDINGS)):
        return True
    try:
        with follow_links(path).open("rb") as file:
            start = file.read(4096)
    except OSError:
        return False
    return any(sign in start for sign in (b" kind: ", b"scenarios:", b"\nmain:", b"- name: ")) or start[:5] == b"main:"
