"""Whether a translation says what its source says, as far as numbers, symbols and keywords can tell."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from cardwright.content.game.keywords import BLANK, Keywords
from cardwright.content.names import fold
from cardwright.content.values import Invalid
from cardwright.diagnostics import listed
from cardwright.render.faces.templates.markup import fields_in
from cardwright.translations.keywords import spelt_uses
from cardwright.translations.numbers import numbers_differ

_BRACKETED = re.compile(r"\[([^\[\]]{1,40})\]")
#: The texts that state rules, and so may mention keywords and terms.
_RULES = ("effect", "text", "reminder", "aid")


class Difference(NamedTuple):
    code: str
    message: str
    hint: str


class Glossary(NamedTuple):
    """The translation of each of the game's own words."""

    #: The headings of lines, and the keywords that the game declares.
    keywords: Mapping[str, str]
    terms: Mapping[str, str]


class Comparer:
    """`languages` are the source's and the translation's."""

    def __init__(
        self, languages: tuple[str, str], symbols: Collection[str], declared: Keywords, glossary: Glossary
    ) -> None:
        self._languages, self._symbols = languages, symbols
        self._keywords = {_bare(source): _bare(text) for source, text in glossary.keywords.items() if _bare(source)}
        self._terms = {fold(source): fold(text) for source, text in glossary.terms.items()}
        self._patterns = {name: glossary.keywords[name] for name in declared.reminders if name in glossary.keywords}
        self._declared = Keywords(dict.fromkeys(self._patterns, ""))
        self._translated = Keywords(dict.fromkeys(self._patterns.values(), ""))

    def differences(self, context: str, source: str, text: str) -> Iterator[Difference]:
        if context == "template":
            yield from _template_fields(source, text)
        elif context in ("keyword", "reminder"):
            yield from _unequal("symbols", *(Counter(_placeholders(each)) for each in (source, text)))
        yield from _unequal("symbols", Counter(self._symbols_in(source)), Counter(self._symbols_in(text)))
        if context not in ("flavor", "game") and (sides := numbers_differ(source, text, self._languages)):
            yield _difference("numbers", *sides, "give the same numbers as the source, in figures")
        if context in _RULES:
            found = list(self._uses_differ(source, text)) if context in ("effect", "text") else []
            yield from found or self._keywords_differ(self._unmarked(source), self._unmarked(text))
            yield from self._terms_swapped(fold(self._unmarked(source)), fold(self._unmarked(text)))

    def _symbols_in(self, text: str) -> Iterator[str]:
        yield from (f"[{name}]" for name in map(fold, _BRACKETED.findall(text)) if name in self._symbols)
        if not text.isascii():  # French and Spanish write `n°` with a degree sign
            yield from (sign for sign in text if unicodedata.category(sign) == "So" and sign != "°")

    def _unmarked(self, text: str) -> str:
        return _BRACKETED.sub(lambda found: " " if fold(found[1]) in self._symbols else found[0], text)

    def _uses_differ(self, source: str, text: str) -> Iterator[Difference]:
        """A card prints a declared keyword's reminder only where it is spelt exactly, so both must print the same."""
        wanted = set(spelt_uses(self._declared, source, self._patterns.__getitem__))
        found = set(spelt_uses(self._translated, text))
        if wanted != found:
            hint = "write each keyword as its own entry does, with the same capitals"
            yield _difference("keywords", sorted(wanted - found), sorted(found - wanted), hint)

    def _keywords_differ(self, source: str, text: str) -> Iterator[Difference]:
        """A keyword counts as one where it is written with its own capitals. Its translation may take an ending."""
        folded_source, folded_text = fold(source), fold(text)
        wanted = {own for word, own in self._keywords.items() if _has_word(source, word)}
        allowed = [own for word, own in self._keywords.items() if fold(word) in folded_source]
        lost = sorted(own for own in wanted if fold(own) not in folded_text)
        # Many a keyword is also a plain verb, which takes a capital at the start of a sentence.
        within = text if lost else re.sub(r"(?:^|[.:!?)]\s+)\w", " ", text)
        added = {own for own in self._keywords.values() if own and _has_word(within, own)}
        added = {own for own in added if not any(own in other for other in allowed)}
        if lost or added:
            yield _difference("keywords", lost, sorted(added), "use the words that this file gives for the keywords")

    def _terms_swapped(self, source: str, text: str) -> Iterator[Difference]:
        """Terms take endings that cannot be foreseen, so only one in the place of another is sure to be wrong."""
        lost = [own for word, own in self._terms.items() if _has_word(source, word) and own[:4] not in text]
        if lost:
            allowed = {own for word, own in self._terms.items() if word[:4] in source}
            if added := [own for own in self._terms.values() if own not in allowed and _has_word(text, own)]:
                yield _difference("keywords", lost, added, "use the words that this file gives for the terms")


def _bare(keyword: str) -> str:
    """`Scavenge` of `Scavenge {n}` and of `Scavenge 2`: its longest stretch of words."""
    return max((part.strip() for part in re.split(r"\{[^{}]*\}|\d+", keyword)), key=len)


def _has_word(text: str, word: str) -> bool:
    return word in text and bool(re.search(rf"(?<![a-zA-ZÀ-ӿ]){re.escape(word)}(?![a-zA-ZÀ-ӿ])", text))


def _placeholders(text: str) -> set[str]:
    return {found[0] for found in BLANK.finditer(text)}


def _template_fields(source: str, text: str) -> Iterator[Difference]:
    try:
        yield from _unequal("symbols", *(Counter({f"{{{name}}}" for name in fields_in(t)}) for t in (source, text)))
    except Invalid as invalid:
        yield Difference("translation/bad-markup", str(invalid), invalid.hint or "keep the marks of the source")


def _unequal(what: str, source: Counter[str], text: Counter[str]) -> Iterator[Difference]:
    if source != text:
        lost, added = list((source - text).elements()), list((text - source).elements())
        yield _difference(what, lost, added, "keep these as the source has them, untranslated")


def _difference(what: str, lost: list[str], added: list[str], hint: str) -> Difference:
    wanted, found = (listed(f"`{item}`" for item in items) for items in (lost, added))
    if lost and added:
        message = f"this translation has {found} where its source calls for {wanted}"
    else:
        message = f"this translation lacks {wanted}" if lost else f"this translation has {found}, unlike its source"
    return Difference(f"translation/{what}", message, hint)
