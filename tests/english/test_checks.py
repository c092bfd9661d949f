"""What `check` finds in the cards of any game that has rules."""

import pytest

from tests.english.duel_set import FIELDS, card, duel_set, marked

LOOT = "keywords:\n  Loot {n}: 'Deathrattle: Draw {n} cards.'\n"


@pytest.mark.parametrize(
    ("kind", "effects", "code", "words"),
    [
        ("spell", "^battlecry: Draw a card.", "never-fires", "it is for a minion; here, use `spell`"),
        ("spell", '^"Deathrattle: Draw a card."', "never-fires", "never happens on a spell"),
        ("minion", "deathrattle: ^Freeze this minion.", "no-such-target", "it has left play by then"),
        ("minion", "deathrattle: ^This minion gains +1 Attack.", "no-such-target", "it has left play by then"),
        ("minion", "deathrattle: ^This minion gains Taunt.", "no-such-target", "it has left play by then"),
        ("minion", "^extra_cost: Discard up to 2 cards.", "bad-value", "paid with nothing"),
        ("spell", "^Summon an Adda.", "unknown-reference", "did you mean `Ada`?"),
    ],
)
def test_what_can_never_work_is_an_error(cli, write, kind, effects, code, words):
    text, place = marked(card(effects, kind))
    duel_set(write, text)
    (fault,) = cli.json("check", ".").diagnostics
    assert (fault["severity"], fault["code"], (fault["line"], fault["column"])) == ("error", f"card/{code}", place)
    assert words in f"{fault['message']} {fault['hint']}"


@pytest.mark.parametrize(
    ("cards", "code"),
    [
        (card("Destroy a Dragon.", "spell"), "card/matches-nothing"),
        (card("Destroy a minion named Zed.", "spell"), "card/matches-nothing"),
        (card("extra_cost: Discard a card.", "spell"), "card/no-effect"),
    ],
)
def test_what_looks_like_a_slip_is_a_warning(cli, write, cards, code):
    duel_set(write, cards)
    result = cli.json("check", ".")
    assert (result.codes, result.exit_code) == ([code], 0)


def test_what_can_work_passes(cli, write):
    cards = [
        ("minion", "deathrattle: Deal 2 damage to all enemy minions., deathrattle: Return this minion to your hand."),
        ("spell", "Costs 1 less for each card in your hand., Summon a 1/1 Dragon."),
        ("spell", "Destroy a Dragon., Add a Plain to your hand."),
        ("spell", '"Give a minion \\"Deathrattle: Draw a card.\\""'),
    ]
    lines = "".join(card(effects, kind, f"A{index}") for index, (kind, effects) in enumerate(cards))
    duel_set(write, lines + f"- {{name: Plain, {FIELDS['minion']}}}")
    assert cli.json("check", ".").diagnostics == []


def test_a_sets_keyword_is_played_and_printed(cli, write):
    duel_set(write, card("Loot 2"), LOOT)
    (line,) = cli.json("explain", ".", "Ada").summary["cards"][0]["lines"]
    assert (line["printed"], line["means"]) == ("Loot 2", ["Loot 2: Deathrattle: Draw 2 cards."])


@pytest.mark.parametrize(
    ("keyword", "code"),
    [
        ("Loot {n}: Whenever you play a spell, draw {n} ^zebras.", "card/bad-words"),
        ("^Taunt: Charge", "game/bad-value"),
    ],
)
def test_a_keyword_is_checked_once_where_it_is_declared(cli, write, keyword, code):
    text, (line, column) = marked(f"keywords:\n  {keyword}\n")
    uses = "Loot 1" if "Loot" in keyword else "Rush"
    duel_set(write, card(uses) + card(f'"Battlecry: Give a minion {uses}."', name="Bo"), text)
    (fault,) = cli.json("check", ".").diagnostics
    assert (fault["code"], fault["file"], fault["line"], fault["column"]) == (code, "game.yaml", line + 3, column)


def test_a_keyword_is_translated_once_with_its_reminder(cli, write):
    folder = duel_set(write, card("Loot 2") + card("Loot 3", name="Bo"), LOOT)
    assert cli("translate", ".", "fr").exit_code == 0
    texts = (folder / "translations/fr.po").read_text("utf-8")
    assert 'msgid "Loot {n}"' in texts
    assert 'msgid "Deathrattle: Draw {n} cards."' in texts
    assert "Loot 2" not in texts
