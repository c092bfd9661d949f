import csv
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardwright import load_game

EQUIPS = "The equipped Soul gains +500 ATTACK."


def split(corners, text, kind):
    return corners.ruleset.split_effects(text, corners, kind)


@pytest.mark.parametrize(
    ("kind", "cell", "entries"),
    [
        ("soul", "ON ATTACK: DRAW 2 CARDS,\nDISCARD 2 CARDS.", [{"on_attack": "DRAW 2 CARDS, DISCARD 2 CARDS."}]),
        ("soul", "On Play: Draw 1 on flip - Mill 1", [{"on_play": "Draw 1"}, {"on_flip": "Mill 1"}]),
        ("soul", "**ON PLAY:** Draw 1.\r\n[ON BLOCK] Mill 1.", [{"on_play": "Draw 1."}, {"on_block": "Mill 1."}]),
        ("soul", "ON PLAY: Draw 1.\nMill 1.", [{"on_play": "Draw 1. Mill 1."}]),
        (
            "soul",
            "REGENERATE (2)\nON PLAY: Draw 1. Regenerate 1",
            [{"regenerate": 2}, {"on_play": "Draw 1."}, {"regenerate": 1}],
        ),
        (
            "soul",
            "QUICK ABILITY: (Cost: Mill 1.) Draw 1.",
            [{"ability": {"quick": True, "do": "(Cost: Mill 1.) Draw 1."}}],
        ),
        ("soul", "COST: Discard 1. Lose 1 Life.", [{"cost": "Discard 1. Lose 1 Life."}]),
        ("life", "ABILITY: Draw 1. WHEN DESTROYED: Mill 1.", [{"ability": "Draw 1."}, {"when_destroyed": "Mill 1."}]),
        ("wits", "Draw 2 cards.", [{"do": "Draw 2 cards."}]),
        ("wits", "COST: Discard a card. Draw 2 cards.", [{"cost": "Discard a card."}, {"do": "Draw 2 cards."}]),
        ("wits", "Cost: Discard a card\nDraw 2 cards", [{"cost": "Discard a card"}, {"do": "Draw 2 cards"}]),
        ("wits", "COST: Mill 1. Lose 1 Life.\nDraw 2.", [{"cost": "Mill 1. Lose 1 Life."}, {"do": "Draw 2."}]),
        ("wits", f"Draw 1.\n{EQUIPS}", [{"do": "Draw 1."}, {"static": EQUIPS}]),
        ("soul", " \n", []),
    ],
)
def test_each_keyword_starts_an_entry(corners, kind, cell, entries):
    assert split(corners, cell, kind) == entries


@pytest.mark.parametrize(
    ("kind", "cell", "entries"),
    [
        ("soul", "ON PLAY: Draw 1 unless it rains.", [{"on_play": [{"manual": "Draw 1 unless it rains."}]}]),
        ("soul", "ON PLAY: Draw 1.\nIt flies.", [{"on_play": "Draw 1."}, {"manual": "It flies."}]),
        ("soul", "It flies. ON PLAY: Draw 1.", [{"manual": "It flies."}, {"on_play": "Draw 1."}]),
        ("soul", "ABILITY: COST: Mill 1. Draw 1.", [{"ability": [{"manual": "COST: Mill 1. Draw 1."}]}]),
        ("life", "WHEN DESTROYED: Ready this Soul.", [{"when_destroyed": [{"manual": "Ready this Soul."}]}]),
    ],
)
def test_words_that_cannot_run_keep_their_keyword(corners, kind, cell, entries):
    assert split(corners, cell, kind) == entries


@pytest.mark.parametrize(
    ("kind", "cell"),
    [
        ("soul", "Draw 1 card."),
        ("soul", "Your Souls gain ON ATTACK: Draw 1."),
        ("soul", "Life Cost: halved."),
        ("soul", "ON PLAY:"),
        ("wits", "ON ATTACK: Draw 1."),
        ("wits", "REGENERATE 1"),
        ("wits", "Your Souls gain +500 ATTACK."),
        ("token", "ABILITY: Draw 1."),
    ],
)
def test_what_is_not_the_cards_own_effect_is_kept_whole(corners, kind, cell):
    assert split(corners, cell, kind) == [{"manual": cell}]


@pytest.mark.parametrize("cell", ["Your Souls gain REGENERATE 1.", "ON PLAY/ON FLIP: Draw 1."])
def test_a_line_that_holds_a_heading_and_can_run_is_kept_whole(corners, cell):
    assert split(corners, cell, "soul") == [cell]


PIECES = ["ON PLAY:", "COST:", "QUICK", "ABILITY:", "REGENERATE 1", "Draw 1", "zebra", ".", "\n", "(", ")", ":"]


@given(st.lists(st.sampled_from(PIECES), max_size=9), st.sampled_from(["soul", "wits", "life"]))
def test_no_words_are_lost(corners, pieces, kind):
    kept = repr(split(corners, " ".join(pieces), kind))
    assert [kept.count(words) for words in ("zebra", "Draw 1")] == [pieces.count("zebra"), pieces.count("Draw 1")]


def test_the_printed_words_of_the_sample_set_import_as_the_same_rules(cli, tmp_path):
    game = load_game("miryiad")
    printed = {card.id: "\n".join(map(str, game.ruleset.word(card))) for card in game.cards}
    # A sheet cannot declare the sample set's tokens and keywords.
    cards = [card for card in game.cards if not re.search("Sapling|Hornet|Rally|Compost", printed[card.id])]
    with (tmp_path / "set.csv").open("w", encoding="utf-8", newline="") as file:
        sheet = csv.writer(file)
        sheet.writerow(["id", "name", "kind", "types", "attack", "life_cost", "life", "effects"])
        for card in cards:
            numbers = (card.fields.get(name) for name in ("attack", "life_cost", "life"))
            sheet.writerow([card.id, card.name, card.kind, ", ".join(card.fields["types"]), *numbers, printed[card.id]])
    assert cli("import", "set.csv", "--into", "again", "--extends", "miryiad").exit_code == 0
    again = {card.id: card for card in load_game(tmp_path / "again").cards}
    for card in cards:
        if not game.ruleset.is_manual(card):
            assert game.ruleset.explain(again[card.id]) == game.ruleset.explain(card)
            assert not game.ruleset.is_manual(again[card.id])
