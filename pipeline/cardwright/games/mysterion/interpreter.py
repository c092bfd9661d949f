"""Mysterion behind the interface that every game shares."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any

from cardwright.content.model import Card, Deck, Game
from cardwright.diagnostics import Refusal, counted
from cardwright.engine.box import copies
from cardwright.engine.decisions import Decision, Move, Play
from cardwright.engine.dice import Dice
from cardwright.engine.interpreter import Bot, Interpreter, Match
from cardwright.games.mysterion import arranging, board, refusals
from cardwright.games.mysterion.bot import Greedy
from cardwright.games.mysterion.effects.powers import Powers
from cardwright.games.mysterion.fighters import Mystic
from cardwright.games.mysterion.judge import Judge
from cardwright.games.mysterion.land import Land
from cardwright.games.mysterion.positions import Given, Then
from cardwright.games.mysterion.rules.turn import play
from cardwright.games.mysterion.rulings import FULL_WILL, PLAYERS, Rulings
from cardwright.games.mysterion.state import PILE_OF, Figure, Pile, Realm
from cardwright.games.mysterion.view import View, view_from


class MysterionMatch(Match):
    def __init__(self, game: Game, realm: Realm) -> None:
        self._game, self.realm = game, realm
        self.players, self.log, self.outcome = len(realm.mystics), realm.log, None

    @property
    def turn(self) -> int:  # type: ignore[override]
        return self.realm.turn

    @property
    def first(self) -> int:  # type: ignore[override]
        return self.realm.order[0] if self.realm.order else 0

    def play(self) -> Play[None]:
        yield from play(self.realm)
        self.outcome = self.realm.outcome

    def view(self, seat: int) -> View:
        return view_from(self.realm, seat)

    def board(self, seat: int) -> str:
        return board.draw(self._game, self.realm.land, self.view(seat))

    def observe(self) -> Mapping[str, Any]:
        return arranging.observe(self.realm)

    def position(self) -> Mapping[str, Any]:
        return arranging.position(self.realm)

    def why_not(self, decision: Decision, move: Move) -> str | None:
        return refusals.why_not(self.realm, decision, move)

    def figures(self) -> Mapping[str, int]:
        return {figure.value: self.realm.figures[figure] for figure in Figure}


class MysterionInterpreter(Interpreter):
    players = PLAYERS
    decision_cap = 50_000  # the cap on turns comes first: a turn may ask about every roll of a battle
    notation = (
        "roll",
        "move CARD",
        "stay",
        "challenge",
        "duel",
        "fight",
        "defend",
        "send CARD",
        "use CARD",
        "pass",
        "choose CARD",
        "trade SEAT",
        "offer CARD",
        "accept",
        "decline",
        "end",
    )
    given = Given
    then = Then

    def __init__(self, game: Game, rulings: Rulings) -> None:
        self._game, self._rulings = game, rulings
        self._land, self._powers = Land(game), Powers()
        self._box = [card for kind in PILE_OF for card in copies(game, kind)]
        self._judge = Judge(self._powers, copies(game, "enforcer"))

    def start(self, dice: Dice, players: int, decks: Sequence[Deck]) -> MysterionMatch:
        realm = self._empty_table(dice, players)
        for card in reversed(self._box):
            realm.piles[PILE_OF[card.kind]].cards.append(card)
        return MysterionMatch(self._game, realm)

    def arrange(self, given: Given, dice: Dice) -> MysterionMatch:
        realm = self._empty_table(dice, len(arranging.seats_given(given)))
        arranging.arrange(realm, given)
        return MysterionMatch(self._game, realm)

    def greedy(self, random: Random) -> Bot:
        return Greedy(self._land, self._rulings, self._judge, random)

    def cards_in_play(self, decks: Sequence[Deck]) -> Iterable[Card]:
        return dict.fromkeys(card for card in self._box if card.kind != "event" or self._rulings.events != "never")

    def _empty_table(self, dice: Dice, players: int) -> Realm:
        sanctuaries = self._land.sanctuaries
        if len(sanctuaries) < players:
            there_are = counted(len(sanctuaries), "sanctuary", "sanctuaries")
            message = f"{players} players need a sanctuary each, and the board has {there_are}"
            place = self._game.origin.place("kinds", "sanctuary", key=True)
            raise Refusal("game/unplayable", message, place, "add pieces of kind `sanctuary`")
        mystics = [
            Mystic("mystic", FULL_WILL, seat=seat, team=seat % self._rulings.teams, at=sanctuaries[seat])
            for seat in range(players)
        ]
        piles = {name: Pile() for name in PILE_OF.values()}
        return Realm(self._land, self._rulings, self._powers, dice, mystics, piles)
