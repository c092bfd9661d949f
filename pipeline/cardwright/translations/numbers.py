"""The numbers in a text, however a language writes them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator

#: A sign counts only at the start of a word, so that `1-3` is a range. `X` stands for a number in most games.
_NUMBER = re.compile(
    r"(?:(?<![0-9A-Za-zÀ-ӿ])([-+−–]))?"
    r"(?:(\d{1,3}(?:[,.'’\xa0\u202f ]\d{3})+(?!\d))|(\d+(?:[.,]\d+)?)|(?<![A-Za-zÀ-ӿ])(X)(?![A-Za-zÀ-ӿ]))"
)
#: The words for one to ten, with a `/` between the forms of each.
_WORDS = {
    "en": "one/a/an/once/another two/twice/both three four five six seven eight nine ten",
    "fr": "un/une deux trois quatre cinq six sept huit neuf dix",
    "de": "ein/eine/einen/einem/einer/eins/einmal zwei/zweimal/beide drei vier fünf sechs sieben acht neun zehn",
    "es": "un/una/uno dos/ambos tres cuatro cinco seis siete ocho nueve diez",
    "it": "un/una/uno due tre quattro cinque sei sette otto nove dieci",
    "pt": "um/uma dois/duas três quatro cinco seis sete oito nove dez",
    "nl": "een/één twee drie vier vijf zes zeven acht negen tien",
}
_VALUES = {
    language: {word: str(value) for value, forms in enumerate(words.split(), start=1) for word in forms.split("/")}
    for language, words in _WORDS.items()
}


def numbers_differ(source: str, text: str, languages: tuple[str, str]) -> tuple[list[str], list[str]] | None:
    """The numbers that the translation has lost, and those that it has added. None if they agree.

    A figure may be matched by a word. A word need not be matched: `a` and `both` seldom stay numbers.
    """
    source_figures, text_figures = Counter(_figures(source)), Counter(_figures(text))
    source_all = source_figures + _spelt_out(source, languages[0])
    text_all = text_figures + _spelt_out(text, languages[1])
    lost, added = source_figures - text_all, text_figures - source_all
    lost_words, added_words = source_all - text_all, text_all - source_all
    del lost_words["1"], added_words["1"]
    if lost_words and added_words:
        lost, added = lost | lost_words, added | added_words
    return (list(lost.elements()), list(added.elements())) if lost or added else None


def _figures(text: str) -> Iterator[str]:
    if not text.isascii():  # full-width signs, and the digits of other scripts
        text = text.translate({ord("＋"): "+", ord("－"): "-", ord("Ｘ"): "X"})
        text = re.sub(r"\d", lambda digit: str(unicodedata.digit(digit[0])), text)
    for sign, grouped, plain, letter in _NUMBER.findall(text):
        yield ("+" if sign == "+" else "-" * bool(sign)) + (
            re.sub(r"\D", "", grouped) or plain.replace(",", ".") or letter
        )


def _spelt_out(text: str, language: str) -> Counter[str]:
    values = _VALUES.get(language.partition("_")[0], {})
    return Counter(values[word] for word in re.findall(r"\w+", text.lower()) if word in values)
