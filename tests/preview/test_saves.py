"""What the server says after each kind of save."""

import io
import json
import shutil
import time

import pytest
from PIL import Image, ImageChops

from tests.preview.running import until

SOULS = "cards/souls.yaml"
KEYS = ["tide", "spark", "alpha", "coin", "ember", "brûlé"]


def looks(preview):
    return dict(zip(KEYS, preview.json("/looks", {"faces": [[key, "front"] for key in KEYS]}), strict=True))


def redrawn(preview, before):
    return until(lambda: [key for key, look in looks(preview).items() if look != before[key]])


def stale(preview):
    return {key: piece["stale"] for key, piece in preview.pieces().items() if piece["stale"]}


def located(preview):
    return [(each["code"], each["place"]["file"], each["place"]["line"], each["piece"]) for each in preview.problems()]


def picture(data):
    return Image.open(io.BytesIO(data)).convert("RGBA")


def test_a_picture_is_the_one_that_is_exported(preview, game, cli, tmp_path):
    assert cli("export", game.folder, "--to", "png", "--dpi", 127, "-o", "png").exit_code == 0
    exported = picture(min((tmp_path / "png").rglob("ember*.png"), key=lambda file: len(file.name)).read_bytes())
    shown = picture(preview.picture("ember", width=315))  # 63 mm at 127 dpi
    assert shown.size == exported.size
    assert ImageChops.difference(shown, exported).getbbox(alpha_only=False) is None


def test_a_round_piece_is_cut_round_and_its_guides_are_the_printers(preview):
    coin = picture(preview.picture("coin", width=100))
    assert (coin.getpixel((50, 50)), coin.getpixel((2, 2))[3]) == ((0, 255, 0, 255), 0)
    guides = preview.json("/piece?key=ember")["guides"]
    assert guides["box"] == pytest.approx([-9, -9, 196.58, 267.45], abs=0.01)
    assert guides["paths"]["cut"] == "M0.00 0.00h178.58v249.45H0.00Z"
    assert guides["paths"]["safe"].startswith("M8.93 8.93h")
    assert picture(preview.picture("ember", width=197, bleed=True)).size == (197, 268)


def in_place(path, text):
    path.write_text(text, "utf-8")


def renamed_over(path, text):
    draft = path.with_name(f"{path.name}.tmp123")
    draft.write_text(text, "utf-8")
    draft.replace(path)


def emptied_first(path, text):
    with path.open("w", encoding="utf-8") as file:
        time.sleep(0.1)
        file.write(text)


def moved_aside_first(path, text):
    backup = path.rename(path.with_name(f"{path.name}~"))
    time.sleep(0.1)
    path.write_text(text, "utf-8")
    backup.unlink()


def by_notepad(path, text):
    path.write_text(text, "utf-16", newline="\r\n")


@pytest.mark.parametrize("save", [in_place, renamed_over, emptied_first, moved_aside_first, by_notepad])
def test_however_a_card_is_saved_it_alone_changes_and_never_blinks_out(preview, game, save):
    before = looks(preview)
    save(game.path(SOULS), game.edited(SOULS, "attack: 300", "attack: 400"))
    assert redrawn(preview, before) == ["ember"]
    assert preview.pieces()["ember"]["faces"][0]["fields"]["attack"] == 400


def test_an_open_page_is_told_of_a_save(preview, game):
    page = preview.connection()
    page.request("GET", "/news")
    editions = (json.loads(line[5:])["edition"] for line in page.getresponse() if line.strip())
    first = next(editions)
    game.edit(SOULS, "Ember", "Cinder")
    assert any(edition > first and "cinder" in preview.pieces() for edition in editions)
    page.close()


def test_art_and_templates_redraw_the_pieces_that_use_them(preview, game):
    before = looks(preview)
    game.paint("art/ember.png", "blue")
    assert redrawn(preview, before) == ["ember"]
    assert picture(preview.picture("ember")).getpixel((100, 90)) == (0, 0, 255, 255)

    before = looks(preview)
    game.edit("templates/marker.yaml", "#00ff00", "#ff00ff")
    assert redrawn(preview, before) == ["coin"]
    assert picture(preview.picture("coin")).getpixel((100, 100)) == (255, 0, 255, 255)


def test_files_and_folders_come_and_go(preview, game):
    game.save("cards/new/deep/beta.yaml", "- {name: Beta, kind: life, life: 5}")
    until(lambda: "beta" in preview.pieces())
    game.path("cards/new").rename(game.path("cards/moved"))
    until(lambda: preview.pieces()["beta"]["file"] == "cards/moved/deep/beta.yaml")
    game.edit("cards/moved/deep/beta.yaml", "Beta", "Gamma")
    until(lambda: "gamma" in preview.pieces())
    shutil.rmtree(game.path("cards/moved"))
    game.save(SOULS, "")
    until(lambda: list(preview.pieces()) == KEYS[:4])


@pytest.mark.parametrize(
    ("file", "old", "new", "keys", "cause", "problem"),
    [
        (SOULS, "attack: 300", "attack: lots", ["ember"], "card", ("card/bad-value", SOULS, 4, "ember")),
        (SOULS, "name: Ember", "nme: Ember", ["ember"], "card", ("card/unknown-key", SOULS, 1, "ember")),
        (SOULS, "[fire, beast]", "[fire, beast", ["ember", "brûlé"], "file", None),
        ("templates/marker.yaml", "shape:", "shap:", ["coin"], "template", None),
        ("game.yaml", "kinds:", "kinds: [", KEYS, "game", None),
    ],
    ids=["a value", "the name", "a file", "a template", "game.yaml"],
)
def test_what_is_broken_stays_as_it_was_until_it_is_mended(preview, game, file, old, new, keys, cause, problem):
    before, sound = looks(preview), game.edited(file, old, old)
    game.edit(file, old, new)
    assert until(lambda: stale(preview)) == dict.fromkeys(keys, cause)
    assert looks(preview) == before
    assert preview.picture(keys[0]).startswith(b"\x89PNG")
    assert {place for _, place, _, _ in located(preview)} == {file}
    assert problem in (None, *located(preview))

    game.save(file, sound)
    until(lambda: not stale(preview))
    assert (preview.problems(), looks(preview)) == ([], before)


def test_a_card_that_was_never_sound_has_a_place_for_its_problem(preview, game):
    game.save("cards/new.yaml", "- {name: Beta, kind: Life}\n- 7\n")
    beta, nameless = until(lambda: [piece for piece in preview.pieces().values() if not piece["faces"]])
    assert (beta["name"], beta["kind"], nameless["name"], nameless["kind"]) == ("Beta", "life", "Entry 2", "")
    assert [(line, key) for *_, line, key in located(preview)] == [(1, "beta"), (2, nameless["key"])]


def test_faults_of_layout_are_found_in_cards_that_nobody_looks_at(preview, game):
    game.edit(SOULS, "Slow to anger.", "Slow to anger. " * 200)
    game.path("art/ember.png").write_bytes(b"not a picture")
    expected = {("print/overflow", SOULS, 16, "brûlé"), ("print/unreadable-art", SOULS, 6, "ember")}
    until(lambda: set(located(preview)) == expected)


def test_the_large_view_has_the_source_and_the_effects_as_understood(preview):
    ember, tide = preview.json("/piece?key=ember"), preview.json("/piece?key=tide")
    assert ember["rules"] == [[{"keyword": "ON ATTACK", "text": "Draw 2 cards.", "manual": False}]]
    assert tide["rules"][0][0]["manual"]
    assert (ember["source"]["line"], ember["source"]["lines"][-1]) == (1, "    - on_attack: Draw two cards.")
    assert preview.json("/piece?key=nobody") is None
