"""The course of a game: its stages, its turns and its end, and the loop that runs the rules."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from time import thread_time

from cardwright.engine.interpreter import Outcome
from cardwright.machine.layout import PENDING, TURN_ENDS, TURN_STARTS
from cardwright.machine.runtime import events, hooks
from cardwright.machine.runtime.moving import undo
from cardwright.machine.runtime.seating import seating
from cardwright.machine.runtime.secrets import message, say
from cardwright.machine.runtime.state import FUEL, Endless, Fault, GameOver, Jump, Option, State, Until

DEEPEST_STACK = 600
_STAGE_STEPS, _WATCH_EVERY = 50, 2_000
#: The fuel below which the rules are timed, and the processor time that they may then take to reach a decision.
#: Reading that clock is slow, so an ordinary move must stay above it.
WATCHED, MOST_SECONDS = FUEL - 20 * _WATCH_EVERY, 1.5
#: What a bot's trial must leave of the fuel.
_RESERVE = FUEL - 200_000
_ENDLESS = message("effects set each other off without end, so the game is unfinished")
_TURN = message("turn {0}: {1}", "number", "player")
_WINS, _WIN = message("{0} wins: {1}", "list of player", "word"), message("{0} win: {1}", "list of player", "word")
_NO_WINNER = message("no one wins: {0}", "word")
_OUT = message("{0} is out of the game", "player")


def run(s: State) -> None:
    """Play on until a decision has to be waited for, or the game stops. Raises Fault."""
    s.question, s.fuel = None, FUEL
    stack = s.stack
    while stack:
        function, arguments = stack.pop()
        try:
            if function(s, *arguments):
                stack += reversed(s.unwound)
                s.unwound.clear()
                if len(stack) < DEEPEST_STACK:
                    return
                raise Endless
        except Jump as jump:
            s.busy, s.applying, stack[:] = 0, (), [(run_stages, jump.args)]
        except GameOver:
            stack.clear()
        except Endless:
            say(s, _ENDLESS)
            stack.clear()
            s.question = None


def answer(s: State, option: Option) -> None:
    s.answer = option
    run(s)


def run_stages(s: State, stage: int) -> bool:
    program = s.program
    while True:
        if stage == len(program.stages):
            stage = 1
        s.stage = stage
        tick(s, _STAGE_STEPS)
        stage += 1
        if program.stages[stage - 1](s, s.active, 0):
            s.unwound.append((run_stages, (stage,)))
            return True


def ran_out(s: State) -> None:
    raise Fault("the play is over, and the game has not ended", "say who wins, or `go to` an earlier phase")


def tick(s: State, steps: int) -> bool:
    s.fuel -= steps
    if s.fuel < WATCHED:
        watch(s, steps)
    return True


def watch(s: State, steps: int) -> None:
    """A step over a long list takes far longer than most, so a long stretch of them is also timed."""
    is_late = False
    if s.fuel // _WATCH_EVERY != (s.fuel + steps) // _WATCH_EVERY:
        if s.fuel + steps >= WATCHED or not s.watched_since:
            s.watched_since = thread_time()
        is_late = thread_time() - s.watched_since > MOST_SECONDS
    if s.fuel < (_RESERVE if s.skips else 0) or is_late:
        raise Fault("the rules go on and on without asking anything", "make sure that this loop ends")


def jump(s: State, stage: int) -> None:
    raise Jump(stage)


def start_turn(s: State, player: int, aloud: bool) -> None:
    if not player:
        raise Fault("it is no one's turn", "check that `active` is set to a player")
    if s.program.layout.rules.play and s.turn:
        end_turn(s)
        expire_turn(s)
    if s.past:  # what the end of that turn set off has happened by now
        s.past = (*s.past[:-1], (s.past[-1][0], s.history))
    s.turn += 1
    s.active, s.next_player, s.first, s.history = player, 0, s.first or player, ()
    if s.spent:
        s.spent = {key: limit for key, limit in s.spent.items() if limit != "once a turn"}
    if aloud:
        say(s, _TURN, (s.turn, player))
    if s.program.layout.headings or s.hooks[PENDING]:
        _expire(s, lambda until: until.kind == "until next turn" and until.whose == player)
        waiting = [hook for hook in s.hooks[PENDING] if hook.until and hook.until.whose == player]
        hooks.remove_hooks(s, waiting.__contains__, (PENDING,))
        for key, hook in (each.data for each in waiting):
            hooks.add_hook(s, key, replace(hook, until=Until("this turn")))
            if hook.rule is hooks.CHANGED:
                hooks.rebuild(s, hook.card)
        events.announce(s, TURN_STARTS, 0, (player,))


def end_turn(s: State) -> None:
    s.past += ((s.active, s.history),)
    events.announce(s, TURN_ENDS, 0, (s.active,))


def expire_turn(s: State) -> None:
    def ends(until: Until) -> bool:
        is_next = until.kind == "through next turn" and until.whose == s.active and until.since < s.turn
        return is_next or until.kind == "this turn" or until.kind == "named"

    _expire(s, ends)


def pass_turn(s: State) -> None:
    """To whoever has an extra turn; else to `next_player`, if the rules have set that; else to the next seat."""
    expire_turn(s)
    if s.extra_turns:
        s.active, s.extra_turns = s.extra_turns[-1], s.extra_turns[:-1]
    else:
        s.active = s.next_player or s.seating.next[s.active]
    while s.active in s.skipped_turns or (s.active not in (0, *s.seating.players) and s.seating.players):
        skipped = list(s.skipped_turns)
        if s.active in skipped:
            skipped.remove(s.active)
        s.active, s.skipped_turns = s.seating.next[s.active], tuple(skipped)


def expire(s: State, name: str) -> None:
    if s.timed:
        _expire(s, lambda until: until.kind == "named" and until.whose == name)


def _expire(s: State, ends: Callable[[Until], bool]) -> None:
    if keys := {key: None for key in s.timed for hook in s.hooks[key] if hook.until and ends(hook.until)}:
        undo(s, hooks.remove_hooks(s, lambda hook: hook.until and ends(hook.until), keys))


def finish(s: State, players: Iterable[int], ending: str, aloud: bool) -> None:
    """A player's team wins with them. If all would win a game that they do not play together, it is a draw."""
    winners = sorted({member for player in players for member in s.seating.team[player]})
    if len(winners) == s.seating.size > 1 and s.program.layout.rules.teams != 1:
        winners = []
    s.outcome = Outcome(tuple(winner - 1 for winner in winners), ending)
    if aloud:
        say(s, *((_WIN if len(winners) > 1 else _WINS, (winners, ending)) if winners else (_NO_WINNER, (ending,))))
    raise GameOver


def knock_out(s: State, players: Iterable[int], aloud: bool) -> None:
    out = [player for player in players if player in s.seating.players]
    _seat(s, tuple(player for player in s.seating.players if player not in out))
    for player in out if aloud else ():
        say(s, _OUT, (player,))


def bring_back(s: State) -> None:
    _seat(s, tuple(range(1, s.seating.size + 1)))


def _seat(s: State, players: tuple[int, ...]) -> None:
    s.seating = seating(s.seating.size, s.program.layout.rules.teams, players)


def lose(s: State, players: Iterable[int], ending: str, aloud: bool) -> None:
    """The game ends when at most one team is left; if all play together, at once."""
    together = s.program.layout.rules.teams == 1
    knock_out(s, [member for player in players for member in s.seating.team[player]], aloud and not together)
    left = s.seating.players
    if not left or (len(left) < s.seating.size and not s.seating.opponents[left[0]]):
        finish(s, left, ending, aloud)


def change_turns(s: State, player: int, extra: bool) -> None:
    if len(s.extra_turns) + len(s.skipped_turns) < 1000 and player:
        s.extra_turns += (player,) * extra
        s.skipped_turns += (player,) * (not extra)


def no_moves(s: State, player: int, group: str) -> None:
    hint = "add a move that is always possible, such as `pass: default`, or offer these only when one can be made"
    raise Fault(
        f"p{player} is offered `{group}`, and can make none of its moves" if player else "no one is asked", hint
    )
