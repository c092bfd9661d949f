"""The page in Chromium, used as a designer uses it."""

from selenium.webdriver import Keys

from tests.preview.chromium import set_screen
from tests.preview.page import EMBER, Page
from tests.preview.running import Preview, until

SOULS = "cards/souls.yaml"
ALL = ["Ember", "Brûlé", "Tide", "Spark", "Alpha", "Coin"]


def test_edit_a_card_break_it_and_mend_it(page, game):
    first, other = page.picture(EMBER), page.picture("[data-key=brûlé]")
    page.shows("#dock-bar", "No problems")

    game.edit(SOULS, "attack: 300", "attack: 400")
    until(lambda: page.picture(EMBER) != first)
    second = page.picture(EMBER)
    assert [name for name in page.pictures_fetched() if "key=br" in name] == [other]

    game.edit(SOULS, "attack: 400", "attack: lots")
    page.shows(EMBER, "Line 4: attack must be a whole number")
    assert (page.text("#grid .badge.stale"), page.picture(EMBER)) == ("stale", second)
    page.press("p")
    page.shows("#problems .place", "cards/souls.yaml:4:11")
    page.click("#problems button", "Show the card")
    page.shows("#facts", "Stale.")
    assert page.text(".written mark") == "lots"
    page.press(Keys.ESCAPE)

    game.edit(SOULS, "attack: lots", "attack: 300")
    page.shows("#dock-bar", "No problems")
    until(lambda: page.picture(EMBER) == first)
    assert page.all("#grid .stale, #grid .note") == []


def test_a_broken_game_file_leaves_every_card_on_the_page(page, game):
    game.edit("game.yaml", "kinds:", "kinds: [")
    page.shows("#dock-bar", "game.yaml:")
    assert page.all("#grid .tile.stale .name") == ALL
    page.browser.refresh()
    page.picture(f"{EMBER}.stale")


def test_only_what_is_near_is_drawn_and_a_save_keeps_the_scroll_and_selection(page, game):
    game.save("cards/many.yaml", "".join(f"- {{name: Life {n}, kind: life, life: 1}}\n" for n in range(200)))
    page.shows("#count", "206 pieces")
    page.run("document.querySelector('[data-key=life-150]').focus()")
    before, scroll = page.picture("[data-key=life-150]"), page.run("return scrollY")

    game.edit("cards/many.yaml", "Life 150", "Renamed")
    until(lambda: page.picture("[data-key=renamed]") != before)
    assert page.text(".tile[aria-current]:focus") == "Renamed"
    assert page.run("return scrollY") == scroll > 5000
    assert not any("key=life-75&" in name for name in page.pictures_fetched())

    page.press("d", "c")
    assert page.run("return scrollY") == scroll
    until(lambda: "renamed" in page.browser.current_url)
    page.browser.refresh()
    page.picture("[data-key=renamed][aria-current]")


def test_search_and_filters(page):
    page.press("/", "BRULE anger")
    page.lists(["Brûlé"])
    page.click("#clear")
    page.press("/", "song")
    page.lists(["Tide"])
    page.press("s")
    page.shows("#nothing", "No piece matches")
    page.click("#clear")
    page.lists(ALL)

    page.click("#show-fields")
    page.click("[aria-label=types] button", "fire")
    page.click("[aria-label=types] button", "water")
    page.lists(["Ember", "Brûlé", "Tide"])
    page.click("[aria-label='life cost'] button", "1")
    page.lists(["Ember", "Tide"])
    page.click("#kinds button", "wits")
    page.lists(["Tide"])
    assert page.text("#count") == "1 of 6 pieces"


def test_a_field_of_many_numbers_is_filtered_by_a_range(page, game):
    game.save("cards/many.yaml", "".join(f"- {{name: L{n}, kind: life, life: {n}}}\n" for n in range(5, 20)))
    page.click("#show-fields")
    page.click("[aria-label='life at least']")
    page.press("9", Keys.TAB, "11")
    page.lists(["L9", "L10", "L11"])


def test_the_large_view_by_keyboard(page, game):
    page.press(Keys.RIGHT, Keys.DOWN)
    assert page.text(".tile:focus") == "Tide"
    page.press(Keys.ENTER)
    page.shows(".effects", "Sing a song. not run")
    page.press(Keys.LEFT, Keys.LEFT)
    page.shows(".effects", "ON ATTACK: Draw 2 cards.")
    page.shows(".written", "on_attack: Draw two cards.")
    until(lambda: ["key=ember" in src and "bleed=true" in src for src in page.all("#faces img", "src")] == [True] * 2)
    assert len(page.all("#faces path.bleed, #faces path.cut, #faces path.safe")) == 6
    page.press("g")
    until(lambda: "bleed=false" in page.picture("#faces"))

    game.edit(SOULS, "name: Ember", "name: Cinder")
    page.shows("#large-name", "Cinder")
    until(lambda: "key=cinder" in page.picture("#faces"))
    page.press(Keys.ESCAPE)
    page.shows(".tile[aria-current]:focus", "Cinder")
    assert not page.is_large()


def test_a_board_shows_no_back_until_it_has_one_to_print(page, game):
    game.edit("game.yaml", "size: [30, 30]", "size: [400, 400]")
    page.shows("#grid h2", "400 × 400")
    page.click("[data-key=coin]")
    until(lambda: page.all("#faces figcaption") == ["front"])
    game.edit("game.yaml", "template: marker", "template: marker, back: marker")
    until(lambda: page.all("#faces figcaption") == ["front", "back"])


def test_decks_a_pasted_list_and_a_pdf(page, game, tmp_path):
    page.browser.execute_cdp_cmd("Browser.setDownloadBehavior", {"behavior": "allow", "downloadPath": str(tmp_path)})
    page.press("d")
    page.shows("#deck-title", "FirstLegal")
    assert page.all(".chart li", "ariaLabel")[:2] == ["life cost 0: 2 cards", "life cost 1: 6 cards"]
    page.shows("#deck-sections", "Ember396.7%66.7%16.7%")
    page.click("#pdf")
    pdf = tmp_path / "deck-first-a4.pdf"
    until(lambda: pdf.exists() and pdf.read_bytes().startswith(b"%PDF"))

    game.edit("decks/first.yaml", "Ember: 3", "Ember: 4")
    page.shows("#deck-title", "Not legal")
    page.shows("#deck-problems", "4 copies of Ember")

    page.click("#deck-list button", "Paste")
    page.click("#pasted")
    page.press("3 Ember\n2 Brûlé\n3 Tide\n2 Spark\nAlpah")
    page.shows("#deck-problems", "did you mean Alpha?")
    assert page.all("#pdf", "disabled") == [True]
    page.press(Keys.BACKSPACE * 2, "ha")
    page.shows("#deck-title", "Pasted listLegal")


def test_what_a_card_says_stays_text(page, game):
    name = "<i id=x>A</i> &amp;"
    game.edit(SOULS, "name: Ember", f"name: '{name}'\n  icon: '{name}'")
    game.save("decks/first.yaml", f"name: '{name}'\nmain: ['{name}']")
    page.shows("#grid .name", name)
    page.press("p")
    page.shows("#problems", name)
    page.press("p", "d")
    page.shows("#deck-sections", name)
    page.browser.find_element("css selector", "#deck-sections .tile").send_keys(Keys.ENTER)
    page.shows("#large-name", name)
    assert all(name in page.text(part) for part in ("#deck-list", "#deck-title", ".written"))
    assert page.all("#x") == []


def test_nothing_is_wider_than_a_phone(page, game):
    def fits(selector):
        return page.all(selector, "scrollWidth")[0] <= 340

    game.edit(SOULS, "name: Ember", f"name: {'Ember' * 20}")
    set_screen(page.browser, 340, 700)
    page.shows("#dock-bar", "error")
    page.click("#show-fields")
    page.press("p")
    assert fits("html") and fits("#problems")
    page.press("p", "d")
    page.shows("#deck-sections", "By kind")
    assert fits("html")
    page.press("c", Keys.RIGHT, Keys.ENTER)
    page.picture("#faces")
    assert fits("#large") and fits("#large-body")


def test_the_page_says_when_the_preview_stops_and_carries_on_when_it_is_back(browser, own_game):
    page = Page(browser)
    with Preview(own_game.folder) as first:
        page.open(first)
        page.picture(EMBER)
        page.press("d")
        page.shows("#deck-title", "Legal")
        page.press("c")
    page.shows("#link", "Preview stopped")
    page.lists(ALL)
    page.click(EMBER)
    page.shows("#facts", "The preview has stopped")
    page.press(Keys.ESCAPE, "d")
    page.click("#deck-list button", "Paste")
    page.click("#pasted")
    page.press("9 Ember")
    assert "The preview has stopped" in page.seen("#decks") and "Legal" not in page.seen("#decks")
    own_game.edit(SOULS, "Ember", "Cinder")
    with Preview(own_game.folder, first.port):
        page.lists(["Cinder", *ALL[1:]])
        assert page.text("#link") == "Live"
        page.shows("#deck-problems", "Ember")
        assert "stopped" not in page.seen("#decks")
