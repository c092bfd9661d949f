"""The scenario runner is strict, and says why a scenario fails."""

from pathlib import Path
from textwrap import dedent, indent

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardwright import load_game
from cardwright.content.decks.reader import read_deck
from cardwright.diagnostics import Problems
from cardwright.engine.dice import Dice
from cardwright.engine.notation import find_move, why_illegal, write_move
from cardwright.engine.table import Table

CONFORMANCE = Path(__file__).parents[1] / "conformance"
HEAD = """\
defaults:
  p1: {life: [Alpha, Beta, Gamma], deck: [10 Pawn]}
  p2: {life: [Alpha, Beta, Gamma], deck: [10 Pawn]}
scenarios:
  - name: a trial
"""


@pytest.fixture
def run(cli, write):
    def run_scenario(body):
        write({"trial.yaml": HEAD + indent(dedent(body).strip(), "    ") + "\n"})
        return cli.json("test", "trial.yaml", "--game", CONFORMANCE)

    return run_scenario


def failure(result):
    [problem] = result.diagnostics
    assert (result.exit_code, result.summary["passed"], result.summary["failed"]) == (1, 0, 1)
    return problem


def test_a_mismatch_shows_its_line_both_values_and_the_log(run):
    problem = failure(
        run("""
        given: {p1: {left: Brute}}
        when: [p1 attack left]
        then:
          p2: {life_left: [6, 5, 4]}
        """)
    )
    assert (problem["code"], problem["line"]) == ("scenario/mismatch", 9)
    assert "expected [6, 5, 4], actual [4, 5, 4]" in problem["message"]
    assert "Brute" in problem["hint"]


@pytest.mark.parametrize(
    "then",
    [
        "p1: {hand: 1}",
        "p1: {hand: [Pawn, Pawn]}",
        "p1: {hand: }",
        "p1: {life: [Beta, Alpha, Gamma]}",
        "p1: {left: empty}",
        "p1: {left: Giant}",
        "p1: {right: {face: up}}",
        "p1: {left: {attack: 1}}",
        "winner: p1",
        "turn: 4",
    ],
)
def test_every_sort_of_expectation_can_fail(run, then):
    assert failure(run(f"given: {{p1: {{left: Brute, hand: [Pawn, Wisp]}}}}\nthen: {{{then}}}"))["code"] == (
        "scenario/mismatch"
    )


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("p1 attack right", "p1 attack left"),
        ("p2 end", "p2 is not asked"),
        ("p1 atack left", "did you mean `attack`?"),
        ("p1 play Pwan right", "did you mean `Pawn`?"),
        ("attack left", "whose move"),
        ("p1 pass", "p1 end"),
    ],
)
def test_an_illegal_move_says_why_and_lists_the_legal_ones(run, move, words):
    problem = failure(run(f"given: {{p1: {{left: Brute, hand: [Pawn]}}}}\nwhen:\n  - {move}"))
    assert (problem["code"], problem["line"]) == ("scenario/illegal-move", 8)
    assert words in f"{problem['message']} {problem['hint']}"


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ("given: {p1: {left: Brute}, p2: {left: {card: Pawn, face: down}}}\nwhen: [p1 attack left]", "unanswered"),
        ("given: {p1: {left: Pawn}, p2: {life_left: [0, 0, 0]}}\nwhen: [p1 attack left, p1 end]", "move-left-over"),
        ("given: {p1: {left: Pawn}}\ncannot: [p1 attack left]", "legal-move"),
        ("given: {p1: {left: Pawn}, p2: {left: {card: Pawn, face: down}}}\ncannot: [p1 attack left]", "legal-move"),
        ("dice: [3]", "dice"),
        ("waiting: p2", "mismatch"),
        ("given: {p1: {hand: [Pwan]}}", "unknown-card"),
        ("then: {p1: {hnad: 0}}", "unknown-key"),
        ("rulings: {combat_tie: all}", "bad-value"),
        ("start: {seed: 1}", "bad-value"),
    ],
)
def test_strictness(run, body, code):
    assert failure(run(body))["code"] == f"scenario/{code}"


def test_a_cannot_that_could_never_be_a_move_is_a_warning(run):
    result = run("cannot: [p1 atack left]")
    assert (result.exit_code, result.codes) == (0, ["scenario/no-such-move"])


def test_names_in_moves(run):
    result = run("""
        given: {p1: {hand: [7 Wanderers, "Queen's Hound, Unbound", WCM-011]}}
        when:
          - P1 PLAY 7 wanderers LEFT
          - p1 play “Queen’s Hound, Unbound” center face-down
          - p1 play Feuflare Teso right
        then: {p1: {left: 7 Wanderers, right: Feuflare Teso, hand: 0}}
    """)
    assert (result.diagnostics, result.summary["passed"]) == ([], 1)


def test_manual_cards_that_a_scenario_uses_are_named(cli, write):
    cards = "".join(
        f"- {{name: {name}, kind: wits, life_cost: 0, effects: [do: [manual: Dance.]]}}\n" for name in ("Jig", "Reel")
    )
    scenarios = "scenarios:\n  - {name: a, given: {p1: {hand: [Jig]}}}\n"
    write({"game.yaml": "format: 1\nname: A\nextends: miryiad", "cards/a.yaml": cards, "scenarios/a.yaml": scenarios})
    assert cli.json("test").summary["manual_cards"] == ["Jig"]
    assert cli.json("check").summary["manual"] == 2


@pytest.mark.parametrize("text", ["", "- {name: a, then: {turn: 3}}"])
def test_a_file_without_its_key_is_told_so(cli, write, text):
    write({"game.yaml": "format: 1\nname: A\nextends: miryiad", "scenarios/a.yaml": text})
    assert "has no `scenarios:`" in failure(cli.json("test"))["message"]


def test_a_named_file_beside_the_game_is_no_stray(cli, write):
    write({"game.yaml": "format: 1\nname: A\nextends: miryiad", "a.yaml": "scenarios: [{name: a, then: {turn: 3}}]"})
    result = cli.json("test", "a.yaml")
    assert (result.diagnostics, result.summary["passed"]) == ([], 1)


@pytest.fixture(scope="module")
def opening():
    game = load_game(CONFORMANCE)
    interpreter = game.ruleset.interpreter(game, game.rulings)
    deck = read_deck(game, CONFORMANCE / "decks/pasted.txt", Problems())
    table = Table(interpreter.start(Dice(1), 2, [deck, deck]))
    while not table.decision.at_rest:
        table.answer(table.decision.moves[0])
    return game, interpreter, table


WORDS = ["p1", "p2", "play", "use", "end", "choose", "left", "ability", '"', "Pawn", "7", "WCM-011", "9" * 5000, "²"]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=4), max_size=6).map(" ".join))
def test_any_text_is_a_legal_move_or_gets_a_reason(opening, text):
    game, interpreter, table = opening
    move = find_move(text, table.decision, game)
    assert move in table.decision.moves or why_illegal(text, table.decision, table.match, interpreter, game)


def test_a_written_move_reads_back(opening):
    game, _, table = opening
    for move in table.decision.moves:
        assert find_move(write_move(table.decision.seat, move, ids=True), table.decision, game) == move


def test_the_story_of_a_refused_response_ends_at_its_window(run):
    problem = failure(
        run("""
        given: {p1: {left: Brute}, p2: {hand: [Surge, Insight]}}
        when: [p1 attack left, p2 respond Insight]
        """)
    )
    assert problem["hint"].endswith("p1's Brute attacks down the left lane")
