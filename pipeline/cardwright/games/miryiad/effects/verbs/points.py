"""Verbs that change a player's Life or SP."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from cardwright.games.miryiad.effects.steps import VERBS, PlayerStep, Step
from cardwright.games.miryiad.words.grammar import Word, production, terminal
from cardwright.games.miryiad.words.nouns import Things, count_of
from cardwright.games.miryiad.words.sentences import Deed

if TYPE_CHECKING:
    from cardwright.games.miryiad.rules.costs import Purse
    from cardwright.games.miryiad.rules.resolution import Resolution
    from cardwright.games.miryiad.state import Player


class _Points(PlayerStep):
    unit: ClassVar[str]

    def what(self) -> str:
        return f"{self.count} {self.unit}"


terminal("GAIN", "gain/gains/get/gets/recover/recovers/regain/regains")
terminal("LOSE", "lose/loses/pay/pays")
terminal("TAKE", "take/takes")
terminal("DEAL", "deal")
terminal("HEAL", "heal/heals/restore/restores")


@VERBS.add
class LoseLife(_Points):
    """Lose Life, from the top Life card down."""

    key, verb, unit = "lose_life", "lose", "Life"

    def act(self, run: Resolution, player: Player, count: int) -> None:
        run.duel.lose_life(player, count)

    def reserve_for(self, run: Resolution, purse: Purse, player: Player, count: int) -> bool:
        return purse.spend(player, "life", count, player.life_total())


@production("deed", 'LOSE NUMBER "life" for_each', 'TAKE NUMBER "damage" for_each')
def _lose_life(verb: Word, number: Word, counted: Things | None) -> Deed:
    return Deed(verb, LoseLife, {"count": count_of(number)}, counted)


@production("clause", 'DEAL NUMBER "damage to" PLAYER for_each')
def _deal(verb: Word, number: Word, player: Word, counted: Things | None) -> Step:
    return _lose_life(verb, number, counted).done_by(player)


@VERBS.add
class Heal(_Points):
    """Take damage off undestroyed Life cards, top first. A destroyed one stays destroyed."""

    key, verb, unit = "heal", "heal", "Life"

    def act(self, run: Resolution, player: Player, count: int) -> None:
        run.duel.heal(player, count)


@production("deed", 'HEAL NUMBER "life" for_each', "HEAL NUMBER for_each", 'GAIN NUMBER "life" for_each')
def _heal(verb: Word, number: Word, counted: Things | None) -> Deed:
    return Deed(verb, Heal, {"count": count_of(number)}, counted)


@VERBS.add
class GainSp(_Points):
    """Gain SP, which lasts like any other."""

    key, verb, unit = "gain_sp", "gain", "SP"

    def act(self, run: Resolution, player: Player, count: int) -> None:
        run.duel.change_sp(player, count)


@production("deed", 'GAIN NUMBER "sp|soul point/points|more/additional/extra sp" for_each')
def _gain_sp(verb: Word, number: Word, counted: Things | None) -> Deed:
    return Deed(verb, GainSp, {"count": count_of(number)}, counted)


@VERBS.add
class LoseSp(_Points):
    """Lose SP, down to none."""

    key, verb, unit = "lose_sp", "lose", "SP"

    def act(self, run: Resolution, player: Player, count: int) -> None:
        run.duel.change_sp(player, -min(count, player.sp))

    def reserve_for(self, run: Resolution, purse: Purse, player: Player, count: int) -> bool:
        return purse.spend(player, "sp", count, player.sp)


@production("deed", 'LOSE NUMBER "sp|soul point/points" for_each')
def _lose_sp(verb: Word, number: Word, counted: Things | None) -> Deed:
    return Deed(verb, LoseSp, {"count": count_of(number)}, counted)
