"""What a state is worth to a player."""

from collections.abc import Callable
from typing import TypeAlias

from cardwright.machine.runtime.state import State

#: No score comes near these. A player who is knocked out may be back for another round, so that counts for less.
WIN, KNOCK_OUT = 1e18, 1e12
#: The game's `score`: see `CompiledRules.score`.
Score: TypeAlias = Callable[[State, int, int, int], int]


def worth(score: Score | None, s: State, player: int) -> float:
    """The average score of the player's team, less that of their opponents. With no score, only endings count."""
    seating = s.seating
    if s.outcome:
        if s.outcome.winners:
            return WIN if player - 1 in s.outcome.winners else -WIN
        return -WIN if len(seating.team[player]) == seating.size else 0
    team, opponents = seating.team[player], seating.opponents[player]
    if score and seating.size == 2 and len(opponents) == 1 and len(seating.players) == 2:
        return score(s, player, 0, player) - score(s, opponents[0], 0, opponents[0])
    total = KNOCK_OUT * (seating.size - len(team) - len(opponents))
    total -= KNOCK_OUT * seating.size * sum(each not in seating.players for each in team)
    if score:
        total += sum([score(s, each, 0, each) for each in team]) / len(team)
        total -= sum([score(s, each, 0, each) for each in opponents]) / (len(opponents) or 1)
    return total


def lasting_worth(score: Score | None, s: State, player: int) -> float:
    """As if it were no one's turn: without what the score hopes of the rest of this one."""
    active, s.active = s.active, 0
    try:
        return worth(score, s, player)
    finally:
        s.active = active
