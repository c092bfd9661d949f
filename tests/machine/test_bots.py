"""The bots that every game with a rules.yaml has, and a game's own strategies."""

import shutil
from itertools import count
from pathlib import Path
from random import Random

import pytest

from cardwright.diagnostics import Problems
from cardwright.engine.dice import Dice
from cardwright.engine.interpreter import interpreter_of
from cardwright.engine.replay import Setup
from cardwright.machine.bots.seats import chooser
from cardwright.machine.play.redealing import Imagination
from cardwright.machine.play.view import view_of
from cardwright.playtest.bots import seated_bot
from cardwright.playtest.entry import playable_game
from cardwright.playtest.one_game import in_words, play_game
from tests.machine import invariants

CONTENT = Path(__file__).parents[2] / "content"
#: Each player takes one gem.
RULES = """\
format: 1
players: 2
table: {zones: {market: {starts_with: all}}}
player: {zones: {bag: open}}
play:
  taking: |
    for player in players: offer taking to player
    players.most(it.bag.total(gem -> gem.worth)) win by "richest"
moves:
  taking:
    take {card}: |
      pick card from market
      move card to you.bag
    pass: say "{you} passes"
"""
GEMS = {"Pebble": 0, "Blue Glass": 1, "Jade": 2, "Ruby": 3}


@pytest.fixture
def gems(write):
    def make(more="", rules=RULES):
        files = {
            "gems/game.yaml": "format: 1\nname: Gems\nkinds: {gem: {fields: {worth: integer}}}\n",
            "gems/cards/all.yaml": "".join(f"- {{name: {name}, kind: gem, worth: {n}}}\n" for name, n in GEMS.items()),
            "gems/rules.yaml": rules + more,
        }
        return write(files) / "gems"

    return make


def taken(folder, *bots, seed=1):
    game = playable_game(folder, Problems())
    interpreter, setup = interpreter_of(game), Setup(game, seed, len(bots), ())
    moves = in_words(interpreter, setup, play_game(interpreter, setup, bots).record.answers)
    return [move[1].name if len(move) > 1 else move[0] for _, move in moves]


def test_greedy_raises_its_score(gems):
    assert taken(gems("score: player.bag.total(it.worth)\n"), "greedy", "greedy")[0] == "Ruby"


def test_with_no_score_greedy_still_takes_a_win(gems):
    folder = gems("strategies: {jade: take Jade}\n")
    assert {taken(folder, "jade", "greedy", seed=seed)[1] for seed in range(5)} == {"Ruby"}


def test_with_no_score_search_plays_to_the_end(gems):
    assert taken(gems(), "search:200", "random")[0] == "Ruby"


def test_greedy_counts_a_partners_score_as_its_own(gems):
    rules = RULES.replace("players: 2", "players: 4\nteams: 2").replace("to you.bag", "to you.partner.bag")
    folder = gems(
        "score: player.bag.total(it.worth)\n", rules.replace("for player in players", "for player in [p1, p1]")
    )
    assert taken(folder, *["greedy"] * 4)[0] == "Ruby"


@pytest.mark.parametrize(
    ("lines", "moves"),
    [
        (["take Blue Glass", "take jade"], ["Blue Glass", "Jade"]),
        (["take {card} lowest card.worth"], ["Pebble", "Blue Glass"]),
        (["take {gem} highest gem.worth if gem.worth < 3"], ["Jade", "Blue Glass"]),
        (["take {gem} lowest 9 if gem.worth == 0 else gem.worth if you == p1", "pass"], ["Blue Glass", "pass"]),
        (["take Jade"], ["Jade", "Ruby"]),
    ],
)
def test_a_strategy_takes_its_first_line_that_fits_and_else_greedy_decides(gems, lines, moves):
    strategy = "".join(f"    - {line}\n" for line in lines)
    folder = gems(f"score: player.bag.total(it.worth)\nstrategies:\n  mine:\n{strategy}")
    assert taken(folder, "mine", "mine") == moves


@pytest.mark.parametrize(
    ("line", "code", "hint", "column"),
    [
        ("tkae Ruby", "unknown-name", "did you mean `take`?", 7),
        ("take Rubby", "unknown-name", "did you mean `Ruby`?", 12),
        ("take {card} highest card.wroth", "unknown-name", "did you mean `worth`?", 32),
        ("take Ruby when you.bag", "syntax", "the move is `take {card}`", 17),
        ("take {card} lowest card.name", "wrong-type", "", 31),
        ("take Ruby if", "syntax", "write what it comes to", None),
    ],
)
def test_a_mistake_in_a_strategy_is_pointed_at(cli, gems, line, code, hint, column):
    [found] = cli.json("check", gems(f"strategies:\n  mine:\n    - pass\n    - {line}\n")).diagnostics
    assert (found["code"], found["line"]) == (f"rules/{code}", RULES.count("\n") + 4)
    assert hint in found["hint"]
    assert column in (None, found["column"])


@pytest.mark.parametrize("command", ["simulate", "balance", "play"])
def test_an_unknown_bot_is_refused_with_the_nearest_name(cli, gems, command):
    result = cli(command, gems("strategies: {big money: take Ruby}\n"), "--bot", "big mony")
    assert result.exit_code == 2
    assert "did you mean `big money`?" in result.output


@pytest.mark.parametrize(
    ("game", "bot", "words"), [("the-miri", "search", "rules.yaml"), ("miryiad", "search:x", "2 to")]
)
def test_search_is_refused_where_it_cannot_play(cli, game, bot, words):
    result = cli("simulate", game, "--bot", bot)
    assert result.exit_code == 2
    assert words in result.output


def test_a_strategy_sits_at_the_terminal(cli, gems):
    played = cli("play", gems("strategies: {big money: take Pebble}\n"), "--bot", "Big-Money", input="take Jade\n")
    assert "p2: take Pebble" in played.output


def test_a_game_that_crashes_without_words_leaves_its_replay(cli, gems, tmp_path):
    rules = RULES.replace("players.most(it.bag.total(gem -> gem.worth)) win", "if not market: p1 wins")
    found = cli.json("simulate", gems(rules=rules), "--games", 1, "--bot", "random", "--jobs", 1, "-o", "out")
    assert (found.codes, found.summary["crashed"]) == (["playtest/unread-field", "rules/fault"], 1)
    assert (tmp_path / "out/report-replays/game-1.yaml").read_text().count("  - p") == 2


def started(folder, seed):
    game = playable_game(folder, Problems())
    return interpreter_of(game), Setup(game, seed, *invariants.setup(game, Random(seed)))


@pytest.mark.parametrize(("name", "bot"), [("miryiad", "greedy"), ("starters/hearts", "random")])
def test_a_bot_plays_the_same_with_words_and_without(name, bot):
    interpreter, setup = started(CONTENT / name, 3)
    table = setup.table(interpreter)
    bots = [seated_bot(bot, interpreter, table.match, seat, setup.seed) for seat in range(setup.players)]
    while decision := table.decision:
        table.answer(bots[decision.seat](decision) if len(decision.moves) > 1 else decision.moves[0])
    played = play_game(interpreter, setup, [bot] * setup.players)
    assert played.outcome == table.match.outcome
    assert in_words(interpreter, setup, played.record.answers) == table.moves


@pytest.mark.parametrize(
    ("name", "bot", "decisions"),
    [
        ("miryiad", "greedy", 80),
        ("miryiad", "search:4", 12),
        ("starters/deduction", "greedy", 60),
        ("starters/deduction", "peek", 60),
    ],
)
def test_a_bots_choice_does_not_change_when_hidden_cards_do(name, bot, decisions, tmp_path):
    folder = CONTENT / name
    if bot == "peek":
        folder = shutil.copytree(folder, tmp_path / "peek")
        with (folder / "rules.yaml").open("a") as rules:
            rules.write(
                "strategies:\n  peek:\n    - play {card} highest card.rank * (you.opponent.hand.total(it.rank) - 4)\n"
            )
    (interpreter, setup), random, compared = started(folder, 1), Random(1), 0
    for seed in count():
        match = interpreter.start(Dice(seed), setup.players, setup.decks)
        match.run()
        while (question := match.state.question) and compared < decisions:
            s, hidden = match.state, invariants.hidden_from(match.state, question.player - 1)
            states = s, invariants._dealt_afresh(s, hidden, random)
            one, other = (chooser(interpreter.rules, bot, Random(compared))(each, question.options) for each in states)
            assert one == other
            compared += len(question.options) > 1 and states[0].face != states[1].face
            match.run(random.choice(question.options))
        if compared == decisions:
            break


def test_a_deal_that_greedy_keeps_fits_all_that_its_seat_sees():
    interpreter, setup = started(CONTENT / "miryiad", 1)
    kept = 0
    for seed in range(6):
        match, random = interpreter.start(Dice(seed), setup.players, setup.decks), Random(seed)
        imaginations, last = [Imagination(Dice(seat)) for seat in range(2)], [[], []]
        match.run()
        while question := match.state.question:
            s, seat = match.state, question.player - 1
            world, hidden = imaginations[seat].world(s, question.player), invariants.hidden_from(s, seat)
            assert view_of(interpreter.rules, world, question.player) == match.view(seat)
            real, dealt = ([(s.owner[card], each.printed[card].id) for card in sorted(hidden)] for each in (s, world))
            assert sorted(real) == sorted(dealt)
            assert real != dealt or len(hidden) < 10
            kept, last[seat] = kept + (dealt == last[seat]), dealt
            match.run(random.choice(question.options))
    assert kept > 50


def test_search_beats_greedy_in_the_duel(cli):
    deck = next(iter(sorted((CONTENT / "starters/duel/decks").iterdir())))
    bots = "--bot", "search:8", "--bot", "greedy"
    assert cli.json("simulate", deck, deck, *bots, "--games", 30, "--jobs", 1).summary["wins"][0] >= 17


def test_stored_strategies_still_open():
    assert taken(CONTENT.parent / "tests/formats/2/strategies", *["modest gems"] * 2) == ["Blue Glass", "Jade"]
