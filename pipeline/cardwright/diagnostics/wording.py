"""Small pieces of English that messages share."""

from collections.abc import Iterable

_MOST_LISTED = 12


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """`1 card`, `1,200 cards`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[object], joint: str = "and", most: int = _MOST_LISTED) -> str:
    """`a, b and c`; a long list ends in how many more there are."""
    words = [str(item) for item in items]
    if len(words) > most + 1:
        words[most:] = [f"{len(words) - most:,} more"]
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if len(words) > 1 else "".join(words)


def did_you_mean(word: str, known: Iterable[str]) -> str | None:
    """A hint that names the nearest of `known`, if one is near."""
    from difflib import get_close_matches

    spellings = {name.casefold(): name for name in known}
    near = get_close_matches(word[:100].casefold(), spellings, n=1, cutoff=0.7)
    return f"did you mean `{spellings[near[0]]}`?" if near else None
