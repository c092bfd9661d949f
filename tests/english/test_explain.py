"""`cardwright explain`, and the words in which lines are said back."""

import pytest

from cardwright import load_game
from cardwright.content.model import Context
from cardwright.english.wording import say_effect
from tests.english.duel_set import DUEL, card, duel_set

#: A line, and under it what it means.
SAID = """
Battlecry: Give another friendly minion +2 Attack this turn.
Battlecry: Another minion you control (you choose) gets +2 Attack until the end of the turn.
Battlecry: Give a minion +1 Health.
Battlecry: A minion on the board (you choose) gets +1 Health permanently.
Battlecry: Each player sacrifices a minion.
Battlecry: Each player sacrifices a minion they control (they choose).
Battlecry: Deal 3 damage to a random enemy.
Battlecry: This minion deals 3 damage to a minion your opponent controls, or your opponent (at random).
Battlecry: Freeze a minion. It gains +1 Attack. Destroy another minion.
Battlecry: Freeze a minion on the board (you choose) [A]. Then minion [A] gets +1 Attack permanently. Then destroy another minion on the board other than minion [A] (you choose).
Battlecry: Look at the top 3 cards of your deck. Put one into your hand and the rest on the bottom.
Battlecry: Look at the top 3 cards of your deck. Then put a card from among those cards (you choose) into your hand. Then put the rest of those cards on the bottom of your deck.
Battlecry: Destroy an enemy minion unless its controller pays 3 life.
Battlecry: Choose a minion your opponent controls. Then the controller of that minion may lose 3 life. If they do not, destroy that minion.
Battlecry: Choose one: Draw a card; or gain 2 Armor.
Battlecry: Choose 1 of these: (1) draw 1 card; (2) gain 2 Armor.
Battlecry: Roll a die. If it is 4 or more, draw 2 cards.
Battlecry: Let X be the roll of a die with 6 sides. Then if X is 4 or more, draw 2 cards.
Battlecry: Your minions can't take damage this turn.
Battlecry: Until the end of the turn: cards can't deal any damage to minions you control.
Deathrattle: Summon two 1/1 Wisps with Taunt.
Deathrattle: Create 2 minion tokens named Wisp with 1 Attack, 1 Health and Taunt, and put them onto the board under your control.
Whenever a friendly minion is healed, gain that much life.
Whenever X Health is restored to a minion you control, restore X Health to you.
The first time you play a spell each turn, draw a card.
At most once a turn, whenever you play a spell, draw 1 card.
At the end of your turn, return this minion to your hand.
At the end of your turn, put this minion into its owner's hand.
If a friendly minion would die, return it to your hand instead.
If a minion you control would be destroyed, instead put that minion into your hand.
Adjacent minions have Taunt.
Each minion on the board that is next to this minion has Taunt.
Enemy minions must attack if able.
Minions your opponent controls must declare an attack if able.
Costs 1 less for each card in your hand.
This minion gets -1 Cost for each card in your hand. This works wherever this minion is.
""".strip().splitlines()  # noqa: E501


@pytest.fixture(scope="module")
def duel():
    return load_game(DUEL)


@pytest.mark.parametrize(("line", "means"), list(zip(SAID[::2], SAID[1::2], strict=True)))
def test_a_line_is_said_back_in_full(duel, line, means):
    language = duel.ruleset.language
    effects = language.reader.read(line, Context(duel, "minion")).effects
    assert [say_effect(effect, language.vocabulary, "minion") for effect in effects] == [means]


def test_a_card_is_explained_line_by_line(cli, write):
    duel_set(write, card("battlecry: draw two, manual: Sing.") + card("", name="Bo"))
    assert cli("explain", ".").output.splitlines() == [
        "Ada (minion)",
        "  Battlecry: draw two",
        "    means: Battlecry: Draw 2 cards.",
        "  Sing.",
        "    It has `manual` words, which people carry out.",
    ]
    assert cli("explain", ".", "bo").output == "Bo (minion)\n  It has no effects.\n"


@pytest.mark.parametrize(
    ("arguments", "kind", "means"),
    [
        (["Draw two"], "spell", "Draw 2 cards."),
        (["deathrattle: Draw two"], "minion", "Deathrattle: Draw 2 cards."),
        (["Costs 1 less.", "--kind", "Spell"], "spell", "This spell gets -1 Cost. This works wherever this spell is."),
    ],
)
def test_a_line_is_tried_on_the_kind_that_it_suits(cli, arguments, kind, means):
    (explained,) = cli.json("explain", DUEL, *arguments).summary["cards"]
    assert (explained["kind"], explained["lines"][0]["means"]) == (kind, [means])


@pytest.mark.parametrize(
    ("arguments", "code", "column"),
    [
        (["Draw 2 zebras."], "card/bad-words", 8),
        (["spell: Draw 2 zebras."], "card/bad-words", 15),
        (["Battlecry: Draw a card.", "--kind", "spell"], "card/never-fires", 1),
        (["Adda"], "deck/unknown-card", None),
    ],
)
def test_what_cannot_be_explained_is_an_error(cli, write, arguments, code, column):
    duel_set(write, card("Taunt"))
    result = cli.json("explain", ".", *arguments)
    assert (result.exit_code, result.codes, result.summary) == (1, [code], {"cards": []})
    assert result.diagnostics[0]["column"] == column


def test_a_game_without_effects_and_an_unknown_kind_are_refused(cli):
    assert cli.json("explain", "the-miri").codes == ["game/no-interpreter"]
    assert cli("explain", DUEL, "Draw a card.", "--kind", "minoin").exit_code == 2
