"""Reads one entry, as it would be read on a card of a Miryiad set that has a few more types."""

from dataclasses import replace
from functools import cache

from cardwright import load_game
from cardwright.content.model import Context
from cardwright.english.vocabulary import Term
from cardwright.games.miryiad.language import MiryiadLanguage
from tests.english.vocabularies import vocabulary

_MORE = ("deep sea", "deep", "Éclair")
TYPES = ("fire", "undead", "familiar", *_MORE)


@cache
def language():
    words = vocabulary("miryiad")
    more = tuple(Term("types", word, (word.title(),)) for word in _MORE)
    return MiryiadLanguage(replace(words, terms=words.terms + more))


@cache
def _game():
    game = load_game("miryiad")
    return replace(game, spec=game.spec.model_copy(update={"terms": {"types": game.spec.terms["types"] + _MORE}}))


def read(data, kind="soul"):
    return language().reader.read(data, Context(_game(), kind))


def explained(entry, kind="soul"):
    return " ".join(map(str, language().explain_entry(entry, kind)))
