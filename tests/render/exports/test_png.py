import pytest
from PIL import Image

from tests.render.toy_game import numbered, toy_game, two_faced

GROUND = (0xFF, 0xD0, 0xA0)


def files(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def corners(picture):
    return {picture.getpixel((x, y)) for x in (0, picture.width - 1) for y in (0, picture.height - 1)}


def test_one_picture_for_each_face_at_300_dpi(cli, write, tmp_path):
    write(toy_game(numbered(2, quantity=3) + two_faced(1, start=2) + numbered(1, start=3, quantity=0)))
    summary = cli.json("export", "toy", "--to", "png").summary
    assert (summary["cards"], len(summary["files"])) == (3, 5)
    folder = tmp_path / "build/toy/all-png"
    assert files(folder) == {"f0.png", "f1.png", "f2.png", "f2_back.png", "backs/card.png"}
    with Image.open(folder / "f0.png") as picture:
        assert (picture.size, picture.mode, round(picture.info["dpi"][0])) == ((744, 1039), "RGB", 300)
        assert corners(picture) == {GROUND}
    assert len({(folder / name).read_bytes() for name in files(folder)}) == 5


@pytest.mark.parametrize("size", ["standard", "poker", [88, 63]])
@pytest.mark.parametrize(("preset", "pixels"), [("thegamecrafter", (825, 1125)), ("makeplayingcards", (822, 1122))])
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
    assert files(tmp_path / "out") == {f"{stem}.png" for stem in stems}
    assert (tmp_path / "out/mine.png").read_text("utf-8") == "kept"


@pytest.mark.parametrize("to", ["png", "tts"])
def test_a_faulty_face_stops_the_export_unless_it_is_a_draft(cli, write, tmp_path, to):
    write(toy_game([*numbered(1), {"name": "Much too long " * 300, "id": "long"}]))
    assert cli("export", "toy", "--to", to, "-o", "out").exit_code == 1
    assert not files(tmp_path / "out")
    assert cli("export", "toy", "--to", to, "-o", "out", "--draft").exit_code == 0
    assert files(tmp_path / "out")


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
        ["csv", "-o", "toy"],
        ["csv", "-o", "cards.xlsx"],
        ["json", "-o", "new/"],
        ["png", "-o", "toy/game.yaml"],
    ],
)
def test_a_wrong_call_is_exit_2(cli, write, options):
    write(toy_game(numbered(1)))
    assert cli("export", "toy", "--to", *options).exit_code == 2
