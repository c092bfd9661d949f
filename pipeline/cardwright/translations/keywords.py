"""A game's own keywords. `Scavenge {n}` is translated once, and then serves `Scavenge 1` and `Scavenge 2` alike."""

import re
from collections.abc import Mapping
from typing import NamedTuple

PLACEHOLDER = re.compile(r"\{([^{}]*)\}")


class Use(NamedTuple):
    """A keyword or its reminder text, as one card prints it."""

    context: str
    pattern: str
    values: Mapping[str, str]

    def filled(self, pattern: str) -> str:
        return PLACEHOLDER.sub(lambda found: self.values.get(found[1], found[0]), pattern)


class Keywords:
    """`reminders` is the `keywords` of game.yaml."""

    def __init__(self, reminders: Mapping[str, str]) -> None:
        patterns = [("keyword", name) for name in reminders] + [("reminder", text) for text in reminders.values()]
        self._patterns = [(context, pattern, _regex(pattern)) for context, pattern in patterns if pattern]

    def split(self, text: str) -> list[Use | str]:
        """A printed line as keywords, reminders and the punctuation between. Empty if it holds any other words."""
        parts: list[Use | str] = []
        while text:
            use, length = self._longest_at_start(text)
            if use is None:
                return []
            rest = text[length:].lstrip(" ,;:.()")
            parts += [use, text[length : len(text) - len(rest)]]
            text = rest
        return parts

    def _longest_at_start(self, text: str) -> tuple[Use | None, int]:
        best, length = None, 0
        for context, pattern, regex in self._patterns:
            if (found := regex.match(text)) and found.end() > length:
                values = dict(zip(PLACEHOLDER.findall(pattern), found.groups(), strict=True))
                best, length = Use(context, pattern, values), found.end()
        return best, length


def _regex(pattern: str) -> re.Pattern[str]:
    """A placeholder stands for a number, and a reminder may be printed with or without curly quotes."""
    words = (re.sub("['’]", "['’]", re.escape(each)) for each in PLACEHOLDER.split(pattern.strip())[::2])
    return re.compile(r"([-+−]?\d++|X)".join(words) + r"(?!\w)", re.IGNORECASE)
