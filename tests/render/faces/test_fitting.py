"""Text shrinks to fit, and what still does not is never lost in silence."""

import re

import pytest

from tests.render.faces.proof import unspaced

WORDS = 'words: {text: "{text}", box: [5, 20, 53, 20], size: 10}'
SENTENCE = "Draw two cards and then discard one. "


def sizes(printed):
    return {letter.size for letter in printed.letters}


def test_text_that_fits_keeps_its_size(proof):
    printed = proof(WORDS, {"text": SENTENCE})
    assert (printed.codes, sizes(printed), printed.words) == ([], {10}, unspaced(SENTENCE))


def test_long_text_shrinks_and_all_of_it_stays_in_its_box(proof):
    printed = proof(WORDS, {"text": SENTENCE * 9})
    assert (printed.codes, printed.words) == ([], unspaced(SENTENCE * 9))
    (size,) = sizes(printed)
    assert 6 < size < 8
    assert all(4.99 <= letter.origin[0] < 58 and 20 < letter.origin[1] < 40 for letter in printed.letters)
    assert printed.letters[-1].origin[1] > 36


def test_text_stops_at_its_templates_minimum(proof):
    assert proof(WORDS.replace("size: 10", "size: 10, min_size: 8"), {"text": SENTENCE * 9}).codes == ["print/overflow"]


@pytest.mark.parametrize(("key", "least"), [("text", 6), ("flavor", 4)])
def test_no_template_takes_rules_below_six_points(proof, key, least):
    element = f'words: {{text: [{{text: "{{{key}}}", scale: 0.5}}], box: [5, 20, 53, 20], size: 9, min_size: 4}}'
    assert proof(element, {key: SENTENCE * 60}, options=["--draft"]).letters[0].size == least


def test_worded_effects_have_the_same_floor(run, write):
    write(
        {
            "game/game.yaml": "{format: 1, name: Toy, extends: miryiad, kinds: {wits: {template: tiny}}}",
            "game/templates/tiny.yaml": """
                format: 1
                elements:
                  ground: {shape: rectangle, fill: white}
                  words: {text: "{rules}", box: [5, 5, 50, 9], size: 4}
            """,
            "game/cards/all.yaml": "- {name: Insight, kind: wits, life_cost: 1, effects: [do: [draw: 2]]}",
        }
    )
    printed = run()
    assert (sizes(printed), printed.words) == ({6}, "Draw2cards.")


def test_a_template_stretched_to_a_small_piece_keeps_six_points(proof):
    printed = proof(WORDS.replace("{text}", "{flavor}"), {"flavor": "Tiny."}, head="size: [63, 88]", size=[21, 29])
    assert sizes(printed) == {6}


def test_overflow_names_the_card_and_its_line_and_keeps_the_earlier_file(proof, tmp_path):
    earlier = proof(WORDS, {"text": "Short."}).pdf
    printed = proof(WORDS, {"text": SENTENCE * 20})
    fault = printed.fault
    assert (printed.exit_code, fault["code"], fault["severity"]) == (1, "print/overflow", "error")
    assert (fault["file"], fault["line"]) == ("game/cards/all.yaml", 5)
    assert re.fullmatch(r"`Pawn`: .* is 5 lines \(about \d+ characters\) too long, even at 6 pt", fault["message"])
    assert (tmp_path / "out.pdf").read_bytes() == earlier
    assert sorted(path.name for path in tmp_path.iterdir()) == ["game", "out.pdf"]


def test_cutting_as_much_as_the_error_says_is_enough_and_little_less_is_not(proof):
    text = (SENTENCE * 20).strip()
    excess = int(re.search(r"about (\d+) characters", proof(WORDS, {"text": text}).fault["message"])[1])
    assert proof(WORDS, {"text": text[:-excess]}).codes == []
    assert proof(WORDS, {"text": text[: 15 - excess]}).codes == ["print/overflow"]


@pytest.mark.parametrize(("box", "excess"), [("[5, 5, 6, 20]", "mm too wide"), ("[5, 5, 50, 1]", "1.4 mm too tall")])
def test_a_box_that_is_too_small_for_one_word_is_measured_in_millimetres(proof, box, excess):
    assert excess in proof(f'title: {{text: "{{name}}", box: {box}}}', {"name": "Unbreakable"}).fault["message"]


def test_text_that_overflows_past_the_cut_is_one_fault(proof):
    assert proof(WORDS, {"text": SENTENCE * 60}).codes == ["print/overflow"]


def test_the_longest_of_several_values_is_blamed(proof):
    element = 'words: {text: ["{text}", "{flavor}"], box: [5, 20, 53, 20]}'
    assert proof(element, {"text": "Short.", "flavor": SENTENCE * 20}).fault["line"] == 6


def test_a_templates_own_words_are_blamed_on_the_template_once(proof):
    fault = proof(f"label: {{text: {SENTENCE}, box: [5, 5, 9, 3]}}", {}, {}).fault
    assert (fault["code"], fault["file"], fault["line"]) == ("print/overflow", "game/templates/face.yaml", 4)


def test_one_run_reports_every_card_that_has_a_fault(proof):
    long = {"text": SENTENCE * 20}
    printed = proof(WORDS, long, {"text": "Fine."}, long, {"back": long})
    assert [fault["message"].split("`")[1] for fault in printed.diagnostics] == ["Pawn", "Pawn2", "Pawn3"]


@pytest.mark.parametrize(
    ("card", "mark"),
    [
        ({"text": SENTENCE * 14}, "overflow"),
        ({"text": "A \U0001f409 flies."}, "missing glyph"),
        ({"text": "שלום"}, "unsupported script"),
        ({"art": "lost.png"}, "missing art"),
        ({"art": "game.yaml"}, "unreadable art"),
    ],
)
def test_a_draft_prints_with_the_fault_marked_on_the_card(proof, card, mark):
    elements = WORDS + '\npicture: {image: "{art}", box: [5, 50, 53, 30]}'
    assert proof(elements, card).exit_code == 1
    printed = proof(elements, card, {"text": "Sound."}, options=["--draft"])
    assert (printed.exit_code, printed.fault["severity"]) == (0, "warning")
    assert printed.page.text.count("DRAFT") == 1
    assert unspaced(f"DRAFT: {mark}") in printed.words


def test_a_draft_does_not_excuse_a_broken_template(proof):
    assert proof('title: {text: "{nmae}"}', options=["--draft"]).exit_code == 1


@pytest.mark.parametrize(
    ("element", "kind", "where"),
    [
        ("box: [1, 30, 40, 9]", {}, "1.0 mm from the cut"),
        ("box: [-2, 30, 40, 9]", {}, "2.0 mm beyond the cut"),
        ("box: [7, 4, 30, 9]", {"size": [50, 50], "shape": "circle"}, "beyond the cut"),
        ("box: [8, 4, 30, 9]", {"size": [50, 44], "shape": "hexagon"}, "beyond the cut"),
        ("box: [4, 21, 50, 5], rotate: 90", {}, "beyond the cut"),
        ("box: [20, 70, 30, 9], repeat: {count: 2, step: [0, 14]}", {}, "from the cut"),
    ],
)
def test_text_outside_the_safe_zone_is_a_warning(proof, element, kind, where):
    printed = proof(f'title: {{text: "{{name}}", {element}}}', **kind)
    assert (printed.exit_code, printed.fault["code"], printed.fault["severity"]) == (0, "print/safe-zone", "warning")
    assert where in printed.fault["message"]


@pytest.mark.parametrize("box", ["[100, 200, 500, 100]", "[5, 88, 50, 9]"])
def test_a_cards_words_that_miss_the_piece_are_an_error_and_an_ornament_is_not(proof, box):
    printed = proof(f'title: {{text: "{{name}}", box: {box}}}')
    assert (printed.exit_code, printed.fault["code"]) == (1, "print/overflow")
    assert "off the piece, which is 63 × 88 mm" in printed.fault["message"]
    assert proof(f"title: {{text: Ornament, box: {box}}}").codes == ["print/safe-zone"]


def test_it_is_the_words_and_not_their_box_that_must_be_safe(proof):
    assert proof('title: {text: "{name}", align: center, valign: middle}').codes == []


def test_strict_makes_a_warning_stop_the_print(proof, tmp_path):
    assert proof('title: {text: "{name}"}', options=["--strict"]).exit_code == 1
    assert not (tmp_path / "out.pdf").exists()


def test_words_that_the_template_has_no_place_for_are_a_warning_wherever_it_is_used(proof, cli):
    fault = proof(WORDS, {"flavor": "Never seen."}).fault
    assert (fault["code"], fault["severity"], fault["line"]) == ("template/not-shown", "warning", 5)
    assert cli.json("check", "game").diagnostics == cli.json("export", "game", "--to", "png").diagnostics == [fault]


def test_a_picture_gives_way_to_long_text(proof):
    elements = """
        picture: {shape: rectangle, fill: "#00f", box: [5, 5, 53, 55]}
        words: {text: "{text}", box: [5, 62, 53, 20], size: 9}
    """
    room = "make_room: {between: [50, 65], up_to: 30}"
    short, long = (proof(elements, {"text": SENTENCE * count}, head=room) for count in (1, 14))
    assert short.ink((0, 0, 255))[3] == pytest.approx(60, abs=0.5)
    assert 30 < long.ink((0, 0, 255))[3] < long.letters[0].origin[1] < 55
    assert (long.codes, long.words) == ([], unspaced(SENTENCE * 14))
