import json
import subprocess
import sys
import urllib.request

import pytest

GAME = """
format: 1
name: House
kinds:
  unit:
    house_rules: {}
    fields: {{attack: integer, types: {{type: list, optional: true}}}}
"""
CARDS = """
- name: Giant
  kind: unit
  attack: 900
  types: [fire, fire]
"""


@pytest.fixture
def check(cli, write):
    def with_schema(schema, name="unit.json"):
        text = schema if isinstance(schema, str) else json.dumps(schema, indent=1)
        write({"game/game.yaml": GAME.format(name), "game/cards/a.yaml": CARDS, f"game/{name}": text})
        return cli.json("check", "game").diagnostics

    return with_schema


@pytest.mark.parametrize(
    ("field", "rule", "line", "words"),
    [
        ("attack", {"maximum": 800}, 3, "`attack` is 900, and must be at most 800"),
        ("attack", {"enum": [1, 2]}, 3, "`attack` is 900, and must be 1 or 2"),
        ("attack", {"type": "string"}, 3, "`attack` is 900, and must be text"),
        ("name", {"maxLength": 4}, 1, "`name` has 5 characters, and must have at most 4"),
        ("types", {"maxItems": 1}, 4, "`types` has 2 entries, and must have at most 1"),
        ("types", {"contains": {"const": "big"}}, 4, "`types` is `fire, fire`, and must hold `big`"),
        ("types", {"prefixItems": [{"const": "big"}]}, 4, "`types` holds `fire`, and must be `big`"),
    ],
)
def test_a_broken_rule_is_worded_at_the_field(check, field, rule, line, words):
    [found] = check({"properties": {field: rule}})
    assert (found["code"], found["file"], found["line"]) == ("card/house-rule", "game/cards/a.yaml", line)
    assert found["message"] == f"`Giant` breaks a house rule: {words}"


def test_a_rule_in_yaml_with_a_condition_and_advice(check):
    schema = """
    if: {properties: {attack: {$ref: "#/$defs/big"}}}
    then: {required: [flavor, art], description: Big units get a story and a picture.}
    $defs: {big: {minimum: %d}}
    """
    assert check(schema % 901, "unit.yaml") == []
    [found] = check(schema % 900, "unit.yaml")
    assert found["message"].endswith("it must have `flavor` and `art`")
    assert found["hint"] == "Big units get a story and a picture."


@pytest.mark.parametrize(
    ("schema", "words"),
    [
        ('{"maximum": 1,}', "not valid JSON"),
        ('{"not":' * 5000 + "{}" + "}" * 5000, "too deep"),
        ({"properties": {"attack": {"maximum": "big"}}}, "`maximum` is `big`, and must be a number"),
        ({"properties": {"name": {"pattern": "("}}}, "must be a valid `regex`"),
        ([1], "must be a mapping"),
        ({"$ref": "#"}, "refers to itself"),
        ({"$ref": "#/$defs/none"}, "leads nowhere"),
        ({"$ref": "#/title", "title": "x"}, "cannot be run"),
        ({"properties": {"attack": {"maximun": 1}}}, "`maximun` is not a keyword"),
    ],
    ids=range(9),
)
def test_a_bad_schema_is_a_diagnostic(check, schema, words):
    [found] = check(schema)
    assert (found["code"], found["file"]) == ("game/bad-house-rules", "game/unit.json")
    assert words in found["message"]


def test_a_ref_to_elsewhere_is_not_fetched(check, write, monkeypatch):
    fetched = []
    monkeypatch.setattr(urllib.request, "urlopen", fetched.append)
    other = write({"other.json": "{}"}) / "other.json"
    [found] = check({"$ref": other.as_uri()})
    assert "leads nowhere" in found["message"]
    assert fetched == []


def test_the_schema_must_be_inside_the_game(check):
    [found] = check({}, "../unit.json")
    assert (found["line"], found["message"]) == (5, "`../unit.json` is outside the game's folder")


def test_house_rules_are_inherited(check, cli, write):
    check({"required": ["flavor"]})
    write({"child/game.yaml": "format: 1\nname: Child\nextends: ../game", "child/cards/a.yaml": CARDS})
    assert cli.json("check", "child").codes == ["card/house-rule"]


def test_a_game_without_house_rules_does_not_import_jsonschema(write):
    folder = write({"game.yaml": GAME.format("null"), "cards/a.yaml": CARDS})
    command = [sys.executable, "-X", "importtime", "-c", "from cardwright.cli.main import main; main()", "check"]
    imports = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True).stderr
    assert "cardwright.content.house_rules.checks" in imports
    assert " jsonschema" not in imports


DOUBLING = {f"d{n}": {"allOf": [{"$ref": f"#/$defs/d{n + 1}"}] * 2} for n in range(30)} | {"d30": {}}


@pytest.mark.parametrize(
    "schema", [{"properties": {"text": {"pattern": r"^([A-Za-z]+ ?)+\.$"}}}, {"$ref": "#/$defs/d0", "$defs": DOUBLING}]
)
def test_a_schema_that_would_take_years_is_an_error(cli, write, monkeypatch, schema):
    monkeypatch.setattr("cardwright.content.house_rules.trial.SECONDS", 0.3)
    text = "  text: Whenever this giant attacks another creature draw two cards!\n"
    write({"game.yaml": GAME.format("unit.json"), "cards/a.yaml": CARDS + text, "unit.json": json.dumps(schema)})
    [found] = cli.json("check").diagnostics
    assert (found["code"], found["file"]) == ("game/bad-house-rules", "unit.json")
    assert "too long on `Giant`" in found["message"]
