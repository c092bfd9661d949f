"""Decks on the page: read and checked as `check` does, with the last good list of one that is broken now."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from cardwright.content.decks.reader import parse_deck, read_deck
from cardwright.content.formats.text_file import decode
from cardwright.content.model import Deck, Game
from cardwright.diagnostics import Diagnostic, Problems, UserError
from cardwright.legality.decks import check_deck
from cardwright.legality.rule_check import check_rules
from cardwright.render.job import deck_pdf
from cardwright.translations.edition import Edition

#: With no ending, so that YAML and plain text are told apart by their looks.
PASTED = Path("Pasted list")
Verdict = Literal["legal", "illegal", "unknown"]


@dataclass(frozen=True, slots=True)
class CheckedDeck:
    game: Game
    #: None if it has never been readable.
    deck: Deck | None
    problems: tuple[Diagnostic, ...]
    #: `unknown` while errors in the game's cards or rules could hide one in the deck.
    verdict: Verdict
    #: Whether every line names a sound card, which printing needs.
    is_complete: bool
    is_stale: bool = False

    def outdated(self) -> "CheckedDeck":
        return replace(self, verdict="unknown", is_complete=False, is_stale=True)

    def pdf(self, paper: str, problems: Problems, shown: Game | None) -> bytes | None:
        """In the language of the game as it is `shown`."""
        if self.deck and self.is_complete:
            if isinstance(shown, Edition):
                return deck_pdf(shown, shown.deck(self.deck), problems, paper)
            return deck_pdf(self.game, self.deck, problems, paper)
        problems.error("print/incomplete-deck", "some lines of this deck lead to no sound card", hint="mend them first")
        return None


def check_file(game: Game, file: Path, before: CheckedDeck | None) -> CheckedDeck:
    problems = Problems()
    now = _checked(game, read_deck(game, file, problems), problems, None)
    is_lost = now.deck is None or (not now.is_complete and not problems.errors)
    if is_lost and before and before.deck and (now.deck is None or _lines(now.deck) == _lines(before.deck)):
        return replace(now, game=before.game, deck=before.deck, is_stale=True)
    return now


def check_pasted(game: Game, text: str, deck_format: str | None) -> CheckedDeck:
    problems, deck = Problems(), None
    try:
        deck = parse_deck(game, decode(text.encode(errors="replace"), PASTED, problems), PASTED, problems)
    except UserError as refusal:
        problems.add(refusal.diagnostic)
    return _checked(game, deck, problems, deck_format)


def _checked(game: Game, deck: Deck | None, problems: Problems, deck_format: str | None) -> CheckedDeck:
    is_complete = bool(deck and not problems.errors and all(entry.card for entry in deck.entries))
    if deck:
        check_deck(game, deck, problems, deck_format)
    in_rules = Problems()
    check_rules(game, in_rules)
    verdict: Verdict = "illegal" if problems.errors else "legal" if is_complete and not in_rules.errors else "unknown"
    return CheckedDeck(game, deck, tuple(problems), verdict, is_complete)


def _lines(deck: Deck) -> list[str | None]:
    return [entry.place.source for entry in deck.entries]
