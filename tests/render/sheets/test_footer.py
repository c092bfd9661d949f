import math

import pytest
from pytest import approx

from tests.render.pdf_reader import read_pages
from tests.render.toy_game import numbered, toy_game

NOTICE = "These cards are invented, and <b>belong</b> to nobody."


def rulers(page):
    return [line for line in page.lines if math.dist(line[:2], line[2:]) == approx(50, abs=0.01)]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("layout", ["fronts", "duplex", "gutterfold"])
def test_every_page_has_the_game_its_number_a_ruler_and_the_small_print(printed, paper, layout):
    cards = numbered(10) + numbered(1, start=10, kind="board")
    kinds = {"card": {}, "board": {"size": [300, 260]}}
    pages = printed(cards, "--paper", paper, "--layout", layout, kinds=kinds, notice=NOTICE)
    for number, page in enumerate(pages, start=1):
        for words in ("Toy", f"Page {number} of {len(pages)}", "50 mm", NOTICE):
            assert words in page.text
        assert len(rulers(page)) == 1


def test_a_long_notice_wraps_and_nine_cards_still_fit(printed):
    notice = " ".join(f"word{number}" for number in range(90))
    (page,) = printed(numbered(9), "--paper", "letter", notice=notice)
    assert set(notice.split()) <= set(page.text.split())


def test_a_notice_that_would_crowd_the_page_is_an_error(cli, write):
    write(toy_game(numbered(1), notice="word " * 400))
    assert cli.json("print", "toy").codes == ["print/notice-too-long"]


def test_viewers_are_asked_not_to_scale(printed, tmp_path):
    printed(numbered(1), "--layout", "duplex", "--flip", "short")
    pdf = (tmp_path / "out.pdf").read_bytes()
    assert b"/PrintScaling /None" in pdf
    assert b"/Duplex /DuplexFlipShortEdge" in pdf


@pytest.mark.parametrize("flip", ["long", "short"])
def test_the_calibration_grid_is_behind_the_cross_and_moves_with_the_offset(cli, write, tmp_path, flip):
    write(toy_game(numbered(1)))
    assert cli.json("print", "toy", "--calibration", "--flip", flip, "--offset", "2,-1").exit_code == 0
    front, back = read_pages(tmp_path / "build/toy/calibration-a4.pdf")
    assert approx((80, 148.5, 130, 148.5), abs=0.01) in front.lines
    assert approx((105, 123.5, 105, 173.5), abs=0.01) in front.lines
    assert approx((107, 137.5, 107, 172.5), abs=0.01) in back.lines
    assert approx((97, 147.5, 132, 147.5), abs=0.01) in back.lines
    assert f"{flip} edge" in front.text
    assert "--offset 2,-1" in back.text
