"""The event log. Events are bare tuples, worded only when someone reads them."""

import re
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from cardwright.content.model import Card
from cardwright.diagnostics import listed
from cardwright.engine.decisions import seat_name

_ARTICLE_AFTER_OWNER = re.compile(r"(?<=p[1-9]'s )a (?=card|face-down)")


@dataclass(frozen=True, slots=True, eq=False)
class Happening:
    """A sort of event, and its words: `{seat}` is the seat, and `{0}`, `{1}`… are the event's details."""

    words: str
    #: What the other seats see, where `words` would give away something hidden.
    public: str | None = None
    #: What the event says, for statistics, of the card that is its first detail. `fired`: one of its effects ran.
    tally: Literal["drawn", "played", "fired"] | None = None


@dataclass(frozen=True, slots=True)
class Secret:
    """A detail that only some seats may know."""

    value: object
    #: A bit for each of those seats.
    seats: int
    #: What the others are told.
    disguise: str

    def is_kept_from(self, viewer: int | None) -> bool:
        return viewer is not None and not self.seats >> viewer & 1


#: `(happening, seat or None, *details)`
Event: TypeAlias = tuple[Any, ...]


def tell(event: Event, viewer: int | None = None) -> str:
    """An event in plain words, as the seat `viewer` may see it; with None, as someone who sees everything."""
    happening, seat, *details = event
    words: str = happening.words if viewer in (None, seat) else happening.public or happening.words
    told = words.format(*(_word(detail, viewer) for detail in details), seat="" if seat is None else seat_name(seat))
    return _ARTICLE_AFTER_OWNER.sub("", told)


def _word(detail: object, viewer: int | None) -> object:
    if isinstance(detail, Secret):
        return detail.disguise if detail.is_kept_from(viewer) else _word(detail.value, viewer)
    if isinstance(detail, list | tuple):
        words = [_word(each, viewer) for each in detail]
        return f"{len(words)} cards" if len(words) > 1 and set(words) == {"a card"} else listed(words, most=30)
    return detail.name if isinstance(detail, Card) else detail
