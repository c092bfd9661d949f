"""The Miri behind the interface that every game shares."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from random import Random

from cardwright.content.model import Card, Deck, Game
from cardwright.diagnostics import UserError, counted
from cardwright.engine.adapter import MatchAdapter, MatchFunctions
from cardwright.engine.box import copies
from cardwright.engine.dice import Dice
from cardwright.engine.interpreter import Bot, Interpreter
from cardwright.games.the_miri import happenings as log
from cardwright.games.the_miri import moments
from cardwright.games.the_miri.board import draw_board
from cardwright.games.the_miri.bot import Greedy
from cardwright.games.the_miri.positions import Given, Then
from cardwright.games.the_miri.refusals import why_not
from cardwright.games.the_miri.rules.turns import play
from cardwright.games.the_miri.rulings import Rulings
from cardwright.games.the_miri.state import PLAYERS, Box, Lying, State, Story
from cardwright.games.the_miri.tiles import read_tiles
from cardwright.games.the_miri.view import view_of

_FIGURES = {
    "Miri triumphs": log.MIRI_TRIUMPHED,
    "Ichor triumphs": log.ICHOR_TRIUMPHED,
    "spreads with no triumph": log.NO_TRIUMPH,
    "Narrative Actions": log.ROLLED,
    "cards that nobody acted on": log.NOBODY_ACTED,
}


def _figures(story: Story) -> Mapping[str, int]:
    happened = Counter(event[0] for event in story.log)
    return {label: happened[happening] for label, happening in _FIGURES.items()}


class MiriMatch(Story, MatchAdapter):
    functions = MatchFunctions(
        play=play,
        view=view_of,
        board=lambda story, view: draw_board(view),
        observe=moments.observe,
        position=moments.position,
        why_not=why_not,
        figures=_figures,
    )


class MiriInterpreter(Interpreter):
    players = PLAYERS
    cooperative = True
    turn_noun = "spread"
    notation = (
        *("choose CARD", "influence CARD [mirrored]", "contribute CARD [mirrored]"),
        *("act", "act with CARD", "act with CARD and CARD", "pass"),
        *("accept CARD", "decline CARD", "take CARD", "discard CARD"),
    )
    given, then = Given, Then

    def __init__(self, game: Game, rulings: Rulings) -> None:
        self._game, self._rulings = game, rulings
        self._box = Box(copies(game, "aspect"), copies(game, "story"), read_tiles(game), len(copies(game, "token")))

    def start(self, dice: Dice, players: int, decks: Sequence[Deck]) -> MiriMatch:
        aspects = self._box.aspects
        if len(aspects) < players:
            message = f"{players} players need an Aspect each, and the game has {counted(len(aspects), 'Aspect')}"
            place = self._game.origin.place("kinds", "aspect", key=True)
            raise UserError("game/unplayable", message, place, "add cards of kind `aspect`")
        match = MiriMatch(self._box, self._rulings, dice, players)
        match.deck = [Lying(card, State.ORDERED) for card in reversed(aspects + self._box.stories)]
        return match

    def arrange(self, given: Given, dice: Dice) -> MiriMatch:
        match = MiriMatch(self._box, self._rulings, dice, given.players)
        moments.arrange(match, given)
        return match

    def greedy(self, random: Random) -> Bot:
        return Greedy(random)

    def cards_in_play(self, decks: Sequence[Deck]) -> Iterable[Card]:
        return dict.fromkeys(self._box.aspects + self._box.stories)
