"""Part 1: Aspects, the shuffle, the deal and the first Influence."""

from cardwright.engine.choices import choose, choose_card
from cardwright.engine.decisions import Play
from cardwright.games.the_miri import happenings as log
from cardwright.games.the_miri.rules.cards import draw_up_to, hand_moves
from cardwright.games.the_miri.rules.influences import lay_influence
from cardwright.games.the_miri.state import Lying, State, Story

DEAL = 5


def set_up(story: Story) -> Play[None]:
    for seat in story.clockwise(story.teller):
        yield from discover_aspect(story, seat)
    shuffle(story)
    draw_up_to(story, DEAL)
    for seat in story.clockwise(story.teller):
        move = yield from choose(seat, hand_moves("influence", first_influences(story, seat)), "choose an Influence")
        lay_influence(story, seat, move)


def discover_aspect(story: Story, seat: int) -> Play[None]:
    aspects = (card for card, _ in reversed(story.deck) if card.kind == "aspect")
    aspect = yield from choose_card(seat, aspects, "choose an Aspect")
    story.deck.remove(Lying(aspect, State.ORDERED))
    story.seats[seat].aspect = aspect
    story.note(log.CHOSE_ASPECT, seat, aspect)


def shuffle(story: Story) -> None:
    story.dice.shuffle(story.deck)
    story.deck = [Lying(card, State.MIRRORED if story.dice.coin() else State.ORDERED) for card, _ in story.deck]


def first_influences(story: Story, seat: int) -> list[Lying]:
    """Only a player with no Ordered card may start with a Mirrored Influence."""
    hand = story.seats[seat].hand
    return [held for held in hand if held.state is State.ORDERED] or hand
