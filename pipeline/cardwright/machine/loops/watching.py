"""Follows a game one answer at a time, and notices a loop as soon as it has gone round once."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from cardwright.content.model import Card, Deck
from cardwright.engine.dice import Dice
from cardwright.machine.loops import repeating
from cardwright.machine.loops.repeating import Firings, Result, Step, counters_of, is_no_less, lasting_form
from cardwright.machine.play.interpreter import MachineInterpreter
from cardwright.machine.runtime import course
from cardwright.machine.runtime.state import Fault, Option, State

_LONGEST, _SHOWN_ROUNDS = 6, 2
#: A card that is set off so many times more than it has copies, with no move in between, is in a chain.
_CHAIN = 5


class Loop(NamedTuple):
    cards: frozenset[Card]
    #: How many cards it takes, with copies.
    size: int
    result: Result
    #: From the start of the game until the loop has gone round a few times: see `Record.answers`.
    answers: list[int]


class Watcher:
    def __init__(self, interpreter: MachineInterpreter, seed: int, players: int, decks: Sequence[Deck]) -> None:
        self._start: Callable[[], State] = lambda: interpreter.start(Dice(seed), players, decks).state
        s = self.state = self._start()
        self._score, self._firings = interpreter.rules.score, Firings(s)
        self._answers: list[int] = []
        #: The last moves of one player in one turn, each with the counters that the player had before it.
        self._mover, self._steps = (0, 0), list[tuple[Step, list[int]]]()
        self._tested: set[tuple[Option, ...]] = set()
        s.log, s.uses = None, self._firings
        self._run(None)

    def answer(self, index: int) -> Loop | None:
        s = self.state
        assert s.question
        player, options, prompt = s.question
        option = options[index]
        if prompt.offer and option is not prompt.default and (player == self._mover[0] or not s.busy or prompt.default):
            if (player, s.turn) != self._mover:
                self._mover, self._steps, self._tested = (player, s.turn), [], set()
            self._steps = [*self._steps[1 - _LONGEST :], (Step(lasting_form(s, option), []), counters_of(s, player))]
            self._firings.counts.clear()
        elif self._steps and option is not prompt.default:
            self._steps[-1][0].choices.append(lasting_form(s, option))
        self._answers.append(index)
        self._run(option)
        return self._chain() or self._repetition()

    def _run(self, option: Option | None) -> None:
        self.state.answer = option
        try:
            course.run(self.state)
        except (Fault, RecursionError):
            self.state.question = None

    def _chain(self) -> Loop | None:
        s, counts = self.state, self._firings.counts
        for face, count in counts.items():
            if count > _CHAIN:
                copies = sum(each is face and bool(s.place[card]) for card, each in enumerate(s.printed))
                in_play = sum(each is face and s.places[s.place[card]].in_play for card, each in enumerate(s.printed))
                if count >= _CHAIN + (in_play if face.standing else copies):
                    cards = frozenset(each.printing for each in counts if counts[each] >= count / 2)
                    return Loop(cards, len(cards), "chain", self._answers[:])
        return None

    def _repetition(self) -> Loop | None:
        s = self.state
        if not s.question or not s.question.prompt.offer or (s.question.player, s.turn) != self._mover:
            return None
        player, options, _ = s.question
        counters = counters_of(s, player)
        for start in reversed(range(len(self._steps))):
            first, before = self._steps[start]
            if is_no_less(counters, before) and any(
                option[0] is first.move[0] and lasting_form(s, option) == first.move for option in options
            ):
                steps = [step for step, _ in self._steps[start:]]
                key = tuple(step.move for step in steps)
                if key not in self._tested:
                    self._tested.add(key)
                    if loop := self._loop(player, steps):
                        return loop
        return None

    def _loop(self, player: int, steps: Sequence[Step]) -> Loop | None:
        s = self.state
        found = repeating.repeated(self._score, s, player, steps)
        if not found or not (cards := repeating.cards_needed(self._score, s, player, steps, found)):
            return None
        answers, shown = self._answers[:], self._start()  # dice cannot be copied, so the game is played again
        shown.log = None
        with suppress(Fault, RecursionError):
            course.run(shown)
            for index in self._answers:
                assert shown.question
                course.answer(shown, shown.question.options[index])
            all(repeating.go_round(shown, player, steps, answers) for _ in range(_SHOWN_ROUNDS))
        return Loop(frozenset(cards), len(cards), found.result, answers)


def loop_in(
    interpreter: MachineInterpreter, seed: int, players: int, decks: Sequence[Deck], answers: Sequence[int]
) -> Loop | None:
    """The last loop of a game, as it first went round."""
    watcher, loops = Watcher(interpreter, seed, players, decks), dict[frozenset[Card], Loop]()
    last = None
    for index in answers:
        if not watcher.state.question:
            break
        if loop := watcher.answer(index):
            last = loops.setdefault(loop.cards, loop)
    return last
