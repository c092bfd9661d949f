"""Files as the first release wrote them. Every later release must open them whole, so they are never edited."""

import json
import shutil
from pathlib import Path

import pytest

from tests.render.pdf_reader import read_pages

KEPT = Path(__file__).parent / "1"


@pytest.fixture(autouse=True)
def copies(tmp_path):
    shutil.copytree(KEPT, tmp_path, dirs_exist_ok=True)


def keeps(now, then):
    """Whether nothing is lost. A later release may add keys."""
    if isinstance(then, dict):
        return all(keeps(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(keeps, now, then))
    return now == then


@pytest.mark.parametrize(("game", "decks", "scenarios"), [("duel", 2, 1), ("harbour", 1, 0)])
def test_games_decks_and_scenarios(cli, game, decks, scenarios):
    result = cli.json("build", game)
    assert result.diagnostics == []
    assert (result.summary["decks"], result.summary["passed"]) == (decks, scenarios)


@pytest.mark.parametrize("game", ["duel", "harbour"])
def test_cards(cli, game):
    cli("export", game, "--to", "json", "-o", "now.json")
    now, then = (json.loads(Path(name).read_bytes()) for name in ("now.json", f"{game}.json"))
    assert keeps(now["cards"], then)


def test_deck_rules_and_formats(cli, write):
    write({"greedy.txt": "Ada\n9 Cook\n"})
    assert cli.json("check", "greedy.txt", "--game", "harbour").codes == ["deck/copies", "deck/wages"]
    assert cli.json("check", "duel/decks/dawn.txt", "--deck-format", "gentle").codes == ["deck/banned"]


@pytest.mark.parametrize(
    ("options", "words"), [(("--only", "L-011"), ("500 for 1", "FIRE, MOTH")), (("--aid",), ("Spend your SP.",))]
)
def test_templates_and_aids(cli, options, words):
    cli("print", "duel", *options, "-o", "out.pdf")
    [page] = read_pages(Path("out.pdf"))
    assert all(word in page.text for word in words)


def test_replays(cli):
    result = cli("play", "--replay", "duel/replays/draw.yaml", input="end\n")
    assert "it is a draw at 7 Life each" in result.output


def test_what_an_import_remembers(cli):
    crew, sheet = Path("harbour/cards/crew.yaml"), Path("harbour/crew.csv")
    crew.write_text(crew.read_text("utf-8").replace("quantity: 3", "quantity: 7"), "utf-8")
    sheet.write_text(sheet.read_text("utf-8").replace("once a turn", "twice a turn"), "utf-8")
    assert cli.json("import", sheet, "--into", "harbour").summary["updated"] == 1
    assert "quantity: 7" in crew.read_text("utf-8")
    assert "twice a turn" in crew.read_text("utf-8")
