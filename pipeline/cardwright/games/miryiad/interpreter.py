"""Miryiad behind the interface that every game shares."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any

from cardwright.content.model import Card, Deck, Game
from cardwright.engine.decisions import Decision, Move, Play
from cardwright.engine.dice import Dice
from cardwright.engine.interpreter import Bot, Interpreter, Match
from cardwright.games.miryiad import moments
from cardwright.games.miryiad.board import draw_board
from cardwright.games.miryiad.duel import Duel
from cardwright.games.miryiad.positions import Given, Then
from cardwright.games.miryiad.profiles import Profiles
from cardwright.games.miryiad.refusals import why_not
from cardwright.games.miryiad.rules.turns import play
from cardwright.games.miryiad.rulings import Rulings
from cardwright.games.miryiad.state import LifeCard
from cardwright.games.miryiad.view import View, view_of


class MiryiadMatch(Duel, Match):
    players = 2

    def play(self) -> Play[None]:
        return play(self)

    def view(self, seat: int) -> View:
        return view_of(self, seat)

    def board(self, seat: int) -> str:
        return draw_board(self.view(seat))

    def observe(self) -> Mapping[str, Any]:
        return moments.observe(self)

    def position(self) -> Mapping[str, Any]:
        return moments.position(self)

    def why_not(self, decision: Decision, move: Move) -> str | None:
        return why_not(self, decision, move)

    def figures(self) -> Mapping[str, int]:
        life = [card for player in self.seats for card in player.life]
        return {"Life cards destroyed": sum(not card.left for card in life)}


class MiryiadInterpreter(Interpreter):
    players = range(2, 3)
    uses_decks = True
    notation = (
        *("play CARD LANE [face-down]", "play CARD", "flip LANE", "attack LANE", "ready LANE"),
        *("use LANE [ability N]", "use CARD [ability N]", "end"),
        *("respond CARD [ability N]", "respond LANE [ability N]", "pass"),
        *("defend", "accept", "decline", "choose CARD", "choose SEAT LANE", "choose SEAT"),
    )
    given, then = Given, Then

    def __init__(self, game: Game, rulings: Rulings) -> None:
        self.rulings, self.profiles = rulings, Profiles()

    def start(self, dice: Dice, players: int, decks: Sequence[Deck]) -> MiryiadMatch:
        match = MiryiadMatch(self.profiles, self.rulings, dice)
        for player, deck in zip(match.seats, decks, strict=True):
            for entry in deck.entries:
                profile = entry.card and self.profiles[entry.card]
                if profile and profile.kind == "life":
                    player.life += [LifeCard(profile, profile.life) for _ in range(entry.count)]
                elif profile:
                    player.deck += [profile] * entry.count
        return match

    def arrange(self, given: Given, dice: Dice) -> MiryiadMatch:
        match = MiryiadMatch(self.profiles, self.rulings, dice)
        moments.arrange(match, given)
        return match

    def greedy(self, random: Random) -> Bot:
        from cardwright.games.miryiad.bot import greedy

        return greedy(random)

    def cards_in_play(self, decks: Sequence[Deck]) -> Iterable[Card]:
        return dict.fromkeys(card for deck in decks for card in deck.cards())
