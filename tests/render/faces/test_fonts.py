"""A game's own fonts. Each here draws its letters as blocks, so that a test can see which was used."""

from io import BytesIO

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection
from fontTools.ttLib.tables.TupleVariation import TupleVariation

from tests.render.faces.proof import RED

RUNE = "\ue000"
#: 20 mm to the em.
WORDS = 'words: {text: "{text}", box: [5, 5, 53, 70], size: 56.7, color: "#f00", font: own}'


def block(pen, width):
    pen.moveTo((0, 0))
    for corner in ((0, 500), (width, 500), (width, 0)):
        pen.lineTo(corner)
    pen.closePath()
    return pen


def font(name="Own", letters="A", sort="ttf", licence=0):
    """Its blocks are half an em square; those of a variable one are 0.1 em wide for each 100 of weight."""
    builder, glyphs = FontBuilder(1000, isTTF=sort != "otf"), (".notdef", "block")
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(letter): "block" for letter in letters})
    if sort == "otf":
        builder.setupCFF(
            name, {}, {each: block(T2CharStringPen(900, None), 500).getCharString() for each in glyphs}, {}
        )
    else:
        builder.setupGlyf(
            {each: block(TTGlyphPen(None), 100 if sort == "variable" else 500).glyph() for each in glyphs}
        )
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (900, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"psName": name, "familyName": name, "styleName": "Regular"})
    builder.setupOS2(fsType=licence)
    builder.setupPost()
    if sort == "variable":
        builder.setupFvar([("wght", 100, 100, 900, "Weight")], [])
        builder.setupGvar(
            {"block": [TupleVariation({"wght": (0, 1, 1)}, [(0, 0)] * 2 + [(800, 0)] * 2 + [(0, 0)] * 4)]}
        )
    if sort == "color":
        builder.setupCOLR({"block": [("block", 0)]})
    saved = TTCollection() if sort == "ttc" else builder
    saved.fonts = [builder.font]
    saved.save(file := BytesIO())
    return file.getvalue()


def own(proof, data, text="A", elements=WORDS):
    return proof(elements, {"text": text}, head="fonts: {own: type/own.ttf}", files={"type/own.ttf": data})


def block_size(printed):
    left, top, right, bottom = printed.ink(RED)
    return right - left, bottom - top


@pytest.mark.parametrize("sort", ["ttf", "otf", "ttc"])
def test_a_font_is_embedded_and_drawn(proof, sort):
    printed = own(proof, font(sort=sort), "AA")
    assert (printed.codes, printed.words) == ([], "AA")
    assert "Own" in printed.letter("A").font
    assert block_size(printed) == pytest.approx((28, 10), abs=0.6)


@pytest.mark.parametrize(("bold", "width"), [("false", 8), ("true", 14)])
def test_a_variable_font_is_regular_or_bold_whatever_its_default(proof, bold, width):
    printed = own(proof, font(sort="variable"), elements=WORDS.replace("font:", f"bold: {bold}, font:"))
    assert block_size(printed) == pytest.approx((width, 10), abs=0.6)


def test_a_redrawn_font_gives_the_same_bytes_at_another_time(proof, run, monkeypatch):
    first = own(proof, font(sort="otf")).pdf
    monkeypatch.setattr("fontTools.ttLib.tables._h_e_a_d.timestampNow", lambda: 4_000_000_000)
    assert run().pdf == first


def test_each_style_has_its_file_and_the_regular_stands_in_for_the_rest(proof):
    printed = proof(
        "words: {text: 'A **A** *A*', box: [5, 5, 53, 20]}",
        head="fonts: {sans: {regular: a.ttf, bold: b.ttf}}",
        files={"a.ttf": font("Plain"), "b.ttf": font("Heavy")},
    )
    assert [letter.font.split("+")[-1].split("-")[0] for letter in printed.letters] == ["Plain", "Heavy", "Plain"]


def test_a_letter_that_a_font_lacks_comes_from_the_bundled_ones_and_then_from_the_fonts_folder(proof, write):
    assert own(proof, font(), f"A b {RUNE}").codes == ["print/missing-glyph"]
    write({"game/fonts/runes.otf": font("Runes", f"b{RUNE}竜", "otf")})
    printed = own(proof, font(), f"A b {RUNE} 竜")
    found = [letter.font.split("+")[-1].split("-")[0] for letter in printed.letters]
    assert (printed.codes, found) == ([], ["Own", "AlegreyaSans", "Runes", "Runes"])


@pytest.mark.parametrize("sort", ["ttf", "variable"])
def test_an_emoji_prints_from_a_font_that_has_it(proof, write, sort):
    write({"game/fonts/emoji.ttf": font(letters="\U0001f409", sort=sort)})
    printed = own(proof, font(), "\U0001f409")
    assert (printed.codes, block_size(printed)[1]) == ([], pytest.approx(10, abs=0.6))


def test_two_files_with_one_name_stay_two_fonts(proof):
    printed = proof(
        "words: {text: [{text: A, font: a}, {text: B, font: b}], box: [5, 5, 53, 20]}",
        head="fonts: {a: a.ttf, b: b.ttf}",
        files={"a.ttf": font(letters="A"), "b.ttf": font(letters="B")},
    )
    assert printed.words == "AB"
    assert printed.letter("A").font != printed.letter("B").font


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "damaged"),
        (b"<html>Not found</html>", "damaged"),
        (font()[:-40], "damaged"),
        (font(sort="otf")[:-40], "damaged"),
        (font(licence=2), "licence"),
        (font(sort="otf", licence=2), "licence"),
        (font(sort="color"), "colour font"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_font_that_cannot_be_used_is_an_error(proof, data, reason):
    fault = own(proof, data).fault
    assert (fault["code"], fault["severity"]) == ("print/unreadable-font", "error")
    assert "own.ttf" in fault["message"]
    assert reason in fault["message"]


def test_an_lfs_pointer_is_not_called_a_damaged_font(proof):
    assert "Git LFS pointer" in own(proof, b"version https://git-lfs.github.com/spec/v1\n").fault["message"]


def test_a_missing_font_is_an_error_at_its_line(proof):
    fault = proof(WORDS, head="fonts: {own: own.tff}", files={"own.ttf": font()}).fault
    assert (fault["code"], fault["line"]) == ("print/missing-font", 5)
    assert "own.ttf" in fault["hint"]
