"""Whole games, the bot, the terminal board, and what a player is told."""

from collections import Counter
from random import Random

import pytest

from cardwright import load_game
from cardwright.engine.dice import Dice, ScriptedDice
from cardwright.engine.events import tell
from cardwright.engine.notation import find_move, why_illegal, write_move
from cardwright.engine.table import Table
from cardwright.games.mysterion.rulings import PLAYERS


def play_out(interpreter, players, seed, greedy_seats):
    table, random = Table(interpreter.start(Dice(seed), players, [])), Random(seed)
    bot = interpreter.greedy(random)
    while decision := table.decision:
        is_greedy = decision.seat in greedy_seats
        table.answer(bot(table.match.view(decision.seat), decision) if is_greedy else random.choice(decision.moves))
    return table.match


def after(arrange, game, given, dice, moves):
    table = Table(arrange(given, ScriptedDice(dice)))
    for text in moves:
        table.answer(find_move(text, table.decision, game))
    return table


@pytest.fixture(scope="module")
def outcomes(interpreter):
    """Of 20 greedy games for each number of players."""
    return {
        count: [play_out(interpreter, count, seed, range(count)).outcome for seed in range(20)] for count in PLAYERS
    }


def test_greedy_finishes_95_percent_of_games_at_every_count(outcomes):
    assert all(games.count(None) <= 1 for games in outcomes.values())


def test_greedy_games_end_both_ways(outcomes):
    endings = Counter(outcome.ending for games in outcomes.values() for outcome in games if outcome)
    assert endings["majority"] > endings["shared loss"] > 0


@pytest.mark.parametrize(("players", "least"), [(2, 17), (5, 12)])
def test_one_greedy_bot_beats_random_ones(interpreter, players, least):
    seats = [seed % players for seed in range(20)]
    games = [(seat, play_out(interpreter, players, seed, [seat]).outcome) for seed, seat in enumerate(seats)]
    assert sum(bool(outcome) and outcome.winners == (seat,) for seat, outcome in games) >= least


def test_teams_are_reached_from_the_command_line(cli):
    result = cli.json("simulate", "mysterion", "--players", 4, "--games", 5, "--jobs", 1, "--ruling", "teams=2")
    assert (result.exit_code, result.summary["unfinished"]) == (0, 0)


DUEL = {"p1": {"at": "Rookhaven"}, "p2": {"at": "Rookhaven", "spaces": ["Rookhaven"], "wp": 5}}


def holding(*hand, wp=20):
    return DUEL | {"p1": {"at": "Rookhaven", "hand": list(hand), "wp": wp}}


@pytest.mark.parametrize(
    ("given", "dice", "moves", "best"),
    [
        (holding("Mirror Verse", "Word of Ascent", wp=4), [1, 6], ["duel"], "p1 use Mirror Verse"),
        (holding("Mirror Verse"), [6, 1], ["duel"], "p1 pass"),
        (holding("The Last Candle", wp=3), [4, 3], ["duel"], "p1 pass"),
        (holding("Amber Swarm", "Lantern Wraith", wp=5), [], ["duel"], "p1 send Amber Swarm"),
        (
            {"dots": ["Millrace"], "p1": {"at": "Millrace", "hand": ["Amber Swarm", "Lantern Wraith"], "wp": 5}},
            [12],
            ["fight"],
            "p1 send Lantern Wraith",
        ),
        ({"dots": ["Frostmere"]}, [1], ["roll"], "p1 move Frostmere"),
    ],
)
def test_greedy_reads_the_cards(interpreter, arrange, mysterion, given, dice, moves, best):
    table = after(arrange, mysterion, given, dice, moves)
    assert write_move(0, interpreter.greedy(Random(0))(table.match.view(0), table.decision)) == best


def test_greedy_gives_a_card_to_an_empty_handed_teammate(interpreter, arrange, mysterion):
    given = {"phase": "trade", "p1": {"hand": ["Cinder Drake", "Barrow Hound", "Sunlance"]}, "p3": {"at": "Dawnspire"}}
    table = Table(arrange(given, Dice(0), teams=2))
    bot = interpreter.greedy(Random(0))
    while table.match.turn == 1:
        table.answer(bot(table.match.view(table.decision.seat), table.decision))
    assert table.match.observe()["p3"]["hand"] == [mysterion.card("Sunlance")]


@pytest.mark.parametrize(
    ("given", "dice", "moves", "move", "reason"),
    [
        ({}, [], [], "move Rookhaven", "`roll` the white die first"),
        ({}, [1], ["roll"], "move Millrace", "Millrace is 3 spaces away"),
        ({}, [], [], "challenge", "a sanctuary is never claimed"),
        ({}, [], [], "trade p2", "p2 is not on the same space"),
        (DUEL, [], [], "challenge", "can only be duelled"),
        (DUEL, [6, 1], ["duel"], "duel", "at most one battle"),
        ({"p1": {"at": "Millrace"}}, [], [], "challenge", "the Challenge Pool is empty"),
        (holding("Sunlance"), [1, 1], ["duel"], "end", "cannot be left"),
        (holding("Sunlance"), [1, 1], ["duel"], "use Paper Wall", "Paper Wall is not in hand"),
        (holding("Sunlance", "Inkwing Crow"), [1, 1], ["duel", "pass"], "use Inkwing Crow", "not been sent forward"),
        (holding("Sunlance", "Inkwing Crow"), [], ["duel"], "send Sunlance", "not a Creature in hand"),
    ],
)
def test_an_illegal_move_says_why(interpreter, arrange, mysterion, given, dice, moves, move, reason):
    table = after(arrange, mysterion, given, dice, moves)
    assert reason in why_illegal(move, table.decision, table.match, interpreter, mysterion)


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ("{p1: {at: Sunlance}}", "cannot go here"),
        ("{p1: {spaces: [Dawnspire]}}", "cannot go here"),
        ("{quests: [Sunlance]}", "cannot go here"),
        ("{dots: [Millrace], p2: {spaces: [Millrace]}}", "held twice"),
        ("{order: [p1, p1]}", "each player once"),
        ("{active: p4}", "not playing"),
        ("{pool: [4 Bridge the Gorge]}", "at most 3 Quests"),
        ("{event: [Eclipse, Blood Moon]}", "only one Event"),
    ],
)
def test_an_impossible_position_is_refused(cli, write, given, words):
    write({"s.yaml": f"scenarios: [{{name: x, given: {given}}}]"})
    [problem] = cli.json("test", "s.yaml", "--game", "mysterion").diagnostics
    assert words in problem["message"]


def test_a_position_can_be_arranged_again(interpreter, arrange):
    def named(value):
        if isinstance(value, dict):
            return {key: named(part) for key, part in value.items()}
        return [named(part) for part in value] if isinstance(value, list) else getattr(value, "id", value)

    table, random = Table(interpreter.start(Dice(3), 4, [])), Random(3)
    while decision := table.decision:
        if decision.at_rest:
            again = Table(arrange(named(table.match.position()), Dice(0)))
            assert (again.match.observe(), again.decision) == (table.match.observe(), decision)
        table.answer(random.choice(decision.moves))
    assert table.match.turn > 4


def test_the_board_shows_a_battle_within_80_columns(arrange, mysterion):
    given = holding("Barrow Hound") | {"dots": ["Millrace"], "event": ["The Gates Open"], "p5": {"hand": ["Sunlance"]}}
    board = after(arrange, mysterion, given, [2, 5], ["duel", "send Barrow Hound"]).match.board(0)
    assert max(map(len, board.splitlines())) <= 80
    heart = board.split("\n\n")[0]
    assert "p1: 20 WP, rolled 2, deals 1 more" in heart and "at Starfall" in heart
    assert "Raise your roll by 2." in " ".join(board.split())
    assert "Sunlance" not in board


def test_others_are_not_told_what_is_drawn(arrange, mysterion):
    given = {"dots": ["Rookhaven"], "mysterion": ["Sunlance"], "p1": {"at": "Rookhaven"}}
    drawn = after(arrange, mysterion, given, [1, 2, 1], ["fight"]).match.log[-1]
    assert (tell(drawn, 0), tell(drawn, 1)) == ("p1 draws Sunlance", "p1 draws a card")


def test_a_battle_that_cards_make_endless_leaves_the_game_unfinished(cli, own_copy):
    (own_copy / "cards/quests.yaml").write_text(
        "- {name: Stalemate, kind: quest, quantity: 3, effects: [on_roll: {shows: [1, 2, 3, 4, 5, 6], "
        "do: [shield: 20, shield: {amount: 20, who: foe}]}]}"
    )
    game = load_game(own_copy)
    match = play_out(game.ruleset.interpreter(game, game.rulings), 2, 0, [0, 1])
    assert (match.outcome, match.turn) == (None, 1)
