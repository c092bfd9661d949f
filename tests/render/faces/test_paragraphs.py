"""Hyphenation, justification, quotes, text that flows round a badge, and outlines."""

import pytest

from tests.render.faces.proof import BLUE, GREEN, RED, unspaced

LONG = "Verteidigungsbereitschaftsverstärkungsmarkierungskarte"
PROSE = "Whenever another creature enters the battlefield, distribute experience counters immediately. " * 2


def words(more="", width=40, text="{text}"):
    return f'words: {{text: "{text}", box: [5, 10, {width}, 70], size: 10, {more}}}'


def lines(printed):
    """PDFium marks a hyphen that ends a line."""
    return [line.replace("\x02", "-").replace("\ufffe", "-") for line in printed.lines]


def test_a_soft_hyphen_shows_only_where_the_word_is_broken(proof):
    printed = proof(words(), {"text": "Ver\xadtei\xaddigungs\xadbereitschafts\xadverstärkungs\xadmarke"})
    assert (printed.codes, lines(printed)) == ([], ["Verteidigungsbereitschafts-", "verstärkungsmarke"])


def test_a_game_that_gives_its_language_is_hyphenated_by_it(proof):
    printed = proof(words(), {"text": LONG}, game={"language": "de"})
    assert (printed.codes, {letter.size for letter in printed.letters}) == ([], {10})
    assert lines(printed) == ["Verteidigungsbereitschafts-", "verstärkungsmarkierungs-", "karte"]


def test_a_title_shrinks_before_it_is_hyphenated(proof):
    german = {"language": "de"}
    assert lines(proof(words(text="{name}"), {"name": LONG[:30]}, game=german)) == [LONG[:30]]
    assert lines(proof(words(text="{name}"), {"name": LONG}, game=german))[0].endswith("-")


@pytest.mark.parametrize(
    ("more", "language", "hyphenated"), [("", "en", True), ("hyphenate: false", "en", False), ("", None, False)]
)
def test_prose_is_hyphenated_to_fill_its_lines(proof, more, language, hyphenated):
    found = lines(proof(words(more, 26), {"text": PROSE}, game={"language": language} if language else {}))
    assert any(line.endswith("-") for line in found) == hyphenated
    assert "".join(found).replace("-", "") == unspaced(PROSE)


def test_hyphenation_is_not_guessed(proof):
    assert proof(words("hyphenate: true")).codes == ["template/no-language"]
    assert proof(words("hyphenate: true"), game={"language": "fi"}).codes == ["template/no-hyphenation"]
    assert proof(words(), game={"language": "German"}).exit_code == 1


def test_a_word_is_cut_without_a_hyphen_only_as_a_last_resort_and_with_a_warning(proof):
    assert proof(words(width=53), {"text": LONG}).lines == [LONG]
    printed = proof(words(), {"text": LONG})
    assert (printed.exit_code, printed.fault["code"], printed.fault["line"]) == (0, "print/word-cut", 5)
    assert (printed.words, len(printed.lines)) == (LONG, 3)


def edges(printed):
    """Where each line starts and ends."""
    rows = {}
    for letter in printed.letters:
        rows.setdefault(round(letter.origin[1]), []).append(letter)
    return [(row[0].origin[0], row[-1].box[2] - printed.box[0]) for row in rows.values()]


def test_justified_lines_fill_the_box_but_for_the_last(proof):
    *full, last = edges(proof(words("align: justify", 53), {"text": PROSE + "End."}))
    assert full == [pytest.approx((5, 58), abs=0.3)] * len(full)
    assert (len(full) > 2, last[1] < 55) == (True, True)


@pytest.mark.parametrize(
    ("language", "more", "expected"),
    [
        (None, "", "\"It's 'in' the '90s,\" 6\""),
        (None, "curly_quotes: true", '“It’s ‘in’ the ’90s,” 6"'),
        ("de", "", '„It’s ‚in‘ the ’90s,“ 6"'),
        ("fr", "", '« It’s “in” the ’90s, » 6"'),
        ("fr", "curly_quotes: false", "\"It's 'in' the '90s,\" 6\""),
    ],
)
def test_quotes_curl_as_the_language_has_them(proof, language, more, expected):
    card, game = {"text": "\"<b>It's</b> 'in' the '90s,\" 6\""}, {"language": language} if language else {}
    assert proof(words(more), card, game=game, emphasis=True).words == unspaced(expected)


@pytest.mark.parametrize("valign", ["top", "middle"])
def test_text_flows_round_a_badge_on_the_cards_that_have_it(proof, valign):
    elements = f"""
        words: {{text: "{{text}}", box: [5, 10, 53, 40], size: 10, around: badge, valign: {valign}}}
        badge: {{shape: rectangle, box: [5, 10, 15, 15], when: flavor}}
        more: {{text: "{{flavor}}", box: [5, 70, 53, 9]}}
    """
    printed = proof(elements, {"text": PROSE, "flavor": "·"})
    beside = [letter.origin[0] for letter in printed.letters if letter.origin[1] < 27]
    assert (printed.codes, printed.words) == ([], unspaced(PROSE) + "·")
    assert (min(beside), edges(printed)[-2][0]) == pytest.approx((21, 5), abs=0.05)
    assert edges(proof(elements, {"text": PROSE}))[0][0] == pytest.approx(5, abs=0.05)


def test_around_names_an_element(proof):
    assert "ground" in proof(words("around: gruond")).fault["hint"]


def test_an_outline_and_a_shadow_lie_behind_letters_that_are_written_once(proof):
    backing = 'outline: {color: "#00f", width: 1}, shadow: {color: "#0f0", offset: [2, 3]}'
    printed = proof(f'title: {{text: H, box: [10, 10, 40, 40], size: 80, color: "#f00", {backing}}}')
    left, top, right, bottom = printed.ink(RED)
    assert printed.ink(BLUE) == pytest.approx((left - 1, top - 1, right + 1, bottom + 1), abs=0.3)
    assert printed.ink(GREEN)[2:] == pytest.approx((right + 3, bottom + 4), abs=0.3)
    assert printed.words == "H"
