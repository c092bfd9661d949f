"""Seeded random play of every game, with its invariants checked after every move."""

import os
import shutil
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from random import Random

import pytest

from cardwright import load_game
from cardwright.engine.dice import Dice
from cardwright.engine.events import tell
from cardwright.engine.notation import find_move, write_move
from cardwright.engine.table import Table
from cardwright.files import bundled
from tests.machine import invariants as machine

SEEDS = range(*map(int, os.environ.get("CARDWRIGHT_RANDOM_GAMES", "0:12").split(":")))
MOST_MOVES = 600
# The terminal's board is drawn from the view, and takes longer than all the rest, so a long run stops drawing it.
DRAWN_GAMES = 1000
#: How many games of each starter are played, unless the environment asks for more. Some are much longer than others.
STARTERS = {"duel": 2, "deckbuilder": 1, "hearts": 2, "deduction": 12}


@contextmanager
def noting(seed):
    try:
        yield
    except Exception as error:
        error.add_note(f"seed {seed}")
        raise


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
        with noting(seed):
            play(game, interpreter, invariants, seed)


@cache
def starter(name):
    game = load_game(bundled("content") / "starters" / name)
    seeds = SEEDS if "CARDWRIGHT_RANDOM_GAMES" in os.environ else range(STARTERS[name])
    return game, game.ruleset.interpreter(game, game.rulings), seeds


@pytest.mark.parametrize("name", STARTERS)
def test_random_play_of_a_starter_keeps_the_invariants(name):
    game, interpreter, seeds = starter(name)
    for seed in seeds:
        with noting(seed):
            play(game, interpreter, machine, seed)


@pytest.mark.parametrize("name", STARTERS)
def test_a_copy_plays_on_as_the_original(name):
    game, interpreter, seeds = starter(name)
    for seed in seeds:
        with noting(seed):
            machine.check_copies(game, interpreter, seed, Random(seed))


@pytest.mark.parametrize("name", STARTERS)
def test_the_log_keeps_hidden_cards_hidden(name):
    game, interpreter, seeds = starter(name)
    compared = 0
    for seed in seeds:
        with noting(seed):
            compared += machine.check_logs(game, interpreter, seed, Random(seed))
    assert compared > 50


@pytest.mark.parametrize(
    ("rule", "leak", "check"),
    [
        ('say "{player} draws {card}"', 'announce "{player} draws {card}"', machine.check_logs),
        ("rank: player.hand.highest(it.rank)", "rank: {is: player.hand.highest(it.rank), called: rank}", None),
    ],
)
def test_rules_that_leak_a_hidden_card_are_found_out(tmp_path, rule, leak, check):
    rules = shutil.copytree(starter("deduction")[0].folder, tmp_path / "leaky") / "rules.yaml"
    rules.write_text(rules.read_text("utf-8").replace(rule, leak), "utf-8")
    game = load_game(rules.parent)
    interpreter = game.ruleset.interpreter(game, game.rulings)
    with pytest.raises(AssertionError, match="shows a hidden card"):
        [check(game, interpreter, n, Random(n)) if check else play(game, interpreter, machine, n) for n in range(12)]
