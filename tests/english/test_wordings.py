"""Wordings that need more than the parser do what they say: see the scenarios in `wordings`."""

import shutil
from pathlib import Path

import pytest

from tests.english.vocabularies import FOLDERS

WORDINGS = Path(__file__).with_name("wordings")


@pytest.mark.parametrize("game", ["miryiad", "duel"])
def test_each_wording_is_played_as_it_is_meant(cli, tmp_path, game):
    folder = tmp_path / game
    for part in ("cards", "scenarios"):
        (folder / part).mkdir(parents=True)
        shutil.copy(WORDINGS / f"{game}-{part}.yaml", folder / part)
    if game == "duel":
        for name in ("game.yaml", "rules.yaml"):
            shutil.copy(FOLDERS[game] / name, folder)
    else:
        (folder / "game.yaml").write_text("format: 1\nname: Wordings\nextends: miryiad\n")
    result = cli.json("test", game)
    assert [found["message"] for found in result.diagnostics] == []
    assert result.summary["passed"] == (WORDINGS / f"{game}-scenarios.yaml").read_text("utf-8").count("- name:")


def test_an_item_does_not_take_when_for_the_time_to_play_it(cli, tmp_path):
    (tmp_path / "set" / "cards").mkdir(parents=True)
    (tmp_path / "set" / "game.yaml").write_text("format: 1\nname: Wordings\nextends: miryiad\n")
    line = "When an enemy Soul attacks, draw a card."
    card = f"- {{name: Bell, kind: wits, types: [item], life_cost: 0, effects: [{line!r}]}}\n"
    (tmp_path / "set" / "cards" / "bell.yaml").write_text(card)
    assert any("on an ITEM" in found["message"] for found in cli.json("check", "set").diagnostics)
