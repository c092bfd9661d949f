"""The starters, as `new --like` hands them over."""

import json
import re
from types import SimpleNamespace

import pytest
from jsonschema import Draft7Validator
from ruamel.yaml import YAML

from cardwright import load_game
from cardwright.authoring.starter import starters
from cardwright.engine.dice import ScriptedDice
from cardwright.engine.events import tell
from cardwright.engine.notation import find_move
from cardwright.engine.table import Table

NAMES = ["deckbuilder", "deduction", "duel", "hearts"]


def files(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("name", NAMES)
def test_a_copy_is_whole_and_clean_and_passes_its_scenarios(cli, tmp_path, name):
    said = cli("new", "my-game", "--like", name).output
    assert re.findall(r"cardwright (\w+) +my-game", said) == ["test", "play", "simulate", "build"]
    assert files(starters()[name]) <= files(tmp_path / "my-game")
    game = load_game(tmp_path / "my-game")
    assert game.name == "My Game"
    assert not any(game.ruleset.is_manual(card) for card in game.cards)
    assert cli.json("check", "my-game").codes == []
    tested = cli.json("test", "my-game")
    assert (tested.codes, tested.summary["passed"] > 8) == ([], True)
    assert cli.json("print", "my-game", "--aid").codes == []


@pytest.mark.parametrize("name", ["duel", "deckbuilder", "deduction"])
def test_every_card_is_in_a_scenario(name):
    folder = starters()[name]
    text = "".join(path.read_text("utf-8") for path in folder.glob("scenarios/*"))
    assert [card.name for card in load_game(folder).cards if card.name not in text] == []


def test_the_editor_accepts_every_file(cli, tmp_path):
    cli("new", ".", "--like", "duel")
    settings = json.loads((tmp_path / ".vscode/settings.json").read_text("utf-8"))["yaml.schemas"]
    assert "/rules.yaml" in settings["./schemas/rules.schema.json"]
    for file in tmp_path.rglob("*.yaml"):
        schema = (file.parent / file.read_text("utf-8").splitlines()[0].partition("$schema=")[2]).resolve()
        Draft7Validator(json.loads(schema.read_text("utf-8"))).validate(YAML(typ="safe").load(file))
        assert any(file in tmp_path.glob(pattern.lstrip("/")) for pattern in settings[f"./schemas/{schema.name}"])


def test_a_changed_rule_is_played(cli, tmp_path):
    cli("new", ".", "--like", "hearts")
    assert cli.json("simulate", "--games", 2, "--bot", "random", "--jobs", 1).codes == []
    rules = tmp_path / "rules.yaml"
    rules.write_text(rules.read_text("utf-8").replace("players.least(", "players.most("), "utf-8")
    assert cli.json("test").codes == ["scenario/mismatch"] * 2


@pytest.mark.parametrize(
    ("options", "hint"),
    [
        (["--like", "harts"], "did you mean `hearts`?"),
        (["--like", "../miryiad"], "use deckbuilder, deduction, duel or hearts"),
        (["--like", "miryiad"], "use --extends miryiad"),
        (["--extends", "duel"], "use --like duel"),
        (["--like", "duel", "--extends", "miryiad"], "not both"),
    ],
)
def test_a_wrong_call_says_what_to_do(cli, tmp_path, options, hint):
    result = cli("new", "my-game", *options)
    assert (result.exit_code, hint in " ".join(result.output.split())) == (2, True)
    assert not (tmp_path / "my-game").exists()


def test_the_starters_are_as_promised(cli):
    folders = starters()
    assert list(folders) == NAMES
    assert not any((folder / "schemas").exists() for folder in folders.values())
    assert cli("check", "hearts").exit_code != 0
    assert len((folders["hearts"] / "rules.yaml").read_text("utf-8").splitlines()) < 59  # a copy has one more
    assert sum(not card.token for card in load_game(folders["duel"]).cards) == 40


def seen_after(moves, **hands):
    """All that each seat of the deduction game can read, after some moves."""
    game = load_game(starters()["deduction"])
    interpreter = game.ruleset.interpreter(game, game.rulings)
    given = {"deck": ["3 Sleuth"]} | {seat: {"hand": hand} for seat, hand in hands.items()}
    position = interpreter.given.model_validate(given, context=SimpleNamespace(game=game))
    table = Table(interpreter.arrange(position, ScriptedDice([])))
    for move in moves:
        table.answer(find_move(move, table.decision, game))
    match = table.match
    return [(match.board(seat), " ".join(tell(event, seat) for event in match.log)) for seat in range(match.players)]


def test_a_peek_shows_a_card_to_one_seat_alone():
    seen = seen_after(["p1 play Porter", "p1 choose p3"], p1=["Porter", "Forger"], p2=["Sleeper"], p3=["Spy"])
    assert [["Spy" in text for text in each] for each in seen[:2]] == [[True, True], [False, False]]


def test_whoever_swaps_a_card_away_knows_where_it_is():
    seen = seen_after(["p1 play Conjuror", "p1 choose p3"], p1=["Conjuror", "Forger"], p2=["Sleeper"], p3=["Spy"])
    assert [("Spy" in board, "Forger" in board) for board, _ in seen] == [(True, True), (False, False), (True, True)]


def test_the_board_keeps_a_cards_lines_apart(cli):
    shown = cli("play", starters()["deckbuilder"], "--seed", 1, input="").output
    assert "+2 Actions; +1 Coin" in shown
