"""A set of cards for the duel starter, written where a test runs."""

from pathlib import Path

DUEL = Path(__file__).parents[2] / "content/starters/duel"
FIELDS = {"minion": "kind: minion, cost: 1, attack: 1, health: 1", "spell": "kind: spell, cost: 1"}
KINDS = """
kinds:
  minion:
    fields:
      cost: integer
      attack: integer
      health: {type: integer, min: 1}
      tribes: {type: list, of: [beast, dragon], optional: true}
  spell: {fields: {cost: integer}}
deck: {sections: {main: [minion, spell]}}
"""


def card(effects, kind="minion", name="Ada"):
    """`effects` is what stands between the list's brackets."""
    return f"- {{name: {name}, {FIELDS[kind]}, effects: [{effects}]}}\n"


def duel_set(write, cards, game=""):
    """`game` goes into game.yaml from its fourth line."""
    rules = (DUEL / "rules.yaml").read_text("utf-8")
    return write({"game.yaml": f"format: 1\nname: Set\n\n{game}{KINDS}", "rules.yaml": rules, "cards/set.yaml": cards})


def marked(text):
    """The text without its `^`, and the line and column at which that stood."""
    before = text[: text.index("^")].split("\n")
    return text.replace("^", ""), (len(before), len(before[-1]) + 1)
