import re
import shutil
from html import unescape
from pathlib import Path

import pytest


def page(cli, *args):
    result = cli("simulate", *args, "--jobs", 1, "-o", "out")
    assert result.exit_code == 0, result.output
    return Path("out/report.html").read_text("utf-8"), result.output


@pytest.mark.parametrize(
    ("game", "headings"),
    [
        ("miryiad", {"Win rates", "Match-ups", "Going first"}),
        ("the-miri", {"Win rate by player count"}),
        ("mysterion", {"Going first", "Seats", "No winner"}),
    ],
)
def test_each_game_gets_its_sections_in_one_self_contained_page(cli, game, headings):
    html, output = page(cli, game, "--games", 12, "--bot", "random")
    assert set(re.findall("<h2>(.*?)</h2>", html)) >= headings | {"How games end", "Game length", "Cards"}
    assert not re.search(r"<script|<link|src=|url\(|https?:", html)
    assert all("aria-label" in chart for chart in re.findall("<svg.*?>", html))
    assert "These are bots' results" in unescape(html)
    assert "These are bots' results" in output


def test_cards_that_start_in_play_are_not_said_to_be_never_drawn(cli, duel):
    html, _ = page(cli, *duel, "--games", 4, "--bot", "random")
    drawn = dict(re.findall(r'"row">(\w+) *<small>.*\s+<td>(.*?)<', html))
    assert drawn["Alpha"] == "-"
    assert drawn["Pawn"].endswith("%")


def test_a_run_says_what_it_was_too_short_to_try(cli, toy):
    _, output = page(cli, toy, "--games", 1)
    assert "it takes 2 games to play each once" in output
    assert "too few wins and losses to compare the cards" in output
    assert "too few" not in page(cli, toy, "--games", 400)[1]


def test_a_lopsided_match_up_stands_out(cli, toy):
    (toy / "decks/giants.txt").write_text("20 Giant")
    _, output = page(cli, toy, "--games", 120)
    assert re.findall(r"- (\w+) beats (\w+)", output) == [("giants", "giant"), ("giants", "plain")]


def test_a_deck_that_nearly_always_wins_is_said_to_hide_its_cards(cli, toy):
    (toy / "decks/giants.txt").write_text("15 Giant\n5 Plain A")
    html, output = page(cli, toy / "decks/giants.txt", toy / "decks/plain.txt", "--games", 200)
    assert re.search(r"giants won \d+ of 200 games. That is too one-sided to judge 2 of its cards", output)
    assert "Not compared, in giants: Giant and Plain A." in output
    assert "<dd>No card</dd>" in html
    assert "too few" not in output


def test_cards_in_no_deck_and_life_cards_are_said_to_be_untested(cli, duel, toy):
    html, output = page(cli, *[toy / "decks/plain.txt"] * 2, "--games", 400)
    assert "In none of these decks: Giant." in output
    assert "No card was left out" not in html
    assert "No card was left out" in page(cli, toy, "--games", 1000)[0]
    assert "Never drawn, so they can't be judged: Alpha, Beta" in page(cli, *duel, "--games", 4, "--bot", "random")[1]


def test_a_card_that_is_almost_never_played_is_pointed_out(cli, duel):
    shutil.copytree(duel[0].parents[1], "game")
    Path("game/cards/new.yaml").write_text("""
        - {name: Waste, kind: wits, life_cost: 9, effects: [do: [lose_life: 9]]}
        - {name: Study, kind: wits, life_cost: 0, effects: [do: [lose_life: {who: opponent, count: 9}]]}
    """)
    with Path("game/game.yaml").open("a") as file:
        file.write("\ndeck: {rules: [{id: copies, remove: true}]}")
    Path("game/new.yaml").write_text("main: [10 Waste, 10 Study, 19 Pawn]\nlife: [Alpha, Beta, Gamma]")
    assert cli.json("simulate", *["game/new.yaml"] * 2, "--games", 15, "--jobs", 1).summary["unplayed"] == ["Waste"]


def test_a_game_that_is_nearly_always_won_says_so(cli):
    _, output = page(cli, "the-miri", "--games", 30, "--players", 4)
    assert re.search(r"The players won \d+ of 30 games. They lose too seldom", output)


@pytest.mark.parametrize("seed", range(6))
def test_what_is_coloured_is_what_stands_out(cli, toy, seed):
    html, output = page(cli, toy, "--games", 60, "--seed", seed, "--ruling", "head_start=1")
    sections = {part.partition("</h2>")[0]: part for part in html.split("<h2>")}
    for heading, words in ("Win rates", "its share"), ("Going first", "Going first"), ("Seats", "seats are not even"):
        assert bool(re.search(r'class="(bar|heat) (high|low)', sections[heading])) == (words in output)


def test_an_unfair_seat_stands_out(cli, toy):
    _, output = page(cli, toy, "--games", 50, "--ruling", "head_start=-20")
    assert "The seats are not even: p1 wins 0.0% and p2 wins 100.0%" in output


def test_names_stay_text(cli, toy):
    name = "<script>alert(1)</script> & {{7*7}}"
    cards = toy / "cards/all.yaml"
    cards.write_text(cards.read_text("utf-8").replace("name: Giant", f'id: giant, text: "!", name: "{name}"'), "utf-8")
    game = toy / "game.yaml"
    game.write_text(game.read_text("utf-8").replace("name: Toy", "name: '</title><script>'"), "utf-8")
    html, _ = page(cli, toy, "--games", 1500)
    assert "<script" not in html
    assert f"Unusually strong when drawn: {name}" in unescape(html)


def test_drawn_is_a_share_of_the_games_of_the_decks_that_hold_the_card(cli, toy):
    _, output = page(cli, toy, "--games", 2000)
    drawn, wins = map(float, re.search(r"^Giant +([\d.]+)% +[\d.]+% +([\d.]+)%", output, re.M).groups())
    # One game in five opens with it, and cannot be lost; the rest are won 15 times in 36, and half of those draw again.
    assert drawn == pytest.approx(100 * (0.2 + 0.8 * 15 / 36 / 2 / 4), abs=3)
    assert wins == 100


def test_cards_that_were_not_put_to_the_test_are_named(cli, duel, tmp_path):
    shutil.copytree(duel[0].parents[1], "game")
    Path("game/cards/new.yaml").write_text("""
        - {name: Riddle, kind: wits, life_cost: 0, effects: [do: [manual: Ask a riddle.]]}
        - {name: Poem, kind: soul, attack: 0, life_cost: 0, text: Recite it.}
        - {name: Relic, kind: soul, attack: 0, life_cost: 0, effects: [ability: {cost: [discard: 40], do: [draw: 1]}]}
        - {name: Scout, kind: soul, attack: 0, life_cost: 0, effects: [on_play: [draw: 1]]}
    """)
    Path("game/game.yaml").write_text(
        Path("game/game.yaml").read_text("utf-8") + "\ndeck: {rules: [{id: copies, remove: true}]}", "utf-8"
    )
    Path("game/new.yaml").write_text("main: [10 Riddle, 10 Poem, 10 Relic, 9 Scout]\nlife: [Alpha, Beta, Gamma]")
    _, output = page(cli, "game/new.yaml", "game/new.yaml", "--games", 10, "--bot", "random")
    assert "Never fired: Relic.\n`manual` not run: Riddle.\n`text` not run: Poem." in output


def test_a_run_in_which_no_game_finishes_still_has_a_report(cli, toy):
    seed = next(
        seed
        for seed in range(30)
        if cli.json("simulate", toy, "--games", 1, "--seed", seed, "--ruling", "trouble=stall").summary["unfinished"]
    )
    html, _ = page(cli, toy, "--games", 1, "--seed", seed, "--ruling", "trouble=stall")
    assert 'href="report-replays/game-1.yaml"' in html
