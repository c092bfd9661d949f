"""The shape of a scenario file. What `given` and `then` hold is each interpreter's to say."""

from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from cardwright.content.model import Deck, DeckEntry
from cardwright.content.values import FORMAT, ONE_OR_MORE, Format, Invalid, Model
from cardwright.diagnostics import Place
from cardwright.engine.decisions import seat_name
from cardwright.engine.dice import Dice
from cardwright.engine.interpreter import Interpreter, Match
from cardwright.engine.positions import Pile, SeatName


class Start(Model):
    """A match from its setup on."""

    seed: int
    """Decides every shuffle, and every roll that `dice` does not give."""
    players: int | None = None
    """How many play. Default: one for each deck, or the fewest that the game allows."""
    decks: tuple[dict[str, Pile], ...] = ()
    """Each seat's deck, section by section, if the game is played with decks."""

    def begin(self, interpreter: Interpreter, dice: Dice, file: Path) -> Match:
        """Raises Invalid if the game cannot be played this way."""
        return interpreter.start(dice, *self.seating(interpreter, file))

    def seating(self, interpreter: Interpreter, file: Path) -> tuple[int, list[Deck]]:
        """How many play, and their decks. Raises Invalid."""
        allowed = interpreter.players
        players = (len(self.decks) or allowed[0]) if self.players is None else self.players
        if players not in allowed:
            counts = f"{allowed[0]} to {allowed[-1]}" if len(allowed) > 1 else allowed[0]
            raise Invalid(f"this game is for {counts} players, not {players}", "change `players`", at=("players",))
        if len(self.decks) != players * interpreter.uses_decks:
            needed = "one deck for each player" if interpreter.uses_decks else "no decks"
            raise Invalid(f"this game takes {needed}", "change `decks`", at=("decks",))
        decks = [Deck(seat_name(seat), file, _entries(deck, file), {}) for seat, deck in enumerate(self.decks)]
        return players, decks


def _entries(deck: dict[str, Pile], file: Path) -> tuple[DeckEntry, ...]:
    return tuple(DeckEntry(card, 1, section, Place(file)) for section, cards in deck.items() for card in cards)


class Scenario(Model):
    """A position, some moves, and what must then be true."""

    name: str
    """What it shows, as a sentence."""
    rulings: dict[str, Any] | None = None
    """Options for this scenario, over the game's own."""
    given: dict[str, Any] | None = None
    """The position to start from. Nothing in it triggers."""
    start: Start | None = None
    """In place of `given`: start from the setup."""
    dice: Annotated[tuple[int, ...], ONE_OR_MORE] = ()
    """Every die that is rolled, in order."""
    when: Annotated[tuple[str, ...], ONE_OR_MORE] = ()
    """The moves, each starting with its seat."""
    waiting: SeatName | None = None
    """The seat whose decision the scenario ends on, unanswered."""
    then: dict[str, Any] | None = None
    """What must be true at the end. Only the keys that it names are checked."""
    cannot: Annotated[tuple[str, ...], ONE_OR_MORE] = ()
    """Moves that must each be illegal after those of `when`."""

    @model_validator(mode="after")
    def _one_beginning(self) -> Self:
        if self.given is not None and self.start:
            raise Invalid("a scenario has `given` or `start`, not both", "take one out", at=("start",), on_key=True)
        return self


class ScenarioFile(Model):
    """Scenarios that test a game's cards and rules."""

    format: Format = FORMAT
    """The version of the file format: 1."""
    defaults: dict[str, Any] | None = None
    """What every `given` starts from. A scenario that sets one of a player's keys keeps the others."""
    scenarios: Annotated[tuple[Any, ...], Field(min_length=1)]
    """The scenarios."""

    @model_validator(mode="before")
    @classmethod
    def _has_its_key(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            raise Invalid("this file has no `scenarios:`", "start it with that line, and list the scenarios below it")
        return data
