"""Mysterion behind the interface that every game shares."""

from collections.abc import Iterable, Sequence
from random import Random

from cardwright.content.model import Card, Deck, Game
from cardwright.diagnostics import UserError, counted
from cardwright.engine.adapter import MatchAdapter, MatchFunctions
from cardwright.engine.box import copies
from cardwright.engine.dice import Dice
from cardwright.engine.interpreter import Bot, Interpreter
from cardwright.games.mysterion import moments
from cardwright.games.mysterion.board import draw_board
from cardwright.games.mysterion.bot import Greedy
from cardwright.games.mysterion.effects.powers import Powers
from cardwright.games.mysterion.fighters import Mystic
from cardwright.games.mysterion.judge import Judge
from cardwright.games.mysterion.land import Land
from cardwright.games.mysterion.positions import Given, Then
from cardwright.games.mysterion.refusals import why_not
from cardwright.games.mysterion.rules.turns import play
from cardwright.games.mysterion.rulings import FULL_WILL, PLAYERS, Rulings
from cardwright.games.mysterion.state import PILE_OF, Figure, Pile, Realm
from cardwright.games.mysterion.view import view_of


class MysterionMatch(Realm, MatchAdapter):
    functions = MatchFunctions(
        play=play,
        view=view_of,
        board=lambda realm, view: draw_board(realm.game, realm.land, view),
        observe=moments.observe,
        position=moments.position,
        why_not=why_not,
        figures=lambda realm: {figure.value: realm.counts[figure] for figure in Figure},
    )


class MysterionInterpreter(Interpreter):
    players = PLAYERS
    decision_cap = 50_000  # the cap on turns comes first: a turn may ask about every roll of a battle
    notation = (
        *("roll", "move CARD", "stay", "challenge", "duel", "fight", "trade SEAT", "end"),
        *("defend", "send CARD", "use CARD", "pass"),
        *("choose CARD", "offer CARD", "accept", "decline"),
    )
    given, then = Given, Then

    def __init__(self, game: Game, rulings: Rulings) -> None:
        self._game, self._rulings = game, rulings
        self._land, self._powers = Land(game), Powers()
        self._box = [card for kind in PILE_OF for card in copies(game, kind)]
        self._judge = Judge(self._powers, copies(game, "enforcer"))

    def start(self, dice: Dice, players: int, decks: Sequence[Deck]) -> MysterionMatch:
        match = self._empty_table(dice, players)
        for card in reversed(self._box):
            match.piles[PILE_OF[card.kind]].cards.append(card)
        return match

    def arrange(self, given: Given, dice: Dice) -> MysterionMatch:
        match = self._empty_table(dice, len(moments.seats_given(given)))
        moments.arrange(match, given)
        return match

    def greedy(self, random: Random) -> Bot:
        return Greedy(self._land, self._rulings, self._judge, random)

    def cards_in_play(self, decks: Sequence[Deck]) -> Iterable[Card]:
        return dict.fromkeys(card for card in self._box if card.kind != "event" or self._rulings.events != "never")

    def _empty_table(self, dice: Dice, players: int) -> MysterionMatch:
        sanctuaries = self._land.sanctuaries
        if len(sanctuaries) < players:
            there_are = counted(len(sanctuaries), "sanctuary", "sanctuaries")
            message = f"{players} players need a sanctuary each, and the board has {there_are}"
            place = self._game.origin.place("kinds", "sanctuary", key=True)
            raise UserError("game/unplayable", message, place, "add pieces of kind `sanctuary`")
        mystics = [
            Mystic("mystic", FULL_WILL, seat=seat, team=seat % self._rulings.teams, at=sanctuaries[seat])
            for seat in range(players)
        ]
        piles = {name: Pile() for name in PILE_OF.values()}
        return MysterionMatch(self._game, self._land, self._rulings, self._powers, dice, mystics, piles)
