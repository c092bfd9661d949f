"""A duel built from one seat's view alone, with stand-ins for what that seat cannot see."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, cast

from cardwright.content.model import Card
from cardwright.engine.decisions import Play
from cardwright.engine.dice import Dice
from cardwright.games.miryiad.duel import Duel
from cardwright.games.miryiad.effects.entries import Regenerate, StepsEntry
from cardwright.games.miryiad.profiles import Profile, Profiles
from cardwright.games.miryiad.rules.combat import attack
from cardwright.games.miryiad.rules.numbers import numbers, standing_effects
from cardwright.games.miryiad.rules.resolution import Resolution
from cardwright.games.miryiad.rules.triggers import resolve_triggers
from cardwright.games.miryiad.state import LifeCard, Player, Soul, Waiting
from cardwright.games.miryiad.view import EffectView, PlayerView, SoulView, View

#: Any hidden card is taken for a Soul with no effects, and the average numbers of those in sight.
_HIDDEN = Card("?", "?", "soul", 1, None, None, None, None, {}, (), None, cast(Any, None))


class _AverageDice(Dice):
    """Chance is the same for every move that is tried, so that none looks better by luck."""

    def roll(self, sides: int) -> int:
        return (sides + 1) // 2

    def shuffle(self, pile: list[Any]) -> None:
        pass


_DICE = _AverageDice(0)


class Imagined(Duel):
    #: Triggers of the attack under way that fired before the view was taken.
    spent: tuple[object, ...] = ()

    def trigger(self, entries: Iterable[StepsEntry | Regenerate], soul: Soul) -> None:
        if entries and not any(entries is each for each in self.spent):
            super().trigger(entries, soul)

    def copy(self) -> Imagined:
        """The table alone: nothing is waiting in the copy."""
        other = Imagined(self.profiles, self.rulings, self.dice)
        other.turn, other.active = self.turn, other.seats[self.active.seat]
        for old, new in zip(self.seats, other.seats, strict=True):
            new.sp, new.deck, new.hand, new.abyss, new.dust = (
                old.sp,
                old.deck[:],
                old.hand[:],
                old.abyss[:],
                old.dust[:],
            )
            new.life = [LifeCard(card.profile, card.left, card.used) for card in old.life]
            for soul in old.lanes:
                if soul:
                    attached = soul.attached and tuple((card, other.seats[owner.seat]) for card, owner in soul.attached)
                    new.lanes[soul.lane] = Soul(
                        soul.profile, new, soul.lane, soul.face_up, soul.ready, soul.this_turn, soul.lasting, attached
                    )
        return other

    def effect(self, seen: EffectView) -> Resolution:
        player = self.seats[seen.seat]
        run = Resolution(self, player, seen.profile, None if seen.lane is None else player.lanes[seen.lane])
        if seen.chosen:
            run.chosen = tuple(soul for soul in self.souls() if (soul.player.seat, soul.lane) in seen.chosen)
        return run

    def resolve(self, run: Resolution, seen: EffectView, *, equips: bool) -> Play[None]:
        if equips:
            run.host = yield from run.pick_soul(run.player, self.souls(), 1, "equip")
            if run.host:
                self.attach(run.profile, run.player, run.host)
        yield from run.perform(seen.steps)
        yield from resolve_triggers(self)

    def finish_waiting(self, seen: EffectView, run: Resolution, waiting: Waiting) -> Play[None]:
        if not waiting.negated:
            yield from self.resolve(run, seen, equips=seen.profile.item)
            if seen.profile.kind == "wits":
                self.lose_life(run.player, seen.profile.life_cost)

    def finish_attack(self, attacker: Soul, defender: Soul | None) -> Play[None]:
        """The rules cannot be entered halfway, so the attack is made again, without the triggers that it has had."""
        fighters = (attacker, defender) if defender else (attacker,)
        if all(soul.in_play() and soul.face_up for soul in fighters):
            ready = attacker.ready
            self.spent = (attacker.profile.on_attack, defender and defender.profile.on_block)
            yield from attack(self, attacker)
            attacker.ready = ready


def imagine(view: View, profiles: Profiles) -> Imagined:
    """`profiles` is the bot's own, and learns the cards that it sees."""
    you = view.you
    yours = [*you.hand, *you.abyss, *you.dust, *(soul.profile for soul in you.lanes if soul and soul.profile)]
    theirs = [*view.opponent.abyss, *(soul.profile for soul in view.opponent.lanes if soul and soul.profile)]
    unseen = profiles[_HIDDEN]
    if souls := [profile for profile in yours + theirs if profile.kind == "soul"]:
        unseen.attack = sum(soul.attack for soul in souls) // len(souls)
        unseen.life_cost = round(sum(soul.life_cost for soul in souls) / len(souls))
    duel = Imagined(profiles, view.rulings, _DICE)
    duel.turn, duel.active = view.turn, duel.seats[view.active]
    for seen in you, view.opponent:
        _seat(duel.seats[seen.seat], seen, unseen)
    if yours:  # a deck probably holds more of what has come out of it
        duel.seats[you.seat].deck = (yours * (you.deck_size // len(yours) + 1))[: you.deck_size]
    others = [card.profile for card in you.life] + [effect.profile for effect in view.waiting]
    for profile in (*yours, *theirs, *others, *(card for soul in duel.souls() for card, _ in soul.attached)):
        profiles[profile.card] = profile

    standing = standing_effects(duel)
    for seen in you, view.opponent:
        for soul, shown in zip(duel.seats[seen.seat].lanes, seen.lanes, strict=True):
            if soul and shown and shown.attack is not None and shown.life_cost is not None:
                explained = numbers(duel, soul, standing)
                soul.lasting = shown.attack - explained[0], shown.life_cost - explained[1]
    return duel


def _seat(player: Player, seen: PlayerView, unseen: Profile) -> None:
    player.sp, player.abyss, player.deck = seen.sp, list(seen.abyss), [unseen] * seen.deck_size
    player.hand = list(seen.hand) or [unseen] * seen.hand_size
    player.dust = list(seen.dust) or [unseen] * seen.dust_size
    player.life = [LifeCard(card.profile, card.left, card.used) for card in seen.life]
    player.lanes = [_soul(soul, player, lane, unseen) if soul else None for lane, soul in enumerate(seen.lanes)]


def _soul(seen: SoulView, player: Player, lane: int, unseen: Profile) -> Soul:
    """A view does not say whose the attached cards are, so they are taken for the host's controller's."""
    attached = tuple((profile, player) for profile in seen.attached)
    return Soul(seen.profile or unseen, player, lane, seen.face_up, seen.ready, seen.this_turn, attached=attached)
