"""Every line in the tables of the card language's page is read, or refused, as the page says."""

import re
from pathlib import Path

import pytest

from cardwright.content.values import Invalid
from cardwright.english.parser import parse_line
from cardwright.english.wording import effect_line
from tests.english.vocabularies import vocabulary

PAGE = (Path(__file__).parents[2] / "docs/reference/card-language.md").read_text("utf-8")


def rows(column):
    """The rows of each table that has this column, from that column on."""
    found = []
    for table in re.findall(r"(?:^\|.*\n)+", PAGE, re.MULTILINE):
        header, _, *body = ([cell.strip() for cell in row.split("|")[1:-1]] for row in table.splitlines())
        if column in header:
            found += [row[header.index(column) :] for row in body]
    assert found, column
    return found


def lines(*columns):
    return [line for column in columns for cell, *_ in rows(column) for line in re.findall("`([^`]+)`", cell)]


def meaning(line, kind, game="duel"):
    words = vocabulary(game)
    effects = parse_line(line, words, kind, "Den Keeper")
    return " ".join(str(effect_line(each, words, kind, True)) for each in effects)


def refusal(line, kind):
    with pytest.raises(Invalid) as caught:
        meaning(line, kind)
    return str(caught.value)


@pytest.mark.parametrize("line", lines("Write", "So a card can say"))
def test_an_example_is_read_on_a_minion_or_a_spell(line):
    try:
        assert meaning(line, "minion")
    except Invalid:
        assert meaning(line, "spell")


@pytest.mark.parametrize("line", lines("Write, in Miryiad"))
def test_an_example_is_read_on_a_soul(line):
    assert meaning(line, "soul", "miryiad")


@pytest.mark.parametrize(("line", "said"), rows("Line"))
def test_an_explanation_is_word_for_word(line, said):
    assert meaning(line.strip("`"), "spell") == said


@pytest.mark.parametrize(("line", "message"), [row[:2] for row in rows("Refused line")])
def test_a_refusal_gives_the_reason_shown(line, message):
    assert message in refusal(line.strip("`"), "minion" if "Battlecry" in line else "spell")


@pytest.mark.parametrize("line", lines("Refused example"))
def test_a_limit_still_holds(line):
    assert refusal(line, "minion")
    assert refusal(line, "spell")
