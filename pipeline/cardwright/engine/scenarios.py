"""Running scenario files."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cardwright.content.formats.document import Origin, Patchwork, Steps
from cardwright.content.formats.yaml_reader import read_yaml
from cardwright.content.model import Card, Context, Game
from cardwright.content.schema.validation import report, validate
from cardwright.content.values import Invalid
from cardwright.diagnostics import Label, Place, Problems
from cardwright.engine.dice import ScriptedDice
from cardwright.engine.events import Event, tell
from cardwright.engine.expectations import compare
from cardwright.engine.interpreter import Interpreter, RulesFault
from cardwright.engine.notation import misspelling, split_seat
from cardwright.engine.ruleset import ruleset_of
from cardwright.engine.scenario_file import Scenario, ScenarioFile
from cardwright.engine.script import Derailed, Script

_MOST_EVENTS_SHOWN = 40


@dataclass
class Results:
    passed: int = 0
    failed: int = 0
    #: The cards in these scenarios that have words which the interpreter does not run.
    manual: dict[Card, None] = field(default_factory=dict)


def run_scenario_file(game: Game, path: Path, problems: Problems, results: Results | None = None) -> Results:
    """Run every scenario in a file, and add to `results`. A file that cannot be read counts as one failure."""
    results = results or Results()
    if game.ruleset is None:
        hint = "write a rules.yaml beside game.yaml, or extend a game that has rules"
        problems.error("scenario/no-interpreter", "scenarios need an interpreter", Place(path), hint)
        results.failed += 1
        return results
    document = read_yaml(path, problems)
    file = validate(ScenarioFile, document.data, document.origin, problems, "scenario") if document else None
    if document is None or file is None:
        results.failed += 1
        return results
    runner = _Runner(game, path, file.defaults or {}, document.origin.at("defaults"), problems, results)
    for index, data in enumerate(file.scenarios):
        if runner.passes(data, document.origin.at("scenarios", index)):
            results.passed += 1
        else:
            results.failed += 1
    return results


@dataclass
class _Runner:
    game: Game
    path: Path
    defaults: Mapping[str, Any]
    defaults_origin: Origin
    problems: Problems
    results: Results
    interpreters: dict[str, Interpreter] = field(default_factory=dict)

    def passes(self, data: Any, origin: Origin) -> bool:
        scenario = self._validate(Scenario, data, origin)
        interpreter = scenario and self._interpreter(scenario, origin)
        if scenario is None or interpreter is None:
            return False
        given, given_origin = _laid_over(self.defaults, self.defaults_origin, scenario.given or {}, origin.at("given"))
        beginning = scenario.start or self._validate(interpreter.given, given, given_origin)
        then = self._validate(interpreter.then, scenario.then or {}, origin.at("then"))
        if beginning is None or then is None:
            return False
        case = _Case(scenario, origin, beginning, interpreter, self)
        try:
            return case.holds(then) and all([case.forbids(index) for index in range(len(scenario.cannot))])  # noqa: C419
        except Invalid as invalid:
            report(invalid, origin.at("start") if scenario.start else given_origin, self.problems, "scenario")
            return False
        except RulesFault as fault:
            found = fault.args[0]
            labels = [Label(origin.place("name"), "in this scenario")]
            self.problems.error(found.code, f"{scenario.name}: {found.message}", found.place, found.hint, labels)
            return False

    def _validate(self, model: Any, data: Any, origin: Origin) -> Any:
        return validate(model, data, origin, self.problems, "scenario", Context(self.game))

    def _interpreter(self, scenario: Scenario, origin: Origin) -> Interpreter | None:
        assert self.game.ruleset
        key = repr(scenario.rulings)
        if key not in self.interpreters:
            options = self.game.spec.rulings | (scenario.rulings or {})
            rulings = self._validate(self.game.ruleset.rulings, options, origin.at("rulings"))
            if rulings is None:
                return None
            self.interpreters[key] = ruleset_of(self.game).interpreter(self.game, rulings)
        return self.interpreters[key]


@dataclass
class _Case:
    """One scenario that has been read. Each run of it starts afresh."""

    scenario: Scenario
    origin: Origin
    beginning: Any
    interpreter: Interpreter
    runner: _Runner

    def holds(self, then: Any) -> bool:
        script = self._script()
        self._note_manual_cards()
        try:
            script.run(self.scenario.when, self.scenario.waiting)
        except Derailed as error:
            self._fail(
                error.code, error.message, self.origin.place(*error.at), error.hint, script.match.log[: error.events]
            )
            return False
        mismatches = list(compare(then, script.match.observe()))
        if mismatches:
            labels = [Label(self.origin.place("then", *each.steps), f"is {each.actual}") for each in mismatches]
            message = "; ".join(
                f"`{' '.join(map(str, steps))}`: expected {expected}, actual {actual}"
                for steps, expected, actual in mismatches
            )
            hint = "change the card, or what the scenario expects"
            self._fail("mismatch", message, labels[0].place, hint, script.match.log, labels)
        return not mismatches

    def forbids(self, index: int) -> bool:
        text, script = self.scenario.cannot[index], self._script()
        try:
            script.follow((*self.scenario.when, text))
        except Derailed as error:
            if not error.was_made:  # a move that gets as far as rolling is a legal one
                self._warn_if_no_move(index)
                return True
        hint = "change the position so that the move is illegal, or take it out of `cannot`"
        self._fail("legal-move", f"`{text}` is legal", self.origin.place("cannot", index), hint, script.match.log)
        return False

    def _warn_if_no_move(self, index: int) -> None:
        text = self.scenario.cannot[index]
        seatless = split_seat(text)[0] is None
        reason = "it has no seat" if seatless else misspelling(text, self.interpreter, self.runner.game)
        if reason:
            message = f"`{text}` could never be a move, so this checks nothing: {reason}"
            place = self.origin.place("cannot", index)
            self.runner.problems.warning("scenario/no-such-move", message, place, "write it as it would be in `when`")

    def _script(self) -> Script:
        start = self.scenario.start
        dice = ScriptedDice(self.scenario.dice, start.seed if start else None)
        if start:
            match = start.begin(self.interpreter, dice, self.runner.path)
        else:
            match = self.interpreter.arrange(self.beginning, dice)
        return Script(match, dice, self.interpreter, self.runner.game)

    def _note_manual_cards(self) -> None:
        ruleset = self.runner.game.ruleset
        cards = dict.fromkeys(_cards_in(self.beginning))
        self.runner.results.manual |= {card: None for card in cards if ruleset and ruleset.is_manual(card)}

    def _fail(
        self, code: str, message: str, place: Place, hint: str, log: list[Event], labels: list[Label] | None = None
    ) -> None:
        events = [tell(event) for event in log[-_MOST_EVENTS_SHOWN:]]
        earlier = ["..."] * (len(log) > _MOST_EVENTS_SHOWN)
        story = "\n  ".join(["the game so far:", *earlier, *events]) if events else "nothing has happened so far"
        message = f"{self.scenario.name}: {message}"
        self.runner.problems.error(f"scenario/{code}", message, place, f"{hint}\n{story}", labels or ())


def _laid_over(
    defaults: Mapping[str, Any], defaults_origin: Origin, given: Mapping[str, Any], origin: Origin
) -> tuple[dict[str, Any], Origin]:
    merged = dict(defaults) | dict(given)
    parts: dict[Steps, Origin] = {(): origin} | {
        (key,): defaults_origin.at(key) for key in defaults if key not in given
    }
    for key, value in given.items():
        under = defaults.get(key)
        if isinstance(under, dict) and isinstance(value, dict):
            merged[key] = under | value
            parts |= {(key, inner): defaults_origin.at(key, inner) for inner in under if inner not in value}
    return merged, Origin(Patchwork(parts))


def _cards_in(value: Any) -> Iterator[Card]:
    if isinstance(value, Card):
        yield value
    elif isinstance(value, Mapping):
        yield from _cards_in(list(value.items()))
    elif isinstance(value, list | tuple):
        for part in value:
            yield from _cards_in(part)
    elif hasattr(value, "model_fields_set"):
        yield from _cards_in([part for part in vars(value).values() if part is not None])
