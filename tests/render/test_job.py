import errno
import shutil
from collections import Counter
from contextlib import nullcontext

import pytest

from cardwright.checking import check_game
from cardwright.diagnostics import Problems
from cardwright.render.job import deck_pdf, print_game
from cardwright.render.sheets.pen import Pen
from tests.render.pdf_reader import read_pages
from tests.render.toy_game import numbered, toy_game

DECK_RULES = {"sections": {"main": ["card"]}, "rules": [{"id": "size", "count": 4}]}
TOO_LONG = {"name": "Much too long " * 300, "id": "long"}
AID = "format: 1\ntitle: Toy in brief\nsections: [{heading: Goal, lines: [Win.]}]"


def names(pdf):
    return Counter(face.words for page in read_pages(pdf) for face in page.faces)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_game_prints_the_quantity_of_each_printed_piece(cli, write, tmp_path):
    cards = [{"name": "A", "quantity": 11}, {"name": "B"}, {"name": "C", "quantity": 0}, {"name": "D", "kind": "space"}]
    write(toy_game(cards, {"card": {}, "space": {"printed": False}}))
    assert cli.json("print", "toy").summary == {"pieces": 12, "pages": 2}
    assert names(tmp_path / "build/toy/all-a4.pdf") == {"A": 11, "B": 1}


def test_a_deck_prints_its_list(cli, write, tmp_path):
    write(toy_game(numbered(3, quantity=0), deck=DECK_RULES) | {"toy/decks/red.txt": "2 F0\nF2\nF0"})
    result = cli.json("print", "toy/decks/red.txt", "--paper", "letter")
    assert (result.diagnostics, result.summary) == ([], {"pieces": 4, "pages": 1})
    assert names(tmp_path / "build/toy/deck-red-letter.pdf") == {"F0": 3, "F2": 1}


def test_a_deck_beside_game_yaml_is_no_stray_when_it_is_named(cli, write):
    write(toy_game(numbered(3), deck=DECK_RULES) | {"toy/red.yaml": "main: {F0: 4}"})
    assert cli.json("print", "toy/red.yaml").diagnostics == []


def test_a_deck_can_come_from_standard_input(cli, write, tmp_path):
    write(toy_game(numbered(3), deck=DECK_RULES))
    assert cli("print", "-", "--game", "toy", "-o", "out.pdf", input="4 F1").exit_code == 0
    assert names(tmp_path / "out.pdf") == {"F1": 4}


def test_an_illegal_deck_prints_with_a_warning_unless_strict(cli, write, tmp_path):
    write(toy_game(numbered(1), deck=DECK_RULES) | {"toy/decks/red.txt": "2 F0"})
    assert cli.json("print", "toy/decks/red.txt", "-o", "out.pdf", "--strict").exit_code == 1
    assert not (tmp_path / "out.pdf").exists()
    result = cli.json("print", "toy/decks/red.txt", "-o", "out.pdf")
    assert (result.exit_code, result.codes, result.diagnostics[0]["severity"]) == (0, ["deck/size"], "warning")
    assert names(tmp_path / "out.pdf") == {"F0": 2}


def test_a_deck_line_that_names_no_card_stops_the_print(cli, write, tmp_path):
    write(toy_game(numbered(1), deck=DECK_RULES) | {"toy/decks/red.txt": "3 F0\nNobody"})
    result = cli.json("print", "toy/decks/red.txt")
    assert (result.exit_code, result.codes, result.summary) == (1, ["deck/unknown-card"], {"pieces": 0, "pages": 0})
    assert not (tmp_path / "build").exists()


@pytest.mark.parametrize("bad_card", [TOO_LONG, {"name": "X", "art": "gone.png", "kind": "nonsense"}])
def test_an_error_leaves_earlier_output_whole(cli, write, tmp_path, bad_card):
    write(toy_game(numbered(2)))
    cli("print", "toy")
    before = contents(tmp_path / "build/toy")
    write(toy_game([*numbered(20), bad_card]))
    assert cli.json("print", "toy").exit_code == 1
    assert contents(tmp_path / "build/toy") == before


def test_a_draft_prints_anyway_under_its_own_name(cli, write, tmp_path):
    write(toy_game([TOO_LONG]))
    result = cli.json("print", "toy", "--draft")
    assert (result.exit_code, {problem["severity"] for problem in result.diagnostics}) == (0, {"warning"})
    assert list(contents(tmp_path / "build/toy")) == ["all-a4-draft.pdf"]


@pytest.mark.parametrize(("fault", "exit_code"), [(KeyboardInterrupt, 130), (OSError(errno.ENOSPC, "No space"), 1)])
@pytest.mark.parametrize("command", ["print", "build"])
def test_ctrl_c_or_a_full_disk_leaves_nothing_half_written(
    cli, write, tmp_path, monkeypatch, command, fault, exit_code
):
    write(toy_game(numbered(2)))
    cli(command, "toy")
    before = contents(tmp_path / "build/toy")

    def fail(*_):
        raise fault

    monkeypatch.setattr(Pen, "face", fail)
    assert cli(command, "toy").exit_code == exit_code
    assert contents(tmp_path / "build/toy") == before


@pytest.mark.parametrize(
    ("card", "kind", "code", "limit"),
    [
        ({"quantity": 60_000}, {}, "print/too-many-pieces", "50,000"),
        ({"quantity": 1000}, {"size": [2000, 2000]}, "print/too-many-pages", "20,000"),
        ({"quantity": 0}, {}, "print/nothing", "no pieces"),
    ],
)
def test_an_absurd_job_is_refused(cli, write, card, kind, code, limit):
    write(toy_game(numbered(1, **card), {"card": kind}))
    result = cli.json("print", "toy")
    assert (result.exit_code, result.codes) == (1, [code])
    assert limit in result.diagnostics[0]["message"]


def test_only_picks_by_name_id_or_kind(cli, write, tmp_path):
    cards = [
        {"name": "Ant", "quantity": 2},
        {"name": "Bee", "id": "b-1"},
        {"name": "Cat"},
        {"name": "Dot", "kind": "coin"},
    ]
    write(toy_game(cards, {"card": {}, "coin": {"size": [30, 30]}}))
    assert cli("print", "toy", "--only", "ANT", "--only", "b-1", "--only", "coin").exit_code == 0
    assert names(tmp_path / "build/toy/reprint-a4.pdf") == {"Ant": 2, "Bee": 1, "Dot": 1}
    result = cli("print", "toy", "--only", "Ant", "--only", "Catt")
    assert result.exit_code == 2
    assert "did you mean" in result.output


def test_only_does_not_pass_over_a_piece_that_is_not_printed(cli, write):
    write(toy_game([{"name": "Ant"}, {"name": "Bee", "quantity": 0}]))
    assert cli("print", "toy", "--only", "Ant", "--only", "Bee").exit_code == 2


@pytest.mark.parametrize(
    "options",
    [
        ["--offset", "1,1"],
        ["--flip", "short", "--layout", "gutterfold"],
        ["--layout", "duplex", "--offset", "1"],
        ["--layout", "duplex", "--offset", "nan,0"],
        ["--layout", "duplex", "--offset", "0,11"],
        ["--bleed", "-1"],
        ["--aid", "--only", "F0"],
        ["--aid", "--calibration"],
        ["-o", "toy/game.yaml"],
        ["-o", "toy"],
        ["-o", "new/"],
        ["-o", ""],
        ["-o", "cards.xlsx"],
        ["-o", "toy/art/ant.PNG"],
    ],
)
def test_a_wrong_call_is_exit_2(cli, write, options):
    write(toy_game(numbered(1)))
    assert cli("print", "toy", *options).exit_code == 2


def test_the_bytes_are_the_same_from_another_folder(cli, write, tmp_path, monkeypatch):
    write(toy_game(numbered(3, icon="dragon"), {"card": {"template": None, "back": None}}))
    cli("print", "toy", "--layout", "duplex", "-o", "first.pdf")
    monkeypatch.chdir(shutil.copytree(tmp_path / "toy", tmp_path / "elsewhere/renamed"))
    cli("print", "--layout", "duplex", "-o", tmp_path / "second.pdf")
    assert (tmp_path / "first.pdf").read_bytes() == (tmp_path / "second.pdf").read_bytes()


def build(folder, output):
    problems = Problems()
    checked = check_game(folder, problems)
    files = print_game(checked.game, checked.decks, output, problems, lambda *_: nullcontext(lambda steps: None))
    return files, problems


def test_build_prints_everything_under_stable_names(write, tmp_path):
    decks = {"toy/decks/red.txt": "4 F0", "toy/decks/red.yaml": "main: {F1: 4}", "toy/decks/old/red.txt": "4 F1"}
    write(toy_game(numbered(2), deck=DECK_RULES) | decks | {"toy/aid.yaml": AID, "out/mine.txt": "kept"})
    files, _ = build(tmp_path / "toy", tmp_path / "out")
    stems = ("all", "deck-red", "deck-red_2", "deck-old-red")
    expected = {
        f"{stem}-{paper}{layout}.pdf" for stem in stems for paper in ("a4", "letter") for layout in ("", "-duplex")
    }
    assert {file.name for file in files} == expected | {"aid-a4.pdf", "aid-letter.pdf"}
    assert set((tmp_path / "out").iterdir()) == {*files, tmp_path / "out/mine.txt"}
    assert names(tmp_path / "out/deck-red-letter-duplex.pdf") == {"F0": 4, "Back": 4}


def test_build_writes_every_file_or_none(write, tmp_path):
    cards = [*numbered(1), TOO_LONG | {"quantity": 0}]
    write(toy_game(cards, deck=DECK_RULES) | {"toy/decks/red.txt": "4 long"})
    files, problems = build(tmp_path / "toy", tmp_path / "out")
    assert problems.errors
    assert files == list((tmp_path / "out").iterdir()) == []


def test_a_decks_pdf_as_bytes(write, tmp_path):
    write(
        toy_game([*numbered(1), TOO_LONG], deck=DECK_RULES) | {"toy/decks/a.txt": "4 F0", "toy/decks/b.txt": "4 long"}
    )
    checked = check_game(tmp_path / "toy", Problems())
    assert names(deck_pdf(checked.game, checked.decks[0], Problems())) == {"F0": 4}
    assert deck_pdf(checked.game, checked.decks[1], Problems()) is None


@pytest.mark.parametrize("on_terminal", [True, False])
def test_a_progress_bar_shows_on_a_terminal_alone(cli, write, monkeypatch, on_terminal):
    write(toy_game(numbered(20)))
    monkeypatch.setattr("click.testing._NamedTextIOWrapper.isatty", lambda stream: on_terminal)
    for command in (["print"], ["export", "--to", "png", "--dpi", "72"]):
        result = cli(*command, "toy")
        assert (result.exit_code, "100%" in result.stderr, bool(result.stderr)) == (0, on_terminal, on_terminal)
