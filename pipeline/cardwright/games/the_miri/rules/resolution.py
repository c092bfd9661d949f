"""Part 3: triumphs, the Conflict Tiles, the clean-up and the draw."""

from cardwright.engine.decisions import Play
from cardwright.games.the_miri import happenings as log
from cardwright.games.the_miri.rules.cards import draw_up_to
from cardwright.games.the_miri.rules.influences import change_influences
from cardwright.games.the_miri.state import COLORS, Force, Spread, State, Story, ordered_colors


def conclude_spread(story: Story) -> Play[Force | None]:
    """Gives the force that has turned every tile, if one has."""
    flip_tile(story)
    yield from change_influences(story)
    clean_up(story)
    story.teller = (story.teller + 1) % len(story.seats)
    if story.hand_limit is None:
        return Force.MIRI
    if not story.miri_tiles:
        return Force.ICHOR
    draw_up_to(story, story.hand_limit)
    return None


def flip_tile(story: Story) -> None:
    if story.ichor_triumphs:
        story.note(log.ICHOR_TRIUMPHED, None, story.miri_tiles)
        story.miri_tiles -= 1
    elif ordered_colors(story.spread.cards).issuperset(COLORS):
        story.miri_tiles += 1
        story.note(log.MIRI_TRIUMPHED, None, story.miri_tiles)
    else:
        story.note(log.NO_TRIUMPH)


def clean_up(story: Story) -> None:
    """Darkened cards are lost, the rest are discarded, and every token returns."""
    darkened = tuple(card for card, state in story.spread.cards if state is State.DARKENED)
    if darkened:
        story.lost += darkened
        story.note(log.LOST, None, darkened)
    story.discard += [card for card, state in story.spread.cards if state is not State.DARKENED]
    story.spread = Spread(story.box.tokens)
