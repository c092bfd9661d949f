"""Importing from an address, and reading a game's sheets again."""

import shutil
from pathlib import Path

import pytest

from cardwright.authoring.linking import download
from cardwright.authoring.linking.addresses import download_address, may_follow
from tests.authoring.sheet_server import EXPORT, SheetServer
from tests.authoring.sheets.workbooks import png, xlsx

FORMATS = Path(__file__).parents[2] / "formats" / "2" / "import"
GOOGLE = "https://docs.google.com/spreadsheets"


def book(cost=1):
    return xlsx(Units=[["Name", "Cost"], ["Ant", cost]], Spells=[["Name", "Cost"], ["Zap", 2]])


def cards():
    return "".join(path.read_text("utf-8") for path in sorted(Path("game/cards").iterdir()))


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with SheetServer() as server:
        server.share(book(), "Bébêtes")
        yield server


@pytest.fixture
def again(cli):
    return lambda *options, into="game": cli.json("import", "--into", into, *options)


def test_a_link_brings_the_whole_workbook_and_is_remembered(imported, again, server, cli):
    assert imported(None, file=server.link).column("kind") == ["spells", "units"]
    server.share(book(cost=5), "Renamed")
    assert (again().summary["updated"], "cost: 5" in cards()) == (1, True)
    assert Path("game/import.yaml").read_text("utf-8").count("Bébêtes.xlsx") == 3
    server.requests.clear()
    assert (cli("check", "game").exit_code, cli("build", "game").exit_code, server.requests) == (0, 0, [])


@pytest.mark.parametrize(
    ("link", "address"),
    [
        (f"{GOOGLE}/d/K-1/edit?gid=7#gid=7", f"{GOOGLE}/d/K-1/export?format=xlsx"),
        (f"{GOOGLE}/u/1/d/K-1/htmlview", f"{GOOGLE}/d/K-1/export?format=xlsx"),
        ("docs.google.com/spreadsheets/d/K-1", f"{GOOGLE}/d/K-1/export?format=xlsx"),
        (f"{GOOGLE}/d/K/edit?usp=sharing&resourcekey=0-a", f"{GOOGLE}/d/K/export?format=xlsx&resourcekey=0-a"),
        (f"{GOOGLE}/d/e/2PACX-1/pubhtml?gid=0", f"{GOOGLE}/d/e/2PACX-1/pub?output=xlsx"),
        (f"{GOOGLE}/d/K/export?format=csv&gid=7", f"{GOOGLE}/d/K/export?format=csv&gid=7"),
        ("https://example.com/my cards é.csv", "https://example.com/my%20cards%20%C3%A9.csv"),
    ],
)
def test_links_as_people_copy_them(link, address):
    assert download_address(link) == address


def test_only_google_may_redirect_to_googles_file_hosts():
    files = "https://doc-0s-8c-sheets.googleusercontent.com/export/a"
    assert may_follow(GOOGLE, files) and may_follow("http://example.com/a", "https://example.com/b")
    others = [files.replace("https", "http"), files.replace(".com", ".com.example.com"), "file:///a.csv"]
    assert not any(may_follow(GOOGLE, other) for other in others) and not may_follow("https://example.com/", files)


def trickle(handler):
    handler.wfile.write(b"HTTP/1.0 200 OK\r\nX-Slow: ")
    while not handler.server.closing.wait(0.05):
        handler.wfile.write(b"a")


FAILURES = {
    "not shared": ((302, {"Location": "/ServiceLogin?continue=x"}, b""), "sign-in"),
    "refused": ((401, {}, b""), "sign-in"),
    "a sign-in page": ((200, {}, b"<!doctype html><input type=password>"), "sign-in"),
    "a web page": ((200, {}, b"<html>Name,Cost"), "unreadable"),
    "deleted": ((410, {}, b""), "unreachable"),
    "busy": ((429, {}, b""), "unreachable"),
    "a loop": ((302, {"Location": EXPORT}, b""), "redirect"),
    "cut short": ((200, {"Content-Length": 99}, b"Name,Cost\nAnt,1\n"), "unreachable"),
    "said to be huge": ((200, {"Content-Length": 2**40}, b""), "too-large"),
    "huge": ((200, {"Content-Length": None}, b"Name\n" * 2**18), "too-large"),
    "slow": (trickle, "time-out"),
}


def test_each_failure_has_its_error_and_changes_nothing(imported, again, server, snapshot, monkeypatch):
    imported("Name\nLocal\n")
    imported(None, file=server.link)
    Path("cards.csv").write_text("Name\nChanged\n")
    before = snapshot()
    monkeypatch.setattr(download, "MOST_BYTES", 2**20)
    with SheetServer() as elsewhere:
        moved = {"elsewhere": ((302, {"Location": f"{elsewhere.root}/cards.csv"}, b""), "redirect")}
        for name, (server.replies[EXPORT], code) in (moved | FAILURES).items():
            monkeypatch.setattr(download, "MOST_SECONDS", 0.3 if name == "slow" else 60)
            result = again("--prune")
            assert (name, result.exit_code, result.codes, snapshot()) == (name, 1, [f"import/{code}"], before)
        assert elsewhere.requests == []


def test_a_password_in_an_address_is_not_sent_or_kept(imported, server):
    result = imported(None, file=server.link.replace("//", "//me:secret@"))
    assert (result.codes, server.requests, Path("game").exists()) == (["bad-address"], [], False)


def test_an_address_that_came_with_a_game_is_shown_and_agreed_to_first(imported, again, server, cli, monkeypatch):
    imported(None, file=server.link)
    for copy in ("theirs", "others"):
        shutil.copytree("game", copy)
    server.requests.clear()
    result = again(into="theirs")
    assert (result.codes, server.link in result.diagnostics[0]["message"]) == (["import/not-agreed"], True)
    with monkeypatch.context() as patch:
        patch.setattr("cardwright.cli.import_._is_at_terminal", lambda: True)
        declined = cli("import", "--into", "others", input="n\n")
        assert (declined.exit_code, server.link in declined.output, server.requests) == (1, True, [])
        assert cli("import", "--into", "others", input="y\n").exit_code == 0
    assert [again("--yes", into="theirs").exit_code, again(into="theirs").exit_code] == [0, 0]

    settings = Path("theirs/import.yaml")
    settings.write_text(settings.read_text("utf-8").replace("/d/1", "/d/2"), "utf-8")
    assert again(into="theirs").codes == ["import/not-agreed"]


def test_a_file_outside_the_game_needs_consent_too_and_one_inside_does_not(again, write):
    shutil.copytree(FORMATS, "game")
    assert (again().exit_code, "name: Bee" in cards()) == (0, True)
    assert 'msgstr "Abeille"' in Path("game/translations/fr.po").read_text("utf-8")
    write({"private.csv": "Name\nSecret\n", "game/import.yaml": "format: 1\nlocations: {a.csv: ../private.csv}\n"})
    assert (again().codes, "Secret" in cards()) == (["import/not-agreed"], False)


def test_a_remote_sheet_cannot_name_pictures_outside_the_game(imported, server, write):
    private = write({"private.png": png("red")}) / "private.png"
    server.replies["/cards.csv"] = 200, {}, f"Name,Art\nAnt,{private}\nBee,../private.png\nCat,private.png\n".encode()
    assert imported(None, file=f"{server.root}/cards.csv").column("art") == [None] * 3


def test_every_file_is_read_again_but_for_an_earlier_download(imported, again, cli):
    assert cli("import", "--into", "game").exit_code == 2
    imported("Name,Cost\nAnt,1\n")
    imported("Name,Cost\nZap,1\n", file="spells.csv")
    imported("Name,Cost\nAnt,2\n", file="cards (1).csv")
    Path("spells.csv").write_text("Name,Cost\nZap,3\n")
    assert [again().summary[key] for key in ("cards", "updated")] == [2, 0]
    assert "cost: 2" in cards() and "cost: 3" in cards()
    assert cli("import", "--into", "game", "--map", "Cost=price").exit_code == 2
    Path("spells.csv").unlink()
    assert again().codes == ["import/missing-file"]
