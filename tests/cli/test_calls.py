"""How commands find their games, how they report, and what they exit with."""

import json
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


def test_no_game_is_too_deep_under_content(cli, write):
    write(tea("content/a") | tea("content/a/more") | tea("content/sets/b") | {"content/a/cards/old/game.yaml": ""})
    assert cli.json("check").summary["decks"] == cli.json("build", "content").summary["decks"] == 3


@pytest.mark.parametrize("sheet", ["cards.xlsx", "cards.csv"])
def test_a_spreadsheet_is_sent_to_import(cli, write, sheet):
    write({sheet: "name,cost"})
    assert "`cardwright import`" in cli("print", sheet).stderr


def test_a_folder_that_may_not_be_read_is_not_passed_over(cli, write, monkeypatch):
    def scandir(path, real=os.scandir):
        if str(path).endswith("decks"):
            raise PermissionError(13, "Permission denied", path)
        return real(path)

    write(tea())
    monkeypatch.setattr(os, "scandir", scandir)  # a mode would not stop root
    for call in (["check"], ["check", "decks"]):
        assert [(each["code"], each["file"]) for each in cli.json(*call).diagnostics] == [("file/unreadable", "decks")]


def test_a_misnamed_game_file_is_pointed_out(cli, write):
    write({"game.yaml.txt": GAME})
    assert "`game.yaml.txt`" in cli("check").stderr


def test_a_card_file_from_elsewhere_is_checked_as_cards(cli, write):
    write(tea("tea") | {"new/a.yaml": "- {name: Matcha, kind: tea, cost: 2}", "new/d.yaml": "main: [2 Matcha]"})
    write({"new/s.yaml": "scenarios: []"})
    result = cli.json("check", "new", "--game", "tea")
    assert (result.codes, result.summary["cards"], result.summary["decks"]) == ([], 2, 1)
    write({"new/a.yaml": "- {name: Matcha, kind: tea, cost: much}"})
    assert cli.json("check", "new/a.yaml", "--game", "tea").codes == ["card/bad-value"]


def test_a_file_that_is_named_is_no_stray(cli, write):
    write(tea() | {"try.yaml": "main: [2 Sencha]"})
    assert cli.json("check").codes == ["game/stray-file"]
    assert cli.json("check", "try.yaml").codes == []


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
    assert (result.exit_code, result.codes, result.summary["files"]) == (1, ["file/failed"], [])
    assert (result.diagnostics[0]["file"], result.diagnostics[0]["message"][:14]) == ("build", "this is a file")


def test_a_failure_names_the_output_and_not_its_draft(cli, write, monkeypatch):
    def refuse(path, *args, **options):
        raise PermissionError(13, "Permission denied", str(path))

    write(tea())
    monkeypatch.setattr("pathlib.Path.write_bytes", refuse)
    [problem] = cli.json("export", "--to", "json", "-o", "out/cards.json").diagnostics
    assert (problem["code"], problem["file"]) == ("file/failed", "out/cards.json")


@pytest.mark.parametrize("command", ["build", "check", "test", "print", "simulate"])
def test_a_wrong_call_still_gives_a_program_its_report(cli, write, command):
    write({"broken/game.yaml": "["})
    keys = cli.json(command, "broken").summary.keys()
    for call in (["--format", "json"], ["nowhere", "--format=json"], ["--nope", "--format", "json"]):
        result = cli(command, *call)
        report = json.loads(result.stdout)
        [problem] = report["diagnostics"]
        assert (result.exit_code, problem["code"], problem["file"]) == (2, "call/wrong", None)
        assert problem["message"] in result.stderr
        assert report["summary"].keys() == keys
    assert cli(command, "--format", "github").stdout.startswith("::error title=call/wrong::")
    assert json.loads(cli(command, "--format", "sarif").stdout)["runs"][0]["results"][0]["ruleId"] == "call/wrong"
    assert cli(command).stdout == ""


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
