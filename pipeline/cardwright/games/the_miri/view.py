"""What one seat may know."""

from dataclasses import dataclass
from typing import NamedTuple

from cardwright.content.model import Card
from cardwright.games.the_miri.rules.actions import yet_to_answer
from cardwright.games.the_miri.rulings import Rulings
from cardwright.games.the_miri.state import Lying, Story


class Character(NamedTuple):
    """A player, as everyone sees them."""

    aspect: Card | None
    influences: tuple[Card, ...]
    hand_size: int


@dataclass(frozen=True, slots=True)
class View:
    seat: int
    rulings: Rulings
    turn: int
    teller: int
    tiles: int
    miri_tiles: int
    influence_limit: int
    hand_limit: int | None
    characters: tuple[Character, ...]
    hand: tuple[Lying, ...]
    face_up: tuple[Lying, ...]
    #: The rest of the spread: None, but for the card that this seat contributed.
    face_down: tuple[Lying | None, ...]
    unused_tokens: int
    discarded_tokens: int
    #: Who has rolled for the current card, and who is still to be asked, in turn.
    rolled: tuple[int, ...]
    waiting: tuple[int, ...]
    deck_size: int
    #: Only a size, since cards that were never revealed are discarded too.
    discard_size: int
    lost: tuple[Card, ...]
    epilogue: tuple[Lying, ...]

    @property
    def character(self) -> Character:
        return self.characters[self.seat]


def view_of(story: Story, seat: int) -> View:
    spread = story.spread
    own = spread.givers.index(seat) if seat in spread.givers else None
    return View(
        seat=seat,
        rulings=story.rulings,
        turn=story.turn,
        teller=story.teller,
        tiles=len(story.box.tiles),
        miri_tiles=story.miri_tiles,
        influence_limit=story.influence_limit,
        hand_limit=story.hand_limit,
        characters=tuple(Character(each.aspect, tuple(each.influences), len(each.hand)) for each in story.seats),
        hand=tuple(story.seats[seat].hand),
        face_up=tuple(spread.face_up),
        face_down=tuple(spread.cards[at] if at == own else None for at in range(spread.revealed, len(spread.cards))),
        unused_tokens=spread.unused_tokens,
        discarded_tokens=spread.discarded_tokens,
        rolled=tuple(spread.rolled),
        waiting=tuple(yet_to_answer(story)),
        deck_size=len(story.deck),
        discard_size=len(story.discard),
        lost=tuple(story.lost),
        epilogue=tuple(story.epilogue),
    )
