"""YAML text as a stream of events, read as YAML 1.2 and editors read it.

PyYAML's own loaders are not used: they recurse, and the one in C crashes the process on deep nesting.
"""

import re
from collections.abc import Iterator
from typing import Any

import yaml

# Signs that the parser would misread are hidden from it behind others, which Unicode keeps for a program's own use.
_BREAK, _QUESTION_MARK = "\ufdd0", "\ufdd1"
# Word processors' soft line breaks. The parser would end a line of the file at each.
_SOFT_BREAKS = "\x85\u2028\u2029"
# In brackets, the parser takes the `?` of `[?x]` or `{power: ?}` for the start of a key.
_LEADING_MARK = re.compile(r"\?(?:(?<=[\s\[{,]\?)(?=\S)|(?<=:\?)|(?<=: \?)(?= +[,\]}]))")
# The parser in Python, for a machine that has no other, ends a value in brackets at any `?`.
_INNER_MARK = re.compile(r"\?(?:(?=\S)|(?<=[^\s\[{,]\?)|(?<=[^\s\[{,-] \?))")


def parse_events(text: str) -> Iterator[Any]:
    """Raises YAMLError on coming to a fault."""
    disguised = _LEADING_MARK.sub(_QUESTION_MARK, text)
    for sign in _SOFT_BREAKS:
        disguised = disguised.replace(sign, _BREAK)
    if yaml.__with_libyaml__:
        events = iter(yaml.CBaseLoader(disguised).get_event, None)
    else:
        disguised = _INNER_MARK.sub(_QUESTION_MARK, disguised)
        events = yaml.parse(disguised, yaml.BaseLoader)
    return events if disguised == text else map(_undisguised, events)


def _undisguised(event: Any) -> Any:
    if type(event) is yaml.ScalarEvent:
        event.value = event.value.replace(_BREAK, "\n").replace(_QUESTION_MARK, "?")
    return event
