"""Drawing cards and choosing among them."""

from collections.abc import Sequence

from cardwright.engine.choices import named_card
from cardwright.engine.decisions import Move
from cardwright.games.the_miri import happenings as log
from cardwright.games.the_miri.state import Lying, State, Story


class DeckOut(Exception):
    """The deck has run out, which ends the game wherever it stands."""


def top_card(story: Story) -> Lying:
    if not story.deck:
        story.note(log.DECKED_OUT)
        raise DeckOut
    return story.deck.pop()


def end_if_last_card(story: Story) -> None:
    """Called once a card that was drawn is in its place."""
    if not story.deck and story.rulings.deck_out == "last_card":
        story.note(log.LAST_CARD_DRAWN)
        raise DeckOut


def draw_up_to(story: Story, size: int) -> None:
    for seat in story.clockwise(story.teller):
        hand = story.seats[seat].hand
        while len(hand) < size:
            hand.append(top_card(story))
            story.note(log.DREW, seat, hand[-1].card, hand[-1].state.title())
            end_if_last_card(story)


def hand_moves(verb: str, hand: Sequence[Lying]) -> list[Move]:
    """A move for each card. Only where copies of a card lie both ways does a move need to say `mirrored`."""
    return [
        (verb, card, "mirrored") if state is State.MIRRORED and (card, State.ORDERED) in hand else (verb, card)
        for card, state in dict.fromkeys(hand)
    ]


def named_in_hand(hand: Sequence[Lying], move: Move) -> Lying:
    """The card that one of `hand_moves` means."""
    ordered = Lying(named_card(move), State.ORDERED)
    return ordered if ordered in hand and move[-1] != "mirrored" else Lying(ordered.card, State.MIRRORED)


def take_from_hand(story: Story, seat: int, move: Move) -> Lying:
    hand = story.seats[seat].hand
    return hand.pop(hand.index(named_in_hand(hand, move)))
