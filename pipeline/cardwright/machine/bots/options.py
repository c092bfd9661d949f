"""What bots need to know of the options of a question."""

from collections.abc import Sequence

from cardwright.machine.runtime.choices import CHOOSE
from cardwright.machine.runtime.state import Option, State


def families_of(options: Sequence[Option]) -> dict[Option, list[Option]]:
    """The moves that start alike: with their form, and what is in their first blank."""
    families: dict[Option, list[Option]] = {}
    for option in options:
        families.setdefault(option[:2], []).append(option)
    return families


def spread(options: Sequence[Option], most: int) -> Sequence[Option]:
    """No more than so many, from both ends: the last are the opponent's cards, the highest numbers or `decline`."""
    return options if len(options) <= most else [*options[: most // 2], *options[-(most // 2) :]]


def subject_of(s: State, option: Option) -> int:
    """The card that a move is made with, or 0."""
    blanks = option[0].blanks
    type = blanks[0].type if blanks else ""
    card: int = option[1] if type == "card" else option[1][1] if type == "effect" else 0
    return s.occupant[option[1]] if type == "slot" else max(card, 0)


def is_made_in_play(s: State, option: Option) -> bool:
    """As an attack is."""
    blanks = option[0].blanks
    type = blanks[0].type if blanks else ""
    return type == "slot" or (type == "card" and option[1] > 0 and s.places[s.place[option[1]]].in_play)


def chosen_card(option: Option) -> int:
    card: int = option[1] if option[0] is CHOOSE["card"] else 0
    return max(card, 0)


def is_card_out_of_play(s: State, option: Option) -> bool:
    """Which card is discarded or searched for seldom decides whether a move is worth making."""
    card = chosen_card(option)
    return card > 0 and not s.places[s.place[card]].in_play
