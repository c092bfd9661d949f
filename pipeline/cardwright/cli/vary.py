"""Reading `--vary`: which card's field or which setting, and its values."""

import re
from collections.abc import Mapping
from dataclasses import replace
from decimal import Decimal
from pathlib import Path
from typing import Any

import click

from cardwright.cli.playing import with_rulings
from cardwright.content.formats.document import Document
from cardwright.content.model import Card, Context
from cardwright.content.names import fold
from cardwright.content.schema.fields import card_model
from cardwright.content.schema.validation import validate
from cardwright.diagnostics import Problems, UserError, did_you_mean, listed
from cardwright.engine.interpreter import interpreter_of
from cardwright.legality.decks import check_deck
from cardwright.playtest.schedule import Schedule
from cardwright.playtest.variation import Variation, with_card

_MOST_VALUES = 25
_NUMBER = r"([-+]?\d{1,15}(?:\.\d{1,9})?)"
_RANGE = re.compile(rf"{_NUMBER}\s*\.\.\s*{_NUMBER}(?:\s+step\s+{_NUMBER})?")
_EXAMPLE = 'as in "Smite.life_cost=1..5", "Ogre.attack=500..2000 step 500" or "combat_tie=neither,both"'
#: The types of field whose value is one word or number.
_SIMPLE = ("integer", "number", "boolean", "choice")


def _wrong(message: str) -> click.BadParameter:
    return click.BadParameter(message, param_hint="--vary")


def read_variation(words: str, schedule: Schedule, rulings: Mapping[str, str], problems: Problems) -> Variation:
    name, _, span = (part.strip() for part in words.rpartition("="))
    if not name or not span:
        raise _wrong(f"`{words}` is not CARD.FIELD=VALUES or SETTING=VALUES, {_EXAMPLE}")
    values, settings = _values(span), schedule.game.rulings.model_dump(mode="json", by_alias=True)
    if name in settings:
        return _of_setting(name, values, schedule, rulings)
    if "." not in name:
        known = f"its settings are {listed(settings)}" if settings else "it has no settings"
        advice = did_you_mean(name, settings) or f"{known}; for a card, write CARD.FIELD"
        raise _wrong(f"`{name}` is not a setting of {schedule.game.name}; {advice}")
    reference, _, key = name.rpartition(".")
    try:
        card = schedule.game.card(reference.strip())
    except UserError as refusal:
        raise _wrong(f"{refusal}; {refusal.diagnostic.hint}") from None
    return _of_card(card, key.strip(), values, schedule, problems)


def _values(span: str) -> list[str]:
    if ends := _RANGE.fullmatch(span):
        first, last, step = Decimal(ends[1]), Decimal(ends[2]), Decimal(ends[3] or 1)
        if last < first or step <= 0:
            raise _wrong(f"`{span}` holds no values; write the lower end first, and a step above 0")
        count = int((last - first) / step) + 1
        values = [f"{(first + step * place).normalize():f}" for place in range(min(count, _MOST_VALUES))]
    elif ".." in span:
        raise _wrong(f"`{span}` is not a range; write it {_EXAMPLE}")
    else:
        values = list(dict.fromkeys(filter(None, map(str.strip, span.split(",")))))
        count = len(values)
    if count > _MOST_VALUES:
        raise _wrong(
            f"`{span}` is {count:,} values, and the limit is {_MOST_VALUES}; give a step, as in `0..900 step 100`"
        )
    if count < 2:
        raise _wrong(f"give at least two values to compare, {_EXAMPLE}")
    return values


def _of_setting(name: str, values: list[str], schedule: Schedule, rulings: Mapping[str, str]) -> Variation:
    if name in rulings:
        raise _wrong(f"`{name}` is also given to --ruling; leave out one of them")
    games = [with_rulings(schedule.game, {**rulings, name: value}, "--vary") for value in values]
    current = next((index for index, game in enumerate(games) if game.rulings == schedule.game.rulings), None)
    return Variation(name, values, [replace(schedule, game=game) for game in games], current, is_setting=True)


def _of_card(card: Card, key: str, values: list[str], schedule: Schedule, problems: Problems) -> Variation:
    game, decks = schedule.game, [entrant for entrant in schedule.entrants if entrant.deck]
    keys = [name for name, spec in game.kinds[card.kind].fields.items() if spec.type in _SIMPLE]
    keys += [] if decks else ["quantity"]
    key = next((known for known in keys if fold(known) == fold(key)), key)
    if key not in keys:
        advice = did_you_mean(key, keys) or (f"try {listed(keys, 'or')}" if keys else "it has no field that can")
        raise _wrong(f"`{key}` of `{card.name}` cannot be varied; {advice}")
    holders = [one.name for one in decks if one.deck and any(card.is_printing_of(held) for held in one.deck.cards())]
    if decks and not holders and card.kind in {kind for kinds in game.sections.values() for kind in kinds}:
        raise _wrong(f"`{card.name}` is in none of these decks, so nothing would change; name a deck that holds it")
    if holders:  # a table without the card would play the same games at every value
        names = [entrant.name for entrant in schedule.entrants]
        tables = (table for table in schedule.lineups if any(names[entrant] in holders for entrant in table))
        schedule = replace(schedule, lineups=tuple(tables))
    read = [_read(card, key, value, schedule) for value in values]
    schedules = [with_card(schedule, card, key, value) for value in read]
    for value, changed in zip(values, schedules, strict=True):
        interpreter_of(changed.game)  # so that a value which the rules refuse fails now
        for deck in dict.fromkeys(changed.decks(range(len(changed.entrants)))):
            check_deck(changed.game, deck, found := Problems())
            for fault in list(found)[:1]:
                message = f"with {key} {value}, `{deck.name}` is not legal: {fault.message}"
                problems.warning("playtest/illegal-value", message, fault.place, "it is played all the same")
    current = read.index(card.value(key)) if card.value(key) in read else None
    return Variation(f"{card.name}.{key}", values, schedules, current, holders)


def _read(card: Card, key: str, value: str, schedule: Schedule) -> Any:
    """The value as a card file would read it, within the field's limits."""
    game, problems = schedule.game, Problems()
    others = {
        name: list(own) if isinstance(own, tuple) else own for name, own in card.fields.items() if own is not None
    }
    data = {"name": card.name, "kind": card.kind, **others, key: value}
    origin = Document(Path("--vary"), "").origin
    read = validate(card_model(game, card.kind), data, origin, problems, "card", Context(game))
    if read is None:
        fault = next(iter(problems))
        raise _wrong("; ".join(filter(None, (fault.message, fault.hint))))
    return read.model_dump(by_alias=True)[key]
