"""Reading a house-rule schema, and running it on a card."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any, Self

from jsonschema import SchemaError, ValidationError
from referencing.exceptions import Unresolvable
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from cardwright.content.cards.data import card_data
from cardwright.content.formats.document import Origin
from cardwright.content.formats.text_file import read_text
from cardwright.content.formats.yaml_reader import parse_yaml
from cardwright.content.house_rules.trial import dialect_of, try_schema, validator_of
from cardwright.content.house_rules.wording import advice, explain
from cardwright.content.model import Card, Game
from cardwright.diagnostics import Diagnostic, Label, Place, Problems, UserError, did_you_mean

_BAD = "game/bad-house-rules"
_HOLD_SCHEMAS_BY_NAME = ("properties", "patternProperties", "dependentSchemas", "$defs", "definitions")
_HOLD_SCHEMAS = ("if", "then", "else", "not", "allOf", "anyOf", "oneOf", "items", "prefixItems", "contains")
_OTHER_KEYWORDS = ("title", "description", "default", "examples", "deprecated", "minContains", "maxContains")
_MOST_KEYS = 20_000
_MOST_ERRORS_A_CARD = 100
# A schema with none of these, and few keys, is quick on any card.
_PATTERNS = ("pattern", "patternProperties")
_MAY_BE_SLOW = (*_PATTERNS, "$ref", "$dynamicRef", "$recursiveRef", "unevaluatedProperties", "unevaluatedItems")
_FEW_KEYS = 200

Keys = tuple[str | int, ...]


class HouseSchema:
    """A schema that has been found valid. Its methods raise UserError for a fault of the schema's own."""

    def __init__(self, schema: Any, path: Path, origin: Origin | None) -> None:
        self.schema, self.path, self.origin = schema, path, origin
        try:
            self._keys = list(islice(_keys(schema, ()), _MOST_KEYS + 1))
            if len(self._keys) > _MOST_KEYS:
                message = f"this schema has more than the limit of {_MOST_KEYS:,} keys"
                raise UserError(_BAD, message, Place(path), "simplify it")
            dialect_of(schema).check_schema(schema)
        except SchemaError as error:
            message = f"this is not a valid JSON Schema: {explain(error)}"
            raise UserError(_BAD, message, self._place(*error.absolute_path), "see json-schema.org") from error
        except RecursionError as error:
            raise UserError(_BAD, "this schema is too deep", Place(path), "simplify it") from error
        except (ValueError, OverflowError) as error:
            raise UserError(_BAD, f"this schema cannot be read: {error}", Place(path), "simplify it") from error
        self.validator = validator_of(schema)

    @classmethod
    def read(cls, path: Path, problems: Problems) -> Self | None:
        """None if the file's faults have been reported."""
        text = read_text(path, problems)
        is_json = path.suffix.lower() == ".json"
        # Our reader holds the limits and knows the lines, but leaves `3` as text, where a schema needs a number.
        document = parse_yaml(text, path, Problems() if is_json else problems)
        if not is_json and not document:
            return None
        schema = cls(_json(text, path) if is_json else _yaml(text, path), path, document.origin if document else None)
        problems.extend(schema._misspelt_keywords(schema.schema, ()))
        return schema

    def check(self, game: Game, cards: Sequence[Card]) -> Iterator[Diagnostic]:
        stuck = None
        if cards and (len(self._keys) > _FEW_KEYS or any(keys[-1] in _MAY_BE_SLOW for keys in self._keys)):
            trial = try_schema(self.schema, [card_data(game, card) for card in cards])
            cards, stuck = [cards[index] for index in trial.failed], None if trial.stuck is None else cards[trial.stuck]
        for card in cards:
            yield from self.violations(game, card)
        if stuck:
            yield self._too_slow(stuck)

    def _too_slow(self, card: Card) -> Diagnostic:
        patterns = [Label(self._place(*keys)) for keys in self._keys if keys[-1] in _PATTERNS]
        message = f"this schema takes too long on `{card.name}`, so that card and those after it were not checked"
        hint = "use fewer `$ref`s that lead to others"
        if patterns:
            hint = "a repeat inside a repeat, such as `([a-z]+ ?)+`, can take years; `[a-z ]+` is quick"
        labels = (*patterns, Label(card.origin.place("name"), "the card"))
        return Diagnostic("error", _BAD, message, patterns[0].place if patterns else Place(self.path), hint, labels)

    def violations(self, game: Game, card: Card) -> Iterator[Diagnostic]:
        for error in self._errors(card_data(game, card)):
            message = f"`{card.name}` breaks a house rule: {explain(error)}"
            place = card.origin.place(*error.absolute_path or ("name",))
            rule = Label(self._place(*error.absolute_schema_path), "the rule")
            yield Diagnostic("error", "card/house-rule", message, place, advice(error, self.schema), (rule,))

    def _errors(self, data: dict[str, Any]) -> list[ValidationError]:
        try:
            return list(islice(self.validator.iter_errors(data), _MOST_ERRORS_A_CARD))
        except Unresolvable as error:
            hint = "a `$ref` can only point within this file, as in `#/$defs/cost`: nothing is fetched"
            raise UserError(_BAD, f"the `$ref` to `{error.ref}` leads nowhere", Place(self.path), hint) from error
        except RecursionError as error:
            raise UserError(
                _BAD, "this schema refers to itself without end", Place(self.path), "check each `$ref`"
            ) from error
        except (re.error, TypeError, AttributeError, ValueError, OverflowError) as error:
            # The meta-schema does not see what a `$ref` points at.
            raise UserError(
                _BAD, f"this schema cannot be run: {error}", Place(self.path), "check each `$ref`"
            ) from error

    def _misspelt_keywords(self, schema: Any, at: Keys) -> Iterator[Diagnostic]:
        """JSON Schema ignores a keyword that it does not know, so `maximun` would check nothing."""
        if isinstance(schema, list):
            for index, item in enumerate(schema):
                yield from self._misspelt_keywords(item, (*at, index))
        known = (*self.validator.VALIDATORS, *_HOLD_SCHEMAS, *_OTHER_KEYWORDS)
        for key, value in schema.items() if isinstance(schema, dict) else ():
            if key in _HOLD_SCHEMAS:
                yield from self._misspelt_keywords(value, (*at, key))
            elif key in _HOLD_SCHEMAS_BY_NAME and isinstance(value, dict):
                for name, item in value.items():
                    yield from self._misspelt_keywords(item, (*at, key, name))
            elif key not in known and not key.startswith(("$", "x-")):
                message = f"`{key}` is not a keyword of JSON Schema, so it checks nothing"
                hint = did_you_mean(key, known) or "a rule about a field goes under `properties`"
                yield Diagnostic("warning", _BAD, message, self._place(*at, key, key=True), hint)

    def _place(self, *keys: str | int, key: bool = False) -> Place:
        return self.origin.place(*keys, key=key) if self.origin else Place(self.path)


def _keys(value: Any, at: Keys) -> Iterator[Keys]:
    """The address of every key, and of every mapping in a list."""
    for key, part in value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ():
        if isinstance(key, str) or isinstance(part, dict):
            yield (*at, key)
        yield from _keys(part, (*at, key))


def _json(text: str, path: Path) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        place = Place(path, error.lineno, error.colno)
        hint = "look for a missing quote or bracket, or a comma too many"
        raise UserError(_BAD, f"this is not valid JSON: {error.msg.lower()}", place, hint) from error
    except (RecursionError, ValueError) as error:
        raise UserError(_BAD, "this JSON is too deep, or has too long a number", Place(path), "simplify it") from error


def _yaml(text: str, path: Path) -> Any:
    try:
        return json.loads(json.dumps(YAML(typ="safe", pure=True).load(text), default=str))  # dates and keys as text
    except (YAMLError, TypeError, ValueError) as error:
        message = "this YAML holds a value that JSON has no form for"
        raise UserError(_BAD, message, Place(path), "put dates in quotes, and take out tags") from error
