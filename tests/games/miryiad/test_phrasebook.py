"""docs/effects.md is true, and tells of every verb and entry."""

import re
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from cardwright import load_game
from cardwright.content.values import Context
from cardwright.games.miryiad.effects.entries import ENTRIES
from cardwright.games.miryiad.effects.steps import VERBS, walk
from cardwright.games.miryiad.words.english import Voice
from cardwright.ruleset import RulesLine

ROOT = Path(__file__).parents[3]
PAGE = (ROOT / "docs/effects.md").read_text(encoding="utf-8")
CONTEXT = Context(load_game(ROOT / "tests/conformance"))


def rows(*header):
    heading = re.escape(f"| {' | '.join(header)} |")
    tables = re.findall(rf"^{heading}\n.*\n((?:\|.*\n)+)", PAGE, re.MULTILINE)
    return [[cell.strip(" `") for cell in row.split("|")[1:-1]] for table in tables for row in table.splitlines()]


def read(data):
    return ENTRIES.read(data, CONTEXT)


def load(text):
    return YAML(typ="base").load(text)


@pytest.mark.parametrize(("steps", "words"), rows("Steps", "Words"))
def test_steps_and_words_are_the_same_thing(steps, words):
    entry = read({"do": load(steps)})
    assert entry.words(Voice(), as_written=True) == words
    assert read({"do": words}).steps == entry.steps
    assert read(ENTRIES.dump(entry)) == entry


@pytest.mark.parametrize(("entry", "line", "kinds"), rows("Entry", "Printed", "On"))
def test_entries_print_as_shown(entry, line, kinds):
    entry = read(load(entry))
    assert str(RulesLine(entry.keyword(), entry.words(Voice(), as_written=True))) == line
    named = {"Soul": "soul", "Life card": "life", "Wits": "wits", "ITEM": "wits"}
    assert set(entry.kinds) == set(() if kinds == "any" else map(named.get, kinds.split(", ")))


@pytest.mark.parametrize(("variation", "usual"), rows("You may write", "For"))
def test_other_ways_to_say_it(variation, usual):
    entry = read({"do": variation})
    assert entry.words(Voice(), as_written=False) == usual
    assert entry.words(Voice(), as_written=True) == variation


def test_nothing_is_left_out():
    shown = {step.key for steps, _ in rows("Steps", "Words") for step in walk(read({"do": load(steps)}).steps)}
    assert shown | {"manual"} == set(VERBS.models)
    assert {read(load(entry)).key for entry, *_ in rows("Entry", "Printed", "On")} == set(ENTRIES.models)
