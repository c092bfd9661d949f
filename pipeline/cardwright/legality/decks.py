"""Whether a deck is legal."""

from cardwright.content.decks.reader import find_format
from cardwright.content.game.deck_rules import DeckSpec
from cardwright.content.model import Card, Deck, DeckEntry, Game
from cardwright.diagnostics import Place, Problems, UserError
from cardwright.legality.card_pool import CardPool
from cardwright.legality.rule_check import LocatedRule, locate_rules
from cardwright.legality.rules import apply_rules
from cardwright.legality.wording import quoted


def check_deck(game: Game, deck: Deck, problems: Problems, deck_format: str | None = None) -> None:
    """Report every violation. `deck_format` takes the place of the format that the deck names."""
    for entry in deck.entries:
        if entry.card and entry.card.token:
            message = f"`{entry.card.name}` is a token, which only effects can make"
            problems.error("deck/token", message, entry.place, "take it out")
    if all(kind in game.kinds for kinds in game.sections.values() for kind in kinds):  # else `check_rules` speaks
        for entry in deck.entries:
            if entry.card and entry.card.kind not in game.sections.get(entry.section, ()):
                _report_misplaced(game, entry, entry.card, problems)
    try:
        rules = _rules(game, deck_format or deck.deck_format)
    except UserError as refusal:
        problems.add(refusal.diagnostic)
        return
    start = Place(deck.file, deck.entries[0].place.line) if deck.entries else Place(deck.file)
    apply_rules(rules, CardPool(game, deck.entries, deck.whole, "the deck", "card", start, deck.headers), problems)


def _rules(game: Game, deck_format: str | None) -> list[LocatedRule]:
    spec = game.spec.deck or DeckSpec()
    rules = locate_rules(spec.rules, "deck")
    if deck_format is not None:
        name = find_format(game, deck_format)
        rules += locate_rules(spec.formats[name].rules, "deck", "formats", name)
    return [last for last in {each.rule.id: each for each in rules}.values() if not last.rule.remove]


def _report_misplaced(game: Game, entry: DeckEntry, card: Card, problems: Problems) -> None:
    homes = [name for name, kinds in game.sections.items() if card.kind in kinds]
    here = f"the `{entry.section}` section" if entry.section else "a deck"
    message = f"`{card.name}` is of kind `{card.kind}`, which does not go in {here}"
    problems.error(
        "deck/wrong-section", message, entry.place, f"move it to {quoted(homes, 'or')}" if homes else "take it out"
    )
