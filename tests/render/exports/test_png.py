import csv

import pytest
from PIL import Image

from tests.render.toy_game import BACK, numbered, toy_game, two_faced

GROUND = (0xFF, 0xD0, 0xA0)


def files(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def listing(folder):
    return list(csv.reader((folder / "pictures.csv").read_text("utf-8-sig").splitlines()))


def corners(picture):
    return {picture.getpixel((x, y)) for x in (0, picture.width - 1) for y in (0, picture.height - 1)}


def test_one_picture_for_each_face_at_300_dpi(cli, write, tmp_path):
    write(toy_game(numbered(2, quantity=3) + two_faced(1, start=2) + numbered(1, start=3, quantity=0)))
    summary = cli.json("export", "toy", "--to", "png").summary
    assert (summary["cards"], len(summary["files"])) == (3, 6)
    folder = tmp_path / "build/toy/all-png"
    assert files(folder) == {"f0.png", "f1.png", "f2.png", "f2_back.png", "backs/card.png", "pictures.csv"}
    with Image.open(folder / "f0.png") as picture:
        assert (picture.size, picture.mode, round(picture.info["dpi"][0])) == ((744, 1039), "RGB", 300)
        assert corners(picture) == {GROUND}
    assert len({(folder / name).read_bytes() for name in files(folder)}) == 6
    assert listing(folder) == [
        ["front", "back", "quantity", "id", "name"],
        ["f0.png", "backs/card.png", "3", "f0", "F0"],
        ["f1.png", "backs/card.png", "3", "f1", "F1"],
        ["f2.png", "f2_back.png", "1", "f2", "F2"],
    ]


def test_backs_that_differ_by_card_are_named_for_their_cards(cli, write, tmp_path):
    write(toy_game(numbered(3)) | {"toy/templates/back.yaml": BACK.replace("Back", '"{name}"')})
    cli("export", "toy", "--to", "png", "--dpi", 72, "--only", "F1", "-o", "one")
    cli("export", "toy", "--to", "png", "--dpi", 72, "-o", "all")
    assert [row[:2] for row in listing(tmp_path / "all")[1:]] == [[f"f{n}.png", f"f{n}_back.png"] for n in range(3)]
    assert files(tmp_path / "one") == {"f1.png", "f1_back.png", "pictures.csv"}
    assert (tmp_path / "one/f1_back.png").read_bytes() == (tmp_path / "all/f1_back.png").read_bytes()


@pytest.mark.parametrize(
    ("preset", "size", "pixels"),
    [
        ("thegamecrafter", "standard", (825, 1125)),
        ("thegamecrafter", [88, 63], (825, 1125)),
        ("thegamecrafter", [70, 120], (900, 1500)),
        ("makeplayingcards", "poker", (822, 1122)),
        ("makeplayingcards", "standard", (816, 1110)),
        ("drivethrucards", "standard", (819, 1113)),
    ],
)
def test_a_preset_gives_the_shops_size_inked_to_the_edge(cli, write, tmp_path, size, preset, pixels):
    write(toy_game(numbered(1), {"card": {"size": size}}))
    assert cli("export", "toy", "--to", "png", "--preset", preset, "-o", "out").exit_code == 0
    with Image.open(tmp_path / "out/f0.png") as picture:
        assert (picture.size, corners(picture)) == (pixels, {GROUND})


def test_a_round_piece_is_transparent_outside_its_bleed(cli, write, tmp_path):
    write(toy_game(numbered(1), {"card": {"size": [25.4, 25.4], "shape": "circle"}}))
    cli("export", "toy", "--to", "png", "--dpi", 600, "--bleed", "-o", "out")
    with Image.open(tmp_path / "out/f0.png") as picture:
        assert picture.size == (750, 750)
        assert (picture.getpixel((0, 0))[3], picture.getpixel((3, 375))) == (0, (*GROUND, 255))


def test_file_names_are_safe_and_distinct_and_other_files_stay(cli, write, tmp_path):
    ids = ["../../up", "a/b", "a:b", "a b?", "CON", "???", "x" * 150, "x" * 151]
    cards = [{"name": "N", "id": card_id} for card_id in ids]
    write(toy_game(cards, {"card": {"size": [20, 20]}}) | {"out/mine.png": "kept"})
    assert cli("export", "toy", "--to", "png", "-o", "out").exit_code == 0
    stems = ["up", "a-b", "a-b_2", "a-b_3", "con-piece", "piece", "x" * 100, "x" * 100 + "_2", "backs/card", "mine"]
    assert files(tmp_path / "out") == {f"{stem}.png" for stem in stems} | {"pictures.csv"}
    assert (tmp_path / "out/mine.png").read_text("utf-8") == "kept"


@pytest.mark.parametrize("to", ["png", "pdf", "tts"])
def test_a_faulty_face_stops_the_export_unless_it_is_a_draft(cli, write, tmp_path, to):
    write(toy_game([*numbered(1), {"name": "Much too long " * 300, "id": "long"}]))
    assert cli("export", "toy", "--to", to, "-o", "out").exit_code == 1
    assert not files(tmp_path / "out")
    assert cli("export", "toy", "--to", to, "-o", "out", "--draft").exit_code == 0
    assert (tmp_path / "out").is_file() or files(tmp_path / "out")


def test_a_gigantic_picture_is_refused(cli, write):
    write(toy_game(numbered(1), {"card": {"size": [2000, 2000]}}))
    assert cli.json("export", "toy", "--to", "png").codes == ["export/picture-too-large"]


@pytest.mark.parametrize(
    "options",
    [
        ["json", "--dpi", "600"],
        ["png", "--base-url", "https://example.org"],
        ["tts", "--base-url", "example.org"],
        ["png", "--preset", "thegamecrafter", "--bleed", "2"],
        ["png", "--cmyk"],
        ["pdf", "--ink-limit", "24"],
        ["pdf", "-o", "toy/game.yaml"],
        ["csv", "-o", "toy"],
        ["csv", "-o", "cards.xlsx"],
        ["json", "-o", "new/"],
        ["png", "-o", "toy/game.yaml"],
    ],
)
def test_a_wrong_call_is_exit_2(cli, write, options):
    write(toy_game(numbered(1)))
    assert cli("export", "toy", "--to", *options).exit_code == 2
