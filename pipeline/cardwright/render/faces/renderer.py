"""Turns a game's cards into faces. Checking its templates imports nothing that draws."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from cardwright.content.game.game_file import Kind
from cardwright.content.model import Card, Game
from cardwright.diagnostics import Place, Problems
from cardwright.render.faces.art.icon_library import IconLibrary, credit_line
from cardwright.render.faces.templates.binding import Binding, bind
from cardwright.render.faces.templates.card_checks import FileChecker, placeholder_faults
from cardwright.render.faces.templates.library import TemplateLibrary
from cardwright.render.faces.templates.misspelt_symbols import warn_of_misspelt_symbols

if TYPE_CHECKING:
    from cardwright.render.faces.drawer import FaceDrawer
    from cardwright.render.faces.face import Face

#: A piece that is narrower than this, in mm, has no room for a card's layout.
_TOKEN_SIZE = 40
_SMALL_LAYOUTS = {"rectangle": "basic/tile", "circle": "basic/token", "hexagon": "basic/hexagon"}


def _is_token(kind: Kind) -> bool:
    return kind.shape != "rectangle" or min(kind.size) < _TOKEN_SIZE


def _faces_of(cards: Iterable[Card]) -> list[Card]:
    return [face for card in cards for face in (card, card.back) if face]


class FaceRenderer:
    """The faces of one game, as its files stood when each was first needed: after a change, make a new renderer.

    Faults go to `problems`, and are marked on the face. In a `draft`, those of a card are only warnings.
    """

    def __init__(self, game: Game, problems: Problems, *, draft: bool = False, low_ink: bool = False) -> None:
        self._game, self._problems, self._draft, self._low_ink = game, problems, draft, low_ink
        self._library = TemplateLibrary(game, problems)
        self._icons = IconLibrary(game.folders)
        self._bindings: dict[tuple[str, str, bool], Binding | None] = {}

    def front(self, card: Card) -> Face:
        return self._drawer.face(card, self._front_binding(card.kind))

    def back(self, card: Card) -> Face:
        """A two-faced piece's other face, else its kind's back, else a default back."""
        return self.front(card.back) if card.back else self._drawer.face(card, self._back_binding(card.kind))

    @property
    def credit(self) -> str:
        """What the licences of the icons on the faces so far ask a copy to say; empty if nothing."""
        return credit_line(self._drawer.credits)

    def read_art(self, cards: Iterable[Card]) -> None:
        """Read these cards' pictures on every core, ahead of drawing them. Faults are reported when they are drawn."""
        self._drawer.images.read_ahead(face.art for face in _faces_of(cards) if face.art)

    def can_draw(self, kind: str) -> bool:
        """Whether the templates of both of the kind's faces are free of errors."""
        return bool(self._front_binding(kind) and self._back_binding(kind))

    def bindings(self) -> list[Binding]:
        """The sound templates of the kinds that are printed, with those of the pieces on their boards."""
        for name, kind in self._game.kinds.items():
            if kind.printed:
                self._front_binding(name)
                self._back_binding(name)
        return [binding for binding in self._bindings.values() if binding]

    def lettering(self, text: str, size: float, style: Literal["regular", "bold"] = "regular") -> Face:
        """One line of plain text, as wide as it is. A letter that cannot be printed is a warning, and prints as `?`."""
        return self._drawer.plain_text(text, size, bold=style == "bold")

    def paragraph(self, text: str, size: float, width: float) -> Face:
        """The same, wrapped to `width` points, and as tall as it needs to be."""
        return self._drawer.plain_text(text, size, width)

    def check_templates(self) -> None:
        """Report all that can be known without drawing: faults in templates, unknown icons and missing pictures."""
        for template in self._library.own():
            bind(self._game, self._icons, template, None, self._problems)
        for name, kind in self._game.kinds.items():
            if kind.back:
                self._back_binding(name)
            if kind.template or self._game.spec.symbols:
                self._front_binding(name)
        self.warn_of_unshown(self._game.cards)
        faces, checker = _faces_of(self._game.cards), FileChecker(self._game, self._icons)
        faults = [(card, fault) for card in faces for fault in checker.own_faults(card)]
        for binding in filter(None, self._bindings.values()):
            faults += checker.chosen_faults(binding, (card for card in faces if card.kind == binding.kind))
        for card, fault in faults:
            self._problems.add(fault.diagnostic(self._game, card, self._draft))

    def warn_of_unshown(self, cards: Iterable[Card]) -> None:
        """Report unused templates, stray placeholders, and words or art that have no place in their template."""
        if self._library.own_files:
            self._warn_of_unused()
        faces = _faces_of(cards)
        for card in (card for card in faces if self._game.kinds[card.kind].placeholders):
            for fault in placeholder_faults(self._game, card):
                self._problems.add(fault.diagnostic(self._game, card, self._draft))
        printed = (card for card in faces if self._game.kinds[card.kind].printed)
        warn_of_misspelt_symbols(self._game, printed, self._front_binding, self._problems)
        for name in dict.fromkeys(card.kind for card in faces):
            kind = self._game.kinds[name]
            if kind.template and kind.printed and (front := self._front_binding(name)):
                self._warn_of_unshown(front, [card for card in faces if card.kind == name])

    def _warn_of_unused(self) -> None:
        quiet = FaceRenderer(
            self._game, Problems()
        )  # the templates of kinds that a job does not print must not stop it
        if not all(map(quiet.can_draw, self._game.kinds)):
            return
        used = {layer.file.resolve() for each in quiet._bindings.values() if each for layer in each.template.layers}
        for name, file in self._library.own_files.items():
            if file.resolve() not in used:
                hint = f"give a kind `template: {name.rpartition('.')[0]}` in game.yaml, or name it as a kind's `back`"
                self._problems.warning("template/unused", "no kind uses this template", Place(file), hint)

    def _warn_of_unshown(self, front: Binding, cards: list[Card]) -> None:
        back = self._back_binding(front.kind) if self._game.kinds[front.kind].back else None
        shown = front.all_reads | (back.all_reads if back else set())
        for name, key in (("rules", "effects"), ("text", "text"), ("flavor", "flavor"), ("art", "art")):
            if name not in shown and (card := next((card for card in cards if getattr(card, key)), None)):
                message = f"`{card.name}` has `{key}`, which the template of `{card.kind}` does not print"
                hint = f'add an element with `{"image" if key == "art" else "text"}: "{{{name}}}"` to the template'
                self._problems.warning("template/not-shown", message, card.origin.place(key, key=True), hint)

    @cached_property
    def _drawer(self) -> FaceDrawer:
        from cardwright.render.faces.drawer import FaceDrawer

        return FaceDrawer(self._game, self._problems, self._draft, self._low_ink, self._icons, self._part)

    def _part(self, card: Card, template: str | None) -> Face:
        binding = self._binding(template or self._front_name(card.kind), card.kind, (), is_part=True)
        return self._drawer.face(card, binding, is_part=True)

    def _front_name(self, name: str) -> str:
        kind = self._game.kinds[name]
        if _is_token(kind):
            return kind.template or _SMALL_LAYOUTS[kind.shape]
        return kind.template or ("basic/wide" if kind.size[0] > kind.size[1] else "basic/card")

    def _front_binding(self, kind: str) -> Binding | None:
        return self._binding(self._front_name(kind), kind, ("kinds", kind, "template"))

    def _back_binding(self, kind: str) -> Binding | None:
        spec = self._game.kinds[kind]
        return self._binding(
            spec.back or ("basic/token-back" if _is_token(spec) else "basic/back"), kind, ("kinds", kind, "back")
        )

    def _binding(self, name: str, kind: str, named_at: tuple[str, ...], is_part: bool = False) -> Binding | None:
        if (name, kind, is_part) not in self._bindings:
            template = self._library.find(name, self._game.origin.at(*named_at))
            binding = template and bind(self._game, self._icons, template, kind, self._problems)
            self._bindings[name, kind, is_part] = binding if binding and all([*self._parts(binding, is_part)]) else None
        return self._bindings[name, kind, is_part]

    def _parts(self, board: Binding, is_part: bool) -> Iterator[Binding | None]:
        """The templates of the pieces that a board draws."""
        for steps, element in board.template.all_elements.items():
            if not element.pieces or element.routes:
                continue
            origin = board.template.origin(*steps, "template")
            if is_part:
                message = "a piece on a board cannot have pieces of its own"
                hint = "name another `template` for the pieces"
                self._problems.error("template/nested-pieces", message, origin.place(), hint)
                yield None
            elif element.template and not self._library.find(element.template, origin):
                yield None
            else:
                for kind in element.pieces:
                    named_at = ("kinds", kind, "template")
                    yield self._binding(element.template or self._front_name(kind), kind, named_at, is_part=True)
