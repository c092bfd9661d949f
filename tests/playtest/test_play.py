import re
from pathlib import Path

import pytest

from cardwright.content.formats.yaml_reader import read_yaml
from cardwright.diagnostics import Problems

GAMES = ["miryiad", "the-miri", "mysterion"]
PEOPLE = ["--seat", "person", "--seat", "person"]


def saved(path):
    return read_yaml(Path(path), Problems()).data


def choices(output):
    """The moves offered at each prompt, by number."""
    menus = re.findall(r"[:.]\n(  1  .*\n(?: +\d+  .*\n)*)", output)
    return [dict(re.findall(r"\b(\d+)  (\S.*?)(?=  |$)", menu, re.M)) for menu in menus]


@pytest.mark.parametrize("game", GAMES)
def test_a_person_can_play_to_the_end_by_numbers_and_watch_it_again(cli, game):
    played = cli("play", game, "--seed", 3, input="2\n1\n" * 1000)
    verdict = re.search(r"^(p\d|Everyone|No one) wins: .*", played.output, re.M)
    assert played.exit_code == 0
    assert verdict[0] in cli("play", "--replay", f"build/{game}/game-3.yaml", input="end\n").output


def test_a_long_list_of_moves_has_one_entry_for_each_card(cli, duel):
    output = cli("play", *duel, "--seat", "person", "--seat", "random", "--seed", 3, input="1\n1\n\n1\n2\n").output
    _, whole, part, again = choices(output)[:4]
    card = whole["1"].removeprefix("play ").removesuffix(" ...")
    assert again == whole
    assert (len(part), part["1"], part["2"]) == (6, f"play {card} left", f"play {card} left face-down")
    assert f"p1 plays {card} face-down to the left lane" in output


@pytest.mark.parametrize("game", GAMES)
def test_a_short_terminal_has_the_heart_of_the_board_beside_the_question(cli, game, monkeypatch):
    def last_scene(lines):
        monkeypatch.setenv("LINES", str(lines))
        output = cli("play", game, "--seed", 3, input="1\n" * 4).output
        assert max(map(len, output.partition("The game is saved")[0].splitlines())) <= 80
        return output.rpartition("=" * 79 + "\n")[2].split("\n\n")

    (heart, *rest, question), short = last_scene(200), last_scene(10)
    assert rest
    assert short == [*rest, heart, question]


def test_bots_alone_play_to_the_end(cli, duel):
    result = cli("play", *duel, "--seat", "random", "--seat", "greedy", "--seed", 1)
    assert re.search(r"^p\d wins: ", result.output, re.M)


def test_a_typed_move_is_the_same_as_its_number(cli):
    numbered = cli("play", "the-miri", "--seed", 1, input="2\n")
    moves = saved("build/the-miri/game-1.yaml")["moves"]
    cli("play", "the-miri", "--seed", 1, input=choices(numbered.output)[0]["2"].upper() + "\n")
    assert saved("build/the-miri/game-1.yaml")["moves"] == moves != []


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("chose", "did you mean `choose`?"),
        ("pass", "Not a legal move: "),
        ("999", "its number from 1 to"),
        ("", "its number from 1 to"),
        ("help", "scenario [FILE]"),
        ("card the warrior", "The Warrior (aspect"),
        ("card the warior", "did you mean `The Warrior`?"),
        ("card", "card NAME"),
        ("\x1b[2J", "is not a move"),
    ],
)
def test_anything_but_a_legal_move_is_answered_and_changes_nothing(cli, typed, answer):
    cli("play", "the-miri", "--seed", 1, input="")
    before = saved("build/the-miri/game-1.yaml")
    result = cli("play", "the-miri", "--seed", 1, input=typed + "\n")
    assert answer in " ".join(result.output.split())
    assert saved("build/the-miri/game-1.yaml") == before


def test_a_person_sees_only_their_own_draws(cli, toy):
    output = cli("play", toy, "--seat", "greedy", "--seat", "person", "--seed", 1, input="1\n").output
    assert set(re.findall("p1 draws (.*)", output)) == {"a card"}
    assert "p2 draws Plain" in output


def test_at_one_keyboard_the_screen_is_wiped_before_the_next_hand(cli):
    output = cli("play", "the-miri", *PEOPLE, "--seed", 1, input="\n1\n\n\n").output
    assert re.search(r"press Enter to hide your cards\. \n{20,}p\d, press Enter when no one else is looking", output)


def test_a_game_at_one_keyboard_reaches_its_verdict(cli, toy):
    assert re.search(r"wins: (higher score|tie)", cli("play", toy, *PEOPLE, "--seed", 1, input="\n1\n").output)


@pytest.mark.parametrize("leaving", ["quit\n", ""])
def test_a_game_that_is_left_can_be_resumed(cli, leaving):
    left = cli("play", "mysterion", "--seed", 4, "--ruling", "starting_hand=2", input="1\n1\n1\n" + leaving)
    resumed = cli(*left.output.split("To go on: cardwright ")[1].split(), input="")
    assert (left.exit_code, resumed.exit_code) == (0, 0)
    assert choices(resumed.output) == choices(left.output)[-1:]
    assert saved("build/mysterion/game-4.yaml")["rulings"]["starting_hand"] == "2"


def test_saving_never_overwrites(cli, write):
    write({"mine.yaml": "kept"})
    output = cli("play", "the-miri", input="save mine\nscenario mine.yaml\nsave new\n").output
    assert output.count("is there already") == 2
    assert (Path("mine.yaml").read_text("utf-8"), saved("new.yaml")["game"]) == ("kept", "the-miri")


def test_a_crash_is_reported_with_the_saved_game(cli, toy):
    results = [cli("play", toy, "--ruling", "trouble=crash", "--seed", seed) for seed in range(12)]
    crashed = next(result for result in results if result.exit_code)
    assert re.search(r"playtest/crash.*KeyError: 'lost card'.*\n.*build/toy/game-\d+.yaml", crashed.output)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["the-miri", "--players", 7], "5 or 6 players, not 7"),
        (["the-miri", "--players", 2, *PEOPLE, *PEOPLE], "4 times, and 2 play"),
        (["--replay", "nothing.yaml"], "does not exist"),
        ([], "there is no game.yaml"),
    ],
)
def test_a_wrong_call_says_what_is_wrong(cli, arguments, words):
    result = cli("play", *arguments)
    assert result.exit_code == 2
    assert words in result.output
