from pathlib import Path

import pytest

ILLEGAL = Path(__file__).parents[1] / "conformance" / "illegal-decks" / "four-copies.yaml"


def simulate(cli, *args, games=300):
    return cli.json("simulate", "--games", games, "--jobs", 1, *args)


def test_a_duel_accounts_for_every_game(cli, duel):
    result = simulate(cli, *duel, "--bot", "random", games=40)
    summary = result.summary
    assert result.exit_code == 0
    assert summary["games"] == sum(summary["wins"]) + summary["draws"] + summary["unfinished"] == 40
    assert Path(summary["report"]) == Path("build/conformance/report.html")
    assert Path(summary["report"]).is_file()


def test_only_decisions_with_a_choice_are_counted(cli, toy):
    assert simulate(cli, toy).summary["decisions"] == 300


def test_wins_are_in_the_order_of_the_decks_given(cli, toy):
    giant, plain = toy / "decks/giant.txt", toy / "decks/plain.txt"
    first, second = (simulate(cli, *decks, games=1000).summary["wins"] for decks in [(giant, plain), (plain, giant)])
    assert first[0] > first[1] + 100
    assert second[1] > second[0] + 100


def test_a_named_deck_beside_the_game_is_no_stray(cli, toy):
    deck = toy / "plain.yaml"
    deck.write_text(f"main: [{', '.join((toy / 'decks/plain.txt').read_text().splitlines())}]")
    assert [found["code"] for found in cli.json("check", toy).diagnostics] == ["game/stray-file"]
    assert simulate(cli, deck, deck, games=2).diagnostics == []


def test_seats_alternate_in_a_mirror_match(cli, toy):
    plain = toy / "decks/plain.txt"
    summary = simulate(cli, plain, plain, "--ruling", "head_start=9").summary
    assert (summary["entrants"], summary["wins"]) == (["plain #1", "plain #2"], [150, 150])


def test_first_player_advantage_is_reported(cli, toy):
    cli("simulate", toy, "--games", 50, "--jobs", 1, "--ruling", "head_start=20")
    assert "Going first helps: 100.0% of wins" in Path("build/toy/report.html").read_text("utf-8")


def test_all_of_a_games_decks_meet(cli, toy):
    (toy / "decks/third.txt").write_bytes((toy / "decks/plain.txt").read_bytes())
    summary = simulate(cli, toy, "--ruling", "head_start=20", games=60).summary
    assert summary["wins"] == [20, 20, 20]


def test_the_seed_decides_the_games(cli, toy):
    first, again, other = (simulate(cli, toy, "--seed", seed).summary for seed in (5, 5, 6))
    assert first == again != other


def test_each_deck_may_have_its_own_bot(cli, duel):
    summary = simulate(cli, duel[0], duel[0], "--bot", "random", "--bot", "greedy", games=10).summary
    assert summary["wins"][1] >= 8


@pytest.mark.parametrize(("game", "counts"), [("the-miri", [2, 3, 4, 5, 6]), ("mysterion", [2, 3, 4, 5])])
def test_a_game_without_decks_is_played_at_every_count_unless_one_is_given(cli, game, counts):
    assert [table["players"] for table in simulate(cli, game, games=5).summary["tables"]] == counts
    assert [table["players"] for table in simulate(cli, game, "--players", 3, games=3).summary["tables"]] == [3]


def test_only_the_card_that_matters_is_an_outlier(cli, toy):
    summary = simulate(cli, toy, games=3000).summary
    assert (summary["strong"], summary["weak"]) == (["Giant"], [])


@pytest.mark.parametrize("seed", range(3))
def test_no_card_is_an_outlier_because_winners_draw_more(cli, toy, seed):
    plain = toy / "decks/plain.txt"
    summary = simulate(cli, plain, plain, "--seed", seed, games=1000).summary
    assert summary["strong"] == summary["weak"] == []


def test_a_small_sample_flags_nothing(cli, toy):
    assert simulate(cli, toy, games=20).summary["strong"] == []


def test_unfinished_games_stand_apart_each_with_a_replay(cli, toy):
    result = simulate(cli, toy, "--ruling", "trouble=stall", games=120)
    summary, replays = result.summary, list(Path("build/toy/report-replays").iterdir())
    assert result.exit_code == 0
    assert len(replays) == summary["unfinished"] == 120 - sum(summary["wins"]) - summary["draws"] > 0
    assert "unfinished" in cli("play", "--replay", replays[0], input="end\n").output


def test_a_new_run_takes_away_only_the_old_runs_replays(cli, toy):
    simulate(cli, toy, "--ruling", "trouble=stall", games=30)
    mine = Path("build/toy/report-replays/mine.yaml")
    mine.write_text("kept")
    simulate(cli, toy)
    assert list(mine.parent.iterdir()) == [mine]


def test_a_crash_is_an_error_with_a_replay(cli, toy):
    result = simulate(cli, toy, "--ruling", "trouble=crash", games=60)
    [crash] = result.diagnostics
    assert (result.exit_code, crash["code"]) == (1, "playtest/crash")
    assert f"{result.summary['crashed']} games crashed with KeyError: 'lost card'" in crash["message"]
    assert "KeyError: 'lost card'" in cli("play", "--replay", crash["file"], input="end\n").output


def test_an_illegal_deck_is_refused(cli, duel):
    result = simulate(cli, duel[0], ILLEGAL)
    assert (result.exit_code, result.codes, result.summary["games"]) == (1, ["deck/copies"], 0)
    assert not Path("build").exists()


def test_a_game_without_rules_is_refused(cli, write):
    folder = write({"game.yaml": "format: 1\nname: Bare\nkinds: {card: {}}", "cards/a.yaml": "- {name: A, kind: card}"})
    assert simulate(cli, folder).codes == ["playtest/no-interpreter"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["toy/decks/plain.txt"], "the same file twice"),
        (["toy", "--players", 3], "is for 2 players"),
        (["toy", *["--bot", "random"] * 3], "once for each of the 2 decks"),
        (["toy", "--ruling", "troubel=crash"], "did you mean `trouble`?"),
        (["toy", "--ruling", "trouble=lots"], "`stall`"),
        (["toy", "--ruling", "trouble"], "NAME=VALUE"),
        (["toy", "-o", "toy/game.yaml"], "must end in .html"),
        (["toy/cards/all.yaml", "toy/decks/plain.txt"], "is not a deck"),
        (["toy", "--games", 0], "--games"),
    ],
)
def test_a_wrong_call_says_what_is_wrong(cli, toy, arguments, words):
    result = cli("simulate", *arguments)
    assert result.exit_code == 2
    assert words in result.output
