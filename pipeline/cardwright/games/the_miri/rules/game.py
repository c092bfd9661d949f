"""A whole game, from the setup to the Epilogue."""

from cardwright.engine.decisions import Play
from cardwright.games.the_miri import happenings
from cardwright.games.the_miri.rules.cards import DeckOut
from cardwright.games.the_miri.rules.epilogue import ichor_epilogue, miri_epilogue
from cardwright.games.the_miri.rules.resolution import clean_up, conclude_spread
from cardwright.games.the_miri.rules.setup import set_up
from cardwright.games.the_miri.rules.spreads import tell_spread
from cardwright.games.the_miri.state import Force, Story


def play(story: Story, *, from_setup: bool) -> Play[None]:
    try:
        if from_setup:
            yield from set_up(story)
        winner = yield from tell_spreads(story)
    except DeckOut:
        story.note(happenings.DECKED_OUT)
        clean_up(story)
        story.decked_out, winner = True, Force.ICHOR
    if winner is Force.MIRI:
        yield from miri_epilogue(story)
    else:
        ichor_epilogue(story)
    story.winner = winner


def tell_spreads(story: Story) -> Play[Force]:
    """Nothing is reshuffled and every spread uses cards up, so this ends."""
    while True:
        yield from tell_spread(story)
        if winner := (yield from conclude_spread(story)):
            return winner
        story.turn += 1
