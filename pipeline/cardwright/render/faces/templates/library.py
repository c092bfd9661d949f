"""Finding template files, and laying each over the one that it extends."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

from cardwright.content.discovery import YAML_ENDINGS, files_under
from cardwright.content.formats.document import Document, Origin, Steps
from cardwright.content.formats.yaml_reader import read_yaml
from cardwright.content.game.game_file import Symbol
from cardwright.content.model import Game
from cardwright.content.schema.validation import validate
from cardwright.diagnostics import Place, Problems, UserError, did_you_mean
from cardwright.files import bundled
from cardwright.render.faces.art.icon_library import BUNDLED_SET
from cardwright.render.faces.assets import inside, is_file
from cardwright.render.faces.templates.choices import Choice
from cardwright.render.faces.templates.lengths import millimetres_in
from cardwright.render.faces.templates.model import KEYS, Element, Family, Room, TemplateFile, sort_of

_DEEPEST = 20
_COLOR_KEYS = {"color", "accent", "fill", "stroke"}


@dataclass(frozen=True, eq=False)
class Template:
    """A template with all that it extends merged in."""

    #: Its files, its own first.
    layers: tuple[Document, ...] = ()
    size: tuple[float, float] | None = None
    make_room: Room | None = None
    colors: Mapping[str, Choice] = field(default_factory=dict)
    fonts: Mapping[str, Family] = field(default_factory=dict)
    symbols: Mapping[str, Symbol] = field(default_factory=dict)
    elements: Mapping[str, Element] = field(default_factory=dict)
    #: Whether all of its files are ours.
    is_bundled: bool = True
    #: For each of its files, the name of its unit and the mm in one.
    units: Mapping[Path, tuple[str, float]] = field(default_factory=dict)

    @cached_property
    def all_elements(self) -> dict[Steps, Element]:
        """With those inside groups, each by the way to it in the file."""
        return dict(_walk(self.elements, ()))

    def origin(self, *path: str | int) -> Origin:
        """Where a key is set, in whichever file has most of its path."""
        key = 2
        while path[key : key + 1] == ("elements",):
            key += 2
        return max(self.layers, key=lambda layer: _depth(layer.data, path[: key + 1])).origin.at(*path)

    def place(self, *path: str | int, key: bool = False) -> Place:
        return self.origin(*path).place(key=key)


def _walk(elements: Mapping[str, Element], above: Steps) -> Iterator[tuple[Steps, Element]]:
    for name, element in elements.items():
        yield (steps := (*above, "elements", name)), element
        yield from _walk(element.members, steps)


def name_at(steps: Steps) -> str:
    """What messages call an element: `stats.attack` is in the group `stats`."""
    return ".".join(map(str, steps[1::2]))


def _depth(data: Any, path: tuple[str | int, ...]) -> int:
    found = bool(path) and isinstance(data, dict) and path[0] in data
    return 1 + _depth(data[path[0]], path[1:]) if found else 0


class TemplateLibrary:
    """The templates that one game can use. Each file is read, and its faults are reported, once."""

    def __init__(self, game: Game, problems: Problems) -> None:
        self._game, self._problems = game, problems
        self._read: dict[Path, Template | None] = {}

    def find(self, name: str, named_at: Origin, chain: tuple[Path, ...] = ()) -> Template | None:
        """The nearest template of this name that is not in `chain`, the files that extend it. None once reported."""
        try:
            files = list(self._files(name))
        except UserError as refusal:
            self._problems.error(refusal.diagnostic.code, str(refusal), named_at.place(), refusal.diagnostic.hint)
            return None
        fresh = [file for file in files if file not in chain]
        if fresh and len(chain) < _DEEPEST:
            return self._load(fresh[0], chain)
        place = named_at.place()
        if files:
            message = f"extending `{name}` goes round in a circle, or more than {_DEEPEST} deep"
            self._problems.error("template/extends-loop", message, place, "take out one `extends`")
        else:
            hint = did_you_mean(name, self._names()) or f"write `templates/{name}.yaml`, or take this line out"
            self._problems.error("template/unknown-template", f"there is no template `{name}`", place, hint)
        return None

    def own(self) -> Iterator[Template]:
        """Every sound template in the game's own folder, used or not."""
        for name, file in self.own_files.items():
            if template := self.find(name, Document(file, "").origin):
                yield template

    @cached_property
    def own_files(self) -> dict[str, Path]:
        """By their paths from the game's `templates`."""
        root = self._game.folder / "templates"
        files = (file for file in files_under(root) if file.suffix.lower() in YAML_ENDINGS)
        return {file.relative_to(root).as_posix(): file for file in files}

    @cached_property
    def _bundled(self) -> dict[str, Path]:
        root = bundled("templates")
        return {file.relative_to(root).as_posix(): file for file in files_under(root)}

    def _files(self, name: str) -> Iterator[Path]:
        endings = ("",) if name.lower().endswith(YAML_ENDINGS) else (*YAML_ENDINGS, *map(str.upper, YAML_ENDINGS))
        for folder in self._game.folders:
            if (folder / "templates").is_dir():
                paths = (inside(folder, f"templates/{name}{ending}") for ending in endings)
                yield from islice(filter(is_file, paths), 1)
        # Ours are matched by name, since an installer may have made them links.
        yield from (self._bundled[name + ending] for ending in endings if name + ending in self._bundled)

    def _names(self) -> list[str]:
        roots = [folder / "templates" for folder in self._game.folders]
        own = [file.relative_to(root).as_posix() for root in roots for file in files_under(root)]
        return [name.rpartition(".")[0] for name in (*own, *self._bundled) if name.endswith(YAML_ENDINGS)]

    def _load(self, path: Path, chain: tuple[Path, ...]) -> Template | None:
        if path not in self._read:
            self._read[path] = self._parse(path, chain)
        return self._read[path]

    def _parse(self, path: Path, chain: tuple[Path, ...]) -> Template | None:
        document = read_yaml(path, self._problems)
        if document is None:
            return None
        file = validate(TemplateFile, document.data, document.origin, self._problems, "template")
        if file is None:
            return None
        is_ours, game_symbols = path in self._bundled.values(), self._game.spec.symbols
        if is_ours:
            file = _with_bundled_icons(file)
        base: Template | None = Template(symbols=game_symbols)
        if file.extends:
            base = self.find(file.extends, document.origin.at("extends"), (*chain, path))
        if base is None:
            return None
        faults = Problems()
        template = Template(
            (document, *base.layers),
            file.size or base.size,
            file.make_room if "make_room" in file.model_fields_set else base.make_room,
            {**base.colors, **file.colors},
            {**base.fonts, **file.fonts},
            {**base.symbols, **file.symbols, **(game_symbols if is_ours else {})},
            _merge(base.elements, file.elements, document.origin, faults),
            base.is_bundled and is_ours,
            {**base.units, document.file: (file.units, millimetres_in(file.units, file.dpi))},
        )
        for steps in template.all_elements:
            if steps[1] in file.elements:
                _check_keys(template, steps, faults)
        _check_new_colors(file, base, document, faults)
        self._problems.extend(sorted(faults, key=lambda fault: (fault.place and fault.place.line) or 0))
        return None if faults.errors else template


def _with_bundled_icons(file: TemplateFile) -> TemplateFile:
    """So that a game's own icon called `star` changes no template of ours."""

    def pinned(name: str) -> str:
        return name if name == "none" or "{" in name else f"{BUNDLED_SET}:{name}"

    elements = dict(file.elements)
    for name, element in file.elements.items():
        if element and (icon := element.icon):
            cases = {word: pinned(case) for word, case in icon.cases.items()}
            icon = icon.model_copy(update={"cases": cases, "default": icon.default and pinned(icon.default)})
            elements[name] = element.model_copy(update={"icon": icon})
    symbols = {name: symbol.model_copy(update={"icon": pinned(symbol.icon)}) for name, symbol in file.symbols.items()}
    return file.model_copy(update={"elements": elements, "symbols": symbols})


def _merge(
    base: Mapping[str, Element], new: Mapping[str, Element | None], origin: Origin, faults: Problems
) -> dict[str, Element]:
    def no_element(name: str, place: Place) -> None:
        hint = did_you_mean(name, order) or "name an element that is above this one, or in the template it extends"
        faults.error("template/unknown-element", f"there is no element `{name}`", place, hint)

    elements, order = dict(base), list(base)
    for name, own in new.items():
        if own is None:
            if elements.pop(name, None) is None:
                no_element(name, origin.place("elements", name, key=True))
            continue
        changes = {key: getattr(own, key) for key in own.model_fields_set}
        for key in sorted(_COLOR_KEYS & changes.keys()):
            place = origin.place("elements", name, key, key=True) if changes[key] is None else None
            if place and (name not in base or " #" in (place.source or "").partition(key)[2][:4]):
                faults.error("template/bad-color", f"`{key}` is empty", place, 'put a colour in quotes: "#7a3fb0"')
        if own.elements is not None:
            members = base[name].members if name in base else {}
            changes["elements"] = _merge(members, own.elements, origin.at("elements", name), faults)
        elements[name] = base.get(name, own).model_copy(update=changes)
        if own.below and (own.below not in order or own.below == name):
            no_element(own.below, origin.place("elements", name, "below"))
        elif own.below:
            order = [other for other in order if other != name]
            order.insert(order.index(own.below), name)
        elif name not in base:
            order.append(name)
    return {name: elements[name] for name in order if name in elements}


def _check_new_colors(file: TemplateFile, base: Template, document: Document, faults: Problems) -> None:
    """A slip in the name of an inherited colour would make a new one, and change nothing."""
    for name in file.colors:
        is_idle = (
            name not in base.colors and len(re.findall(rf"(?<![\w-]){re.escape(name)}(?![\w-])", document.text)) < 2
        )
        if is_idle and (hint := did_you_mean(name, base.colors)):
            place = document.origin.place("colors", name, key=True)
            faults.warning("template/unused", f"nothing here uses the colour `{name}`", place, hint)


def _check_keys(template: Template, steps: Steps, faults: Problems) -> None:
    element, name = template.all_elements[steps], name_at(steps)
    sort = sort_of(element)
    if sort is None or (sort == "routes" and not element.pieces):
        others = (other for other in template.elements if other != name)
        hint = (
            did_you_mean(name, others) or "give it `text`, `image`, `icon`, `shape`, `path`, `gradient` or `elements`"
        )
        place = template.place(*steps, key=True)
        faults.error("template/empty-element", f"`{name}` has nothing to draw", place, hint)
        return
    for key in sorted(element.model_fields_set - KEYS[sort] - {sort}):
        if getattr(element, key) is not None:
            swap = {"color": "fill", "fill": "color", "gap": "space"}.get(key)
            hint = f"use `{swap}`" if swap in KEYS[sort] else "take it out, or give it an element of its own"
            place = template.place(*steps, key, key=True)
            faults.error("template/unknown-key", f"`{key}` means nothing in an element with `{sort}`", place, hint)
