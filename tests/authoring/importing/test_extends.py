import shutil
from pathlib import Path

import pytest

from cardwright.content.discovery import bundled_games

HEADER = "ID,Name,Kind,Types,ATK,Cost,Life,Effects\n"


@pytest.fixture
def miryiad(imported):
    return lambda text, *options: imported(text, "--extends", "miryiad", *options)


def test_columns_take_the_games_kinds_terms_and_effects(miryiad):
    result = miryiad(
        HEADER
        + 'A-1,Teso,SOUL,FIRE UNDEAD,500,1,,"ON ATTACK: Draw 2 cards, discard 2 cards. ON PLAY: Sing a song."\n'
        + "A-2,Zap,Wits,Quick,0,2,-,Draw a card.\n"
        + "A-3,Home,Life Card,,,,5,\n"
    )
    teso = result.game.card("A-1")
    assert (teso.kind, teso.fields) == ("soul", {"attack": 500, "life_cost": 1, "types": ("fire", "undead")})
    assert [(line.keyword, line.manual) for line in result.game.rules_lines(teso)] == [
        ("ON ATTACK", False),
        ("ON PLAY", True),
    ]
    assert result.game.card("A-2").fields == {"life_cost": 2, "types": ("quick",)}
    assert result.game.card("A-3").fields == {"life": 5, "types": ()}
    assert (result.codes, result.summary["manual"]) == ([], 1)


def test_headers_in_a_designers_own_words(miryiad):
    result = miryiad(
        "Card #,Card Name,Card Type,Soul Type,Element,Attack Points,Life Cost,Life Points\n"
        "A-1,Ant,Soul,Beast,Dark-Fire,100,1,\n"
        "A-2,Home,Life,,Astral,,,4\n"
    )
    assert {card.id: card.fields for card in result.game.cards} == {
        "A-1": {"attack": 100, "life_cost": 1, "types": ("beast", "dark", "fire")},
        "A-2": {"life": 4, "types": ("astral",)},
    }
    assert result.codes == []


def test_rows_that_were_left_out_come_in_once_their_column_is_named(miryiad):
    assert miryiad("name,kind,might,cost\nAnt,soul,100,1\nZap,wits,,1\n").codes == ["misfit"]
    result = miryiad(None, "--map", "might=attack")
    assert (result.cards["ant"]["attack"], "might" in result.game.kinds["soul"].fields) == (100, False)


def test_a_type_line_holds_the_kind_and_the_types(miryiad):
    result = miryiad("name,type,attack,cost\nAnt,Soul - fire beast,100,1\nZap,QUICK WITS,,1\n")
    assert (result.column("kind"), result.column("types")) == (["soul", "wits"], [["fire", "beast"], ["quick"]])


def test_without_a_column_of_kinds_the_fields_tell(miryiad):
    result = miryiad("name,type,attack,life cost,life\nAnt,FIRE,100,1,\nZap,,,1,\nHome,,,,4\n")
    assert {card.name: card.kind for card in result.game.cards} == {"Ant": "soul", "Zap": "wits", "Home": "life"}
    assert result.cards["ant"]["types"] == ["fire"]


def test_a_new_term_is_added_and_a_slip_is_not(miryiad):
    result = miryiad(HEADER + "1,Ant,soul,PLANT,1,1,,\n2,Bee,soul,DRAK,1,1,,\n")
    assert (result.column("types"), result.codes) == ([["plant"]], ["game-changed", "misfit"])
    assert "did you mean `dark`?" in result.diagnostics[1]["hint"]


def test_rows_that_the_rules_cannot_play_are_reported(miryiad):
    result = miryiad(HEADER + "1,Ant,soul,,X,1,,\n2,Bee,soul,,1,,,\n3,Cat,suol,,1,1,,\n4,Dog,soul,,1,1,,\n")
    assert (result.column("name"), result.codes, result.summary["left_out"]) == (["Dog"], ["misfit"] * 3, 3)


@pytest.mark.parametrize("format", ["csv", "json"])
def test_an_export_imports_again(cli, imported, format):
    # A sheet cannot declare the keywords and tokens of the Wildwood cards.
    shutil.copytree(bundled_games()["miryiad"], "sample", ignore=shutil.ignore_patterns("wildwood.yaml"))
    assert cli("export", "sample", "--to", format, "-o", f"all.{format}").exit_code == 0
    result = imported(None, "--extends", "miryiad", file=f"all.{format}")
    assert cli("export", "game", "--to", format, "-o", f"again.{format}").exit_code == 0
    lines = [
        sorted(Path(f"{name}.{format}").read_text("utf-8").replace(",\n", "\n").splitlines())
        for name in ("all", "again")
    ]
    assert (lines[0], result.summary["left_out"]) == (lines[1], 0)


def test_a_game_in_another_folder_can_be_extended(imported, write):
    write({"base/game.yaml": "format: 1\nname: Base\nkinds: {unit: {fields: {Power: integer}}}"})
    result = imported("name,POWER\nAnt,2\n", "--extends", "base")
    assert (result.game.spec.extends, result.column("kind"), result.column("Power")) == ("../base", ["unit"], [2])
