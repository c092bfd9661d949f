"""The first release's sentences keep their meanings.

Each line of the fixture is a heading, a sentence drawn at random from that release's grammar or printed by its steps,
and the steps that the release read it as. It leaves out what has been corrected since (`another`, `the Abyss`, `an
ITEM`), and what has another tree of the same meaning (`discard your hand`).
"""

import json
from dataclasses import replace
from pathlib import Path

from cardwright.english import tree as t
from cardwright.english.parser import parse_under
from cardwright.english.parser.trees import rebuilt
from cardwright.games.miryiad.language import MiryiadReader
from tests.english.vocabularies import vocabulary

FIXTURE = Path(__file__).with_name("lines") / "first-release.jsonl"
A_SOUL = t.Fits(t.Candidate(), t.Filter(("soul",)))


def plain(node):
    """Without what makes no difference: the order of a filter's tests, and two ways to say that it is a Soul."""
    if not isinstance(node, t.Filter):
        return node
    kinds = node.kinds or ("soul",) * (A_SOUL in node.where)
    return replace(node, kinds=kinds, where=tuple(sorted(set(node.where) - {A_SOUL}, key=repr)))


def test_sentences_mean_the_steps_that_the_first_release_made_of_them():
    words = vocabulary("miryiad")
    reader, differing = MiryiadReader(words), []
    for heading, text, steps in map(json.loads, FIXTURE.read_text("utf-8").splitlines()):
        found = parse_under(heading, text, words, "wits" if heading == "do" else "soul", "")
        if [rebuilt(each, plain) for each in found] != [rebuilt(each, plain) for each in reader.read(steps).effects]:
            differing.append(text)
    assert differing == []
