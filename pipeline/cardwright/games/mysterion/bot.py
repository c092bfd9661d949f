"""The greedy bot: it goes where its odds are best, and spends a card when that shifts them enough."""

from collections.abc import Callable, Iterable
from functools import cache
from random import Random

from cardwright.content.model import Card
from cardwright.engine.choices import PASS, named_card
from cardwright.engine.decisions import Decision, Move, seat_name
from cardwright.games.mysterion import prompts
from cardwright.games.mysterion.fighters import Fighter
from cardwright.games.mysterion.judge import Judge
from cardwright.games.mysterion.land import Land
from cardwright.games.mysterion.rulings import FULL_WILL, Rulings
from cardwright.games.mysterion.view import MysticView, View

#: How much better things must get for a Script to be spent from a hand of one, and for an ability to be used.
_SCRIPT_PRICE, _ABILITY_PRICE = 0.16, 0.08
_WORTH_OF_RESTING = 0.04  # for each WP


class Greedy:
    def __init__(self, land: Land, rulings: Rulings, judge: Judge, random: Random) -> None:
        self._land, self._rulings, self._judge, self._random = land, rulings, judge, random

    def __call__(self, view: View, decision: Decision) -> Move:
        moves = decision.moves
        match decision.prompt:
            case prompts.TAKE_TURN:
                return self._take_turn(view, decision)
            case prompts.MOVE:
                prospect = self._prospects(view)
                return self._best(moves, lambda move: prospect(view.me.at if move == ("stay",) else named_card(move)))
            case prompts.DEFEND:
                return ("defend",)  # an owner who stays away loses the space whether the challenge succeeds or fails
            case prompts.SEND:
                return self._best(moves[:-1], lambda move: self._with_creature(view, named_card(move)))
            case prompts.USE:
                return self._best(moves, lambda move: 0 if move == PASS else self._profit(view, named_card(move)))
            case prompts.OFFER | prompts.AGREE:
                return self._haggle(view)
        return self._best(moves, lambda move: self._appeal(view, decision.prompt, named_card(move)))

    def _best(self, moves: Iterable[Move], score: Callable[[Move], float]) -> Move:
        return max(moves, key=lambda move: (round(score(move), 6), self._random.random()))

    def _take_turn(self, view: View, decision: Decision) -> Move:
        first = decision.moves[0]
        if first == ("roll",) or (first[0] not in ("trade", "end") and self._prospects(view)(view.me.at) > 0):
            return first
        teammates = (mystic for mystic in view.mystics if mystic.team == view.me.team and not mystic.hand_size)
        gifts = (("trade", seat_name(mystic.seat)) for mystic in teammates if len(view.hand) > 2)
        return next((gift for gift in gifts if gift in decision.moves), ("end",))

    def _haggle(self, view: View) -> Move:
        """It gives its worst card to an empty-handed teammate, and otherwise takes only what costs it nothing."""
        if view.seat == view.active and not view.me.offer:
            return "offer", min(view.hand, key=self._card_worth)
        return ("accept",) if any(mystic.offer for mystic in view.mystics) else ("decline",)

    def _prospects(self, view: View) -> Callable[[Card], float]:
        """What it can expect from ending its move on a space."""
        by_holder = cache(lambda holder: self._battle_prospect(view, holder))
        healing = min(self._rulings.sanctuary_heals, FULL_WILL - view.me.will) * _WORTH_OF_RESTING

        def prospect(space: Card) -> float:
            if space.kind == "sanctuary":
                return healing - 1e-3
            return by_holder("enforcers" if space in view.dots else view.owners.get(space))

        return prospect

    def _battle_prospect(self, view: View, holder: int | str | None) -> float:
        if isinstance(holder, int):
            return self._duel_prospect(view, view.mystics[holder])
        if holder is None:
            return max((self._quest_prospect(view, quest) for quest in view.pool), default=0)
        chance = max(
            self._judge.enforcer_chance(view.me.will, creature, _scripts(view)) for creature in _creatures(view)
        )
        return chance * (1.3 + _dread(view))

    def _quest_prospect(self, view: View, quest: Card) -> float:
        will, scripts = view.me.will, _scripts(view)
        chance = max(self._judge.chance(will, creature, quest, view.event, scripts) for creature in _creatures(view))
        reward, penalty = self._judge.stakes(quest)
        return chance * (1 + reward) + (1 - chance) * (penalty - _dread(view))

    def _duel_prospect(self, view: View, owner: MysticView) -> float:
        if owner.team == view.me.team:
            return 0
        # The owner's hand is hidden, so each card of it is taken for a little more WP.
        foe = Fighter("mystic", owner.will + 2 * min(owner.hand_size, 4))
        sides = (Fighter("mystic", view.me.will, creature) for creature in _creatures(view))
        chance = max(self._judge.outlook(you, foe, view.event, _scripts(view)) for you in sides)
        threat = (view.team_spaces(owner.team) / (self._land.majority - 1)) ** 4
        risk = _dread(view) if self._rulings.lost_duel == "black_dot" else 0
        return chance * (1 + threat) - (1 - chance) * risk

    def _with_creature(self, view: View, creature: Card) -> float:
        you, foe = _sides(view)
        return self._judge.outlook(Fighter(you.kind, you.will, creature), foe, view.event, 0)

    def _profit(self, view: View, card: Card) -> float:
        you, foe = _sides(view)
        price = _SCRIPT_PRICE / _scripts(view) ** 0.5 if card.kind == "script" else _ABILITY_PRICE
        return self._judge.gain(card, you, foe) - price

    def _appeal(self, view: View, prompt: str, card: Card) -> float:
        if prompt == prompts.CHOOSE_QUEST:
            return self._quest_prospect(view, card)
        if prompt == prompts.CHOOSE_DISCARD:
            return -self._card_worth(card)
        if prompt == prompts.CHOOSE_CLAIM:
            return card in view.dots
        if prompt == prompts.CHOOSE_SEIZE:
            return view.team_spaces(view.mystics[view.owners[card]].team)
        # What is left is a place to stand or to put a black dot: the nearer to everything, the sooner it is reached.
        return -sum(self._land.distance(card, space) for space in self._land.communities)

    def _card_worth(self, card: Card) -> float:
        """A Creature is kept, and so is worth more than any Script."""
        if card.kind == "creature":
            return 1 + self._judge.enforcer_chance(FULL_WILL // 2, card, 0)
        return self._judge.will_in(card, "mystic") / FULL_WILL


def _scripts(view: View) -> int:
    return sum(card.kind == "script" for card in view.hand)


def _creatures(view: View) -> list[Card | None]:
    creatures: list[Card | None] = [card for card in view.hand if card.kind == "creature"]
    return creatures or [None]


def _dread(view: View) -> float:
    """What one more black dot costs: next to nothing on a clear board, and two spaces if it would lose the game."""
    return 2 * ((len(view.dots) + 1) / view.enforcer_limit) ** 4


def _sides(view: View) -> tuple[Fighter, Fighter]:
    """Its own side of the battle, and its foe's."""
    battle = view.battle
    assert battle
    return (battle.aggressor, battle.defender) if view.seat == view.active else (battle.defender, battle.aggressor)
