"""Part 2: the players contribute a spread, and the Teller reveals it card by card."""

from cardwright.diagnostics import counted
from cardwright.engine.decisions import Decision, Play
from cardwright.games.the_miri import happenings as log
from cardwright.games.the_miri.rules.actions import interact
from cardwright.games.the_miri.rules.cards import end_if_last_card, hand_moves, take_from_hand, top_card
from cardwright.games.the_miri.state import Story

SMALLEST_SPREAD = 5


def tell_spread(story: Story) -> Play[None]:
    """Play the spread out, from its start or from the card that a scenario has made current."""
    spread = story.spread
    if not spread.cards:
        story.note(log.SPREAD_BEGAN, story.teller, story.turn)
        yield from contribute(story)
        fill(story)
        reveal(story)
    yield from interact(story)
    while spread.revealed < len(spread.cards) and not story.ichor_triumphs:
        reveal(story)
        yield from interact(story)


def contribute(story: Story) -> Play[None]:
    spread = story.spread
    for seat in story.clockwise(story.teller):
        if story.seats[seat].hand:
            moves = hand_moves("contribute", story.seats[seat].hand)
            move = yield Decision(seat, moves, "contribute a card to the spread", at_rest=not spread.cards)
            spread.cards.append(take_from_hand(story, seat, move))
            spread.givers.append(seat)
            story.note(log.CONTRIBUTED, seat, spread.cards[-1].card, spread.cards[-1].state.title())


def fill(story: Story) -> None:
    missing = SMALLEST_SPREAD - len(story.spread.cards)
    if missing > 0:
        for _ in range(missing):
            story.spread.cards.append(top_card(story))
            end_if_last_card(story)
        story.note(log.FILLED, None, counted(missing, "card"))


def reveal(story: Story) -> None:
    spread = story.spread
    spread.revealed += 1
    spread.rolled, spread.passed = [], []
    story.note(log.REVEALED, None, spread.current.card, spread.current.state.title(), spread.revealed)
