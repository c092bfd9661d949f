import re
import shutil
from pathlib import Path

import pytest

BOTS = ["--seat", "random", "--seat", "random"]


@pytest.fixture
def replay(cli, duel):
    cli("play", *duel, *BOTS, "--seed", 2)
    return Path("build/conformance/game-2.yaml")


def test_stepping_goes_both_ways(cli, replay):
    output = cli("play", "--replay", replay, input="back\n\n\nback\ngo 12\n99999\nfly\n").output
    at = [int(move) for move in re.findall(r"move (\d+) of", output)]
    assert at[0] == at[1] == 0 < at[2] == at[4] < at[3]
    assert at[5:] == [12, 12, 12]
    assert all(words in output for words in ("This is the start", "there is no move `99999`", "`fly` is not a command"))


def test_a_move_that_no_longer_fits_is_an_error_at_its_line(cli, replay):
    lines = replay.read_text("utf-8").splitlines()
    index = lines.index("moves:") + 3
    lines[index] = "  - p1 ready left"
    replay.write_text("\n".join(lines), "utf-8")
    result = cli("play", "--replay", replay)
    assert result.exit_code == 1
    assert "error[replay/illegal-move]: `p1 ready left` cannot be played here" in result.output
    assert f"game-2.yaml:{index + 1}:5" in result.output


@pytest.mark.parametrize(
    ("pattern", "changed", "words"),
    [
        ("format: 1", "format: 2", "upgrade Cardwright"),
        (r"game: .*", "game: ./gone", "there is no game at `./gone`"),
        (r"game: .*", "", "this is not a replay"),
        ("players: 2", "", "`players`"),
        ("players: 2", "players: 5", "for 2 players, not 5"),
        (r"life: \[", "life: [1 lost-card, ", "no card is called `lost-card`"),
        ("combat_tie: neither", "combat_tie: all", "`both`"),
        (r"\Z", "  - p1 end\n", "the game is over"),
    ],
)
def test_a_replay_that_cannot_be_used_says_why(cli, replay, pattern, changed, words):
    replay.write_text(re.sub(pattern, changed, replay.read_text("utf-8"), count=1), "utf-8")
    result = cli("play", "--replay", replay)
    assert result.exit_code == 1
    assert words in result.output


def test_a_replay_finds_its_game_from_where_it_lies_or_is_told(cli, toy, monkeypatch):
    cli("play", toy, *BOTS, "--seed", 1)
    shutil.copy("build/toy/game-1.yaml", "moved.yaml")
    assert cli("play", "--replay", "moved.yaml", "--game", toy).exit_code == 0
    monkeypatch.chdir("build")
    assert cli("play", "--replay", "toy/game-1.yaml").exit_code == 0


@pytest.mark.parametrize("game", ["miryiad", "the-miri", "mysterion"])
def test_any_position_is_saved_as_a_scenario_that_passes(cli, game):
    cli("play", game, *BOTS, "--seed", 5)
    typed = "".join(f"go {move}\nscenario saved/{move}\n" for move in range(0, 60, 4)) + "end\nscenario saved/end\n"
    cli("play", "--replay", f"build/{game}/game-5.yaml", input=typed)
    texts = [file.read_text("utf-8") for file in Path("saved").iterdir()]
    assert cli.json("test", "saved", "--game", game).summary["passed"] == len(texts) == 16
    assert sum("  given:" in text for text in texts) >= 12
    assert all("  then:" in text for text in texts)


def test_a_saved_scenario_keeps_the_rulings_that_were_tried(cli):
    cli("play", "the-miri", "--ruling", "teller_acts=true", input="scenario saved\n")
    assert "rulings: {teller_acts: true}" in Path("saved.yaml").read_text("utf-8")
