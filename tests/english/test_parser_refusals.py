"""A line is understood whole or refused, and a refusal teaches."""

import random
import re

import pytest

from cardwright.content.values import Invalid
from cardwright.english import tree
from cardwright.english.parser.lexicon import lexicon_of
from cardwright.english.parser.reading import Failure, Source, read
from tests.english import test_parser
from tests.english.vocabularies import vocabulary

CORPUS = [row for name in ("miryiad-habits.tsv", "duel-habits.tsv") for row in test_parser.rows(name)]


def refusal(kind, text, heading=None):
    with pytest.raises(Invalid) as caught:
        test_parser.read(kind, text, heading)
    assert caught.value.code == "bad-words"
    return caught.value


@pytest.mark.parametrize(
    ("kind", "marked", "message", "hint"),
    [
        ("wits", "<Drow> 2 cards.", "wording is not known", "did you mean `draw`?"),
        ("wits", "Destroy a <Fyre> Soul.", "wording is not known", "did you mean `fire`?"),
        ("wits", "Draw 2 cards if <raining>.", "mechanic is not known", "`Draw 2 cards.`"),
        ("spell", "<Discover> a spell.", "mechanic is not known", "manual: Discover a spell."),
        ("wits", "<Target Soul gains +5 ATTACK>.", "how long", "`Target Soul gains +5 ATTACK this turn.`"),
        ("wits", "Draw <0> cards.", "too few", "from 1 up"),
        ("wits", "Draw <99999999999999999999999> cards.", "too large", "1,000,000"),
        ("wits", "Draw <X> cards.", "not given a value", "where X is"),
        ("wits", "Deal 500 damage to <an enemy Soul>.", "players alone", "`your opponent`"),
        ("wits", "Destroy <it>.", "does not point back", "`this Soul`"),
        ("soul", "<Draw a card>.", "when it happens", "`ON PLAY:`"),
        ("soul", "STATIC: <A Soul you control> gets +5 ATTACK.", "no moment", "`Souls you control`"),
        ("soul", "COST: Discard a card <or> sacrifice a Soul.", "choice of costs", "one cost"),
        ("spell", "Add <a random Dragon> to your hand.", "whose it is", "where it is"),
    ],
)
def test_a_refusal_has_its_place_its_cause_and_a_way_out(kind, marked, message, hint):
    found, start = refusal(kind, re.sub("[<>]", "", marked)), marked.index("<")
    assert message in str(found)
    assert hint in found.hint
    assert (found.offset, found.length) == (start, marked.index(">") - start - 1)


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("soul", "When this Soul blocks a Soul, it loses 300 ATTACK this turn."),
        ("wits", "Draw a card and gain 1 SP if you control a Soul."),
        ("minion", "Battlecry: Gain 2 Health."),
        ("spell", "Sacrifice a minion. Deal damage to a minion equal to its Attack."),
    ],
)
def test_a_line_with_two_meanings_is_refused_with_both(kind, text):
    first, second = re.fullmatch(
        "these words could mean two things: `(.+)` or `(.+)`", str(refusal(kind, text))
    ).groups()
    assert first != second


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("wits", "Each player chooses a Soul they control. Destroy all other Souls."),
        ("soul", "Your opponent can't play Souls in this lane."),
        ("soul", "Whenever you draw a card, it gains +100 ATTACK permanently."),
        ("spell", "Choose a minion. Deal its damage to adjacent minions."),
    ],
)
def test_what_would_be_played_wrongly_is_refused(kind, text):
    assert refusal(kind, text).hint


@pytest.mark.parametrize("text", ["Give a Soul flying this turn.", "Name a card.", "Look at the moon."])
def test_the_sentences_of_a_hint_work_and_manual_keeps_the_heading(text):
    hint = refusal("soul", text, "on_play").hint
    *near, manual = re.findall("`([^`]+)`", hint[hint.index("the nearest") :])
    assert manual == f"manual: 'ON PLAY: {text}'"
    assert 1 <= len(near) <= 2
    assert all(test_parser.read("soul", each, "on_play") for each in near)


@pytest.mark.parametrize(
    "text",
    [
        "Draw 1 card. " * 200,
        "If you control a Soul, " * 40 + "draw a card.",
        "(" * 900 + "Draw a card" + ")" * 900,
        "Destroy a Soul " + "next to a Soul that is next to its controller's Soul " * 30 + "or",
        "Draw cards equal to " + "twice half " * 150 + "its",
        "",
    ],
    ids=len,
)
def test_work_is_bounded(text):
    assert refusal("wits", text).offset <= len(text)


def changed_lines(count, change):
    dice = random.Random(14)
    for kind, heading, text in dice.choices(CORPUS, k=count):
        words = re.findall(r"[\w'+/-]+|\S", text)
        change(words, dice.randrange(len(words)), dice)
        lexicon = lexicon_of(vocabulary(test_parser.GAMES[kind]))
        yield " ".join(words), read(Source(lexicon, " ".join(words), kind, "Ash Imp", heading or None))


def test_no_word_is_skipped():
    """A strange word can only be the name of something."""
    for text, found in changed_lines(700, lambda words, at, _: words.insert(at, "zorp")):
        assert isinstance(found, Failure) or "zorp" in repr(found).lower(), text


def test_jumbled_words_are_read_or_refused():
    noise = [word for _, _, text in CORPUS for word in text.split()] + [*'()[]"•/²٣ßX0', "-1", "\u200b"] * 20

    def jumble(words, at, dice):
        words[at : at + dice.choice((0, 1, 1, 3, 99))] = dice.choices(noise, k=dice.randrange(3))

    for text, found in changed_lines(1500, jumble):
        assert isinstance(found, Failure) or all(getattr(node, "name", 0) >= 0 for node in tree.walk(found)), text


def test_a_line_means_the_same_whether_or_not_its_shape_is_known():
    more = [("wits", "", "Destroy a Soul with less than 500 ATTACK and a Life Cost of more than 20.")]
    for kind, heading, text in [row for row in CORPUS if re.search("[0-9]{2}", row[2])][::3] + more:
        lexicon = lexicon_of(vocabulary(test_parser.GAMES[kind]))
        for extra in "1234":
            line = re.sub("[0-9]{2,}", rf"{extra}\g<0>", text)
            assert test_parser.read(kind, line, heading) == read(
                Source(lexicon, line, kind, "Ash Imp", heading or None)
            )
