from pathlib import Path

import pytest

CONFORMANCE = Path(__file__).parents[1] / "conformance"
PURSE = "{field: purse, of: {kind: captain}}"
FORMATS = """
casual:
  rules: [{id: size, remove: true}]
Strict:
  rules: [{id: size, count: 2}, {id: banned, ban: {name: Rat}}]
"""


@pytest.mark.parametrize("deck", sorted((CONFORMANCE / "illegal-decks").iterdir()), ids=lambda path: path.stem)
def test_an_illegal_conformance_deck_gives_exactly_its_codes(cli, deck):
    result = cli.json("check", deck)
    expected = deck.read_text("utf-8").splitlines()[0].split()[1:]
    assert sorted(found["code"] for found in result.diagnostics if found["severity"] == "error") == expected
    assert result.exit_code == 1


@pytest.mark.parametrize("deck", sorted((CONFORMANCE / "decks").iterdir()), ids=lambda path: path.name)
def test_a_legal_conformance_deck_passes(cli, deck):
    assert cli.json("check", deck).exit_code == 0


def test_a_violation_shows_every_line_that_causes_it(cli):
    output = cli("check", CONFORMANCE / "illegal-decks/three-faults.yaml").output
    assert "error[deck/astral-dark]: the deck cannot hold both ASTRAL and DARK cards" in output
    assert (
        "16 |   Night Stalker: 1\n   |   ^^^^^^^^^^^^^ DARK\n15 |   Star Sprite: 4\n   |   ^^^^^^^^^^^ ASTRAL" in output
    )
    assert "hint: take out the 1 DARK card or the 4 ASTRAL cards" in output


# fmt: off
RULES = [
    ("in: crew, count: 3", "3 Cook / Reef", "2 Cook / Reef",
     "the `crew` section has 2 cards, and must have exactly 3", "add 1 card"),
    ("count: {min: 2, max: 3}", "2 Cook / Reef", "4 Cook / Reef",
     "the deck has 5 cards, and must have 2 to 3", "take out 2 cards"),
    ("where: {rare: yes}, count: {max: 1}", "Gunner / 5 Cook", "2 Gunner",
     "the deck has 2 cards with rare `yes`, and must have at most 1", "take out 1 card with rare `yes`"),
    ("each: flags, in: crew, count: {min: 1}", "Spy / Pilot", "Spy / Bo",
     "the `crew` section has 0 cards with flags `blue`, and must have at least 1",
     "add 1 card with flags `blue`"),
    ("copies: 3", "2 Cook / cook-2", "2 Cook / cook-2 / Reserve: / COOK",
     "the deck has 4 copies of `Cook`, and may have at most 3", "take out 1 of them"),
    ("copies: {field: limit}", "9 Rat / 50 Cook", "2 Gunner",
     "the deck has 2 copies of `Gunner`, and may have at most 1", "take out 1 of them"),
    ("copies: {field: limit, default: 2}", "9 Rat / 2 Cook", "3 Cook",
     "the deck has 3 copies of `Cook`, and may have at most 2", "take out 1 of them"),
    ("in: charts, repeated: {max: 1}", "2 Reef / Cove / 2 Cook", "2 Reef / Cove / Cove",
     "the `charts` section has more than one copy of 2 cards, and must repeat at most 1",
     "take out the further copies of 1 card"),
    ("exclusive: [{flags: red}, {flags: blue}, {kind: chart}]", "Gunner / Cook", "2 Gunner / Pilot / 3 Reef",
     "the deck cannot mix RED, BLUE and `chart` cards",
     "keep only the 1 BLUE card, the 2 RED cards or the 3 `chart` cards"),
    ("distinct: {field: flags, max: 2}", "Spy / Gunner / Cook", "2 Spy / Pilot",
     "the deck has 3 different values of flags (`blue`, `red` and `green`), and must have at most 2",
     "take out the cards with flags `blue`"),
    ("sum: {field: wage, max: 0.3}", "3 Rat / Spy", "4 Rat",
     "wage adds up to 0.4 over the deck, and must be at most 0.3", "take out cards worth 0.1"),
    (f"sum: {{field: wage, max: {PURSE}}}", "Bo / 3 Gunner", "Ada / 3 Gunner",
     "wage adds up to 9 over the deck, and must be at most 5", "take out cards worth 4"),
    (f"in: crew, count: {PURSE}", "Ada / 5 Cook", "Bo / 5 Cook",
     "the `crew` section has 5 cards, and must have exactly 9", "add 4 cards"),
    ("in: crew, require: {flags: {only: {field: flags, in: captain}}}", "Bo / Pilot / Cook", "Ada / Pilot",
     "`Pilot` is not allowed: cards in the `crew` section must be cards with flags only `red`",
     "change it, or take it out"),
    ("ban: [{name: rat}, {wage: {min: 3}}]", "Pilot / Spy", "Gunner",
     "`Gunner` is banned from the deck, like all cards with wage at least 3", "take it out"),
    ("ban: {id: cook-2}, hint: use the first printing", "Cook", "cook-2",
     "`Cook` is banned from the deck", "use the first printing"),
    ("if: {where: {name: Ada}}, ban: {name: Rat}", "Bo / Rat", "Ada / Rat",
     "`Rat` is banned from the deck", "take it out"),
    ("unless: {in: charts, count: {min: 2}}, ban: {name: Rat}", "2 Reef / Rat", "Reef / Rat",
     "`Rat` is banned from the deck", "take it out"),
]
# fmt: on


@pytest.mark.parametrize(("rule", "legal", "illegal", "message", "hint"), RULES)
def test_each_sort_of_rule(harbour, rule, legal, illegal, message, hint):
    assert harbour(f"{{id: r, {rule}}}", legal).codes == []
    [found] = harbour(f"{{id: r, {rule}}}", illegal).diagnostics
    assert (found["code"], found["message"], found["hint"]) == ("deck/r", message, hint)


@pytest.mark.parametrize(
    ("choice", "names"),
    [
        ("{flags: RED}", "Gunner Spy"),
        ("{flags: [blue, green]}", "Pilot Spy"),
        ("{flags: {all: [red, green]}}", "Spy"),
        ("{flags: {only: red}, kind: crew}", "Cook Gunner"),
        ("{flags: {not: red}, kind: crew}", "Cook Pilot"),
        ("{flags: {present: false}}", "Cook Reef"),
        ("{wage: {min: 1, max: 2}}", "Cook Pilot"),
        ("{wage: [x, 3.0]}", "Gunner Spy"),
        ("[{kind: chart}, {rare: true}]", "Gunner Reef"),
    ],
)
def test_filters(harbour, choice, names):
    result = harbour(f"{{id: r, ban: {choice}}}", "Cook / Gunner / Pilot / Spy / Reef")
    assert sorted(found["message"].split("`")[1] for found in result.diagnostics) == names.split()


def test_a_bound_from_a_leader_needs_one_or_a_default(harbour):
    assert harbour(f"{{id: r, sum: {{field: wage, max: {PURSE}}}}}", "9 Gunner").codes == []
    rule = "{id: r, sum: {field: wage, max: {field: purse, in: captain, default: 4}}}"
    assert harbour(rule, "2 Gunner").codes == harbour(rule, "Cy / 2 Gunner").codes == ["deck/r"]


def test_a_card_that_lifts_one_rule_and_brings_another(harbour):
    rules = [
        "{id: charts, in: charts, count: 2, unless: {in: captain, where: {name: Bo}}}",
        "{id: bo-charts, in: charts, count: 3, if: {in: captain, where: {name: Bo}}}",
    ]
    assert harbour(rules, "Bo / 3 Reef").codes == []
    assert harbour(rules, "Bo / 2 Reef").codes == ["deck/bo-charts"]
    assert harbour(rules, "Ada / 3 Reef").codes == ["deck/charts"]
    assert harbour(rules, "Captain: / Boo / Charts: / 3 Reef").codes == ["deck/unknown-card"]


@pytest.mark.parametrize(
    ("deck", "codes"),
    [
        ("2 Cook / Pilto / Reef", ["deck/unknown-card"]),
        ("3 Cook / Refe", ["deck/unknown-card"]),
        ("Pilto / Reef", ["deck/unknown-card", "deck/crew"]),
        ("Crew: / 4 Pilto / Charts: / Reef", ["deck/unknown-card", "deck/crew"]),
        ("Crew: / 2 Cook / Ada / Charts: / Reef", ["deck/wrong-section"]),
        ("3 Cook / Reef / Die", ["deck/wrong-section"]),
        ("2.5 Cook / Reef", ["decklist/bad-count"]),
        ("Krew: / 3 Cook / Charts: / Reef", ["decklist/unknown-section"]),
    ],
)
def test_one_mistake_is_one_error(harbour, deck, codes):
    assert harbour(["{id: crew, in: crew, count: 3}", "{id: charts, in: charts, count: 1}"], deck).codes == codes


def test_formats_replace_add_and_remove_rules(harbour):
    def codes(*flags):
        return harbour("{id: size, count: 3}", "2 Rat", *flags, formats=FORMATS).codes

    assert codes() == ["deck/size"]
    assert codes("--deck-format", "casual") == []
    assert codes("--deck-format", "strict") == ["deck/banned"]


def test_a_deck_names_its_format_and_the_flag_overrides_it(harbour):
    def check(name, *flags):
        deck = f"format: 1 / deck_format: {name} / crew: [2 Rat]"
        return harbour("{id: size, count: 3}", deck, *flags, formats=FORMATS, name="deck.yaml")

    assert check("strict").codes == ["deck/banned"]
    assert check("strict", "--deck-format", "casual").codes == []
    [found] = check("casaul").diagnostics
    assert (found["code"], found["line"], found["hint"]) == ("decklist/unknown-format", 2, "did you mean `casual`?")


def test_an_unknown_format_in_the_call_is_a_wrong_call(harbour, cli):
    harbour("{id: size, count: 1}", formats=FORMATS)
    result = cli("check", "--deck-format", "casaul")
    assert (result.exit_code, "did you mean `casual`?" in result.output) == (2, True)
