"""Part 2, continued: Narrative Actions, and how they turn the current card."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import combinations

from cardwright.content.model import Card
from cardwright.engine.choices import PASS
from cardwright.engine.decisions import Decision, Move, Play
from cardwright.games.the_miri import happenings as log
from cardwright.games.the_miri.rulings import Rulings
from cardwright.games.the_miri.state import Player, State, Story, color

DIE = 12
SUCCESS = 9
ASPECT_BONUS, MATCHING_BONUS, INFLUENCE_BONUS = 3, 2, 1


class Result(StrEnum):
    CRITICAL_FAIL = "a critical fail"
    FAIL = "a fail"
    SUCCESS = "a success"
    CRITICAL_SUCCESS = "a critical success"


def interact(story: Story) -> Play[None]:
    """The players act on the current card until it is Darkened, or nobody who may still roll wants to."""
    spread = story.spread
    while spread.current.state is not State.DARKENED and not story.ichor_triumphs and (waiting := yet_to_answer(story)):
        seat = waiting[0]
        prompt = f"act on {spread.current.card.name}, or pass"
        move = yield Decision(seat, [*action_moves(story.seats[seat]), PASS], prompt, at_rest=True, synonyms=_reversed)
        if move == PASS:
            spread.passed.append(seat)
            story.note(log.PASSED, seat)
        else:
            yield from narrative_action(story, seat, inspiration(move))
    if not spread.rolled and spread.current.state is not State.DARKENED:
        story.note(log.NOBODY_ACTED, None, spread.current.card)
        darken(story)


def yet_to_answer(story: Story) -> list[int]:
    """Who may act now, in turn from the left of the last to roll, or of the Teller."""
    spread = story.spread
    last = spread.rolled[-1] if spread.rolled else story.teller
    done = spread.rolled + spread.passed + ([] if story.rulings.teller_acts else [story.teller])
    return [seat for seat in story.clockwise(last + 1) if seat not in done]


def action_moves(player: Player) -> list[Move]:
    """An action may name up to two cards: the Aspect first, then Influences in the order gained."""
    cards = [player.aspect, *player.influences] if player.aspect else player.influences
    pairs: list[Move] = [("act", "with", first, "and", second) for first, second in combinations(cards, 2)]
    singles: list[Move] = [("act", "with", card) for card in cards]
    return list(dict.fromkeys([*pairs, *singles, ("act",)]))


def _reversed(move: Move) -> list[Move]:
    """People name two cards in either order."""
    return [("act", "with", move[4], "and", move[2])] if "and" in move else []


def inspiration(move: Move) -> list[Card]:
    return [word for word in move if isinstance(word, Card)]


def narrative_action(story: Story, seat: int, named: list[Card]) -> Play[None]:
    story.note(log.ACTED_WITH if named else log.ACTED, seat, tuple(named))
    accepted = named if seat == story.teller else (yield from judge(story, named))
    added = bonus(story.seats[seat].aspect, accepted)
    die = story.dice.roll(DIE)
    result = read_roll(die, added, story.rulings)
    story.spread.rolled.append(seat)
    story.spread.passed.clear()
    story.note(log.ROLLED, seat, die, added, result)
    position_card(story, result)


def judge(story: Story, named: list[Card]) -> Play[list[Card]]:
    """The Teller decides which of the cards named fit the story."""
    accepted = []
    for card in named:
        accept: Move = ("accept", card)
        prompt = f"say whether {card.name} fits the story"
        if (yield Decision(story.teller, [accept, ("decline", card)], prompt, accept, judgement=True)) == accept:
            accepted.append(card)
        else:
            story.note(log.DECLINED, story.teller, card)
    return accepted


def bonus(aspect: Card | None, cards: Sequence[Card]) -> int:
    """What `cards` add to a roll. Any card but the player's one Aspect is an Influence, even a copy of it."""
    if aspect is not None and aspect in cards:
        influences = list(cards)
        influences.remove(aspect)
        return ASPECT_BONUS + sum(influence_bonus(aspect, card) for card in influences)
    return sum(influence_bonus(aspect, card) for card in cards)


def influence_bonus(aspect: Card | None, influence: Card) -> int:
    return MATCHING_BONUS if aspect and color(influence) == color(aspect) else INFLUENCE_BONUS


def read_roll(die: int, added: int, rulings: Rulings) -> Result:
    critical = die if rulings.criticals == "natural" else die + added
    if critical == 1:
        return Result.CRITICAL_FAIL
    if critical >= DIE:
        return Result.CRITICAL_SUCCESS
    return Result.SUCCESS if die + added >= SUCCESS else Result.FAIL


def position_card(story: Story, result: Result) -> None:
    if result in (Result.SUCCESS, Result.CRITICAL_SUCCESS):
        turn(story, State.ORDERED)
    elif result is Result.FAIL and story.spread.current.state is State.ORDERED:
        turn(story, State.MIRRORED)
    else:
        darken(story)
    if result is Result.CRITICAL_SUCCESS:
        discard_token(story)


def turn(story: Story, state: State) -> None:
    story.spread.turn_current(state)
    story.note(log.TURNED, None, story.spread.current.card, state.title())


def darken(story: Story) -> None:
    spread = story.spread
    turn(story, State.DARKENED)
    if spread.unused_tokens:
        spread.unused_tokens -= 1
        story.note(log.TOKEN_PLACED, None, spread.unused_tokens)


def discard_token(story: Story) -> None:
    spread = story.spread
    if spread.unused_tokens:
        spread.unused_tokens -= 1
        spread.discarded_tokens += 1
        story.note(log.TOKEN_DISCARDED, None, spread.unused_tokens)
