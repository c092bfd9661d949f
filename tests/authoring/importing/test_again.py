import shutil
from pathlib import Path

import pytest

from cardwright.authoring.importing import card_files

SHEET = "name,cost,text\nAnt,1,Bite.\nBee,2,Sting.\nCat,3,Purr.\n"
CARDS = Path("game/cards/card.yaml")


def edit(path, old, new):
    text = Path(path).read_text("utf-8")
    assert old in text
    Path(path).write_text(text.replace(old, new), "utf-8")


def test_the_same_sheet_changes_nothing(imported, snapshot):
    imported(SHEET)
    before = snapshot()
    result = imported(SHEET)
    assert (snapshot(), result.codes, result.summary["updated"]) == (before, [], 0)


def test_only_what_the_sheet_changed_is_changed(imported):
    imported(SHEET)
    edit(CARDS, "  cost: 1\n", "  cost: 1   # too cheap?\n  # mine\n  flavor:   'Tiny.'\n")
    before = CARDS.read_text("utf-8")
    result = imported(SHEET.replace("Ant,1", "Ant,5").replace("Sting.", "") + "Dog,4,Bark.\n")
    added = "\n- id: dog\n  name: Dog\n  kind: card\n  cost: 4\n  text: Bark.\n"
    assert CARDS.read_text("utf-8") == before.replace("cost: 1", "cost: 5").replace("  text: Sting.\n", "") + added
    assert (result.codes, result.summary["updated"], result.summary["added"]) == ([], 2, 1)


def test_a_value_added_by_hand_outlives_a_blank_cell(imported):
    imported(SHEET.replace("Bite.", ""))
    edit(CARDS, "  cost: 1\n", "  cost: 1\n  text: Mine.\n")
    assert imported(None).cards["ant"]["text"] == "Mine."


def test_an_edit_by_hand_stands_until_its_cell_changes(imported):
    imported(SHEET)
    edit(CARDS, "Bite.", "Nip.")
    for sheet, text in ((SHEET, "Nip."), (SHEET.replace("Bite.", "Chomp."), "Chomp.")):
        result = imported(sheet)
        assert (result.cards["ant"]["text"], result.codes) == (text, ["hand-edit"])


def test_a_lost_column_and_a_cell_in_error_delete_nothing(imported):
    cards = imported(SHEET).cards
    assert imported("name,cost\nAnt,#REF!\nBee,2\nCat,3\n").cards == cards


def test_a_card_is_updated_in_the_file_that_it_was_moved_to(imported):
    imported(SHEET)
    edit(CARDS, "- id: bee\n  name: Bee\n  kind: card\n  cost: 2\n  text: Sting.\n", "")
    moved = Path("game/cards/mine.yml")
    moved.write_bytes(b"- {name: Bee, kind: card, cost: 2, text: Sting.}  # moved\r\n")
    imported(SHEET.replace("Bee,2", "Bee,7"))
    assert moved.read_bytes() == b"- {name: Bee, kind: card, cost: 7, text: Sting.}  # moved\r\n"


def test_only_prune_deletes_and_only_this_sheets_cards(imported, write):
    imported(SHEET)
    imported("name,cost\nEel,1\n", file="other.csv")
    write({"game/cards/mine.yaml": "- {name: Fox, kind: card, cost: 1}"})
    result = imported(SHEET.replace("Bee,2,Sting.\n", ""))
    assert (len(result.cards), result.codes) == (5, ["not-in-sheet"])
    assert list(imported(None, "--prune").cards) == ["ant", "cat", "eel", "fox"]


def test_namesakes_keep_their_ids_when_rows_move_and_change(imported):
    imported("name,cost,text\nAnt,1,a\nAnt,2,b\nAnt,3,c\n")
    result = imported("name,cost,text\nAnt,7,new\nAnt,3,c\nAnt 2,0,other\nAnt,9,b\nAnt,1,a\n")
    texts = {id: card["text"] for id, card in result.cards.items()}
    assert texts == {"ant": "a", "ant-2": "b", "ant-3": "c", "ant-4": "new", "ant-2-2": "other"}


def test_an_id_column_lets_a_card_be_renamed(imported):
    imported("id,name\n1,Ant\n")
    assert imported("id,name\n1,Emmet\n").column("name") == ["Emmet"]


def test_a_new_download_is_the_same_sheet(imported):
    imported(SHEET, "--map", "cost=price")
    result = imported(SHEET.replace("Cat,3,Purr.\n", ""), "--prune", file="cards (1).csv")
    assert result.column("price") == [1, 2]


def test_another_sheet_does_not_overwrite_cards(imported):
    imported("id,name,cost\n1,Ant,1\n2,Bee,1\n3,Cat,1\n")
    assert imported("id,name\n1,Zap\n", file="spells.csv").codes == ["id-taken"]
    assert imported("name,cost\nAnt,9\nZap,9\n", file="promos.csv").column("cost") == [1, 1, 1, 9, 9]


def test_a_column_can_be_mapped_anew(imported):
    imported(SHEET)
    edit("game/import.yaml", "cost: cost", "cost: price  # in gold")
    result = imported(None)
    assert (list(result.game.kinds["card"].fields), result.column("price")) == (["price"], [1, 2, 3])
    assert "# in gold" in Path("game/import.yaml").read_text("utf-8")


@pytest.mark.parametrize(
    ("sheet", "options"),
    [
        (b"Ant,small\nBee,loud\nCat,soft\n", ["--no-header"]),
        (b"Who,What\nAnn,Ant\nBo,Bee\n", ["--name-column", "What", "--prune"]),
        ("name,χρώμα\nΩμέγα,α\n".encode("cp737"), ["--encoding", "cp737", "--prune"]),
    ],
    ids=["header", "name", "encoding"],
)
def test_a_guess_that_is_put_right_leaves_nothing_behind(imported, sheet, options):
    right = imported(sheet, *options)
    shutil.rmtree("game")
    assert imported(sheet).cards != right.cards
    mended = imported(sheet, *options)
    assert (mended.cards, mended.codes) == (right.cards, right.codes)
    assert list(mended.game.kinds["card"].fields) == list(right.game.kinds["card"].fields)
    assert imported(sheet).summary["updated"] == 0


def test_the_files_of_format_1_are_still_understood(imported, write):
    """Never renew these: the digests in users' lock files must keep their meaning."""
    write(
        {
            "game/game.yaml": "format: 1\nname: A\nkinds: {card: {fields: {who: text, price: integer}}}",
            "game/cards/card.yaml": "- {id: sword, name: Sword, kind: card, price: 9, who: Ann}",
            "game/import.yaml": "format: 1\nsources: {cards.csv: {columns: {Who: who, What: name, Gold: price}}}",
            "game/import.lock": """
                {"format": 1, "columns": {"cards.csv": {"Who": "who", "What": "name", "Gold": "price"}},
                "cards": {"sword": ["cards.csv", "sword", "4b126b90",
                {"name": "5b24e80b", "kind": "161498d3", "price": "6dd28e9b", "who": "df6d3493"}]}}
                """,
        }
    )
    result = imported("Who,What,Gold\nBo,Sword,3\n")
    assert (result.column("who"), result.column("price"), result.codes) == (["Bo"], [9], ["hand-edit"])


def test_the_game_widens_with_a_warning_and_its_schemas_follow(imported):
    imported("name,cost,side\n" + "".join(f"C{n},1,{'ab'[n % 2]}\n" for n in range(6)))
    edit("game/game.yaml", "cost: {type: integer}", "cost: {type: integer, max: 5}  # at most")
    result = imported("name,cost,side,rank\nC0,X,c,1\nC1,1.5,,\nC2,9,a,\nC3,lots,a,\nC4,1,a,\nC5,1,b,\n")
    assert result.field("cost") == {"type": "number", "max": 5, "also": ("X",)}
    assert result.field("side") == {"type": "choice", "optional": True, "of": ("a", "b", "c")}
    assert result.codes == ["game-changed"] * 4 + ["misfit"] * 2
    assert "cost: {type: number, max: 5, also: [X]}  # at most" in Path("game/game.yaml").read_text("utf-8")
    assert '"rank"' in Path("game/schemas/cards.schema.json").read_text("utf-8")


def test_a_large_import_is_split_into_files(imported, monkeypatch):
    monkeypatch.setattr(card_files, "_LETTERS_PER_FILE", 500)
    names = [f"Card {number}" for number in range(40)]
    imported("\n".join(["name", *names[:30]]))
    assert imported("\n".join(["name", *names])).column("name") == names
    assert max(path.stat().st_size for path in CARDS.parent.iterdir()) < 600


@pytest.mark.parametrize(
    ("file", "text", "code"),
    [
        ("cards/bad.yaml", "- [", "yaml/syntax"),
        ("import.lock", "<<<<<<< HEAD", "bad-lock"),
        ("import.yaml", "format: 2", "bad-value"),
        ("cards/card.yaml", "- {name: Ant, kind: card, cost: &c 1}\n- {name: Fox, kind: card, cost: *c}", "tangled"),
    ],
)
def test_a_failed_import_leaves_the_game_whole(imported, write, snapshot, file, text, code):
    imported(SHEET)
    write({f"game/{file}": text})
    before = snapshot()
    result = imported("name,cost,rank\nAnt,5,1\n")
    assert (result.exit_code, result.codes[-1], snapshot()) == (1, code, before)


def test_a_failed_write_undoes_those_before_it(imported, write, snapshot):
    imported(SHEET)
    write({"game/art": "not a folder", "ant.png": "picture"})
    before = snapshot()
    result = imported("name,cost,rank,art\nAnt,5,1,ant.png\n")
    assert (result.codes[-1], snapshot()) == ("file/failed", before)


def test_a_line_separator_pasted_into_a_card_does_not_shift_later_edits(imported):
    imported(SHEET)
    edit(CARDS, "  text: Bite.\n", '  text: Bite.\n  flavor: "One\u2028two"\n')
    assert imported(SHEET.replace("Cat,3", "Cat,7")).column("cost") == [1, 2, 7]
