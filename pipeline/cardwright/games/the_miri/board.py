"""A seat's view, drawn for the terminal."""

from collections.abc import Iterator
from itertools import chain
from textwrap import wrap

from cardwright.content.model import Card
from cardwright.diagnostics import counted
from cardwright.engine.decisions import seat_name
from cardwright.games.the_miri.rules.actions import ASPECT_BONUS, influence_bonus
from cardwright.games.the_miri.state import COLORS, Lying, State, color, ordered_colors
from cardwright.games.the_miri.view import View

WIDTH = 80


def draw_board(view: View) -> str:
    parts = (chain(_fortune_area(view), _spread(view)), _characters(view), _epilogue(view), _hand(view))
    return "\n\n".join(text for part in parts if (text := "\n".join(map(_fitted, part))))


def _fitted(line: str) -> str:
    return "\n".join(wrap(line, WIDTH, subsequent_indent=" " * 7))


def _fortune_area(view: View) -> Iterator[str]:
    moment = f"Spread {view.turn}" if view.turn else "Setup"
    yield f"{moment}   Deck {view.deck_size}   Discard {view.discard_size}   Lost {len(view.lost)}"
    tiles = " ".join(f"[{at} {'MIRI' if at <= view.miri_tiles else 'ichor'}]" for at in range(1, view.tiles + 1))
    yield f"Tiles  {tiles}"
    hand = "" if view.hand_limit is None else f", a hand of {view.hand_limit}"
    yield f"Limits {counted(view.influence_limit, 'Influence')}{hand}"
    discarded = f", {view.discarded_tokens} discarded" if view.discarded_tokens else ""
    yield f"Tokens {view.unused_tokens} unused{discarded}"


def _characters(view: View) -> Iterator[str]:
    for seat, (aspect, influences, hand_size) in enumerate(view.characters):
        marks = {"you": seat == view.seat, "Teller": seat == view.teller, "has rolled": seat in view.rolled}
        notes = [f"{hand_size} in hand", *(mark for mark, applies in marks.items() if applies)]
        yield f"{seat_name(seat)}  {_bonus(aspect, ASPECT_BONUS) if aspect else 'no Aspect yet'}: {', '.join(notes)}"
        laid = [_bonus(card, influence_bonus(aspect, card)) for card in influences]
        for first in range(0, len(laid), 2):
            yield "    " + ", ".join(laid[first : first + 2])


def _bonus(card: Card, added: int) -> str:
    return f"{card.name} ({color(card).title()} +{added})"


def _spread(view: View) -> Iterator[str]:
    if not view.face_up and not view.face_down:
        return
    missing = [name.title() for name in COLORS if name not in ordered_colors(view.face_up)]
    yield f"The spread (still to Order: {', '.join(missing) or 'nothing'})"
    for number, shown in enumerate(view.face_up, 1):
        current = number == len(view.face_up)
        yield f"{'>' if current else ' '} {number}  {_card(shown)}"
        if current:
            yield from _meaning(shown)
    for number, known in enumerate(view.face_down, len(view.face_up) + 1):
        yield f"  {number}  face-down" + (f" (yours: {known.card.name}, {known.state.title()})" if known else "")


def _epilogue(view: View) -> Iterator[str]:
    if view.epilogue:
        yield "The Epilogue"
    for shown in view.epilogue:
        yield f"     {_card(shown)}"
        yield from _meaning(shown)


def _hand(view: View) -> Iterator[str]:
    if view.hand:
        yield "Your hand"
    for held in view.hand:
        yield f"     {_card(held)}"


def _card(lying: Lying) -> str:
    return f"{lying.state.title():<9} {color(lying.card).title():<7} {lying.card.name}"


def _meaning(lying: Lying) -> Iterator[str]:
    """The card's meaning and its prompt, for a Teller who has no printed card to read."""
    way = "ordered" if lying.state is State.ORDERED else "mirrored"
    if words := [str(text) for key in (way, f"{way}_prompt") if (text := lying.card.value(key))]:
        yield f"       {': '.join(words)}"
