"""Games that the first release played with random cards. The machine must offer the same moves, in the same states."""

import json

import pytest

from cardwright import load_game
from cardwright.engine.dice import Dice
from cardwright.engine.table import Table
from tests.games.miryiad.lockstep.__main__ import state
from tests.games.miryiad.lockstep.common import decks_for, question, words
from tests.games.miryiad.lockstep.record import GAME, GAMES, digest

RECORDS = [json.loads(line) for line in GAMES.read_text().splitlines()]


@pytest.fixture(scope="module")
def game():
    return load_game(GAME)


@pytest.mark.parametrize("record", RECORDS, ids=lambda record: record["seed"])
def test_the_machine_plays_as_the_first_release_did(game, record):
    interpreter = game.ruleset.interpreter(game, game.ruleset.rulings(**record["rulings"]))
    table = Table(interpreter.start(Dice(record["seed"]), 2, decks_for(game, record["seed"])))
    for number, line in enumerate(record["moves"]):
        decision, (expected, _, move) = table.decision, line.partition(" ")
        moves = list(map(words, decision.moves))
        assert digest(question(decision, moves), state(table.match)) == expected, f"before move {number}: {move}"
        table.answer(decision.moves[[" ".join(map(str, each)) for each in moves].index(move)])
    outcome = table.match.outcome
    assert (outcome and [list(outcome.winners), outcome.ending]) == record["outcome"]
