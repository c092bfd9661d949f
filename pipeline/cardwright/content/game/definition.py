"""`game.yaml` to a Game that has no cards yet."""

from collections.abc import Iterator
from itertools import takewhile
from math import isclose, sqrt
from pathlib import Path

from cardwright.content.discovery import yaml_file
from cardwright.content.formats.document import Document, Origin
from cardwright.content.game.game_file import FieldSpec, GameFile, Kind
from cardwright.content.game.inheritance import merge_lineage, read_lineage, with_advice
from cardwright.content.game.interpreters import RULES_FILE, installed_rulesets
from cardwright.content.model import CARD_KEYS, CardRules, Game
from cardwright.content.names import fold
from cardwright.content.schema.fields import field_type
from cardwright.content.schema.validation import report, validate
from cardwright.content.values import Format, Invalid, unknown
from cardwright.diagnostics import Problems, listed

_LONG_TO_SHORT = {"circle": 1.0, "hexagon": 2 / sqrt(3)}


def load_definition(folder: Path, problems: Problems) -> Game | None:
    """The game in `folder` without its cards. None if anything is wrong with it, since every card would echo that."""
    found = Problems()
    game = _load(folder.resolve(), found)
    problems.extend(with_advice(found, folder.resolve()))
    return None if found.errors else game


def _load(folder: Path, problems: Problems) -> Game | None:
    lineage = read_lineage(folder, problems)
    if lineage is None:
        return None
    for document in lineage:  # a later format's new keys are not mistakes, so its number is all that is reported
        number = document.data.get("format")
        if number is not None and not validate(Format, number, document.origin.at("format"), problems, "game"):
            return None
    data, origin = merge_lineage(lineage, problems)
    spec = validate(GameFile, data, origin, problems, "game")
    if spec is None:
        return None
    _check_kinds(spec, origin, problems)
    folders = _with_rules(lineage)
    name = spec.rules or (RULES_FILE if any(yaml_file(each, "rules") for each in folders) else None)
    ruleset = _ruleset(name, spec, origin, problems)
    ruleset = ruleset and (None if problems.errors else ruleset.for_game(spec, origin, folders, problems))
    rulings = ruleset and validate(ruleset.rulings, spec.rulings, origin.at("rulings"), problems, "game")
    return Game(tuple(document.file.parent for document in lineage), spec, origin, ruleset, rulings)


def _with_rules(lineage: list[Document]) -> list[Path]:
    """The folders whose rules.yaml counts: `rules: null` does without the game's own, and all that it would inherit."""
    kept = takewhile(lambda document: document.data.get("rules", "") is not None, lineage)
    return [document.file.parent for document in kept]


def _check_kinds(spec: GameFile, origin: Origin, problems: Problems) -> None:
    spellings: dict[str, str] = {}
    for kind_name, kind in spec.kinds.items():
        if (twin := spellings.setdefault(fold(kind_name), kind_name)) != kind_name:
            message = f"the kinds `{twin}` and `{kind_name}` differ only in letter case"
            problems.error("game/bad-value", message, origin.place("kinds", kind_name, key=True), "spell them alike")
        _warn_if_squashed(kind, origin.at("kinds", kind_name), problems)
        for name, field in kind.fields.items():
            at = origin.at("kinds", kind_name, "fields", name)
            faults = list(_field_faults(name, field, spec))
            for fault in faults:
                report(fault, at, problems, "game")
            if field.default is not None and not faults:
                validate(field_type(name, field, spec), field.default, at.at("default"), problems, "game")


def _warn_if_squashed(kind: Kind, origin: Origin, problems: Problems) -> None:
    if (ratio := _LONG_TO_SHORT.get(kind.shape)) and not isclose(max(kind.size) / min(kind.size), ratio, rel_tol=0.02):
        width, height = kind.size
        message = f"a {kind.shape} of {width:g} × {height:g} mm comes out stretched"
        short, long = f"{min(kind.size):g}", f"{round(min(kind.size) * ratio, 1):g}"
        turned = f" to stand it on a point, or `[{long}, {short}]` on a side" if kind.shape == "hexagon" else ""
        place = origin.place("size" if "size" in kind.model_fields_set else "shape")
        problems.warning("game/stretched-shape", message, place, f"write `size: [{short}, {long}]`{turned}")


def _field_faults(name: str, field: FieldSpec, spec: GameFile) -> Iterator[Invalid]:
    if name in CARD_KEYS:
        hint = "take it out and just use it on cards, or give the field another name"
        yield Invalid(f"every card already has `{name}`", hint, code="reserved-field", on_key=True)
    if field.type == "references":
        for kind in [field.of] if isinstance(field.of, str) else field.of or ():
            if kind not in spec.kinds:
                yield unknown("a kind in this game", kind, spec.kinds, code="unknown-kind", at=("of",))
    elif isinstance(field.of, str) and field.of not in spec.terms:
        fault = unknown("a list under `terms`", field.of, spec.terms, code="unknown-term", at=("of",))
        fault.hint = fault.hint or "add it under `terms`, or list the words here, as in `of: [red, blue]`"
        yield fault


def _ruleset(rules: str | None, spec: GameFile, origin: Origin, problems: Problems) -> CardRules | None:
    if rules is None:
        if spec.rulings:
            hint = "write a rules.yaml with `settings`, name an interpreter under `rules`, or take them out"
            message = "`rulings` are an interpreter's options, and this game has none"
            problems.error("game/no-interpreter", message, origin.place("rulings", key=True), hint)
        return None
    installed = installed_rulesets()
    if fold(rules) not in installed:
        fault = unknown("an installed interpreter", rules, installed, code="no-interpreter")
        report(fault, origin.at("rules"), problems, "game")
        return None
    ruleset: CardRules = installed[fold(rules)].load()
    if ruleset.needs and spec.kinds.keys().isdisjoint(ruleset.needs):
        kinds = listed(f"`{kind}`" for kind in ruleset.needs)
        message = f"the rules of `{spec.rules}` play with the kinds {kinds}, and this game has none of them"
        hint = "extend a game that has those kinds, or do without an interpreter by writing `rules: null`"
        problems.error("game/needed-kind", message, origin.place("rules"), hint)
    for kind, needs in ruleset.needs.items():
        fields = spec.kinds[kind].fields if kind in spec.kinds else None
        for name, wanted in needs.items():
            if fields is not None and (name not in fields or not _serves(fields[name], wanted)):
                message = f"the rules of `{spec.rules}` need every {kind} to have `{name}`, of type {wanted}"
                hint = "put the field back as it was, or play without an interpreter by writing `rules: null`"
                problems.error("game/needed-field", message, origin.place("kinds", kind, "fields", name), hint)
    return ruleset


def _serves(field: FieldSpec, wanted: str) -> bool:
    """Rules that add and compare a number cannot do so with `X`, or with none."""
    always_a_number = not field.also and not (field.optional and field.default is None)
    return field.type == wanted and (wanted != "integer" or always_a_number)
