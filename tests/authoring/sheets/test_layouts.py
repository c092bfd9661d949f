"""Sheets that are not one header over a row for each card."""

import pytest

from tests.authoring.sheets.workbooks import xlsx

BOOK = "cards.xlsx"
STATS = ["attack_near", "attack_far", "defence_near", "defence_far"]
SIDEWAYS = "Name,Ant,Bee,Cat\nCost,1,2,3\nText,Dig.,Sting.,Nap.\n"


def merged(rows, *ranges):
    return xlsx(lambda book: [book.active.merge_cells(each) for each in ranges], Cards=rows)


@pytest.mark.parametrize(
    "content",
    [
        merged(
            [["Name", "Attack", None, "Defence"], [None, "Near", "Far", "Near", "Far"], ["Ant", 2, 3, 4, 5]],
            *("A1:A2", "B1:C1", "D1:E1"),
        ),
        "Name,Attack,,Defence,\n,Near,Far,Near,Far\nAnt,2,3,4,5\n",
        ",Attack,,Defence,\nName,Near,Far,Near,Far\nAnt,2,3,4,5\n",
    ],
    ids=["merged", "csv", "name below"],
)
def test_a_header_of_two_rows(imported, content):
    result = imported(content)
    assert ([result.column(key) for key in ("name", *STATS)], result.codes) == ([["Ant"], [2], [3], [4], [5]], [])


def test_a_group_adds_nothing_to_familiar_headers_and_may_come_again(imported):
    header = "Name,Stats,,Players,\n,Cost,Power,Few,Many\n"
    result = imported(f"{header}Ant,1,2,3,4\n{header}Bee,5,6,7,8\n")
    assert list(result.game.kinds["card"].fields) == ["cost", "power", "players_few", "players_many"]
    assert (result.column("power"), result.codes) == ([2, 6], ["skipped-row"])


def test_a_title_and_a_nameless_row_are_no_part_of_the_header(imported):
    result = imported("My game,,\nName,Colour,Size\n,Red,Big\nAnt,Blue,Small\n")
    assert (list(result.game.kinds["card"].fields), result.codes) == (["colour", "size"], ["skipped-row", "no-name"])


def test_cells_that_are_merged_across(imported):
    rows = [
        ["Name", "Near", "Far", "Text", "Flavor"],
        ["Ant", 3, None, "Dig deep."],
        ["Fliers"],
        ["Bee", 1, 2, "Hum.", "Bzz"],
    ]
    result = imported(merged(rows, "B2:C2", "D2:E2", "A3:E3"), file=BOOK)
    assert [result.column(key) for key in ("name", "far", "flavor")] == [["Ant", "Bee"], [3, 2], [None, "Bzz"]]
    assert result.codes == ["merged", "merged", "skipped-row"]
    assert "(cell B2)" in result.messages[0]


def test_rows_that_share_a_merged_name(imported):
    rows = [
        ["Name", "Cost", "Text"],
        ["Ant", 1, "Dig."],
        [None, None, "Carry."],
        ["Bee", 2, "Hum."],
        [None, 3, "Sting."],
    ]
    result = imported(merged(rows, "A2:A3", "A4:A5"), file=BOOK)
    assert result.column("text") == ["Dig.\nCarry.", "Hum.", "Sting."]
    assert (result.codes, result.diagnostics[0]["line"], result.summary["left_out"]) == (["merged"], 5, 0)


def test_cards_in_columns_are_a_named_guess_that_is_remembered(imported):
    result = imported(SIDEWAYS)
    assert (result.column("name"), result.column("cost"), result.codes) == (
        ["Ant", "Bee", "Cat"],
        [1, 2, 3],
        ["layout"],
    )
    assert imported(SIDEWAYS.replace("2", "lots")).messages[0].startswith("column C: left out")


def test_the_guess_about_columns_can_be_overruled(imported):
    text = "Name,Bite,Sting\nAttack,1,2\nDefense,3,4\n"
    assert imported(text).column("name") == ["Bite", "Sting"]
    assert imported(None, "--cards-in", "rows", "--prune").column("name") == ["Attack", "Defense"]
    assert imported(None).codes == []


@pytest.mark.parametrize("text", ["Name,Bite,Says\nAttack,1,Ouch\nDefense,3,Ha ha\n", "Name,Cost\nAttack,1\nPower,2\n"])
def test_cards_that_are_named_like_headers_stay_rows(imported, text):
    assert imported(text).column("name")[0] == "Attack"


def test_tables_side_by_side(imported):
    result = imported("Name,Cost,,Name,Cost\nAnt,1,,Cat,3\nBee,2\n")
    assert (result.column("name"), result.column("cost"), result.codes) == (
        ["Ant", "Bee", "Cat"],
        [1, 2, 3],
        ["layout"],
    )


def test_a_second_column_of_names_may_be_the_back(imported):
    assert imported("Name,Name\nAnt,Queen\n", "--map", "Name (2)=back.name").cards["ant"]["back"]["name"] == "Queen"


def test_sheets_with_the_same_headers_are_read_alike(imported):
    baker = [["Name", "Type"], ["Roll", "Action"], ["Pin", "Gear - Hand"], ["Cap", "Gear - Head"]]
    result = imported(xlsx(Baker=baker, Miner=[["Name", "Type"], ["Dig", "Action"]]), file=BOOK)
    assert (result.column("kind"), result.cards["dig"]["type"]) == (["baker"] * 3 + ["miner"], "Action")


def test_sheet_names_that_no_card_keeps_are_pointed_out_once(imported):
    book = xlsx(Baker=[["Name", "Type"], ["Roll", "Action"]], Miner=[["Name", "Type"], ["Dig", "Action"]])
    assert "whether it is from `Baker` or `Miner`" in imported(book, file=BOOK).messages[0]
    assert imported(None, file=BOOK).codes == []
    assert imported(None, "--map", "Type=type", file=BOOK).column("kind") == ["baker", "miner"]
