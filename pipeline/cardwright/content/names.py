"""How names, ids, terms and languages are compared."""

import re
import unicodedata

_STRAIGHT = str.maketrans("‘’‚‛ʼ“”„‟", "'''''" + '""""')
_NOT_PLAIN = re.compile(r"[^a-z0-9]+")
_LANGUAGE_CODE = re.compile(r"([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|\d{3}))?", re.ASCII | re.IGNORECASE)


def fold(text: str) -> str:
    """The form in which references and terms are compared: no letter case, curly quotes or extra spaces."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text.translate(_STRAIGHT))
    return " ".join(text.casefold().split())


def is_named_in(name: str, text: str) -> bool:
    """Whether a card's words may speak of it by name. `Ada, the Bold` may be just `Ada`."""
    return fold(name.partition(",")[0]) in fold(text)


def default_id(name: str) -> str:
    """`Witch's Brew 2` is `witch-s-brew-2`. Letters, marks and digits of any script are kept."""
    if name.isascii():
        return _NOT_PLAIN.sub("-", name.lower())
    letters = unicodedata.normalize("NFKC", name).lower()
    return re.sub("-+", "-", "".join(c if unicodedata.category(c)[0] in "LMN" else "-" for c in letters))


def slug(words: str) -> str:
    """As `default_id`, with no `-` at either end: for names that are ours to choose, and to compare headings."""
    plain = default_id(words)
    return plain.strip("-") or plain


def language_code(typed: str) -> str | None:
    """The usual spelling of a code such as `fr`, `pt_BR` or `zh_Hans`. None for anything else."""
    found = _LANGUAGE_CODE.fullmatch(typed.strip())
    if found is None:
        return None
    language, script, region = found.groups("")
    return "_".join(filter(None, (language.lower(), script.title(), region.upper())))
