"""The last spread, which is only told."""

from cardwright.engine.choices import choose_card
from cardwright.engine.decisions import Play
from cardwright.games.the_miri import happenings as log
from cardwright.games.the_miri.state import Lying, State, Story

LOST_CARDS_TOLD = 5


def miri_epilogue(story: Story) -> Play[None]:
    """Each player who has an Influence submits one, Ordered."""
    story.note(log.MIRI_WON, story.teller)
    for seat in story.clockwise(story.teller):
        influences = story.seats[seat].influences
        if influences:
            card = yield from choose_card(seat, influences, "contribute an Influence to the Epilogue", "contribute")
            influences.remove(card)
            _show(story, Lying(card, State.ORDERED))


def ichor_epilogue(story: Story) -> None:
    """Lost cards are taken at random, Mirrored."""
    story.note(log.ICHOR_WON, story.teller)
    story.dice.shuffle(story.lost)
    told, story.lost = story.lost[:LOST_CARDS_TOLD], story.lost[LOST_CARDS_TOLD:]
    for card in told:
        _show(story, Lying(card, State.MIRRORED))


def _show(story: Story, shown: Lying) -> None:
    story.epilogue.append(shown)
    story.note(log.EPILOGUE_CARD, None, shown.card, shown.state.title())
