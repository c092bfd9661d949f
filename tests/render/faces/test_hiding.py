"""Text that another element lies on."""

import io

import pytest
from PIL import Image

TITLE = 'title: {text: "{name}", box: [5, 5, 50, 8]}\n'


def png(mode):
    file = io.BytesIO()
    Image.new(mode, (400, 560)).save(file, "PNG")
    return file.getvalue()


FILES = {"solid.png": png("RGB"), "frame.png": png("RGBA")}


@pytest.mark.parametrize(
    ("later", "words"),
    [
        ("{shape: rectangle, fill: blue}", "is covered by `it`"),
        ("{gradient: [red, blue], shape: piece}", "is covered by `it`"),
        ("{shape: circle, box: [4, 2, 9, 9]}", "is covered by `it`"),
        ("{image: solid.png}", "is covered by `it`"),
        ("{image: generated}", "is covered by `it`"),
        ("{text: Rare, box: [6, 5, 30, 8]}", "runs into that in `it`"),
    ],
)
def test_hidden_text_is_a_warning(proof, later, words):
    printed = proof(f"{TITLE}it: {later}", files=FILES)
    assert (printed.exit_code, printed.fault["code"], printed.fault["line"]) == (0, "print/hidden-text", 4)
    assert words in printed.fault["message"]


@pytest.mark.parametrize(
    "later",
    [
        "{shape: rectangle, fill: blue, below: title}",
        "{shape: rectangle, fill: blue, opacity: 0.2}",
        "{shape: rectangle, fill: blue, when: flavor}",
        "{shape: rectangle, stroke: blue}",
        "{image: frame.png}",
        '{text: "{name}", box: [5.2, 5.2, 50, 8], color: red}',
    ],
)
def test_what_leaves_it_readable_is_not(proof, later):
    assert proof(f"{TITLE}it: {later}", files=FILES).codes == []


def test_only_the_card_whose_words_reach_that_far_is_named(proof):
    long = "A pawn whose name runs under the badge"
    printed = proof(TITLE + "badge: {shape: rectangle, box: [45, 4, 10, 10]}", {}, {"name": long})
    assert printed.fault["message"].startswith(f"`{long}`")
