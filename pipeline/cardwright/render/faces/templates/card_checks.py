"""What can be known of a game's cards without drawing them: missing pictures, unknown icons and stray placeholders."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from cardwright.content.model import Card, Game
from cardwright.content.values import Invalid
from cardwright.diagnostics import UserError, did_you_mean
from cardwright.render.faces.art.icon_library import IconLibrary
from cardwright.render.faces.assets import find_file
from cardwright.render.faces.faults import Fault
from cardwright.render.faces.templates.binding import Binding
from cardwright.render.faces.templates.card_values import Values, choose, is_shown
from cardwright.render.faces.templates.markup import PLACEHOLDER
from cardwright.render.faces.templates.model import ITEM, Element
from cardwright.render.faces.templates.paths import fields_in_path, filled_path


class FileChecker:
    """Each name is looked up once."""

    def __init__(self, game: Game, icons: IconLibrary) -> None:
        self._folders, self._icons = game.folders, icons
        self._error = cache(self._look_up)

    def own_faults(self, card: Card) -> Iterator[Fault]:
        for key, name in (("icon", card.icon), ("art", card.art)):
            if name and (error := self._error(name, key == "icon")):
                yield Fault.of(error, key)

    def chosen_faults(self, binding: Binding, cards: Iterable[Card]) -> Iterator[tuple[Card, Fault]]:
        """In the pictures and icons that a template chooses by the cards' fields."""
        elements = {name: each for name, each in binding.template.elements.items() if self._chooses(each)}
        reads = {field for name in elements for field in binding.reads[name]}
        for card in cards if elements else ():
            values = {field: binding.facts.readers[field](card) for field in reads}
            yield from ((card, fault) for fault in self._faults(elements, values, None))

    def _chooses(self, element: Element) -> bool:
        choices = (choice for choice in (element.image, element.mask, element.icon) if choice)
        names = {name for choice in choices for name in (*choice.cases.values(), choice.default or "")}
        has_fields = any(fields_in_path(name, self._folders) for name in names - {"{art}", "{icon}"})
        return has_fields or any(map(self._chooses, element.members.values()))

    def _faults(self, elements: Mapping[str, Element], values: Values, repeated_over: str | None) -> Iterator[Fault]:
        for element in (element for element in elements.values() if is_shown(element, values)):
            for choice in (element.image, element.mask, element.icon):
                fields = fields_in_path(pattern := choose(choice, values) or "", self._folders)
                name = filled_path(pattern, values, self._folders) if fields else None
                if name and name != "none" and (error := self._error(name, choice is element.icon)):
                    yield Fault.of(error, repeated_over if fields[0] == ITEM and repeated_over else fields[0])
            if not element.for_each:
                yield from self._faults(element.members, values, repeated_over)
            elif isinstance(items := values[element.for_each], tuple):
                for item in items:
                    yield from self._faults(element.members, {**values, ITEM: item}, element.for_each)

    def _look_up(self, name: str, is_icon: bool) -> Invalid | UserError | None:
        try:
            if is_icon:
                self._icons.find(name)
            else:
                find_file(self._folders, name, "art")
        except (Invalid, UserError) as error:
            return error
        return None


def placeholder_faults(game: Game, card: Card) -> Iterator[Fault]:
    """Braces in a card's words that name no value, or one that the card lacks."""
    fields = game.kinds[card.kind].fields
    known = {"name": card.name, **card.fields}
    for key in ("text", "flavor", *(name for name, spec in fields.items() if spec.type == "text")):
        for name in (found[1] for found in PLACEHOLDER.finditer(card.value(key) or "") if found[1]):
            if name not in known:
                hint = did_you_mean(name, known) or "name one of its fields, or write `\\{` for a plain brace"
                yield Fault("print/unknown-placeholder", f"`{{{name}}}` is not one of its fields", hint, key)
            elif known[name] in (None, "", ()):
                message = f"its `{key}` uses `{{{name}}}`, which it leaves empty"
                yield Fault("print/empty-placeholder", message, f"give it a `{name}`, or reword it", key)
