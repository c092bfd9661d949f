from random import Random

import pytest

from cardwright.content.loading import load_game
from cardwright.diagnostics import Problems
from cardwright.legality.decks import check_deck
from cardwright.playtest.balance.deck_builder import DeckBuilder

GAME = """
format: 1
name: Harbour
terms: {flags: [red, blue, green, gold]}
kinds:
  captain: {fields: {flag: {type: choice, of: flags}, purse: integer}}
  crew: {fields: {flag: {type: choice, of: flags}, wage: integer, limit: integer}}
deck:
  sections: {captain: [captain], crew: [crew]}
  rules:
    - {id: captain, in: captain, count: 1}
    - {id: size, in: crew, count: 12}
    - {id: copies, copies: {field: limit, default: 1}}
"""
FLAGS = ["red", "blue", "green", "gold"]
CARDS = [f"- {{name: Captain {flag}, kind: captain, flag: {flag}, purse: {22 + n}}}" for n, flag in enumerate(FLAGS)]
CARDS += [
    f"- {{name: Hand {n}, kind: crew, flag: {FLAGS[n % 4]}, wage: {n % 5}, limit: {1 + n % 3}}}" for n in range(32)
]
RULES = [
    "in: crew, require: {flag: {field: flag, in: captain}}",
    "exclusive: [{flag: red}, {flag: blue}, {flag: gold}]",
    "sum: {field: wage, max: {field: purse, in: captain}}",
    "sum: {field: wage, min: 32}",
    "sum: {field: wage, exactly: 24}",
    "sum: {field: wage * 2, per: name, max: 24}",
    "in: crew, where: {wage: {min: 3}}, count: 7",
    "in: crew, each: flag, count: 3",
    "in: crew, each: wage, count: {max: 3}",
    "distinct: {field: flag, max: 2}",
    "distinct: {field: wage, min: 5}",
    "repeated: {max: 1}",
    "if: {where: {name: Captain red}}, in: crew, where: {flag: red}, count: {min: 6}",
]


def builder_for(write, *rules):
    game = GAME + "".join(f"    - {{id: rule-{n}, {rule}}}\n" for n, rule in enumerate(rules))
    game = load_game(write({"game.yaml": game, "cards/all.yaml": "\n".join(CARDS)}), problems := Problems())
    assert not list(problems)
    return DeckBuilder(game, [])


@pytest.mark.parametrize("rule", RULES)
def test_decks_are_legal_and_between_them_hold_nearly_every_card(write, rule):
    builder, random, seen = builder_for(write, rule), Random(1), set()
    for _ in range(24):
        lines = builder.build(random.sample(range(len(CARDS)), len(CARDS)), random)
        check_deck(builder.game, builder.deck(lines), problems := Problems())
        assert not list(problems)
        seen |= {line.card for line in lines}
    assert len(seen) >= 0.8 * len(CARDS)


def test_the_card_that_is_wanted_most_decides_between_exclusive_groups(write):
    builder, random = builder_for(write, RULES[1]), Random(1)
    for first in range(12):
        lines = builder.build([first, *(card for card in range(len(CARDS)) if card != first)], random)
        assert first in {line.card for line in lines}
