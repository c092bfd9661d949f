"""A whole game, from the setup to the Epilogue."""

from cardwright.engine.decisions import Play
from cardwright.engine.interpreter import Outcome
from cardwright.games.the_miri.rules.cards import DeckOut
from cardwright.games.the_miri.rules.epilogue import ichor_epilogue, miri_epilogue
from cardwright.games.the_miri.rules.resolution import clean_up, conclude_spread
from cardwright.games.the_miri.rules.setup import set_up
from cardwright.games.the_miri.rules.spreads import tell_spread
from cardwright.games.the_miri.state import Force, Story


def play(story: Story) -> Play[None]:
    try:
        if not story.turn:
            yield from set_up(story)
            story.turn = 1
        winner = yield from tell_spreads(story)
        ending = "every tile to The Miri" if winner is Force.MIRI else "every tile to Ichor"
    except DeckOut:
        clean_up(story)
        winner, ending = Force.ICHOR, "deck-out"
    if winner is Force.MIRI:
        yield from miri_epilogue(story)
    else:
        ichor_epilogue(story)
    story.winner = winner
    story.outcome = Outcome(tuple(range(story.players)) if winner is Force.MIRI else (), ending)


def tell_spreads(story: Story) -> Play[Force]:
    """Nothing is reshuffled and every spread uses cards up, so this ends."""
    while True:
        yield from tell_spread(story)
        if winner := (yield from conclude_spread(story)):
            return winner
        story.turn += 1
