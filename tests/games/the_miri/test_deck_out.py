from pathlib import Path


def test_the_stored_scenario_for_the_rulebooks_letter_passes(cli):
    result = cli.json("test", Path(__file__).parents[2] / "formats/2/deck-out/last-card.yaml", "--game", "the-miri")
    assert (result.codes, result.summary["passed"]) == ([], 1)


def test_whole_games_end_under_it(cli):
    summary = cli.json("simulate", "the-miri", "--games", 20, "--jobs", 1, "--ruling", "deck_out=last_card").summary
    assert (summary["games"], summary["unfinished"], summary["crashed"]) == (20, 0, 0)
