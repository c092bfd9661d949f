"""Triggers queue up behind the effect that is resolving: first in, first out."""

from cardwright.engine.decisions import Play
from cardwright.games.miryiad import happenings as log
from cardwright.games.miryiad.duel import Duel
from cardwright.games.miryiad.effects.entries import Regenerate
from cardwright.games.miryiad.effects.verbs.cards import Discard
from cardwright.games.miryiad.rules.resolution import Resolution

_MOST_IN_A_ROW = 1000


class Endless(Exception):
    """Effects set each other off without end, and may never ask anything, so no cap on decisions would stop them."""


def resolve_triggers(duel: Duel) -> Play[None]:
    for _ in range(_MOST_IN_A_ROW):
        if not duel.triggers:
            return
        entry, player, profile, soul = duel.triggers.pop(0)
        run = Resolution(duel, player, profile, soul)
        if isinstance(entry, Regenerate):
            yield from _regenerate(run, entry)
        else:
            duel.log.append((log.TRIGGERS, player.seat, profile.card, entry.heading))
            yield from run.perform(entry.steps)
    raise Endless


def _regenerate(run: Resolution, entry: Regenerate) -> Play[None]:
    player, soul = run.player, run.soul
    assert soul
    possible = len(player.hand) >= entry.count and not player.lanes[soul.lane] and soul.profile in player.abyss
    if possible and (yield from run.offer(entry.heading)):
        run.duel.log.append((log.TRIGGERS, player.seat, soul.profile.card, entry.heading))
        yield from run.pay([Discard(count=entry.count)] if entry.count else [])
        run.duel.revive(player, soul.profile, "abyss", soul.lane, soul.ready)
