"""Checks a template against the kind that uses it, and finds which of a card's values each element depends on."""

from collections.abc import Mapping
from dataclasses import dataclass

from cardwright.content.formats.document import Steps
from cardwright.content.model import Game
from cardwright.content.values import Invalid, unknown
from cardwright.diagnostics import Place, Problems
from cardwright.render.faces.art.icon_library import IconLibrary
from cardwright.render.faces.assets import find_file
from cardwright.render.faces.graphics.focus import read_focus
from cardwright.render.faces.graphics.svg_path import trace
from cardwright.render.faces.templates.card_values import CardValues
from cardwright.render.faces.templates.library import Template
from cardwright.render.faces.templates.markup import fields_in, lone_field
from cardwright.render.faces.templates.model import (
    ART_FOCUS,
    GENERATED,
    HOURS,
    ITEM,
    MOST_COPIES,
    SCENERIES,
    Element,
    Styled,
)
from cardwright.render.faces.templates.paths import fields_in_path
from cardwright.render.faces.templates.value_checker import ValueChecker


@dataclass(frozen=True, eq=False)
class Binding:
    """A template that is sound for one kind."""

    template: Template
    kind: str
    facts: CardValues
    #: For each element, the names of the values that its look depends on.
    reads: Mapping[str, tuple[str, ...]]

    @property
    def all_reads(self) -> set[str]:
        return {name for reads in self.reads.values() for name in reads}


def bind(game: Game, icons: IconLibrary, template: Template, kind: str | None, problems: Problems) -> Binding | None:
    """None if a fault was reported. With no kind, it checks all that does not depend on one."""
    faults = Problems()
    binder = _Binder(game, icons, template, kind, faults)
    reads = {name: binder.reads_of(name) for name in template.elements}
    binder.declarations()
    problems.extend(faults)
    return Binding(template, kind, binder.facts, reads) if kind and binder.facts and not faults.errors else None


class _Binder(ValueChecker):
    def declarations(self) -> None:
        for name, family in self._template.fonts.items():
            for style, file in family:
                if file:
                    with self._at("fonts", name, style):
                        find_file(self._game.folders, file, "font")
        for name, symbol in self._template.symbols.items():
            with self._at("symbols", name, "icon"):
                self._icons.find(symbol.icon)
        if not self._kind:
            for name in self._template.colors:
                self._named_color(name)

    def reads_of(self, name: str) -> tuple[str, ...]:
        """Check an element, and find the values that its look depends on."""
        self._reads = set()
        self._element(self._template.elements[name], ("elements", name), self._template.elements)
        return tuple(sorted(self._reads))

    def _element(self, element: Element, path: Steps, neighbours: Mapping[str, Element]) -> None:
        self._styled(element, path)
        for key in ("fill", "stroke"):
            self._color(getattr(element, key), (*path, key))
        for index, color in enumerate(element.gradient or ()):
            with self._at(*path, "gradient", index):
                self._mixture(color)
        if element.text is not None:
            self._text(element, path, neighbours)
        for icon, at in self._cases(element.icon, (*path, "icon")):
            with self._at(*at):
                self._icon(icon)
        if element.image is not None:
            self._image(element, path)
        for mask, at in self._cases(element.mask, (*path, "mask")):
            with self._at(*at):
                self._file(mask)
        if element.elements is not None:
            self._group(element, path)
        if element.path is not None:
            with self._at(*path, "path"):
                trace(element.path, 0, 0, 1, 1)
        if element.repeat:
            with self._at(*path, "repeat", "count"):
                self._count(element.repeat.count)
        if element.pieces and self._kind:
            self._board(element, element.pieces, path)

    def _group(self, group: Element, path: Steps) -> None:
        outer = self._repeated
        if group.for_each:
            with self._at(*path, "for_each"):
                if outer:
                    hint = "put the two groups side by side"
                    raise Invalid("a group with `for_each` cannot lie in another", hint, code="bad-value")
                self._repeated = group.for_each
                if group.for_each in ("rules", "other_fields", ITEM) and not (
                    self.facts and self.facts.is_field(group.for_each)
                ):
                    raise Invalid(
                        f"`{group.for_each}` is not a list of words", "name a list or number field", code="bad-value"
                    )
                self._field(group.for_each)
        for name, member in group.members.items():
            self._element(member, (*path, "elements", name), group.members)
        self._repeated = outer

    def _styled(self, part: Styled, path: Steps) -> None:
        self._condition(part.when, (*path, "when"))
        self._condition(part.unless, (*path, "unless"))
        self._color(part.color, (*path, "color"))
        self._color(part.accent, (*path, "accent"))
        if part.hyphenate:
            self._hyphenation(self._template.place(*path, "hyphenate", key=True))
        fonts = ("sans", "serif", *self._template.fonts)
        with self._at(*path, "font"):
            if part.font and part.font not in fonts:
                raise unknown("one of the template's fonts", part.font, fonts, code="unknown-font")

    def _hyphenation(self, place: Place) -> None:
        import pyphen

        if not (language := self._game.language or self._game.spec.language):
            hint = "add a line such as `language: en` to game.yaml"
            self._problems.error("template/no-language", "hyphenation needs to know the game's language", place, hint)
        elif not pyphen.language_fallback(language):
            hint = "type soft hyphens (U+00AD) where its long words may break"
            self._problems.warning("template/no-hyphenation", f"there is no dictionary for `{language}`", place, hint)

    def _text(self, element: Element, path: Steps, neighbours: Mapping[str, Element]) -> None:
        for index, paragraph in enumerate(element.text or ()):
            self._styled(paragraph, (*path, "text", index))
            with self._at(*path, "text", index, "text"):
                for field in fields_in(paragraph.text):
                    self._field(field)
                    if self.facts and (self.facts.is_free_text(field) or field == "other_fields"):
                        self._reads.update(self.facts.placeholders)
        for key, backing in (("outline", element.outline), ("shadow", element.shadow)):
            self._color(backing.color if backing else None, (*path, key, "color"))
        others = {name: other for name, other in neighbours.items() if other is not element}
        for index, name in enumerate(element.around or ()):
            with self._at(*path, "around", index):
                if name not in others:
                    raise unknown("another element", name, others, code="unknown-element")
                conditions = (*(others[name].when or ()), *(others[name].unless or ()))
                known = self.facts.readers if self.facts else ()
                self._reads.update(field for tests in conditions for field in tests if field in known)
        for name, symbol in self._template.symbols.items():
            for key, color in (("color", symbol.color), ("number_color", symbol.number_color)):
                if color:
                    with self._at("symbols", name, key):
                        self._mixture(color)

    def _is_fixed(self, name: str) -> bool:
        """Whether a path or an icon's name is the same for every card. If not, its fields are checked."""
        for field in (fields := fields_in_path(name, self._game.folders)):
            self._field(field)
        return not fields and name != "none"

    def _icon(self, icon: str) -> None:
        if self._is_fixed(icon):
            self._icons.find(icon)

    def _file(self, name: str) -> None:
        if self._is_fixed(name):
            find_file(self._game.folders, name, "art")

    def _image(self, element: Element, path: Steps) -> None:
        for image, at in self._cases(element.image, (*path, "image")):
            with self._at(*at):
                if image != GENERATED:
                    self._file(image)
            if image == GENERATED or lone_field(image):
                self._reads |= {"id", "icon", "name"}
            if lone_field(image) == "art" and self.facts and self.facts.is_field(ART_FOCUS):
                self._reads.add(ART_FOCUS)
        for focus, at in self._cases(element.focus, (*path, "focus")):
            with self._at(*at):
                if field := lone_field(focus):
                    self._field(field)
                else:
                    read_focus(focus)
        for words, at in self._cases(element.scenery, (*path, "scenery")):
            for word in sorted(set(words.split()).difference(SCENERIES, HOURS)):
                with self._at(*at):
                    raise unknown("a scenery", word, SCENERIES + HOURS, code="unknown-scenery")

    def _count(self, count: str) -> None:
        if count.isdecimal():
            if len(count) > 6 or int(count) > MOST_COPIES:
                raise Invalid(f"an element is repeated at most {MOST_COPIES} times", "lower it", code="bad-value")
            return
        self._field(field := lone_field(count) or count)
        if self.facts and not self.facts.is_number(field):
            raise Invalid(f"`{field}` is not a number", "give a number, or a number field", code="bad-value")

    def _board(self, element: Element, kinds: tuple[str, ...], path: Steps) -> None:
        for index, kind in enumerate(kinds):
            with self._at(*path, "pieces", index):
                if kind not in self._game.kinds:
                    raise unknown("a kind in this game", kind, self._game.kinds, code="unknown-kind")
                _Binder(self._game, self._icons, self._template, kind, self._problems)._placed(element, path)

    def _placed(self, element: Element, path: Steps) -> None:
        """Check that this binder's kind has what a board's element needs of its pieces."""
        self._condition(element.where, (*path, "where"))
        fields = self._game.kinds[self._kind or ""].fields
        wanted = [("at", name, ("integer", "number")) for name in element.at or ("x", "y")]
        for key, name, types in wanted + ([("routes", element.routes, ("references",))] if element.routes else []):
            with self._at(*path, key):
                if name not in fields or fields[name].type not in types:
                    known = (other for other, spec in fields.items() if spec.type in types)
                    raise unknown(f"a {types[-1]} field of `{self._kind}`", name, known, code="unknown-field")
