"""Checks the values in a template that depend on a card: fields, conditions, choices and colours."""

from collections.abc import Iterator
from contextlib import contextmanager

from cardwright.content.formats.document import Steps
from cardwright.content.model import Game
from cardwright.content.names import fold
from cardwright.content.values import Invalid, spelling, unknown
from cardwright.diagnostics import Place, Problems, UserError
from cardwright.render.faces.art.icon_library import IconLibrary
from cardwright.render.faces.graphics.colors import ingredients, plain_color
from cardwright.render.faces.templates.card_values import CardValues
from cardwright.render.faces.templates.choices import Choice, Condition
from cardwright.render.faces.templates.library import Template
from cardwright.render.faces.templates.markup import fields_in, lone_field
from cardwright.render.faces.templates.model import ITEM


class ValueChecker:
    """It notes each of the card's values that it comes upon. With no kind, it takes any field's name on trust."""

    def __init__(
        self, game: Game, icons: IconLibrary, template: Template, kind: str | None, problems: Problems
    ) -> None:
        self._game, self._template, self._kind, self._problems = game, template, kind, problems
        self._icons = icons
        #: The field that the group being checked is repeated over.
        self._repeated: str | None = None
        self._reads: set[str] = set()
        self._color_reads: dict[str, set[str] | None] = {}
        self.facts = CardValues(game, kind, self._shown(), template.is_bundled) if kind else None

    def _shown(self) -> set[str]:
        shown: set[str] = set()
        for path, element in self._template.all_elements.items():
            for index, paragraph in enumerate(element.text or ()):
                with self._at(*path, "text", index, "text"):
                    shown.update(fields_in(paragraph.text))
            shown.update(
                lone_field(each.default or "") or "" for each in (element.image, element.focus, element.mask) if each
            )
            shown.add(element.for_each or "")
        return shown

    @contextmanager
    def _at(self, *path: str | int, key: bool = False) -> Iterator[None]:
        """Report what goes wrong in the block at this key of the template."""
        try:
            yield
        except Invalid as invalid:
            self._problems.error(f"template/{invalid.code}", str(invalid), self._place(path, key), invalid.hint)
        except UserError as refusal:
            self._problems.error(refusal.diagnostic.code, str(refusal), self._place(path, key), refusal.diagnostic.hint)

    def _place(self, path: Steps, key: bool) -> Place:
        name = str(path[1]) if path[0] == "symbols" else ""
        if name and self._template.symbols[name] is self._game.spec.symbols.get(name):
            return self._game.origin.place(*path, key=key)
        return self._template.place(*path, key=key)

    def _field(self, name: str) -> None:
        if name == ITEM and self._repeated and name != self._repeated:
            return
        if self.facts and name not in self.facts.readers:
            raise unknown(f"a field of `{self._kind}`", name, self.facts.readers, code="unknown-field")
        self._reads.add(name)

    def _word(self, field: str, word: str) -> None:
        field = self._repeated if field == ITEM and self._repeated else field
        if self.facts and (vocabulary := self.facts.vocabulary(field)) is not None:
            spelling(word, {fold(known): known for known in vocabulary}, f"a word that `{field}` can hold")

    def _condition(self, condition: Condition | None, path: Steps) -> None:
        for entry, tests in enumerate(condition or ()):
            at = (*path, entry) if len(condition or ()) > 1 else path
            for field, test in tests.items():
                with self._at(*at, field, key=True):
                    self._field(field)
                for index, word in enumerate(test.any):
                    with self._at(*at, field, index):
                        self._word(field, word)

    def _cases(self, choice: Choice | None, path: Steps) -> Iterator[tuple[str, Steps]]:
        """Check a choice, and yield each thing that it can give, with where that is written."""
        if choice is None:
            return
        with self._at(*path, "by"):
            if choice.by:
                self._field(choice.by)
            elif choice.cases:
                raise Invalid("`cases` needs `by`", "name the field that decides, as in `by: kind`", code="missing-key")
        for word, value in choice.cases.items():
            with self._at(*path, "cases", word, key=True):
                self._word(choice.by or "", word)
            yield value, (*path, "cases", word)
        if choice.default is not None:
            yield choice.default, (*path, "default")

    def _color(self, choice: Choice | None, path: Steps) -> None:
        for text, at in self._cases(choice, path):
            with self._at(*at):
                self._mixture(text)

    def _mixture(self, text: str) -> None:
        for word in ingredients(text):
            if word in self._template.colors:
                self._named_color(word)
            elif field := lone_field(word):
                self._field(field)
            else:
                plain_color(word, self._template.colors)

    def _named_color(self, name: str) -> None:
        if name not in self._color_reads:
            outer, self._reads, self._color_reads[name] = self._reads, set(), None
            repeated, self._repeated = self._repeated, None  # a named colour is the same inside and outside a group
            self._color(self._template.colors[name], ("colors", name))
            self._repeated = repeated
            self._color_reads[name], self._reads = self._reads, outer
        if (reads := self._color_reads[name]) is None:
            raise Invalid(f"the colour `{name}` is made from itself", 'start from one like "#7a3fb0"', code="bad-color")
        self._reads |= reads
