import os
import socket
import sys

import pytest

from cardwright.cli import preview as command
from tests.preview.running import Preview, until


@pytest.fixture
def served(monkeypatch):
    """The addresses that would be served, with no server."""
    addresses = []
    monkeypatch.setattr(
        "cardwright.preview.server.serve", lambda _, listener, **options: addresses.append(listener.getsockname())
    )
    return addresses


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as other:
        yield other.getsockname()[1]


def test_it_listens_on_the_loopback_alone_and_opens_a_browser_unless_told_not_to(cli, served, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    cli("preview", "miryiad", "--port", 0, "--no-open")
    result = cli("preview", "miryiad", "--port", 0)
    assert [host for host, _ in served] == ["127.0.0.1"] * 2
    assert until(lambda: opened) == [f"http://127.0.0.1:{served[1][1]}/"]
    assert opened[0] in result.output


def test_a_port_in_use_is_a_wrong_call(cli, served, busy_port):
    result = cli("preview", "miryiad", "--port", busy_port, "--no-open")
    assert (result.exit_code, served) == (2, [])
    assert f"port {busy_port} is in use" in result.output


def test_the_usual_port_gives_way_to_a_free_one(cli, served, busy_port, monkeypatch):
    monkeypatch.setattr(command, "_USUAL_PORT", busy_port)
    result = cli("preview", "miryiad", "--no-open")
    assert f"port {busy_port} is in use" in result.output
    assert f"http://127.0.0.1:{served[0][1]}/" in result.output


def test_the_hint_for_an_empty_folder_works(cli, served, tmp_path):
    (tmp_path / "empty").mkdir()
    result = cli("preview", "empty")
    assert (result.exit_code, "--game" in result.output, "`cardwright new empty`" in result.output) == (2, False, True)
    assert cli("new", "empty").exit_code == cli("preview", "empty", "--no-open", "--port", 0).exit_code == 0


def test_a_folder_with_no_game_is_a_wrong_call(cli, served):
    assert (cli("preview").exit_code, cli("preview", "miriad").exit_code, served) == (2, 2, [])


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process")
def test_it_outlives_a_broken_start_and_a_replaced_folder_and_stops_quietly_with_a_page_open(own_game):
    own_game.edit("game.yaml", "extends: miryiad", "extends: ../base")
    with Preview(own_game.folder) as preview:
        assert [(each["code"], each["place"]["line"]) for each in preview.problems()] == [("game/extends", 3)]
        assert preview.pieces() == {}

        own_game.save("../base/game.yaml", "format: 1\nname: Base\nextends: miryiad\n")
        until(lambda: "ember" in preview.pieces())
        own_game.edit("../base/game.yaml", "name: Base", "name: Base\nkinds: {life: {size: mini}}")
        until(lambda: [44.45, 63.5] in [kind["size"] for kind in preview.json("/game")["kinds"]])

        for path in sorted(own_game.folder.rglob("*"), reverse=True):
            path.rmdir() if path.is_dir() else path.unlink()
        own_game.folder.rmdir()
        own_game.reset()
        until(lambda: preview.json("/game")["name"] == own_game.name)
        own_game.edit("cards/souls.yaml", "Ember", "Cinder")
        until(lambda: "cinder" in preview.pieces())

        page = preview.connection()
        page.request("GET", "/news")
        news = page.getresponse()
        assert news.readline().startswith(b"data:")
        assert (preview.stop(), preview.process.returncode) == ("", 0)
        news.read()  # which would fail if the stream were cut off
        page.close()


def test_it_writes_nothing_and_can_follow_a_folder_that_sends_no_events(own_game):
    def files():
        return {path: path.stat().st_mtime_ns for path in own_game.folder.parent.rglob("*")}

    before = files()
    with Preview(".", cwd=own_game.folder, env=os.environ | {"WATCHFILES_FORCE_POLLING": "1"}) as preview:
        assert preview.picture("ember").startswith(b"\x89PNG")
        assert preview.request("/pdf", {"file": "decks/first.yaml"}).body.startswith(b"%PDF")
        assert preview.problems() == []
        assert files() == before
        own_game.save("cards/new.yaml", "- {name: Beta, kind: life, life: 5}")
        until(lambda: "beta" in preview.pieces())
