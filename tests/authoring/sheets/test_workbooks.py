import datetime

import pytest

from cardwright.authoring.sheets.workbook import reading
from tests.authoring.sheets.workbooks import cell, ods, row, xlsx


def test_cells_are_read_as_they_are_shown(imported):
    def dress(book):
        book.active["A2"].number_format = "000"
        book.active["A3"].number_format = '"B-"00'
        book.active["F2"].number_format = "0%"
        book.active["G2"].number_format = book.active["G3"].number_format = "\\+0;\\-0"

    rows = [
        ["id", "name", "weight", "made", "rare", "chance", "bonus"],
        [11, 1984, 1.234, datetime.date(2024, 1, 2), True, 0.25, 1],
        [7, "Bee", 0.1 + 0.2, datetime.datetime(2024, 3, 4), False, None, -2],
    ]
    result = imported(xlsx(dress, Cards=rows), file="cards.xlsx")
    assert result.codes == []
    assert [result.column(key) for key in rows[0]] == [
        ["011", "B-07"],
        ["1984", "Bee"],
        [1.234, 0.3],
        ["2024-01-02", "2024-03-04"],
        [True, False],
        ["25%", None],
        ["+1", "-2"],
    ]


def test_errors_and_formulas_without_a_result_are_reported(imported):
    rows = [["name", "cost"], ["Ant", 1], ["Bee", "=B2+1"], ["Cat", "#DIV/0!"]]
    result = imported(xlsx(Cards=rows), file="cards.xlsx")
    assert result.column("cost") == [1, None, None]
    assert result.messages == [
        "row 3 of `Cards`: column `cost` holds a formula with no stored result, so no value is taken from it",
        "row 4 of `Cards`: column `cost` holds the spreadsheet error `#DIV/0!`, so no value is taken from it",
    ]


def test_a_merged_cell_speaks_for_each_of_its_rows(imported):
    rows = [["kind", "name"], ["bug", "Ant"], [None, "Bee"], ["pet", "Cat"]]
    result = imported(xlsx(lambda book: book.active.merge_cells("A2:A3"), Cards=rows), file="cards.xlsx")
    assert result.column("kind") == ["bug", "bug", "pet"]


SHEETS = {
    "Notes": [["Remember to playtest"]],
    "Units": [["Name", "Power"], ["Ant", 1]],
    "Spells": [["Title", "Cost"], ["Zap", 2]],
    "Old": [["Name"], ["Dodo"]],
    "Change log": [["Card", "Change"], ["Ant", "Weaker"]],
}


def test_sheets_become_kinds_and_the_others_are_named(imported):
    result = imported(xlsx(lambda book: setattr(book["Old"], "sheet_state", "hidden"), **SHEETS), file="cards.xlsx")
    assert {card["name"]: card["kind"] for card in result.cards.values()} == {"Ant": "units", "Zap": "spells"}
    assert result.messages == [
        "sheet `Old`: left out, being hidden",
        "sheet `Notes`: left out, being without a column of names",
        "sheet `Change log`: left out, being named like notes about the cards",
    ]


@pytest.mark.parametrize("sheet", ["spells", "3"])
def test_a_chosen_sheet_is_remembered(imported, sheet):
    assert imported(xlsx(**SHEETS), "--sheet", sheet, file="cards.xlsx").column("name") == ["Zap"]
    assert imported(None, file="cards.xlsx").column("name") == ["Zap"]


def test_pruning_one_sheet_spares_the_others(imported):
    imported(xlsx(**SHEETS), file="cards.xlsx")
    assert imported(None, "--sheet", "Units", "--prune", file="cards.xlsx").summary["removed"] == 0


def test_an_unknown_sheet_is_a_wrong_call(cli, write):
    write({"cards.xlsx": xlsx(**SHEETS)})
    result = cli("import", "cards.xlsx", "--into", "game", "--sheet", "Spels")
    assert result.exit_code == 2
    assert "did you mean `Spells`?" in result.output


def test_ods(imported):
    blanks = '<table:table-cell table:number-columns-repeated="1000"/>'
    content = ods(
        row(cell("name"), cell("cost"), cell("chance"), blanks)
        + row(
            cell("Ant"),
            cell("1,234", 'table:formula="of:=1.234" office:value-type="float" office:value="1.234"'),
            cell("25%", 'office:value-type="percentage" office:value="0.25"'),
        )
        + row(blanks, times=3)
        + row(cell("Bee"), '<table:table-cell table:formula="of:=1+1"/>', cell("1%"))
        + row(cell("Cat"), cell("#REF!", 'office:value-type="string" calcext:value-type="error"'), cell("2%"))
        + row(blanks, times=1_000_000)
    )
    result = imported(content, file="cards.ods")
    assert (result.column("cost"), result.column("chance")) == ([1.234, None, None], ["25%", "1%", "2%"])
    assert [(found["code"], found["line"]) for found in result.diagnostics] == [
        ("import/no-value", 6),
        ("import/no-value", 7),
    ]


def test_a_small_file_that_spans_too_many_cells_is_refused(imported):
    far = xlsx(lambda book: book.active.cell(1_000_000, 16_000, "x"), Cards=[["name"], ["Ant"]])
    repeated = ods(row(cell("x", 'office:value-type="string" table:number-columns-repeated="999"'), times=1_000_000))
    assert imported(far, file="cards.xlsx").codes == imported(repeated, file="cards.ods").codes == ["too-large"]


def test_a_workbook_that_unpacks_too_far_is_refused(imported, monkeypatch):
    monkeypatch.setattr(reading, "MOST_UNPACKED", 1000)
    assert imported(xlsx(**SHEETS), file="cards.xlsx").codes == ["too-large"]


PIECES = {
    "Cards": [["Name", "Cost"], ["Ant", 1]],
    "Heroes": [["Hero", "Cost"], ["Ada", 2]],
    "Bits": [["Token Name", "Cost"], ["Coin", 3]],
}


def test_a_column_may_be_called_after_what_its_sheet_lists(imported):
    result = imported(xlsx(**PIECES), file="book.xlsx")
    assert (result.codes, sorted(result.column("name"))) == ([], ["Ada", "Ant", "Coin"])


def test_a_sheet_that_is_added_later_gives_its_name_to_its_kind(imported):
    imported(xlsx(**PIECES), "--sheet", "Cards", file="book.xlsx")
    assert imported(None, "--sheet", "Bits", file="book.xlsx").cards["coin"]["kind"] == "bits"


def test_the_next_version_of_a_workbook_has_the_same_sheets_taken(imported):
    odd = [["What", "Cost"], ["Gem", 4]]
    imported(xlsx(**PIECES, Odd=odd), "--sheet", "Cards", "--sheet", "Odd", file="v1.xlsx")
    result = imported(xlsx(**PIECES, Odd=[odd[0], ["Gem", 5]]), file="v2.xlsx")
    assert {id: card["cost"] for id, card in result.cards.items()} == {"ant": 1, "gem": 5}
