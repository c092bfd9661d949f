"""A workbook is imported as its designer sees it, or a warning names the doubt."""

import datetime
import io
from pathlib import Path

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from tests.authoring.sheets.workbooks import as_excel_saves, cell, ods, png, row, xlsx

BOOK = "cards.xlsx"
NAMES = [["Name", "Art", "Cost"], ["Ant", None, 1], ["Bee", None, 2]]


def formatted(*cells):
    """A column `v` of values, each with its number format."""

    def dress(book, sheet):
        for number, (value, code) in enumerate(cells, 1):
            sheet.write(number, 1, value, book.add_format({"num_format": code}))

    return as_excel_saves([["name", "v"], *([f"C{number}"] for number in range(len(cells)))], dress)


def test_what_is_struck_out_is_left_out(imported):
    def dress(book, sheet):
        struck, raised = book.add_format({"font_strikeout": True}), book.add_format({"font_script": 1})
        sheet.write_rich_string("B2", "Deal ", struck, "3", "2 damage.")
        sheet.write_rich_string("B3", "Score 2", raised, "3", " on the 1", raised, "st", " turn.")
        sheet.write_row("A4", ["Wasp", "Cut.", 1], struck)
        sheet.write_rich_string("B5", "Draw ", struck, "and discard", " a card.")
        sheet.write("C5", 9, struck)
        sheet.write("A6", "Gnat", struck)
        sheet.write("D1", "Old", struck)

    rows = [["Name", "Text", "Cost"], ["Bee", "", 1, 7], ["Moth", "", 2], [], ["Flea"], ["", "Bite.", 3]]
    result = imported(as_excel_saves(rows, dress), file=BOOK)
    assert result.column("text") == ["Deal 2 damage.", "Score 2³ on the 1st turn.", "Draw a card."]
    assert (result.column("cost"), list(result.game.kinds["card"].fields)) == ([1, 2, None], ["cost"])
    assert result.messages == [
        "rows 2 and 5 of `Cards`: in `Text`, struck-out words are left out (cell B2)",
        "rows 4 and 6 of `Cards`: left out, being struck out",
        "row 5 of `Cards`: in `Cost`, a struck-out cell is taken as blank (cell C5)",
    ]


def test_runs_that_are_stored_in_their_cell(imported):
    text = CellRichText(
        "Gain ", TextBlock(InlineFont(strike=True), "3"), "2", TextBlock(InlineFont(vertAlign="superscript"), "n")
    )
    result = imported(xlsx(Cards=[["Name", "Text"], ["Ant", text]]), file=BOOK)
    assert (result.column("text"), result.codes) == (["Gain 2n"], ["formatting"])


def test_a_rule_that_strikes_out_is_named(imported):
    def dress(book, sheet):
        rule = {"type": "formula", "criteria": "=$C2>1", "format": book.add_format({"font_strikeout": True})}
        sheet.conditional_format("A2:C3", rule)

    assert "may strike out cells in A2:C3" in imported(as_excel_saves(NAMES, dress), file=BOOK).messages[0]


def test_an_escaped_line_end_is_a_line_end(imported):
    rows = [["Name", "Text"], ["Flea", "One\r\nTwo_x000D_\nThree _x000D_"]]
    assert imported(as_excel_saves(rows, lambda *_: None), file=BOOK).column("text") == ["One\nTwo\nThree"]


def test_number_formats(imported):
    shown = {
        (45293, "m/d"): "1/2",
        (45294, "m-d"): "1-3",
        (1 / 3, "# ?/?"): "1/3",
        (2.5, "# ?/?"): "2 1/2",
        (0.5, "?/8"): "4/8",
        (1, '0" gold"'): "1 gold",
        (1200.5, '#,##0.0#\\ "kg"'): "1,200.5 kg",
        (90 / 86400, "mm:ss"): "01:30",
        (1.5, "[h]:mm"): "36:00",
        (0.75, "h:mm AM/PM"): "6:00 PM",
        (0.125, "0.0%"): "12.5%",
        (0, '0;-0;"X"'): "X",
        (-2, '[Green]+0" VP";[Red]-0" VP"'): "-2 VP",
        (1, '[=1]0" card";0" cards"'): "1 card",
        (3, '[=1]0" card";0" cards"'): "3 cards",
        (12000, '0,"k"'): "12k",
        (1234, "00-000"): "01-234",
        (4, 'General"x"'): "4x",
        ("Fire", '@" Clan"'): "Fire Clan",
    }
    result = imported(formatted(*shown), file=BOOK)
    assert (result.column("v"), result.codes) == (list(shown.values()), [])


@pytest.mark.parametrize(
    ("value", "code", "taken", "words"),
    [
        (45293, "d-mmm", "2-Jan", "`2-Jan` is stored as a date"),
        (2.6, "0", 2.6, "shown as 3 holds 2.6"),
        (5, ";;;", 5, "shown as blank holds 5"),
        (1e300, "mm:ss", "1" + "0" * 300, "cannot be followed"),
        (1200, '"$"#,##0.00', 1200, "`$1,200.00` and its like are read as numbers"),
    ],
    ids=["month", "rounded", "hidden", "huge", "money"],
)
def test_a_format_that_leaves_a_doubt(imported, value, code, taken, words):
    result = imported(formatted((value, code)), file=BOOK)
    assert (result.column("v"), [words in message for message in result.messages]) == ([taken], [True])


def test_a_field_of_numbers_or_dates_takes_what_is_stored(imported):
    imported(formatted((1, "0")), file=BOOK)
    assert imported(formatted((2, '0" gold"')), file=BOOK).column("v") == [2]
    Path("game").rename("other")
    imported(formatted((datetime.date(2024, 1, 2), "yyyy-mm-dd")), file=BOOK)
    assert imported(formatted((45294, "m/d")), file=BOOK).column("v") == ["2024-01-03"]


def test_pictures_in_and_over_cells_become_art(imported):
    def dress(colour):
        def add(book, sheet):
            sheet.embed_image("B2", "a.png", {"image_data": io.BytesIO(png(colour))})
            sheet.insert_image("B2", "b.png", {"image_data": io.BytesIO(png("blue")), "y_offset": 18})
            sheet.insert_image("H9", "logo.png", {"image_data": io.BytesIO(png("black"))})

        return as_excel_saves(NAMES, add)

    result = imported(dress("red"), file=BOOK)
    assert [Path("game", art).read_bytes() for art in result.column("art")] == [png("red"), png("blue")]
    assert result.messages == ["the picture at H9 of `Cards` cannot be given to a card"]
    assert imported(dress("green"), file=BOOK).column("art") == result.column("art")
    assert Path("game/art/imported/embedded/ant.png").read_bytes() == png("green")


def test_a_second_column_of_pictures_holds_their_paths(imported):
    def dress(book, sheet):
        for at, colour in (("B2", "red"), ("D2", "blue")):
            sheet.embed_image(at, "a.png", {"image_data": io.BytesIO(png(colour))})
        sheet.write("D1", "Badge")
        sheet.write_formula("B3", '=_xlfn.IMAGE("https://example.com/a.png")', None, "#VALUE!")

    result = imported(as_excel_saves(NAMES, dress), file=BOOK)
    assert Path("game", result.cards["ant"]["badge"]).read_bytes() == png("blue")
    assert "a formula for a picture that is kept elsewhere" in result.messages[0]


def test_ods_is_read_alike(imported):
    styles = """
      <style:style style:name="cut"><style:text-properties style:text-line-through-style="solid"/></style:style>
      <style:style style:name="cut2"><style:text-properties style:text-line-through-type="single"/></style:style>
      <style:style style:name="up"><style:text-properties style:text-position="super 58%"/></style:style>"""
    frame = '<drawing:frame><drawing:image xlink:href="Pictures/a.png"/></drawing:frame>'
    picture = f"<table:table-cell>{frame}</table:table-cell>"
    rows = (
        row(*map(cell, ["name", "text", "price", "stats", "art"]))
        + row(
            cell("Ant"),
            cell('Deal <text:span text:style-name="cut">3</text:span>2<text:span text:style-name="up">2</text:span>.'),
            cell("1 gold", 'office:value-type="float" office:value="1"'),
            cell("1/2", 'office:value-type="date" office:date-value="2024-01-02"'),
            picture,
        )
        + row(cell("Wasp", 'office:value-type="string" table:style-name="cut2"'), cell("Cut."))
    )
    result = imported(ods(rows, styles, {"Pictures/a.png": png("red")}), file="cards.ods")
    assert [result.column(key) for key in ("text", "price", "stats")] == [["Deal 2²."], ["1 gold"], ["1/2"]]
    assert Path("game", result.cards["ant"]["art"]).read_bytes() == png("red")
    assert result.codes == ["struck-out", "struck-out"]
