"""Zooming in on a piece, laying it out by eye, and seeing it in another language."""

import re

import pytest
from pypdfium2 import PdfDocument
from selenium.webdriver import ActionChains, Keys

from tests.preview.chromium import set_screen
from tests.preview.page import EMBER
from tests.preview.running import Preview, until

MARKER = "templates/marker.yaml"
# Drawn for a piece of twice the marker's size, so the numbers must be the template's own.
TEMPLATE = """\
format: 1
size: [60, 60]
elements:
  face: {shape: circle, fill: "#00ff00"}
  title:
    text: "{name}"
    box: [15, 20, 30, 12]
"""
FRENCH = 'msgid ""\nmsgstr "Language: fr\\n"\n\nmsgctxt "name"\nmsgid "Ember"\nmsgstr "Braise"\n'


def rect(page, selector):
    return page.run("return document.querySelector(arguments[0]).getBoundingClientRect().toJSON()", selector)


def test_a_piece_can_be_zoomed_and_panned_on_a_phone(page):
    def touch(step, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        page.browser.execute_cdp_cmd("Input.dispatchTouchEvent", {"type": f"touch{step}", "touchPoints": touches})

    set_screen(page.browser, 390, 700)
    page.click(EMBER)
    first, width = page.picture("#faces"), rect(page, ".frame")["width"]
    touch("Start", (170, 300), (220, 300))
    touch("Move", (95, 300), (295, 300))
    touch("End")
    until(lambda: rect(page, ".frame")["width"] == pytest.approx(4 * width, rel=0.02))
    until(lambda: page.picture("#faces") != first)
    left, viewport = rect(page, ".frame")["left"], page.browser.find_element("css selector", ".viewport")
    ActionChains(page.browser).drag_and_drop_by_offset(viewport, -60, 0).perform()
    assert rect(page, ".frame")["left"] == pytest.approx(left - 60, abs=2)
    assert page.all("#large-body", "scrollWidth")[0] <= 390
    page.press("0", "+")
    assert page.text("#zoom-fit") == "150%"


def test_dragging_a_box_gives_the_numbers_that_put_it_there(page, game):
    def drag(selector, across, down):
        node, mm = page.browser.find_element("css selector", selector), rect(page, "[data-name=face]")["width"] / 60
        ActionChains(page.browser).drag_and_drop_by_offset(node, round(across * mm), round(down * mm)).perform()

    title = ".box[data-name=title]"
    game.save(MARKER, TEMPLATE)
    page.click("[data-key=coin]")
    until(page.is_large)
    page.press("l")
    page.click(title)
    assert page.text("#element b, #element .place, #numbers") == "title templates/marker.yaml:7 box: [15, 20, 30, 12]"
    assert [float(mm) for mm in re.findall(r"[\d.]+", page.text("#pointer"))] == pytest.approx([30, 26], abs=0.4)

    drag(title, -3, 5)
    drag(f"{title} .se", 4, 2)
    page.press(Keys.RIGHT)
    assert (page.text("#numbers"), page.text("#large-name")) == ("box: [12.5, 25, 34, 14]", "Coin")
    dragged = rect(page, title)
    game.edit(MARKER, "box: [15, 20, 30, 12]", page.text("#numbers"))
    until(lambda: not page.all(".box.moved"))
    assert rect(page, title) == pytest.approx(dragged, abs=0.5)


def test_the_numbers_are_in_the_templates_units_and_within_the_group(page, game):
    dot = "{shape: circle, fill: red, box: [0.1, 0.2, 0.25, 0.25]}"
    game.save(
        MARKER, f"format: 1\nunits: in\nelements:\n  all: {{box: [0.2, 0.2, 0.8, 0.8], elements: {{dot: {dot}}}}}\n"
    )
    page.click("[data-key=coin]")
    until(page.is_large)
    page.press("l")
    page.click(".box[data-name$=dot]")
    page.press(Keys.DOWN)
    assert page.text("#numbers") == "box: [0.1, 0.225, 0.25, 0.25]"
    assert [float(each) for each in re.findall(r"[\d.]+", page.text("#pointer"))] == pytest.approx(
        [0.425, 0.525], abs=0.01
    )


def test_the_language_can_be_switched(page, game, preview):
    assert page.all("#language", "hidden") == [True]
    source = page.picture(EMBER)
    game.save("translations/fr.po", FRENCH)
    page.click("#language option", "French (fr)")
    page.shows(EMBER, "Braise")
    until(lambda: page.picture(EMBER) != source)
    with PdfDocument(preview.request("/pdf", {"file": "decks/first.yaml"}).body) as pdf:
        assert "Braise" in pdf[0].get_textpage().get_text_range()
    game.edit("translations/fr.po", "Braise", "Tison")
    page.shows(EMBER, "Tison")
    assert preview.request("/language", {"language": "../de"}).status == 404
    page.click("#language option", "Source")
    until(lambda: page.picture(EMBER) == source)


def test_it_can_start_in_a_language_that_the_game_has(own_game, cli):
    own_game.save("translations/fr.po", FRENCH)
    assert "use fr, or start one" in cli("preview", own_game.folder, "--language", "de").output
    with Preview(own_game.folder, 0, "--language", "FR") as preview:
        assert preview.pieces()["ember"]["name"] == "Braise"
