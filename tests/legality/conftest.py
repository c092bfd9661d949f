from textwrap import dedent, indent

import pytest

GAME = """\
format: 1
name: Harbour
terms: {flags: [red, blue, green]}
kinds:
  captain:
    fields: {flags: {type: list, of: flags}, purse: {type: integer, optional: true}}
  crew:
    fields:
      flags: {type: list, of: flags, optional: true}
      wage: {type: number, also: [X]}
      limit: {type: integer, optional: true}
      rare: {type: boolean, default: false}
  chart: {}
  dice: {}
deck:
  sections: {captain: [captain], crew: [crew], reserve: [crew], charts: [chart]}
  rules:
"""
CARDS = """
- {name: Ada, kind: captain, flags: [red], purse: 5}
- {name: Bo, kind: captain, flags: [red, blue], purse: 9}
- {name: Cy, kind: captain, flags: [green]}
- {name: Cook, kind: crew, wage: 1}
- {name: Cook, id: cook-2, kind: crew, wage: 1, flavor: Again.}
- {name: Gunner, kind: crew, wage: 3, flags: [red], limit: 1, rare: true}
- {name: Pilot, kind: crew, wage: 2, flags: [blue]}
- {name: Spy, kind: crew, wage: X, flags: [red, green]}
- {name: Rat, kind: crew, wage: 0.1, limit: 9}
- {name: Reef, kind: chart}
- {name: Cove, kind: chart}
- {name: Die, kind: dice}
"""


@pytest.fixture
def harbour(cli, write):
    """Check a decklist, with `/` between its lines, against some rules. The first rule is on line 18."""

    def check(rules, deck="Cook", *flags, formats="", name="deck.txt"):
        rules = "".join(f"    - {rule}\n" for rule in ([rules] if isinstance(rules, str) else rules))
        game = GAME + rules + (formats and "  formats:\n" + indent(dedent(formats), "    "))
        write({"game.yaml": game, "cards/all.yaml": CARDS, f"decks/{name}": deck.replace(" / ", "\n")})
        return cli.json("check", f"decks/{name}", *flags)

    return check
