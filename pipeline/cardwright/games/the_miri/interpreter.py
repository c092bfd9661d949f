"""The Miri behind the interface that every game shares."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any

from cardwright.content.model import Card, Deck, Game
from cardwright.diagnostics import Refusal, counted
from cardwright.engine.box import copies
from cardwright.engine.decisions import Decision, Move, Play
from cardwright.engine.dice import Dice
from cardwright.engine.interpreter import Bot, Interpreter, Match, Outcome
from cardwright.games.the_miri import arranging, board, happenings, refusals
from cardwright.games.the_miri.bot import Greedy
from cardwright.games.the_miri.positions import Given, Then
from cardwright.games.the_miri.rules.game import play
from cardwright.games.the_miri.rulings import Rulings
from cardwright.games.the_miri.state import PLAYERS, Box, Force, Lying, State, Story
from cardwright.games.the_miri.tiles import read_tiles
from cardwright.games.the_miri.view import View, view_of

_FIGURES = {
    "Miri triumphs": happenings.MIRI_TRIUMPHED,
    "Ichor triumphs": happenings.ICHOR_TRIUMPHED,
    "spreads with no triumph": happenings.NO_TRIUMPH,
    "Narrative Actions": happenings.ROLLED,
    "cards that nobody acted on": happenings.NOBODY_ACTED,
}


class MiriMatch(Match):
    def __init__(self, story: Story, *, from_setup: bool) -> None:
        self.story, self._from_setup = story, from_setup
        self.players, self.first, self.log, self.outcome = len(story.seats), story.teller, story.log, None

    @property
    def turn(self) -> int:  # type: ignore[override]
        return self.story.turn

    def play(self) -> Play[None]:
        yield from play(self.story, from_setup=self._from_setup)
        if self.story.winner is Force.MIRI:
            self.outcome = Outcome(tuple(range(self.players)), "every tile to The Miri")
        else:
            self.outcome = Outcome((), "deck-out" if self.story.decked_out else "every tile to Ichor")

    def view(self, seat: int) -> View:
        return view_of(self.story, seat)

    def board(self, seat: int) -> str:
        return board.draw(self.view(seat))

    def observe(self) -> Mapping[str, Any]:
        return arranging.observe(self.story)

    def position(self) -> Mapping[str, Any]:
        return arranging.position(self.story)

    def why_not(self, decision: Decision, move: Move) -> str | None:
        return refusals.why_not(self.story, decision, move)

    def figures(self) -> Mapping[str, int]:
        happened = Counter(event[0] for event in self.log)
        return {label: happened[happening] for label, happening in _FIGURES.items()}


class MiriInterpreter(Interpreter):
    players = PLAYERS
    cooperative = True
    turn_noun = "spread"
    notation = (
        "choose CARD",
        "influence CARD [mirrored]",
        "contribute CARD [mirrored]",
        "act",
        "act with CARD",
        "act with CARD and CARD",
        "pass",
        "accept CARD",
        "decline CARD",
        "take CARD",
        "discard CARD",
    )
    given = Given
    then = Then

    def __init__(self, game: Game, rulings: Rulings) -> None:
        self._game, self._rulings = game, rulings
        self._box = Box(copies(game, "aspect"), copies(game, "story"), read_tiles(game), len(copies(game, "token")))

    def start(self, dice: Dice, players: int, decks: Sequence[Deck]) -> MiriMatch:
        aspects = self._box.aspects
        if len(aspects) < players:
            message = f"{players} players need an Aspect each, and the game has {counted(len(aspects), 'Aspect')}"
            place = self._game.origin.place("kinds", "aspect", key=True)
            raise Refusal("game/unplayable", message, place, "add cards of kind `aspect`")
        story = Story(self._box, self._rulings, dice, players)
        story.deck = [Lying(card, State.ORDERED) for card in reversed(aspects + self._box.stories)]
        return MiriMatch(story, from_setup=True)

    def arrange(self, given: Given, dice: Dice) -> MiriMatch:
        story = Story(self._box, self._rulings, dice, given.players)
        arranging.arrange(story, given)
        return MiriMatch(story, from_setup=False)

    def greedy(self, random: Random) -> Bot:
        return Greedy(random)

    def cards_in_play(self, decks: Sequence[Deck]) -> Iterable[Card]:
        return dict.fromkeys(self._box.aspects + self._box.stories)
