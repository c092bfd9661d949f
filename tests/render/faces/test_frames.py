"""Pictures chosen by a field, masks, focus, bleed and units; and values that a card has from its game."""

from pathlib import Path

import pytest
from PIL import Image

from tests.render.faces.pictures import halves, saved
from tests.render.faces.proof import BLACK, BLUE, GREEN, RED, WHITE
from tests.render.pdf_reader import read_pages

FRAMES = {
    f"frames/{name}.png": saved(Image.new("RGB", (400, 400), color), "PNG")
    for name, color in (("red-wolf", RED), ("Owl", BLUE))
}
CLAN = {"clan": {"type": "text", "optional": True}}
HALVES = {"a.png": saved(halves(), "PNG")}
MIDDLE = (20, 20)


@pytest.mark.parametrize(("card", "color"), [({"clan": "Red Wolf"}, RED), ({"clan": "Owl"}, BLUE), ({}, WHITE)])
@pytest.mark.parametrize(
    "key",
    [
        'image: "frames/{clan}.png"',
        'icon: "frames/{clan}.png"',
        "image: {by: clan, cases: {red wolf: frames/red-wolf.png, owl: frames/Owl.png}}",
    ],
)
def test_a_picture_is_chosen_by_a_field(proof, key, card, color):
    printed = proof(f"frame: {{{key}, box: [10, 10, 20, 20]}}", card, files=FRAMES, fields=CLAN)
    assert (printed.codes, printed.shows({MIDDLE: color})) == ([], True)


def test_check_finds_a_card_whose_frame_is_missing(proof, cli):
    fault = proof('frame: {image: "frames/{clan}.png"}', {"clan": "Owls"}, files=FRAMES, fields=CLAN).fault
    assert (fault["code"], fault["line"], "frames/Owl.png" in fault["hint"]) == ("print/missing-art", 5, True)
    assert cli.json("check", "game").diagnostics == [fault]


def test_a_field_cannot_lead_out_of_the_game(proof, write):
    write({"secret.png": HALVES["a.png"]})
    printed = proof('frame: {image: "frames/{clan}.png"}', {"clan": "../../secret"}, files=FRAMES, fields=CLAN)
    assert printed.codes == ["template/outside-path"]


@pytest.mark.parametrize(
    ("focus", "card", "colors"),
    [
        ("center", {}, (RED, BLUE)),
        ("left", {}, (RED, RED)),
        ("left", {"art_focus": "90% 50%"}, (BLUE, BLUE)),
        ('"{clan}"', {"clan": "top right"}, (BLUE, BLUE)),
    ],
)
def test_cropping_keeps_the_focus_in_sight(proof, focus, card, colors):
    fields = CLAN | {"art_focus": CLAN["clan"]}
    printed = proof(
        f'art: {{image: "{{art}}", box: [10, 10, 20, 20], focus: {focus}}}',
        {"art": "a.png"} | card,
        files=HALVES,
        fields=fields,
    )
    assert printed.shows(dict(zip([(11, 20), (29, 20)], colors, strict=True)))


def test_a_focus_that_is_no_point_is_an_error_at_the_card(proof):
    fault = proof(None, {"art_focus": "upper", "art": "a.png"}, files=HALVES, fields={"art_focus": "text"}).fault
    assert (fault["code"], fault["line"]) == ("print/bad-focus", 5)


@pytest.mark.parametrize(
    "mask", [halves(WHITE, BLACK), halves((0, 0, 0, 255), (0, 0, 0, 0), "RGBA")], ids=["grey", "alpha"]
)
def test_a_mask_of_the_cards_own_hides_part_of_an_element(proof, mask):
    elements = """
        under: {shape: rectangle, fill: "#0f0"}
        over: {shape: rectangle, fill: "#f00", box: [10, 10, 40, 20], mask: "{clan}.png"}
    """
    printed = proof(elements, {"clan": "m"}, files={"m.png": saved(mask, "PNG")}, fields=CLAN)
    assert printed.shows({(15, 20): RED, (45, 20): GREEN})


def test_a_frame_with_its_own_bleed_is_cut_where_it_was_drawn_to_be(proof):
    frame = Image.new("RGB", (690, 940), BLUE)
    frame.paste(RED, (30, 30, 660, 910))
    files = {"frame.png": saved(frame, "PNG")}
    assert proof("frame: {image: frame.png}", {}, {}, files=files).codes == ["print/picture-has-bleed"]
    printed = proof("frame: {image: frame.png, bleed: 3}")
    assert (printed.codes, printed.ink(RED)) == ([], pytest.approx((0, 0, 63, 88), abs=0.3))
    bled = proof("frame: {image: frame.png, bleed: 3}", options=["--bleed", "3"])
    assert (bled.ink(RED)[:2], bled.color(1, 1)) == (pytest.approx((3, 3), abs=0.3), BLUE)


@pytest.mark.parametrize(
    ("head", "element"),
    [
        ("", "shape: rectangle, box: [0.5in, 150px, 2.54 cm, 72pt]"),
        ("units: in", "shape: rectangle, box: [0.5, 12.7mm, 1, 1]"),
        ("units: px\ndpi: 100", "path: M 0 0 H 100 V 100 H 0 Z, box: [50, 50, 100, 100]"),
    ],
)
def test_lengths_may_be_in_other_units(proof, head, element):
    printed = proof(f'square: {{{element}, fill: "#f00"}}', head=head)
    assert printed.ink(RED) == pytest.approx((12.7, 12.7, 38.1, 38.1), abs=0.3)


def test_a_card_knows_its_number_and_its_games_version(proof):
    cards = [{"name": f"Z{index}"} for index in range(11)]
    cards[1]["quantity"] = 2
    printed = proof(
        'foot: {text: "{number} {number|padded}/{total} v{version}", box: [5, 70, 50, 9]}',
        *cards,
        game={"version": "1.10"},
    )
    assert "3 03/11 v1.10" in printed.page.text


def test_a_cards_words_may_name_its_values_and_any_text_field_may_have_emphasis(proof, cli):
    element, fields = 'words: {text: ["{text}", "{clan}"], box: [5, 5, 53, 40]}', CLAN | {"power": "integer"}
    card = {"text": "{name} deals {power} \\{x}", "power": 3, "clan": "<b>Q</b>{power}"}
    printed = proof(element, card, fields=fields, placeholders=True, emphasis=True)
    assert (printed.codes, printed.lines, "Bold" in printed.letter("Q").font) == ([], ["Pawndeals3{x}", "Q3"], True)
    fault = proof(element, card | {"text": "{powr}"}, fields=fields, placeholders=True).fault
    assert (fault["code"], fault["line"], "power" in fault["hint"]) == ("print/unknown-placeholder", 5, True)
    assert cli.json("check", "game").diagnostics == [fault]


@pytest.mark.parametrize(
    ("elements", "code"),
    [
        ('title: {text: "{name}", box: [1, 30, 40, 9], align: left}', "print/safe-zone"),
        ('title: {text: "{name}", box: [5, 30, 40, 9]}\nlid: {shape: rectangle}', "print/hidden-text"),
        ('title: {text: "{name}", box: [5, 30, 40, 1]}', "print/overflow"),
    ],
)
def test_one_misplaced_box_is_one_diagnostic_at_the_template(proof, elements, code):
    fault = proof(elements, *[{}] * 12).fault
    assert (fault["code"], fault["file"], fault["line"]) == (code, "game/templates/face.yaml", 4)


def test_a_game_that_uses_own_symbols_groups_and_units_opens_whole(cli, tmp_path):
    result = cli.json("print", Path(__file__).parents[2] / "formats/2/faces", "-o", "out.pdf")
    (page,) = read_pages(tmp_path / "out.pdf")
    assert result.codes == []
    for words in ("Wächter kostet „3“", "1/1 v1.10", "Icons: Marks, CC0; Tiny"):
        assert words in page.text


def test_a_field_in_braces_needs_its_quotes(proof):
    assert proof("picture: {image: {art}}").fault["hint"] == 'put it in quotes: "{art}"'
