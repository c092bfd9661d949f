"""Card files to Cards. A card with errors is reported and left out, and the rest are still read."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from cardwright.content.formats.document import Origin, Patchwork, Steps
from cardwright.content.formats.yaml_reader import read_yaml
from cardwright.content.model import Card, Context, Game
from cardwright.content.names import default_id, fold
from cardwright.content.schema.fields import CardKeys, card_model
from cardwright.content.schema.validation import report, validate
from cardwright.content.values import Invalid, unknown
from cardwright.diagnostics import Label, Problems, UserError, did_you_mean, listed

_SAME_ON_BOTH_FACES = ("id", "kind", "quantity", "back")


class CardReader:
    """Reads the card files of one game."""

    def __init__(self, game: Game, problems: Problems) -> None:
        self._game, self._problems = game, problems
        self._kinds = {fold(kind): kind for kind in game.kinds}
        self._models: dict[str, type[CardKeys]] = {}
        self._cards: dict[str, Card] = {}
        self._broken: set[str] = set()
        self._whole = self._all_named = True

    def read(self, path: Path) -> None:
        document = read_yaml(path, self._problems)
        if document is None:
            self._whole = self._all_named = False
        elif isinstance(document.data, list):
            for index, data in enumerate(document.data):
                self._add(data, Origin(document, (index,)))
        elif document.data is not None:
            self._whole = self._all_named = False
            hint = "start each card with `- `, as in `- name: Ember`, and indent its other lines to match"
            self._problems.error(
                "card/not-a-list", "a card file must be a list of cards", document.origin.place(), hint
            )

    def finish(self) -> Game:
        """The game with its cards, once their references to each other are turned into ids."""
        cards, broken = tuple(self._cards.values()), frozenset(self._broken)
        game = replace(self._game, cards=cards, broken=broken, whole=self._whole, all_named=self._all_named)
        if game.keywords.reminders:
            self._check_reminders(game)
        linking = {
            name: links
            for name, kind in game.kinds.items()
            if (links := [field for field, spec in kind.fields.items() if spec.type == "references"])
        }
        if linking:
            errors = self._problems.errors
            cards = tuple(self._linked(game, card, linking.get(card.kind, [])) for card in cards)
            game = replace(game, cards=cards, whole=game.whole and self._problems.errors == errors)
        return game

    def _check_reminders(self, game: Game) -> None:
        for face in (face for card in game.cards for face in (card, card.back) if face and face.text):
            for fault in game.keywords.wrong_reminders(face.text or ""):
                place = face.origin.place("text", offset=fault.offset, length=fault.length)
                self._problems.warning("card/wrong-reminder", str(fault), place, fault.hint)

    def _add(self, data: Any, origin: Origin) -> None:
        card = self._card(data, origin)
        if card is None:
            self._whole = False
            self._all_named &= isinstance(data, dict) and isinstance(data.get("name"), str)
            if isinstance(data, dict):
                names = [data[key] for key in ("id", "name") if isinstance(data.get(key), str)]
                self._broken.update(fold(word) for name in names for word in (name, default_id(name)))
        elif (first := self._cards.setdefault(fold(card.id), card)) is not card:
            self._whole = False
            self._broken.add(fold(card.name))
            here, there = (each.origin.place(_id_key(each)) for each in (card, first))
            hint = "give each an `id` of its own: names may repeat, and ids may not"
            message = f"two cards have the id `{card.id}`"
            self._problems.error("card/duplicate-id", message, here, hint, [Label(there, "first used here")])

    def _card(self, data: Any, origin: Origin) -> Card | None:
        try:
            kind = self._kind(data)
        except Invalid as invalid:
            report(invalid, origin, self._problems, "card")
            return None
        card = self._face(kind, data, origin)
        back = data.get("back")
        if card is None or back is None:
            return card
        for key in back.keys() & _SAME_ON_BOTH_FACES:
            message = f"`{key}` is the same for both faces"
            self._problems.error(
                "card/unknown-key", message, origin.place("back", key, key=True), "take it out of `back`"
            )
            return None
        parts: dict[Steps, Origin] = {(): origin, **{(key,): origin.at("back", key) for key in back}}
        other = self._face(kind, data | {"id": card.id, "back": None} | back, Origin(Patchwork(parts)))
        return other and replace(card, back=other)

    def _kind(self, data: Any) -> str:
        if not isinstance(data, dict):
            hint = "write `name:`, `kind:` and the card's fields, each on a line of its own"
            raise Invalid("this entry is not a card", hint, code="not-a-card")
        kind = data.get("kind")
        if not isinstance(kind, str):
            for key in data:
                if key != "kind" and did_you_mean(key, ["kind"]):
                    raise unknown("a known key here", key, ["kind"], code="unknown-key", at=(key,), on_key=True)
            hint = f"add `kind:` with {listed(self._game.kinds, 'or') or 'one of the `kinds` of game.yaml'}"
            raise Invalid("this card does not say what `kind` it is", hint, code="missing-key", at=("kind",))
        found = self._kinds.get(kind) or self._kinds.get(fold(kind))
        if found is None:
            fault = unknown("a kind in this game", kind, self._game.kinds, code="unknown-kind", at=("kind",))
            fault.hint = fault.hint or "add it under `kinds` in game.yaml"
            raise fault
        return found

    def _face(self, kind: str, data: dict[str, Any], origin: Origin) -> Card | None:
        model = self._models.get(kind) or self._models.setdefault(kind, card_model(self._game, kind))
        if None in data.values():  # a key that is left empty is one that is left out, if it may be
            optional = {field.alias or name for name, field in model.model_fields.items() if not field.is_required()}
            data = {key: value for key, value in data.items() if value is not None or key not in optional}
        name = data.get("name")
        context = Context(self._game, kind, name.strip() if isinstance(name, str) else "")
        read = validate(model, data, origin, self._problems, "card", context)
        if read is None:
            return None
        values = read.__dict__
        fields = {name: values[f"field_{index}"] for index, name in enumerate(self._game.kinds[kind].fields)}
        return Card(
            read.id or default_id(read.name),
            read.name,
            kind,
            read.quantity,
            read.art,
            read.icon,
            read.flavor or None,
            read.text or None,
            fields,
            values.get("effects", ()),
            None,
            origin,
            values.get("token", False),
        )

    def _linked(self, game: Game, card: Card, links: list[str]) -> Card:
        if not links:
            return card
        fields = dict(card.fields)
        for field in links:
            found = (self._target(game, card, field, index) for index in range(len(card.fields[field])))
            fields[field] = tuple(target.id for target in found if target)
        return replace(card, fields=fields, back=card.back and self._linked(game, card.back, links))

    def _target(self, game: Game, card: Card, field: str, index: int) -> Card | None:
        reference, kinds = card.fields[field][index], game.kinds[card.kind].fields[field].of
        kinds = (kinds,) if isinstance(kinds, str) else kinds
        try:
            target = game.card(reference)
        except UserError as refusal:
            if game.candidates(reference) or not game.may_be_broken(reference):
                place = card.origin.place(field, index)
                self._problems.error("card/unknown-reference", str(refusal), place, refusal.diagnostic.hint)
            return None
        if kinds and target.kind not in kinds:
            message = f"`{field}` cannot name `{target.name}`, which is of the kind {target.kind}"
            hint = f"name a piece of the kind {listed(kinds, 'or')}"
            self._problems.error("card/unknown-reference", message, card.origin.place(field, index), hint)
            return None
        return target


def _id_key(card: Card) -> str:
    return "name" if card.id == default_id(card.name) else "id"
