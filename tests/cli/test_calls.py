"""How commands find their games, how they report, and what they exit with."""

import os
import subprocess
import sys
import time

import pytest

from cardwright.cli.main import cardwright

GAME = """
format: 1
name: Tea
kinds: {tea: {fields: {cost: integer}}}
deck: {sections: {main: [tea]}, rules: [{id: size, count: 2}]}
"""
CARDS = "- {name: Sencha, kind: tea, cost: 1}\n"
COMMANDS = cardwright.list_commands(None)


def tea(folder="."):
    return {f"{folder}/game.yaml": GAME, f"{folder}/cards/a.yaml": CARDS, f"{folder}/decks/good.txt": "2 Sencha\n"}


@pytest.mark.parametrize("command", COMMANDS)
def test_every_help_has_an_example(cli, command):
    assert f"cardwright {command}" in cli(command, "--help").output.partition("Example")[2]


@pytest.mark.parametrize(
    "call", ["check", "test", "build", "schema", "check nowhere", "check a/b.yaml", "build .", "chek", "check -"]
)
def test_finding_no_game_is_a_wrong_call(cli, call):
    assert cli(*call.split()).exit_code == 2


def test_with_no_path_every_game_under_content_is_checked(cli, write):
    write(tea("content/a") | tea("content/b"))
    for call in (["check"], ["check", "."], ["check", "content"]):
        assert cli.json(*call).summary == {"cards": 2, "decks": 2, "manual": 0}


def test_a_folder_wins_over_the_bundled_game_of_its_name(cli, write):
    write(tea("miryiad"))
    assert cli.json("check", "miryiad").summary["cards"] == 1


def test_given_a_deck_the_other_decks_are_not_checked(cli, write):
    write(tea("tea") | {"tea/decks/bad.txt": "3 Sencha\n", "loose.txt": "1 Sencha\n"})
    assert cli.json("check", "tea/decks/good.txt").codes == []
    assert cli.json("check", "tea/cards/a.yaml").summary["decks"] == 0
    assert cli.json("check", "tea/decks").codes == cli.json("check", "tea").codes == ["deck/size"]
    assert cli("check", "loose.txt").exit_code == 2
    assert cli.json("check", "loose.txt", "--game", "tea").codes == ["deck/size"]
    assert cli.json("check", "-", "--game", "tea", input="2x sencha\n").summary["decks"] == 1


def test_a_diagnostic_shows_the_line_a_caret_and_a_hint(cli, write):
    write(tea() | {"cards/a.yaml": '- {name: "煎茶\\e[2J", kind: tea, cots: 1}\n', "decks/good.txt": "2 煎茶-2j\n"})
    assert cli("check").output.splitlines()[:5] == [
        "error[card/unknown-key]: `cots` is not a known key here",
        "  --> cards/a.yaml:1:32",
        ' 1 | - {name: "煎茶\\e[2J", kind: tea, cots: 1}',
        "   |                                  ^^^^",
        "  hint: did you mean `cost`?",
    ]


def test_users_text_cannot_steer_the_terminal(write):
    folder = write(tea() | {"game.yaml": GAME.replace("Tea", '"T\\e[2Jé茶"'), "cards/b.yaml": '- {kind: "\\e[2J"}\n'})
    command = [sys.executable, "-m", "cardwright", "check", folder]
    done = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert (done.returncode, done.stderr) == (1, b"")
    assert b"\x1b" not in done.stdout


def test_annotations_are_utf_8_on_any_console(write):
    folder = write(tea() | {"cards/b.yaml": "- {name: Matcha, kind: 抹茶}\n"})
    command = [sys.executable, "-m", "cardwright", "check", folder, "--format", "github"]
    done = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert "`抹茶`" in done.stdout.decode()


def test_a_failed_build_leaves_the_earlier_output_whole(cli, write, tmp_path):
    write(tea("tea"))
    files = cli.json("build", "tea").summary["files"]
    before = {path: path.read_bytes() for path in (tmp_path / "build/tea").rglob("*") if path.is_file()}
    assert sorted(before) == sorted(tmp_path / file for file in files)
    for change in ({"tea/decks/good.txt": "3 Sencha"}, {"tea/cards/a.yaml": CARDS[:-2] + f", text: {'word ' * 999}}}"}):
        write(tea("tea") | change)
        assert cli("build", "tea").exit_code == 1
        assert {path: path.read_bytes() for path in (tmp_path / "build/tea").rglob("*") if path.is_file()} == before


def test_output_that_cannot_be_written_is_a_diagnostic(cli, write):
    write(tea("tea") | {"build": "a file in the way"})
    result = cli.json("build", "tea")
    assert (result.exit_code, result.codes) == (1, ["file/failed"])


def test_version(cli):
    assert cli("--version").output.startswith("cardwright, version 0.")


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("pr", ["plain,print", "plain,preview"]),
        ("print mi", ["plain,miryiad"]),
        ("simulate decks/e", ["file,decks/e"]),
        ("check --game the", ["plain,the-miri"]),
        ("new x --extends my", ["file,my"]),
    ],
)
def test_shell_completion(cli, write, monkeypatch, typed, offered):
    write(tea("my-tea"))
    monkeypatch.setenv("_CARDWRIGHT_COMPLETE", "bash_complete")
    monkeypatch.setenv("COMP_WORDS", f"cardwright {typed}")
    monkeypatch.setenv("COMP_CWORD", str(len(typed.split())))
    assert cli().output.split() == offered


@pytest.mark.skipif(sys.platform == "win32", reason="Windows ends a process without telling it")
def test_a_cancelled_job_leaves_no_draft_behind(write, tmp_path):
    write({"game.yaml": "format: 1\nname: Many\nkinds: {card: {}}\n"})
    write({"cards/many.yaml": "- {name: Pawn, kind: card, quantity: 40000}\n"})
    with subprocess.Popen([sys.executable, "-m", "cardwright", "build", "-o", "out"], cwd=tmp_path) as job:
        while job.poll() is None and not list(tmp_path.glob("out/.*/*")):
            time.sleep(0.01)
        job.terminate()
    assert job.returncode == 130
    assert list(tmp_path.glob("out/*")) == []
