"""A spreadsheet's cell of rules text, in a game that has nothing but its rules.yaml."""

import pytest

from cardwright import load_game
from tests.english.duel_set import DUEL, duel_set

AURA = "Your other minions have +1 Attack."


@pytest.fixture(scope="module")
def duel():
    return load_game(DUEL)


@pytest.mark.parametrize(
    ("kind", "cell", "entries"),
    [
        (
            "minion",
            "Battlecry: Draw a card. On death - Mill 1.",
            [{"battlecry": "Draw a card."}, {"deathrattle": "Mill 1."}],
        ),
        ("minion", "Taunt, Rush\nBattlecry: Draw a card.", ["Taunt, Rush", {"battlecry": "Draw a card."}]),
        ("minion", "Battlecry: Draw a card. Taunt", [{"battlecry": "Draw a card."}, "Taunt"]),
        ("minion", f"Taunt\n{AURA}", ["Taunt", AURA]),
        ("minion", f"Battlecry: Draw a card.\n{AURA}", [{"battlecry": "Draw a card."}, AURA]),
        ("minion", "Battlecry: Draw a card.\nMill 1.", [{"battlecry": "Draw a card. Mill 1."}]),
        ("minion", "Spell Damage +1\nTaunt", [{"spell_damage": 1}, "Taunt"]),
        ("spell", "Extra cost: Discard a card. Draw 2.", [{"extra_cost": "Discard a card."}, {"spell": "Draw 2."}]),
        ("spell", 'Give a minion "Deathrattle: Mill 1."', [{"spell": 'Give a minion "Deathrattle: Mill 1."'}]),
        ("minion", "Battlecry: Sing.\nIt flies.", [{"battlecry": [{"manual": "Sing."}]}, {"manual": "It flies."}]),
        ("spell", "Battlecry: Draw a card.", [{"manual": "Battlecry: Draw a card."}]),
    ],
)
def test_each_line_becomes_an_entry(duel, kind, cell, entries):
    assert duel.ruleset.split_effects(cell, duel, kind) == entries


def test_an_imported_card_may_speak_of_itself_by_name(cli, write):
    line = "Whenever you play a spell, Ada gains +1 Attack."
    write({"set.csv": f'name,kind,cost,attack,health,effects\nAda,minion,1,1,1,"{line}"\nBo,minion,1,1,1,"{line}"\n'})
    folder = duel_set(write, "")
    assert cli("import", "set.csv", "--into", ".").exit_code == 0
    game = load_game(folder)
    assert [(each.name, game.ruleset.is_manual(each)) for each in game.cards] == [("Ada", False), ("Bo", True)]
