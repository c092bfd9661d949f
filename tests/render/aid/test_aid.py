import json

import pytest

from tests.render.pdf_reader import read_pages
from tests.render.toy_game import numbered, toy_game


def aid(lines, sections=1, title="Toy in brief"):
    topics = [{"heading": f"Topic {n}", "lines": lines, "numbered": n % 2 == 1} for n in range(sections)]
    return {"toy/aid.yaml": json.dumps({"format": 1, "title": title, "sections": topics}, indent=1, ensure_ascii=False)}


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_full_aid_is_one_page_with_every_word_within_the_printers_reach(cli, write, tmp_path, paper):
    lines = [f"Step {n}: pay <cost> and **then** draw a card, unless the pile has run out by then." for n in range(7)]
    write(toy_game(numbered(1), notice="All invented.") | aid(lines, sections=8))
    assert cli.json("print", "toy", "--aid", "--paper", paper).summary == {"pieces": 0, "pages": 1}
    (page,) = read_pages(tmp_path / f"build/toy/aid-{paper}.pdf")
    assert page.text.count("pay <cost> and **then** draw") == page.text.count("by then.") == 56
    assert all(words in page.text for words in ("Toy in brief", "Topic 7", "All invented.", "Page 1 of 1"))
    for _, (left, bottom, right, top), *_ in page.letters:
        assert min(left, bottom, page.size[0] - right, page.size[1] - top) > 6.3


def test_an_aid_is_inherited(cli, write, tmp_path):
    write(toy_game([]) | aid(["Win."]) | {"mine/game.yaml": "format: 1\nname: Mine\nextends: ../toy"})
    assert cli("print", "mine", "--aid").exit_code == 0
    assert "Toy in brief" in read_pages(tmp_path / "build/mine/aid-a4.pdf")[0].text


@pytest.mark.parametrize("command", [["check"], ["print", "--aid"]])
@pytest.mark.parametrize(
    ("files", "code"),
    [
        (aid(["A line."] * 20, sections=9), "aid/overflow"),
        (aid(["word " * 3000]), "aid/overflow"),
        (aid(["Win."], title="A title " * 40), "aid/overflow"),
        (aid(["Win \U0001f3c6"]), "print/missing-glyph"),
        (
            {"toy/aid.yaml": "format: 1\ntitle: T\nsections: [{heading: H, lines: [a], numberd: true}]"},
            "aid/unknown-key",
        ),
    ],
)
def test_faults_are_errors_with_a_line(cli, write, command, files, code):
    write(toy_game(numbered(1)) | files)
    result = cli.json(*command, "toy")
    assert (result.exit_code, result.codes, result.diagnostics[0]["file"]) == (1, [code], "toy/aid.yaml")
    assert result.diagnostics[0]["line"] > 1


def test_asking_for_an_aid_that_is_not_there_is_an_error(cli, write):
    write(toy_game(numbered(1)))
    assert cli.json("print", "toy", "--aid").codes == ["aid/none"]
