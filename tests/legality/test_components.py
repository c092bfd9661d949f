import pytest

GAME = """
format: 1
name: Isles
kinds:
  tile: {fields: {number: integer}}
  token: {fields: {colour: {type: choice, of: [red, blue]}}}
  isle: {fields: {routes: {type: references, optional: true}}}
components:
  rules:
    - {id: isles, where: {kind: isle}, count: 4}
    - {id: routes, where: {kind: isle}, connected: routes}
    - {id: tiles, where: {kind: tile}, each: {field: number, values: [1, 2]}, count: 1}
    - {id: faces, where: {kind: tile}, require: {back: {present: true}}}
    - {id: tokens, where: {kind: token}, each: colour, count: 15}
"""
PIECES = """
- {name: North, kind: isle, routes: [East]}
- {name: East, kind: isle}
- {name: South, kind: isle, routes: [East]}
- {name: West, kind: isle, routes: [South]}
- {name: One, kind: tile, number: 1, back: {text: Dark}}
- {name: Two, kind: tile, number: 2, back: {text: Darker}}
- {name: Red, kind: token, colour: red, quantity: 15}
- {name: Blue, kind: token, colour: blue, quantity: 15}
"""


@pytest.fixture
def check(cli, write):
    def with_change(old="", new=""):
        assert old in PIECES
        write({"game.yaml": GAME, "cards/box.yaml": PIECES.replace(old, new)})
        return [
            (found["code"], found["file"], found["line"], found["message"]) for found in cli.json("check").diagnostics
        ]

    return with_change


def test_a_full_box_passes(check):
    assert check() == []


def test_a_piece_that_is_cut_off(check):
    message = "`West` cannot be reached from `North` along routes"
    assert check(", routes: [South]") == [("components/routes", "cards/box.yaml", 4, message)]


def test_a_missing_piece_points_at_the_rule(check):
    message = "the game has 3 `isle` pieces, and must have exactly 4"
    assert check("- {name: West, kind: isle, routes: [South]}\n") == [("components/isles", "game.yaml", 9, message)]


def test_each_value_is_counted(check):
    assert [message for *_, message in check("number: 2", "number: 1")] == [
        "the game has 2 `tile` pieces with number `1`, and must have exactly 1",
        "the game has 0 `tile` pieces with number `2`, and must have exactly 1",
    ]


def test_quantities_count(check):
    assert [found[:3] for found in check("blue, quantity: 15", "blue, quantity: 14")] == [
        ("components/tokens", "cards/box.yaml", 8)
    ]


def test_a_tile_with_one_face(check):
    assert [found[:3] for found in check(", back: {text: Darker}")] == [("components/faces", "cards/box.yaml", 6)]


@pytest.mark.parametrize("change", [("East, kind: isle", "East, kind: isle, size: 3"), ("[South]", "[Suoth]")])
def test_a_piece_that_has_an_error_breaks_no_rule(check, change):
    [(code, *_)] = check(*change)
    assert code.startswith("card/")
