"""Arithmetic in deck rules."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardwright.content.game.formula import parse_formula
from cardwright.content.values import Invalid

WIRES = Path(__file__).parents[1] / "formats/2/deck-formulas"
DECK = "Bo / 2 Cook / cook-2 / Gunner / Spy / 3 Rat / Reef / Reserve: / 2 Pilot"


def test_the_stored_game_opens(cli):
    result = cli.json("check", WIRES)
    assert (result.codes, result.summary["decks"]) == ([], 2)


@pytest.mark.parametrize(
    ("cards", "broken"),
    [
        ("4 Merger, 3 Toll Gate, 8 Courier", []),
        ("4 Merger, 2 Toll Gate, 9 Courier", ["influence"]),
        ("4 Merger, 2 Toll Gate, 1 Back Door, 8 Courier", ["influence"]),
        ("4 Merger, 4 Toll Gate, 5 Courier, 2 Embassy", ["influence"]),
        ("4 Merger, 3 Toll Gate, 6 Courier, 2 Embassy", []),
        ("4 Merger, 15 Toll Gate", []),
        ("4 Merger, 16 Toll Gate", ["agenda-points"]),
        ("5 Merger, 14 Toll Gate", ["agenda-points"]),
        ("3 Merger, 7 Toll Gate", ["size"]),
        ("3 Merger, 6 Toll Gate, 1 Lean Books", []),
        ("3 Merger, 5 Toll Gate, 1 Lean Books, 1 Back Door", ["restricted"]),
        ("3 Merger, 6 Toll Gate, 1 Lean Boks", ["unknown-card"]),
    ],
)
def test_influence_agenda_points_and_size(cli, cards, broken):
    result = cli.json("check", "-", "--game", WIRES, input="Amber Works\n" + cards.replace(", ", "\n"))
    assert result.codes == [f"deck/{rule}" for rule in broken]


@pytest.mark.parametrize(
    ("options", "total"),
    [
        ("field: [wage, limit]", "38.3"),
        ("field: wage, per: name", "6.1"),
        ("field: rare", "1"),
        ("field: wage × (copies − 1), per: name", "4.2"),
        ("""field: 'wage = "X"'""", "1"),
        ("""field: 'flags = "RED" and kind != "captain"'""", "2"),
        ("field: flags = captain.flags", "5"),
        ("field: 'min(wage, 1) + -max(limit, 2) * 2', per: name", "-38.9"),
        ("field: 'count(crew, wage > this.wage)', per: name", "27"),
    ],
)
def test_what_a_card_adds(harbour, options, total):
    [found] = harbour(f"{{id: r, sum: {{{options}, min: 100}}}}", DECK).diagnostics
    assert f"adds up to {total} over" in found["message"]


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("captain.purse * 10 + count(deck)", "102"),
        ("100 + ceil(count(crew) / 3) + count(chart)", "104"),
        ("100 * floor(1 / 3 * 3)", "100"),
        ("sum(reserve, wage) * 25", "100"),
        ("if(count(dice) > 0, 1 / count(dice), 50)", "50"),
    ],
)
def test_a_bound_is_worked_out(harbour, formula, value):
    [found] = harbour(f"{{id: r, count: '{formula}'}}", DECK).diagnostics
    assert found["message"].endswith(f"must have exactly {value}")


def test_copies_may_be_worked_out_for_each_card(harbour):
    [found] = harbour("{id: r, copies: 'if(wage = 1, 2, 3)'}", DECK).diagnostics
    assert "3 copies of `Cook`" in found["message"]


def test_without_its_leader_a_formula_does_not_apply(harbour):
    assert harbour("{id: r, count: captain.purse + 1}", "Cook").codes == []


@pytest.mark.parametrize(
    ("formula", "word", "words"),
    [
        ("1 + captain.prse", "captain.prse", "did you mean `purse`?"),
        ("1 + count(crow)", "crow", "did you mean `crew`?"),
        ('count(crew, flags = "bleu")', '"bleu"', "did you mean `blue`?"),
        ("count(crew, flags = blue)", "blue", "in quotes"),
        ("sum(crew, flags + 1)", "flags", "not a number"),
        ("1 + purse", "purse", "which card's"),
        ("flor(2)", "flor", "did you mean `floor`?"),
        ("2 + floor(1, 2)", "floor", "too many"),
        ("2 + * 3", "*", "not expected"),
        ("sum(crew, count(crew))", "count(crew)", "cannot stand inside"),
        ("1 / count(dice)", "r,", "divides by zero"),
    ],
)
def test_a_faulty_formula_is_reported_at_its_word(harbour, formula, word, words):
    rule = f"{{id: r, count: '{formula}'}}"
    [found] = harbour(rule).diagnostics
    assert (found["file"], found["line"], found["column"]) == ("game.yaml", 18, rule.index(word) + 7)
    assert words in found["message"] + found["hint"]


@settings(max_examples=200)
@given(st.lists(st.sampled_from([*'1()+-*=,."', " not ", " or ", "if(", "a", "(" * 90, "-" * 150]), max_size=12))
def test_any_text_is_a_formula_or_an_error(parts):
    text = "".join(parts)
    try:
        assert all(node.offset < len(text) for node in parse_formula(text).walk())
    except Invalid as fault:
        assert fault.hint
