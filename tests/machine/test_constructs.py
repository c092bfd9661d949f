"""What each construct does in play. The manual's own examples are in test_reference.py and test_docs.py."""

import re

import pytest

from tests.machine.demo import errors, game, scenarios

HAND = "p1: {hand: [Red 1, Red 2, Blue 2]}"
#: The steps of `go`; then the position, the answers that follow `p1 go`, and what must be true.
STEPS = [
    # A value that is read twice is worked out afresh if anything may have changed it.
    ("n = 1\na = n * 10\nn = 2\npot = a + n * 10", "", "", "pot: 30"),
    ("n = 1\ntotal = n * 10\nrepeat 2:\n  total += n * 10\n  n += 1\npot = total", "", "", "pot: 40"),
    ("n = 0\nif pot > 0 and pot * 2 > 1: n = 1\npot = pot * 2 + 5 + n", "", "", "pot: 5"),
    (
        "before = deck.size\nif pot: move deck.top to pile\npot = before - deck.size",
        "pot: 7, deck: [Red 1]",
        "",
        "pot: 1",
    ),
    ("move deck.top(2) to pile", "deck: [Red 1, Red 2, Red 3]", "", "pile: [Red 1, Red 2], deck: [Red 3]"),
    ("move pile to the bottom of deck", "deck: [Red 1], pile: [Red 2]", "", "deck: [Red 1, Red 2]"),
    ("move deck.top to pile\nmove nothing to pile", "", "", "pile: 0"),
    ("mine = you.hand\nmove mine.first to pile\npot = mine.size", HAND, "", "pot: 3"),
    ("for card in you.hand: move card to pile", HAND, "", "pile: [Red 1, Red 2, Blue 2]"),
    ("create 'Red 4' in pile\ncreate pile.top in you.hand", "", "", "pile: [Red 4], p1: {hand: [Red 4]}"),
    (
        "change you.army.rank by 2 this turn\npot = you.army.total(it.rank)",
        "p1: {army: [Red 1]}",
        "",
        "pot: 3, p1: {army: [{card: Red 1, rank: 1}]}",
    ),
    ("attach deck.top to you.army.top\nmove you.army to pile", "deck: [Red 2], p1: {army: [Red 1]}", "", "pile: 2"),
    ("for n in 1 to 9:\n  if n == 4: break\n  pot += n", "", "", "pot: 6"),
    ("for n in 1 to 9:\n  if n == 4: stop\n  pot += n\npot = 0", "", "", "pot: 6"),
    (
        "best = no card\nfor c in you.hand:\n  if c.rank > best.rank: best = c\nmove best to pile",
        HAND,
        "",
        "pile: [Red 2]",
    ),
    ("ranks = []\nfor card in you.hand: ranks += card.rank\npot = ranks.total", HAND, "", "pot: 5"),
    (
        "seen = []\nfor card in you.hand:\n  if card.suit not in seen: seen += card.suit\npot = seen.size",
        HAND,
        "",
        "pot: 2",
    ),
    ("last = nothing\nfor player in [you, you]:\n  if player == last: pot += 1\n  last = player", "", "", "pot: 1"),
    ('you choose c from [deck.top, you.hand.top] to "x": move c to pile', HAND, "", "pile: [Blue 2]"),
    ("you choose w from suits + 'no trumps' to 'x': pot = 1", "", "p1 choose no trumps", "pot: 1"),
    ("you choose z from [deck, pile] to 'x': move you.hand to z", HAND, "p1 choose pile", "pile: 3"),
    ("create deck.top in pile", "", "", "pile: 0"),
    ("pot = (you.hand.groups(it.suit) - you.hand.subsets(2)).size", HAND, "", "pot: 1"),
    ("pot = -7 / 2 * 10 + 5 / pot", "", "", "pot: -40"),
    ("boss = p3 or p2", "", "", "boss: p2"),
    ("boss = p3 or p2", "players: 3", "", "boss: p3"),
    ('you choose c from you.hand to "x": move c to pile', HAND, "p1 choose Blue 2", "pile: [Blue 2]"),
    ('you choose c from you.hand to "x": move c to pile\nelse: pot = 1', "", "", "pot: 1"),
    ('you choose c from you.hand to "x": move c to pile', "p1: {hand: [2 Red 1]}", "", "pile: [Red 1]"),
    (
        'you choose 2 some from you.hand to "x"\nmove some to pile',
        HAND,
        "p1 choose Blue 2, p1 choose Red 1",
        "pile: [Blue 2, Red 1]",
    ),
    ('you choose up to 2 c from you.hand to "x": pot += c.rank', HAND, "p1 choose Red 2, p1 decline", "pot: 2"),
    ('ask you.next to "x": pot = 1\nelse: pot = 2', "", "p2 decline", "pot: 2"),
    ("players.gold += you.gold + 1", "p1: {gold: 1}", "", "p1: {gold: 3}, p2: {gold: 2}"),
    ("end the turn\npot = 1", "", "", "pot: 0, active: p2"),
    ("you take an extra turn", "", "", "active: p1, turn: 4"),
    ("next_player = you.next.next", "players: 3", "", "active: p3"),
    ("you.next is out", "players: 3", "", "active: p3, out: [p2], winner: none"),
    ("you lose the game", "players: 3", "", "out: [p1], winner: none"),
    ("you lose the game", "", "", "winner: p2, ending: elimination"),
    ("players.most(it.gold) win", "p1: {gold: 1}, p3: {gold: 1}", "", "winner: [p1, p3], ending: victory"),
    ("players.most(it.gold) win", "", "", "winner: draw"),
]


def test_steps(cli, write):
    """One game has them all, since loading it takes longer than playing."""
    moves = "".join(f"    go{n}: |\n      " + each[0].replace("\n", "\n      ") + "\n" for n, each in enumerate(STEPS))
    cases = [
        f"given: {{{given}}}, when: [p1 go{n}, {answers}], then: {{{then}}}"
        for n, (_, given, answers, then) in enumerate(STEPS)
    ]
    write(game("stop", moves) | scenarios(*cases))
    result = cli("test", "demo")
    assert f"{len(STEPS)} scenarios passed, 0 failed" in result.output


@pytest.fixture
def passes(cli, write):
    def run(files, *cases):
        write(files | scenarios(*cases))
        assert errors(cli.json("test", "demo")) == []

    return run


def test_a_team_wins_and_loses_together(passes):
    files = game("you win", "    quit: you lose the game\nteams: 2")
    passes(
        files,
        "given: {players: 4}, when: [p1 go], then: {winner: [p1, p3]}",
        "given: {players: 4}, when: [p1 quit], then: {winner: [p2, p4]}",
    )


def test_in_a_cooperative_game_all_win_or_none_does(passes):
    files = game("you win", "    quit: you lose the game\nteams: 1")
    passes(files, "when: [p1 go], then: {winner: [p1, p2]}", "when: [p1 quit], then: {winner: draw}")


def test_rules_are_told_apart_by_their_blanks_and_may_use_themselves(passes):
    rules = """
rules:
  tax {player}: player.gold -= 1
  tax {card}: move card to pile
  count {n}: |
    if n > 0: count n - 1
    pot = pot * 10 + n
"""
    passes(
        game("tax you.next\ntax deck.top\nlater count 1\ncount 3", rules),
        "given: {deck: [Red 1]}, when: [p1 go], then: {pot: 12301, pile: 1, p2: {gold: -1}}",
    )


def test_always_repeats_until_no_card_moves(passes):
    passes(
        game("pot = 1", "always: |\n  if pot: move deck.top to pile"),
        "given: {deck: [3 Red 1]}, when: [p1 go], then: {pile: 3}",
    )


def test_moves_name_unlike_copies_hidden_cards_and_lists(passes):
    moves = """
    lose {card}: |
      pick card from you.army
      move card to pile
    take {card}: |
      pick card from you.next.hand
      move card to pile
    lay {cards}: |
      pick cards from you.hand.subsets(2)
      move cards to pile
"""
    passes(
        game("stop", moves),
        "given: {p1: {army: [Red 1, {card: Red 1, lasting: {rank: 5}}]}}, when: [p1 lose Red 1 2nd], "
        "then: {p1: {army: [{card: Red 1, rank: 1}]}}",
        "given: {p2: {hand: [Red 1, Red 2]}}, when: [p1 take p2 hand 2], then: {pile: [Red 2]}",
        f"given: {{{HAND}}}, when: [p1 lay Blue 2 Red 1], then: {{p1: {{hand: [Red 2]}}}}",
    )


def test_a_counter_and_a_setting_can_be_one_of_a_term(passes):
    counter = ("pot: 0", "trumps: {one_of: suits, starts: no word}")
    passes(
        game("if not trumps: trumps = usual", "settings: {usual: {one_of: suits}}", counter=counter),
        "when: [p1 go], then: {trumps: red}",
        "rulings: {usual: green}, when: [p1 go], then: {trumps: green}",
    )


def test_a_refusal_gives_the_first_reason(cli, write):
    moves = """
    play {card} [boldly]: |
      pick card from you.hand, else "{you} has no {card}"
      need card.suit == pile.top.suit if possible when pile, else "follow {pile.top.suit}"
      need card.rank > 1 when boldly, else "{card} is too low"
      need you.gold >= card.rank
    Bid {n}: |
      pick n from 1 to 3
"""
    reasons = {
        "play Green 1": "p1 has no Green 1",
        "play Blue 2": "follow red",
        "play Red 1 boldly": "Red 1 is too low",
        "play Red 2": "it needs `you.gold >= card.rank`",
        "bid 4": "`4` cannot be picked here: it may be 1, 2 or 3",
    }
    given = "given: {pile: [Red 4], p1: {gold: 1, hand: [Red 1, Red 2, Blue 2]}}"
    write(game("stop", moves) | scenarios(*(f"{given}, when: [p1 {move}]" for move in reasons)))
    for reason, found in zip(reasons.values(), errors(cli.json("test", "demo")), strict=True):
        assert reason in found["message"] + found["hint"]


def test_a_child_replaces_adds_and_takes_out_parts(cli, write):
    write(game("you.gold += 1", "    rest: stop\n    beg: pot += 1"))
    child = (
        "player:\n  counters: {gold: 7, bet: 2}\nmoves:\n  main:\n    rest: null\n    beg: pot += 5\n    hop: pot = 9\n"
    )
    write(
        {
            "child/game.yaml": "format: 1\nname: Child\nextends: ../demo\n",
            "child/rules.yaml": child,
            "child/scenarios/a.yaml": "scenarios: [{name: a, when: [p1 go, p2 hop, p1 beg], cannot: [p2 rest],"
            " then: {pot: 14, p1: {gold: 8, bet: 2}}}]",
        }
    )
    assert errors(cli.json("test", "child")) == []
    write({"child/rules.yaml": "player:\n  counters: {gold: null}\nmoves:\n  main:\n    hop: pot = nine\n"})
    places = {(each["file"], each["line"]) for each in errors(cli.json("check", "child"))}
    assert places == {("demo/rules.yaml", 17), ("child/rules.yaml", 5)}


def test_a_long_list_of_cards_may_be_written_in_any_order(passes):
    moves = "    meld {cards}: |\n      pick cards from you.hand.subsets(6)\n      move cards to pile\n"
    hand = "Red 1, Red 2, Red 3, Red 4, Blue 1, Blue 2, Blue 3"
    move = "p1 meld Red 3 Blue 2 Red 1 Red 4 Blue 1 Red 2"
    passes(game("stop", moves), f"given: {{p1: {{hand: [{hand}]}}}}, when: [{move}], then: {{p1: {{hand: [Blue 3]}}}}")


def test_the_log_and_the_board_tell_what_is_news_and_no_bookkeeping(cli, write):
    steps = 'announce "{you} holds {you.hand} in {you.hand.name}"\npot = 0\nbeads = 7'
    moves = "    lay {card}: |\n      pick card from you.hand\n      move card to pile\n    pay: you.gold += 0\n"
    counter = ("pot: 0,", "pot: 0, beads: {starts: 0, shown: false},")
    write(game(steps, moves, counter=counter, deal=("shuffle deck", "move deck to pile\n  move pile.top(8) to deck")))
    output = cli("play", "demo", "--players", "2", "--seed", "1", input="go\n").stdout
    output = output[output.index("Turn 1") :]
    assert re.search(r"p1 holds \w+ \d, \w+ \d and \w+ \d in p1's hand", output)
    assert "pot 0" in output
    assert "beads" not in output
