"""Template files: what is refused in them, `extends`, and the folders that paths stay in."""

import pytest

from tests.render.faces.pictures import halves, saved
from tests.render.faces.proof import BLUE, GREEN, RED, WHITE

FIELDS = {"attack": {"type": "integer", "default": "1"}, "types": {"type": "list", "of": ["fire"], "optional": True}}


@pytest.mark.parametrize(
    ("element", "code", "hint"),
    [
        ("{text: a, colour: red}", "unknown-key", "`color`"),
        ("{text: [{text: a, blod: true}]}", "unknown-key", "`bold`"),
        ("{shape: circle, color: red}", "unknown-key", "`fill`"),
        ("{text: a, image: generated}", "unknown-key", "of its own"),
        ('{text: "{atack}"}', "unknown-field", "`attack`"),
        ('{text: "{name.__class__}"}', "unknown-field", ""),
        ('{text: "{attack * 2}"}', "unknown-field", ""),
        ("{text: a, when: atack}", "unknown-field", "`attack`"),
        ("{text: a, unless: [types, {atack: {min: 1}}]}", "unknown-field", "`attack`"),
        ("{text: a, when: {types: frie}}", "unknown-term", "`fire`"),
        ("{text: a, color: {by: types, cases: {frie: red}}}", "unknown-term", "`fire`"),
        ("{text: a, color: {cases: {fire: red}}}", "missing-key", "by: kind"),
        ('{text: "{attack|singed}"}', "bad-markup", "`signed`"),
        ('{text: "2 * 3"}', "bad-markup", "\\*"),
        ("{text: {name}}", "bad-value", '"{name}"'),
        ("{text: a, color: gren}", "bad-color", "`green`"),
        ("{text: a, font: sarif}", "unknown-font", "`serif`"),
        ("{icon: dragn}", "unknown-icon", "`dragon`"),
        ("{image: generated, scenery: forrest}", "unknown-scenery", "`forest`"),
        ("{path: M 0 0 L 3}", "bad-path-data", "SVG"),
        ("{box: [1, 1, 5, 5]}", "empty-element", "`text`"),
        ("{text: a, below: gruond}", "unknown-element", "`ground`"),
        ("{text: a, repeat: {count: 1000000}}", "bad-value", ""),
        ("{text: a, box: [1, 1, .nan, 5]}", "bad-value", ""),
        ("{text: a, size: 1}", "bad-value", ""),
    ],
)
def test_a_mistake_is_an_error_at_its_line_in_print_and_in_check(proof, cli, element, code, hint):
    printed = proof(f"it: {element}", {}, {}, fields=FIELDS)
    fault = printed.fault
    assert (printed.exit_code, fault["code"]) == (1, f"template/{code}")
    assert (fault["file"], fault["line"]) == ("game/templates/face.yaml", 4)
    assert hint in fault["hint"]
    assert cli.json("check", "game").diagnostics == [fault]


def test_a_colour_that_yaml_takes_for_a_comment_is_an_error(proof):
    printed = proof("it:\n  shape: circle\n  fill: #ff0000")
    assert printed.exit_code == 1
    assert any("quotes" in fault["hint"] and fault["line"] == 6 for fault in printed.diagnostics)


def test_a_colour_cannot_be_made_from_itself(proof):
    printed = proof("it: {shape: circle, fill: a}", head="colors: {a: b + 10% red, b: a}")
    assert printed.codes == ["template/bad-color"]


@pytest.mark.parametrize(
    ("colors", "hints"), [("fram: red", ["did you mean `frame`?"]), ("fram: red, frame: fram", [])]
)
def test_a_slip_in_an_inherited_colors_name_is_pointed_out(proof, cli, colors, hints):
    proof(None, files={"templates/basic/card.yaml": f"{{format: 1, extends: basic/card, colors: {{{colors}}}}}"})
    assert [each["hint"] for each in cli.json("check", "game").diagnostics] == hints


def test_check_finds_mistakes_in_a_template_that_no_kind_uses(proof, cli):
    printed = proof(None, files={"templates/spare.yml": "{format: 1, elements: {it: {icon: dragn}}}"})
    assert (printed.exit_code, printed.fault["code"]) == (0, "template/unused")
    assert "`template: spare`" in printed.fault["hint"]
    assert cli.json("check", "game").codes == ["template/unknown-icon", "template/unused"]


@pytest.mark.parametrize("ending", ["yml", "YAML"])
def test_a_templates_file_may_have_another_ending(proof, ending):
    assert proof(None, template="own", files={f"templates/own.{ending}": BASE}).shows({(10, 10): RED})


def test_an_unknown_template_is_an_error_with_the_nearest_name(proof):
    fault = proof(None, template="basic/crad").fault
    assert (fault["code"], fault["file"]) == ("template/unknown-template", "game/game.yaml")
    assert "`basic/card`" in fault["hint"]


BASE = """
    format: 1
    colors: {main: "#f00"}
    elements:
      ground: {shape: rectangle, fill: white}
      kept: {shape: rectangle, box: [5, 5, 10, 10], fill: main}
      moved: {shape: rectangle, box: [5, 20, 10, 10], fill: "#f00", opacity: 0.1}
      dropped: {shape: rectangle, box: [5, 35, 10, 10], fill: "#f00"}
"""


def test_extends_changes_keys_removes_elements_and_replaces_colours(proof):
    elements = """
        moved: {box: [30, 20, 10, 10], opacity: null}
        dropped: null
        under: {shape: rectangle, box: [10, 5, 20, 10], fill: "#0f0", below: kept}
    """
    printed = proof(elements, head='extends: base\ncolors: {main: "#00f"}', files={"templates/base.yaml": BASE})
    assert printed.shows({(12, 10): BLUE, (20, 10): GREEN, (10, 25): WHITE, (35, 25): RED, (10, 40): WHITE})


def test_a_template_may_extend_the_bundled_one_that_it_hides(proof):
    own = "{format: 1, extends: basic/card, elements: {title: {text: 'Sir {name}'}}}"
    assert "SirPawn" in proof(None, files={"templates/basic/card.yaml": own}).words


@pytest.mark.parametrize("other", ["face", "base"])
def test_a_circle_of_extends_is_an_error(proof, other):
    printed = proof("", head="extends: base", files={"templates/base.yaml": f"format: 1\nextends: {other}"})
    fault = printed.fault
    assert (fault["code"], fault["file"], fault["line"]) == ("template/extends-loop", "game/templates/base.yaml", 2)


def test_a_mistake_is_reported_in_the_file_that_has_it(proof):
    base = BASE.replace("fill: main", "fill: mian")
    fault = proof("kept: {box: [1, 1, 5, 5]}", head="extends: base", files={"templates/base.yaml": base}).fault
    assert (fault["file"], fault["line"]) == ("game/templates/base.yaml", 5)


def test_a_game_uses_the_templates_and_pictures_of_the_game_that_it_extends(run, write):
    write(
        {
            "parent/game.yaml": "{format: 1, name: Parent, kinds: {unit: {template: face}}}",
            "parent/templates/face.yaml": BASE + '      picture: {image: "{art}", box: [20, 50, 40, 20]}',
            "parent/a.png": saved(halves(), "PNG"),
            "game/game.yaml": "{format: 1, name: Child, extends: ../parent}",
            "game/cards/all.yaml": "- {name: Pawn, kind: unit, art: a.png}",
        }
    )
    assert run().shows({(10, 10): RED, (55, 60): BLUE})


@pytest.fixture
def outside(write):
    """Beside the game's folder."""
    return write({"outside/it": saved(halves(), "PNG"), "outside/it.yaml": BASE, "game/templates/keep.txt": ""})


def uses(path):
    return {
        "art": ('it: {image: "{art}"}', {"art": path}, ""),
        "image": (f"it: {{image: '{path}'}}", {}, ""),
        "font": ("", {}, f"fonts: {{sans: '{path}'}}"),
        "extends": ("", {}, f"extends: '../{path}'"),
    }


@pytest.mark.parametrize("use", uses(""))
@pytest.mark.parametrize("path", ["../outside/it", "cards/../../outside/it", "..\\outside\\it", "linked/it", "it"])
def test_no_path_or_link_leads_out_of_the_game(proof, outside, use, path):
    try:
        (outside / "game/linked").symlink_to(outside / "outside", target_is_directory=True)
        for name in ("it", "it.yaml"):
            (outside / "game" / name).symlink_to(outside / "outside" / name)
    except OSError:
        pytest.skip("links cannot be made here")
    elements, card, head = uses(path)[use]
    printed = proof(elements, card, head=head)
    assert printed.exit_code == 1
    assert "template/outside-path" in printed.codes


@pytest.mark.parametrize("path", ["{}/outside/it", "C:\\art\\it.png", "\\\\server\\art\\it.png"])
def test_nor_does_an_absolute_path_even_in_a_draft(proof, outside, path):
    printed = proof('it: {image: "{art}"}', {"art": path.format(outside)}, options=["--draft"])
    assert (printed.codes, printed.images) == (["template/outside-path"], [])
