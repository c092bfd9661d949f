"""Whether the keywords that a set declares in game.yaml can be read."""

from collections.abc import Callable, Iterator

from cardwright.content.game.keywords import BLANK, filled
from cardwright.content.names import fold
from cardwright.content.values import Invalid
from cardwright.english.vocabulary import Keyword, Vocabulary

#: Raises Invalid unless a line can be read on a card of a kind.
Parse = Callable[[str, str], object]


def keyword_faults(vocabulary: Vocabulary, parse: Parse) -> Iterator[tuple[str, Invalid]]:
    """Each pattern that is at fault, with the fault as it stands under `keywords`."""
    taken = {_name(each.pattern) for each in vocabulary.keywords if each.built_in}
    taken |= {fold(name) for heading in vocabulary.headings.values() for name in heading.names}
    for keyword in vocabulary.keywords:
        if keyword.built_in:
            continue
        if _name(keyword.pattern) in taken:
            message = f"the rules of this game already have `{keyword.pattern}`"
            yield keyword.pattern, Invalid(message, "give yours another name", at=(keyword.pattern,), on_key=True)
        elif fault := _unreadable(keyword, vocabulary, parse):
            yield keyword.pattern, fault


def _name(pattern: str) -> str:
    return fold(BLANK.sub("", pattern))


def _unreadable(keyword: Keyword, vocabulary: Vocabulary, parse: Parse) -> Invalid | None:
    """It is enough that one kind of card can have it."""
    text, faults = filled(keyword.text, dict.fromkeys(BLANK.findall(keyword.pattern), "2")), []
    for kind in vocabulary.kinds:
        try:
            parse(text, kind)
        except Invalid as fault:
            faults.append(fault)
        else:
            return None
    if not faults:
        return None
    furthest = max(faults, key=lambda fault: fault.offset or 0)
    offset = furthest.offset or 0
    for blank in BLANK.finditer(keyword.text):
        offset += len(blank[0]) - 1 if blank.start() < offset else 0
    where = (keyword.pattern,)
    return Invalid(str(furthest), furthest.hint, code="card/bad-words", at=where, offset=offset, length=furthest.length)
