"""Decklists as players and deck builders really write them."""

from collections import Counter
from pathlib import Path

import pytest

from cardwright.content.decks.reader import parse_deck
from cardwright.content.loading import load_game
from cardwright.diagnostics import Problems

FILES = {
    "game.yaml": """
        format: 1
        name: Boat
        terms: {roles: [officer]}
        kinds: {soul: {}, wits: {}, life: {}}
        deck:
          sections: {main: [soul, wits], life: [life], sideboard: [soul, wits]}
          rules: [{id: size, in: main, count: 6}]
          formats: {league: {}}
        """,
    "cards/a.yaml": """
        - {id: HAR-011, name: Cook, kind: soul}
        - {id: "00412", name: Rat, kind: soul}
        - {name: Salt // Spray, kind: wits}
        - {name: Séance Bell, kind: wits}
        - {name: Dock, kind: wits}
        - {name: Dock 9, kind: wits}
        - {name: Hull, kind: life}
        - {id: jab-r, name: Jab, kind: wits, text: Red.}
        - {id: jab-b, name: Jab, kind: wits, text: Blue.}
        """,
}
SPLIT = {("main", "Cook"): 4, ("sideboard", "Rat"): 2}


@pytest.fixture
def game(write):
    return load_game(write(FILES), Problems())


def read(game, text, name="deck.txt"):
    problems, cards = Problems(), Counter()
    deck = parse_deck(game, text.replace(" | ", "\n"), Path(name), problems)
    for entry in deck.entries if deck else ():
        cards[entry.section, entry.card and entry.card.name] += entry.count
    return dict(cards), [(found.severity, found.code, found.place.line) for found in problems]


@pytest.mark.parametrize(
    "line",
    [
        "3 Cook (HAR) 11 *F*",
        "3x Cook (har) 11 [Ramp]",
        "3x Cook (har) 11 *F* [Card Draw{top},Ramp] ^Have,#37d67a^",
        "3 Cook HAR 11",
        "3 [HAR:11] Cook",
        "3 Cook|HAR",
        "3 Cook|HAR|1",
        "3x Cook (Harbour Core Set) ●●●",
        "Cook 3",
        "Cook - 3",
        "- 3x Cook",
        "* Cook x3",
        "• 3 Cook",
    ],
)
def test_lines_that_deck_builders_export(game, line):
    assert read(game, line) == ({("main", "Cook"): 3}, [])


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("Salt/Spray", "Salt // Spray"),
        ("Salt//Spray", "Salt // Spray"),
        ("Salt", "Salt // Spray"),
        ("Seance Bell", "Séance Bell"),
    ],
)
def test_names_as_other_programs_spell_them(game, written, name):
    assert read(game, f"2 {written}") == ({("main", name): 2}, [])


def test_a_bracket_tells_apart_cards_of_one_name(game):
    deck = parse_deck(game, "Jab (red)\nJab (blue)", Path("a.txt"), Problems())
    assert [entry.card.id for entry in deck.entries] == ["jab-r", "jab-b"]
    assert read(game, "Jab (green)")[1] == [("error", "deck/ambiguous-card", 1)]


@pytest.mark.parametrize("line", ["Dock 8", "2 Salt // Sprya", "3 Souls"])
def test_a_slip_is_not_read_as_something_else(game, line):
    assert read(game, f"1 Cook | {line}")[1] == [("error", "deck/unknown-card", 2)]


@pytest.mark.parametrize(
    "text",
    [
        "#main | 4 Cook | #sideboard | 2 Rat",
        "4 Cook | # Sideboard (2) | # against cats | 2 Rat",
        "// 4 Maindeck | 4 Cook | // 2 Sideboard | 2 Rat",
        "Maindeck | 4 Cook | Side Deck | 2 Rat",
        "Main: 4 | 4 Cook | Sideboard: 2 | Souls (2) | 2 Rat | Total: 6",
        "**Mainboard** | 4 Cook | ----- | [Sideboard] | 2 Rat | 6 cards",
        "SB: 2 Rat | 4 Cook",
        "4 Cook [Ramp] | 2 Rat [Sideboard]",
        "About | Name My Boat |  | Deck | 4 Cook | !side | 2 Rat | Total Cards: 6",
        "My Boat | 4 Cook | SIDEBOARD: | 2 Rat",
        "#created by Ada | #main | har-011 | har-011 | har-011 | har-011 | #extra | !side | 412 | 412",
        '<?xml version="1.0" encoding="utf-16"?> | <Deck><Cards Quantity="4" Sideboard="false" Name="Cook"/>'
        '<Cards Quantity="2" Sideboard="true" Name="Rat"/></Deck>',
        '<cockatrice_deck><deckname>B</deckname><zone name="main"><card number="4" name="Cook"/></zone>'
        '<zone name="side"><card number="2" name="Rat"/></zone></cockatrice_deck>',
        '<deck><section name="Main"><card qty="4">Cook</card></section><section name="Planes"/>'
        '<section name="Sideboard"><card qty="2">Rat</card></section></deck>',
    ],
)
def test_ways_to_set_a_sideboard_apart(game, text):
    assert read(game, text) == (SPLIT, [])


@pytest.mark.parametrize("header", ["Souls (26)", "Soul", "//Souls", "# Souls", "26 SOULS", "Officers: 4"])
def test_a_header_by_kind_ends_a_section_that_does_not_take_it(game, header):
    cards = {("life", "Hull"): 1, ("main", "Cook"): 4, ("main", "Dock"): 1}
    assert read(game, f"Life: | Hull | {header} | 4 Cook | Wits | 1 Dock") == (cards, [])


@pytest.mark.parametrize(("text", "line"), [("4 Cook |  | 2 Rat", 3), ("4 Cook | // sideboard for now | 2 Rat", 2)])
def test_what_may_be_a_sideboard_is_pointed_out(game, text, line):
    assert read(game, text)[1] == [("warning", "decklist/unclear-section", line)]


@pytest.mark.parametrize("text", ["Main: | 4 Cook |  | 2 Rat", "4 Cook |  | Hull", "4 Cook |  | // cheap | 2 Rat"])
def test_other_blank_lines_are_not(game, text):
    assert read(game, text)[1] == []


@pytest.mark.parametrize("rest", ["Maybeboard | 2 Rat", "// Maybeboard | 2 Rat", "2 Rat [Maybeboard{noDeck}]"])
def test_a_maybeboard_is_left_out_aloud(game, rest):
    assert read(game, f"4 Cook | {rest}") == ({("main", "Cook"): 4}, [("warning", "decklist/unknown-section", 2)])


def test_a_list_may_give_its_name_and_format(game):
    for text in ("My Boat\nFormat: League\n4 Cook", "Name: My Boat\nFormat: league\nCook"):
        deck = parse_deck(game, text, Path("a.txt"), Problems())
        assert (deck.name, deck.deck_format) == ("My Boat", "league")


def test_a_first_line_among_bare_names_is_no_title(game):
    assert read(game, "Kraken | Cook | Rat")[1] == [("error", "deck/unknown-card", 1)]


@pytest.mark.parametrize(
    ("name", "text", "code"),
    [
        ("a.txt", "6 Cook\nHave fun with it", "deck/unknown-card"),
        ("a.txt", "6 Cook\nGames won: 42", "deck/unknown-card"),
        ("a.txt", "6 Cook\nSidebord\n2 Rat", "decklist/unknown-section"),
        ("a.yaml", "main:\n  Cook: 4\n  Cook: 2\n", "yaml/duplicate-key"),
        ("a.dek", '<?xml version="1.0"?>\n<Deck><Cards', "decklist/unreadable"),
        ("a.cod", '<!DOCTYPE d [<!ENTITY a "b">]><deck/>', "decklist/unreadable"),
    ],
)
def test_no_false_count_stands_beside_an_error(cli, write, name, text, code):
    write(FILES | {f"decks/{name}": text})
    assert cli.json("check").codes == [code]
