"""The tables of docs/reference/effects.md are true, and tell of every step and heading."""

import re
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from cardwright.games.miryiad.steps.base import VERBS, walk
from tests.games.miryiad.reading import explained, language, read

PAGE = (Path(__file__).parents[3] / "docs/reference/effects.md").read_text(encoding="utf-8")


def rows(*header):
    heading = re.escape(f"| {' | '.join(header)} |")
    tables = re.findall(rf"^{heading}\n.*\n((?:\|.*\n)+)", PAGE, re.MULTILINE)
    return [[cell.strip(" `") for cell in row.split("|")[1:-1]] for table in tables for row in table.splitlines()]


def load(text):
    return YAML(typ="base").load(text)


@pytest.mark.parametrize(("steps", "words"), rows("Steps", "Words"))
def test_steps_and_words_are_the_same_thing(steps, words):
    entry = read({"on_play": load(steps)})
    assert entry.line.text == words
    assert explained(read({"on_play": words})) == explained(entry)
    assert read(entry.data) == entry


@pytest.mark.parametrize(("entry", "line", "kinds"), rows("Entry", "Printed", "On"))
def test_entries_print_as_shown(entry, line, kinds):
    entry = read(load(entry))
    assert str(entry.line) == line
    if kinds != "any":
        named = {"Soul": "soul", "Life card": "life", "Wits": "wits", "ITEM": "wits"}
        homes = language().vocabulary.headings[entry.key].kinds or named.values()
        assert set(homes) == set(map(named.get, kinds.split(", ")))


@pytest.mark.parametrize(("variation", "usual"), rows("You may write", "For"))
def test_other_ways_to_say_it(variation, usual):
    entry = read({"do": variation}, "wits")
    assert explained(entry, "wits") == usual
    assert entry.line.text == variation


def test_nothing_is_left_out():
    shown = {step.key for steps, _ in rows("Steps", "Words") for step in walk(read({"do": load(steps)}).do.steps)}
    assert shown | {"manual"} == set(VERBS.models)
    keys = {read(load(entry)).key for entry, *_ in rows("Entry", "Printed", "On")}
    assert keys == {*language().vocabulary.headings, "manual"}


def test_words_inside_a_step_print_as_steps_would():
    entry = read({"on_play": [{"may": {"pay": "pay 1 life", "do": "draw two"}}]})
    assert entry.line.text == "You may lose 1 Life to draw 2 cards."
    assert entry.data == {"on_play": [{"may": {"pay": "pay 1 life", "do": "draw two"}}]}


def test_words_inside_a_step_may_say_what_steps_cannot():
    entry = read({"on_play": [{"may": {"do": "Look at the top card of your deck."}}]})
    assert entry.line.text == "You may look at the top card of your deck."
    assert entry == read({"on_play": entry.line.text})
