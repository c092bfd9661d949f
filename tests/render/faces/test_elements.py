"""Shapes, gradients, icons and boards; and the conditions and choices that any element may have."""

import json

import pytest

from tests.render.faces.proof import BLACK, BLUE, GREEN, RED, WHITE

BOX = "box: [10, 20, 40, 20]"
FIELDS = {
    "cost": {"type": "integer", "optional": True, "also": ["X"]},
    "types": {"type": "list", "of": ["fire", "water", "wood"], "optional": True},
    "rare": {"type": "boolean", "optional": True},
    "tint": {"type": "text", "optional": True},
}


@pytest.mark.parametrize(
    ("outline", "inside", "outside"),
    [
        ("shape: rectangle", (10.5, 20.5), (9.5, 30)),
        ("shape: rectangle, radius: 6", (13, 23), (10.5, 20.5)),
        ("shape: circle", (21, 30), (19, 30)),
        ("shape: ellipse", (11, 30), (14, 22)),
        ("shape: hexagon", (21, 21), (18, 21)),
        ("shape: diamond", (30, 21.5), (21, 23)),
        ("shape: star", (30, 23), (30, 37)),
        ("shape: shield", (11, 25), (12, 38)),
        ("path: M 0 0 H 40 L 0 20 Z", (12, 37), (48, 37)),
        ("path: m0 10 a10 10 0 0 1 20 0z", (20, 21), (20, 32)),
        ("shape: rectangle, rotate: 90", (30, 11), (15, 30)),
    ],
)
def test_a_shape_fills_its_outline(proof, outline, inside, outside):
    assert proof(f'it: {{{outline}, {BOX}, fill: "#f00"}}').shows({inside: RED, outside: WHITE})


def test_a_stroke_and_its_dashes(proof):
    printed = proof(f'it: {{path: M 0 0 H 40, {BOX}, stroke: "#00f", stroke_width: 2, dash: [10, 10]}}')
    assert printed.shows({(15, 20): BLUE, (25, 20): WHITE, (35, 20.5): BLUE, (35, 21.5): WHITE})


@pytest.mark.parametrize(
    ("more", "colors"),
    [
        ("", {(30, 20.3): RED, (30, 30): GREEN, (30, 39.5): BLUE}),
        ("angle: -90", {(10.5, 30): RED, (49.5, 30): BLUE}),
        ("radial: true, shape: ellipse", {(30, 30): RED, (40, 30): GREEN, (11, 21): WHITE}),
    ],
)
def test_a_gradient(proof, more, colors):
    assert proof(f'it: {{gradient: ["#f00", "#0f0", "#00f"], {BOX}, {more}}}').shows(colors)


def test_elements_are_drawn_back_to_front_and_opacity_ends_with_its_element(proof):
    elements = """
        a: {shape: rectangle, box: [10, 10, 20, 20], fill: "#f00"}
        b: {shape: rectangle, box: [20, 10, 20, 20], fill: "#00f", opacity: 0.5}
        c: {shape: rectangle, box: [10, 40, 20, 20], fill: black}
    """
    assert proof(elements).shows({(15, 20): RED, (25, 20): (128, 0, 128), (35, 20): (128, 128, 255), (15, 50): BLACK})


@pytest.mark.parametrize("icon", ["square-full", '"{icon}"', "{by: kind, cases: {unit: Square Full}}"])
def test_an_icon_is_centred_in_its_box(proof, icon):
    printed = proof(f'it: {{icon: {icon}, {BOX}, color: "#f00"}}', {"icon": "square-full"})
    assert printed.ink(RED) == pytest.approx((20, 20, 40, 40), abs=0.5)


def test_a_cards_unknown_icon_is_an_error_with_the_nearest_name(proof):
    fault = proof('it: {icon: "{icon}"}', {"icon": "dragn"}).fault
    assert (fault["code"], fault["file"], fault["line"]) == ("print/unknown-icon", "game/cards/all.yaml", 5)
    assert "`dragon`" in fault["hint"]


PIPS = 'pips: {shape: rectangle, box: [5, 5, 4, 4], fill: "#f00", repeat: {count: cost, step: [6, 0]}}'


def test_a_field_says_how_often_an_element_repeats(proof):
    assert proof(PIPS, {"cost": 3}, fields=FIELDS).ink(RED) == pytest.approx((5, 5, 21, 9), abs=0.5)
    assert proof(PIPS, {"cost": 0}, fields=FIELDS).shows({(7, 7): WHITE})


@pytest.mark.parametrize("cost", ["X", 10**9])
def test_a_count_that_cannot_be_drawn_is_an_error_at_the_card(proof, cost):
    fault = proof(PIPS, {"cost": cost}, fields=FIELDS).fault
    assert (fault["code"], fault["file"], fault["line"]) == ("print/bad-count", "game/cards/all.yaml", 5)


def test_copies_turn_about_the_middle_of_the_piece(proof):
    printed = proof(PIPS.replace("count: cost, step: [6, 0]", "count: 2, turn: 180"))
    assert printed.shows({(7, 7): RED, (56, 81): RED})


@pytest.mark.parametrize(
    ("condition", "shown"),
    [
        ("when: cost", "ABC"),
        ("unless: cost", "D"),
        ("when: rare", "A"),
        ("when: {rare: false}", "B"),
        ("when: {types: Fire}", "AB"),
        ("when: {types: [water, wood]}", "BC"),
        ("when: {types: fire, cost: {min: 1}}", "B"),
        ("when: {cost: {min: 0, max: 2}}", "A"),
        ("when: {cost: X}", "C"),
        ("when: [rare, {types: wood}]", "AC"),
        ("when: types, unless: [rare, {cost: X}]", "B"),
    ],
)
def test_conditions(proof, condition, shown):
    cards = [
        {"name": "<A>", "cost": 0, "types": ["fire"], "rare": True},
        {"name": "<B>", "cost": 3, "types": ["water", "fire"], "rare": False},
        {"name": "<C>", "cost": "X", "types": ["wood"]},
        {"name": "<D>"},
    ]
    text = proof(f'it: {{text: "{{name}}", {BOX}, {condition}}}', *cards, fields=FIELDS).page.text
    assert "".join(letter for letter in "ABCD" if f"<{letter}>" in text) == shown


@pytest.mark.parametrize(
    ("fill", "card", "color"),
    [
        ("element", {"types": ["wood", "water", "fire"]}, BLUE),
        ("element", {"types": ["wood"]}, GREEN),
        ("element + 50% black", {"types": ["fire"]}, (128, 0, 0)),
        ('"{tint}"', {"tint": "#00f"}, BLUE),
        ('"{tint}"', {}, WHITE),
        ("none", {}, WHITE),
    ],
)
def test_a_field_chooses_a_colour(proof, fill, card, color):
    colors = 'colors: {element: {by: types, cases: {fire: "#f00", water: "#00f"}, default: "#0f0"}}'
    printed = proof(f"it: {{shape: rectangle, {BOX}, fill: {fill}}}", card, head=colors, fields=FIELDS)
    assert printed.shows({(30, 30): color})


def test_words_with_no_case_get_colours_of_their_own(proof):
    element = f"it: {{shape: rectangle, {BOX}, fill: {{by: types}}}}"
    colors = {proof(element, {"types": [word]}, fields=FIELDS).color(30, 30) for word in FIELDS["types"]["of"]}
    assert len(colors - {WHITE}) == 3


def test_a_field_that_holds_no_colour_is_an_error_at_the_card(proof):
    fault = proof('it: {shape: rectangle, fill: "{tint}"}', {"tint": "bleu"}, fields=FIELDS).fault
    assert (fault["code"], fault["line"]) == ("print/bad-color", 5)
    assert "`blue`" in fault["hint"]


def test_a_template_is_stretched_to_its_kind(proof):
    printed = proof(f'it: {{shape: rectangle, {BOX}, fill: "#f00"}}', head="size: [126, 88]")
    assert printed.ink(RED) == pytest.approx((5, 20, 25, 40), abs=0.5)


def test_low_ink_leaves_outlines_and_dark_text(proof):
    elements = f'it: {{shape: rectangle, {BOX}, fill: "#004"}}\nword: {{text: H, {BOX}, size: 40, color: white}}'
    printed = proof(elements, options=["--low-ink"])
    assert printed.shows({(40, 30): WHITE})
    assert printed.picture.convert("L").crop((44, 84, 90, 150)).getextrema()[0] < 60


def board(write, towns):
    town = {"printed": False, "size": [6, 6], "template": "town", "fields": {"x": "integer", "y": "integer"}}
    town["fields"]["roads"] = {"type": "references", "optional": True}
    elements = """
        format: 1
        elements:
          ground: {shape: rectangle, fill: white}
          roads: {pieces: town, routes: roads, stroke: "#00f", stroke_width: 2}
          towns: {pieces: town, where: {x: {min: 15}}}
    """
    write(
        {
            "game/game.yaml": json.dumps(
                {"format": 1, "name": "Toy", "kinds": {"map": {"template": "map"}, "town": town}}
            ),
            "game/templates/map.yaml": elements,
            "game/templates/town.yaml": '{format: 1, elements: {dot: {shape: circle, fill: "#f00"}}}',
            "game/cards/all.yaml": f"[{{name: Map, kind: map}}, {towns}]",
        }
    )


def test_a_board_draws_its_pieces_and_the_routes_between_them(run, write):
    board(write, "{name: A, kind: town, x: 10, y: 20, roads: [B]}, {name: B, kind: town, x: 50, y: 60}")
    assert run().shows({(50, 62): RED, (30, 40): BLUE, (10, 18): WHITE, (30, 50): WHITE})


def test_a_piece_off_the_board_is_an_error(run, write):
    board(write, "{name: Far, kind: town, x: 70, y: 20}")
    assert run().fault["message"] == "`Far` lies outside the board"
