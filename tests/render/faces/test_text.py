"""What a template's text can say, and that a card's own words print as they are typed."""

import pytest

from tests.render.faces.proof import BLUE, RED, unspaced

FIELDS = {
    "attack": {"type": "integer", "optional": True},
    "types": {"type": "list", "optional": True},
    "note": {"type": "text", "optional": True},
}


def text(words, more=""):
    return f"words: {{text: {words}, box: [5, 10, 53, 60], size: 12, {more}}}"


@pytest.mark.parametrize(
    "typed",
    [
        "pay <cost> now, if a<b && b>c &amp; <img src='/etc/hosts'/>",
        "**bold** *italic* <b>tag</b> [token] \\n \\* \\",
        "{name} {{ 7*7 }} {0.__class__} ${HOME} %s",
        ") Tj ET Q (unbalanced <41> % comment",
        "Ünïcödé Ωμέγα Кириллица → 2×3 ★",
    ],
)
def test_a_cards_words_print_as_typed(proof, typed):
    printed = proof(
        text('["{name}", "{text}", "{note}"]'), dict.fromkeys(("name", "text", "note"), typed), fields=FIELDS
    )
    assert (printed.codes, printed.words) == ([], unspaced(typed) * 3)
    assert not any("Bold" in letter.font or "Italic" in letter.font for letter in printed.letters)


def test_a_template_sets_bold_and_italic_on_one_baseline(proof):
    printed = proof(text(r"'a **b** *c* ***d*** \* \{'"))
    styles = [printed.letter(letter).font.split("-")[1] for letter in "abcd"]
    assert (styles, printed.lines) == (["Regular", "Bold", "Italic", "BoldItalic"], ["abcd*{"])


def test_a_kind_may_ask_for_emphasis_in_its_cards_text(proof):
    printed = proof(text('"{text}"'), {"text": "a <b>b</b> <i>c</i><br>**d** <u>e <b>"}, emphasis=True)
    assert [printed.letter(letter).font.split("-")[1] for letter in "abcd"] == ["Regular", "Bold", "Italic", "Bold"]
    assert printed.lines == ["abc", "d<u>e<b>"]


@pytest.mark.parametrize(
    ("words", "more", "expected"),
    [
        ("{attack|signed}", "", "+2"),
        ("{types}", "", "fire,oldgod"),
        ("{types|upper}", "separator: /", "FIRE/OLDGOD"),
        ("{types|title}", "", "Fire,OldGod"),
        ("{name} of {game}", "caps: true", "PAWNOFTOY"),
        ("{id} {kind} {quantity}", "", "pawnunit1"),
        ("{attack} {other_fields}", "", "2Types:fire,oldgod"),
        ("Note: {note}", "", ""),
    ],
)
def test_fields_are_filled_in(proof, words, more, expected):
    printed = proof(text(f'"{words}"', more), {"attack": 2, "types": ["fire", "old god"]}, fields=FIELDS)
    assert printed.words == expected


def test_zero_is_printed(proof):
    assert proof(text('"{attack}"', "when: attack"), {"attack": 0}, fields=FIELDS).words == "0"


def test_a_line_break_is_kept_and_a_blank_line_starts_a_paragraph(proof):
    printed = proof(text('"{text}"', "line_height: 1.5, gap: 1"), {"text": "a\nb\n\nc"})
    a, b, c = (printed.letter(letter).origin[1] * 72 / 25.4 for letter in "abc")
    assert (b - a, c - b) == pytest.approx((18, 30), abs=0.05)


@pytest.mark.parametrize(
    ("more", "x", "y"),
    [("", 5, 14), ("align: center, valign: middle", 30.3, 41.4), ("align: right, valign: bottom", 55.1, 69)],
)
def test_alignment(proof, more, x, y):
    assert proof(text("H", more)).letter("H").origin == pytest.approx((x, y), abs=0.4)


def test_centred_lines_are_near_in_length_but_a_label_stays_whole(proof):
    label, words = "When any die of yours is a 1", "Roll again."
    assert proof(text(f'"**{label}:** {words}"', "align: center")).lines[0] == "Whenanydieofyours"
    fields = {"note": {"type": "text", "label": label}}
    lines = proof(text('"{other_fields}"', "align: center"), {"note": words}, fields=fields).lines
    assert lines[0].startswith(unspaced(label))


def test_a_paragraph_has_a_style_of_its_own(proof):
    printed = proof(text("[a, {text: b, font: serif, bold: true, scale: 2, spacing: 1}, c]"))
    found = [(letter.size, letter.font.split("+")[-1].rsplit("-", 1)[0]) for letter in printed.letters]
    assert found == [(12, "AlegreyaSans-Regular"), (24, "Spectral-Bold"), (12, "AlegreyaSans-Regular")]


def test_bold_words_take_the_accent(proof):
    printed = proof('words: {text: "H **H**", box: [5, 5, 53, 30], size: 60, color: "#f00", accent: "#00f"}')
    assert printed.ink(RED)[2] < printed.ink(BLUE)[0]


def test_an_inline_icon_stands_on_the_baseline_between_its_neighbours(proof):
    element = 'words: {text: "{text}", box: [5, 5, 53, 40], size: 40}'
    printed = proof(element, {"text": "H[Coin]E [x]"}, head='symbols: {coin: {icon: square-full, color: "#f00"}}')
    (left, top, right, bottom), first, second = printed.ink(RED), printed.letter("H"), printed.letter("E")
    assert printed.words == "HE[x]"
    assert first.origin[0] + 6 < left < right < second.origin[0]
    assert bottom == pytest.approx(first.origin[1], abs=1.2)
    assert bottom - top == pytest.approx(11, abs=0.5)


def test_accents_print_the_same_however_they_were_typed(proof):
    assert proof(text('"{text}"'), {"text": "Cafe\u0301 co\u00adop"}).words == "Caf\u00e9coop"


def test_lines_of_japanese_break_between_letters_but_not_before_punctuation(proof):
    typed = "カードを一枚引き、「竜」を捨てる。" * 6
    for width in (20, 23.5, 27):
        printed = proof(f'words: {{text: "{{text}}", box: [5, 5, {width}, 78], size: 9}}', {"text": typed})
        assert (printed.codes, printed.words, {letter.size for letter in printed.letters}) == ([], typed, {9})
        assert not any(line[0] in "、。」ー" or line[-1] == "「" for line in printed.lines)
        assert max(letter.origin[0] for letter in printed.letters) < 5 + width - 3


def test_chinese_and_korean_need_no_font_from_the_game(proof):
    assert proof(text('"{text}"'), {"text": "抽两张牌 龍 카드를 뽑는다"}).words == "抽两张牌龍카드를뽑는다"


def test_more_letters_than_one_subset_of_a_font_holds(proof):
    typed = "".join(map(chr, range(0x4E00, 0x4E00 + 300)))
    assert proof('words: {text: "{text}", box: [4, 4, 55, 80]}', {"text": typed}).words == typed


@pytest.mark.parametrize(("typed", "script"), [("Draw שני", "Hebrew"), ("اسحب", "Arabic"), ("पत्ता", "Devanagari")])
def test_a_script_with_no_font_is_refused_and_the_hint_names_one(proof, typed, script):
    fault = proof(text('"{text}"'), {"text": typed}).fault
    assert (fault["code"], fault["severity"], fault["line"]) == ("print/unsupported-script", "error", 5)
    assert script in fault["message"]
    assert f"Noto Sans {script}" in fault["hint"]


def test_a_letter_that_no_font_has_is_an_error_that_says_how_to_add_one(proof):
    fault = proof(text('["{name}", "{text}"]'), {"text": "A \U0001f409\ufe0f flies."}).fault
    assert (fault["code"], fault["severity"], fault["line"]) == ("print/missing-glyph", "error", 5)
    assert fault["message"] == "`Pawn`: no font has `\U0001f409` (U+1F409)"
    assert "Noto Emoji" in fault["hint"]
    assert "`fonts` beside game.yaml" in fault["hint"]
