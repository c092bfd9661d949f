"""The preview of a game that is imported from a sheet."""

import shutil
from pathlib import Path

from tests.authoring.sheet_server import EXPORT, SheetServer
from tests.authoring.sheets.workbooks import xlsx
from tests.preview.page import Page
from tests.preview.running import Preview, until


def test_a_local_sheet_is_followed_when_asked_and_it_says_that_this_writes(browser, cli):
    sheet, page = Path("cards.csv"), Page(browser)
    sheet.write_text("Name,Cost\nAnt,1\n")
    cli("import", sheet, "--into", "game")
    sheet.write_text("Name,Cost\nAnt,1\nBee,2\n")
    with Preview("game", 0, "--follow") as preview:
        assert "rewrites the cards" in preview.process.stdout.readline()
        page.open(preview)
        page.lists(["Ant", "Bee"])
        page.shows("#sheets", "Each save of this sheet rewrites the game's cards.")
        sheet.write_text('Name,Cost\n"Ant,1\nBee,2\n')
        page.shows("#dock-bar", "a quote opens in this row")
        sheet.write_text("Name,Cost\nAnt,1\nCat,3\n")
        page.lists(["Ant", "Bee", "Cat"])
        page.click("#sheets button", "Delete 1 card")
        page.click("#sheets .notice button", "Delete")
        page.lists(["Ant", "Cat"])
        page.shows("#dock-bar", "No problems")
        until(lambda: not page.all("#sheets :disabled"))
        page.click("#sheets button", "Follow")
        page.shows("#sheets", "While you follow")


def test_a_remote_sheet_is_read_only_on_request_and_with_consent(browser, cli, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    page = Page(browser)
    with SheetServer() as server:
        server.share(xlsx(Cards=[["Name"], ["Ant"]]))
        cli("import", server.link, "--into", "game")
        shutil.copytree("game", "theirs")
        server.share(xlsx(Cards=[["Name"], ["Ant"], ["Bee"]]))
        server.requests.clear()
        assert "no sheet on this computer" in cli("preview", "theirs", "--follow").output
        with Preview("theirs") as preview:
            unasked = {"location": server.link, "action": "refresh"}
            unnamed = {"location": f"{server.root}/other.csv", "action": "refresh", "agreed": True}
            assert [preview.request("/sheet", each).status for each in (unasked, unnamed)] == [403, 403]
            page.open(preview)
            page.click("#sheets button", "Refresh")
            page.shows("#sheets .notice", server.link)
            assert server.requests == []
            page.click("#sheets button", "Agree")
            page.lists(["Ant", "Bee"])
            page.shows("#sheets", "Imported 2 cards: 1 new.")

            server.replies[EXPORT] = 401, {}, b""
            page.click("#sheets button", "Refresh")
            page.shows("#dock-bar", "asks to sign in")
            page.lists(["Ant", "Bee"])
