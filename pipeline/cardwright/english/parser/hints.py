"""What is said of a line that is refused: whether its wording or its mechanic is unknown, and what would work."""

from collections.abc import Iterator
from difflib import get_close_matches
from itertools import islice

from cardwright.content.values import Invalid
from cardwright.english.parser.examples import examples, known_words
from cardwright.english.parser.inflection import with_s
from cardwright.english.parser.reading import LONGEST, Failure, Source, read
from cardwright.english.parser.tokens import words_of
from cardwright.english.wording import say_effect

#: How many changed lines are tried, in search of one that works.
_TRIES = 40
_FILLERS = frozenset(
    ("a", "an", "the", "of", "to", "your", "you", "this", "card", "cards", ".", ",", "'s", "it", "and")
)


def refusal(source: Source, failure: Failure) -> Invalid:
    text, (words, _, spans) = source.text, failure.tokens
    first, last = (failure.objection[:2]) if failure.objection else (failure.stop, failure.stop + 1)
    known = known_words(source.lexicon)
    strange = [
        at
        for at in range(max(0, failure.stop - 1), min(failure.stop + 3, len(words)))
        if words[at].isalpha()
        and words[at] not in known
        and words[at] not in source.name.casefold()
        and words[at + 1 : at + 2] not in (["counter"], ["counters"], ["token"], ["tokens"])
    ]
    hints: list[str] = []
    if failure.readings:
        vocabulary = source.lexicon.vocabulary
        said = (" ".join(say_effect(each, vocabulary, source.kind) for each in one) for one in failure.readings)
        message = "these words could mean two things: `{}` or `{}`".format(*said)
        hints.append("say which: name the card in place of `it`, put a sign before a number, or start with the `If`")
    elif failure.objection:
        message = failure.summary(text)
        hints += filter(None, [failure.objection.hint])
    elif strange and (spelled := _respelled(source, failure, strange[0])):
        first, last = strange[0], strange[0] + 1
        message = f"this wording is not known: `{text[slice(*spans[first])]}` is no word of this game"
        hints.append(spelled)
    elif strange:
        first, last = strange[0], strange[0] + 1
        message = f"this mechanic is not known: the rules of this game have no `{text[slice(*spans[first])]}`"
    else:
        message = f"this wording is not known: {failure.summary(text)}"
    if not failure.readings and not any(hint.startswith("did you mean") for hint in hints) and len(text) <= LONGEST:
        if near := list(islice(_nearest(source, failure), 2)):
            hints.append(
                f"the nearest that {'work are' if near[1:] else 'works is'} "
                + " and ".join(f"`{each}`" for each in near)
            )
        hints.append(f"to print it without running it, write `{_as_manual(source)}`")
    about = spans[max(0, min(first, len(spans) - 1)) : max(last, 1)]
    offset, end = (about[0][0], about[-1][1]) if about else (0, 1)
    return Invalid(message, "; ".join(hints) or None, code="bad-words", offset=offset, length=end - offset)


def _works(source: Source, text: str) -> bool:
    return not isinstance(read(source._replace(text=text)), Failure)


def _respelled(source: Source, failure: Failure, at: int) -> str | None:
    """A slip of the pen is one whose mending takes the reader further."""
    start, end = failure.tokens.spans[at]
    for word in get_close_matches(failure.tokens.words[at][:100], _plain_words(source), n=4, cutoff=0.7):
        found = read(source._replace(text=source.text[:start] + word + source.text[end:]))
        if not isinstance(found, Failure) or found.stop > max(at, failure.stop) + 1:
            return f"did you mean `{word}`?"
    return None


def _plain_words(source: Source) -> list[str]:
    """Without the forms of verbs that no order starts with, many of which are no words."""
    verbs = source.lexicon.verbs
    return sorted(
        word for word in known_words(source.lexicon) if word not in verbs or word in (verbs[word], with_s(verbs[word]))
    )


def _as_manual(source: Source) -> str:
    """The heading stays, so that it is still printed, and play stops at the right moment."""
    heading = source.lexicon.vocabulary.headings.get(source.heading or "")
    opening = f"{heading.names[0]}: " if heading and heading.names[0] else ""
    words = " ".join(source.text.split())
    line = opening + (words if len(words) <= 60 else words[:40].rstrip() + "…")
    return "manual: '{}'".format(line.replace("'", "''")) if ": " in line or " #" in line else f"manual: {line}"


def _nearest(source: Source, failure: Failure) -> Iterator[str]:
    """Sentences that have been read, as they would stand on this card."""
    text, (words, _, spans) = source.text, failure.tokens
    if not words:
        return
    stop = min(failure.stop, len(words) - 1)
    start = next((at + 1 for at in range(stop - 1, -1, -1) if words[at] in (".", ":", "]")), 0)
    end = next((at for at in range(stop, len(words)) if words[at] == "."), len(words))
    before = text[: spans[start][0]]
    repaired = next((each for each in _repairs(text, spans, start, stop, end) if _works(source, before + each)), None)
    if repaired:
        yield repaired
    said = {source.lexicon.verbs.get(word, word) for word in words[start:end]} - _FILLERS

    def distance(example: str) -> float:
        own = {source.lexicon.verbs.get(word, word) for word in words_of(example)} - _FILLERS
        return -len(own & said) / (len(own | said) + 1)

    heading = text[: spans[start][0]] if start and words[start - 1] != "." else ""
    for example in sorted(examples(source.lexicon), key=distance)[:_TRIES]:
        if example != repaired and _works(source, heading + example):
            yield example


def _repairs(text: str, spans: list[tuple[int, int]], start: int, stop: int, end: int) -> Iterator[str]:
    """The sentence with a duration, without the word at fault, or without its end."""
    if end <= start:
        return
    first, last = spans[start][0], spans[end - 1][1]
    yield f"{text[first:last]} this turn."
    if start < stop < end - 1:
        yield f"{text[first : spans[stop][0]]}{text[spans[stop + 1][0] : last]}."
    for cut in range(min(stop, end - 1), max(start + 1, stop - 6), -1):
        yield f"{text[first : spans[cut - 1][1]].rstrip(',;')}."
