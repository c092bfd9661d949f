"""Lines that differ only in their numbers are read once, as a large set has many of them."""

import re
from typing import Any

from cardwright.english import tree as t
from cardwright.english.parser.reading import Failure, Source, read
from cardwright.english.parser.trees import rebuilt

#: Numbers from 10 up. A smaller one may change how a line is read, and so is part of its shape.
_NUMBER = re.compile(r"(?<![\w,])[1-9][0-9]{1,4}(?![\w]|,[0-9])")
#: What no shape is made of: a range, whose order matters, or a number that could be taken for a mark.
_UNFIT = re.compile(r"(?i)between|[0-9][0-9,]{5}")
#: The marks that stand for a shape's numbers are counted from here, in tens.
_MARK, _MOST_NUMBERS = 987_000, 9


def read_by_shape(source: Source) -> tuple[t.Effect, ...] | Failure:
    numbers = [int(digits) for digits in _NUMBER.findall(source.text)]
    if not 0 < len(numbers) <= _MOST_NUMBERS or _UNFIT.search(source.text):
        return read(source)
    marks = iter(range(_MARK + 10, _MARK + 1000, 10))
    marked = source._replace(text=_NUMBER.sub(lambda _: str(next(marks)), source.text))
    shapes, key = source.lexicon.shapes, marked[1:]
    if shape := shapes.get(key):
        return _filled(shape, numbers)
    found = read(source)
    if key not in shapes:
        shapes[key] = None  # it is worth a second reading only if it comes again
    elif shapes[key] is None:
        # A shape serves only if it gives what reading does, which it does not where a number is part of a name.
        tried = read(marked)
        shapes[key] = tried if not isinstance(tried, Failure) and _filled(tried, numbers) == found else ()
    return found


def _filled(shape: tuple[t.Effect, ...], numbers: list[int]) -> tuple[t.Effect, ...]:
    def fill(node: Any) -> Any:
        if type(node) is not t.Number or abs(node.value) < _MARK:
            return node
        # `less than 50` has become `49 or less`.
        place, off = divmod(abs(node.value) - _MARK - 5, 10)
        return t.Number((numbers[place] + off - 5) * (1 if node.value > 0 else -1)) if place < len(numbers) else node

    return tuple(rebuilt(effect, fill) for effect in shape)
