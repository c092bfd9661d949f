import json
import shutil

import pytest
from PIL import Image

from tests.render.toy_game import toy_game

TINTED = 'format: 1\nelements:\n  ground: {shape: rectangle, fill: "{tint}"}'
URL = "https://example.org/cards"


@pytest.fixture
def export(cli, write, tmp_path):
    def export_objects(cards, *options, **kind):
        kinds = {"card": {"fields": {"tint": "text"}} | kind}
        write(toy_game(cards, kinds) | {"toy/templates/front.yaml": TINTED})
        result = cli.json("export", "toy", "--to", "tts", "-o", "out", *options)
        assert result.exit_code == 0
        assert sorted(result.summary["files"]) == sorted(f"out/{file.name}" for file in (tmp_path / "out").iterdir())
        return json.loads((tmp_path / "out/toy-all.json").read_bytes())["ObjectStates"]

    return export_objects


def tinted(number, **more):
    """Its red tells which card it is."""
    return {"name": str(number), "tint": f"#{number:02x}0000"} | more


def colours(folder, deck, url_key):
    """What Tabletop Simulator would show in the middle of each card."""
    pictures = {n: Image.open(folder / sheet[url_key].rpartition("/")[2]) for n, sheet in deck["CustomDeck"].items()}
    for card_id in deck["DeckIDs"]:
        number, slot = divmod(card_id, 100)
        sheet, picture = deck["CustomDeck"][str(number)], pictures[str(number)]
        assert picture.mode == "RGB" and max(picture.size) <= 4096
        assert sheet["NumWidth"] <= 10 and sheet["NumHeight"] <= 7
        assert sheet["BackIsHidden"] or slot < sheet["NumWidth"] * sheet["NumHeight"] - 1
        row, column = divmod(slot, sheet["NumWidth"])
        x, y = (column + 0.5) / sheet["NumWidth"], (row + 0.5) / sheet["NumHeight"]
        yield picture.getpixel((int(x * picture.width), int(y * picture.height)))


def test_past_69_cards_a_deck_takes_more_sheets_and_each_id_shows_its_card(export, tmp_path):
    (deck,) = export([tinted(0, quantity=2), *map(tinted, range(1, 72))], "--base-url", URL + "/")
    assert deck["Name"] == "DeckCustom"
    assert deck["DeckIDs"] == [100, *range(100, 169), 200, 201, 202]
    assert [card["CardID"] for card in deck["ContainedObjects"]] == deck["DeckIDs"]
    assert [int(card["Nickname"]) for card in deck["ContainedObjects"]] == [0, *range(72)]
    assert [red for red, _, _ in colours(tmp_path / "out", deck, "FaceURL")] == [0, *range(72)]
    assert deck["CustomDeck"]["2"]["FaceURL"].startswith(f"{URL}/toy-all_2-fronts-")
    assert not deck["CustomDeck"]["1"]["UniqueBack"]


def test_two_faced_pieces_have_a_sheet_of_backs(export, tmp_path):
    cards = [tinted(n, back={"tint": f"#0000{n:02x}"}) for n in range(1, 5)]
    (deck,) = export(cards, size=[30, 30], shape="circle")
    assert list(colours(tmp_path / "out", deck, "BackURL")) == [(0, 0, n) for n in range(1, 5)]
    sheet = deck["CustomDeck"]["1"]
    assert (sheet["UniqueBack"], sheet["Type"]) == (True, 4)
    assert sheet["BackURL"] == next((tmp_path / "out").glob("*-backs-*.png")).resolve().as_uri()
    assert {piece["HideWhenFaceDown"] for piece in (deck, *deck["ContainedObjects"])} == {False}


def test_backs_that_differ_by_card_stay_one_face_down_deck(export, write, tmp_path):
    write({"toy/templates/own.yaml": TINTED})
    (deck,) = export([tinted(n) for n in range(1, 5)], back="own")
    assert list(colours(tmp_path / "out", deck, "BackURL")) == [(n, 0, 0) for n in range(1, 5)]
    assert (deck["HideWhenFaceDown"], deck["Transform"]["rotZ"], deck["CustomDeck"]["1"]["UniqueBack"]) == (
        True,
        180,
        True,
    )


def test_a_sheet_has_a_new_name_when_it_changes_and_only_then(export, tmp_path):
    sheets = []
    for number in (1, 1, 2):
        shutil.rmtree(tmp_path / "out", ignore_errors=True)
        sheets.append(export([tinted(0), tinted(number)], size=[20, 20])[0]["CustomDeck"]["1"])
    assert sheets[0] == sheets[1]
    assert [key for key in sheets[0] if sheets[0][key] != sheets[2][key]] == ["FaceURL"]


def test_a_lone_piece_is_a_card_at_its_own_scale(export):
    (board,) = export([tinted(1)], size=[44, 176])
    assert (board["Name"], board["CardID"], board["Transform"]["scaleZ"]) == ("CardCustom", 100, 2)
