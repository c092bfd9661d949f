"""The icon in a card's generated picture: one that fits its name, and that no other card has if that can be helped."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from zlib import crc32

from cardwright.content.model import Card
from cardwright.content.names import fold
from cardwright.render.faces.art.icon_library import BUNDLED_SET, IconLibrary
from cardwright.render.faces.art.scenes import LANDMARKS
from cardwright.render.faces.templates.card_values import written

_WORDS = re.compile(r"[a-z]{3,}")
#: What follows these only describes the thing that a name is about.
_ASIDE = re.compile(r" (?:of|in|from|at|on|with|for|to) |[,:(]")
_EMPTY_WORDS = {"the", "and", "from", "with", "for", "one", "two", "three"}
#: How many of a set's icons are considered for one word.
_MOST_CANDIDATES = 24


class Figures:
    """Cards choose in the order of their files, so a card that is added at the end changes no other."""

    def __init__(self, cards: Iterable[Card], library: IconLibrary) -> None:
        self._whole: dict[str, list[str]] = {}
        self._by_first_word: dict[str, list[str]] = {}
        self._by_word: dict[str, list[str]] = {}
        for name in sorted(library.own_names(), key=lambda name: (name.count("-"), name)):
            key = name.partition(":")[2]
            self._whole.setdefault(key, []).append(name)
            self._by_first_word.setdefault(key.partition("-")[0], []).append(name)
            for word in key.split("-"):
                self._by_word.setdefault(word, []).append(name)
        faces = [face for card in cards for face in (card, card.back) if face and not face.art]
        self._uses = Counter(name for face in faces if face.icon for name in (face.icon, f"{BUNDLED_SET}:{face.icon}"))
        #: By the folded name of a card. Printings of one card share their figure.
        self._chosen: dict[str, str | None] = {}
        for name in dict.fromkeys(fold(written(face.name)) for face in faces if not face.icon):
            self._chosen[name] = self._choose(name)

    def of(self, name: str) -> str | None:
        return self._chosen.get(fold(written(name)))

    def _choose(self, name: str) -> str | None:
        """A repeat that fits is better than a new icon that does not."""
        figure = min(self._fitting(name), key=self._uses.__getitem__, default=None)
        if figure is None:
            unused = [landmark for landmark in LANDMARKS if not self._uses[landmark]]
            figure = max(unused, key=lambda landmark: crc32(f"{landmark} {name}".encode()), default=None)
        if figure:
            self._uses[figure] += 1
        return figure

    def _fitting(self, name: str) -> Iterator[str]:
        """The best first: the whole name, then its words, starting with the last of its main part."""
        parts = [[word for word in _WORDS.findall(part) if word not in _EMPTY_WORDS] for part in _ASIDE.split(name)]
        yield from self._whole.get("-".join(word for part in parts for word in part), ())
        stems = [stem for part in parts for word in reversed(part) for stem in _stems(word)]
        for stem in stems:
            yield from self._by_first_word.get(stem, [])[:_MOST_CANDIDATES]
        for stem in stems:  # `wolf-head` is a wolf, but `bowling-strike` is no strike of thunder
            yield from _bundled().get(stem, ())
            yield from self._by_word.get(stem, [])[:_MOST_CANDIDATES]


def _stems(word: str) -> list[str]:
    """The word, and what it may be a form of."""
    endings = (("ies", "y"), ("ves", "f"), ("es", ""), ("s", ""), ("ing", ""), ("ing", "e"), ("ed", ""), ("en", ""))
    return [
        word,
        *(word.removesuffix(old) + new for old, new in endings if word.endswith(old) and len(word) > len(old) + 2),
    ]


@cache
def _bundled() -> dict[str, list[str]]:
    """The bundled icons that suit each word."""
    icons: dict[str, list[str]] = {}
    for line in Path(__file__).with_name("figure_words.txt").read_text("utf-8").splitlines():
        if not line.startswith("#"):
            names, _, words = line.partition(":")
            for word in words.split():
                icons.setdefault(word, []).extend(f"{BUNDLED_SET}:{name}" for name in names.split())
    return icons
