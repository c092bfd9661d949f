"""`undo`, and `manual` effects that people carry out, at the terminal and in replays."""

import shutil
from pathlib import Path

import pytest

from cardwright.content.formats.yaml_reader import read_yaml
from cardwright.diagnostics import Problems

FIXTURE = Path(__file__).parents[1] / "formats" / "2" / "by-hand"
PEOPLE = ["--seat", "person", "--seat", "person"]


@pytest.fixture
def play(cli):
    shutil.copytree(FIXTURE, "fair")

    def run(*typed, seats=()):
        result = cli("play", "fair", "--seed", 1, *seats, input="".join(f"{line}\n" for line in typed))
        assert result.exit_code == 0, result.output
        return " ".join(result.output.split())

    return run


def saved():
    return read_yaml(Path("build/fair/game-1.yaml"), Problems()).data


def last_board(output):
    return output.rpartition("=" * 79)[2]


def test_play_stops_at_manual_words_and_then_goes_on_with_the_effect(play):
    output = play("play Juggler", "", "change coins by 4", "done")
    assert output.count("p1 must carry this out by hand: Gain a coin for each ball that you catch.") == 3
    assert "p1 (you) coins 14" in last_board(output)
    assert saved()["moves"][:3] == ["p1 play juggler", "p1 change coins by 4", "p1 done"]


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("move Road to Ruin to p2 stage", "Road to Ruin goes from p1's hand to p2's stage"),
        ("move Juggler to the bottom of the deck", "a card is put at the bottom of the deck"),
        ("move top of deck to hand", "Clown goes from the deck to p1's hand"),
        ("move top of deck to p2 hand", "a card goes from the deck to p2's hand"),
        ("p1 set p2 coins to 7", "p2's coins is now 7"),
        ("set weather to rain", "weather is now rain"),
        ("set p2 wager to 5", "p2's wager is changed"),
        ("set Juggler tired to true", "Juggler (3 Skill, tired)"),
        ("change Juggler skill by -2 this turn", "Juggler (1 Skill)"),
        ("set Juggler face to down", "Juggler (3 Skill, face-down)"),
        ("shuffle deck", "the deck is shuffled"),
        ("reveal top of deck", "revealed: Clown"),
        ("look at top 2 of deck", "shown to p1: Clown and Clown"),
        ("look at p2 hand", "shown to p1: Juggler"),
    ],
)
def test_a_change_by_hand_is_shown_and_is_made_again_by_the_replay(play, cli, typed, told):
    board = last_board(play("play Juggler", typed))
    assert told in board
    again = cli("play", "--resume", "build/fair/game-1.yaml", input="").output
    assert last_board(" ".join(again.split())).partition("Now:")[0] == board.partition("Now:")[0]


def test_what_cannot_be_done_says_why_and_gives_no_hidden_card_away(play):
    refused = {
        "move Clown to hand": "p1 sees no card called `clown`",
        "move Unicorn to hand": "p1 sees no card called `unicorn`",
        "move Juggler to attic": "`attic` is not a place; there are box, deck, ring, hand and stage",
        "move top of deck to ring": "`reveal` the card first",
        "move Road to Ruin to ring": "not of a kind that belongs in the ring",
        "move Juggler": "write `move CARD to [bottom of] PLACE`",
        "set luck to 3": "`luck` is not a counter; there are weather, SEAT coins",
        "set coins to many": "`many` is not a whole number",
        "set weather to snow": "use sun or rain",
        "change weather by 1": "weather is not a number",
        "play Juggler": "`play` cannot be done by hand",
        "scenario": "a scenario never stops at `manual` words",
    }
    output = play("play Juggler", *refused)
    assert [reason for reason in refused.values() if reason not in output] == []
    assert "Clown" not in output
    assert saved()["moves"] == ["p1 play juggler"]


def test_a_name_that_fits_several_cards_is_not_guessed(play):
    output = play("play Juggler", "move p2 hand 1 to p2 stage", "move Juggler to box", "move p2 Juggler to box")
    assert "could be several cards; write `p1 stage Juggler` or `p2 stage Juggler`" in output
    assert "goes from p2's stage to" in last_board(output)


def test_bots_go_on_and_bots_alone_are_never_asked(play):
    assert "p2 changes nothing" in play("play Juggler", "done")
    assert "are not run" in play(seats=["--seat", "greedy", "--seat", "random"])
    assert "by_hand" not in saved()


def test_a_replay_that_never_stopped_is_not_asked_until_it_is_resumed(play, cli, write):
    write({"old.yaml": "{format: 1, game: ./fair, seed: 1, players: 2, moves: [p1 play juggler, p2 pass, p1 pass]}"})
    assert "are not run" in cli("play", "--replay", "old.yaml", input="end\n").output
    assert "p2 must carry this out" in cli("play", "--resume", "old.yaml", *PEOPLE, input="\nplay Juggler\n").output
    assert saved()["moves"] == ["p1 play juggler", "p1 done", "p2 pass", "p1 pass", "p2 play juggler"]


def test_a_position_that_was_changed_by_hand_is_saved_as_a_scenario(play, cli):
    play("play Juggler", "set coins to 30", "done", "scenario moment")
    assert "coins: 40" in Path("moment.yaml").read_text("utf-8")
    assert cli.json("test", "moment.yaml", "--game", "fair").summary["passed"] == 1


def test_undo_takes_back_ones_move_with_the_bots_answers(play):
    start = last_board(play())
    output = play("undo", "pass", "undo")
    assert "there is no move of yours to take back" in output
    assert start.startswith(last_board(output).partition("p1 takes back: pass")[0])
    assert not saved()["moves"]
    assert saved()["undone"] == [{"after": "0", "moves": ["p1 pass", "p2 play Juggler", "p2 done"]}]


def test_undo_takes_back_one_change_by_hand_at_a_time(play):
    assert "p1 (you) coins 3" in last_board(
        play("play Juggler", "set coins to 3", "set coins to 9", "done", "undo", "undo")
    )
    assert saved()["moves"] == ["p1 play juggler", "p1 set coins to 3"]
    assert [each["after"] for each in saved()["undone"]] == ["2", "2"]


def test_at_one_keyboard_a_move_is_taken_back_only_by_whoever_made_it(play):
    output = play("", "pass", "undo", "pass", "", "", "undo", seats=PEOPLE)
    assert "p1 takes back: pass" in output
    assert "the last move was p1's, and only they can take it back" in output
    assert saved()["moves"] == ["p1 pass"]


def test_a_stored_replay_shows_what_was_done_by_hand_and_what_was_taken_back(cli):
    output = cli("play", "--replay", FIXTURE / "replays" / "game.yaml", input="end\n").output
    assert "Taken back here: p1 pass; p2 pass" in output
    assert "p1 (opponent)  coins 14" in output
