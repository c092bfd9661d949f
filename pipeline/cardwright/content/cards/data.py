"""A card as normalised data: what JSON Schemas, house rules and exports see."""

from typing import Any

from cardwright.content.model import CARD_KEYS, Card, Game
from cardwright.content.schema.validation import adapter_of


def card_data(game: Game, card: Card) -> dict[str, Any]:
    """The card as flat JSON data, which reads back as the same card. What it leaves out has no key."""
    data = _face_data(game, card)
    if card.back:
        other = _face_data(game, card.back)
        data["back"] = {key: other.get(key) for key in data | other if other.get(key) != data.get(key)}
    return data


def _face_data(game: Game, card: Card) -> dict[str, Any]:
    values = {key: getattr(card, key) for key in CARD_KEYS if key != "back"} | dict(card.fields)
    data = {key: list(value) if type(value) is tuple else value for key, value in values.items() if value is not None}
    if card.token:
        data.setdefault("token", True)
    if card.effects and game.ruleset:
        dump = adapter_of(game.ruleset.effect).dump_python
        data["effects"] = [dump(entry, mode="json", by_alias=True, exclude_defaults=True) for entry in card.effects]
    return data
