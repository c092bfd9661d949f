import math
from collections import Counter
from itertools import combinations

import pytest
from pytest import approx

from tests.render.pdf_reader import box_of
from tests.render.toy_game import numbered, two_faced

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
MARGIN = 6.35
CLOSE = 0.02
MIXED = {
    "card": {},
    "wide": {"size": [120, 70]},
    "tile": {"size": [56, 56]},
    "coin": {"size": [25, 25], "shape": "circle"},
    "hex": {"size": [44, 38.1], "shape": "hexagon"},
}


def mixed_pieces():
    counts = {"card": 10, "wide": 5, "tile": 4, "coin": 13, "hex": 7}
    return [card for at, (kind, n) in enumerate(counts.items()) for card in two_faced(n, 20 * at, kind=kind)]


def overlap(first, second):
    """Whether two convex outlines share any area: no edge of either separates them."""
    for outline in (first, second):
        for (x1, y1), (x2, y2) in zip(outline, outline[1:] + outline[:1], strict=True):
            if length := math.hypot(x2 - x1, y2 - y1):
                a, b = ([((y2 - y1) * x - (x2 - x1) * y) / length for x, y in each] for each in (first, second))
                if max(a) <= min(b) + CLOSE or max(b) <= min(a) + CLOSE:
                    return False
    return True


def assert_printable(page):
    """Everything is within the printer's reach, no face covers another, and no words but its own lie on a face."""
    faces = page.faces
    points = [point for shape in (*page.strokes, *(face.outline for face in faces)) for point in shape]
    points += [corner for _, box, *_ in page.letters for corner in (box[:2], box[2:])]
    for axis in (0, 1):
        assert min(point[axis] for point in points) >= MARGIN - CLOSE
        assert max(point[axis] for point in points) <= page.size[axis] - MARGIN + CLOSE
    assert not any(overlap(a.outline, b.outline) for a, b in combinations(faces, 2))
    assert_footer_is_clear(page)


def assert_footer_is_clear(page):
    faces = page.faces
    boxes = [face.box for face in faces]
    covered = [box for _, box, *_ in page.letters if any(b[0] < box[0] < b[2] and b[1] < box[1] < b[3] for b in boxes)]
    assert len(covered) == sum(len(face.words) for face in faces)


def assert_behind(front, back, page_size, mirrored_axis, offset=(0, 0)):
    """Turning the paper over mirrors one axis. The back must then be where the front is, and the same way up."""
    centre, up = [back.centre[0] - offset[0], back.centre[1] - offset[1]], list(back.up)
    centre[mirrored_axis], up[mirrored_axis] = page_size[mirrored_axis] - centre[mirrored_axis], -up[mirrored_axis]
    assert centre == approx(front.centre, abs=CLOSE)
    assert tuple(up) == front.up
    assert back.size == approx(front.size, abs=CLOSE)


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("size", [[63, 88], [63.5, 88.9]])
def test_nine_true_size_cards_fill_a_page(printed, paper, size):
    pages = printed(numbered(11), "--paper", paper, kinds={"card": {"size": size}}, notice="All invented.")
    assert [[face.words for face in page.faces] for page in pages] == [[f"F{n}" for n in range(9)], ["F9", "F10"]]
    for page in pages:
        assert page.size == approx(PAPERS[paper], abs=CLOSE)
        assert all(face.size == approx(size, abs=CLOSE) and face.up == (0, 1) for face in page.faces)
        assert_printable(page)
    assert pages[0].faces[4].centre == approx([length / 2 for length in PAPERS[paper]], abs=CLOSE)
    assert pages[1].faces[0].box == approx(pages[0].faces[0].box)


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("bleed", [0, 3])
def test_every_cut_has_a_mark_at_both_ends(printed, paper, bleed):
    (page,) = printed(numbered(5), "--paper", paper, "--bleed", bleed)
    cuts = [[edge + bleed * inwards for edge, inwards in zip(f.box, (1, 1, -1, -1), strict=True)] for f in page.faces]
    for axis in (0, 1):
        along = 1 - axis
        low, high = min(face.box[along] for face in page.faces), max(face.box[along + 2] for face in page.faces)
        for cut in {box[side] for box in cuts for side in (axis, axis + 2)}:
            ends = [
                end for line in page.lines if line[axis::2] == approx((cut, cut), abs=CLOSE) for end in line[along::2]
            ]
            assert min(ends) < low + bleed - 1 and max(ends) > high - bleed + 1


@pytest.mark.parametrize(("paper", "count"), [("a4", 8), ("letter", 6)])
@pytest.mark.parametrize("size", [[63, 88], [63.5, 88.9]])
def test_cards_with_bleed_are_turned_to_fit_more(printed, paper, count, size):
    pages = printed(numbered(9), "--paper", paper, "--bleed", kinds={"card": {"size": size}}, notice="All invented.")
    assert len(pages[0].faces) == count
    assert pages[0].faces[0].size == approx([length + 6.35 for length in size], abs=CLOSE)
    assert_printable(pages[0])


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(("flip", "axis"), [("long", 0), ("short", 1)])
@pytest.mark.parametrize("bleed", [0, 3.175])
def test_every_duplex_back_lies_behind_its_own_front(printed, paper, flip, axis, bleed):
    options = "--paper", paper, "--layout", "duplex", "--flip", flip, "--bleed", bleed
    pages = printed(mixed_pieces(), *options, kinds=MIXED, notice="All invented.")
    names = []
    for fronts, overleaf in zip(pages[::2], pages[1::2], strict=True):
        backs = {face.words: face for face in overleaf.faces}
        for front in fronts.faces:
            assert_behind(front, backs.pop(front.words.replace("F", "B")), fronts.size, axis)
            names.append(front.words)
        assert not backs
        assert_printable(fronts)
        assert_printable(overleaf)
    assert Counter(names) == Counter(card["name"] for card in mixed_pieces())
    assert {face.up for page in pages[::2] for face in page.faces} >= {(-1, 0)}


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(("flip", "axis"), [("long", 0), ("short", 1)])
@pytest.mark.parametrize("offset", [(1.5, -0.5), (-4, -4)])
def test_an_offset_moves_the_backs_alone(printed, paper, flip, axis, offset):
    options = "--paper", paper, "--layout", "duplex", "--flip", flip
    plain = printed(numbered(9), *options, notice="All invented.")
    fronts, backs = printed(numbered(9), *options, "--offset", "{},{}".format(*offset), notice="All invented.")
    assert fronts.faces == plain[0].faces
    for front, back in zip(fronts.faces, backs.faces, strict=True):
        assert back.words == "Back"
        assert_behind(front, back, fronts.size, axis, offset)
    assert_footer_is_clear(backs)


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("bleed", [0, 3.175])
def test_folding_puts_every_back_behind_its_own_front(printed, paper, bleed):
    cards = mixed_pieces() + two_faced(2, 200, kind="big")
    kinds = MIXED | {"big": {"size": [150, 110]}}
    pages = printed(cards, "--paper", paper, "--layout", "gutterfold", "--bleed", bleed, kinds=kinds)
    axes, names = set(), []
    for page in pages:
        (fold,) = [line for line in page.lines if math.dist(line[:2], line[2:]) > 150]
        axis = 0 if fold[0] == fold[2] else 1
        assert fold[axis] == approx(page.size[axis] / 2, abs=CLOSE)
        faces = {face.words: face for face in page.faces}
        for name in (name for name in faces if name.startswith("F")):
            assert_behind(faces[name], faces[name.replace("F", "B")], page.size, axis)
            names.append(name)
        assert_printable(page)
        axes.add(axis)
    assert Counter(names) == Counter(card["name"] for card in cards)
    assert axes == {0, 1}


@pytest.mark.parametrize("paper", PAPERS)
def test_four_cards_fold_on_a_page(printed, paper):
    pages = printed(numbered(5), "--paper", paper, "--layout", "gutterfold")
    assert [len(page.faces) for page in pages] == [8, 2]


def test_a_piece_too_large_to_fold_gets_its_back_on_a_page_of_its_own(printed):
    pages = printed(numbered(1), "--layout", "gutterfold", kinds={"card": {"size": [150, 200]}})
    assert [[face.words for face in page.faces] for page in pages] == [["F0"], ["Back"]]


def test_two_faced_pieces_get_both_faces_among_the_fronts(printed):
    (page,) = printed(two_faced(1, quantity=2) + numbered(1, start=1))
    assert [face.words for face in page.faces] == ["F0", "B0", "F0", "B0", "F1"]


def test_small_pieces_share_the_last_page_of_large_ones(printed):
    cards = numbered(12, kind="coin") + numbered(10, start=20) + numbered(2, start=40, kind="tile")
    first, last = printed(cards, kinds=MIXED)
    assert len(first.faces) == 9
    assert Counter(round(face.size[0]) for face in last.faces) == {63: 1, 56: 2, 25: 12}
    assert_printable(last)


@pytest.mark.parametrize(
    ("shape", "size", "in_a_grid"), [("circle", [25, 25], 70), ("hexagon", [44, 38.1], 28), ("hexagon", [34.6, 40], 30)]
)
def test_round_and_hexagonal_pieces_nest_and_have_cut_outlines(printed, shape, size, in_a_grid):
    page = printed(numbered(1, quantity=100), kinds={"card": {"size": size, "shape": shape}})[0]
    faces = page.faces
    assert len(faces) > in_a_grid
    assert all(face.size == approx(size, abs=CLOSE) for face in faces)
    outlines = [points for points in page.strokes if len(points) > 5]
    assert list(map(box_of, outlines)) == [approx(face.box, abs=CLOSE) for face in faces]
    assert_printable(page)
