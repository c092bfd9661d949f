"""Nothing is lost, and no boundary is crossed, when runs collide, fail or meet links."""

import errno
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from cardwright.files import all_or_nothing, atomic_file, atomic_files

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="links take a privilege, and signals differ")

GAME = {
    "g/game.yaml": "format: 1\nname: G\nkinds: {card: {}}\n",
    "g/cards/a.yaml": "- {name: Ant, kind: card}\n",
}
# Replaces a and b, adds sub/c, and gets a signal just before the last rename.
SIGNALLED = """
import os, signal, sys
from pathlib import Path
from cardwright.files import atomic_files
signal.signal(signal.SIGTERM, signal.default_int_handler)
replace = Path.replace
def signalled(draft, path):
    if path.name == "c":
        os.kill(os.getpid(), int(sys.argv[1]))
    return replace(draft, path)
Path.replace = signalled
with atomic_files(Path("out")) as drafts:
    (drafts / "sub").mkdir()
    for name in ("a", "b", "sub/c"):
        (drafts / name).write_text("new")
"""


def tree(folder):
    return {path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def link(path, target):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.unlink(missing_ok=True)
    path.symlink_to(target)


def signalled(folder, number):
    subprocess.run([sys.executable, "-c", SIGNALLED, str(int(number))], cwd=folder, capture_output=True)


def test_an_import_waits_for_another_and_both_keep_their_cards(cli, write, tmp_path):
    write(GAME | {"b.csv": "name,kind\nBee,card\n"})
    with all_or_nothing(tmp_path / "g") as changes:
        second = threading.Thread(target=cli, args=("import", "b.csv", "--into", "g"))
        second.start()
        second.join(0.5)
        assert second.is_alive()
        changes.write(tmp_path / "g/cards/card.yaml", "- {name: Cat, kind: card}\n")
    second.join()
    assert cli.json("check", "g").summary["cards"] == 3


@pytest.mark.parametrize("writes", range(4))
def test_an_import_that_fills_the_disk_changes_no_file(cli, write, tmp_path, monkeypatch, writes):
    write({"a.csv": "name,kind\nAnt,bug\nBee,bug\n"})
    cli("import", "a.csv", "--into", "g")
    write({"a.csv": "name,kind\nAnt,bug\nCat,pet\n"})
    before, room, write_bytes = tree(tmp_path), iter(range(writes)), Path.write_bytes

    def until_full(path, content):
        if next(room, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device", str(path))
        return write_bytes(path, content)

    monkeypatch.setattr(Path, "write_bytes", until_full)
    assert cli.json("import", "a.csv", "--into", "g", "--prune").codes[-1] == "file/failed"
    assert tree(tmp_path) == before


def test_a_run_that_is_cancelled_between_renames_leaves_the_old_files(write, tmp_path):
    write({"out/a": "old", "out/b": "old"})
    signalled(tmp_path, signal.SIGTERM)
    assert tree(tmp_path / "out") == {"a": b"old", "b": b"old"}


def test_the_next_run_undoes_a_killed_one_but_keeps_what_was_edited_since(write, tmp_path):
    write({"out/a": "old", "out/b": "old"})
    signalled(tmp_path, signal.SIGKILL)
    assert (tmp_path / "out/a").read_text() == "new"
    write({"out/b": "edited"})
    with atomic_files(tmp_path / "out"):
        pass
    assert tree(tmp_path / "out") == {"a": b"old", "b": b"edited"}


def test_the_next_run_removes_the_draft_of_a_killed_one(write, tmp_path):
    write({".a.pdf.part/lock": "", ".a.pdf.part/new.pdf": "half"})
    with atomic_file(tmp_path / "a.pdf") as draft:
        draft.write_text("whole")
    assert tree(tmp_path) == {"a.pdf": b"whole"}


@pytest.mark.parametrize("name", ["../planted", ".git/hooks/planted", "door/planted"])
def test_a_journal_that_came_with_a_game_writes_nothing_outside(write, tmp_path, name):
    write({"g/.cardwright.part/journal": f'["{name}", "1 1"]\n', "g/.cardwright.part/1": "x", "g/.git/hooks/h": ""})
    link(tmp_path / "g/door", tmp_path)
    with all_or_nothing(tmp_path / "g"):
        pass
    assert not list(tmp_path.rglob("planted"))


@pytest.mark.parametrize("secret", ["secret", "g/.git/config"])
@pytest.mark.parametrize("name", ["game.yaml", "aid.yaml", "cards/b.yaml", "decks/d.txt", "decks/d.yaml"])
def test_a_file_behind_a_link_that_leads_outside_is_never_quoted(cli, write, tmp_path, name, secret):
    write(GAME | {secret: "hunter2: [\n"})
    link(tmp_path / "g" / name, tmp_path / secret)
    assert cli.json("check", "g").codes == ["file/outside-link"]
    assert "hunter2" not in cli("check", "g").output


@pytest.mark.parametrize("part", ["cards", "decks", "scenarios"])
def test_nor_are_the_files_of_a_folder_outside(cli, write, tmp_path, part):
    write({"g/game.yaml": "format: 1\nname: G\nextends: miryiad\n", "secret/hunter2.yaml": "hunter2: [\n"})
    link(tmp_path / "g" / part, tmp_path / "secret")
    result = cli("test" if part == "scenarios" else "check", "g")
    assert "file/outside-link" in result.output
    assert "hunter2" not in result.output


def test_a_link_inside_the_repository_is_read_and_edited_where_it_leads(cli, write, tmp_path):
    write({".git/HEAD": "", "a.csv": "name,kind,cost\nAnt,bug,1\n"})
    cli("import", "a.csv", "--into", "g")
    [cards] = tmp_path.glob("g/cards/*")
    link(cards, cards.rename(tmp_path / "common.yaml"))
    write({"a.csv": "name,kind,cost\nAnt,bug,7\n"})
    assert cli.json("import", "a.csv", "--into", "g").codes == []
    assert cards.is_symlink()
    assert "cost: 7" in (tmp_path / "common.yaml").read_text()


@pytest.mark.parametrize(
    ("call", "output"),
    [
        ("build g", "build/g/all-a4.pdf"),
        ("export g --to csv", "build/g/all.csv"),
        ("schema g", "g/schemas/cards.schema.json"),
    ],
)
def test_a_link_in_the_place_of_an_output_is_replaced(cli, write, tmp_path, call, output):
    write(GAME | {"precious": "mine"})
    link(tmp_path / output, tmp_path / "precious")
    assert cli(*call.split()).exit_code == 0
    assert not (tmp_path / output).is_symlink()
    assert (tmp_path / "precious").read_text() == "mine"


@pytest.mark.parametrize(("call", "folder"), [("export --to csv", "build"), ("schema", "schemas")])
def test_nothing_is_written_through_a_folder_that_leads_outside(cli, write, tmp_path, monkeypatch, call, folder):
    write(GAME | {"elsewhere/keep": ""})
    link(tmp_path / "g" / folder, tmp_path / "elsewhere")
    monkeypatch.chdir("g")
    assert cli.json(*call.split()).codes == ["file/outside-link"]
    assert tree(tmp_path / "elsewhere") == {"keep": b""}
