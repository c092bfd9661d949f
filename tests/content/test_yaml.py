"""The YAML reader: what it reads as meant, what it explains, and what it refuses."""

import json
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardwright.content.formats.yaml_reader import parse_yaml
from cardwright.diagnostics import Problems

GAME = """
format: 1
name: Tea
terms: {moods: [calm, fâché]}
kinds:
  tea:
    fields:
      cost: {type: integer, optional: true}
      moods: {type: list, of: moods, optional: true}
"""
CLEAN = "- name: Thé vert\n  kind: tea\n  cost: 3\n  moods: [fâché]\n  text: |\n    Steep.\n    Sip.\n"


@pytest.fixture
def check(cli, write):
    def check_cards(cards):
        return cli.json("check", write({"game.yaml": GAME, "cards/a.yaml": cards}))

    return check_cards


@pytest.fixture
def exported(cli, write, tmp_path):
    def export(cards, name="a.yaml"):
        write({"game.yaml": GAME, f"cards/{name}": cards})
        result = cli("export", ".", "--to", "json", "-o", "out.json")
        assert result.exit_code == 0, result.output
        (tmp_path / "cards" / name).unlink()
        return json.loads((tmp_path / "out.json").read_text("utf-8"))["cards"]

    return export


@pytest.mark.parametrize("text", ["011", "1.10", "2E10", "2024-01-05", "2024-13-45", "no", "Null", "0x1F", "1:30"])
def test_the_field_decides_what_a_scalar_is(exported, text):
    [card] = exported(f"- id: {text}\n  name: {text}\n  kind: tea\n  cost: 011\n")
    assert (card["id"], card["name"], card["fields"]["cost"]) == (text, text, 11)


@pytest.mark.parametrize("sign", ["\u2028", "\u2029", "\x85"])
def test_a_soft_line_break_is_one_in_the_text_and_none_in_the_file(exported, check, sign):
    cards = f'- name: A\n  kind: tea\n  text: Steep.{sign}Sip.\n  flavor: "Hot.{sign}Wet."\n'
    [card] = exported(cards)
    assert (card["text"], card["flavor"]) == ("Steep.\nSip.", "Hot.\nWet.")
    assert [problem["line"] for problem in check(cards + "  cost: much\n").diagnostics] == [5]


@pytest.mark.parametrize(
    ("rest", "line", "words"),
    [
        ("  text: 'Tis hot\n- name: B\n  kind: tea\n  text: The monks'\n", 3, "quote is not closed"),
        ('  text: "Steep.\n  flavor: "Hot."\n', 3, "quote is not closed"),
        ("  cost: 1\n  name: B\n  kind: tea\n  cost: 2\n", 4, "`name` is given twice"),
        ("  moods: [calm:2]\n", 3, "`:` has no space"),
        ("-name: B\n kind: tea\n", 3, "`-` has no space"),
        ("<<<<<<< HEAD\n  cost: 1\n=======\n  cost: 2\n>>>>>>> other\n", 3, "merge in git"),
    ],
)
def test_a_slip_of_punctuation_is_one_error_at_its_line(check, write, rest, line, words):
    write({"decks/a.txt": "A\nB\n"})
    [problem] = check("- name: A\n  kind: tea\n" + rest).diagnostics
    assert (problem["severity"], problem["line"]) == ("error", line)
    assert words in problem["message"]


def test_text_that_is_wrapped_before_a_number_sign_is_not_lost_in_silence(check):
    [problem] = check("- name: A\n  kind: tea\n  #2 of the set\n  text: Take card\n    #3 now\n").diagnostics
    assert (problem["code"], problem["line"], problem["column"]) == ("yaml/lost-text", 5, 5)


def test_a_line_in_an_old_encoding_does_not_spoil_the_others(exported):
    cards = "- {name: Zoë, kind: tea}\n".encode() + "- {name: Thé, kind: tea}\n".encode("cp1252")
    assert [card["name"] for card in exported(cards)] == ["Zoë", "Thé"]


def test_quoted_text_may_run_over_lines(exported):
    [card] = exported('- name: A\n  kind: tea\n  text: "Steep.\n    Then: sip,\n  slowly."\n')
    assert card["text"] == "Steep. Then: sip, slowly."


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        CLEAN.encode("utf-16-be"),
        CLEAN.encode("cp1252"),
        unicodedata.normalize("NFD", CLEAN).encode(),
        CLEAN.replace("fâché", "FÂCHÉ").replace("tea", "Tea").encode(),
        CLEAN.replace("3", '"3"').encode(),
        CLEAN.replace("[fâché]", "fâché").encode(),
        CLEAN.replace("  cost", "\u00a0\u00a0cost").encode(),
        f"---\n{CLEAN}---\n".encode(),
    ],
)
def test_however_a_file_is_saved_it_reads_the_same(exported, saved):
    assert exported(saved, "a.yml") == exported(CLEAN)


def test_a_guessed_encoding_is_named(check):
    [warning] = check(CLEAN.encode("cp1252")).diagnostics
    assert (warning["severity"], warning["line"]) == ("warning", 1)
    assert "Windows-1252" in warning["message"]


@pytest.mark.parametrize(
    ("value", "code"),
    [
        ("Card #3", "yaml/lost-text"),
        ("#1 fan", "yaml/lost-text"),
        ("&x y", "yaml/lost-text"),
        ("{fire}", "card/bad-value"),
        ("[Rush]", "card/bad-value"),
        ("ON ATTACK: draw 2", "yaml/needs-quotes"),
        ("Choose one:", "yaml/needs-quotes"),
        ("{fire} deals 2", "yaml/needs-quotes"),
        ("[Rush] go", "yaml/needs-quotes"),
        ("[Rush]: go", "yaml/needs-quotes"),
        ("{1}{G}, tap", "yaml/needs-quotes"),
        ("**Bold** move", "yaml/needs-quotes"),
        ("*Rush", "yaml/unknown-alias"),
        ("- 2 cost", "yaml/needs-quotes"),
        ("> 3 wins", "yaml/needs-quotes"),
        ("@home", "yaml/needs-quotes"),
        ("'Hi,' she said", "yaml/needs-quotes"),
        ("!important news", "yaml/tag"),
    ],
)
def test_text_that_needs_quotes_gets_them_as_a_hint(check, value, code):
    [problem] = check(f"- name: A\n  kind: tea\n  text: {value}\n- {{name: B, kind: tea}}\n").diagnostics
    assert (problem["code"], problem["line"]) == (code, 3)
    assert f'text: "{value}"' in problem["hint"]


def test_real_comments_are_left_alone(check):
    assert check("#top\n- name: A  # first\n  kind: tea\n  cost: 3 #cheap\n  text: 'No. #3'\n").codes == []


def test_a_line_that_needs_quotes_does_not_hide_other_problems(check):
    result = check("- name: A\n  kind: tea\n  text: a: b\n- name: B\n  kind: tea\n  text: [c] d\n  cost: many\n")
    assert [(each["code"], each["line"]) for each in result.diagnostics] == [
        ("yaml/needs-quotes", 3),
        ("yaml/needs-quotes", 6),
        ("card/bad-value", 7),
    ]


@pytest.mark.parametrize(
    ("cards", "line", "words"),
    [
        ("- name: A\n\tkind: tea\n", 2, "tab"),
        ("```yaml\n- name: A\n```\n", 1, "block of code"),
        ("- name: 'A\n  kind: tea\n", 1, "never closed"),
        ("- name: A\n  moods: [calm\n  kind: tea\n", 2, "brackets"),
        ("- name: A\n  kind tea\n  cost: 1\n", 2, "not `key: value`"),
        ("- name: A\n kind: tea\n", 2, "does not fit"),
        ('- name: A\n  art: "art\\q.png"\n', 2, "backslash"),
        ("- name: A\x07\n", 1, "U+0007"),
        ("- {name: A, kind: tea}\n---\n- {name: B, kind: tea}\n", 3, "second YAML document"),
        ("- &a {name: A, kind: tea}\n- <<: *a\n  name: B\n  name: C\n", 4, "given twice"),
    ],
)
def test_broken_yaml_is_explained(check, cards, line, words):
    [problem] = check(cards).diagnostics
    assert problem["line"] == line
    assert words in problem["message"]


def test_merged_values_are_read_and_keep_their_lines(check, exported):
    cards = "- &base\n  name: A\n  kind: tea\n  cost: {}\n- <<: *base\n  name: B\n"
    assert [(each["line"], each["column"]) for each in check(cards.format("x")).diagnostics] == [(4, 9)]
    assert [(card["name"], card["fields"]["cost"]) for card in exported(cards.format(2))] == [("A", 2), ("B", 2)]


def test_limits(check):
    laughs = "- &a0 [x, x]\n" + "".join(f"- &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
    chain = "- &a0 [x]\n" + "".join(f"- &a{n + 1} [*a{n}]\n" for n in range(100))
    assert check(laughs).codes == ["yaml/too-many-aliases"]
    assert check(chain).codes == ["yaml/too-deep"]
    assert check("[" * 100_000).codes == ["yaml/too-deep"]
    assert check("- &a [*a]\n").codes == ["yaml/unknown-alias"]
    assert check(b"#" * (16 * 2**20 + 1)).codes == ["file/too-large"]


PIECES = [*"-:,[]{}#&*!|>'\"%?~\t\\\u00a0\u2028é", "\n", "\n  ", "- ", ": ", " #", "a", "<<", "&a ", "*a", "---\n", " "]


@settings(max_examples=1500)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_text_gives_data_or_a_diagnostic(text):
    problems = Problems()
    document = parse_yaml(text, Path("a.yaml"), problems)
    assert document or problems.errors
    if document:
        assert document.origin.place(0, "a", offset=1).line >= 1


@pytest.mark.parametrize("in_c", [True, False])
@pytest.mark.parametrize(
    "text", ["Who goes there?", "12:30", "https://example.org/a?b=1#c", "?x", "???", "?", "noon:30", "Eh ? Oh", "a:?"]
)
def test_ordinary_text_may_stand_in_braces(exported, monkeypatch, text, in_c):
    monkeypatch.setattr("yaml.__with_libyaml__", in_c)
    [card] = exported(f"- {{name: A, flavor: {text}, kind: tea, text: {text} }}\n")
    assert card["flavor"] == card["text"] == text


def test_a_question_mark_in_a_list_is_text():
    assert parse_yaml("[?x, 12:30, https://a.org]", Path("a"), Problems()).data == ["?x", "12:30", "https://a.org"]


def test_a_key_without_its_space_in_braces_is_still_pointed_out(check):
    [problem] = check("- {name: A, kind: tea, cost:2}\n").diagnostics
    assert (problem["column"], problem["message"]) == (28, "this `:` has no space after it")
