import csv
import io

import pytest
from PIL import Image


def sheet(cells, header="v", separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([("name", header), *((f"C{at}", c) for at, c in enumerate(cells))])
    return text.getvalue()


@pytest.mark.parametrize(
    ("cells", "type", "values"),
    [
        (["1", "12.0", "−3", "４"], "integer", [1, 12, -3, 4]),
        (["1", "X", "x", "2", "-"], "integer", [1, "X", "X", 2, "-"]),
        (["1.5", "1,5", "1.50", "1.5E+00", ".5"], "number", [1.5, 1.5, 1.5, 1.5, 0.5]),
        (["1,234.5", "1,200"], "number", [1234.5, 1200]),
        (["1.234,5", "1.200", "1\u202f234"], "number", [1234.5, 1200, 1234]),
        (["0.125", "1.125"], "number", [0.125, 1.125]),
        (["011", "12"], "text", ["011", "12"]),
        (["+1", "-1"], "text", ["+1", "-1"]),
        (["2E10", "5%"], "text", ["2E10", "5%"]),
        (["1" * 20], "text", ["1" * 20]),
        (["Yes", "no", "TRUE", "-"], "boolean", [True, False, True, None]),
        (["x", "", "X"], "boolean", [True, None, True]),
        (["2024-01-31", "31 Jan 2024", "Jan 31, 2024", "31.01.2024", "2024/1/31"], "date", ["2024-01-31"] * 5),
        (["31/01/2024", "01/02/2024"], "date", ["2024-01-31", "2024-02-01"]),
        (["1/31/2024", "1/2/2024"], "date", ["2024-01-31", "2024-01-02"]),
        (["Red", "red", "Red", "Blue", "Blue", "BLUE"], "choice", ["Red"] * 3 + ["Blue"] * 3),
        (["a, b", "b; c", "a"], "list", [["a", "b"], ["b", "c"], ["a"]]),
        (["Ant[face,1]", "Bee[face,1]", "Cat[face,1]"], "text", ["Ant[face,1]", "Bee[face,1]", "Cat[face,1]"]),
        (["a, far (1, 3)", "far (1, 3); a"], "list", [["a", "far (1, 3)"], ["far (1, 3)", "a"]]),
        (["Draw\xa0a\xa0new\xa0card", "10\xa0km"], "text", ["Draw a new card", "10\xa0km"]),
        (["Smith, Anna", "Jones, Bo"], "text", ["Smith, Anna", "Jones, Bo"]),
    ],
    ids=ascii,
)
def test_types(imported, cells, type, values):
    result = imported(sheet(cells))
    assert (result.field("v")["type"], result.column("v"), result.codes) == (type, values, [])


@pytest.mark.parametrize(
    ("cells", "separator", "values", "code"),
    [
        (["1,234"], ",", [1234], "unclear-number"),
        (["1.234"], ",", [1.234], "unclear-number"),
        (["1,234"], ";", [1.234], "unclear-number"),
        (["1.200", "900"], ",", [1200, 900], "unclear-number"),
        (["01/02/2024", "03/04/2024"], ",", ["01/02/2024", "03/04/2024"], "kept-as-text"),
        (["2024-01-01", "2024-01-02", "2024-13-45"], ",", ["2024-01-01", "2024-01-02", "2024-13-45"], "kept-as-text"),
        (["1", "2", "about 3"], ",", ["1", "2", "about 3"], "kept-as-text"),
        (["45322", "45337"], ",", [45322, 45337], "unclear-date"),
        (["$1", "$2", "$1,200.50"], ",", [1, 2, 1200.5], "unclear-number"),
        (["1,50 €", "2 €"], ";", [1.5, 2], "unclear-number"),
        (["$10.50", "£20.50"], ",", ["$10.50", "£20.50"], "kept-as-text"),
        (["1", "2", "1-"], ",", [1, 2, "1-"], "kept-as-text"),
        (["1", "2", "NaN"], ",", [1, 2, "NaN"], "kept-as-text"),
        (["2024-01-01", "45322"], ",", ["2024-01-01", "2024-01-31"], "unclear-date"),
    ],
    ids=ascii,
)
def test_what_is_unclear_is_reported(imported, cells, separator, values, code):
    result = imported(sheet(cells, separator=separator))
    assert (result.column("v"), result.codes) == (values, [code])


def test_a_huge_cell_is_no_open_quote(imported):
    assert imported(sheet(["a b " * 35_000 + "c"], "text")).column("text") == ["a b " * 35_000 + "c"]
    result = imported(sheet(["x", "a" * 1_000_001], "text"))
    assert (result.codes, result.diagnostics[0]["line"]) == (["too-large"], 3)


def test_each_kind_gets_the_fields_that_it_fills(imported):
    result = imported("name,type,cost,power,notes\nAnt,Unit,1,2,fix\nBee,unit,,3,\nZap,Spell,2,-,\n")
    assert list(result.game.kinds["spell"].fields) == ["cost"]
    assert result.field("cost", "spell") == {"type": "integer"}
    assert result.field("cost", "unit") == {"type": "integer", "optional": True}
    assert result.field("notes", "unit") == {"type": "text", "optional": True, "printed": False}


def test_pictures_are_found_and_copied(imported, tmp_path):
    for name in ("pics/ant.png", "other/ant.png", "images/Bee.PNG", "cat.png"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        Image.new("RGB", (len(name), 9)).save(tmp_path / name)
    cells = ["pics\\ant.png", "./other/ant.png", "C:\\Me\\bee.png", "cat", "dog.png", "https://example.com/cat.png"]
    result = imported(sheet(cells, "Image"))
    copies = ["ant.png", "other/ant.png", "Bee.PNG", "cat.png"]
    assert result.column("art") == [*(f"art/imported/{name}" for name in copies), None, None]
    assert (tmp_path / "game/art/imported/other/ant.png").read_bytes() == (tmp_path / "other/ant.png").read_bytes()
    assert result.messages == ["lines 6 and 7: the picture is not found, so art is generated for now"]
    assert "# The sheet's picture: dog.png" in (tmp_path / "game/cards/card.yaml").read_text("utf-8")

    Image.new("RGB", (9, 9)).save(tmp_path / "game/art/dog.png")
    assert imported(None).column("art")[4] == "art/dog.png"


@pytest.mark.parametrize(
    ("text", "printed"),
    [("<b>Act:</b> **pay** <cost> <i>now<br>go</i> <b>", "Act: pay <cost> now go <b>"), ("a <b> **", "a <b> **")],
)
def test_text_is_kept_as_it_is_and_its_emphasis_prints(imported, cli, text, printed):
    from pypdfium2 import PdfDocument

    assert imported(sheet([text], "text")).column("text") == [text]
    assert cli("print", "game", "-o", "cards.pdf").exit_code == 0
    with PdfDocument("cards.pdf") as pdf:
        assert printed in " ".join(pdf[0].get_textpage().get_text_range().split())
