"""Bots in their seats: answering decisions in words, or playing a whole game with none."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeAlias

from cardwright.diagnostics import UserError
from cardwright.engine.decisions import Decision, Move
from cardwright.engine.interpreter import Bot, Record
from cardwright.machine.bots.greedy import Greedy
from cardwright.machine.bots.search import PLAYOUTS, Search
from cardwright.machine.bots.strategy import Strategist
from cardwright.machine.compiler import CompiledRules
from cardwright.machine.play.notation import MachineDecision, brief_decision
from cardwright.machine.runtime import course
from cardwright.machine.runtime.state import FUEL, Option, Prompt, State, suspend

#: Picks one of some options of the question on which a state is waiting. It leaves the state as it is.
Chooser: TypeAlias = Callable[[State, Sequence[Option]], Option]


def chooser(rules: CompiledRules, name: str, random: Random) -> Chooser:
    if name == "random":
        return lambda _, options: options[int(random.random() * len(options))]
    if name == "greedy":
        return Greedy(rules.score, random)
    if name.partition(":")[0] == "search":
        return Search(rules.score, random, int(name.partition(":")[2] or PLAYOUTS))
    if name not in rules.checked.strategies:
        hint = "use a bot that every version of the rules has"
        raise UserError("playtest/unknown-bot", f"a version of these rules has no strategy called `{name}`", None, hint)
    return Strategist(rules, name, random)


def in_words(choose: Chooser) -> Bot:
    def answer(view: object, decision: Decision) -> Move:
        assert isinstance(decision, MachineDecision)
        moves = {decision.options[move]: move for move in decision.moves}
        return moves[choose(decision.state, list(moves))]

    return answer


def play_unwatched(
    rules: CompiledRules,
    s: State,
    bots: Sequence[tuple[str, Random]],
    record: Record,
    cap: int,
    referee: Callable[[Decision], Decision] | None,
) -> None:
    """The rules stop only for a bot that needs a state to copy, or for a referee. Raises Fault."""
    answers, note, forced = record.answers, record.answers.append, 0
    chances = [None, *[random.random if name == "random" else None for name, random in bots]]

    def ask(s: State, player: int, options: Sequence[Option], prompt: Prompt) -> bool:
        nonlocal forced
        count = len(options)
        if len(answers) >= cap:
            return suspend(s, player, options, prompt)
        if count == 1:
            index = 0
            forced += 1
        elif chance := chances[player]:
            index = int(chance() * count)
        else:
            return suspend(s, player, options, prompt)
        note(index)
        s.answer, s.fuel = options[index], FUEL
        return False

    s.log, s.ask = None, suspend if referee else ask
    try:
        course.run(s)
        choosers = [chooser(rules, name, random) for name, random in bots] if s.question else []
        while s.question and len(answers) < cap:
            player, options, _ = s.question
            allowed = options
            if referee:
                decision = brief_decision(s, s.question)
                if (left := referee(decision)) is not decision:
                    allowed = [
                        option for option, move in zip(options, decision.moves, strict=True) if move in left.moves
                    ]
            choice = choosers[player - 1](s, allowed) if len(allowed) > 1 else allowed[0]
            forced += len(allowed) == 1
            note(options.index(choice))
            if referee:
                record.moves.append((player - 1, decision.moves[answers[-1]]))
            course.answer(s, choice)
    finally:
        s.ask, record.decisions = suspend, len(answers) - forced
