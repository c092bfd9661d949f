import re

import pytest
from pytest import approx

from tests.render.pdf_reader import box_of, centre_of
from tests.render.toy_game import numbered, two_faced

BOARD = {"card": {"size": [380, 480]}}


def piece_outline(page):
    """The cut line of the whole piece, most of which is off the page."""
    (points,) = [points for points in page.strokes if len(points) > 3 and abs(points[2][0] - points[0][0]) > 200]
    return box_of(points)


def rings(page):
    """The centres of the alignment rings, measured on the piece."""
    left, bottom, _, _ = piece_outline(page)
    centres = [centre_of(points) for points in page.strokes if len(points) > 12]
    return {(round(x - left, 1), round(y - bottom, 1)) for x, y in centres}


def inked(page):
    """The stretch of the piece that the page shows, found from the picture of the page."""
    dpi = 100
    mask = page.picture(dpi).getchannel("B").point(lambda blue: 255 * (blue == 0xA0))
    ground = page.picture(dpi).getchannel("R").point(lambda red: 255 * (red == 0xFF))
    mask.paste(0, mask=ground.point(lambda value: 255 - value))
    x1, y1, x2, y2 = (pixels * 25.4 / dpi for pixels in mask.getbbox())
    assert min(x1, y1, page.size[0] - x2, page.size[1] - y2) > 6.2
    left, bottom, _, _ = piece_outline(page)
    return x1 - left, page.size[1] - y2 - bottom, x2 - left, page.size[1] - y1 - bottom


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_parts_of_a_board_cover_it_and_overlap(printed, paper):
    pages = printed(numbered(1), "--paper", paper, kinds=BOARD, notice="All invented.")
    assert [re.search(r"part (\w+) of 2 × 2", page.text)[1] for page in pages] == ["A1", "B1", "A2", "B2"]
    for page in pages:
        left, bottom, right, top = piece_outline(page)
        assert (right - left, top - bottom) == approx((380, 480), abs=0.02)
    shares = [(0, 235, 195, 480), (185, 235, 380, 480), (0, 0, 195, 245), (185, 0, 380, 245)]
    assert [inked(page) for page in pages] == [approx(share, abs=0.8) for share in shares]
    assert "Trim the left and top" in pages[3].text
    assert "over A2 and B1" in pages[3].text


def test_neighbours_have_their_rings_at_the_same_points_of_the_board(printed):
    a1, b1, a2, b2 = map(rings, printed(numbered(1), kinds=BOARD))
    for first, second in ((a1, b1), (a2, b2)):
        assert [x for x, _ in first & second] == [190, 190]
    for first, second in ((a1, a2), (b1, b2)):
        assert [y for _, y in first & second] == [240, 240]


def test_a_board_is_turned_if_that_saves_pages(printed):
    assert len(printed(numbered(1), kinds={"card": {"size": [480, 380]}})) == 4


def test_both_faces_of_a_board_are_printed(printed):
    pages = printed(two_faced(1), kinds=BOARD)
    assert ["F0 (back)" in page.text for page in pages] == [False] * 4 + [True] * 4


def test_in_duplex_no_part_is_printed_on_the_back_of_another(printed):
    pages = printed(numbered(1), "--layout", "duplex", kinds={"card": {"size": [380, 240], "back": None}})
    assert ["part" in page.text for page in pages] == [True, False, True, False]
