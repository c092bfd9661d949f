import shutil
import subprocess
from pathlib import Path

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
    shutil.copy(toy / "decks/giant.txt", toy / "decks/new.txt")
    edit(toy / "cards/all.yaml", "power: 6", "power: 0")
    assert "new: not in that commit" in cli(*against()).output
    assert changes(cli.json(*against()))["new wins"]["high"] < 0


def test_a_deck_that_the_earlier_cards_cannot_make_is_refused(cli, toy, against):
    shutil.copy(toy / "decks/giant.txt", toy / "decks/new.txt")
    for file in "cards/all.yaml", "decks/new.txt", "decks/giant.txt":
        edit(toy / file, "Giant", "Titan")
    [fault] = cli.json(*against()).diagnostics
    assert fault["code"] == "git/unusable-game"
    assert "at `HEAD`, no card is called `Titan`" in fault["message"]


def test_a_renamed_and_edited_deck_file_is_compared_with_its_old_self(cli, toy, against):
    (toy / "decks/giant.txt").rename(toy / "decks/new.txt")
    edit(toy / "decks/new.txt", "Plain B", "Giant")
    assert changes(cli.json(*against()))["new wins"]["low"] > 0
    assert "new: renamed from giant.txt, +1 Giant, -1 Plain B" in cli(*against()).output


@pytest.mark.parametrize(("power", "words"), [(6, "renamed from Giant"), (5, "renamed from Giant, power 6 to 5")])
def test_a_renamed_card_is_no_swap(cli, toy, against, power, words):
    for file in "cards/all.yaml", "decks/giant.txt":
        edit(toy / file, "Giant", "Titan")
    edit(toy / "cards/all.yaml", "power: 6", f"power: {power}")
    assert f"Since HEAD:\n  Titan: {words}\n\n" in cli(*against()).output


def test_effects_and_the_order_of_life_cards_are_shown_before_and_after(cli, duel, write):
    game = shutil.copytree(duel[0].parents[1], write({}) / "game")
    (game / "cards/new.yaml").write_text("- {name: Study, kind: wits, life_cost: 0, effects: [do: [draw: 1]]}")
    main = duel[0].read_text("utf-8").partition("main:")[2].partition("life:")[0]
    deck = game / "decks/own.yaml"
    deck.write_text(f"life: [Alpha, Beta, Gamma]\nmain:{main}")
    commit(game)
    edit(game / "cards/new.yaml", "draw: 1", "draw: 2")
    edit(deck, "Alpha, Beta", "Beta, Alpha")
    output = " ".join(cli("simulate", deck, deck, "--against", "HEAD", "--games", 1).output.split())
    assert "Study: effects “Draw 1 card.” to “Draw 2 cards.”" in output
    assert "own #1: the order of life from Alpha / Beta / Gamma to Beta / Alpha / Gamma" in output


def test_an_unknown_ref_is_refused(cli, toy, against):
    assert cli.json("simulate", toy, "--against", "nowhere").codes == ["git/unknown-ref"]


def test_changed_rules_and_settings_are_named(cli, write):
    game = shutil.copytree(Path(__file__).parents[2] / "content/starters/duel", write({}) / "duel")
    commit(game)
    edit(game / "rules.yaml", "starting_life: 20", "starting_life: 5")
    output = cli("simulate", game, "--against", "HEAD", "--games", 1, "--bot", "random").output
    assert "ruling starting_life 20 to 5\n  rules.yaml: settings changed" in output
