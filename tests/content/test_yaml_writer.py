import unicodedata
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML

from cardwright.authoring.yaml_edit import merged, patched
from cardwright.content.formats.text_file import decode
from cardwright.content.formats.yaml_reader import parse_yaml
from cardwright.content.formats.yaml_writer import Inline, as_read, item
from cardwright.diagnostics import Problems

TRAPS = [
    *"#:-?,[]{}&*!|>'\"%@`\\~= \n\t\r\xa0\x85\u2028\u0301é😀a1.",
    ": ",
    " #",
    "null",
    "no",
    "<<",
    "0x1",
    "1e3",
    "---",
]
texts = st.one_of(st.lists(st.sampled_from(TRAPS), max_size=6).map("".join), st.text(max_size=8)).map(
    lambda text: unicodedata.normalize("NFC", text)
)
scalars = st.one_of(texts, st.integers(), st.booleans(), st.floats(allow_nan=False, allow_infinity=False))
keys = st.one_of(st.sampled_from("abc"), texts.filter(bool))
values = st.one_of(scalars, st.lists(scalars, max_size=3), st.lists(st.dictionaries(keys, scalars), max_size=2))
cards = st.dictionaries(keys, values, min_size=1, max_size=4)


def read(text):
    problems = Problems()
    document = parse_yaml(decode(text.encode(), Path("a.yaml"), problems), Path("a.yaml"), problems)
    assert list(problems) == []
    return document


@settings(max_examples=300)
@given(cards)
def test_what_is_written_reads_back_exactly_here_and_elsewhere(card):
    assert read(item(card)).data == [as_read(card)]
    assert YAML(typ="safe").load(item(card)) == [card]


@settings(max_examples=200)
@given(cards, st.dictionaries(keys, st.none() | values, max_size=4), st.booleans())
def test_an_edit_changes_its_keys_alone(card, changes, in_brackets):
    card = card | {"name": "kept"}
    text = f"# above\n{item(Inline(card) if in_brackets else card)}# below\n- {{z: 1}}\n"
    result = patched(read(text), {0: changes})
    assert read(result).data == [merged(as_read(card), changes), {"z": "1"}]
    assert result.startswith("# above\n")
    assert result.endswith("# below\n- {z: 1}\n")


def test_comments_outlive_the_values_beside_them():
    text = "- a: 1  # one\n  b:  # two\n    - x  # three\n  c: |  # four\n    # text\n  d: 4  # five\n"
    result = patched(read(text), {0: {"a": None, "b": "y", "c": 3, "d": "two\nlines"}})
    assert result == '- # one\n  # two\n  b: "y"  # three\n  # four\n  c: 3\n  # five\n  d: |-\n    two\n    lines\n'
