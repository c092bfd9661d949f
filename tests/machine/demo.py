"""A pack of twelve cards, for rules that tests write."""

from pathlib import Path
from textwrap import dedent, indent

GAME = """
format: 1
name: Demo
terms: {suits: [red, blue, green]}
kinds:
  card: {size: poker, fields: {suit: {type: choice, of: suits}, rank: {type: integer}}}
"""
CARDS = "".join(
    f"- {{name: {suit.title()} {rank}, kind: card, suit: {suit}, rank: {rank}}}\n"
    for suit in ("red", "blue", "green")
    for rank in range(1, 5)
)
PACK = {"demo/game.yaml": GAME, "demo/cards/pack.yaml": CARDS}
RULES = """\
players: 2 to 4
table:
  zones: {deck: hidden, pile: {order: as added}}
  counters: {pot: 0, boss: no player}
player:
  zones: {hand: private, army: {in_play: true}}
  counters: {gold: 0, bet: {starts: 0, seen: private}}
setup: |
  shuffle deck
  for player in players: move deck.top(3) to player.hand
turn: |
  offer main to active
  if turn >= 9: end in a draw
moves:
  main:
    go: |
"""


def game(steps, more="", **replaced):
    """The files of a game whose move `go` has these steps. `more` is YAML that follows, and may add moves."""
    rules = RULES
    for old, new in replaced.values():
        assert old in rules
        rules = rules.replace(old, new)
    return PACK | {"demo/rules.yaml": rules + indent(dedent(steps).strip("\n"), " " * 6) + "\n" + more.lstrip("\n")}


def scenarios(*entries):
    """Each entry is the keys of one scenario, in YAML."""
    return {"demo/scenarios/a.yaml": "scenarios:\n" + "".join(f"- {{name: a, {entry}}}\n" for entry in entries)}


def errors(result):
    return [each for each in result.diagnostics if each["severity"] == "error"]


def marked(diagnostic):
    """The rest of the line, from where a diagnostic points."""
    line = Path(diagnostic["file"]).read_text("utf-8").splitlines()[diagnostic["line"] - 1]
    return line[diagnostic["column"] - 1 :]
