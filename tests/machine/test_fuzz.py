"""Whatever rules.yaml holds, the result is a diagnostic or a game. For a long run, set CARDWRIGHT_FUZZ to a number."""

import json
import os
import re
from contextlib import suppress
from copy import deepcopy
from itertools import islice
from pathlib import Path
from random import Random

import pytest
import yaml

import cardwright
from cardwright.diagnostics import UserError
from cardwright.engine.dice import Dice
from cardwright.engine.events import tell
from cardwright.engine.interpreter import Record, RulesFault, interpreter_of
from cardwright.engine.table import Table
from cardwright.machine.codegen import expressions
from cardwright.machine.runtime import course
from tests.machine.demo import PACK
from tests.machine.programs import program

ROOT = Path(__file__).parents[2]
ROUNDS = int(os.environ.get("CARDWRIGHT_FUZZ", "1"))
TOKEN = re.compile(r"\w+|\n *|[^\w\s]")
ODD = [*"(){}[]\"':,.=-#\\%\0\t", "\n", "->", "it", "not", "if", "else", "nothing", "²", "__class__", "9" * 12, "{0}"]
ODD_VALUES = [None, "", " ", 0, -1, 10**30, 1.5, True, [], {}, [[]], [None], {"": ""}, {1: 2}, "{", "a b", "a\nb", "²"]


def errors_of(folder):
    return [each for each in cardwright.check(folder) if each.severity == "error"]


def play(interpreter, random, decisions):
    """All that the commands ask of a game that passed `check`. A copy must play on just as its original does."""
    seed, players = random.randrange(1000), random.choice(interpreter.players)
    interpreter.decision_cap = decisions
    with suppress(RulesFault):
        bots = [(random.choice(("random", "greedy")), random) for _ in range(players)]
        interpreter.start(Dice(seed), players, []).play_unwatched(bots, Record(), None)
    with suppress(RulesFault):
        match = interpreter.start(Dice(seed), players, [])
        table = Table(match)
        for decision in islice(iter(lambda: table.decision, None), decisions):
            move, other = random.choice(decision.moves), random.choice(decision.moves)
            assert len(set(decision.moves)) == len(decision.moves)
            match.why_not(decision, (*move[:-1], other[-1], *other[2:]))
            match.board(decision.seat), match.position(), match.determinize(decision.seat, Dice(1))
            twin = match.copy()
            twin.state.dice, match.state.dice = Dice(len(table.moves)), Dice(len(table.moves))
            table.answer(move)
            Table(twin).answer(move)
            assert twin.observe() == match.observe()
        match.figures()
        assert all(isinstance(tell(event, viewer), str) for event in match.log for viewer in (None, 0))


def write_generated(folder, random):
    """The moves that are refused are left out, until the rest can be played."""
    rules, file = program(random), folder / "rules.yaml"
    moves = rules["moves"]["main"]
    while True:
        lines = json.dumps(rules, indent=1).splitlines()
        file.write_text("\n".join(lines), "utf-8")
        refused = {lines[each.place.line - 1].split('"')[1] for each in errors_of(folder)}
        if not refused:
            return moves
        for key in refused:
            del moves[key]


def try_generated(folder, seed):
    moves = write_generated(folder, random := Random(seed))
    interpreter = interpreter_of(cardwright.load_game(folder))
    for _ in range(3):
        play(interpreter, random, 12)
    return len(moves)


def mutated_text(text, random):
    spans = [found.span() for found in TOKEN.finditer(text)] or [(0, 0)]
    (start, end), other = random.choice(spans), text[slice(*random.choice(spans))]
    word = random.choice(re.findall(r"\w+", text) or ["x"])
    return (
        text[:start]
        + random.choice(["", other, word, word, f"{text[start:end]} {other}", random.choice(ODD)])
        + text[end:]
    )


def mutate(rules, random):
    """Change one token of a text or a key, or one whole value."""
    entries, waiting = [], [rules]
    for holder in waiting:
        for key in list(holder if isinstance(holder, dict) else range(len(holder))):
            entries.append((holder, key))
            waiting += [holder[key]] * isinstance(holder[key], dict | list)
    holder, key = random.choice(entries)
    value, chance = holder[key], random.random()
    if chance < 0.6 and isinstance(value, str):
        holder[key] = mutated_text(value, random)
    elif chance < 0.7:
        holder[key] = deepcopy(random.choice(ODD_VALUES))
    elif chance < 0.8:
        donor, name = random.choice(entries)
        holder[key] = deepcopy(donor[name])
    elif chance < 0.9 or not isinstance(key, str):
        del holder[key]
    else:
        holder[random.choice([mutated_text(key, random), random.choice(entries)[1]])] = holder.pop(key)


def originals():
    """Each rules.yaml that is bundled or in the manual, with the game.yaml that it is for."""
    games = [(file.with_name("game.yaml").read_text("utf-8"), file.read_text("utf-8")) for file in BUNDLED]
    games = [(re.sub(r"^(rules|deck):.*\n( .*\n)*", "", game, flags=re.MULTILINE), rules) for game, rules in games]
    page = (ROOT / "docs/reference/rules.md").read_text("utf-8")
    return games + [(None, rules) for rules in re.findall(r'title="demo/rules.yaml"\n(.*?)```', page, re.DOTALL)]


BUNDLED = sorted(file for file in (ROOT / "content").rglob("rules.yaml") if file.with_name("game.yaml").exists())
ORIGINALS = originals()


def try_mutated(folder, seed):
    random = Random(seed)
    game, text = ORIGINALS[seed % len(ORIGINALS)]
    rules = yaml.load(text, yaml.CSafeLoader)
    mutate(rules, random)
    (folder / "game.yaml").write_text(game or PACK["demo/game.yaml"], "utf-8")
    (folder / "cards/pack.yaml").write_text("[]" if game else PACK["demo/cards/pack.yaml"], "utf-8")
    (folder / "rules.yaml").write_text(yaml.dump(rules, Dumper=yaml.CSafeDumper, sort_keys=False), "utf-8")
    if errors := errors_of(folder):
        assert all(each.place for each in errors)
    else:
        with suppress(UserError):
            play(interpreter_of(cardwright.load_game(folder)), random, 8)
    return bool(errors)


@pytest.fixture
def folder(write, monkeypatch):
    monkeypatch.setattr(course, "MOST_SECONDS", 0.05)
    return write(PACK) / "demo"


def test_generated_rules_are_refused_or_played(folder):
    kept = [try_generated(folder, seed) for seed in range(4 * ROUNDS)]
    assert sum(kept) > 5 * len(kept), "the programs no longer get as far as being played"


def histories(folder):
    """What was offered and what came of it, in a few random games."""
    interpreter = interpreter_of(cardwright.load_game(folder))
    for seed in range(6):
        match, random, seen = interpreter.start(Dice(seed), 2, []), Random(seed), []
        with suppress(RulesFault):
            table = Table(match)
            for decision in islice(iter(lambda table=table: table.decision, None), 25):
                table.answer(random.choice(decision.moves))
                seen.append((len(decision.moves), repr(match.observe()), [tell(each, None) for each in match.log[-9:]]))
        yield seen


def test_values_that_are_kept_for_later_change_no_game(folder, monkeypatch):
    compared = 0
    for seed in range(100, 100 + 4 * ROUNDS):
        write_generated(folder, Random(seed))
        kept = list(histories(folder))
        with monkeypatch.context() as patch:
            patch.setattr(expressions, "READING", set())
            assert list(histories(folder)) == kept
        compared += sum(map(len, kept))
    assert compared > 100 * ROUNDS


def test_damaged_rules_are_refused_or_played(folder):
    assert {try_mutated(folder, seed) for seed in range(2 * len(ORIGINALS) * ROUNDS)} == {True, False}
