"""The page never loses the designer's place, filters or last good picture."""

import io

from PIL import Image
from selenium.webdriver import Keys

from tests.preview.chromium import set_screen
from tests.preview.page import EMBER
from tests.preview.running import until

SOULS, OTHERS = "cards/souls.yaml", "cards/others.yaml"
CURRENT = "#grid .tile[aria-current] .name"


def test_back_returns_to_the_results(page):
    page.press("/", "fire")
    page.click(EMBER)
    until(page.is_large)
    page.press(Keys.RIGHT)
    page.shows("#large-name", "Brûlé")
    page.browser.back()
    until(lambda: not page.is_large())
    assert (page.all("#grid .name"), page.text(CURRENT)) == (["Ember", "Brûlé"], "Brûlé")

    page.click(EMBER)  # closing it by hand leaves no step behind
    until(page.is_large)
    page.press(Keys.ESCAPE)
    until(lambda: "large" not in page.browser.current_url)
    page.press("d")
    page.browser.back()
    until(lambda: page.all("#cards", "hidden") == [False])
    page.browser.back()
    assert page.browser.current_url == "about:blank"


def test_every_filter_stays_in_sight(page, game):
    page.click("#show-fields")
    page.click("[aria-label=attack] button", "300")
    page.click("#kinds button", "wits")
    page.lists([])
    page.click("#filters button", "attack is 300")
    page.lists(["Tide", "Spark"])
    page.click("[aria-label=types] button", "water")
    game.edit(OTHERS, "types: [water], ", "")
    page.lists([])
    assert "types is water" in page.seen("#filters")


def test_search_for_a_phrase_and_for_what_is_not_run(page):
    for words, names in (('"draw two"', ["Ember"]), ("“two draw”", []), ("not run", ["Tide"])):
        page.press("/", words)
        page.lists(names)
        page.click("#clear")


def test_a_half_written_card_does_not_wear_the_look_of_the_one_it_replaces(page, game):
    game.edit(OTHERS, "{name: Alpha, kind: life, life: 4}", "{name: Omega, kind: life}")
    page.shows("#grid .tile.undrawn", "Omega")
    assert "Alpha" not in page.text("#grid") and page.all("#grid .undrawn img") == []


def test_a_broken_card_keeps_its_look_through_other_changes(page, game, preview):
    def is_red(**options):
        picture = Image.open(io.BytesIO(preview.picture("ember", **options))).convert("RGB")
        return picture.getpixel((picture.width // 2, picture.height // 3)) == (255, 0, 0)

    game.edit(SOULS, "attack: 300", "attack: lots")
    page.shows(EMBER, "stale")
    game.paint("art/ember.png", "blue")
    game.edit(SOULS, "name: Ember", "name: Cinder")
    page.shows(f"{EMBER}.stale", "Cinder")
    assert is_red(width=1640) and is_red(width=1640, bleed=True)

    game.path(SOULS).rename(game.path("cards/moved.yaml"))
    until(lambda: preview.pieces()["ember"]["file"] == "cards/moved.yaml")
    game.edit("cards/moved.yaml", "[fire]", "[fire")
    until(lambda: preview.pieces()["ember"]["stale"] == "file")
    game.path("cards/moved.yaml").rename(game.path(SOULS))
    until(lambda: preview.pieces().get("ember", {}).get("file") == SOULS)
    page.click(f"{EMBER}.stale")
    page.picture("#faces")


def test_the_selection_follows_a_renamed_card_and_passes_to_a_neighbour(page, game):
    page.run("document.querySelector('[data-key=tide]').focus()")
    game.edit(OTHERS, "- {name: Tide", "- {name: Dew, kind: wits, life_cost: 2}\n- {name: Flood")
    page.lists(["Ember", "Brûlé", "Dew", "Flood", "Spark", "Alpha", "Coin"])
    assert page.text(CURRENT) == "Flood"
    game.edit(OTHERS, "- {name: Flood", "# {name: Flood")
    page.shows(".tile[aria-current]:focus", "Spark")


def test_a_board_with_a_broken_space_is_stale(page, game, preview):
    space = "{printed: false, size: [9, 9], fields: {x: number, y: number}}"
    game.edit("game.yaml", "kinds:", f"kinds:\n  map: {{template: map, size: [90, 60]}}\n  space: {space}")
    game.save("templates/map.yaml", "format: 1\nelements:\n  spaces: {pieces: space}\n")
    game.save("cards/map.yaml", "- {name: Map, kind: map}\n- {name: Inn, kind: space, x: 20, y: 20}\n")
    until(lambda: "inn" in preview.pieces() and not preview.pieces()["map"]["stale"])
    whole = preview.look("map")
    game.edit("cards/map.yaml", "x: 20", "x: 2o")
    page.click("[data-key=map].stale")
    page.shows("#facts", "A piece on this board has an error")
    assert preview.look("map") == whole and "2o" in page.text("#facts")
    game.edit("cards/map.yaml", "x: 2o", "x: 30")
    until(lambda: not preview.pieces()["map"]["stale"] and preview.look("map") != whole)


def test_a_pasted_list_outlasts_a_reload_and_decks_can_be_read_on_a_phone(page, game):
    name = "A deck with a rather long name, for all to read"
    game.save("cards/many.yaml", "".join(f"- {{name: Wits {n}, kind: wits, life_cost: {n}}}\n" for n in range(15)))
    game.save("decks/first.yaml", f"name: {name}\nmain: [{', '.join(f'Wits {n}' for n in range(15))}]")
    set_screen(page.browser, 360, 700)
    page.press("d")
    page.shows("#deck-sections", "Wits 14")
    cut = "return [...document.querySelectorAll('#decks :is(.name, ol)')].filter((n) => n.scrollWidth > n.clientWidth)"
    assert page.run(cut) == [] and name in page.seen("#deck-list")

    page.click("#deck-list button", "Paste")
    page.click("#pasted")
    page.press("3 Ember")
    until(lambda: "pasted" in page.browser.current_url)
    page.browser.refresh()
    page.shows("#deck-title", "Pasted listNot legal")
    assert page.all("#pasted", "value") == ["3 Ember"]
