import pytest

from cardwright.content.history.versions import game_at
from cardwright.content.loading import load_game
from cardwright.diagnostics import Problems, UserError
from tests.render.toy_game import commit_all, git

BASE = "format: 1\nname: Base\nkinds: {card: {size: mini}}"
CHILD = "format: 1\nname: Child\nextends: ../base"


def refusal_code(folder, ref):
    with pytest.raises(UserError) as caught, game_at(folder, ref):
        pass
    return caught.value.diagnostic.code


def test_a_game_and_its_parent_are_read_as_they_were_and_the_checkout_is_left_alone(write):
    root = write(
        {"base/game.yaml": BASE, "child/game.yaml": CHILD, "child/cards/é f.yaml": "- {name: Old, kind: card}"}
    )
    write({".gitattributes": "child/cards export-ignore"})
    commit_all(root)
    git(root, "tag", "-a", "v1", "-m", "First")
    write({"base/game.yaml": BASE.replace("mini", "tarot"), "child/cards/é f.yaml": "- {name: New, kind: card}"})
    status = git(root, "status", "--porcelain")
    with game_at(root / "child", "v1") as folder:
        game = load_game(folder, Problems())
    assert (folder.name, [card.name for card in game.cards], game.kinds["card"].size) == (
        "child",
        ["Old"],
        (44.45, 63.5),
    )
    assert not folder.exists()
    assert git(root, "status", "--porcelain") == status


@pytest.mark.parametrize(("child", "parent"), [("child", "../base"), ("base/child", "..")])
def test_a_parent_outside_the_repository_is_taken_as_it_is_now(write, child, parent):
    root = write({"base/game.yaml": BASE, f"{child}/game.yaml": CHILD.replace("../base", parent)})
    commit_all(root / child)
    write({f"{child}/game.yaml": "spoilt"})
    with game_at(root / child, "HEAD") as folder:
        game = load_game(folder, Problems())
    assert (game.name, list(game.kinds)) == ("Child", ["card"])


@pytest.mark.parametrize("ref", ["nowhere", "", "--all", "--output=made", "HEAD..HEAD", "^HEAD", "HEAD:game.yaml"])
def test_what_is_not_a_commit_is_refused(write, ref):
    root = write({"game.yaml": BASE})
    commit_all(root)
    assert refusal_code(root, ref) == "git/unknown-ref"
    assert not (root / "made").exists()


def test_a_game_that_was_not_committed_is_refused(write):
    commit_all(write({"notes.txt": "soon"}))
    assert refusal_code(write({"base/game.yaml": BASE}) / "base", "HEAD") == "git/no-game"


def test_a_folder_outside_git_is_refused(write, monkeypatch):
    root = write({"base/game.yaml": BASE})
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(root))
    assert refusal_code(root / "base", "HEAD") == "git/no-repository"


def test_without_git_the_refusal_says_so(write, monkeypatch):
    root = write({"game.yaml": BASE})
    monkeypatch.setenv("PATH", str(root))
    assert refusal_code(root, "HEAD") == "git/not-installed"


def test_what_lies_in_a_submodule_is_read_at_the_commit_that_it_was_at(write):
    child = CHILD.replace("../base", "../lib/base")
    root = write({"lib/base/game.yaml": BASE, "child/game.yaml": child, "child/art/a.svg": "old"})
    for repository in (root / "lib", root / "child/art", root):
        commit_all(repository)
    write({"lib/base/game.yaml": BASE.replace("mini", "tarot"), "child/art/a.svg": "new"})
    commit_all(root / "lib")
    with game_at(root / "child", "HEAD") as folder:
        assert load_game(folder, Problems()).kinds["card"].size == (44.45, 63.5)
        assert (folder / "art/a.svg").read_text() == "old"


def test_line_ends_that_the_checkout_changed_are_no_change(write):
    root = write({"game.yaml": BASE, "same.svg": "a\nb\n", "other.svg": "a\nb\n"})
    commit_all(root)
    git(root, "config", "core.autocrlf", "true")
    write({"same.svg": b"a\r\nb\r\n", "other.svg": b"a\r\nc\r\n"})
    with game_at(root, "HEAD") as folder:
        assert [(folder / name).read_bytes() for name in ("same.svg", "other.svg")] == [b"a\r\nb\r\n", b"a\nb\n"]


def test_another_users_repository_gets_a_hint_that_works(write, monkeypatch):
    root = write({"game.yaml": BASE})
    commit_all(root)
    monkeypatch.setenv("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(root / "none"))
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    with pytest.raises(UserError) as caught, game_at(root, "HEAD"):
        pass
    assert f'--add safe.directory "{root.as_posix()}"' in caught.value.diagnostic.hint
