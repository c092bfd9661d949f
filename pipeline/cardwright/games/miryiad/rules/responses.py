"""Wits, abilities, and the response windows that they open and are played in."""

from cardwright.content.model import Card
from cardwright.engine.choices import PASS
from cardwright.engine.decisions import Decision, Move, Play
from cardwright.games.miryiad import happenings as log
from cardwright.games.miryiad.duel import Duel
from cardwright.games.miryiad.profiles import LANES, Profile
from cardwright.games.miryiad.rules.moves import other_ways_to_say, responses, usable_life_card
from cardwright.games.miryiad.rules.resolution import Resolution
from cardwright.games.miryiad.rules.triggers import Endless, resolve_triggers
from cardwright.games.miryiad.state import Player, Waiting

_MOST_WAITING = 100


def response_window(duel: Duel, actor: Player, wits: Waiting | None = None) -> Play[None]:
    """The other player is asked first. After each response has resolved, the window goes on from its start."""
    while True:
        to_wits = wits is not None and not wits.negated
        for player in (actor.opponent, actor):
            if moves := responses(duel, player, to_wits):
                moves.append(PASS)
                move = yield Decision(player.seat, moves, "respond or pass", PASS, False, False, other_ways_to_say)
                if move != PASS:
                    break
        else:
            return
        if isinstance(move[1], Card) and move[1].kind == "wits":
            yield from play_wits(duel, player, duel.profiles[move[1]], wits)
        else:
            yield from use_ability(duel, player, move, wits)


def play_wits(duel: Duel, player: Player, profile: Profile, answering: Waiting | None = None) -> Play[None]:
    """COST, window, effect, Life Cost, Abyss."""
    player.hand.remove(profile)
    duel.log.append((log.PLAYS_WITS, player.seat, profile.card))
    wits = Waiting(player, profile, profile.do)
    duel.waiting.append(wits)
    run = Resolution(duel, player, profile, None, None, answering)
    if profile.cost and not (yield from run.pay_cost()):
        duel.log.append((log.WITS_TO_DUST, player.seat, profile.card))
        player.dust.append(profile)
    else:
        yield from _own_window(duel, player, wits)
        if not wits.negated:
            yield from _resolve_wits(run, wits)
    duel.waiting.pop()
    if duel.triggers:
        yield from resolve_triggers(duel)


def _resolve_wits(run: Resolution, wits: Waiting) -> Play[None]:
    duel, player, profile = run.duel, run.player, run.profile
    duel.log.append((log.RESOLVES, player.seat, profile.card))
    if profile.item:
        run.step = None
        run.host = yield from run.pick_soul(player, duel.souls(), 1, "equip")
        if run.host:
            wits.placed = True
            duel.attach(profile, player, run.host)
    yield from run.perform(profile.do)
    duel.lose_life(player, profile.life_cost)
    if not run.host:
        player.abyss.append(profile)


def use_ability(duel: Duel, player: Player, move: Move, answering: Waiting | None = None) -> Play[None]:
    """Cost, window, effect. It resolves even if its card has left by then."""
    if isinstance(move[1], Card):
        soul, profile = None, duel.profiles[move[1]]
        card = usable_life_card(duel, player, profile)
        assert card
        card.used = True
    else:
        soul = player.lanes[LANES.index(move[1])]
        assert soul
        profile = soul.profile
        player.sp -= 1
    power = (
        profile.abilities[0] if len(move) == 2 else next(each for each in profile.abilities if each.words == move[2:])
    )
    duel.log.append((log.USES, player.seat, profile.card))
    duel.waiting.append(Waiting(player, profile, power.steps, soul, True))
    run = Resolution(duel, player, profile, soul, None, answering)
    if power.cost:
        yield from run.pay(power.cost)
    yield from _own_window(duel, player)
    duel.log.append((log.TRIGGERS, player.seat, profile.card, "ABILITY"))
    yield from run.perform(power.steps)
    duel.waiting.pop()
    if duel.triggers:
        yield from resolve_triggers(duel)


def _own_window(duel: Duel, player: Player, wits: Waiting | None = None) -> Play[None]:
    if len(duel.waiting) > _MOST_WAITING:
        raise Endless
    window = response_window(duel, player, wits)
    return _holding_triggers(duel, window) if duel.triggers else window


def _holding_triggers(duel: Duel, window: Play[None]) -> Play[None]:
    """What a cost has triggered waits for its own effect, and does not resolve after a response."""
    held, duel.triggers = duel.triggers, []
    yield from window
    duel.triggers = held
