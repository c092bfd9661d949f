"""Where text may be cut: between the characters that a reader sees, and where a line may break."""

import re
from itertools import accumulate, pairwise

SOFT_HYPHEN = "\xad"
#: Text is first cut at its spaces, except those that French sets inside its punctuation.
CHUNKS = re.compile(r"(?:« +)?[^ ]+(?: +[:;!?»]+)* *| +")
_SIMPLE = re.compile(r"""[(\["']*[A-Za-z0-9']*[)\]"'.,:;!?]* ?""")
#: Unicode allows no break in a range such as `10-20`; a narrow card needs one.
_WANTED = re.compile(r"(?<=\w\w[-–—/])(?=\w\w)")
#: Unicode allows these breaks, which read badly on a card: in `X-ray` or `A/B`, before a dash, and inside a Korean
#: word. A soft hyphen is left to hyphenation, which has to print a hyphen there.
_UNWANTED = re.compile(r"(?<=[-–/\xad])|(?=—)|(?<=[가-힣\w])(?=[가-힣])|(?<=[가-힣])(?=\w)")


def characters(text: str) -> list[str]:
    """A letter with its accents is one character, and so is an emoji that is typed as several."""
    if text.isascii():
        return list(text)
    from icu4py.breakers import CharacterBreaker

    return list(CharacterBreaker(text, "en"))


def unbreakable_parts(chunk: str, language: str | None) -> list[str]:
    """Cut by Unicode's rules, which for Thai, Lao, Khmer and Burmese include a dictionary."""
    if _SIMPLE.fullmatch(chunk):
        return [chunk]
    from icu4py.breakers import LineBreaker

    # The strict rules keep small kana from starting a line.
    ends = accumulate(map(len, LineBreaker(chunk, f"{language or 'en'}@lb=strict")))
    allowed = {end for end in ends if not _UNWANTED.match(chunk, end)}
    cuts = sorted({0, len(chunk), *allowed, *(found.start() for found in _WANTED.finditer(chunk))})
    return [chunk[start:end] for start, end in pairwise(cuts)]


def ends_a_word(text: str) -> bool:
    """Whether a line may break after it, whatever follows."""
    last = text[-1]
    return last in " \u200b" or (
        last not in "（［｛〔〈《「『【〘〖"
        and ("\u2e80" <= last <= "\u9fff" or "\uf900" <= last <= "\ufaff" or "\uff01" <= last <= "\uffef")
    )
