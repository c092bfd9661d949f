"""A designer's own symbols and icon sets, and the icons of generated pictures."""

import json

import pytest
from PIL import Image

from tests.render.faces.pictures import halves, saved
from tests.render.faces.proof import BLUE, GREEN, RED, WHITE

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{}</svg>'
SQUARE, LEFT_HALF = '<path d="M0 0H10V10H0z" {}/>', '<path fill="currentColor" d="M0 0H5V10H0z"/>'
RED_SQUARE = SVG.format(SQUARE.format('fill="#f00"'))
FILES = {
    "plain.svg": SVG.format(SQUARE.format("")),
    "red.svg": RED_SQUARE,
    "drawn.svg": SVG.format('<rect width="10" height="10" fill="red"/>'),
    "current.svg": SVG.format('<rect width="10" height="10" fill="currentColor"/>'),
    "red.png": saved(Image.new("RGBA", (40, 40), RED), "PNG"),
}
WORDS = 'words: {text: "{text}", box: [5, 5, 53, 40], size: 40, color: "#00f"}'
ICON = 'mark: {icon: "{icon}", box: [10, 10, 20, 20], color: "#f00"}'
SET = {
    "prefix": "tiny",
    "info": {"name": "Tiny Icons", "author": {"name": "Nobody"}, "license": {"title": "CC0"}},
    "width": 10,
    "height": 10,
    "icons": {"half": {"body": LEFT_HALF}, "zweihander": {"body": SQUARE.format("")}, "star": {"body": LEFT_HALF}},
    "aliases": {"other-half": {"parent": "half", "hFlip": True}, "top-half": {"parent": "half", "rotate": 1}},
}


@pytest.mark.parametrize(
    ("symbol", "color"),
    [
        ("plain.svg", BLUE),
        ("current.svg", BLUE),
        ("red.svg", RED),
        ("drawn.svg", RED),
        ("red.png", RED),
        ("{icon: red.svg, color: '#0f0'}", GREEN),
        ("{icon: red.png, color: '#0f0'}", GREEN),
    ],
)
def test_a_symbol_keeps_its_colours_unless_it_has_none_or_is_tinted(proof, symbol, color):
    printed = proof(WORDS, {"text": "[gem]"}, head=f"symbols: {{gem: {symbol}}}", files=FILES)
    left, top, right, bottom = printed.ink(color)
    assert (printed.codes, right - left, bottom - top) == ([], pytest.approx(11, abs=0.6), pytest.approx(11, abs=0.6))


def test_a_tint_leaves_the_white_of_a_picture(proof):
    files = {"a.png": saved(halves((0, 0, 0), WHITE, size=(80, 80)), "PNG")}
    printed = proof('under: {shape: rectangle, fill: "#0f0"}\n' + ICON, {"icon": "a.png"}, files=files)
    assert printed.shows({(15, 20): RED, (25, 20): WHITE})


def test_the_games_symbols_serve_every_template_and_are_checked_at_their_own_line(proof, cli):
    printed = proof(None, {"text": "Pay [gem]."}, game={"symbols": {"gem": "red.svg"}}, files=FILES)
    assert (printed.codes, "gem" in printed.words, bool(printed.ink(RED))) == ([], False, True)
    proof(None, game={"symbols": {"gem": "rde.svg"}})
    (fault,) = cli.json("check", "game").diagnostics
    assert (fault["code"], fault["file"], "red.svg" in fault["hint"]) == ("print/missing-art", "game/game.yaml", True)


@pytest.mark.parametrize(("text", "typed"), [("{text}", "[coin:12]"), ("[coin:{cost}]", ""), ("[coin:12]", "")])
def test_a_number_sits_on_a_symbol(proof, text, typed):
    card, head = {"cost": 12} | ({"text": typed} if typed else {}), "symbols: {coin: red.svg}"
    printed = proof(WORDS.replace("{text}", text), card, head=head, files=FILES, fields={"cost": "integer"})
    left, top, right, bottom = printed.ink(RED)
    assert (printed.codes, printed.words) == ([], "12")
    assert all(left < x < right - 3 and top + 5 < y < bottom for x, y in (each.origin for each in printed.letters))


@pytest.mark.parametrize("cost", ["2RR", "{2}{R}{R}", "2 r r", ["2", "RR"]])
def test_a_cost_is_a_run_of_symbols_alone(proof, cost):
    head, fields = "symbols: {R: red.svg, number: plain.svg}", {"cost": "list" if isinstance(cost, list) else "text"}
    printed = proof(WORDS.replace("{text}", "{cost|icons}"), {"cost": cost}, head=head, files=FILES, fields=fields)
    number, reds = printed.ink(BLUE), printed.ink(RED)
    assert (printed.codes, printed.words, number[2] < reds[0]) == ([], "2", True)
    assert reds[2] - reds[0] == pytest.approx(2 * (number[2] - number[0]) + 1.7, abs=0.6)


def test_a_cost_with_an_unknown_symbol_is_an_error(proof):
    element, fields = WORDS.replace("{text}", "{cost|icons}"), {"cost": "text"}
    fault = proof(element, {"cost": "2 Q"}, head="symbols: {R: star}", fields=fields).fault
    assert (fault["code"], fault["line"]) == ("print/unknown-symbol", 5)


@pytest.mark.parametrize(
    ("name", "inked"),
    [
        ("half", (10, 10, 20, 30)),
        ("tiny:star", (10, 10, 20, 30)),
        ("other-half", (20, 10, 30, 30)),
        ("top-half", (10, 10, 30, 20)),
        ("Big Block", (10, 10, 30, 30)),
        ("blocks:big-block", (10, 10, 30, 30)),
    ],
)
def test_icons_in_the_games_folder_work_by_name(proof, name, inked):
    files = {"icons/set.json": json.dumps(SET), "icons/blocks/more/big_block.svg": FILES["plain.svg"]}
    assert proof(ICON, {"icon": name}, files=files).ink(RED) == pytest.approx(inked, abs=0.5)


@pytest.mark.parametrize(
    ("icon", "credit"),
    [
        ("half", "Icons: Tiny Icons, by Nobody, CC0"),
        ("star", "Icons: Font Awesome Free, fontawesome.com, CC BY 4.0"),
        ("block", "Icons: Blocks, CC BY"),
        ("mine", None),
    ],
)
def test_credits_name_just_the_sets_that_were_used(proof, cli, icon, credit):
    files = {"icons/a.json": json.dumps(SET), "icons/mine.svg": RED_SQUARE}
    files |= {"icons/blocks/block.svg": RED_SQUARE, "icons/blocks/credit.txt": "Blocks, CC BY\n"}
    # The first page's footer knows of an icon on the second.
    plain = [{"icon": "mine", "name": "A", "quantity": 9}]
    footer = proof(ICON, *plain, {"icon": icon, "name": "B"}, files=files, back="face").page.text
    exported = cli("export", "game", "--to", "png", "--dpi", "72").output
    for said in (footer, exported):
        assert credit in said if credit else "Icons" not in said
        assert ";" not in said


def test_a_games_icon_changes_no_bundled_template(cli, write, tmp_path):
    def printed():
        assert cli("print", "game", "-o", "out.pdf").exit_code == 0
        return (tmp_path / "out.pdf").read_bytes()

    card = "- {name: Imp, kind: soul, types: [fire], attack: 100, life_cost: 1}"
    write({"game/game.yaml": "{format: 1, name: Toy, extends: miryiad}", "game/cards/a.yaml": card})
    before = printed()
    write({f"game/icons/{name}.svg": RED_SQUARE for name in ("fire", "heart", "fire-flame-curved")})
    assert printed() == before


@pytest.mark.parametrize(
    ("content", "code"),
    [
        ("{", "print/unreadable-icons"),
        ('{"icons": {"half": 7}}', "print/unreadable-icons"),
        ('{"icons": {}, "aliases": {"half": {"parent": "half"}}}', "print/unreadable-icons"),
        ('{"icons": {"half": {"body": "<image href=\'game.yaml\'/>"}}}', "print/unreadable-art"),
        ('{"icons": {"halve": {"body": ""}}}', "print/unknown-icon"),
    ],
)
def test_a_damaged_set_is_an_error_at_the_card(proof, content, code):
    fault = proof(ICON, {"icon": "half"}, files={"icons/set.json": content}).fault
    assert (fault["code"], fault["line"]) == (code, 5)


def test_a_generated_picture_has_an_icon_that_fits_the_name_and_is_not_yet_taken(proof):
    def picture(*cards):
        element = "picture: {image: generated, scenery: plain}"
        return proof(element, *cards, files={"icons/set.json": json.dumps(SET)}).page.picture(30).tobytes()

    for name, icon, *earlier in [
        ("Ash Wolves", "dog"),
        ("A Wolf of Fire", "paw", "Grey Wolf"),
        ("Zweihander", "zweihander"),
    ]:
        card = {"name": name, "id": "x"}
        assert picture(*({"name": each} for each in earlier), card) == picture(
            *({"name": each} for each in earlier), card | {"icon": icon}
        )
