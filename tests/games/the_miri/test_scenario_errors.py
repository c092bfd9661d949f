"""What a designer is told about a position that cannot be, or a move that cannot be made."""

import pytest

DEFAULTS = """
defaults:
  deck: [20 The Tide]
  p1: {aspect: The Scholar, influences: [The Lens], hand: [The Key]}
  p2: {aspect: The Warrior, influences: [The Weapon, The Hound], hand: [The Flame]}
"""
ACTING = "given: {spread: [5 The Sun]}"
GAINING = "given: {spread: [The Door, The Coin, The Sun, mirrored: 2 The Moon], current: 5, rolled: [p2]}"
LOSING = "given: {miri_tiles: 3, spread: [darkened: 2 The Sun, 3 The Moon], current: 3}, dice: [1]"


@pytest.fixture
def message(cli, write):
    def run(keys):
        write({"one.yaml": f"{DEFAULTS}scenarios:\n  - {{name: one, {keys}, then: {{winner: none}}}}\n"})
        (diagnostic,) = cli.json("test", "one.yaml", "--game", "the-miri").diagnostics
        assert diagnostic["line"] == 6
        return diagnostic["message"]

    return run


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ("p3: {hand: [The Key]}", "a game of 2 players has no `p3`"),
        ("teller: p4", "a game of 2 players has no `p4`"),
        ("miri_tiles: 5", "the game is over"),
        ("p1: {aspect: The Key}", "`The Key` is not an Aspect"),
        ("lost: [Conflict Tile 1]", "is not a card of the deck"),
        ("deck: [darkened: The Key]", "only a face-up card"),
        ("deck: [{ordered: The Key, mirrored: The Sun}]", "each entry lies one way"),
        ("deck: [mirrored: The Kee]", "no card is called `The Kee`"),
        ("current: 2", "`current` means nothing without `spread`"),
        ("spread: [4 The Key]", "at least 5 cards"),
        ("spread: [5 The Key], current: 6", "no card 6"),
        ("spread: [4 The Key, darkened: The Sun]", "only a face-up card"),
        ("spread: [5 The Key], rolled: [p1]", "the Teller does not roll"),
        ("spread: [5 The Key], discarded_tokens: 4", "only 3 tokens"),
        ("spread: [darkened: 3 The Key, 2 The Sun], current: 4", "already over"),
    ],
)
def test_an_impossible_position_is_refused(message, given, words):
    assert words in message(f"given: {{{given}}}")


@pytest.mark.parametrize(
    ("position", "moves", "words"),
    [
        ("start: {seed: 1}", "p1 choose The Key", "The Key is not an Aspect"),
        ("start: {seed: 1}", "p1 choose The Bard, p2 choose The Bard", "The Bard is already taken"),
        ("given: {}", "p1 contribute The Flame", "not in the hand of p1"),
        ("given: {}", "p1 contribute The Key mirrored", "only to pick between copies"),
        ("given: {}", "p1 pass", "only a Narrative Action or a new Influence"),
        (ACTING, "p2 act with The Flame", "neither the Aspect nor an Influence of p2"),
        (ACTING, "p2 act with The Warrior and The Weapon and The Hound", "at most two cards"),
        (ACTING, "p2 act with The Weapon and The Weapon", "counts only once"),
        (ACTING, "p2 act The Warrior", "write `act with CARD`"),
        (GAINING, "p1 take The Moon", "The Moon is Mirrored"),
        (GAINING, "p1 take The Star", "not face-up in the spread"),
        (LOSING, "p2 act, p2 discard The Warrior", "never gives up their Aspect"),
        (LOSING, "p2 act, p2 discard The Lens", "not an Influence of p2"),
    ],
)
def test_an_illegal_move_says_why(message, position, moves, words):
    assert words in message(f"{position}, when: [{moves}]")
