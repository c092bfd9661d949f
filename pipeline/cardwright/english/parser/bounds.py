"""Limits on a number: `3 or more`, `less than 5`, `between 1 and 3`."""

from typing import NamedTuple

from cardwright.english import tree as t
from cardwright.english.parser.amounts import Amounts, Operator
from cardwright.english.parser.reader import backtracks

LESS = ("less", "fewer", "lower", "smaller", "under", "below")
COMPARATIVES = "less/fewer/lower/smaller/more/greater/higher/larger"


class Bounds(NamedTuple):
    """`3 or more`, `between 1 and 3`."""

    limits: tuple[tuple[Operator, t.Amount], ...]
    #: It is a number alone, so an `or less` may still follow its unit.
    bare: bool = False

    def of(self, amount: t.Amount) -> list[t.Condition]:
        return [t.Compare(amount, operator, limit) for operator, limit in self.limits]


class Ranges(Amounts):
    @backtracks
    def bounds(self) -> Bounds | None:
        start = self.at
        if self.take("between"):
            least, most = self.term(), self.term() if self.take("and") else None
            if isinstance(least, t.Number) and isinstance(most, t.Number) and least.value > most.value:
                return self.refuse(start, "has the least more than the most", "swap them")
            if least and least == most:
                return Bounds((("==", least),))
            return Bounds(((">=", least), ("<=", most))) if least and most else None
        word = self.take(
            f"exactly|at least/most|up to|over/under/above/below|(no) {COMPARATIVES} than"
            f"|{COMPARATIVES} than or equal to|equal to (or) ({COMPARATIVES}) (than)|the same as"
        )
        limit = self.amount() if word or self.numbers[self.at] is not None or self.sees("x") else None
        if limit is None:
            return None
        if isinstance(limit, t.Number) and limit.value < 0:
            return self.refuse(start, "is less than any card has", "use a number from 0 up")
        if not word:
            return self.or_so(Bounds((("==", limit),), bare=True))
        return Bounds((compared(word, limit),))

    def or_so(self, bounds: Bounds) -> Bounds:
        """With any `or less` that follows."""
        word = self.take("or " + COMPARATIVES) if bounds.bare else ""
        return Bounds((("<=" if word[3:] in LESS else ">=", bounds.limits[0][1]),)) if word else bounds


def compared(words: str, limit: t.Amount) -> tuple[Operator, t.Amount]:
    """What `less than`, `no more than` or `at least` comes to. `less than 5` is `4 or less`."""
    said = set(words.split())
    if words in ("exactly", "equal to", "the same as"):
        return "==", limit
    if words in ("at least", "at most", "up to"):
        return (">=" if words == "at least" else "<="), limit
    less = not said.isdisjoint(LESS)
    if "no" in said or "equal" in said:
        return ("<=" if less != ("no" in said) else ">="), limit
    if isinstance(limit, t.Number):
        return ("<=", t.Number(limit.value - 1)) if less else (">=", t.Number(limit.value + 1))
    return ("<" if less else ">"), limit
