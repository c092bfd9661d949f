"""A game's vocabulary, indexed by its words in all their forms."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby, product
from typing import Any, NamedTuple

from cardwright.english.parser.inflection import plain_verb, plurals, verb_forms
from cardwright.english.parser.tokens import PATTERNS, Phrases, add_phrase, spellings, words_of
from cardwright.english.tree import Effect
from cardwright.english.vocabulary import Heading, Keyword, Parameter, Phrase, Quantity, Verb, Vocabulary

_PREPOSITIONS = frozenset(("to", "against", "with", "from", "for", "of", "on", "in", "into", "at"))
#: Verbs that every game has. A game's own verb with the same word is tried first.
_BUILT_IN = (
    "add attach banish be become bounce change choose come control copy cost create decrease discard double draw enter "
    "equip exchange exile gain get give go graft grant halve have increase leave look lose make move pay pick place "
    "prevent put reanimate recruit reduce remove resurrect return reveal revive roll scry search select send set show "
    "drain flip keep lower raise toss use activate negate resummon fill "
    "shuffle silence skip spend steal summon swap switch take target transform trash trigger turn win"
)
#: What designers from other games say for a verb. A game's own verb with the same word is tried first.
_HABITS = {
    "kill": "destroy",
    "slay": "destroy",
    "tribute": "sacrifice",
    "cast": "play",
    "activate": "play",
    "inflict": "deal",
    "spend": "pay",
    "receive": "take",
    "suffer": "take",
    "cancel": "negate",
    "fight": "battle",
}
_SAME_WORDS = {("in", "combat"): "in/by/during (a) combat/battle"}


class Blank(NamedTuple):
    """A parameter, with the preposition before it, and for a number the words after it."""

    parameter: Parameter
    lead: Phrases | None
    unit: Phrases | None


class Frame(NamedTuple):
    """One wording of a verb or a condition, less the verb itself."""

    verb: Verb
    subject: Parameter | None
    parts: tuple[Blank | Phrases, ...]
    #: Whether it has a blank for each parameter, as an order must. The subject can go without saying.
    whole: bool


class KeywordPattern(NamedTuple):
    keyword: Keyword
    #: Its words, with None for each number.
    words: tuple[str | None, ...]
    blanks: tuple[str, ...]


class Lexicon:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        zones = vocabulary.zones.values()
        in_play = [zone for zone in zones if zone.in_play]
        #: The kinds that stay in play, and the one that a bare `Undead` or `card` there is.
        self.staying = tuple(kind for zone in in_play if not zone.shared for kind in zone.holds or vocabulary.kinds)
        self.main = next((zone.holds for zone in in_play if zone.holds), ())
        self.home = next((zone.key for zone in in_play if zone.holds), "")
        self.slots = next((zone for zone in zones if zone.slots), None)
        self.can_attach = bool(vocabulary.attachment_names) or any(h.attached for h in vocabulary.headings.values())

        # Each noun means its key, and whether it is plural.
        self.kinds = _nouns((name, kind.key) for kind in vocabulary.kinds.values() for name in kind.names)
        self.terms = _nouns((name, term) for term in vocabulary.terms for name in (*term.names, term.word))
        self.zones = _nouns((name, zone) for zone in zones if not zone.slots for name in zone.names)
        self.slot_words = _nouns((name, zone) for zone in zones if zone.slots for name in zone.names)
        self.in_play = _nouns((name, True) for name in (*vocabulary.in_play_names, "battlefield", "field", "board"))
        self.attachments = _nouns((name, True) for name in vocabulary.attachment_names)
        self.heroes = _nouns((name, True) for name in (*vocabulary.player_names, "player"))
        self.card_numbers = _nouns(self._named("card"))
        self.player_numbers = _nouns((*self._named("player"), *self._named("table")))

        #: For a number that damage wears down, the formula of the same name that says how much is left.
        self.current = {
            self.card_numbers[name.lower()][None][0].key: each.key
            for name, each in self._named("card")
            if each.sort == "formula" and None in self.card_numbers.get(name.lower(), ())
        }
        self.slot_names = _phrases((name, name) for zone in zones for name in zone.slots)
        self.adjectives = _phrases((name, key) for key, names in vocabulary.adjectives.items() for name in names)
        self.durations = _phrases((name, key) for key, names in vocabulary.durations.items() for name in names)
        headings = vocabulary.headings.values()
        self.headings = _phrases((name, heading) for heading in headings for name in heading.names)
        self.flags = _phrases((flag, flag) for heading in headings for flag in heading.flags)
        self.keywords: dict[str | None, list[KeywordPattern]] = {}
        for pattern in sorted(map(_keyword_pattern, vocabulary.keywords), key=lambda each: -len(each.words)):
            self.keywords.setdefault(pattern.words[0] if pattern.words else "", []).append(pattern)

        self.frames = self._frames(vocabulary.verbs.values())
        self.conditions = self._frames(
            Verb(key, phrases, tuple(part for part in phrases[0] if isinstance(part, Parameter)), False)
            for key, phrases in vocabulary.conditions.items()
        )
        #: The words that can follow `is` in one of the game's conditions.
        firsts = (frame.parts[0] for frame in self.conditions.get("be", ()) if frame.parts)
        self.states = {word for first in firsts for word in (first.lead or () if isinstance(first, Blank) else first)}
        for habit, verb in _HABITS.items():
            if verb in self.frames:
                own = self.frames.get(habit, [])
                # Rules may use these two for their own steps, while a card that says them means the plain verb.
                first = [each for each in own if each.verb.imperative or habit not in ("cast", "fight")]
                self.frames[habit] = [*first, *self.frames[verb], *own[len(first) :]]
        #: The plain form of each form of each verb.
        verbs = [*_BUILT_IN.split(), "die", *self.conditions, *self.frames]
        self.verbs = {form: verb for verb in verbs for form in verb_forms(verb)} | {verb: verb for verb in verbs}
        self.orders = {verb: [f for f in each if f.whole and f.verb.imperative] for verb, each in self.frames.items()}
        self.prices = [quantity for quantity in vocabulary.quantities if quantity.cost_to]
        self.play_price = next((each for each in self.prices if self.says(each.cost_to, "play", "buy", "cast")), None)

        self.hand, self.deck = self.zone_called("hand"), self.zone_called("deck", "library", "draw pile")
        self.discards = self.zone_called("discard pile", "graveyard", "discard", "trash")
        #: See `shapes`. None has been met once, and an empty one does not serve.
        self.shapes: dict[tuple[object, ...], tuple[Effect, ...] | None] = {}
        #: Keywords and quoted lines that have been read.
        self.known: dict[tuple[str, ...], tuple[Effect, ...]] = {}

    def _named(self, owner: str) -> list[tuple[str, Quantity]]:
        return [(name, each) for each in self.vocabulary.quantities if each.of == owner for name in each.names]

    def zone_called(self, *names: str) -> str:
        """The key of the first zone that has one of these names, or nothing."""
        zones = self.vocabulary.zones.values()
        return next((zone.key for name in names for zone in zones if name in map(str.lower, zone.names)), "")

    def says(self, key: str | None, *verbs: str) -> bool:
        """Whether one of these words is a way to say a verb."""
        return any(frame.verb.key == key for verb in verbs for frame in self.frames.get(verb, ()))

    def heading(self, sort: str, kind: str, printed: bool = True) -> Heading | None:
        """The first heading of a sort that works on a kind of card."""
        for heading in self.vocabulary.headings.values():
            if heading.sort == sort and (not heading.kinds or kind in heading.kinds):  # noqa: SIM102
                if (printed or not heading.names[0]) and not heading.attached:
                    return heading
        return None

    def twin(self, verb: Verb, parameter: Parameter) -> Verb | None:
        """The verb with the same words that takes a player where this one takes a card."""
        index = verb.phrases[0].index(parameter)
        words = verb.key.split(" ")
        return self.vocabulary.verbs.get(" ".join([*words[:index], "{player}", *words[index + 1 :]]))

    def kinds_described(self, adjective: str) -> tuple[str, ...]:
        """If the rules say `{life} is destroyed`, then only that kind of card is ever `destroyed`."""
        kinds = (f.subject.of for f in self.frames.get("be", ()) if f.subject and _starts(f, adjective.lower()))
        return tuple(filter(None, kinds))

    def _frames(self, verbs: Iterable[Verb]) -> dict[str, list[Frame]]:
        frames: dict[str, list[Frame]] = {}
        for verb in verbs:
            for phrase in verb.phrases:
                subject = phrase[0] if isinstance(phrase[0], Parameter) else None
                first, *rest = phrase[1:] if subject else phrase
                if isinstance(first, Parameter) or not words_of(first[0]):
                    continue
                word, *more = words_of(plain_verb(first) if subject else first[0])
                whole = set(verb.parameters) <= {*phrase, verb.phrases[0][0]}
                parts = self._parts((*((each,) for each in more), *rest))
                frames.setdefault(word, []).append(Frame(verb, subject, parts, whole))
        return frames

    def _parts(self, phrase: Phrase) -> tuple[Blank | Phrases, ...]:
        parts: list[Blank | Phrases] = []
        runs = [list(run) for _, run in groupby(phrase, lambda part: isinstance(part, Parameter))]
        lead = None
        for run in runs:
            words = [part for part in run if not isinstance(part, Parameter)]
            for parameter in (part for part in run if isinstance(part, Parameter)):
                parts.append(Blank(parameter, lead, None))
                lead = None
            if words and run is not runs[-1] and words[-1][0].lower() in _PREPOSITIONS:
                lead = PATTERNS[words.pop()[0].lower()]
            last = parts[-1] if parts else None
            if words and isinstance(last, Blank) and last.parameter.type == "number":
                parts[-1] = last._replace(unit=self._run(words, unit=True))
            elif words:
                parts.append(self._run(words, unit=False))
        return tuple(parts)

    def _run(self, words: list[tuple[str, ...]], unit: bool) -> Phrases:
        texts = [" ".join(each) for _, each in zip(range(64), product(*words), strict=False)]
        if unit:
            for quantity in self.vocabulary.quantities:
                if quantity.of != "card" and texts[0].lower() in map(str.lower, quantity.names):
                    texts += quantity.names
            return _nouns((text, True) for text in texts)
        phrases = _phrases((text, True) for text in texts)
        for same in spellings(_SAME_WORDS.get(words_of(texts[0]), "")):  # type: ignore[arg-type]
            add_phrase(phrases, same, True)
        return phrases


def _starts(frame: Frame, word: str) -> bool:
    return bool(frame.parts) and isinstance(frame.parts[0], dict) and word in frame.parts[0]


def _phrases(names: Iterable[tuple[str, Any]]) -> Phrases:
    phrases: Phrases = {}
    for name, meaning in names:
        add_phrase(phrases, words_of(name), meaning)
    return phrases


def _nouns(names: Iterable[tuple[str, Any]]) -> Phrases:
    """A name that ends in `s`, as `Wits` does, may be singular or plural."""
    phrases: Phrases = {}
    spelled = [(words, meaning) for name, meaning in names if (words := words_of(name))]
    for words, meaning in spelled:
        add_phrase(phrases, words, (meaning, None if words[-1].endswith("s") else False))
    for words, meaning in spelled:
        for plural in plurals(words[-1]):
            add_phrase(phrases, (*words[:-1], plural), (meaning, True))
    return phrases


def _keyword_pattern(keyword: Keyword) -> KeywordPattern:
    parts = re.split(r"(\{\w+\})", keyword.pattern)
    words = [word for index, part in enumerate(parts) for word in ((None,) if index % 2 else words_of(part))]
    return KeywordPattern(keyword, tuple(words), tuple(parts[1::2]))


@lru_cache(maxsize=16)
def lexicon_of(vocabulary: Vocabulary) -> Lexicon:
    return Lexicon(vocabulary)
