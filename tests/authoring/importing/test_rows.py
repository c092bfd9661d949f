import pytest


def test_every_row_is_imported_or_reported(imported):
    result = imported(
        "Dragon Duel,,,\n"
        "Version:,3,,\n"
        "\n"
        "Name,Cost,Qty,Text\n"
        "Total War,3,2,Fight.\n"
        "--- Rares ---,,,\n"
        "Ant,X,0,Bite.\n"
        "Name,Cost,Qty,Text\n"
        "Someday,,,\n"
        "Bee,1,3x,Sting.\n"
        ",4,1,Who am I?\n"
        ",0,0,\n"
        "Total,8,6,\n"
    )
    assert result.column("name") == ["Total War", "Ant", "Someday", "Bee"]
    assert result.column("quantity") == [2, 0, 1, 3]
    assert result.column("cost") == [3, "X", None, 1]
    assert result.messages == [
        "lines 1 and 2: left out, being above the header",
        "line 8: left out, being the header again",
        "line 6: left out, being a heading or a note",
        "line 9: imported as a card, with nothing but a name",
        "line 11: left out, having no name",
        "line 12: left out, holding nothing but filler",
        "line 13: left out, being a total",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "name,cost,text\nUnit,,\nAnt,1,a\nBee,1,b\nSpell,,\nZap,2,c\n",
        "Unit,,\nname,cost,text\nAnt,1,a\nBee,1,b\nSpell,,\nname,cost,text\nZap,2,c\n",
        "Unit,,\nname,cost,power\nAnt,1,1\nBee,1,1\n\nSpell,,\nname,text,cost\nZap,c,2\n",
    ],
)
def test_headings_give_kinds(imported, text):
    cards = imported(text).cards.values()
    assert {card["name"]: (card["kind"], card["cost"]) for card in cards} == {
        "Ant": ("unit", 1),
        "Bee": ("unit", 1),
        "Zap": ("spell", 2),
    }


def test_no_card_file_is_named_like_a_windows_device(imported, tmp_path):
    assert imported("name,kind\nAnt,aux\nBee,unit\n").column("kind") == ["aux", "unit"]
    assert {file.name for file in tmp_path.glob("*/cards/*")} == {"aux-piece.yaml", "unit.yaml"}


def test_a_card_may_be_called_like_a_header(imported):
    assert imported("title,vp\ntitle,1\nName,2\n").column("name") == ["title", "Name"]


def test_a_missing_header_is_a_named_guess(imported):
    result = imported("1;Ant;20;;./a.jpg\n2;Bee;10;;./b.jpg\n")
    assert result.column("name") == ["Ant", "Bee"]
    assert result.codes == ["header", "name-column", "missing-art"]


def test_no_header_and_numbered_columns_are_remembered(imported):
    for options in (["--no-header", "--name-column", "2", "--map", "1=colour"], []):
        result = imported("red,Title\nblue,Bee\n", *options)
        assert (result.column("name"), result.column("colour"), result.codes) == (["Title", "Bee"], ["red", "blue"], [])


def test_unfamiliar_headers(imported):
    result = imported("Spelkort\nVaror,Pris\nOst,3\nSill,2\n")
    assert (result.column("name"), result.column("pris")) == (["Ost", "Sill"], [3, 2])
    assert result.codes == ["skipped-row", "name-column"]


def test_a_header_of_numbers_can_be_insisted_on(imported):
    assert imported("Who,2024\nAnt,3\n", "--header").column("2024") == [3]


def test_any_header_makes_a_field(imported):
    result = imported("Name,Coût (€),HP,copy,Cost,cost,#,Back,,deckLimit\nAnt,1,2,3,4,5,6,red,7,8\n")
    assert {name: spec.label for name, spec in result.game.kinds["card"].fields.items()} == {
        "coût": "Coût (€)",
        "hp": "HP",
        "copy": None,
        "cost": None,
        "cost_2": None,
        "no": "#",
        "card_back": "Back",
        "column_9": None,
        "deckLimit": "Deck limit",
    }


def test_headers_that_are_keys_of_every_card(imported):
    result = imported("Title,Name,Kind,Type,Flavour,Description,Icon,Copies\nSir,Ant,Bug,Red,Hm.,Bite.,bug,2\n")
    assert result.cards["ant"] == {
        "id": "ant",
        "name": "Ant",
        "kind": "bug",
        "quantity": 2,
        "icon": "bug",
        "flavor": "Hm.",
        "text": "Bite.",
        "title": "Sir",
        "type": "Red",
    }


def test_a_familiar_header_over_other_things_is_a_field(imported):
    result = imported("name,count,icon,art,type\nAnt,many,two swords,an ant on a hill,Bug — Worker\n")
    assert list(result.game.kinds["card"].fields) == ["count", "card_icon", "card_art", "type"]
    assert result.field("card_art")["printed"] is False


def test_columns_can_be_joined_and_left_out(imported):
    result = imported("name,A,B,C\nAnt,Bite.,Run.,x\n", "--map", "A=text", "--map", "b=text", "--map", "4=-")
    assert result.cards["ant"] == {"id": "ant", "name": "Ant", "kind": "card", "quantity": 1, "text": "Bite.\nRun."}


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--name-column", "nmae"], "did you mean `name`?"),
        (["--id-column", "9"], "the columns are `name` and `cost`"),
        (["--map", "cost"], "COLUMN=FIELD"),
        (["--map", "cost=id", "--id-column", "name"], "only one column"),
        (["--extends", "miriad"], "did you mean `miryiad`?"),
    ],
)
def test_wrong_calls(cli, write, options, words):
    folder = write({"cards.csv": "name,cost\nAnt,1\n"})
    result = cli("import", "cards.csv", "--into", "game", *options)
    assert (result.exit_code, words in result.output, (folder / "game").exists()) == (2, True, False)


def test_repeated_names_and_ids(imported):
    assert list(imported("name,cost\nAnt,1\nAnt,2\nAnt 2,3\n???,4\n").cards) == ["ant", "ant-3", "ant-2", "-"]
    result = imported("id,name,cost\n011,Bee,1\n011,Cat,1\n", file="more.csv")
    assert (result.cards["011-2"]["name"], result.codes) == ("Cat", ["duplicate-id"])


def test_a_bad_quantity_is_not_guessed(imported):
    result = imported("name,qty\nAnt,2\nBee,-1\nCat,\n")
    assert (result.column("quantity"), result.codes, result.summary["left_out"]) == ([2, 1], ["misfit"], 1)


def test_strict_writes_nothing_on_a_warning(imported, tmp_path):
    assert imported("name,cost\nAnt,1\n,2\n", "--strict").exit_code == 1
    assert not (tmp_path / "game").exists()


def test_a_stray_mark_does_not_hide_the_kinds(imported):
    assert imported("name,type\nAnt,Bug\nBee,Bug.\n").column("kind") == ["bug", "bug"]


def test_row_numbers_are_no_ids(imported):
    result = imported("Card #,name\n1,Ant\n2,Bee\n")
    assert (list(result.cards), result.field("card_no")["printed"]) == (["ant", "bee"], False)


def test_a_column_called_no_may_be_an_answer(imported):
    assert imported("name,Yes,No\nTax,Gain gold.,Lose gold.\n").field("no") == {"type": "text"}


def test_a_kind_that_looks_like_a_slip_is_pointed_out(imported):
    result = imported("name,type\nAnt,Staff\nBee,Staff\nCat,Staf\nDog,Event\n")
    assert [(each["code"], each["line"], each["hint"]) for each in result.diagnostics] == [
        ("import/typo", 4, "did you mean `staff`?")
    ]


def test_a_row_that_is_left_out_adds_no_kind(imported):
    result = imported("name,type,qty\nAnt,Staff,1\nBee,Staff,1\nCat,Event,2-3\n")
    assert (result.codes, list(result.game.kinds)) == (["misfit"], ["staff"])
