"""The layouts of kinds that name no template."""

from pathlib import Path

import pytest

from tests.render.faces.proof import unspaced
from tests.render.looks import assert_looks_like

REFERENCE = Path(__file__).parent / "reference"
ELEMENTS = ["fire", "water"]
FIELDS = {
    "cost": {"type": "integer", "also": ["X"]},
    "constitution": "integer",
    "speed": "number",
    "hp": {"type": "integer", "label": "Health"},
    "range": "integer",
    "rarity": {"type": "choice", "of": ["common", "rare"]},
    "traits": "list",
    "unique": "boolean",
    "banned": "boolean",
    "element": {"type": "choice", "of": ELEMENTS},
    "weakness": {"type": "choice", "of": ELEMENTS},
    "memo": {"type": "text", "printed": False},
}
BEAST = {
    "name": "Ember Fox",
    "icon": "fire",
    "text": "When it attacks, draw a card.",
    "flavor": "Catch it if you can.",
    "cost": "X",
    "constitution": 1200,
    "speed": 1.5,
    "hp": 0,
    "range": 7,
    "rarity": "rare",
    "traits": ["Swift", "Sly"],
    "unique": True,
    "banned": False,
    "element": "fire",
    "weakness": "water",
    "memo": "Too strong?",
}
COIN = {"name": "Gold", "icon": "coins", "value": 5}


def test_numbers_become_badges_words_become_tags_and_the_rest_are_labelled(proof):
    printed = proof(None, BEAST, fields=FIELDS)
    assert printed.codes == []
    assert printed.lines == [
        *("EmberFox", "RARE·SWIFT·SLY·UNIQUE", "Whenitattacks,drawacard."),
        *("Range:7", "Element:fire", "Weakness:water", "Catchitifyoucan."),
        *("X", "COST", "1200", "CONSTITUTION", "1.5", "SPEED", "0", "HEALTH"),
    ]


@pytest.mark.parametrize(
    "kind",
    [
        *({"size": size} for size in ("mini", "tarot", "square", [88, 63], [63.5, 44.45], [50, 50], [36, 60])),
        {"size": [60, 60], "shape": "circle"},
        {"size": [52, 60], "shape": "hexagon"},
        {"size": [60, 52], "shape": "hexagon"},
    ],
    ids=str,
)
def test_nothing_is_lost_at_any_size_or_shape(proof, kind):
    printed = proof(None, BEAST, fields=FIELDS, **kind)
    words = unspaced(printed.page.text).lower()
    assert printed.codes == []
    shown = (
        "Ember Fox",
        BEAST["text"],
        BEAST["flavor"],
        "constitution",
        "1200",
        "1.5",
        "rare",
        "Sly",
        "unique",
        "water",
    )
    assert [each for each in shown if unspaced(each).lower() not in words] == []
    assert "banned" not in words
    assert "strong" not in words


@pytest.mark.parametrize("shape", ["rectangle", "circle", "hexagon"])
def test_a_small_token_shows_its_number_largest(proof, shape):
    size = [15, 17.3 if shape == "hexagon" else 15]
    printed = proof(None, COIN, fields={"value": "integer"}, size=size, shape=shape, options=["--layout", "duplex"])
    assert printed.codes == []
    assert max(printed.letters, key=lambda letter: letter.size).letter == "5"


def test_the_kind_is_named_only_if_there_are_others(run, write):
    write({"game/cards/all.yaml": "- {name: Pawn, kind: foot_soldier}"})
    for kinds, band in (("foot_soldier: {}", "TOY"), ("foot_soldier: {}, spell: {}", "FOOTSOLDIER")):
        write({"game/game.yaml": f"{{format: 1, name: Toy, kinds: {{{kinds}}}}}"})
        assert run().lines == ["Pawn", band]


@pytest.mark.parametrize("name", ["tags", "rules", "game", "stat_1", "other_fields", "kind_label"])
def test_a_field_with_the_name_of_a_built_in_value_is_a_field_like_any_other(proof, name):
    fields = {"rarity": FIELDS["rarity"], "cost": "integer", "note": "text"}
    card = {"rarity": "rare", "cost": 3, "note": "Kept", name: "Mine"}
    lines = proof(None, card, fields=fields | {name: {"type": "text", "label": "Own"}}).lines
    assert lines == ["Pawn", "RARE", "Note:Kept", "Own:Mine", "3", "COST"]
    assert "Mine" not in proof(None, card, fields=fields | {name: {"type": "text", "printed": False}}).words


def test_in_a_games_own_template_its_field_wins_and_nothing_else_is_lost(proof):
    element = 'it: {text: ["{tags}", "{other_fields}"], box: [5, 5, 50, 50]}'
    printed = proof(element, {"tags": "Mine", "rarity": "rare"}, fields={"tags": "text", "rarity": FIELDS["rarity"]})
    assert printed.lines == ["Mine", "Rarity:rare"]


def test_a_very_long_text_takes_the_pictures_room(proof):
    text = "Draw two cards and then discard one. " * 36
    printed = proof(None, {"text": text})
    assert printed.codes == []
    assert unspaced(text) in printed.words


@pytest.mark.parametrize(
    ("name", "card", "kind", "options"),
    [
        ("card", BEAST, {"fields": FIELDS}, []),
        ("card-low-ink", BEAST, {"fields": FIELDS}, ["--low-ink"]),
        ("card-without-words", COIN, {"fields": {"value": "integer"}}, []),
        ("wide", BEAST, {"fields": FIELDS, "size": [88, 63]}, []),
        ("hexagon", COIN, {"fields": {"value": "integer"}, "size": [44, 38], "shape": "hexagon"}, []),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_it_looks_as_it_did(proof, name, card, kind, options):
    assert_looks_like(proof(None, card, options=options, **kind).picture, REFERENCE / f"{name}.png")


@pytest.mark.parametrize(
    ("shape", "size"),
    [("hexagon", [50, 57.7]), ("hexagon", [57.7, 50]), ("circle", [45, 45])],
    ids=str,
)
def test_no_length_of_text_leaves_the_safe_zone(proof, shape, size):
    cards = [{"text": "Pay 1 to go on. " * (count // 4) + "i " * (count % 4 * 3)} for count in range(1, 36)]
    assert proof(None, *cards, shape=shape, size=size).codes == []
