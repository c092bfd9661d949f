"""The JSON Schemas agree with the models, and those for editors reject nothing that `check` accepts."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft7Validator, Draft202012Validator
from pydantic import ValidationError
from ruamel.yaml import YAML

from cardwright import load_game
from cardwright.authoring.schemas import schema_files
from cardwright.content.cards.data import card_data
from cardwright.content.model import Context
from cardwright.content.schema.fields import card_model

ROOT = Path(__file__).parents[2]
GAMES = [*sorted(file.parent for file in (ROOT / "content").rglob("game.yaml")), ROOT / "tests/conformance"]
FILES = {
    "game": "game.yaml",
    "rules": "rules.yaml",
    "aid": "aid.yaml",
    "cards": "cards/**/*.yaml",
    "deck": "decks/**/*.yaml",
    "scenarios": "scenarios/**/*.yaml",
}


def validators(game):
    schemas = {name.partition(".")[0]: json.loads(text) for name, text in schema_files(game).items()}
    return {name: Draft7Validator(schema) for name, schema in schemas.items()}


def complaints(validator, text):
    return [error.message for error in validator.iter_errors(YAML(typ="safe").load(text))]


@pytest.fixture(scope="module")
def miryiad():
    return load_game("miryiad")


@pytest.fixture(scope="module")
def editor(miryiad):
    return validators(miryiad)


@pytest.mark.parametrize("folder", GAMES, ids=lambda folder: folder.name)
def test_every_file_of_a_game_meets_its_schema(folder):
    for name, validator in validators(load_game(folder)).items():
        validator.check_schema(validator.schema)
        for file in folder.glob(FILES[name]) if name in FILES else (ROOT / "templates" / folder.name).glob("*.yaml"):
            assert complaints(validator, file.read_text("utf-8")) == [], file


@pytest.mark.parametrize("folder", GAMES, ids=lambda folder: folder.name)
def test_normalised_cards_meet_the_strict_schema_and_read_back(folder):
    game = load_game(folder)
    models = {kind: card_model(game, kind) for kind in game.kinds}
    strict = {kind: Draft202012Validator(model.model_json_schema()) for kind, model in models.items()}
    for card in game.cards:
        data = card_data(game, card)
        strict[card.kind].validate(data)
        again = models[card.kind].model_validate(data, context=Context(game, card.kind, card.name))
        assert getattr(again, "effects", ()) == card.effects


VALUES = st.integers(-2, 2) | st.sampled_from(["drak", None, 0.5, {"a": 1}]) | st.lists(st.sampled_from(["fire", "x"]))


@pytest.fixture(scope="module")
def soul(miryiad):
    model = card_model(miryiad, "soul")
    return model, Draft202012Validator(model.model_json_schema())


@settings(max_examples=150)
@given(st.dictionaries(st.sampled_from(["attack", "life_cost", "quantity", "flavor", "colour"]), VALUES, max_size=2))
def test_schema_and_model_give_the_same_verdict(miryiad, soul, changes):
    model, schema = soul
    data = {"name": "A", "kind": "soul", "attack": 1, "life_cost": 1} | changes
    try:
        accepted = bool(model.model_validate(data, context=Context(miryiad)))
    except ValidationError:
        accepted = False
    assert schema.is_valid(data) == accepted


def test_an_editor_accepts_what_check_accepts(cli, write, editor):
    cards = """
- {id: 011, name: 1984, kind: Soul, attack: "500", life_cost: 1.0, types: FIRE, flavor: , text: true}
- {name: Null, kind: WITS, life_cost: 0, types: "quick, Fire", effects: [do: Draw a card]}
- {name: C, kind: life, life: 3, types: , effects: , back: {life: "4", name: D}}
"""
    game = """
format: "1"
name: 2048
extends: miryiad
rulings: {combat_tie: Both}
kinds: {soul: {size: Poker, shape: Rectangle, back: null, fields: {types: {optional: yes}}}, coin: }
deck: {rules: [{id: copies, remove: true}]}
"""
    assert cli.json("check", write({"game.yaml": game, "cards/a.yaml": cards})).exit_code == 0
    assert complaints(editor["cards"], cards) == complaints(editor["game"], game) == []


@pytest.mark.parametrize(
    "change", ["atack: 1", "types: [drak]", "quantity: -1", "quantity: many", "effects: [on_atack: [draw: 1]]"]
)
def test_an_editor_marks_mistakes(editor, change):
    assert complaints(editor["cards"], f"- {{name: A, kind: soul, attack: 1, life_cost: 1, {change}}}")


def test_an_editor_marks_mistakes_in_decks_and_rulings(editor):
    assert complaints(editor["deck"], 'Main: {A: "3"}\n" LIFE": [B]') == []
    for schema, text in (("deck", "mian: {A: 3}"), ("deck", "main: {A: lots}"), ("game", "rulings: {combat_ty: both}")):
        assert complaints(editor[schema], text), text


def test_check_fails_when_schemas_are_missing_or_stale(cli, write):
    write({"game.yaml": "format: 1\nname: A\nkinds: {tea: {fields: {cost: integer}}}"})
    assert set(cli.json("schema", "--check").codes) == {"schema/stale"}
    assert cli("schema").exit_code == cli("schema", "--check").exit_code == 0
    write({"game.yaml": "format: 1\nname: A\nkinds: {tea: {fields: {cost: text}}}"})
    assert [each["file"] for each in cli.json("schema", "--check").diagnostics] == ["schemas/cards.schema.json"]
