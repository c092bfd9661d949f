"""Loops, planted in small sets that are played by Miryiad's rules."""

import pytest

from cardwright.diagnostics import Problems
from cardwright.engine.interpreter import Interpreter
from cardwright.playtest.balance.deck_builder import DeckBuilder
from cardwright.playtest.balance.loop_search import find_loops
from cardwright.playtest.balance.runner import Runner
from cardwright.playtest.entry import playable_game
from cardwright.playtest.loops import Sighting, worth_telling
from cardwright.playtest.replays import replays_in
from cardwright.playtest.workers import local_workers

GAME = "format: 1\nname: Set\nextends: miryiad\ndeck: {rules: [{id: main-size, count: 18, in: main}]}\n"
SOUL = "kind: soul, attack: 1000, life_cost: 1"
PLAIN = [f"{{name: Soul {number}, {SOUL}, effects: ['ON PLAY: Draw a card.']}}" for number in range(2)]
PLAIN += [f"{{name: Pawn {number}, {SOUL}}}" for number in range(6)]
PLAIN += [f"{{name: Life {number}, kind: life, life: 6}}" for number in range(3)]
DECK = "".join([*(f"3 Pawn {number}\n" for number in range(6)), "Life:\n", *(f"1 Life {n}\n" for n in range(3))])
STING = f"{{name: Sting, {SOUL}, effects: ['ABILITY: Your opponent loses 1 Life.']}}"
ECHO = f"{{name: Echo, {SOUL}, effects: ['Whenever your opponent loses Life, gain 1 SP.']}}"
LEECH = f"{{name: Leech, {SOUL}, effects: ['Whenever you gain SP, your opponent loses 1 Life.']}}"
WELL = "{name: Well, kind: soul, attack: 3000, life_cost: 1, effects: ['ABILITY: Gain 2 SP.']}"


@pytest.fixture
def game(write):
    def make(*cards, deck=DECK):
        files = {
            "set/game.yaml": GAME,
            "set/cards/all.yaml": "".join(f"- {card}\n" for card in (*PLAIN, *cards)),
            "set/decks/plain.txt": deck,
        }
        return write(files) / "set"

    return make


def loops_by_seed(folder, seeds):
    game = playable_game(folder, Problems())
    builder = DeckBuilder(game, [])
    for seed in range(seeds):
        with local_workers(1) as workers, replays_in(folder / "page.html", game) as replays:
            loops, _ = find_loops(game, builder, 2, 1, Runner(workers, print, replays, seed))
        yield [[card.name for card in loop.cards] for loop in loops]


def test_a_two_card_kill_that_is_in_no_deck_is_named_whatever_the_seed(game):
    assert sum(["Echo", "Sting"] in loops for loops in loops_by_seed(game(STING, ECHO), 10)) >= 9


def test_a_loop_is_not_hidden_by_a_form_of_it_that_holds_another_loop():
    def seen(cards, size, result):
        return Sighting(frozenset(cards), size, result, None, ())

    both, copies = seen(["Echo", "Sting"], 2, "gains"), seen(["Echo"], 2, "wins")
    larger = seen(["Echo", "Sting"], 3, "wins"), seen(["Echo", "Sting", "Pawn"], 3, "gains")
    assert worth_telling([*larger, both, copies]) == [copies, both]


def test_balance_names_a_chain_of_effects_and_leaves_a_replay_of_it(cli, game, tmp_path):
    loops = cli.json("balance", game(ECHO, LEECH), "--games", 1, "--bot", "random", "--jobs", 1, "-o", "out").summary[
        "loops"
    ]
    replay = f"out/balance-replays/loop-{loops.index(['Echo', 'Leech']) + 1}.yaml"
    assert "<h2>Loops</h2>" in (tmp_path / "out/balance.html").read_text()
    watched = cli("play", "--replay", replay, input="end\nlog\nquit\n")
    assert watched.exit_code == 0
    assert watched.output.count("p1's Leech") > 5


def test_cards_that_run_out_make_no_loop(game):
    once = ECHO.replace("Whenever", "Once a turn, when")
    assert list(loops_by_seed(game(STING, once), 1)) == [[]]


def test_simulate_names_the_loop_that_kept_a_game_from_finishing(cli, game, tmp_path, monkeypatch):
    monkeypatch.setattr(Interpreter, "decision_cap", 300)
    folder = game(WELL, deck=DECK.replace("Pawn 0", "Well"))
    deck = folder / "decks/plain.txt"
    found = cli.json("simulate", deck, deck, "--games", 2, "--jobs", 1, "-o", "out").summary
    assert found["unfinished"]
    assert found["loops"] == [["Well"]]
    lengths = [len(file.read_text().splitlines()) for file in sorted((tmp_path / "out/report-replays").iterdir())]
    assert lengths[-1] < lengths[0] / 2


@pytest.mark.parametrize(
    ("line", "codes"),
    [
        ("ABILITY: Gain 2 SP.", ["card/pays-for-itself"]),
        ("ABILITY: Gain 1 SP.", ["card/pays-for-itself"]),
        ("ABILITY: Pay 2 SP: Gain 2 SP.", []),
        ("ABILITY: Discard a card: Gain 2 SP.", []),
    ],
)
def test_check_warns_of_an_ability_that_pays_for_itself(cli, game, line, codes):
    assert cli.json("check", game(WELL.replace("ABILITY: Gain 2 SP.", line))).codes == codes
