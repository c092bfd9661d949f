"""Finding an icon by its name: among the game's own files, the bundled Font Awesome Free, and Iconify sets."""

import json
import re
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import fontawesome_free_pack as pack

from cardwright.content.discovery import files_under
from cardwright.content.names import slug
from cardwright.content.values import Invalid
from cardwright.diagnostics import UserError, did_you_mean
from cardwright.render.faces.assets import PICTURE_ENDINGS, find_file, is_file, version_of

#: The name of the bundled set, as in `fa:dragon`.
BUNDLED_SET = "fa"
_BUNDLED_CREDIT = "Font Awesome Free, fontawesome.com, CC BY 4.0"
_PREFIX = "SOLID_"
_MOST_BYTES, _LONGEST_CREDIT, _MOST_ALIASES = 100_000_000, 120, 8
#: Iconify's keys for the left, top, width and height of an icon, with their defaults.
_VIEW = {"left": 0, "top": 0, "width": 16, "height": 16}


class IconSource(NamedTuple):
    """A picture file; or with `svg`, one icon of the set in that file."""

    path: Path
    svg: str | None = None
    #: What its licence asks a copy to say.
    credit: str | None = None


class _Files(NamedTuple):
    """A folder of pictures."""

    paths: dict[str, Path]
    credit: str | None

    def names(self) -> list[str]:
        return list(self.paths)

    def get(self, name: str) -> IconSource | None:
        return IconSource(self.paths[name], None, self.credit) if name in self.paths else None


class _FontAwesome:
    def names(self) -> list[str]:
        return [key.removeprefix(_PREFIX).lower().replace("_", "-") for key in dir(pack) if key.startswith(_PREFIX)]

    def get(self, name: str) -> IconSource | None:
        found = getattr(pack, _PREFIX + name.upper().replace("-", "_"), None)
        return found and IconSource(Path(name), found.svg, _BUNDLED_CREDIT)


class _Iconify(NamedTuple):
    path: Path
    data: dict[str, Any]
    credit: str

    def names(self) -> list[str]:
        return [*self.data["icons"], *_mapping(self.data.get("aliases"))]

    def get(self, name: str) -> IconSource | None:
        """An alias is another icon, perhaps turned or mirrored."""
        icons, aliases = self.data["icons"], _mapping(self.data.get("aliases"))
        if name not in icons and name not in aliases:
            return None
        try:
            chain = [icons.get(name) or aliases[name]]
            while "body" not in chain[-1] and len(chain) < _MOST_ALIASES:
                chain.append(icons.get(chain[-1]["parent"]) or aliases[chain[-1]["parent"]])
            return IconSource(self.path, _as_svg(chain, self.data), self.credit)
        except (LookupError, TypeError, ValueError, AttributeError, OverflowError):
            raise _damaged(self.path, f"its icon `{name}` is damaged") from None


def _as_svg(chain: list[dict[str, Any]], defaults: dict[str, Any]) -> str:
    left, top, width, height = (
        float(next(each[key] for each in (*chain, defaults, _VIEW) if key in each)) for key in _VIEW
    )
    turns, across, down = (sum(int(each.get(key, 0)) for each in chain) for key in ("rotate", "hFlip", "vFlip"))
    body, view = chain[-1]["body"], (left, top, width, height)
    if turns % 4 or across % 2 or down % 2:
        flips = f"scale({-1 if across % 2 else 1} {-1 if down % 2 else 1})"
        moves = f"rotate({turns * 90}) {flips} translate({-left - width / 2} {-top - height / 2})"
        width, height = (height, width) if turns % 2 else (width, height)
        body, view = f'<g transform="{moves}">{body}</g>', (-width / 2, -height / 2, width, height)
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'<svg {spaces} viewBox="{" ".join(map(str, view))}">{body}</svg>'


IconSet = _Files | _FontAwesome | _Iconify


class IconLibrary:
    """The icons that one game can use."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self._folders = folders

    def find(self, name: str) -> IconSource:
        """By a picture's path, by `set:name`, or by the name alone. Raises Invalid or UserError."""
        if name.lower().endswith(PICTURE_ENDINGS):
            return IconSource(find_file(self._folders, name, "art"))
        set_name, _, key = name.rpartition(":")
        for each, icons in self._sets():
            if (not set_name or slug(set_name) == each) and (found := icons.get(slug(key))):
                return found
        known = (f"{each}:{key}" if set_name else key for each, icons in self._sets() for key in icons.names())
        usual = "use a solid Font Awesome Free icon such as `dragon`, one from the game's `icons`, or a picture's path"
        raise Invalid(f"there is no icon `{name}`", did_you_mean(name, known) or usual, code="unknown-icon")

    def own_names(self) -> list[str]:
        """Those of the sets in the game's `icons`, each as `set:name`. Loose files are not a set."""
        sets = ((each, icons) for each, icons in self._sets() if each and not isinstance(icons, _FontAwesome))
        return [f"{each}:{key}" for each, icons in sets for key in icons.names()]

    def _sets(self) -> Iterator[tuple[str, IconSet]]:
        """In the order that they are searched. A large Iconify file is read only when it is reached."""
        yield from self._picture_sets.items()
        yield BUNDLED_SET, _FontAwesome()
        for _, path in self._files:
            if path.suffix.lower() == ".json" and (found := _read_iconify(path, version_of(path))):
                yield slug(str(found.data.get("prefix") or path.stem)), found

    @cached_property
    def _files(self) -> list[tuple[Path, Path]]:
        """Each with the `icons` folder that it lies under."""
        return [(folder / "icons", path) for folder in self._folders for path in files_under(folder / "icons")]

    @cached_property
    def _picture_sets(self) -> dict[str, _Files]:
        """Each folder in `icons` is a set. The loose files have no set's name, and need no credit."""
        sets = {"": _Files({}, None)}
        for root, path in self._files:
            if path.suffix.lower() in PICTURE_ENDINGS:
                folder, *below = path.relative_to(root).parts
                name = slug(folder) if below else ""
                if name not in sets:
                    sets[name] = _Files({}, self._credit_in(root / folder))
                sets[name].paths.setdefault(slug(path.stem), path)
        return sets

    def _credit_in(self, folder: Path) -> str | None:
        if (folder.parent, file := folder / "credit.txt") not in self._files:
            return folder.name
        with file.open(encoding="utf-8-sig", errors="replace") as text:
            return _one_line(text.read(10 * _LONGEST_CREDIT)) or None


def is_bundled_icon(name: str) -> bool:
    return _FontAwesome().get(slug(name)) is not None


def credit_line(credits: set[str]) -> str:
    """Empty if no set was used."""
    return f"Icons: {'; '.join(sorted(credits))}" if credits else ""


@lru_cache(maxsize=16)
def _read_iconify(path: Path, _version: object) -> _Iconify | None:
    """None for the other JSON files that come with a set."""
    data = _read_json(path)
    if not isinstance(data.get("icons"), dict):
        return None
    beside = path.with_name("info.json")
    info = _mapping(data.get("info")) or (_read_json(beside) if is_file(beside) and not beside.is_symlink() else {})
    author, licence = _mapping(info.get("author")).get("name"), _mapping(info.get("license")).get("title")
    parts = (info.get("name") or data.get("prefix") or path.stem, author and f"by {author}", licence)
    return _Iconify(path, data, _one_line(", ".join(map(str, filter(None, parts)))))


def _read_json(path: Path) -> dict[str, Any]:
    try:
        if path.stat().st_size > _MOST_BYTES:
            raise _damaged(path, f"it is over the limit of {_MOST_BYTES // 10**6} MB")
        return _mapping(json.loads(path.read_bytes()))
    except (OSError, ValueError, RecursionError):
        raise _damaged(path, "it is not valid JSON") from None


def _mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _one_line(text: str) -> str:
    return re.sub(r"\s+", " ", text).strip()[:_LONGEST_CREDIT]


def _damaged(path: Path, reason: str) -> UserError:
    hint = "download the set again, or take the file out of `icons`"
    return UserError("print/unreadable-icons", f"the icon set `{path.name}` cannot be read: {reason}", hint=hint)
