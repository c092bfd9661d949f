"""The bundled sample set. Its scenarios are run with the other games', in test_conformance.py."""

import re
from collections import Counter

import pytest

from cardwright import load_game
from cardwright.content.decks.reader import read_deck
from cardwright.diagnostics import Problems
from cardwright.games.miryiad.steps.base import VERBS


@pytest.fixture(scope="module")
def miryiad():
    return load_game("miryiad")


def test_it_uses_every_keyword_and_verb(miryiad):
    entries = [entry for card in miryiad.cards for entry in card.effects]
    assert set(VERBS.models) <= set(re.findall(r"'(\w+)':", str([entry.data for entry in entries])))
    assert {entry.key for entry in entries} >= set(miryiad.ruleset.declared.headings)
    assert "QUICK ABILITY" in {entry.line.keyword for entry in entries}
    assert {word for card in miryiad.cards for word in card.fields["types"]} == set(miryiad.spec.terms["types"])


def test_all_but_the_rulebooks_two_cards_are_marked_as_samples(miryiad):
    printed = {card.id: (card.name, dict(card.fields)) for card in miryiad.cards if not card.id.startswith("SAMPLE-")}
    assert printed == {
        "WCM-011": ("Feuflare Teso", {"attack": 500, "life_cost": 1, "types": ("fire", "undead")}),
        "WCM-109": ("Blaze the Bearded Dragon", {"life": 6, "types": ("fire", "familiar")}),
    }
    assert all(card.icon and card.flavor for card in miryiad.cards if card.id not in printed)


def test_every_effect_that_runs_is_in_a_scenario(miryiad):
    scenarios = "".join(file.read_text("utf-8") for file in (miryiad.folder / "scenarios").iterdir())
    running = [card for card in miryiad.cards if card.effects and not miryiad.ruleset.is_manual(card)]
    assert [card.name for card in running if card.name not in scenarios] == []


def test_each_starter_deck_has_a_type_of_its_own_and_runs_in_full(miryiad):
    leading = {}
    for file in (miryiad.folder / "decks").iterdir():
        cards = list(read_deck(miryiad, file, Problems()).cards())
        leading[file.stem] = Counter(word for card in cards for word in card.fields["types"]).most_common(1)[0][0]
        assert not any(map(miryiad.ruleset.is_manual, cards))
    assert leading == {"ember": "fire", "gloom": "dark", "starlight": "astral", "tide": "water", "wildwood": "earth"}


def test_a_set_that_extends_it_does_not_take_over_its_keywords(cli, write):
    card = "- {name: Captain, kind: soul, attack: 1, life_cost: 1, text: Rally 2 (Your troops cheer.)}"
    write({"game.yaml": "{format: 1, name: Mine, extends: miryiad}", "cards/a.yaml": card})
    assert cli("check", ".", "--strict").exit_code == 0
    assert not load_game(".").spec.keywords
