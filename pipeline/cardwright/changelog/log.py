"""All that has changed, sorted for a reader."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from cardwright.changelog.cards import CardChange, Difference, as_text, card_changes, differences
from cardwright.changelog.decks import DeckChange, deck_changes
from cardwright.content.discovery import yaml_file
from cardwright.content.formats.yaml_reader import read_yaml
from cardwright.content.model import Card, Game
from cardwright.diagnostics import Problems, counted, listed
from cardwright.render.changes import Looks
from cardwright.render.job import Advance


@dataclass(frozen=True)
class Changelog:
    ref: str
    earlier: Looks
    current: Looks
    changed: list[CardChange]
    added: list[CardChange]
    removed: list[CardChange]
    #: Cards with the same values as before, whose template or picture has changed.
    redrawn: list[CardChange]
    settings: tuple[Difference, ...]
    decks: list[DeckChange]

    @property
    def title(self) -> str:
        return f"{self.current.game.name}: changes since {self.ref}"

    @property
    def summary(self) -> str:
        illegal = sum(deck.has_become_illegal for deck in self.decks)
        counts = (
            (len(self.changed), "changed card", None),
            (len(self.added), "new card", None),
            (len(self.removed), "removed card", None),
            (len(self.redrawn), "card with a new look", "cards with a new look"),
            (len(self.settings), "changed rule", None),
            (illegal, "decklist that is no longer legal", "decklists that are no longer legal"),
            (len(self.decks) - illegal, "changed deck", None),
        )
        words = listed(counted(*count) for count in counts if count[0]) or "Nothing has changed"
        caution = "" if self.earlier.game.whole else " Cards that had errors then are listed as new."
        return f"{words}.{caution}"


def changelog(
    ref: str,
    sources: tuple[Game, Game],
    printed: tuple[Game, Game],
    is_wanted: Callable[[Card], bool],
    advance: Advance,
) -> Changelog:
    """Each pair is the game then and now: in its source language, and in the one that is printed."""
    earlier, current = map(Looks, printed)
    cards = list(card_changes(earlier, current, is_wanted, advance))
    return Changelog(
        ref,
        earlier,
        current,
        changed=[card for card in cards if card.before and card.after and card.values],
        added=[card for card in cards if not card.before],
        removed=[card for card in cards if not card.after],
        redrawn=[card for card in cards if not card.values],
        settings=differences(*(dict(_settings(game)) for game in sources)),
        decks=sorted(deck_changes(*sources), key=lambda deck: not deck.has_become_illegal),
    )


def _settings(game: Game) -> Iterator[tuple[str, str]]:
    """What bears on play, as the game's own files have it."""
    for stem, keys in (("game", ("rulings", "keywords", "deck", "components")), ("rules", None)):
        file = yaml_file(game.folder, stem)
        document = read_yaml(file, Problems()) if file else None
        if document and isinstance(document.data, dict):
            for key in keys or document.data:
                yield from _flattened(key, document.data.get(key))


def _flattened(name: str, value: Any) -> Iterator[tuple[str, str]]:
    if isinstance(value, list) and value and all(isinstance(each, dict) and "id" in each for each in value):
        for rule in value:
            yield f"{name}: {rule['id']}", as_text({key: each for key, each in rule.items() if key != "id"})[1:-1]
    elif isinstance(value, dict):
        for key, each in value.items():
            yield from _flattened(f"{name}: {key}", each)
    else:
        yield name, as_text(value)
