import json
from itertools import combinations

import pytest

from cardwright.preview.deck_figures import at_least
from tests.preview.running import until
from tests.render.pdf_reader import read_pages

FIRST = {"file": "decks/first.yaml"}
LIST = "3 Ember\n2x brûlé\nTide x3\n2 Spark\nAlpha\n"


def verdict(preview):
    return preview.json("/game")["decks"][0]["verdict"]


@pytest.mark.parametrize("hand", [1, 3, 7])
def test_the_odds_agree_with_a_count_of_every_hand(hand):
    hands = list(combinations(range(7), hand))
    for copies in range(8):
        for wanted in (1, 2, 3):
            hits = sum(sum(card < copies for card in held) >= wanted for held in hands)
            assert at_least(wanted, copies, 7, hand) == pytest.approx(hits / len(hands))


def test_a_deck_has_counts_a_cost_chart_and_odds(preview):
    deck = preview.json("/deck", FIRST | {"hand": 2})
    main, life = deck["sections"]
    assert (deck["name"], deck["verdict"], main["size"], life["size"]) == ("First", "legal", 10, 1)
    counts = {group["field"]: {row["label"]: row["count"] for row in group["rows"]} for group in main["groups"]}
    assert counts == {"kind": {"soul": 5, "wits": 5}, "types": {"fire": 5, "water": 3, "beast": 2}}
    cost = main["charts"][0]
    assert (cost["field"], cost["mean"]) == ("life_cost", 1.2)
    assert [(bar["label"], bar["count"]) for bar in cost["bars"]] == [(0, 2), (1, 6), (2, 0), (3, 2)]
    assert main["by_name"][0] == {"label": "Ember", "count": 3, "odds": pytest.approx([24 / 45, 3 / 45, 0])}


def test_the_odds_start_from_the_games_own_hand(preview):
    assert preview.json("/game")["opening_hand"] == 6


@pytest.mark.parametrize(
    ("question", "expected", "codes"),
    [
        ({"text": LIST}, "legal", []),
        ({"text": "\ufeff" + LIST.replace("\n", "\r\n")}, "legal", []),
        ({"text": "main: {Ember: 3, Brûlé: 2, Tide: 3, Spark: 2}\nlife: [Alpha]"}, "legal", []),
        ({"text": LIST + "Ember"}, "illegal", ["deck/main-size", "deck/copies"]),
        ({"text": LIST.replace("Spark", "Sprak")}, "illegal", ["deck/unknown-card"]),
        ({"text": LIST, "deck_format": "singleton"}, "illegal", ["deck/copies"] * 4),
    ],
)
def test_a_pasted_list_is_checked(preview, question, expected, codes):
    deck = preview.json("/deck", question)
    assert (deck["verdict"], [problem["code"] for problem in deck["problems"]]) == (expected, codes)


def test_the_verdict_follows_the_deck_and_is_withheld_while_its_cards_are_broken(preview, game):
    game.edit("decks/first.yaml", "Ember: 3", "Ember: 2")
    until(lambda: verdict(preview) == "illegal")
    game.edit("decks/first.yaml", "Ember: 2", "Ember: 3")
    until(lambda: verdict(preview) == "legal")
    game.edit("cards/souls.yaml", "attack: 300", "attack: lots")
    until(lambda: verdict(preview) == "unknown")
    deck = preview.json("/deck", FIRST)
    assert (deck["stale"], deck["printable"], deck["sections"][0]["by_name"][0]["label"]) == (True, False, "Ember")
    assert preview.request("/pdf", FIRST).status == 422


def test_the_pdf_is_the_one_that_is_printed(preview, game, cli, tmp_path):
    assert cli("print", game.folder / "decks/first.yaml", "--paper", "letter", "-o", "deck.pdf").exit_code == 0
    assert preview.request("/pdf", FIRST | {"paper": "letter"}).body == (tmp_path / "deck.pdf").read_bytes()
    (tmp_path / "pasted.pdf").write_bytes(preview.request("/pdf", {"text": "10 Ember"}).body)
    assert len(read_pages(tmp_path / "pasted.pdf")) == 2


def test_a_card_that_cannot_be_printed_stops_the_pdf(preview, game):
    game.edit("cards/souls.yaml", "Slow to anger.", "Slow to anger. " * 200)
    until(preview.problems)
    answer = preview.request("/pdf", FIRST)
    assert (answer.status, {problem["code"] for problem in json.loads(answer.body)}) == (422, {"print/overflow"})
