import re
from pathlib import Path

import pytest


def vary(cli, toy, what, *args, games=300):
    return cli.json("simulate", toy, "--vary", what, "--games", games, "--jobs", 1, *args)


def curve(summary, measure):
    return {one["value"]: next(m for m in one["measures"] if m["measure"] == measure) for one in summary["values"]}


def test_a_cards_number_is_tried_on_the_same_seeds_as_a_plain_run(cli, toy):
    summary = vary(cli, toy, "giant.power=0..6 step 3").summary
    wins = curve(summary, "giant wins")
    assert (summary["varied"], summary["games"], list(wins)) == ("Giant.power", 900, ["0", "3", "6"])
    assert wins["0"]["mean"] < wins["3"]["mean"] < wins["6"]["mean"]
    assert wins["0"]["clear"] and wins["6"]["change"] == 0  # the others are compared with today's value
    plain = cli.json("simulate", toy, "--games", 300, "--jobs", 1).summary
    assert wins["6"]["mean"] == round(plain["wins"][0] / 300, 4)


def test_values_that_play_alike_differ_by_nothing_at_all(cli, toy):
    values = vary(cli, toy, "Giant.power=6,7,8").summary["values"]
    assert {(one["change"], one["clear"]) for value in values for one in value["measures"]} == {(0, False)}


def test_a_setting_is_plotted_in_the_terminal_and_on_the_page(cli, toy):
    output = cli("simulate", toy, "--vary", "head_start=-2..2 step 2", "--games", 200, "--jobs", 1).output
    rows = output.partition("First player wins\n")[2].splitlines()[1:4]
    assert rows[1].startswith("0 (now)")
    assert rows[0].rindex("o") < rows[1].rindex("o") < rows[2].rindex("o")
    assert "It could be even at 0." in " ".join(output.split())
    chart = (
        Path("build/toy/report.html").read_text("utf-8").partition("<h2>First player wins")[2].partition("</svg>")[0]
    )
    heights = [float(top) for top in re.findall(r'<circle .*?cy="([\d.]+)%', chart)]
    assert len(heights) == 3 and heights == sorted(heights, reverse=True)


def test_any_number_of_jobs_gives_the_same_page_and_replays(cli, toy):
    def files(jobs):
        cli("simulate", toy, "--vary", "Giant.power=5..6", "--ruling", "trouble=stall", "--games", 60, "--jobs", jobs)
        return {path: path.read_text("utf-8") for path in Path("build").rglob("*.*")}

    found = files(1)
    assert found == files(2)
    assert any(text.startswith("# Set Giant.power to 5 before") for text in found.values())


def test_the_quantity_of_a_piece_can_be_varied_without_decks(cli):
    arguments = "the-miri", "--vary", "The Warrior.quantity=0..1", "--games", 3, "--jobs", 1
    assert cli.json("simulate", *arguments).summary["games"] == 6


def test_a_value_that_makes_a_deck_illegal_is_played_with_a_warning(cli, toy):
    game = toy / "game.yaml"
    game.write_text(game.read_text().replace("count: 20}", "count: 20}, {id: total, sum: {field: power, max: 6}}"))
    assert vary(cli, toy, "Giant.power=6..7", games=2).codes == ["playtest/illegal-value"]


@pytest.mark.parametrize(
    ("what", "words"),
    [
        ("Giant.power", "is not CARD.FIELD=VALUES"),
        ("Gaint.power=1..2", "did you mean `giant`"),
        ("Giant.powr=1..2", "did you mean `power`?"),
        ("Giant.quantity=1..2", "cannot be varied"),
        ("Giant.power=5..1", "lower end first"),
        ("Giant.power=1..9999999", "give a step"),
        ("Giant.power=1", "at least two"),
        ("Giant.power=1..x", "is not a range"),
        ("Giant.power=1,lots", "`lots`"),
        ("head_strat=1..2", "did you mean `head_start`?"),
        ("trouble=none,lots", "`stall`"),
    ],
)
def test_a_wrong_call_says_what_is_wrong(cli, toy, what, words):
    result = cli("simulate", toy, "--vary", what)
    assert result.exit_code == 2
    assert words.lower() in result.output.lower()


def test_a_card_that_is_in_none_of_the_decks_is_refused(cli, toy):
    assert (
        "in none of these decks" in cli("simulate", *[toy / "decks/plain.txt"] * 2, "--vary", "Giant.power=1..2").output
    )
