import pytest

CLEAN = 'name,cost,text\nÉlan,1,"Draw, then\ndiscard."\nGarçon à pied,2,Run.\n'
CARDS = [("Élan", 1, "Draw, then\ndiscard."), ("Garçon à pied", 2, "Run.")]


def rows(result):
    return list(zip(*map(result.column, ("name", "cost", "text")), strict=True))


def separated(mark):
    return CLEAN.replace(", ", "@").replace(",", mark).replace("@", ", ")


@pytest.mark.parametrize(
    "content",
    [
        *(separated(mark) for mark in (",", ";", "\t", "|", "^", ", ")),
        *(CLEAN.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("É", "E\u0301"),
        "sep=;\n" + separated(";"),
        f"```csv\n{CLEAN}```\n",
        CLEAN.replace("Run.", " \x1b[1mRun.\x1b[0m\0 "),
        CLEAN.replace("text\n", "text" + "," * 1000 + "\n\n   \n,,,\n") + "," * 1000,
        CLEAN.replace("name,cost,text", " NAME , Cost,TEXT"),
    ],
    ids=lambda content: ascii(content[:24]),
)
def test_reads_the_same_however_it_is_saved(imported, content):
    result = imported(content)
    assert (rows(result), result.codes) == (CARDS, [])


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        ("cp1252", "Garçon à l’épée"),
        ("cp1252", "Größe über Äpfel"),
        ("cp850", "Château à garçon"),
        ("mac_roman", "Garçon à l’épée brûlée"),
        ("cp1250", "Żółty łucznik z księgą"),
        ("cp1251", "Огненный дракон наносит урон каждому существу"),
        ("cp932", "カードを一枚引いて、次の手番を行う"),
    ],
)
def test_a_legacy_encoding_is_a_named_guess(imported, encoding, name):
    result = imported(f"name,cost\n{name},1\n".encode(encoding))
    assert result.column("name") == [name]
    assert result.codes == ["encoding"]
    assert encoding in result.messages[0]


def test_an_encoding_is_remembered_until_the_file_is_utf8(imported):
    text = "name\nΩμέγα\n"
    assert imported(text.encode("cp737"), "--encoding", "cp737").codes == []
    for again in (text.encode("cp737"), text):
        result = imported(again)
        assert (result.column("name"), result.codes) == (["Ωμέγα"], [])


def test_a_wrong_encoding_is_refused(imported, cli):
    assert imported(b"name\n\xe9\n", "--encoding", "utf-8").diagnostics[0]["line"] == 2
    for name in ("klingon", "hex"):
        assert cli("import", "cards.csv", "--into", "game", "--encoding", name).exit_code == 2


def test_decimal_commas_do_not_pass_for_the_separator(imported):
    assert imported("Ant;1,5\nBee;2,25\n").column("column_2") == [1.5, 2.25]


def test_a_comma_that_splits_a_cell_is_pointed_out(imported):
    result = imported("Name,Text\nAnt,Dig.\nBee,Draw, then discard.\n")
    assert (result.codes, result.diagnostics[0]["line"]) == (["extra-cells"], 3)
    assert imported("Name,Text,\nAnt,Dig.,\nBee,Draw, then discard.\n").codes == []


def test_one_column_keeps_its_commas(imported):
    assert imported("name\nAnt, the Bold\nBee\nCat\nDog\n").column("name") == ["Ant, the Bold", "Bee", "Cat", "Dog"]


@pytest.mark.parametrize("below", ["Bee,Sting\n", 'Bee,"Sting"\n'])
def test_an_open_quote_does_not_swallow_rows(imported, below):
    result = imported(f'name,text\nAnt,"Bite\n{below}')
    assert (result.exit_code, result.codes, result.diagnostics[0]["line"]) == (1, ["open-quote"], 2)


def test_quotes_that_open_a_cell_and_do_not_wrap_it_are_kept(imported):
    assert imported('name\ttext\nAnt\t"Ouch," it said.\n').column("text") == ['"Ouch," it said.']


def test_errors_and_formulas_give_no_value_and_are_reported(imported):
    result = imported('id,name,cost,text\n="011",Ant,#REF!,\'+1 life\n12,Bee,=SUM(A1:A2),=)\n13,Cat,3,#3\n')
    assert result.column("id") == ["011", "12", "13"]
    assert result.column("cost") == [None, None, 3]
    assert result.column("text") == ["+1 life", "=)", "#3"]
    assert result.codes == ["no-value", "no-value"]


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (b"", "no-cards"),
        (b"name,cost\n", "no-cards"),
        (b"%PDF-1.4", "unreadable"),
        (b"\xd0\xcf\x11\xe0", "unreadable"),
        (b"<!DOCTYPE html><p>Sign in", "unreadable"),
        (b"PK\x03\x04broken", "unreadable"),
        (bytes(range(256)) * 9, "unreadable"),
    ],
    ids=range(7),
)
def test_what_is_no_sheet_is_refused_and_leaves_nothing(imported, tmp_path, content, code):
    result = imported(content)
    assert (result.exit_code, result.codes[-1]) == (1, code)
    assert not (tmp_path / "game").exists()


def test_yaml_records(imported):
    text = """
- {type: jeu, titre: Un, code: 011, export: true, stats: {attack: 1}, tags: ["a, b", c]}
- type: jeu
  titre: Deux
  code: 1.10
  export: false
  export: true"
- stray
"""
    result = imported(text, file="cards.yml")
    assert result.cards["011"] == {
        "id": "011",
        "name": "Un",
        "kind": "jeu",
        "quantity": 1,
        "export": True,
        "stats_attack": 1,
        "tags": ["a, b", "c"],
    }
    assert result.cards["1.10"]["export"] is True
    assert result.codes == ["duplicate-key", "skipped-row", "typo"]
    assert [diagnostic["line"] for diagnostic in result.diagnostics] == [7, 8, 3]


@pytest.mark.parametrize(
    "text",
    [
        '[{"name": "Ant", "weight": 1.234}]',
        '{"cards": [{"name": "Ant", "art": null, "fields": {"weight": 1.234}}]}',
        '```json\r\n[{"name": "Ant", "weight": 1.234}]\r\n```\r\n',
        '{"Ant": {"weight": 1.234}}',
    ],
)
def test_json_records(imported, text):
    result = imported(text, file="cards.json")
    assert result.cards == {"ant": {"id": "ant", "name": "Ant", "kind": "card", "quantity": 1, "weight": 1.234}}
    assert result.codes == []


@pytest.mark.parametrize(
    ("text", "code"),
    [('[{"name": }]', "unreadable"), ("3", "unreadable"), ("[" * 200_000, "too-large")],
    ids=["syntax", "scalar", "deep"],
)
def test_bad_json(imported, text, code):
    assert imported(text, file="cards.json").codes == [code]
