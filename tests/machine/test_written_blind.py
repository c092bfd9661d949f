"""Games and card lines that a model wrote with no sight of the source."""

from pathlib import Path

import pytest

import cardwright
from cardwright.engine.interpreter import interpreter_of
from tests.machine.typed_lines import card, read_rows, write_game

HERE = Path(__file__).parent


@pytest.mark.parametrize("name", ["spades", "rummy", "draft"])
def test_a_game_passes_its_scenarios_and_bots_finish_it(cli, name):
    game = HERE / "games" / name
    assert cli.json("test", game).summary["failed"] == 0
    played = cli.json("simulate", game, "--games", 2, "--bot", "random", "--jobs", 1, "-o", "out").summary
    assert (played["crashed"], played["unfinished"]) == (0, 0)


@pytest.mark.parametrize(("name", "least"), [("miryiad", 178), ("duel", 183)])
def test_most_of_200_lines_are_read_and_each_of_those_compiles(tmp_path, name, least):
    rows = read_rows(HERE.parent / "english/lines" / f"{name}-fresh.tsv")
    cards = [card(number, *row) for number, row in enumerate(rows)]
    write_game(tmp_path, cards)
    places = [found.place for found in cardwright.check(tmp_path) if found.severity == "error"]
    refused = {place.line for place in places if place.file.name == "lines.yaml"}
    assert len(cards) - len(refused) >= least
    write_game(tmp_path, [each for line, each in enumerate(cards, 1) if line not in refused])
    game = cardwright.load_game(tmp_path)
    faces = interpreter_of(game).rules.program.faces
    assert all(faces.of(each).lines for each in game.cards if each.effects)
