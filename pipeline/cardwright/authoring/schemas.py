"""JSON Schemas for editors, generated from the models that `check` uses."""

import json
from typing import Any
from urllib.parse import quote

from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from cardwright.authoring.lenient import Schema, any_joining, any_spelling, lenient
from cardwright.content.decks.reader import deck_schema
from cardwright.content.discovery import bundled_games
from cardwright.content.game.game_file import GameFile
from cardwright.content.model import CardRules, Game
from cardwright.content.schema.fields import card_model
from cardwright.engine.ruleset import ruleset_of
from cardwright.engine.scenario_file import Scenario, ScenarioFile
from cardwright.machine.declarations import RulesFile
from cardwright.render.aid.file import AidFile
from cardwright.render.faces.templates.model import TemplateFile

# The newest draft that editors' YAML support reads in full.
_DRAFT = "http://json-schema.org/draft-07/schema#"


def schema_files(game: Game) -> dict[str, str]:
    """Every schema that an editor needs for one game, by file name."""
    # Decks may come before their rules do, and the editor's settings are written only once.
    own = {"game.schema.json": _text("game.yaml", _game_schema(game.ruleset)), "deck.schema.json": _deck_text(game)}
    return common_schema_files() | own | game_schema_files(game)


def common_schema_files() -> dict[str, str]:
    """The schemas that are the same for every game."""
    return {
        "game.schema.json": _text("game.yaml", _game_schema(None)),
        "template.schema.json": _text("A template", lenient(TemplateFile.model_json_schema(), partial=True)),
        "rules.schema.json": _text("rules.yaml", lenient(RulesFile.model_json_schema(), partial=True)),
        "aid.schema.json": _text("A player aid", lenient(AidFile.model_json_schema())),
    }


def game_schema_files(game: Game) -> dict[str, str]:
    """The schemas that follow from a game's kinds, sections and interpreter."""
    files = {"cards.schema.json": _text(f"Cards of {game.name}", _cards_schema(game))}
    if game.spec.deck:
        files["deck.schema.json"] = _deck_text(game)
    if game.ruleset:
        files["scenarios.schema.json"] = _text(f"Scenarios for {game.name}", _scenarios_schema(game))
    return files


def _game_schema(ruleset: CardRules | None) -> Schema:
    schema = GameFile.model_json_schema()
    properties = schema["properties"]
    properties["extends"]["examples"] = properties["rules"]["examples"] = sorted(bundled_games())
    if ruleset:
        (rulings,), definitions = _define([ruleset.rulings])
        properties["rulings"] = {"description": properties["rulings"]["description"], "allOf": [rulings]}
        schema["$defs"] |= definitions
    return lenient(schema, partial=True)


def _deck_text(game: Game) -> str:
    """A key that is not known must be a section in another spelling, and a count in quotes must be a number."""
    schema = deck_schema(game)
    section = schema["additionalProperties"]
    section["additionalProperties"] |= {"pattern": "^[^A-Za-z]+$", "patternErrorMessage": "Write a number of copies."}
    spellings = {any_joining(name): section for name in game.sections}
    return _text(f"A deck for {game.name}", schema | {"patternProperties": spellings, "additionalProperties": False})


def _cards_schema(game: Game) -> Schema:
    kinds = list(game.kinds)
    references, definitions = _define([card_model(game, kind) for kind in kinds])
    schema = lenient({"$defs": definitions})
    for reference in references:
        model = schema["$defs"][reference["$ref"].rpartition("/")[2]]
        model["properties"]["kind"] = {}  # or editors would offer `true` and `false` beside the kinds
        faces = {
            key: part for key, part in model["properties"].items() if key not in ("id", "kind", "quantity", "back")
        }
        model["properties"]["back"] = {
            "description": model["properties"]["back"]["description"],
            "type": ["object", "null"],
            "properties": {key: {"$ref": f"{reference['$ref']}/properties/{_pointer(key)}"} for key in faces},
            "additionalProperties": False,
        }
    card: Schema = {
        "type": "object",
        "required": ["name", "kind"],
        "properties": {"name": {}, "kind": lenient({"description": "Its kind.", "enum": kinds}) if kinds else False},
    }
    if kinds:
        card["allOf"] = [
            {"if": {"properties": {"kind": _spelt(kind, kinds)}, "required": ["kind"]}, "then": reference}
            for kind, reference in zip(kinds, references, strict=True)
        ]
    return {"type": ["array", "null"], "items": card} | schema


def _spelt(kind: str, kinds: list[str]) -> Schema:
    """A spelling that could be of two kinds is held to neither."""
    pattern, *others = any_spelling([kind])
    ascii_spellings = pattern | {"pattern": pattern["pattern"].rpartition("|")[0]}
    return {} if len(kinds) == 1 else {"anyOf": [{"const": kind}, ascii_spellings, *others]}


def _pointer(key: str) -> str:
    return quote(key.replace("~", "~0").replace("/", "~1"), safe="")


def _scenarios_schema(game: Game) -> Schema:
    assert game.ruleset
    models = [ScenarioFile, Scenario, *ruleset_of(game).scenario_models(game), game.ruleset.rulings]
    (file, scenario, given, then, rulings), definitions = _define(models)
    for model, parts in (
        ("ScenarioFile", {"defaults": given, "scenarios": {"type": "array", "items": scenario}}),
        ("Scenario", {"given": given, "then": then, "rulings": rulings}),
    ):
        properties = definitions[model]["properties"]
        properties |= {
            key: {"description": properties[key]["description"], "allOf": [part]} for key, part in parts.items()
        }
    # `given` and `defaults` each hold a part of one position.
    return lenient({"allOf": [file], "$defs": definitions}, partial=True)


def _define(models: list[Any]) -> tuple[list[Schema], Schema]:
    """A reference to each model, and the definitions that they share."""
    inputs: list[tuple[type[BaseModel], Any]] = [(model, "validation") for model in models]
    references, schema = models_json_schema(inputs)
    return [references[each] for each in inputs], schema.get("$defs", {})


def _text(title: str, schema: Schema) -> str:
    return json.dumps({"$schema": _DRAFT, "title": title} | _in_draft_7(schema), indent=1, ensure_ascii=False) + "\n"


def _in_draft_7(schema: Any) -> Any:
    if isinstance(schema, list):
        return [_in_draft_7(part) for part in schema]
    if not isinstance(schema, dict):
        return schema
    tuples = isinstance(schema.get("prefixItems"), list)
    return {"items" if tuples and key == "prefixItems" else key: _in_draft_7(part) for key, part in schema.items()}
