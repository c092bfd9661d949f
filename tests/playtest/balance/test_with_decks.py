import re
import shlex
import shutil
from html import unescape
from pathlib import Path

import pytest

from cardwright.engine.decisions import Decision
from cardwright.engine.interpreter import Outcome
from tests.benchmarks.balance import ALIKE, PLANTED, alike
from tests.playtest import toy


def test_planted_cards_are_named_though_they_are_in_no_deck(balance, pool):
    summary = balance(pool(Giant=4, Curse=-2), games=500)
    assert (summary["strong"], summary["weak"], summary["pairs"]) == (["Giant"], ["Curse"], [])


def test_cards_that_are_alike_are_not_named(balance, pool):
    summary = balance(pool(), games=300)
    assert summary["strong"] == summary["weak"] == summary["pairs"] == []
    assert "No card stands out among the 12" in Path("build/pool/balance.html").read_text("utf-8")


def small_miryiad(folder, soul, *more):
    """Its rules, with twenty Souls and six Life cards that are alike, and these others."""
    game = alike(folder)
    cards = [f"name: Soul {n}, {soul}" for n in range(20)] + [f"name: Life {n}, kind: life, life: 3" for n in range(6)]
    (game / "cards/alike.yaml").write_text("".join(f"- {{{card}}}\n" for card in (*cards, *more)))
    return game


def test_a_winning_soul_an_outsize_life_card_and_a_useless_card_show_in_miryiad(balance, tmp_path):
    cards = [f"name: {name}, {card}" for name, (_, card) in PLANTED.items()]
    nudge = "name: Nudge, kind: wits, life_cost: 0, effects: ['Your opponent loses 1 Life.']"
    summary = balance(small_miryiad(tmp_path, ALIKE, nudge, *cards), games=250)
    assert {*summary["strong"]} - {"Nudge"} == {"Doom Herald", "Old Whale"}
    # So few games cannot show what a useless card costs, only that it is left in the hand.
    seldom = Path(summary["report"]).read_text("utf-8").partition("Seldom used")[2].partition("</ul>")[0]
    assert re.findall("<li>(.*?)</li>", seldom) == ["Idle Thought"]


def test_a_game_that_is_always_drawn_is_told_so(cli, tmp_path):
    game = small_miryiad(tmp_path, "kind: soul, attack: 1000, life_cost: 0")
    said = " ".join(cli("balance", game, "--games", 10, "--jobs", 1).output.split())
    assert "What to change: - The game itself (draws). No one won 8 of the 8 games" in said


def test_the_best_decks_are_legal_unlike_and_beat_the_starter_in_other_games(cli, balance, pool):
    game = pool(Giant=4, Ogre=2, Imp=1, Curse=-2)
    summary = balance(game, games=400)
    decks = [set(re.findall(r"^  (.*): ", Path(deck).read_text("utf-8"), re.M)) for deck in summary["decks"]]
    assert len(decks) >= 2
    assert decks[0] >= {"Giant", "Ogre"} and "Curse" not in decks[0] and decks[0] != decks[1]
    assert cli.json("check", *summary["decks"], "--game", game).diagnostics == []
    match = "simulate", summary["decks"][0], game / "decks/plain.txt", "--game", game, "--games", 300, "--jobs", 1
    fresh, claimed = cli.json(*match).summary["wins"][0] / 300, summary["deck_results"][0]["against"][0]
    assert fresh > 0.75
    assert claimed["wins"] / claimed["games"] == pytest.approx(fresh, abs=0.15)


def test_without_decks_of_its_own_the_best_meet_random_ones(balance, pool):
    shutil.rmtree((game := pool(Giant=4)) / "decks")
    assert balance(game, games=100)["deck_results"][0]["against"][0]["deck"] == "random decks"


def test_the_page_opens_with_what_to_change_and_its_command_works(cli, balance, pool):
    game = pool(Giant=4)
    cards = game / "cards/all.yaml"
    cards.write_text(cards.read_text().replace("Giant", '"<b>It\'s $HOME"'))
    balance(game, games=300)
    html = Path("build/pool/balance.html").read_text("utf-8")
    assert re.findall("<h2>(.*?)</h2>", html) == [
        "What to change",
        "The best decks",
        "What the bots can’t tell",
        "Every card",
    ]
    assert 'src="data:image/webp;base64,' in html.partition("The best decks")[0]
    assert "<b>It" not in html
    command = shlex.split(unescape(re.search("<code>(cardwright simulate.*?)</code>", html)[1]))
    assert cli.json(*command[1:], "--games", 2, "--jobs", 1).summary["varied"] == "<b>It's $HOME.power"


def test_any_number_of_jobs_gives_the_same_files(cli, pool):
    def files(*args):
        cli("balance", pool(Giant=4), "--games", 40, "-o", "out", *args)
        return {path: path.read_bytes() for path in Path("out").rglob("*.*")}

    assert files("--jobs", 1) == files("--jobs", 2) != files("--jobs", 1, "--seed", 2)


def test_unfinished_games_keep_a_few_replays_that_open(cli, balance, pool):
    summary = balance(pool(), "--ruling", "trouble=stall", games=120)
    replays = list(Path("build/pool/balance-replays").iterdir())
    assert summary["unfinished"] > len(replays) == 12
    assert "unfinished" in cli("play", "--replay", replays[0], input="end\n").output


@pytest.mark.parametrize("games", [1, 9])
def test_too_few_games_say_so(cli, pool, games):
    assert "No card could be weighed" in cli("balance", pool(Giant=4), "--games", games, "--jobs", 1).output


def test_rules_that_no_deck_can_meet_are_refused(cli, pool):
    shutil.rmtree((game := pool()) / "decks")
    (game / "game.yaml").write_text((game / "game.yaml").read_text().replace("count: 8", "count: 8, ban: {power: 0}"))
    result = cli.json("balance", game, "--jobs", 1)
    assert (result.codes, result.summary["strong"]) == (["balance/no-legal-deck"], [])


def test_a_deck_is_no_game(cli, pool):
    result = cli("balance", pool() / "decks/plain.txt")
    assert (result.exit_code, "name one game" in result.output) == (2, True)


def test_a_table_that_plays_together_is_weighed_by_how_often_it_wins(balance, pool, monkeypatch):
    def play(match):
        yield Decision(0, [("bow",)], "bow")
        match.dice.shuffle(match.piles[0])
        match.outcome = Outcome((0, 1) if match.draw(0) + match.dice.roll(6) > 4 else (), "counted")

    monkeypatch.setattr(toy.ToyInterpreter, "cooperative", True)
    monkeypatch.setattr(toy.ToyMatch, "play", play)
    summary = balance(pool(Giant=4), games=300)
    assert (summary["strong"], summary["weak"]) == (["Giant"], [])
    best = summary["deck_results"][0]
    assert best["wins"] > best["games"] / 2 and best["against"] == []
