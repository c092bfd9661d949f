from pathlib import Path

import pytest

from cardwright.content.game.keywords import Keywords
from cardwright.translations.agreement import Comparer, Glossary


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("Infligez 2", "Infligez 3", "numbers"),
        ("Piochez deux", "Piochez trois", "numbers"),
        ("Gagnez [gem]", "Gagnez [gemme]", "symbols"),
        ("sort marin", "sort de feu", "keywords"),
        ("Coût {cost}", "Coût {coût}", "symbols"),
        ("Coût {cost}", "*Coût {cost}", "bad-markup"),
        ('"Marée"', '"Marée', "syntax"),
        ('"Marée"', '"La "Marée""', "syntax"),
        ('"Marée"', "“Marée”", "syntax"),
        ('msgid "Tide"\nmsgstr "Marée"', 'msgid "Spark"\nmsgstr "Marée"', "duplicate"),
    ],
)
def test_a_wrong_translation_is_an_error_on_its_line_and_stops_a_print(cli, embers, old, new, code):
    embers(old, new)
    fault = cli.json("check", "game").diagnostics[0]
    assert (fault["severity"], fault["code"]) == ("error", f"translation/{code}")
    assert new.split("\n")[-1] in Path(fault["file"]).read_text("utf-8").split("\n")[fault["line"] - 1]
    assert cli("print", "game", "--language", "fr").exit_code == 1


def test_a_translator_can_vouch_for_a_difference(cli, embers):
    embers('"Jouez une carte."', '"Jouez."')
    assert cli.json("check", "game").codes == ["translation/numbers"]
    embers("#. Under Your turn", "# Differs on purpose\n#. Under Your turn")
    assert cli.json("check", "game").codes == []


def test_missing_translations_are_counted(cli, embers):
    embers('"Marée"', '""')
    embers('"feu"', '" "')
    [fault] = cli.json("check", "game").diagnostics
    assert fault["message"] == "`fr` has no translation for 2 of 13 texts: 1 name and 1 term"
    assert cli("check", "game/translations/fr.po", "--strict").exit_code == 1
    assert cli("check", "game/decks/mixed.txt", "--strict").exit_code == 0


@pytest.mark.parametrize(
    ("old", "new", "file"),
    [
        ("Draw two cards.", "Everyone discards.", "cards/spells.yaml"),
        ("name: Tide", "name: Tides", "cards/spells.yaml"),
        ("Play 1 card.", "Play 2 cards.", "aid.yaml"),
    ],
)
def test_a_changed_source_stays_outdated_until_the_translator_has_seen_it(cli, embers, old, new, file):
    Path("game/decks/mixed.txt").unlink()
    embers(old, new, file)
    for _ in range(2):
        [fault] = cli.json("check", "game").diagnostics
        assert fault["code"] == "translation/outdated"
        assert f"from `{old.removeprefix('name: ')}`" in fault["message"]
        cli("translate", "game")
    embers("#, fuzzy\n", "")
    assert "translation/outdated" not in cli.json("check", "game").codes


def test_two_cards_with_one_translated_name(cli, embers):
    embers("Marée", "Étincelle")
    assert cli.json("check", "game").codes == ["translation/same-name", "deck/ambiguous-card"]


@pytest.mark.parametrize(
    ("language", "source", "text", "codes"),
    [
        ("fr", "Gain 1,500 ATTACK.", "Gagnez 1\u202f500 ATTAQUE.", []),
        ("de", "Move 1.5 spaces.", "Ziehe 1,5 Felder.", []),
        ("fr", "Draw a card.", "Piochez 1 carte.", []),
        ("fr", "Roll 1-3.", "Faites de 1 à 3.", []),
        ("ja", "Gain +2 and draw 3.", "攻撃力＋２、３枚引く。", []),
        ("ar", "Draw 3.", "اسحب ٣", []),
        ("fr", "Gain +2.", "Gagnez −2.", ["numbers"]),
        ("fr", "Deal 2, then 2.", "Infligez 2.", ["numbers"]),
        ("fr", "Deal X.", "Infligez 1.", ["numbers"]),
        ("fr", "Lead a ♥.", "Entamez ♠.", ["symbols"]),
        ("fr", "It gains Guard.", "Elle gagne la garde.", []),
        ("fr", "It gains Guard.", "Elle gagne Protection.", ["keywords"]),
        ("fr", "It rests.", "Elle gagne Garde.", ["keywords"]),
        ("fr", "Keep it.", "Garde la carte.", []),
        ("fr", "It gains Scavenge 2.", "Elle gagne Garde 2.", ["keywords"]),
    ],
)
def test_what_counts_as_a_difference(language, source, text, codes):
    comparer = Comparer(
        ("en", language), (), Keywords({}), Glossary({"Guard": "Garde", "Scavenge {n}": "Charognard {n}"}, {})
    )
    assert [each.code.partition("/")[2] for each in comparer.differences("effect", source, text)] == codes
