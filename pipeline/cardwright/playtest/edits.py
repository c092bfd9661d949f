"""What differs between two versions of a game, in a designer's words."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from cardwright.content.cards.data import card_data
from cardwright.content.discovery import yaml_file
from cardwright.content.formats.yaml_reader import read_yaml
from cardwright.content.formats.yaml_writer import inline
from cardwright.content.model import Card, Deck, Game
from cardwright.diagnostics import Problems, listed
from cardwright.playtest.schedule import Schedule

#: What has no part in play.
_LOOKS = ("art", "icon", "flavor")
_NAMES = ("name", "id")
#: A longer section is taken to be shuffled, and its order is not spelt out.
_MOST_IN_ORDER = 6


def edits_between(earlier: Schedule, now: Schedule) -> list[str]:
    """The files of both must still be there."""
    pairs = zip(earlier.entrants, now.entrants, strict=True)
    decks = [(one.name, old.deck, one.deck) for old, one in pairs if old.deck and one.deck]
    successors = _successors(earlier.game, now.game)
    edits = [*_rule_edits(earlier.game, now.game), *_card_edits(earlier.game, now.game, successors)]
    for name, before, deck in decks:
        if before.file == deck.file:
            edits.append(f"{name}: not in that commit, so today's list plays in both versions")
        elif changes := list(_deck_edits(before, deck, successors)):
            edits.append(f"{name}: {', '.join(changes)}")
    if not decks and not _in_same_order(list(earlier.game.cards), list(now.game.cards), successors):
        edits.append("the cards are listed in another order, which changes how each seed deals them")
    return edits


def _rule_edits(earlier: Game, game: Game) -> Iterator[str]:
    old, new = earlier.rulings.model_dump(mode="json"), game.rulings.model_dump(mode="json")
    yield from (f"ruling {_edit(name, old.get(name), new.get(name))}" for name in _differing(old, new))
    old, new = (one.spec.model_dump(mode="json").get("keywords") or {} for one in (earlier, game))
    yield from (f"keyword {_edit(name, old.get(name), new.get(name))}" for name in _differing(old, new))
    if earlier.spec.rules != game.spec.rules:
        yield _edit("rules", earlier.spec.rules, game.spec.rules)
    if parts := _differing(_written_rules(earlier), _written_rules(game)):
        yield f"rules.yaml: {listed(parts)} changed"


def _written_rules(game: Game) -> dict[str, list[Any]]:
    """Each part of the game's `rules.yaml`, and of those that it extends."""
    parts: dict[str, list[Any]] = {}
    for folder in game.folders:
        document = read_yaml(file, Problems()) if (file := yaml_file(folder, "rules")) else None
        for key, value in document.data.items() if document and isinstance(document.data, dict) else ():
            parts.setdefault(key, []).append(value)
    return parts


def _differing(old: Mapping[str, Any], new: Mapping[str, Any]) -> list[str]:
    return [key for key in {**old, **new} if old.get(key) != new.get(key)]


def _in_play(game: Game, card: Card) -> dict[str, Any]:
    """What the rules see of a card, with its effects as they are printed."""
    data = {key: value for key, value in card_data(game, card).items() if key not in (*_LOOKS, "back")}
    if card.effects and game.ruleset:
        data["effects"] = " ".join(map(str, game.ruleset.explain(card))) or data.get("effects")
    if card.back:
        back = _in_play(game, card.back)
        data |= {f"{key} on the back": back.get(key) for key in _differing(data, back)}
    return data


def _successors(earlier: Game, game: Game) -> dict[Card, Card]:
    """Today's card for each earlier one. An id follows the name, so a renamed card is known by the rest of it."""
    today = {card.id: card for card in game.cards}
    found = {card: today.pop(card.id) for card in earlier.cards if card.id in today}
    gone = {card: _in_play(earlier, card) for card in earlier.cards if card not in found}
    new = {card: _in_play(game, card) for card in today.values()}
    before = dict(zip(earlier.cards[1:], earlier.cards, strict=False))
    preceding = dict(zip(game.cards[1:], game.cards, strict=False))

    def evidence(old: Card, card: Card) -> int:
        """How sure it is that the two are one card, or 0."""
        edited = [key for key in _differing(gone[old], new[card]) if key not in _NAMES]
        in_place = found.get(before.get(old, old)) is preceding.get(card)
        same_looks = any(getattr(old, key) and getattr(old, key) == getattr(card, key) for key in _LOOKS)
        if old.kind != card.kind or not (old.name == card.name or len(edited) <= in_place + same_looks):
            return 0
        return 1 + in_place + same_looks + 3 * (not edited) + 6 * (old.name == card.name)

    for least in range(12, 0, -1):
        for old in [old for old in gone if old not in found]:
            if card := next((card for card in new if evidence(old, card) >= least), None):
                found[old] = card
                del new[card]
    return found


def _card_edits(earlier: Game, game: Game, successors: Mapping[Card, Card]) -> Iterator[str]:
    forerunners = {card: old for old, card in successors.items()}
    for card in game.cards:
        if (old := forerunners.get(card)) is None:
            yield f"{card.name}: new"
            continue
        before, now = _in_play(earlier, old), _in_play(game, card)
        changes = [f"renamed from {old.name}"] if old.name != card.name else []
        keys = [key for key in _differing(before, now) if not (changes and key in _NAMES)]
        if changes := changes + [_edit(key, before.get(key), now.get(key)) for key in keys]:
            yield f"{card.name}: {', '.join(changes)}"
    yield from (f"{old.name}: removed" for old in earlier.cards if old not in successors)


def _edit(key: str, before: object, now: object) -> str:
    def shown(value: object) -> str:
        if value is None or value == []:
            return "none"
        return f"“{value}”" if isinstance(value, str) and " " in value else inline(value)

    return f"{key} {shown(before)} to {shown(now)}"


def _deck_edits(before: Deck, now: Deck, successors: Mapping[Card, Card]) -> Iterator[str]:
    if before.file.name != now.file.name:
        yield f"renamed from {before.file.name}"
    sections = list(dict.fromkeys(entry.section for entry in (*now.entries, *before.entries)))
    in_all = Counter(now.cards())
    in_all.subtract(successors.get(card, card) for card in before.cards())
    for section in sections:
        old, new = list(before.cards(section)), list(now.cards(section))
        counts = Counter(new)
        counts.subtract(successors.get(card, card) for card in old)
        for card, count in counts.items():
            if count:
                yield f"{count:+} {card.name}" + ("" if count == in_all[card] else f" in {section}")
        if not _in_same_order(old, new, successors):
            if len(new) <= _MOST_IN_ORDER:
                was, is_now = (" / ".join(card.name for card in cards) for cards in (old, new))
                yield f"the order of {section} from {was} to {is_now}"
            else:
                yield f"{section} is listed in another order"


def _in_same_order(old: list[Card], new: list[Card], successors: Mapping[Card, Card]) -> bool:
    """Whether the cards that are in both lists follow each other as they did."""
    carried = [successors.get(card, card) for card in old]
    if Counter(carried) == Counter(new):
        return carried == new
    kept = set(carried) & set(new)
    was, is_now = ([card for card in dict.fromkeys(cards) if card in kept] for cards in (carried, new))
    return was == is_now
