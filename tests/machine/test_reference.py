"""docs/reference/rules.md has all of the language, and its tables are true. test_docs.py runs its examples."""

import json
import re
from pathlib import Path

import pytest
from pydantic import BaseModel

from cardwright.machine import declarations
from cardwright.machine.typecheck import members
from cardwright.machine.typecheck.expressions import FUNCTIONS
from cardwright.machine.typecheck.lists import LIST_MEMBERS
from cardwright.machine.typecheck.sentences import SENTENCES

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/reference/rules.md").read_text("utf-8")
PROSE = re.sub(r"^```.*?^```$", "", PAGE, flags=re.MULTILINE | re.DOTALL)
QUOTED = set(re.findall(r"`([^`\n]+)`", PROSE))
RULES = """
players: 3
table:
  zones: {deck: hidden}
player:
  zones: {hand: private, army: {in_play: true}}
  slots: {lanes: [left, right]}
  counters: {gold: 5}
headings:
  arrival: Arrival
  price: {prints: Price, sort: cost}
  ability: {prints: Ability, sort: ability, flags: quick}
keywords: {Shield: It is safe.}
durations: {this fight: []}
verbs:
  "{player} draw(s) {n} card(s)": move deck.top(n) to player.hand
"""


def rows(*header):
    tables = re.findall(rf"^\| {' . '.join(header)} \|.*\n.*\n((?:\|.*\n)+)", PROSE, re.MULTILINE)
    return [[cell.strip(" `") for cell in row.split("|")[1:-1]] for table in tables for row in table.splitlines()]


@pytest.fixture
def demo(write):
    files = ("demo/game.yaml", "demo/cards/pack.yaml")
    write({file: re.search(rf'title="{file}"\n(.*?)```', PAGE, re.DOTALL)[1] for file in files})


def test_every_key_is_described():
    models = [each for each in vars(declarations).values() if isinstance(each, type) and issubclass(each, BaseModel)]
    keys = {field.alias or name for model in models for name, field in model.model_fields.items()}
    assert keys - {each.partition(":")[0] for each in QUOTED} == set()


def test_every_sentence_is_described():
    assert {each.example for each in SENTENCES.values()} == {row[0] for row in rows("Sentence", "Example")} - {""}


def test_every_member_and_function_has_an_example(cli, write, demo, monkeypatch):
    names = {*LIST_MEMBERS, *FUNCTIONS}
    for owner in ("table", "player", "card", "slot", "zone", "effect"):
        usual = getattr(members, f"{owner}_members")
        monkeypatch.setattr(members, f"{owner}_members", lambda *a, of=usual: names.update(of(*a)) or of(*a))
    uses = "[you.seat, deck.top.rank, deck.size, deck.top.slot.card.rank, you.abilities.count(it.quick)]"
    write({"demo/rules.yaml": f'{RULES}turn: say "{{{uses}}}"'})
    assert cli("check", "demo").exit_code == 0
    assert {"onwards", "host", "facing", "is_full", "player_count", "quick"} <= names
    shown = set(re.findall(r"\w+", " ".join(row[0] for row in rows("Formula", "Result"))))
    assert names - shown - set(re.findall(r"\w+", RULES.lower())) - {"p1", "p3"} == set()


def test_every_code_is_described():
    source = " ".join(file.read_text("utf-8") for file in (ROOT / "pipeline/cardwright/machine").rglob("*.py"))
    codes = re.findall(r'(?:\.error\(\s*|_warning\(\s*|code=)"([a-z-]+)"|"rules/([a-z-]+)"', source)
    assert {f"rules/{one or other}" for one, other in codes} - QUOTED == set()


def test_each_formula_gives_its_result(cli, write, demo):
    """A scenario that fails shows its log."""
    formulas = {row[0]: row[1] for row in rows("Formula", "Result")}
    moves, scenarios = {}, []
    for number, text in enumerate(formulas):
        is_chance = "roll(" in text or "random" in text
        steps = f'value = {text}\nannounce "= {{value}}"' if is_chance else f'announce "= {{{text}}}"'
        moves[f"try{number}"] = f"card = you.lanes.first.card\n{steps}\ncard.controller wins"
        scenarios.append({"name": text, "when": [f"p1 try{number}"], "dice": [1] * is_chance, "then": {"turn": 0}})
    given = {"deck": ["Green 1", "Green 2"], "p1": {"hand": ["Red 1", "Red 2", "Red 3", "Blue 3"], "left": "Green 4"}}
    write({"demo/rules.yaml": f"{RULES}turn: offer main to active\nmoves: {json.dumps({'main': moves})}"})
    write({"demo/scenarios/a.yaml": json.dumps({"defaults": given, "scenarios": scenarios})})
    errors = [each for each in cli.json("test", "demo").diagnostics if each["severity"] == "error"]
    assert [each["message"] for each in errors if each["code"] != "scenario/mismatch"] == []
    results = [re.search("= (.*)", each["hint"])[1].replace(" and ", ", ") for each in errors]
    assert dict(zip(formulas, results, strict=True)) == formulas


def test_each_sentence_can_be_played(cli, write, demo):
    moves = {f"try{number}": row[1] for number, row in enumerate(rows("Sentence", "Example")) if row[1]}
    setup = "setup: |\n  move deck.top(2) to p1.army\n  for player in players: move deck.top(2) to player.hand\n"
    for course, left_out in (("turn", ("starts a turn",)), ("play", ("end the turn", "extra turn"))):
        own = {name: text for name, text in moves.items() if not any(words in text for words in left_out)}
        phases = "{main: 'repeat 9: offer main to active', last: end in a draw}"
        write({"demo/rules.yaml": f"{RULES}{setup}{course}: {phases}\nmoves: {json.dumps({'main': own})}"})
        result = cli.json("simulate", "demo", "--games", 20, "--bot", "random", "--jobs", 1)
        assert [each for each in result.diagnostics if each["severity"] == "error"] == []
