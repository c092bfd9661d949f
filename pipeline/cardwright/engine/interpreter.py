"""The small interface that every game's rules stand behind."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, TypeAlias

from pydantic import BaseModel

from cardwright.content.model import Card, Deck, Game
from cardwright.diagnostics import Problems
from cardwright.engine.decisions import Decision, Move, Play
from cardwright.engine.dice import Dice
from cardwright.engine.events import Event

#: Answers a decision from a seat's view, which is whatever `Match.view` returns.
Bot: TypeAlias = Callable[[Any, Decision], Move]


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a match ended. Everyone wins a co-operative victory; no one wins a draw or a shared loss."""

    winners: tuple[int, ...]
    #: A few words, the same for every match that ends this way: `direct attack`.
    ending: str


@dataclass(slots=True)
class Record:
    """What is kept of a match that bots play, as it goes, so that a crash loses none of it."""

    #: Each answer's index among the moves of its decision.
    answers: list[int] = field(default_factory=list)
    #: The seat and the move. `Match.play_unwatched` keeps these only for a referee, and in brief.
    moves: list[tuple[int, Move]] = field(default_factory=list)
    #: How many questions had more than one answer.
    decisions: int = 0


class RulesFault(Exception):
    """Rules that are a game's own data cannot go on. Its one argument is a Diagnostic, at their line."""

    def __str__(self) -> str:
        return str(self.args[0])


class Match(ABC):
    """One game being played."""

    players: int
    turn: int
    #: The seat that took the first turn.
    first: int
    log: list[Event]
    outcome: Outcome | None

    @abstractmethod
    def play(self) -> Play[None]:
        """Play on from here until `outcome` is set. Ending without one means that a cap on turns was reached."""

    @abstractmethod
    def view(self, seat: int) -> Any:
        """A snapshot of all that a seat may know, and nothing that it may not: dataclasses, tuples and Cards."""

    @abstractmethod
    def board(self, seat: int) -> str:
        """The seat's view, drawn for 80 columns. A short terminal keeps the first paragraph in sight."""

    @abstractmethod
    def observe(self) -> Mapping[str, Any]:
        """Everything that a scenario's `then` can ask about, under the same keys: mappings, lists, Cards, scalars."""

    @abstractmethod
    def position(self) -> Mapping[str, Any]:
        """This moment as a scenario's `given`, with Cards for card names. Meaningful at a decision that is at rest."""

    @abstractmethod
    def why_not(self, decision: Decision, move: Move) -> str | None:
        """Why `move` does not answer `decision`, in the rulebook's terms. It may be any words at all."""

    def play_unwatched(
        self, bots: Sequence[tuple[str, Random]], record: Record, referee: Callable[[Decision], Decision] | None
    ) -> bool:
        """Let a named bot play each seat, with no log, as they would through `play`. False if there is no such way.

        The referee may leave out moves. It sees them in brief: their own words, and the cards that they name.
        """
        return False

    def stop_for_manual_effects(self) -> None:  # noqa: B027 - rules that cannot stop pass over them
        """From now on, let people carry out `manual` words: see `Decision.by_hand`."""

    def card_uses(self) -> Iterable[tuple[str, int | None, Card]]:
        """Each time that a card was `drawn`, `played` or `fired`, with the seat, for statistics."""
        return [(event[0].tally, event[1], event[2]) for event in self.log if event[0].tally]

    def figures(self) -> Mapping[str, int]:
        """Counts that the balance report averages over matches, by label: `battles won`."""
        return {}


class Interpreter(ABC):
    """A game's rules under one set of rulings, with its cards compiled once."""

    #: How many may play.
    players: range
    #: Whether each player brings a deck. If not, the game's own pieces are used.
    uses_decks: bool = False
    #: Whether all win or lose together.
    cooperative: bool = False
    #: Whether its matches can `stop_for_manual_effects`.
    can_stop_for_manual_effects: bool = False
    #: What `Match.turn` counts.
    turn_noun: str = "turn"
    #: A match that asks more than this is unfinished.
    decision_cap: int = 5000
    #: The names of the bots that can play it. `search` may be followed by its playouts: `search:100`.
    bots: Sequence[str] = ("random", "greedy")
    #: Every move as it is written, with CARD for a card and capitals for other parts: `put CARD PLACE [hidden]`.
    notation: Sequence[str]
    #: The models of a scenario's `given` and `then`, built from the types in `engine.positions`.
    given: type[BaseModel]
    then: type[BaseModel]

    @abstractmethod
    def __init__(self, game: Game, rulings: Any) -> None:
        """Raises UserError if the game's pieces cannot be played with."""

    @abstractmethod
    def start(self, dice: Dice, players: int, decks: Sequence[Deck]) -> Match:
        """A match before its setup, which `play` begins with."""

    @abstractmethod
    def arrange(self, given: Any, dice: Dice) -> Match:
        """A match at the moment that an instance of `self.given` describes. Raises Invalid if it cannot be."""

    @abstractmethod
    def greedy(self, random: Random) -> Bot:
        """A bot for one seat of one match, which takes what looks best now."""

    def warn_of_unread_fields(self, problems: Problems) -> None:  # noqa: B027 - only rules that are data can tell
        """Report each number field that makes no difference to play."""

    def bot(self, name: str, random: Random) -> Bot:
        """One of `bots` other than `random`, for one seat of one match."""
        return self.greedy(random)

    @abstractmethod
    def cards_in_play(self, decks: Sequence[Deck]) -> Iterable[Card]:
        """The cards that a match can draw or play, for the balance report."""


def interpreter_of(game: Game) -> Interpreter:
    """The rules of a game that has some, under its rulings."""
    ruleset: Any = game.ruleset
    interpreter: Interpreter = ruleset.interpreter(game, game.rulings)
    return interpreter
