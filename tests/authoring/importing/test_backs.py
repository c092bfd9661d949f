"""Two-faced pieces."""

from pathlib import Path

import pytest

SHEET = "Name,Cost,Text,Back Name,Cost (back),Back Text\nMill,1,Grind.,Ruin,X,Crumble.\nWell,2,Draw.,,,\n"


def test_back_columns_make_the_other_face(imported):
    result = imported(SHEET + "Inn,3,Rest.,Shut Inn,,\n")
    assert result.column("back") == [
        {"name": "Ruin", "cost": "X", "text": "Crumble."},
        None,
        {"name": "Shut Inn", "text": None},
    ]
    assert (result.codes, list(result.game.kinds["card"].fields)) == ([], ["cost"])


def test_front_may_be_said_too(imported):
    result = imported("Front Name,Front Text,Back Text,Back Points\nCat,Chat?,Un chat.,2\n")
    assert (result.codes, result.cards["cat"]["back"]) == ([], {"text": "Un chat.", "points": 2})


def test_flash_cards_do_not_show_their_answers_on_the_front(imported):
    result = imported("Front,Back\nCat,Chat\nDog,Chien\n")
    assert (result.column("name"), result.column("back")) == (["Cat", "Dog"], [{"name": "Chat"}, {"name": "Chien"}])


def test_a_back_has_effects_of_its_own(imported):
    sheet = "Name,Type,ATK,Cost,Effect,Back Effect\nImp,Soul,100,1,ON PLAY: Draw a card.,ON PLAY: Howl.\n"
    result = imported(sheet, "--extends", "miryiad")
    assert (list(result.cards["imp"]["back"]), result.summary["manual"]) == (["effects"], 1)


@pytest.mark.parametrize("header", ["Back Image", "Cash Back", "Back"])
def test_other_headers_with_that_word_are_fields(imported, header):
    assert imported(f"Name,{header}\nMill,two\n").column("back") == [None]


def test_any_column_can_be_mapped_to_the_back_and_away_again(imported):
    assert imported("Name,Night\nMill,Ruin\n", "--map", "Night=Back.Name").column("back") == [{"name": "Ruin"}]
    result = imported(None, "--map", "Night=night")
    assert (result.column("back"), result.column("night")) == ([None], ["Ruin"])


def test_importing_again_follows_each_cell_and_keeps_what_was_added_by_hand(imported, snapshot):
    imported(SHEET)
    file = Path("game/cards/card.yaml")
    file.write_text(file.read_text("utf-8").replace("    name: Ruin\n", "    name: Ruin\n    icon: fire\n"), "utf-8")
    result = imported(SHEET.replace("X,Crumble.", ",Fall.").replace("Draw.,,,", "Draw.,Dry Well,,Wait."))
    assert result.column("back") == [
        {"name": "Ruin", "icon": "fire", "text": "Fall."},
        {"name": "Dry Well", "text": "Wait."},
    ]
    before = snapshot()
    assert (result.codes, imported(None).codes, snapshot()) == ([], [], before)
    assert imported(SHEET).column("back")[1] is None
