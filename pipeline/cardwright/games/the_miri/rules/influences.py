"""Gaining and losing Influences, as the Conflict Tiles allow."""

from cardwright.engine.choices import PASS, card_moves, choose_card, named_card
from cardwright.engine.decisions import Decision, Move, Play
from cardwright.games.the_miri import happenings as log
from cardwright.games.the_miri.rules.cards import hand_moves, take_from_hand
from cardwright.games.the_miri.state import Lying, State, Story


def change_influences(story: Story) -> Play[None]:
    for seat in story.clockwise(story.teller):
        yield from lose_influences(story, seat)
        yield from gain_influences(story, seat)


def lose_influences(story: Story, seat: int) -> Play[None]:
    influences = story.seats[seat].influences
    while len(influences) > story.influence_limit:
        card = yield from choose_card(seat, influences, "discard an Influence", "discard")
        influences.remove(card)
        story.discard.append(card)
        story.note(log.LOST_INFLUENCE, seat, card)


def gain_influences(story: Story, seat: int) -> Play[None]:
    while len(story.seats[seat].influences) < story.influence_limit and (moves := gains(story, seat)):
        move = yield Decision(seat, [*moves, PASS], "gain an Influence, or pass", default=PASS)
        if move == PASS:
            return
        (take_influence if move[0] == "take" else lay_influence)(story, seat, move)


def gains(story: Story, seat: int) -> list[Move]:
    ordered = (card for card, state in story.spread.face_up if state is State.ORDERED)
    return card_moves("take", ordered) + hand_moves("influence", story.seats[seat].hand)


def take_influence(story: Story, seat: int, move: Move) -> None:
    spread, card = story.spread, named_card(move)
    index = spread.cards.index(Lying(card, State.ORDERED))
    del spread.cards[index], spread.givers[index : index + 1]
    spread.revealed -= 1
    story.seats[seat].influences.append(card)
    story.note(log.TOOK, seat, card)


def lay_influence(story: Story, seat: int, move: Move) -> None:
    card = take_from_hand(story, seat, move).card
    story.seats[seat].influences.append(card)
    story.note(log.INFLUENCED, seat, card)
