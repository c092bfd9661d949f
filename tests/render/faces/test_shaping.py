"""Shaping, seen through a font whose glyphs are blocks: each is as many tenths of an em high as the table says."""

from io import BytesIO
from itertools import groupby

import pytest
from bidi import get_display
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from hypothesis import given, settings
from hypothesis import strategies as st

from cardwright.render.faces.text.direction import embedding_levels
from tests.render.faces.proof import RED

#: Each glyph's letter and height.
GLYPHS = {
    "A": ("A", 1),
    "V": ("V", 2),
    "f": ("f", 3),
    "i": ("i", 4),
    "f_i": (None, 5),
    "macron": ("\u0304", 1),
    "alef": ("א", 6),
    "bet": ("ב", 7),
    "beh": ("ب", 1),
    "beh.init": (None, 2),
    "beh.medi": (None, 3),
    "beh.fina": (None, 4),
    "ka": ("क", 5),
    "sign_i": ("ि", 6),
    "thumb": ("👍", 1),
    "tone": ("🏽", 2),
    "thumb_tone": (None, 7),
    "wave": ("👋", 3),
}
FEATURES = """
    languagesystem DFLT dflt; languagesystem latn dflt; languagesystem arab dflt; languagesystem dev2 dflt;
    markClass macron <anchor 0 0> @ABOVE;
    feature kern { pos A V -200; pos V A 300; } kern;
    feature mark { pos base A <anchor 0 600> mark @ABOVE; } mark;
    feature liga { sub f i by f_i; } liga;
    feature ccmp { sub thumb tone by thumb_tone; } ccmp;
    feature init { sub beh by beh.init; } init;
    feature medi { sub beh by beh.medi; } medi;
    feature fina { sub beh by beh.fina; } fina;
"""
#: 10 mm to the em, with the baseline at 14 mm.
WORDS = 'words: {text: "{text}", box: [5, 5, 53, 70], size: 28.35, color: "#f00", font: own}'


def block(height):
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in ((0, height * 100), (400, height * 100), (400, 0)):
        pen.lineTo(corner)
    pen.closePath()
    return pen.glyph()


def font(glyphs=GLYPHS, features=FEATURES, flavor=None):
    builder, outlines = FontBuilder(1000), {".notdef": block(9)} | {name: block(glyphs[name][1]) for name in glyphs}
    builder.setupGlyphOrder(list(outlines))
    builder.setupCharacterMap({ord(letter): name for name, (letter, _) in glyphs.items() if letter})
    builder.setupGlyf(outlines)
    builder.setupHorizontalMetrics({name: (0 if name == "macron" else 700, 0) for name in outlines})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"psName": "Blocks"})
    builder.setupPost()
    builder.addOpenTypeFeatures(features)
    builder.font.flavor = flavor
    builder.save(file := BytesIO())
    return file.getvalue()


FONT = font()


@pytest.fixture
def shaped(proof):
    def print_text(text, element=WORDS, data=FONT):
        return proof(element, {"text": text}, head="fonts: {own: own.ttf}", files={"own.ttf": data})

    return print_text


def heights(printed):
    """Of the blocks on the first line, from the left."""
    picture = printed.picture.crop((0, 0, printed.picture.width, 64)).getchannel("G")
    columns = (sum(picture.crop((x, 0, x + 1, 64)).histogram()[:128]) for x in range(picture.width))
    return [round(max(block) / 4 - 0.1) for is_inked, block in groupby(columns, key=bool) if is_inked]


def test_pairs_are_kerned(shaped):
    printed = shaped("AVA")
    assert [letter.origin[0] for letter in printed.letters] == pytest.approx([5, 10, 20], abs=0.05)


def test_text_that_fits_only_without_kerning_still_prints(shaped):
    printed = shaped("VA", WORDS.replace("53, 70]", "14.5, 20], min_size: 28.35"))
    assert (printed.codes, printed.letter("A").origin[0]) == ([], pytest.approx(12, abs=0.05))


@pytest.mark.parametrize(
    ("typed", "blocks"),
    [("fif", [5, 3]), ("ببب ب", [1, 4, 3, 2]), ("कि", [6, 5]), ("👍🏽👋", [7, 3])],
    ids=["ligature", "arabic", "devanagari", "emoji"],
)
def test_letters_join_and_move_and_can_still_be_searched(shaped, typed, blocks):
    printed = shaped(typed)
    assert (printed.codes, heights(printed)) == ([], blocks)
    assert all(word in printed.page.text for word in typed.split())


def test_spaced_letters_have_no_ligatures(shaped):
    assert heights(shaped("fi", WORDS.replace("font:", "spacing: 0.1, font:"))) == [3, 4]


def test_an_accent_sits_where_its_font_anchors_it(shaped):
    printed = shaped("A\u0304")
    left, top, right, _ = printed.ink(RED)
    assert (left, right, top) == pytest.approx((5, 9, 7), abs=0.4)


def test_an_emoji_that_the_font_has_only_in_parts_is_an_error(shaped):
    fault = shaped("👋🏽").fault
    assert (fault["code"], "Noto Emoji" in fault["hint"]) == ("print/missing-glyph", True)


@pytest.mark.parametrize(("typed", "blocks"), [("אב fV", [3, 2, 7, 6]), ("fV אב i", [3, 2, 7, 6, 4])])
def test_mixed_directions_are_in_reading_order(shaped, typed, blocks):
    assert heights(shaped(typed)) == blocks


def test_a_right_to_left_paragraph_starts_at_the_top_right(shaped):
    printed = shaped("אאאא בבבב")
    first, second = (printed.letter(letter).origin for letter in "אב")
    assert (first[1] < second[1], printed.ink(RED)[2]) == (True, pytest.approx(55, abs=0.4))


@settings(max_examples=150)
@given(
    st.lists(
        st.sampled_from(["a", "א", "ب", "1", "٣", " ", ".", "+", "%", "(b)", "(ב)", "(2)"]), min_size=1, max_size=9
    )
)
def test_the_order_agrees_with_a_second_implementation(parts):
    text = "".join(parts).strip() + "."
    for base, name in enumerate("LR"):
        letters = list(zip(text, embedding_levels(text, base), strict=True))
        for level in (2, 1):
            groups = groupby(letters, key=lambda letter, level=level: letter[1] >= level)
            letters = [letter for is_deep, group in groups for letter in list(group)[:: -1 if is_deep else 1]]
        assert "".join(letter for letter, _ in letters) == get_display(text, base_dir=name)


def test_thai_breaks_between_words_though_it_has_no_spaces(shaped):
    words = ["การ", "เล่น", "เกม", "ของ"]
    thai = font({f"g{ord(letter)}": (letter, 1) for letter in "".join(words)}, "")
    assert shaped("".join(words), WORDS.replace("53, 70", "32, 70"), thai).lines == words


@pytest.mark.parametrize("flavor", ["woff", "woff2"])
def test_a_web_font_loads(shaped, flavor):
    assert heights(shaped("fiA", data=font(flavor=flavor))) == [5, 1]
    assert shaped("A", data=font(flavor=flavor)[:-30]).codes == ["print/unreadable-font"]
