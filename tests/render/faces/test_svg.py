"""An SVG reaches no other file, cannot stop the run, and loses nothing in silence."""

import base64

import pytest

from tests.render.faces.pictures import halves, saved
from tests.render.faces.proof import BLUE, GREEN, RED
from tests.render.faces.test_art import LEFT, RIGHT, SORTS, SVG, art

SQUARE = '<rect width="40" height="20" {}/>'


@pytest.mark.parametrize("folder", [".", "game"])
def test_a_file_whose_name_starts_with_a_hash_is_not_reached(proof, write, folder):
    write({f"{folder}/#p.png": saved(halves(), "PNG")})
    fault = art(proof, "a.svg", SVG.format('<image width="40" height="20" href="#p.png"/>')).fault
    assert "links to another file, `#p.png`" in fault["message"]
    filtered = '<filter id="f"><feImage href="#p.png"/></filter>' + SQUARE.format('filter="url(#f)"')
    assert art(proof, "a.svg", SVG.format(filtered)).shows({LEFT: GREEN, RIGHT: GREEN})


def turbulence(octaves):
    noise = f'<filter id="f"><feTurbulence baseFrequency="0.1" numOctaves="{octaves}"/></filter>'
    return noise + SQUARE.format('filter="url(#f)"')


@pytest.mark.parametrize(
    ("svg", "reason"),
    [
        (SVG.format("<g>" * 250 + SQUARE.format("") + "</g>" * 250), "nested more than 200 deep"),
        (SVG.format(turbulence(100000)), "numOctaves"),
        ('<?xml version="1.0" encoding="ANSI"?>' + SVG.format(""), "encoding"),
        (SVG.format('<image width="9" height="9" href="data:image/png;base64,AAAA"/>'), "holds a picture"),
    ],
    ids=lambda value: value[:20],
)
def test_what_cannot_be_drawn_is_an_error_at_the_card(proof, svg, reason):
    fault = art(proof, "a.svg", svg).fault
    assert (fault["code"], fault["line"]) == ("print/unreadable-art", 5)
    assert reason in fault["message"]


def test_a_long_chain_of_uses_does_not_crash_the_run(proof):
    chain = "".join(f'<g id="g{number}"><use href="#g{number + 1}"/></g>' for number in range(300))
    last = SQUARE.format('id="g300" fill="red"')
    assert art(proof, "a.svg", SVG.format(f'<defs>{chain}{last}</defs><use href="#g0"/>')).shows({LEFT: RED})


def test_a_drawing_that_takes_too_long_is_given_up_and_the_next_is_drawn(proof, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("cardwright.render.faces.art.svg_process.MOST_SECONDS", 0.1)
        assert "was not drawn after" in art(proof, "a.svg", SVG.format(turbulence(30) * 500)).fault["message"]
    assert art(proof, "a.svg", SVG.format(SQUARE.format('fill="#f00"'))).shows({LEFT: RED})


@pytest.mark.parametrize(
    "body",
    [
        SQUARE.format('style="fill:#0000ff icc-color(Press, 0.9,0.6,0,0)"'),
        "<style>:root{--a:#00f;--c:var(--a)}.a{fill:var(--c)}</style>" + SQUARE.format('class="a"'),
        SQUARE.format('fill="var(--unset, rgb(0,0,255))"'),
    ],
)
def test_colours_with_a_profile_or_a_variable_print(proof, body):
    printed = art(proof, "a.svg", SVG.format(body))
    assert printed.codes == []
    assert printed.shows({LEFT: BLUE})


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ("<flowRoot><flowPara>Flowed words</flowPara></flowRoot>", "`Flowed words`"),
        ('<foreignObject><p xmlns="http://www.w3.org/1999/xhtml">Label</p></foreignObject>', "`Label`"),
        (SQUARE.format('fill="oklch(60% 0.2 30)"'), "`oklch(…)`"),
        ("<style>.a{--c:red}.b{--c:blue}rect{fill:var(--c)}</style>" + SQUARE.format(""), "`--c`"),
    ],
)
def test_what_will_not_print_as_drawn_is_a_warning_on_every_run(proof, run, body, named):
    for printed in (art(proof, "a.svg", SVG.format(body)), run()):
        assert (printed.exit_code, printed.fault["code"], printed.fault["line"]) == (0, "print/svg-unsupported", 5)
        assert named in printed.fault["message"]


def test_an_empty_text_frame_and_html_with_a_fallback_are_no_cause_for_warning(proof):
    html = '<foreignObject requiredExtensions="x">Label</foreignObject>'
    body = f'<flowRoot><flowPara/></flowRoot><switch>{html}<text y="9">Label</text></switch>'
    assert art(proof, "a.svg", SVG.format(body)).codes == []


@pytest.mark.parametrize("name", ["cmyk.jpg", "turned-left.jpg", "plain.bmp"])
def test_a_picture_inside_an_svg_prints_as_it_does_alone(proof, name):
    data, left, right = SORTS[name]
    link = f"data:image/{name[-3:]};base64,{base64.b64encode(data).decode()}"
    printed = art(proof, "a.svg", SVG.format(f'<image width="40" height="20" xlink:href="{link}"/>'))
    assert printed.shows({LEFT: left, RIGHT: right})


def test_an_lfs_pointer_is_called_one(proof):
    fault = art(proof, "a.png", b"version https://git-lfs.github.com/spec/v1\n").fault
    assert "Git LFS pointer" in fault["message"]
