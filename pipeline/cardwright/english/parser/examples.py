"""Sentences in a game's own words, for hints to offer, and all the words that its lines may hold."""

import sys
from collections.abc import Iterator
from functools import lru_cache
from types import CodeType

from cardwright.english.parser.lexicon import Lexicon
from cardwright.english.parser.reading import LineReader
from cardwright.english.parser.tokens import Phrases, spellings
from cardwright.english.prose import capital, one
from cardwright.english.vocabulary import Parameter, Phrase

#: Those that do not fit a game are never offered, as each is read before it is.
_SHAPES = """
{A card} you control gets +1 {number} this turn.
Give an enemy {card} -1 {number} permanently.
Each other {card} you control gets +1 {number}.
This {card} gets +1 {number} for each card in your hand.
While you control another {card}, this {card} gets +1 {number}.
Double the {number} of {a card} this turn.
Set the {number} of {a card} to 1 this turn.
{A card} loses all effects this turn.
Return {a card} to its owner's hand.
Return {a card} from your {pile} to your hand.
Put {a card} from your {pile} into play.
Put a card from your hand on the bottom of your deck.
Shuffle a card from your {pile} into your deck.
Search your deck for {a card} and add it to your hand.
Look at the top 3 cards of your deck. Put one into your hand and the rest on the bottom.
Reveal the top card of your deck. If it is {a card}, put it into your hand.
Your opponent reveals their hand.
Take control of an enemy {card} until the end of the turn.
Create a copy of {a card} you control.
Create a Wisp token with 1 {number}.
This {card} becomes a copy of another {card}.
Put a charge counter on this {card}.
Remove a charge counter from this {card}.
Move this {card} to an adjacent empty {slot}.
Attach this {card} to another {card} you control.
Choose one: draw a card; or return {a card} to its owner's hand.
If you control another {card}, draw a card.
You may discard a card. If you do, draw a card.
Return an enemy {card} to its owner's hand unless its controller discards a card.
Flip a coin. If heads, draw a card.
Roll a die. If you roll 4 or more, draw a card.
Take an extra turn after this one.
You win the game.
At the start of your turn, draw a card.
At the end of each turn, draw a card.
Whenever you play {a card}, draw a card.
Whenever another {card} enters play, draw a card.
This {card} can't be targeted by your opponent's effects.
If this {card} would be destroyed, return it to your hand instead.
Your {card} cards cost 1 less to play.
"""


@lru_cache(maxsize=16)
def examples(lexicon: Lexicon) -> list[str]:
    vocabulary = lexicon.vocabulary
    kind = vocabulary.kinds[lexicon.main[0]] if lexicon.main else next(iter(vocabulary.kinds.values()), None)
    card = kind.names[0] if kind else "card"
    numbers = [
        each.names[0] for each in vocabulary.quantities if kind and each.key in kind.numbers and not each.cost_to
    ]
    pile = vocabulary.zones.get(lexicon.discards)
    blanks = {"card": card, "a card": one(card), "A card": capital(one(card)), "number": next(iter(numbers), "")}
    blanks |= {"pile": pile.names[0] if pile else "", "slot": lexicon.slots.names[0] if lexicon.slots else ""}
    found = [line.format_map(blanks) for line in _SHAPES.strip().splitlines()]
    for verb in vocabulary.verbs.values():
        phrase, cards = verb.phrases[0], "card" if lexicon.hand in verb.zones[:1] else card
        first = phrase[0] if isinstance(phrase[0], Parameter) else None
        if verb.imperative:
            found.append(capital(_filled(lexicon, phrase[1:] if first else phrase, cards)) + ".")
        if first:
            subject = "your opponent" if first.type == "player" else f"this {card}"
            said = _filled(lexicon, phrase[1:], cards, third_person=True)
            found += [f"{capital(subject)} {said}."] * (verb.imperative and first.type == "player")
            found += [
                f"Whenever {subject} {said}, draw a card.",
                f"{capital(subject)} can't {_filled(lexicon, phrase[1:], cards)}.",
            ]
    found += [
        f"Gain 1 {each.names[0]}." for each in vocabulary.quantities if each.of == "player" and each.sort == "counter"
    ]
    found += [f"Give {one(card)} {each.pattern} this turn." for each in vocabulary.keywords if "{" not in each.pattern]
    return list(dict.fromkeys(found))


def _filled(lexicon: Lexicon, phrase: Phrase, card: str, third_person: bool = False) -> str:
    words = []
    for index, part in enumerate(phrase):
        if not isinstance(part, Parameter):
            words.append(part[-1] if (third_person if index == 0 else True) else part[0])
        elif part.type in ("card", "cards"):
            words.append(one(lexicon.vocabulary.kinds[part.of].names[0] if part.of else card))
        else:
            words.append("2" if part.type == "number" else "your opponent")
    return " ".join(words)


@lru_cache(maxsize=16)
def known_words(lexicon: Lexicon) -> frozenset[str]:
    words = {*_grammar_words(), *lexicon.verbs}
    for phrases in vars(lexicon).values():
        if isinstance(phrases, dict) and all(isinstance(each, dict) for each in phrases.values()):
            words.update(_words_in(phrases))
    for patterns in lexicon.keywords.values():
        words.update(word for pattern in patterns for word in pattern.words if word)
    for frames in (*lexicon.frames.values(), *lexicon.conditions.values()):
        parts = (part for frame in frames for phrase in frame.verb.phrases for part in phrase)
        words.update(
            word
            for part in parts
            if not isinstance(part, Parameter)
            for each in part
            for word in each.lower().split("-")
        )
    return frozenset(words)


def _words_in(phrases: Phrases) -> Iterator[str]:
    for word, rest in phrases.items():
        if word is not None:
            yield word
            yield from _words_in(rest)


def _grammar_words() -> set[str]:
    """The grammar keeps its words in its rules, and nowhere else, so they are gathered from there."""
    waiting: list[object] = []
    for part in LineReader.__mro__[:-2]:
        rules = (getattr(rule, "__wrapped__", rule) for rule in vars(part).values())
        waiting += [rule.__code__ for rule in rules if hasattr(rule, "__code__")]
        waiting += [value for name, value in vars(sys.modules[part.__module__]).items() if name.isupper()]
    words = {"one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve", "zero"}
    while waiting:
        value = waiting.pop()
        if isinstance(value, CodeType | tuple | frozenset):
            waiting += value.co_consts if isinstance(value, CodeType) else value
        elif isinstance(value, str) and value.islower() and "`" not in value and len(value) < 400:
            words.update(
                word
                for phrase in spellings(value.replace("/", " ").replace("(", "").replace(")", ""))
                for word in phrase
            )
    return words
