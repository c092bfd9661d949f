"""What one seat may know. Cards are `Profile`s, which hold the card, its numbers and its effect trees."""

from __future__ import annotations

from dataclasses import dataclass

from cardwright.games.miryiad.duel import Duel
from cardwright.games.miryiad.effects.steps import Step
from cardwright.games.miryiad.profiles import Profile
from cardwright.games.miryiad.rules.numbers import Standing, numbers, standing_effects
from cardwright.games.miryiad.rulings import Rulings
from cardwright.games.miryiad.state import Boost, Player, Soul


@dataclass(slots=True)
class SoulView:
    #: None, like its numbers, for the opponent's face-down Soul.
    profile: Profile | None
    attack: int | None
    life_cost: int | None
    face_up: bool
    ready: bool
    #: The part of its numbers that ends with the turn.
    this_turn: Boost
    attached: tuple[Profile, ...]


@dataclass(slots=True)
class LifeView:
    profile: Profile
    left: int
    used: bool


@dataclass(slots=True)
class PlayerView:
    seat: int
    sp: int
    life_total: int
    #: During the setup the opponent's lie face-down: there are none here, and their total is 0.
    life: tuple[LifeView, ...]
    #: Left, center, right.
    lanes: tuple[SoulView | None, ...]
    abyss: tuple[Profile, ...]
    #: Empty for the opponent, as is the Dust, which lies face-down.
    hand: tuple[Profile, ...]
    dust: tuple[Profile, ...]
    hand_size: int
    dust_size: int
    deck_size: int


@dataclass(slots=True)
class AttackView:
    """An attack by the turn player."""

    lane: int
    #: Whether the defender has been declared, which makes this the last window before ATTACK is compared.
    defended: bool


@dataclass(slots=True)
class EffectView:
    """A Wits, an ability or a trigger."""

    seat: int
    profile: Profile
    #: The lane of `this`, if it is in one.
    lane: int | None
    steps: tuple[Step, ...]
    #: The seat and lane of each Soul that its step has chosen so far.
    chosen: tuple[tuple[int, int], ...]


@dataclass(slots=True)
class View:
    you: PlayerView
    opponent: PlayerView
    #: 0 during the setup.
    turn: int
    active: int
    rulings: Rulings
    attack: AttackView | None
    #: The Wits and abilities that have yet to finish. The last resolves first.
    waiting: tuple[EffectView, ...]
    #: The effect behind a `choose` or an `accept`, with the one step that asks: none for an ITEM or REGENERATE.
    asking: EffectView | None


def view_of(duel: Duel, seat: int) -> View:
    you, standing, run = duel.seats[seat], standing_effects(duel), duel.asking
    attack = duel.attack if duel.attack and duel.attack.goes_on() else None
    return View(
        _player(duel, you, standing, own=True),
        _player(duel, you.opponent, standing, own=False),
        duel.turn,
        duel.active.seat,
        duel.rulings,
        AttackView(attack.attacker.lane, attack.defender is not None) if attack else None,
        tuple(_effect(each.player, each.profile, each.soul, each.steps) for each in duel.waiting if not each.negated),
        _effect(run.player, run.profile, run.soul, (run.step,) if run.step else (), run.chosen) if run else None,
    )


def _player(duel: Duel, player: Player, standing: Standing, own: bool) -> PlayerView:
    shown = own or duel.turn > 0
    return PlayerView(
        player.seat,
        player.sp,
        player.life_total() if shown else 0,
        tuple([LifeView(card.profile, card.left, card.used) for card in player.life]) if shown else (),
        tuple([_soul(duel, soul, standing, own) if soul else None for soul in player.lanes]),
        tuple(player.abyss),
        tuple(player.hand) if own else (),
        tuple(player.dust) if own else (),
        len(player.hand),
        len(player.dust),
        len(player.deck),
    )


def _soul(duel: Duel, soul: Soul, standing: Standing, own: bool) -> SoulView:
    known = own or soul.face_up
    attack, life_cost = numbers(duel, soul, standing) if known else (None, None)
    attached = tuple([profile for profile, _ in soul.attached])
    return SoulView(
        soul.profile if known else None, attack, life_cost, soul.face_up, soul.ready, soul.this_turn, attached
    )


def _effect(
    player: Player, profile: Profile, soul: Soul | None, steps: tuple[Step, ...], chosen: tuple[Soul, ...] = ()
) -> EffectView:
    places = tuple((each.player.seat, each.lane) for each in chosen) if chosen else ()
    return EffectView(player.seat, profile, soul.lane if soul and soul.in_play() else None, steps, places)
