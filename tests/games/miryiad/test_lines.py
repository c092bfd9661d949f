"""Eighty card lines that were written without the phrasebook run as typed: see the scenarios in `lines`."""

import csv
import json
import re
import shutil
from pathlib import Path

LINES = Path(__file__).parent / "lines"
TYPED = Path(__file__).parents[2] / "english" / "lines" / "miryiad-lines.tsv"
NUMBERS = {"soul": {"attack": 1000, "life_cost": 1}, "wits": {"life_cost": 0}, "life": {"life": 9}}


def card(number, kind, entry, words):
    is_response = words.startswith(("Negate", "Copy"))
    types = ["item"] * (kind == "wits" and entry == "static") + ["quick"] * is_response
    return {"name": f"L{number}", "kind": kind, "types": types, **NUMBERS[kind], "effects": [{entry: words}]}


def write_game(folder):
    shutil.copytree(LINES, folder)
    rows = list(csv.reader(TYPED.read_text("utf-8").splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE))[1:]
    cards = [card(number, *row[:3]) for number, row in enumerate(rows, 1)]
    (folder / "cards" / "lines.yaml").write_text("".join(f"- {json.dumps(each)}\n" for each in cards), "utf-8")
    return cards


def test_each_line_does_what_it_says_and_no_more(cli, tmp_path):
    cards = write_game(tmp_path / "lines")
    named = re.findall(r'name: "(L\d+):', (LINES / "scenarios" / "lines.yaml").read_text("utf-8"))
    assert set(named) == {each["name"] for each in cards}
    assert len(cards) == 80
    result = cli.json("test", "lines")
    assert [found for found in result.diagnostics if found["code"] != "card/never-attaches"] == []
    assert result.summary["passed"] >= len(named)
    assert result.summary["manual_cards"] == []
