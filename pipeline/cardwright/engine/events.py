"""The event log. Events are bare tuples, worded only when someone reads them."""

from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from cardwright.content.model import Card
from cardwright.diagnostics import listed
from cardwright.engine.decisions import seat_name


@dataclass(frozen=True, slots=True, eq=False)
class Happening:
    """A sort of event, and its words: `{seat}` is the seat, and `{0}`, `{1}`… are the event's details."""

    words: str
    #: What the other seats see, where `words` would give away something hidden.
    public: str | None = None
    #: What the event says, for statistics, of the card that is its first detail. `fired`: one of its effects ran.
    tally: Literal["drawn", "played", "fired"] | None = None


#: `(happening, seat or None, *details)`
Event: TypeAlias = tuple[Any, ...]


def tell(event: Event, viewer: int | None = None) -> str:
    """An event in plain words, as the seat `viewer` may see it; with None, as someone who sees everything."""
    happening, seat, *details = event
    words: str = happening.words if viewer in (None, seat) else happening.public or happening.words
    return words.format(*map(_word, details), seat="" if seat is None else seat_name(seat))


def _word(detail: object) -> object:
    if isinstance(detail, list | tuple):
        return listed(map(_word, detail))
    return detail.name if isinstance(detail, Card) else detail
