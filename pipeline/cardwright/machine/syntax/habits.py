"""What a designer probably meant, who wrote as one does in a spreadsheet, a rulebook or a program."""

import re
from collections.abc import Sequence

from cardwright.machine.syntax.tokens import Token

#: Patterns are of a line's words and signs with spaces between, where `"` stands for any words in quotes.
_LINES = {
    r"(=|[-+*/(,]) if \(": "write `2 if you.hand else 1`, with the test in the middle",
    r"\d \. \d": "numbers are whole: for a half, write `/ 2`, which rounds down",
    r"\w['’]s ": "write a dot for 's, as in `you.hand`",
    r"^(else )?(if|elif|while|need) [^:]*\b(is|are|has)\b": "compare with `==` or `!=`; an empty zone is `not deck`",
    r"^(else )?(if|elif|while) .* then\b": "write `:` for `then`",
    r"[<>]=? \w+( \. \w+)* [<>]": "join two comparisons with `and`",
    r"[*/] =": "write it out, as in `pot = pot * 2`",
    r"[&|!]": "write `and`, `or` and `not`",
    r"\^": "multiply it out: `n * n`",
    r"\. \w+ \[": "for one entry of a list, write `.first`, `.last` or `.at(2)`",
    r"(^|: )return\b": "to leave a move or a rule, write `stop`",
    r"(^|: )continue$": "put the rest of the loop under an `if`",
    r"(^|: )end (the )?game\b|\bwins? the game\b": "say who wins, as in `you win`, or write `end in a draw`",
    r"\bloses?$": "write `PLAYER loses the game`",
    r"(^|: )(deal|draw|move) \w+ cards?\b": "write `move deck.top(2) to you.hand`, or declare it under `verbs`",
    r"(^|: )reveal .* to ": "write `show CARDS to PLAYER`",
}
_OF_LISTS = {
    "size": ("length", "len", "counta"),
    "total(…)": ("sum",),
    "highest(…)": ("max", "maximum"),
    "lowest(…)": ("min", "minimum"),
    "where(…)": ("filter", "select"),
    "count(…)": ("countif",),
    "each(…)": ("map",),
    "sorted(…)": ("sort",),
    "distinct": ("unique",),
    "position_of(…)": ("index", "match"),
    "random": ("choice", "sample"),
}
#: Hints for what is not a function, or a member of a list.
LIST_HINTS = {word: f"for a list, write `you.hand.{name}`" for name, words in _OF_LISTS.items() for word in words}
LIST_HINTS |= dict.fromkeys(("empty", "is_empty"), "an empty list is false: write `not you.hand`")
LIST_HINTS |= dict.fromkeys(("contains", "has", "includes"), "write `card in you.hand`")
#: Hints for what is not a name.
NAME_HINTS = dict.fromkeys(("none", "null", "nobody", "empty"), "write `nothing`")
NAME_HINTS |= dict.fromkeys(("yes", "no"), "write `true` or `false`")
NAME_HINTS |= dict.fromkeys(("me", "player", "current_player"), "write `you` or `active`, or `for player in players:`")
NAME_HINTS |= {"it": "`it` stands for each entry inside brackets, as in `you.hand.where(it.cost < 3)`"}


def line_hint(tokens: Sequence[Token]) -> str | None:
    """For a line that could not be read."""
    line = " ".join('"' if token.sort == "text" else token.word for token in tokens).replace("!=", "==")
    return next((hint for pattern, hint in _LINES.items() if re.search(pattern, line)), None)
