"""Faults in a piece that only the rules can see."""

from cardwright.content.model import Game
from cardwright.diagnostics import Problems, UserError
from cardwright.games.the_miri.tiles import check_sides


def check_cards(game: Game, problems: Problems) -> None:
    for card in game.cards:
        # A tile with one face is for the component rules to report.
        if card.kind == "tile" and card.back:
            try:
                check_sides(card)
            except UserError as refusal:
                problems.add(refusal.diagnostic)
