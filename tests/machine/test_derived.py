"""What every game with a rules.yaml gets: a log that keeps secrets, copies, workers, comparisons and schemas."""

import json
import subprocess
from pathlib import Path
from random import Random

import jsonschema
import pytest
import yaml

import cardwright
from cardwright.engine.dice import Dice
from cardwright.engine.events import tell
from cardwright.engine.interpreter import interpreter_of
from cardwright.engine.table import Table
from tests.machine.demo import errors, game

PLAY = """
    play {card}: |
      pick card from you.hand
      move card to pile
      pot += card.rank
      if pot >= goal: you win
settings: {goal: 6}
"""


@pytest.fixture
def start(write):
    def table_of(files):
        return Table(interpreter_of(cardwright.load_game(write(files) / "demo")).start(Dice(1), 2, []))

    return table_of


def logs_after(table, move):
    """The lines that a move adds, as each seat reads them."""
    before = len(table.match.log)
    table.answer(move)
    return [[tell(event, seat) for event in table.match.log[before:-1]] for seat in (0, 1)]


def test_the_log_names_only_what_a_seat_may_know(start):
    steps = """
    card = you.hand.first
    say "{card}, {card.rank}, {card.is_low}, {card.mark}, {you.bet}"
    announce "{card}"
    tell you "{deck.top}"
    show card to you.next
    say "{card}"
    """
    more = "card:\n  formulas: {is_low: card.rank < 9}\n  counters: {mark: {starts: 7, seen: hidden}}"
    table = start(game(steps, more, unshuffled=("  shuffle deck\n", "")))
    assert logs_after(table, ("go",)) == [
        ["Green 4, 4, yes, ?, 0", "Green 4", "Blue 2", "Green 4"],
        ["a card, ?, ?, ?, ?", "Green 4", "p1 is told something", "Green 4"],
    ]


def test_narration_keeps_secrets(start):
    more = "    bet {n}: |\n      pick n from 1 to 9\n      seal n\nrules:\n  seal {n}: you.bet = n"
    table = start(game("move deck.top to you.hand", more, unshuffled=("  shuffle deck\n", "")))
    assert logs_after(table, ("bet", 7)) == [["p1: bet 7"], ["p1: bet ?"]]
    assert logs_after(table, ("go",)) == [
        ["p2: go", "a card goes from the deck to p2's hand"],
        ["p2: go", "Blue 2 goes from the deck to p2's hand"],
    ]


def test_the_board_hides_a_formula_that_reads_secrets(start):
    formulas = """player:
  formulas:
    weight: player.hand.total(it.rank)
    heft: {is: player.weight + player.bet, called: Heft}
    held: {is: player.hand.size + player.gold, called: Held}
    spied: {is: player.next.weight, called: Spied}
    ahead: {is: deck.top.rank, called: Ahead}
"""
    table = start(game("stop", formulas=("player:\n", formulas), unshuffled=("  shuffle deck\n", "")))
    own, other = (dict(side.values) for side in table.match.view(0).players)
    assert [own[key] for key in ("Heft", "Held", "Spied", "Ahead")] == ["9", "3", "?", "?"]
    assert [other[key] for key in ("Heft", "Held", "Spied", "Ahead")] == ["?", "3", "?", "?"]


def test_a_copy_goes_on_alone_from_inside_nested_loops_and_rules(start):
    rules = """
rules:
  dig {n}: |
    found = 0
    for player in you.onwards:
      while found < n:
        player chooses step from [1, 2] to "dig"
        found += step
        if step == 2: dig n - 1
        pot = (pot * 7 + step + found + n) mod 100003
      found = 0
"""

    def expected(n, answers, pot):
        for _ in range(2):
            found = 0
            while found < n:
                found += (step := next(answers))
                pot = expected(n - 1, answers, pot) if step == 2 else pot
                pot = (pot * 7 + step + found + n) % 100003
        return pot

    def finish(table, answers, random):
        while not table.decision.at_rest:
            answers.append(random.choice((1, 2)))
            table.answer(("choose", answers[-1]))
        assert table.match.observe()["pot"] == expected(3, iter(answers), 0)

    table, answers, random = start(game("dig 3", rules)), [], Random(1)
    table.answer(("go",))
    while not table.decision.at_rest:
        finish(Table(table.match.copy()), answers[:], random)
        answers.append(random.choice((1, 2)))
        table.answer(("choose", answers[-1]))
    assert len(answers) > 8
    finish(table, answers, random)


def test_workers_play_the_same_games(cli, write):
    write(game("stop", PLAY))
    runs = [
        cli.json("simulate", "demo", "--games", 300, "--bot", "random", "--ruling", "goal=8", "--jobs", jobs)
        for jobs in (1, 2)
    ]
    assert errors(runs[1]) == []
    assert runs[0].summary == runs[1].summary


def test_a_comparison_says_that_the_rules_differ_and_plays_both(cli, write):
    write(game("stop", PLAY))
    for command in ("init -q", "add .", "-c user.name=A -c user.email=a@example.com commit -qm first"):
        subprocess.run(["git", *command.split()], check=True)
    write(game("you win", PLAY))
    shown = cli("simulate", "demo", "--games", 40, "--bot", "random", "--jobs", 1, "--against", "HEAD").output
    assert "rules.yaml: moves changed" in shown
    assert "clear" in next(line for line in shown.splitlines() if line.lower().startswith("turns"))


def test_editors_get_schemas_for_the_rules_and_for_their_scenarios(cli, write):
    files = game("stop", PLAY, counter=("pot: 0", "pot: 0, trumps: {one_of: suits}"))
    write(files)
    assert cli("schema", "demo", "-o", "out").exit_code == 0

    def accepts(name, text):
        schema = json.loads(Path(f"out/{name}.schema.json").read_text("utf-8"))
        return jsonschema.Draft7Validator(schema).is_valid(yaml.safe_load(text))

    assert accepts("rules", files["demo/rules.yaml"])
    assert not accepts("rules", files["demo/rules.yaml"].replace("private", "privy"))
    scenario = "scenarios: [{name: a, given: {pot: 1, p1: {hand: [Red 1]}}, then: {trumps: red}}]"
    assert accepts("scenarios", scenario)
    assert not accepts("scenarios", scenario.replace("hand", "hnad"))
    assert not accepts("scenarios", scenario.replace("red", "pink"))


def test_stored_rules_scenarios_and_replays_open(cli):
    folder = Path(__file__).parents[1] / "formats/2/rules"
    assert cli.json("check", folder).diagnostics == []
    assert "1 scenario passed, 0 failed" in cli("test", folder).output
    assert "p1 wins: an empty yard" in cli("play", "--replay", folder / "replays/game-3.yaml", input="end\n").output
