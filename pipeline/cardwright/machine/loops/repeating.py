"""Whether some moves can be made again and again, and which cards that takes."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Literal, NamedTuple

from cardwright.content.model import Card
from cardwright.engine.dice import Dice
from cardwright.machine.bots.judging import Score, worth
from cardwright.machine.runtime import course, hooks
from cardwright.machine.runtime.compiled import Face
from cardwright.machine.runtime.state import Fault, Hook, Option, State

#: A loop goes round `_STEADY` times at no cost to its player, or `_ROUNDS` times at any. A win may cut it short.
_STEADY, _BEFORE_A_WIN, _ROUNDS = 8, 2, 60
_MOST_QUESTIONS = 60
#: What a loop comes to. In a `chain`, effects set each other off and no move is made.
Result = Literal["wins", "gains", "repeats", "chain"]


class Step(NamedTuple):
    """A move, and the choices inside it, in a form that holds when their cards have come and gone."""

    move: Option
    choices: list[Option]


class Repeated(NamedTuple):
    result: Result
    #: The faces that were played, or whose effects ran.
    faces: set[Face]


def lasting_form(s: State, option: Option) -> Option:
    values: list[Any] = []
    for blank, value in zip(option[0].blanks, option[1:], strict=False):
        if blank.type == "card" and value > 0:
            value = s.printed[value], s.controller[value], s.places[s.place[value]].zone
        elif blank.type == "list of card":
            value = tuple(s.printed[card] for card in value)
        values.append(value[0] if blank.type == "effect" else value)
    return option[0], *values


def counters_of(s: State, player: int) -> list[int]:
    counters = s.program.layout.counters["player"].values()
    return [s.values[counter.index + player] for counter in counters if counter.type.name == "number"]


def is_no_less(after: Sequence[int], before: Sequence[int]) -> bool:
    return all(one >= other for one, other in zip(after, before, strict=True))


def _means(s: State, player: int) -> tuple[list[int], list[int]]:
    """What a player can spend: counters and cards; and the counters on their cards, which may run either way."""
    own = [place for place in s.places if place.player == player]
    in_play = [card for place in own if place.in_play for card in s.cards_at(place.index)]
    numbers = [each for each in s.program.layout.counters["card"].values() if each.type.name == "number"]
    marks = sum(count for (card, _), count in s.marks.items() if card in in_play)
    sizes = [len(s.piles[place.index]) for place in own if not place.is_slot]
    on_cards = [sum(s.counters[counter.index][card] for card in in_play) for counter in numbers]
    return [*counters_of(s, player), *sizes, len(in_play), marks], on_cards


def go_round(s: State, player: int, steps: Sequence[Step], answers: list[int]) -> bool:
    """Make the moves once, with no response, and play on until the first is offered again. False if it is not."""
    turn, made, choices = s.turn, 0, list[Option]()
    for _ in range(_MOST_QUESTIONS):
        if not s.question or s.turn != turn:
            break
        asked, options, prompt = s.question
        forms = [lasting_form(s, option) for option in options]
        step = steps[made % len(steps)]
        if prompt.offer and asked == player and step.move in forms:
            if made == len(steps):
                return True
            index, made, choices = forms.index(step.move), made + 1, step.choices[:]
        elif prompt.offer and not s.busy:
            break
        elif prompt.default:
            index = options.index(prompt.default)
        elif choice := next((each for each in choices if each in forms), None):
            index = forms.index(choice)
            choices.remove(choice)
        else:
            index = 0
        answers.append(index)
        course.answer(s, options[index])
    return False


def repeated(score: Score | None, start: State, player: int, steps: Sequence[Step]) -> Repeated | None:
    """None unless the steps are a loop from this state, at which the first is offered."""
    s, steady = start.copy(), 0
    s.dice, s.uses = Dice(0), []
    with suppress(Fault, RecursionError):
        first, before = worth(score, s, player), (_means(s, player), score(s, player, 0, player) if score else 0)
        for rounds in range(_ROUNDS):
            if not go_round(s, player, steps, []):
                has_won = s.outcome and player - 1 in s.outcome.winners and rounds == steady >= _BEFORE_A_WIN
                if has_won or steady >= _STEADY:
                    break
                return None
            after = _means(s, player), score(s, player, 0, player) if score else 0
            is_as_well_off = after[0][1] == before[0][1] or after[1] > before[1]
            steady += steady == rounds and is_no_less(after[0][0], before[0][0]) and is_as_well_off
            before = after
            if steady == _STEADY and worth(score, s, player) == first:  # it will never come to more
                break
        faces = {face for use, _, face in s.uses if use != "drawn"}
        if s.outcome and player - 1 in s.outcome.winners:
            return Repeated("wins", faces)
        has_gained = worth(score, s, player) > first or sum(counters_of(s, player)) > sum(counters_of(start, player))
        return Repeated("gains" if has_gained else "repeats", faces)
    return None


def cards_needed(score: Score | None, start: State, player: int, steps: Sequence[Step], found: Repeated) -> list[Card]:
    """Each card in play loses its lines in turn. It is needed if the loop then breaks, or comes to less.

    A card is listed once for each copy that has to be in play.
    """
    s, needed = start, list[Card]()
    for card in [card for card, face in enumerate(s.face) if face.lines and s.places[s.place[card]].in_play]:
        without = s.copy()
        hooks.change_card(without, card, ("loses", None), hooks.FOR_GOOD)
        # The question that is waiting was put before the change, so the first round could hide it. Later ones can't.
        still = repeated(score, without, player, steps)
        if still and still.result == found.result:
            s, found = without, still
        else:
            needed.append(s.printed[card].printing)
    return [*needed, *{face.printing for face in found.faces}.difference(needed)]


class Firings(list[tuple[str, int, Face]]):
    """Stands in for `State.uses`, and counts how often each card is set off anew: when it is not waiting already."""

    def __init__(self, s: State) -> None:
        self._s, self.counts = s, Counter[Face]()

    def append(self, use: tuple[str, int, Face]) -> None:
        s = self._s
        if use[0] == "fired" and not any(s.printed[_card_of(arguments)] is use[2] for _, arguments in s.queue[:20]):
            self.counts[use[2]] += 1


def _card_of(arguments: tuple[Any, ...]) -> int:
    """Of a trigger in the queue: a hook, or some lines with their card."""
    first = arguments[0] if arguments else None
    if isinstance(first, Hook):
        return first.card
    return first[0][1] if isinstance(first, tuple) and first and isinstance(first[0], tuple) else 0
