import subprocess

import pytest


def commit(folder):
    for arguments in (
        ["init"],
        ["add", "."],
        ["-c", "user.name=A", "-c", "user.email=a@b.invalid", "commit", "-m", "A"],
    ):
        subprocess.run(["git", *arguments], cwd=folder, check=True, capture_output=True)


def edit(path, old, new):
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


@pytest.fixture
def against(cli, toy):
    commit(toy)
    return lambda *targets: ("simulate", *(targets or [toy]), "--against", "HEAD", "--games", 600, "--jobs", 1)


def changes(result):
    return {change["measure"]: change for change in result.summary["changes"]}


def test_unchanged_content_plays_the_very_same_games(cli, against):
    found = changes(cli.json(*against())).values()
    assert all(change["before"] == change["now"] and not change["clear"] for change in found)
    assert "no card, deck or ruling differs" in cli(*against()).output


def test_a_weakened_card_shows_with_a_narrow_interval(cli, toy, against):
    edit(toy / "cards/all.yaml", "power: 6", "power: 0")
    giant = changes(cli.json(*against()))["giant wins"]
    assert giant["clear"]
    assert giant["low"] < -0.2 * 21 / 36 < giant["high"]  # drawn in one game in five, it had turned 21 rolls of 36
    assert giant["high"] - giant["low"] < 0.06  # unpaired, it would be 0.11
    assert "Giant: power 6 to 0" in cli(*against()).output


def test_a_changed_deck_is_compared_with_its_earlier_list(cli, toy, against):
    edit(toy / "decks/giant.txt", "Plain B", "Giant")
    assert changes(cli.json(*against()))["giant wins"]["low"] > 0
    assert "giant: +1 Giant, -1 Plain B" in cli(*against()).output


def test_a_new_deck_plays_with_the_earlier_cards(cli, toy, against):
    (toy / "decks/giant.txt").rename(toy / "decks/new.txt")
    edit(toy / "cards/all.yaml", "power: 6", "power: 0")
    assert changes(cli.json(*against()))["new wins"]["high"] < 0


def test_a_deck_that_the_earlier_cards_cannot_make_is_refused(cli, toy, against):
    (toy / "decks/giant.txt").rename(toy / "decks/new.txt")
    for file in "cards/all.yaml", "decks/new.txt":
        edit(toy / file, "Giant", "Titan")
    [fault] = cli.json(*against()).diagnostics
    assert fault["code"] == "git/unusable-game"
    assert "at `HEAD`, no card is called `Titan`" in fault["message"]


def test_an_unknown_ref_is_refused(cli, toy, against):
    assert cli.json("simulate", toy, "--against", "nowhere").codes == ["git/unknown-ref"]
