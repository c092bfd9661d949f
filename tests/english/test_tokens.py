"""Tokens are cards: they print, scenarios name them, and decks may not hold them."""

import json
from pathlib import Path

from cardwright import load_game
from tests.english.duel_set import FIELDS, card, duel_set
from tests.render.pdf_reader import read_pages

WISPS = card("'Summon two 1/1 Wisps with Taunt and \"Deathrattle: draw a card.\"'", "spell", "Call")
STORED = Path(__file__).parents[1] / "formats/2/tokens"


def test_a_token_that_a_line_describes_is_a_card_of_the_game(write):
    game = load_game(duel_set(write, WISPS + WISPS.replace("Call", "Echo") + card("Summon a 2/3 Wisp.", "spell")))
    small, large = (each for each in game.cards if each.token)
    assert (small.id, small.quantity, dict(small.fields)) == (
        "wisp-token",
        2,
        {"cost": 0, "attack": 1, "health": 1, "tribes": ()},
    )
    assert [str(line) for line in game.rules_lines(small)] == ["Taunt", "Deathrattle: draw a card."]
    assert (large.id, large.fields["health"]) == ("wisp-token-2-3", 3)


def test_it_prints_marked_as_a_token_and_is_not_counted_as_written(cli, write):
    folder = duel_set(write, WISPS)
    assert cli.json("check", ".").summary["cards"] == 1
    assert cli.json("print", ".", "-o", "out.pdf").summary["pieces"] == 3
    letters = "".join(each.letter for each in read_pages((folder / "out.pdf").read_bytes())[0].letters)
    assert letters.count("MINIONTOKEN") == 2


def test_a_scenario_names_it(cli, write):
    scenario = {
        "name": "two come",
        "given": {"p1": {"hand": ["Call"], "mana": 1, "board": ["Wisp token"]}},
        "when": ["p1 play Call"],
        "then": {"p1": {"board": ["3 Wisp"]}},
    }
    write({"scenarios/wisps.yaml": json.dumps({"scenarios": [scenario]})})
    duel_set(write, WISPS)
    result = cli.json("test", ".")
    assert (result.diagnostics, result.summary["passed"]) == ([], 1)


def test_no_deck_may_hold_it_and_a_real_card_keeps_its_name(cli, write):
    write({"decks/a.txt": "1 Wisp\n1 wisp-token\n"})
    duel_set(write, WISPS + card("", name="Wisp"))
    found = cli.json("check", ".").diagnostics
    assert [(each["code"], each["line"]) for each in found] == [("deck/token", 2)]


def test_a_token_in_a_card_file_is_the_one_that_lines_make(write):
    own = f"- {{name: Wisp, {FIELDS['minion'].replace('cost: 1', 'cost: 0')}, token: true, icon: ghost}}\n"
    game = load_game(duel_set(write, own + card("Summon a 1/1 Wisp., Summon a Wisp.", "spell")))
    assert [(each.name, each.token) for each in game.cards] == [("Wisp", True), ("Ada", False)]


def test_an_export_says_which_cards_are_tokens(cli, write):
    folder = duel_set(write, WISPS)
    cli("export", ".", "--to", "json", "-o", "out.json")
    spell, token = json.loads((folder / "out.json").read_text("utf-8"))["cards"]
    assert ("token" in spell, token["token"], token["effects"]) == (False, True, ["Taunt", "Deathrattle: draw a card."])


def test_a_stored_game_with_tokens_opens(cli):
    assert cli.json("check", STORED).diagnostics == []
    assert [each.name for each in load_game(STORED).cards if each.token] == ["Ember", "Ash"]
