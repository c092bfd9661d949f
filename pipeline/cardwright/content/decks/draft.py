"""A deck while it is being read, from whichever kind of file."""

from pathlib import Path

from cardwright.content.decks.decklist import Line, read_count
from cardwright.content.decks.headers import Header, section_called
from cardwright.content.model import Card, Deck, DeckEntry, Game
from cardwright.diagnostics import Diagnostic, Place, Problems, Severity, UserError, did_you_mean, listed

MOST_CARDS = 100_000
MOST_FAULTS = 100


class DeckDraft:
    """Collects a deck's lines, and reports those that cannot be read. Raises UserError when it is no use going on."""

    def __init__(self, game: Game, path: Path, problems: Problems) -> None:
        self.game, self.path, self.problems = game, path, problems
        self.name = path.stem
        self.deck_format: str | None = None
        self.entries: list[DeckEntry] = []
        self._headers: dict[str, Place] = {}
        self.whole = True
        self._cards = 0
        self._faults = 0

    def section_called(self, word: str) -> str | None:
        """The section that a word means, whatever its letter case and joiners."""
        return section_called(self.game, word)

    def head(self, section: str, place: Place) -> None:
        self._headers.setdefault(section, place)

    def unknown_section(self, word: str, place: Place, other_advice: str, other_keys: tuple[str, ...] = ()) -> None:
        sections = listed((f"`{name}`" for name in self.game.sections), "or")
        hint = did_you_mean(word, [*self.game.sections, *other_keys]) or f"use {sections}{other_advice}"
        self.lose(UserError("decklist/unknown-section", f"a deck has no section called `{word}`", place, hint))

    def lose(self, refusal: UserError) -> None:
        """Report a fault that hides some of the deck's cards."""
        self.whole = False
        self._report(refusal)

    def add(self, line: Line, place: Place, section: str | None, count_place: Place | None = None) -> None:
        """Add a line to a section; with None, to the first that takes the card's kind."""
        card = self.look_up(line.reference, place)
        try:
            count = read_count(line.copies, count_place or place)
        except UserError as refusal:
            self.lose(refusal)
            return
        self._cards += count
        if self._cards > MOST_CARDS:
            raise UserError(
                "decklist/too-large", f"this deck has more than {MOST_CARDS:,} cards", place, "check the counts"
            )
        if count:
            self.entries.append(DeckEntry(card, count, section or self._home(line.reference), place))

    def add_under(self, header: Header, at: Place, line: Line, place: Place, *, by_comment: bool = False) -> None:
        """Add a line as its header, which is written `at`, would have it."""
        if header.sort in ("section", "deck", "group"):
            self.add(line, place, header.name if header.sort == "section" else None)
        elif header.sort == "unknown":  # that has been reported
            self.look_up(line.reference, place)
        else:
            message = f"a deck has no section called `{header.name}`, so the cards in it are left out"
            hint = "take those cards out, or add the section to `deck.sections` in game.yaml"
            severity: Severity = "warning" if by_comment or header.sort == "notes" else "error"
            self.problems.add(Diagnostic(severity, "decklist/unknown-section", message, at, hint))

    def add_doubtful(self, line: Line, place: Place) -> None:
        """Report a line that may be no card at all, without letting it spoil a count."""
        self.whole = False
        self.look_up(line.reference, place)

    def takes(self, section: str, line: Line) -> bool:
        return all(card.kind in self.game.sections[section] for card in self.game.candidates(line.reference))

    def is_near_a_name(self, text: str) -> bool:
        return self.game.may_be_broken(text) or bool(did_you_mean(text, (card.name for card in self.game.cards)))

    def look_up(self, reference: str, place: Place) -> Card | None:
        game = self.game
        if not game.candidates(reference) and game.may_be_broken(reference):
            return None  # the cause has been reported, in the card files
        try:
            return game.card(reference, place)
        except UserError as refusal:
            self._report(refusal)
            return None

    def finish(self) -> Deck:
        if self.whole and not self.entries:
            hint = "list its cards, one to a line, as in `3 Name`"
            self.problems.warning("decklist/empty", "this deck has no cards", Place(self.path), hint)
        return Deck(self.name, self.path, tuple(self.entries), self._headers, self.deck_format, self.whole)

    def _home(self, reference: str) -> str:
        sections = self.game.sections
        homes = {
            next((name for name, kinds in sections.items() if card.kind in kinds), "")
            for card in self.game.candidates(reference)
        } or set(sections)
        return homes.pop() if len(homes) == 1 else ""

    def _report(self, refusal: UserError) -> None:
        self.problems.add(refusal.diagnostic)
        self._faults += 1
        if self._faults >= MOST_FAULTS:
            message = f"{MOST_FAULTS} lines could not be read, so the rest were not tried"
            raise UserError("decklist/unreadable", message, Place(self.path), f"is this a deck for {self.game.name}?")
