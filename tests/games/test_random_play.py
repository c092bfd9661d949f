"""Seeded random play of every game, with its invariants checked after every move."""

import os
from importlib import import_module
from random import Random

import pytest

from cardwright import load_game
from cardwright.engine.dice import Dice
from cardwright.engine.events import tell
from cardwright.engine.notation import find_move, write_move
from cardwright.engine.table import Table

SEEDS = range(*map(int, os.environ.get("CARDWRIGHT_RANDOM_GAMES", "0:12").split(":")))
MOST_MOVES = 600
# The terminal's board is drawn from the view, and takes longer than all the rest, so a long run stops drawing it.
DRAWN_GAMES = 1000


def play(game, interpreter, invariants, seed):
    random = Random(seed)
    players, decks = invariants.setup(game, random)
    table = Table(interpreter.start(Dice(seed), players, decks))
    match, pieces, written = table.match, invariants.pieces(table.match), []
    while (decision := table.decision) and len(written) < MOST_MOVES:
        assert len(set(decision.moves)) == len(decision.moves) > 0
        move = random.choice(decision.moves)
        written.append(write_move(decision.seat, move, ids=True))
        table.answer(move)
        assert invariants.pieces(match) == pieces, "a card was lost or duplicated"
        invariants.check(match)
        seat = random.randrange(players)
        looks = (match.view, match.board) if seed < DRAWN_GAMES else (match.view,)
        seen = [look(seat) for look in looks]
        with invariants.scramble_hidden(match, seat, random):
            assert [look(seat) for look in looks] == seen, "a seat's view shows a hidden card"

    again = Table(interpreter.start(Dice(seed), players, decks))
    for text in written:
        again.answer(find_move(text, again.decision, game))
    assert (again.match.observe(), again.match.outcome) == (match.observe(), match.outcome)
    assert [tell(event) for event in again.match.log] == [tell(event) for event in match.log]


@pytest.mark.parametrize("name", ["miryiad", "the-miri", "mysterion"])
def test_random_play_keeps_the_invariants(name):
    game = load_game(name)
    invariants = import_module(f"tests.games.{name.replace('-', '_')}.invariants")
    interpreter = game.ruleset.interpreter(game, game.rulings)
    for seed in SEEDS:
        try:
            play(game, interpreter, invariants, seed)
        except Exception as error:
            error.add_note(f"seed {seed}")
            raise
