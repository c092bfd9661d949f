"""The forms that an entry of `effects` can take."""

import json
import pickle

import jsonschema
import pytest

from cardwright import load_game
from cardwright.content.cards.data import card_data
from cardwright.english.tree import Effect, Manual
from tests.english.duel_set import FIELDS, card, duel_set, marked

FORMS = f"""
- name: Ada
  {FIELDS["minion"].replace(", ", chr(10) + "  ")}
  effects:
    - "Battlecry: Draw a card."
    - On death: Draw   TWO cards.
    - "[on play] Mill 1."
    - deathrattle: Mill 2.
    - Whenever you play a spell, Ada gains +1 Attack.
    - Taunt, Rush
    - spell_damage: 2
    - Spell Damage: 1
    - ability: {{cost: Sacrifice a minion, do: Draw cards equal to its Attack.}}
    - manual: It sings.
    - battlecry: {{manual: Hum.}}
"""


def test_each_form_prints_as_it_was_written(write):
    game = load_game(duel_set(write, FORMS))
    assert [tuple(line) for line in game.rules_lines(game.cards[0])] == [
        ("Battlecry", "Draw a card.", False),
        ("On death", "Draw TWO cards.", False),
        ("Battlecry", "Mill 1.", False),
        ("Deathrattle", "Mill 2.", False),
        ("", "Whenever you play a spell, Ada gains +1 Attack.", False),
        ("Taunt, Rush", "", False),
        ("Spell Damage 2", "", False),
        ("Spell Damage 1", "", False),
        ("Ability", "(Cost: Sacrifice a minion) Draw cards equal to its Attack.", False),
        ("", "It sings.", True),
        ("Battlecry", "Hum.", True),
    ]


def test_entries_read_back_from_json_and_from_a_pickle(cli, write):
    game = load_game(duel_set(write, FORMS))
    data = card_data(game, game.cards[0])
    again = load_game(duel_set(write, json.dumps([data])))
    assert again.cards[0].effects == game.cards[0].effects == pickle.loads(pickle.dumps(game.cards[0].effects))
    assert again.rules_lines(again.cards[0]) == game.rules_lines(game.cards[0])


def test_an_editor_takes_every_form_and_no_misspelt_key(cli, write):
    folder = duel_set(write, FORMS)
    cli("schema", ".")
    schema = jsonschema.Draft7Validator(json.loads((folder / "schemas/cards.schema.json").read_text("utf-8")))
    good = ["Taunt", {"On death": "x"}, {"battlecry": "x"}, {"spell_damage": 2}, {"ability": {"cost": "x", "do": "y"}}]
    bad = [{"batlecry": "x"}, {"spell_damage": "many"}, {"ability": {"cost": "x"}}, {"battlecry": [{"draw": 1}]}]
    verdicts = [schema.is_valid([{"name": "A", "kind": "spell", "cost": 1, "effects": [each]}]) for each in good + bad]
    assert verdicts == [True] * len(good) + [False] * len(bad)


def test_cards_that_say_the_same_in_other_words_are_printings_of_one_card(write):
    cards = card('"Battlecry: Draw a card."') + card("battlecry: draw 1").replace("name:", "id: b, name:")
    first, second = load_game(duel_set(write, cards)).cards
    assert first.is_printing_of(second)


def test_cards_share_an_entry_unless_it_holds_their_name(cli, write):
    lines = '"Battlecry: Draw a card.", "Battlecry: Ada gains +1 Attack."'
    duel_set(write, card(lines) + card(lines, name="Bo"))
    assert [(each["code"], each["line"]) for each in cli.json("check", ".").diagnostics] == [("card/bad-words", 2)]
    first, second = load_game(duel_set(write, card("Taunt") + card("Taunt", name="Bo"))).cards
    assert first.effects[0] is second.effects[0]


@pytest.mark.parametrize(
    ("kind", "words", "effect"),
    [
        ("minion", "Deathrattle: Sing.", Effect("deathrattle", steps=(Manual("Sing."),))),
        ("minion", "Sing.", Effect("manual", rules=(Manual("Sing."),))),
        ("spell", "Sing.", Effect("spell", steps=(Manual("Sing."),))),
        ("spell", "Deathrattle: Sing.", Effect("manual", rules=(Manual("Deathrattle: Sing."),))),
    ],
)
def test_manual_words_go_under_the_heading_that_they_start_with(write, kind, words, effect):
    game = load_game(duel_set(write, card(f'manual: "{words}"', kind)))
    assert game.ruleset.language.effects_of(game.cards[0]) == (effect,)


@pytest.mark.parametrize(
    ("effects", "code", "words"),
    [
        ('"Battlecry: Draw 2 ^zebras."', "bad-words", "zebras"),
        ("Battlecry: Draw 2 ^zebras.", "bad-words", "zebras"),
        ("battlecry: Draw 2 ^zebras.", "bad-words", "zebras"),
        ("ability: {cost: Discard 2 ^zebras, do: Draw a card.}", "bad-words", "zebras"),
        ("ability: {cost: Discard a card, do: Draw 2 ^zebras.}", "bad-words", "zebras"),
        ("^batlecry: Draw a card.", "unknown-key", "did you mean `battlecry`?"),
        ("^Batlecry: Draw a card.", "unknown-key", "did you mean `battlecry`?"),
        ("ability: {do: Draw a card., ^cots: Mill 1.}", "unknown-key", "did you mean `cost`?"),
        ("{battlecry: Draw a card., ^deathrattle: Mill 1.}", "bad-value", "start a new item"),
        ("battlecry: ^[draw: 1]", "bad-value", "must be words"),
        ('^battlecry: ""', "bad-value", "has no words"),
        ("spell_damage: ^lots", "bad-value", "a whole number"),
        ("^[Taunt]", "bad-value", "a line of words"),
    ],
)
def test_a_slip_is_shown_where_it_is(cli, write, effects, code, words):
    text, place = marked(card(effects))
    duel_set(write, text)
    (fault,) = cli.json("check", ".").diagnostics
    assert (fault["code"], (fault["line"], fault["column"])) == (f"card/{code}", place)
    assert words in f"{fault['message']} {fault['hint']}"
