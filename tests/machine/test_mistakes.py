"""Each mistake in rules.yaml is shown where it is, with a way out."""

import pytest

from tests.machine.demo import errors, game, marked, scenarios

#: A move's steps; then the code, the text from where it points, and some words of the hint.
STEPS = [
    ("move deck.top to you.hnad", "unknown-name", "hnad", "did you mean `hand`?"),
    ("pot = gold", "unknown-name", "gold", "`you.gold`"),
    ("pot = deck.count(rank > 1)", "unknown-name", "rank > 1)", "`it.rank`"),
    ("if deck.top.suit == 'gren': stop", "unknown-name", "'gren': stop", "did you mean `green`?"),
    ('say "it is {you.glod}"', "unknown-name", 'glod}"', "did you mean `gold`?"),
    ("offer mian to you", "unknown-name", "mian to you", "did you mean `main`?"),
    ("pot = SUM(deck)", "unknown-name", "SUM(deck)", ".total("),
    ("pot = deck.length", "unknown-name", "length", ".size"),
    ("boss = none", "unknown-name", "none", "`nothing`"),
    ("best = nothing\npot = best.rank", "unknown-name", "rank", "`no card`"),
    ("shufle deck", "unknown-sentence", "shufle deck", "`shuffle ZONE`"),
    ("deal 5 cards to you", "unknown-sentence", "deal 5 cards to you", "move deck.top(2)"),
    ("you win the game", "unknown-sentence", "you win the game", "`you win`"),
    ("pot = deck", "wrong-type", "deck", "`.size`"),
    ("boss = players", "wrong-type", "players", "`.first`"),
    ("if deck.top == 3: stop", "wrong-type", "deck.top == 3: stop", "`card.rank`"),
    ("x = nothing\nx = deck", "wrong-type", "deck", "`[]`"),
    ("x = []\nrepeat 2:\n  move x to pile\n  x += 99", "wrong-type", "x += 99", "two names"),
    ("pot = IF(pot > 1, 2, 3)", "syntax", "IF(pot > 1, 2, 3)", "test in the middle"),
    ("pot = 2.5", "syntax", "5", "numbers are whole"),
    ("if deck is empty: stop", "syntax", "is empty: stop", "`not deck`"),
    ("if 1 < pot < 3: stop", "syntax", "< 3: stop", "`and`"),
    ("pot = 1\n  pot = 2", "syntax", "pot = 2", "indent"),
    ('say "{pot"', "syntax", '{pot"', "`{card}`"),
    ("you.hand = deck", "not-here", "hand = deck", "`move`"),
    ("pot += 1\nneed pot", "not-here", "pot += 1", "after the last `pick` or `need`"),
    ("need roll(6) > 3", "not-here", "roll(6) > 3", "counter"),
    ("break", "not-here", "break", "`stop`"),
    ('you choose boss from players to "lead"', "same-name", 'boss from players to "lead"', "`boss = new_boss`"),
    ("n = 1\nwhile n < 5: pot += 1", "endless-loop", "while n < 5: pot += 1", "`break`"),
    ('repeat: say "again"', "endless-loop", 'repeat: say "again"', "`break`"),
]
#: What is replaced in the rules, and by what; then as above.
DECLARATIONS = [
    ("2 to 4", "many", "bad-value", "many", "`2 to 4`"),
    ("counters: {pot", "countres: {pot", "unknown-key", "countres:", "did you mean `counters`?"),
    ("pot: 0", "pot: lots", "bad-value", "lots", "`no card`"),
    ("pot: 0", "pot: {one_of: suit}", "unknown-name", "suit}", "did you mean `suits`?"),
    ("pot: 0", "deck: 0", "same-name", "deck: 0", "another name"),
    ("pot: 0", "p1: 0", "same-name", "p1: 0", "another name"),
    ("deck: hidden", "deck: {holds: crad}", "unknown-name", "crad", "did you mean `card`?"),
    ("table:", "table:\n  formulas: {a: b + 1, b: a}", "circle", "a: b + 1", "counters"),
    ("table:", "table:\n  formulas: {a: {is: deck.top, called: A}}", "wrong-type", "deck.top", "`called`"),
    ("table:", "rules:\n  pay {price}: stop\ntable:", "bad-value", "pay {price}", "end its name in"),
    ("table:", "rules:\n  pay {n}: stop\n  pay {amount}: stop\ntable:", "same-words", "pay {amount}", "reword"),
    ("setup: |", "setup: >", "unknown-sentence", "shuffle deck", "put `|` after the key"),
    ("setup: |\n  shuffle deck\n  for", "setup:\n  - shuffle deck\n  - for", "bad-value", "setup:", "no `-`"),
    ("  main:\n", "", "bad-value", "go: |", "offer main to active"),
    ("go: |", "go {card}: |", "unknown-name", "go {card}", "pick card from"),
]


def test_mistakes_in_steps_are_all_found_at_once(cli, write):
    moves = "".join(f"    go{n}: |\n      " + each[0].replace("\n", "\n      ") + "\n" for n, each in enumerate(STEPS))
    write(game("stop", moves))
    found = sorted(errors(cli.json("check", "demo")), key=lambda each: each["line"])
    shown = [(each["file"], each["code"], marked(each)) for each in found]
    assert shown == [("demo/rules.yaml", f"rules/{code}", text) for _, code, text, _ in STEPS]
    assert [
        (hint, each["hint"]) for (*_, hint), each in zip(STEPS, found, strict=True) if hint not in each["hint"]
    ] == []


@pytest.mark.parametrize(("old", "new", "code", "text", "hint"), DECLARATIONS)
def test_a_mistake_in_a_declaration(cli, write, old, new, code, text, hint):
    write(game("stop", mistake=(old, new)))
    (found,) = errors(cli.json("check", "demo"))
    assert (found["code"], marked(found)[: len(text)]) == (f"rules/{code}", text)
    assert hint in found["hint"]


def test_what_is_never_used_or_never_possible_is_a_warning(cli, write):
    more = """
    take {card}: |
      pick card from pile
    buy: need you.gold >= 2
    odd: |
      need pot == 1
      need pot == 2
  spare:
    wait: stop
rules:
  tidy up: stop
"""
    write(game("total = 1\nyou.bet = 1", more, ending=("if turn >= 9: end in a draw", "pot += 1")))
    result = cli.json("check", "demo")
    assert result.exit_code == 0
    assert {(each["code"].removeprefix("rules/"), marked(each).partition(":")[0]) for each in result.diagnostics} == {
        ("unused", "army"),
        ("unused", "boss"),
        ("unused", "tidy up"),
        ("unused", "total = 1"),
        ("never-offered", "spare"),
        ("never-possible", "pick card from pile"),
        ("never-possible", "you.gold >= 2"),
        ("never-possible", "pot == 2"),
        ("no-ending", "turn"),
    }


@pytest.mark.parametrize(
    ("steps", "line", "cause"),
    [
        ("need turn == 1", "offer main to active", "p2 is offered `main`, and can make none of its moves"),
        ("move deck.top to boss.hand", "move deck.top to boss.hand", "a zone of no one's"),
        ('ask boss to "nod": stop', 'ask boss to "nod": stop', "no one is asked"),
        ("active = boss", "turn: |", "it is no one's turn"),
    ],
)
def test_a_fault_in_play_names_its_line(cli, write, steps, line, cause):
    write(game(steps) | scenarios("start: {seed: 1}, when: [p1 go]"))
    (found,) = errors(cli.json("test", "demo"))
    assert (found["code"], marked(found)) == ("rules/fault", line)
    assert cause in found["message"]


def test_a_fault_among_bots_leaves_a_replay_that_shows_it(cli, write):
    write(game("if turn == 3: move deck.top to boss.hand"))
    (found,) = errors(cli.json("simulate", "demo", "--games", 2, "--players", 2, "--jobs", 1))
    assert (found["code"], marked(found)) == ("rules/fault", "move deck.top to boss.hand")
    replay = found["hint"].partition("--replay ")[2].strip("`")
    shown = cli("play", "--replay", replay, input="\n" * 9).output
    assert "turn 3: p1" in shown
    assert "a zone of no one's" in shown
    assert "rules.yaml:17" in shown
