"""Groups, and rows that centre and close up."""

import pytest

from tests.render.faces.proof import BLUE, GREEN, RED

FIELDS = {"attack": {"type": "integer", "optional": True}, "types": {"type": "list", "optional": True}}
ROW = """
    stats:
      box: [5, 20, 50, 10]
      layout: row
      align: center
      space: 2
      elements:
        red: {shape: rectangle, box: [0, 0, 10, 10], fill: "#f00"}
        attack:
          when: attack
          box: [0, 0, 8, 10]
          elements:
            badge: {shape: rectangle, fill: "#0f0"}
            number: {text: "{attack}", align: center}
        flavor: {text: "{flavor}", box: [0, 0, 9, 10]}
        blue: {shape: rectangle, box: [0, 0, 6, 10], fill: "#00f"}
"""
EACH = """
    pips:
      box: [5, 20, 50, 40]
      for_each: FIELD
      MORE
      elements:
        pip: {shape: rectangle, box: [0, 0, 10, 10], fill: {by: item, cases: {fire: "#f00"}, default: "#00f"}}
        label: {text: "{item}", box: [0, 10, 10, 5]}
"""


def each(field="types", more=""):
    return EACH.replace("FIELD", field).replace("MORE", more)


def sides(printed, color):
    return pytest.approx(printed.ink(color)[::2], abs=0.3)


def test_a_row_centres_what_is_shown_and_closes_up_over_the_rest(proof):
    full, short = proof(ROW, {"attack": 3}, fields=FIELDS), proof(ROW, fields=FIELDS)
    assert [sides(full, color) for color in (RED, GREEN, BLUE)] == [(16, 26), (28, 36), (38, 44)]
    assert [sides(short, color) for color in (RED, BLUE)] == [(21, 31), (33, 39)]
    assert (full.codes, full.words) == ([], "3")


def test_a_group_is_repeated_over_a_list(proof):
    printed = proof(each(more="align: right"), {"types": ["fire", "ice"]}, fields=FIELDS)
    assert (printed.words, sides(printed, RED), sides(printed, BLUE)) == ("fireice", (34, 44), (45, 55))


def test_a_column_is_repeated_over_a_number(proof):
    printed = proof(each("attack", "layout: column"), {"attack": 2}, fields=FIELDS)
    assert (printed.lines, printed.ink(BLUE)) == (["1", "2"], pytest.approx((5, 20, 15, 46), abs=0.3))


@pytest.mark.parametrize(("attack", "code"), [(5, "print/overflow"), (10**12, "print/bad-count")])
def test_a_row_that_is_too_long_is_an_error_at_the_card(proof, attack, code):
    fault = proof(each("attack"), {"attack": attack}, fields=FIELDS).fault
    assert (fault["code"], fault["file"], fault["line"]) == (code, "game/cards/all.yaml", 5)


def test_a_fault_in_a_member_is_shown_at_its_own_line(proof):
    assert (proof(ROW.replace("{attack}", "{atack}"), fields=FIELDS).fault["line"]) == 16
    assert proof(ROW.replace("{attack}", "{item}"), fields=FIELDS).codes == ["template/unknown-field"]


def test_a_template_changes_one_member_of_a_group_that_it_extends(proof):
    base = "format: 1\nelements:" + ROW + "    ground: {shape: rectangle, fill: white, below: stats}"
    changes = 'stats: {elements: {red: null, blue: {fill: "#0f0"}}}'
    printed = proof(changes, head="extends: base", files={"templates/base.yaml": "\n".join(["#", base])}, fields=FIELDS)
    assert sides(printed, GREEN) == (27, 33)


def test_a_group_turns_and_fades_as_one(proof):
    square = '{shape: rectangle, box: [0, 0, 10, 10], fill: "#f00"}'
    printed = proof(
        f"both: {{box: [10, 10, 40, 10], rotate: 180, opacity: 0.5, elements: {{a: {square}, b: {square}}}}}"
    )
    assert printed.shows({(45, 15): (255, 128, 128), (15, 15): (255, 255, 255)})
