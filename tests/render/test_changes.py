import pytest

from tests.render.pdf_reader import read_pages
from tests.render.toy_game import BACK, commit_all, numbered, toy_game, two_faced


@pytest.fixture
def committed(write):
    commit_all(write(toy_game(numbered(3, flavor="Unseen") + two_faced(1, start=3))))


def test_only_pieces_that_look_different_are_printed_and_listed(cli, write, tmp_path, committed):
    cards = [
        {"name": "F0", "flavor": "No template shows this", "quantity": 3},
        {"name": "F1", "id": "renumbered"},
        {"name": "G2", "id": "f2", "quantity": 2},
        {"name": "F3", "back": {"name": "C3"}},
        {"name": "F4"},
    ]
    write(toy_game(cards))
    result = cli("print", "toy", "--changed-since", "HEAD")
    assert result.output.splitlines()[1:4] == ["  G2 (f2): front", "  F3 (f3): back", "  F4 (f4): new"]
    (page,) = read_pages(tmp_path / "build/toy/reprint-a4.pdf")
    assert [face.words for face in page.faces] == ["G2", "G2", "F3", "C3", "F4"]


def test_a_changed_template_changes_the_pieces_that_use_it(cli, write, committed):
    write({"toy/templates/back.yaml": BACK.replace("#a0c0ff", "#a0c0f0")})
    summary = cli.json("print", "toy", "--changed-since", "HEAD", "--layout", "duplex").summary
    assert summary == {"pieces": 3, "pages": 2, "changed": ["f0", "f1", "f2"]}
    assert "To print the new backs" in cli("print", "toy", "--changed-since", "HEAD").output


def test_when_nothing_changed_nothing_is_written(cli, tmp_path, committed):
    result = cli.json("print", "toy", "--changed-since", "HEAD", "--low-ink")
    assert (result.exit_code, result.summary) == (0, {"pieces": 0, "pages": 0, "changed": []})
    assert not (tmp_path / "build").exists()


def test_a_game_that_was_unreadable_at_the_ref_is_an_error(cli, write):
    commit_all(write({"toy/game.yaml": "format: 1"}))
    write(toy_game(numbered(1)))
    assert cli.json("print", "toy", "--changed-since", "HEAD").codes == ["git/unusable-game"]
