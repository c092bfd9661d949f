"""Words that name a kind of piece: in a cell, a header or the name of a sheet."""

import re
from collections.abc import Iterable

from cardwright.authoring.sheets.headers import plain
from cardwright.content.model import Game
from cardwright.content.names import slug


def kind_named(words: str, kinds: Iterable[str]) -> str | None:
    """The one of `kinds` that the words name, perhaps in the plural or followed by `card`."""
    word = re.sub(r"-cards?$", "", slug(words))
    forms = (
        slug(words),
        word,
        f"{word}s",
        word.removesuffix("s"),
        word.removesuffix("es"),
        re.sub("ies$", "y", word),
    )
    known = {slug(kind): kind for kind in kinds}
    return next((known[form] for form in forms if form in known), None)


def names_pieces(header: str, sheet: str) -> bool:
    """Whether a header says what each row is, as `Token` does, or `Hero Name` in the sheet `Heroes`."""
    word = plain(header).removesuffix("-name")
    return bool(word) and (word in ("token", "tile", "piece") or kind_named(sheet, [word]) is not None)


def kind_in(cell: str, game: Game) -> tuple[str | None, str]:
    """The game's kind in a type line such as `Creature - Fire Beast`, and what else the line says."""
    if whole := kind_named(cell, game.kinds):
        return whole, ""
    words = re.findall(r"[^\s,;:/()]+", cell) if game.spec.extends else []
    for word in words:
        if kind := kind_named(word, game.kinds):
            return kind, " ".join(
                other for other in words if other != word and other.strip("-–—") and other.lower() != "card"
            )
    return None, ""
