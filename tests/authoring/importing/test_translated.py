"""Columns such as `Name (fr)`."""

import pytest

from cardwright.diagnostics import Problems
from cardwright.translations.edition import translated

SHEET = "Name,Name (fr),Text,Text (fr)\nAnt,Fourmi,Draw 2 cards.,Piochez 2 cartes.\nBee,,Sting.,Piquez.\n"


def french(result, key="name", language="fr"):
    return [getattr(card, key) for card in translated(result.game, language, Problems()).cards]


def test_they_become_a_translation_and_no_fields(imported):
    result = imported(SHEET)
    assert (result.codes, list(result.game.kinds["card"].fields)) == ([], [])
    assert (french(result), french(result, "text")) == (["Fourmi", "Bee"], ["Piochez 2 cartes.", "Piquez."])
    assert french(imported(SHEET.replace("Bee,", "Bee,Abeille"))) == ["Fourmi", "Abeille"]


def test_a_translation_that_the_source_has_left_behind_is_not_printed(imported, cli):
    imported(SHEET)
    assert french(imported(SHEET.replace("Draw 2", "Draw 3")), "text")[0] == "Draw 3 cards."
    assert any(code.startswith("translation/") and "missing" not in code for code in cli.json("check", "game").codes)


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("name,name_fr", "fr"),
        ("Title,Title [French]", "fr"),
        ("Name (en),Name (pt-br)", "pt_BR"),
        ("Name,Name FR", "fr"),
    ],
)
def test_ways_to_head_them(imported, header, language):
    result = imported(f"{header}\nAnt,Fourmi\n")
    assert (result.codes, result.column("name"), french(result, language=language)) == ([], ["Ant"], ["Fourmi"])


def test_the_games_language_is_the_source(imported, write):
    write({"game/game.yaml": "format: 1\nname: Bêtes\nlanguage: fr\n"})
    result = imported("Name (en),Name (fr)\nAnt,Fourmi\n")
    assert (result.column("name"), french(result, language="en")) == (["Fourmi"], ["Ant"])


def test_any_column_can_be_named_as_one(imported, cli):
    assert french(imported("Name,Nom\nAnt,Fourmi\n", "--map", "Nom=name@fr")) == ["Fourmi"]
    assert cli("import", "cards.csv", "--into", "game", "--map", "Nom=name@french!").exit_code == 2


def test_headers_that_only_look_like_them(imported):
    result = imported("Name,Name (old),Set,Set No,Time,Time (hr)\nAnt,Emmet,Core,A1,Day,2\n")
    assert list(result.game.kinds["card"].fields) == ["name_old", "set", "set_no", "time", "time_hr"]
