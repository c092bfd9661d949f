import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from cardwright.content.decks.decklist import read_line
from cardwright.content.decks.reader import deck_schema, parse_deck
from cardwright.content.loading import load_game
from cardwright.diagnostics import Problems, UserError
from cardwright.legality.decks import check_deck

GAME = """
format: 1
name: Lists
kinds: {unit: {}, life: {}}
deck:
  sections: {main: [unit], life: [life]}
  rules: [{id: copies, copies: 3}]
"""
NAMES = ["Pawn", "15 Minutes", "Minutes", "District 99", "Fire // Ice", "Fire", "AirbladeX (JSRF Ed.)", "X-Wing"]
NAMES += ["Queen's Hound, Unbound", "Agent #7", "Ada: the Bold", "Mark x2", "Life", "Agent", "Pawn (Dark)"]
CARDS = [{"name": name, "kind": "unit"} for name in NAMES] + [
    {"name": "Alpha", "kind": "life"},
    {"name": "Teso", "kind": "unit", "id": "WCM-011"},
    {"name": "Teso", "kind": "unit", "id": "ALT-011"},
    {"name": "Twin", "kind": "unit", "id": "WCM-001", "text": "One."},
    {"name": "Twin", "kind": "unit", "id": "01002", "text": "Other."},
]
FILES = {"game.yaml": GAME, "cards/all.yaml": json.dumps(CARDS)}


@pytest.fixture
def game(write):
    return load_game(write(FILES), Problems())


def read(game, text, name="deck.txt"):
    problems = Problems()
    deck = parse_deck(game, text, Path(name), problems)
    entries = [(entry.section, entry.card and entry.card.id, entry.count) for entry in deck.entries] if deck else None
    return entries, [(found.code, found.place.line) for found in problems]


@pytest.mark.parametrize(
    "line",
    [
        "3 Pawn",
        "3x pawn",
        "3 X Pawn",
        "3×Pawn",
        "x3 Pawn",
        "Pawn x3",
        "Pawn × 3",
        "Pawn (3)",
        "3,Pawn",
        "3; Pawn",
        "3\tPawn",
        "Pawn\t3",
        "Pawn: 3",
        "3\xa0Pawn",
        '3,"Pawn"',
        "3 Pawn # why",
        "3 Pawn // x2 was too few",
        "3 Pawn (WCM) 12",
        "3 [WCM] Pawn",
        "Pawn [WCM] x3",
        "  3   Pawn  ",
        "\u200b3 Pawn\u200e",
    ],
)
def test_ways_to_write_three_pawns(game, line):
    assert read(game, line) == ([("main", "pawn", 3)], [])


@pytest.mark.parametrize(
    ("line", "card", "count"),
    [
        ("15 Minutes", "15-minutes", 1),
        ("15x Minutes", "minutes", 15),
        ("2 15 Minutes", "15-minutes", 2),
        ("2,15 Minutes", "15-minutes", 2),
        ("District 99", "district-99", 1),
        ("District 99 x2", "district-99", 2),
        ("2 Fire // Ice // both halves", "fire-ice", 2),
        ("2 Fire // for the burn", "fire", 2),
        ("2 AirbladeX (JSRF Ed.) (WCM) 4", "airbladex-jsrf-ed-", 2),
        ("2 X-Wing", "x-wing", 2),
        ("2,Queen’s Hound, Unbound", "queen-s-hound-unbound", 2),
        ("2 Agent #7 # a spy", "agent-7", 2),
        ("Agent x2 # a", "agent", 2),
        ("Mark x2", "mark-x2", 1),
        ("Teso", "ALT-011", 1),
        ("2 Teso (WCM) 11", "WCM-011", 2),
        ("2 [wcm] Twin", "WCM-001", 2),
        ("3 wcm-011", "WCM-011", 3),
        ("2 01002", "01002", 2),
        ("01002", "01002", 1),
    ],
)
def test_known_names_come_first(game, line, card, count):
    assert read_line(game, line) == (game.card(card), count)


@pytest.mark.parametrize(
    ("line", "code", "hint"),
    [
        ("3 Pwan # why", "deck/unknown-card", "did you mean `Pawn`?"),
        ("2 Fire // Ise", "deck/unknown-card", "did you mean `Fire // Ice`?"),
        ("2 Fire//Ice", "deck/unknown-card", "did you mean `Fire // Ice`?"),
        ("2 Agent#7", "deck/unknown-card", "did you mean `Agent #7`?"),
        ("2 Pawn (Drak)", "deck/unknown-card", "did you mean `Pawn (Dark)`?"),
        ("15 Minuts", "deck/unknown-card", "did you mean `15 Minutes`?"),
        ("Big Pawn", "deck/unknown-card", "use the name or the id"),
        ("2 Twin", "deck/ambiguous-card", "use an id instead: `01002` or `WCM-001`"),
        ("-1 Pawn", "decklist/bad-count", "use a whole number"),
        ("1.5 Pawn", "decklist/bad-count", "use a whole number"),
        ("1,000 Pawn", "decklist/bad-count", "use a whole number"),
        ("10000 Pawn", "decklist/bad-count", "one line holds at most 9,999"),
    ],
)
def test_a_line_that_cannot_be_read_is_an_error(game, line, code, hint):
    with pytest.raises(UserError) as refusal:
        read_line(game, line)
    assert refusal.value.diagnostic.code == code
    assert refusal.value.diagnostic.hint.startswith(hint)
    assert read(game, f"Pawn\n{line}")[1] == [(code, 2)]


@pytest.mark.parametrize(
    "header", ["Life:", "LIFE CARDS (3)", "//Life", "// life deck", "Life (3)", "Life (3 cards): # few"]
)
def test_headers(game, header):
    assert read(game, f"Fire\n{header}\nPawn") == ([("main", "fire", 1), ("life", "pawn", 1)], [])


def test_without_headers_the_kind_decides(game):
    entries = [("life", "alpha", 1), ("main", "life", 1), ("main", "pawn", 1)]
    assert read(game, "Deck\n# Life\nAlpha\n\n// notes\nLife\nPawn\n0 Fire") == (entries, [])


def test_cards_under_an_unknown_header_go_nowhere(game):
    assert read(game, "Pawn\nSideboard:\nFire") == ([("main", "pawn", 1)], [("decklist/unknown-section", 2)])


@pytest.mark.parametrize("name", ["deck.yaml", "deck.YML", "stdin"])
def test_yaml_sections_are_mappings_or_lists(game, name):
    text = "format: 1\nname: Mine\nMain:\n  - 2 Ada: the Bold\n  - Pawn: 3\n  - 01002\nlife: {Alpha: 1}"
    entries = [("main", "ada-the-bold", 2), ("main", "pawn", 3), ("main", "01002", 1), ("life", "alpha", 1)]
    assert read(game, text, name) == (entries, [])


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("main: {Pawn: }", "decklist/bad-count"),
        ("main: {Pawn: -1}", "decklist/bad-count"),
        ("main:\n  Ada: the Bold: 2", "yaml/needs-quotes"),
        ("main: {Pawn: lots}", "decklist/bad-count"),
        (f"main: {{Pawn: {'9' * 5000}}}", "decklist/bad-count"),
        ("main: [[Pawn]]", "decklist/unreadable"),
        ("mian: [Pawn]", "decklist/unknown-section"),
        ("- Pawn", "decklist/unreadable"),
        ("format: casual", "decklist/unknown-format"),
        ("{format: 2, main: [Pawn]}", "decklist/bad-value"),
        ("", "decklist/empty"),
    ],
    ids=lambda value: value[:24],
)
def test_yaml_that_is_not_a_deck(game, text, code):
    assert [found for found, _ in read(game, text, "deck.yaml")[1]] == [code]


@pytest.mark.parametrize("sign", ["", " |", " >"])
def test_a_list_pasted_under_a_yaml_section_is_read_line_by_line(game, sign):
    text = f"main:{sign}\n  2 Pawn\n\n  Pwan\n  Fire x3 # why\nlife: Alpha\n"
    entries = [("main", "pawn", 2), ("main", None, 1), ("main", "fire", 3), ("life", "alpha", 1)]
    assert read(game, text, "deck.yaml") == (entries, [("deck/unknown-card", 4)])


def test_limits(game):
    assert read(game, "9999 Pawn\n" * 11) == (None, [("decklist/too-large", 11)])
    entries, problems = read(game, "no such card\n" * 5000)
    assert (entries, len(problems), problems[-1]) == (None, 101, ("decklist/unreadable", None))


def test_a_card_that_has_an_error_is_not_also_unknown(cli, write):
    write(FILES | {"cards/bad.yaml": "- {name: 2 Bad, kind: unit, size: 3}", "decks/a.txt": "3 2 Bad"})
    assert cli.json("check").codes == ["card/unknown-key"]
    write({"decks/a.txt": "3 2 Bad\nPwan"})
    assert cli.json("check").codes == ["card/unknown-key", "deck/unknown-card"]


def test_no_card_is_unknown_while_a_card_file_cannot_be_read(cli, write):
    write(FILES | {"cards/bad.yaml": "name: Lost", "decks/a.txt": "3 Lost"})
    assert cli.json("check").codes == ["card/not-a-list"]


@pytest.mark.parametrize("text", ["Main:\n  2 Pawn\n  2 Pawn", "main:\n  - 2 Pawn\n  - 2 Pawn"])
def test_standard_input(cli, write, text):
    write(FILES)
    [found] = cli.json("check", "-", input=text).diagnostics
    assert (found["code"], found["line"]) == ("deck/copies", 3)


def test_the_editor_schema_offers_sections_and_takes_what_check_takes(game):
    schema = deck_schema(game)
    Draft202012Validator.check_schema(schema)
    assert list(schema["properties"]) == ["name", "format", "deck_format", "main", "life"]
    valid = Draft202012Validator(schema).is_valid
    assert valid({"name": 1984, "format": 1, "Main": {"pawn": "3"}, "life": ["Alpha", 1002, {"Alpha": 1}]})
    assert not valid({"main": {"Pawn": -1}})
    assert not valid({"main": [["Pawn"]]})


PARTS = [*NAMES, *"03²٣x,;:#()[]{}-\"' \t\n\n", "99999", "//", "(WCM)", "main:", "life", "name:", "format:", "Deck"]


@settings(max_examples=400)
@given(parts=st.lists(st.sampled_from(PARTS) | st.text(max_size=3)), name=st.sampled_from(["a.txt", "a.yaml", "-"]))
def test_any_text_gives_a_deck_or_an_error(game, parts, name):
    problems = Problems()
    deck = parse_deck(game, "".join(parts), Path(name), problems)
    if deck:
        check_deck(game, deck, problems)
    assert problems.errors or all(entry.card and entry.count > 0 for entry in deck.entries)
