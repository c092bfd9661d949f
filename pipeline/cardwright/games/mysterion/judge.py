"""What cards are worth, found by trying their steps on copies of the two sides. It knows no card by name."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import product
from statistics import fmean

from cardwright.content.model import Card
from cardwright.games.mysterion.effects.deeds import Draw
from cardwright.games.mysterion.effects.entries import Effect, InBattle, OnRoll, Penalty, Reward
from cardwright.games.mysterion.effects.powers import Powers
from cardwright.games.mysterion.effects.step import Deed, Tactic
from cardwright.games.mysterion.effects.tactics import Reroll
from cardwright.games.mysterion.fighters import D6, D20, Fighter, starting_will
from cardwright.games.mysterion.odds import win_chance

#: What 1 WP adds to the chance of winning a close battle, and what it is worth to keep for the next one.
_CHANCE_PER_WILL, _WORTH_OF_WILL = 0.06, 0.015
#: A card in hand counts as this much WP, for as many cards as a battle has use for.
_WILL_PER_CARD, _USEFUL_CARDS = 2.5, 4
_TYPICAL_WILL, _TYPICAL_CLASHES = 12, 8
_FACES = range(1, D6 + 1)


def backing(cards: int) -> float:
    """So many cards in hand, as WP."""
    return _WILL_PER_CARD * min(cards, _USEFUL_CARDS)


class Judge:
    """Values are in spaces: winning one is worth 1. All the bots of an interpreter share its answers."""

    def __init__(self, powers: Powers, enforcers: Sequence[Card]) -> None:
        self._powers = powers
        #: What the Enforcer pile holds is printed on the box; its order is not known.
        self._enforcers: Sequence[Card | None] = enforcers or [None]
        self.chance = lru_cache(2**16)(self._chance)
        self.enforcer_chance = lru_cache(2**12)(self._enforcer_chance)
        self._lasting_worth = lru_cache(2**12)(self._worth_over_a_battle)

    def gain(self, card: Card, you: Fighter, foe: Fighter) -> float:
        """How much better things stand if a Script or an ability is used on the dice as they lie."""
        return self._after(self._powers.when_used(card, foe.kind), you, foe) - self._after((), you, foe)

    def will_in(self, card: Card | None, foe_kind: str) -> float:
        """What a card's `on_roll`, and its use at a good moment, come to in a battle, as WP."""
        return self._lasting_worth(card, foe_kind) / _CHANCE_PER_WILL if card else 0

    def stakes(self, foe: Card) -> tuple[float, float]:
        """The worth of a Quest's reward, and of its penalty."""
        rewards = self._powers.of(foe, Reward)
        return _worth(rewards) if rewards else Draw.worth, _worth(self._powers.of(foe, Penalty))

    def outlook(self, you: Fighter, foe: Fighter, event: Card | None, scripts: int) -> float:
        """The chance of winning a battle that is about to begin, where each side's `card` is known."""
        you, foe = you.copy(), foe.copy()
        extra = 0.0
        for card in (event, you.card, None if foe.kind == "mystic" else foe.card):
            _try(self._powers.of(card, InBattle, foe.kind), you, foe)
            extra += self.will_in(card, foe.kind)
        if foe.kind == "mystic":
            for card in (event, foe.card):
                _try(self._powers.of(card, InBattle, you.kind), foe, you)
                extra -= self.will_in(card, you.kind)
        return win_chance(you, foe, extra + (0 if you.silenced else backing(scripts)))

    def _chance(self, will: int, creature: Card | None, foe: Card | None, event: Card | None, scripts: int) -> float:
        """Against a Quest or an Enforcer whose WP has not been rolled yet."""
        you, kind = Fighter("mystic", will, creature), foe.kind if foe else "enforcer"
        rolls = range(3, D20, 5)  # the middle of each quarter of the d20
        return fmean(self.outlook(you, Fighter(kind, starting_will(foe, roll), foe), event, scripts) for roll in rolls)

    def _enforcer_chance(self, will: int, creature: Card | None, scripts: int) -> float:
        return fmean(self.chance(will, creature, foe, None, scripts) for foe in self._enforcers)

    def _worth_over_a_battle(self, card: Card, foe_kind: str) -> float:
        each_clash, uses = [], []
        for yours, theirs in product(_FACES, _FACES):
            you, foe = Fighter("mystic", _TYPICAL_WILL, roll=yours), Fighter(foe_kind, _TYPICAL_WILL, roll=theirs)
            due = [effect for effect in self._powers.of(card, OnRoll, foe_kind) if effect.is_due(you, foe)]
            each_clash.append(self._after(due, you, foe) - self._after((), you, foe))
            uses.append(max(0.0, self.gain(card, you, foe)))
        return fmean(each_clash) * _TYPICAL_CLASHES + fmean(sorted(uses)[-len(uses) // 4 :])

    def _after(self, effects: Sequence[Effect], you: Fighter, foe: Fighter) -> float:
        """How things stand once `effects` have run and the roll has dealt its damage."""
        rerolls = any(isinstance(step, Reroll) for effect in effects for step in effect.do)
        standings = []
        for face in _FACES if rerolls else _FACES[:1]:
            mine, theirs = you.copy(), foe.copy()
            _try(effects, mine, theirs, face)
            if mine.will and theirs.will:
                theirs.change_will(-mine.hit(theirs))
                mine.change_will(-theirs.hit(mine))
            standings.append(win_chance(mine, theirs) * (1 + _WORTH_OF_WILL * mine.will))
        return fmean(standings) + _worth_of_deeds(effects) / 2


def _try(effects: Iterable[Effect], you: Fighter, foe: Fighter, face: int = 1) -> None:
    for effect in effects:
        for step in effect.do:
            if isinstance(step, Tactic):
                step.apply(you, foe, lambda: face)


def _worth_of_deeds(effects: Iterable[Effect]) -> float:
    return sum(step.worth * step.count for effect in effects for step in effect.do if isinstance(step, Deed))


def _worth(effects: Sequence[Effect]) -> float:
    """Outside a battle."""
    you = Fighter("mystic", _TYPICAL_WILL)
    _try(effects, you, you)
    return _worth_of_deeds(effects) + (you.will - _TYPICAL_WILL) * _CHANCE_PER_WILL
