"""The places where YAML surprises people: text that it drops in silence, and errors that it words for programmers."""

import json
import re
from typing import Any

from yaml import events
from yaml.error import MarkedYAMLError, YAMLError

from cardwright.content.formats.document import Document
from cardwright.content.formats.yaml_events import parse_events
from cardwright.diagnostics import Place, Problems, UserError

_ODD_SPACES = "\u00a0\u2007\u202f\u3000"
# A line's indent, dashes and first key, where only plain spaces mean anything to YAML.
_LEAD = re.compile(rf"^(?:[ {_ODD_SPACES}]|-(?=[ {_ODD_SPACES}]))*+(?:\w++:[{_ODD_SPACES}])?", re.MULTILINE)
_PLAIN_SPACES = str.maketrans(dict.fromkeys(_ODD_SPACES, " "))
_ENTRY = re.compile(r" *+(?:- ++)*+(?:[\w'][^:{}\[\]\"#]*+: ++|(?<=- ))(?=\S)")
_NEEDS_QUOTES = re.compile(r"^[-?,\[\]{}&*!|>'\"%@`]|:(?: |$)")
_TIGHT_HASH = re.compile(r"[ \t]#[^\s#]")
_NUMBERED = re.compile(r"( ++)#\d")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_KEY_LINE = re.compile(r"( *+)(?:- +)?\w[\w -]*+:(?: |$)")
_TIGHT_DASH = re.compile(r" *+-(?=\w+:)")
_TIGHT_COLON = re.compile(r":[^\s/]")
_TIGHT_KEY = re.compile(r"[^\W\d][\w -]*+:(?=[^\s/])")
_TIGHT_ENTRY = re.compile(r"[\[{,]\s*+" + _TIGHT_KEY.pattern)
_COLON = re.compile(r"\s*:")
_ADD_SPACE = "add one, as in `[cost: 2]`; if this is text, put it in quotes"
_CLOSE_IT = "close it with the same sign; if the sign is a part of the text, put the other kind of quotes around it all"
_ALIGN = (
    "line it up with the lines that it belongs with, and check that the line above has its `:` and a space after it"
)


def quote_hint(place: Place) -> str:
    """How to write the rest of the line at `place` so that it is read as text."""
    source = place.source or ""
    entry = _ENTRY.match(source)
    if not entry or entry.end() + 1 != place.column or len(source) > 120:
        return "if this is text, put it in quotes"
    return f"if this is text, put it in quotes: {_quoted(source, entry.end()).strip()}"


def _quoted(line: str, start: int) -> str:
    return line[:start] + json.dumps(line[start:].rstrip(), ensure_ascii=False)


def with_plain_indents(document: Document, problems: Problems) -> Document:
    """Text pasted from a web page has no-break spaces, which YAML would take for a part of the key."""
    if not any(space in document.text for space in _ODD_SPACES):
        return document
    plain = Document(document.file, _LEAD.sub(lambda lead: lead[0].translate(_PLAIN_SPACES), document.text))
    for number, (before, after) in enumerate(zip(document.lines, plain.lines, strict=True)):
        if before != after:
            column = next(index for index, letter in enumerate(before) if letter in _ODD_SPACES)
            message = "no-break spaces in this file's indents were read as plain spaces"
            problems.warning("yaml/odd-space", message, plain.place(number, column, 1), "type them again as spaces")
            break
    return plain


def refuse_runaway_quote(event: Any, document: Document) -> None:
    """A quote that is left open runs on to the next such sign, and takes the keys and cards in between for text."""
    start = event.start_mark
    if event.style not in "'\"":
        return
    indent = _indent(document.lines[start.line])
    is_value = start.column > indent
    for line in document.lines[start.line + 1 : event.end_mark.line + 1]:
        if (key := _KEY_LINE.match(line)) and len(key[1]) < indent + is_value:
            message = "this quote is not closed, so the lines below would be read as a part of the text"
            raise UserError("yaml/syntax", message, document.place(start.line, start.column), _CLOSE_IT)


def report_tight_colon(document: Document, problems: Problems) -> bool:
    """`{cost:2}` would be a key with no value. Only after a key is such a word surely text, as in `{at: noon:30}`."""
    if not (_TIGHT_COLON.search(document.text) and _TIGHT_ENTRY.search(document.text)):
        return False
    follows_key, in_brackets = False, [False]
    for event in parse_events(document.text):
        sort, start, end = type(event), event.start_mark, event.end_mark
        if sort in (events.MappingStartEvent, events.SequenceStartEvent):
            in_brackets.append(bool(event.flow_style))
        elif sort in (events.MappingEndEvent, events.SequenceEndEvent):
            in_brackets.pop()
        is_word = sort is events.ScalarEvent and in_brackets[-1]
        is_bare = is_word and not event.style and not follows_key
        follows_key = is_word and bool(_COLON.match(document.lines[end.line], end.column))
        if is_bare and not follows_key and (key := _TIGHT_KEY.match(event.value)):
            place = document.place(start.line, start.column + key.end() - 1, 1)
            problems.error("yaml/syntax", "this `:` has no space after it", place, _ADD_SPACE)
            return True
    return False


def warn_of_lost_text(document: Document, problems: Problems) -> None:
    """`text: Card #3` is `Card`. A `#` with a space after it, or after a number, is taken to be meant as a comment."""
    lines = (line for line in document.lines if "#" in line)
    if not any(_NUMBERED.match(line) or (line.lstrip()[0] != "#" and _TIGHT_HASH.search(line)) for line in lines):
        return
    for event in parse_events(document.text):
        if isinstance(event, events.ScalarEvent) and not event.style and event.end_mark.line < len(document.lines):
            line, end = event.end_mark.line, event.end_mark.column
            rest = document.lines[line][end:].strip()
            if not rest and event.value and _runs_on_to_a_number(document, event.start_mark.line, line + 1):
                line, end, rest = line + 1, 0, document.lines[line + 1].strip()
            if _TIGHT_HASH.match(" " + rest) and not (event.value.isdigit() and not rest[1].isdigit()):
                column = document.lines[line].index("#", end)
                start = event.start_mark
                value = document.place(line, start.column) if event.value and start.line == line else None
                place = document.place(line, column)
                message = f"`{rest}` is read as a comment, and is left out of the text"
                hint = f"{quote_hint(value or place)}; if it is a comment, put a space after the `#`"
                problems.warning("yaml/lost-text", message, place, hint)


def _runs_on_to_a_number(document: Document, first: int, following: int) -> bool:
    """Whether text was wrapped just before a `#3`, which then looks like a line of comment."""
    number = _NUMBERED.match(document.lines[following]) if following < len(document.lines) else None
    return number is not None and len(number[1]) > _indent(document.lines[first])


def _indent(line: str) -> int:
    """The column of a line's first key or value, past any dashes."""
    return len(line) - len(line.lstrip(" -"))


def report_syntax_error(error: YAMLError, document: Document, problems: Problems) -> Document | None:
    """Report the error in plain words. If quotes would mend its line, return the file so mended."""
    if not isinstance(error, MarkedYAMLError) or error.problem_mark is None:
        _report_unprintable(document, problems)
        return None
    marks = [mark for mark in (error.problem_mark, error.context_mark) if mark and mark.line < len(document.lines)]
    for mark in marks:
        line = document.lines[mark.line]
        entry = _ENTRY.match(line)
        if entry and mark.column >= entry.end() - 1 and _is_unquoted_text(line[entry.end() :].rstrip()):
            value = document.place(mark.line, entry.end())
            sign = line[entry.end()]
            cause = f"starts with `{sign}`" if _NEEDS_QUOTES.match(sign) else "holds a `:`"
            problems.error("yaml/needs-quotes", f"a value that {cause} needs quotes", value, quote_hint(value))
            lines = [*document.lines[: mark.line], _quoted(line, entry.end()), *document.lines[mark.line + 1 :]]
            return Document(document.file, "\n".join(lines))
    for number in range(min(error.problem_mark.line + 1, len(document.lines)))[-2:]:
        if dash := _TIGHT_DASH.match(document.lines[number]):
            place = document.place(number, dash.end() - 1, 1)
            problems.error("yaml/syntax", "this `-` has no space after it", place, "add one, as in `- name: Ember`")
            return None
    mark, message, hint = _explain(error, document)
    problems.error("yaml/syntax", message, document.place(mark.line, mark.column), hint)
    return None


def _is_unquoted_text(value: str) -> bool:
    """Whether a value is prose that YAML trips on, rather than a list, mapping or quote that is left unfinished."""
    if value[0] in "[{":
        return bool(re.match(r"[\[{][^\[\]{}]*[\]}]+[^\]},]", value)) and not re.match(r"[\[{].*[\]}] +#", value)
    if value[0] in "'\"":
        return bool(re.match(r"(['\"])[^\\]*\1 *[^\s#'\"]", value)) and value[-1] != value[0]
    return bool(_NEEDS_QUOTES.search(value))


def _explain(error: Any, document: Document) -> tuple[Any, str, str]:
    problem, context, mark = error.problem or "", error.context or "", error.problem_mark
    opening = error.context_mark or mark
    line = document.lines[min(mark.line, len(document.lines) - 1)]
    if "\t" in line[: mark.column + 1]:
        return mark, "a tab cannot be used to indent", "use spaces instead"
    if line.startswith("```"):
        return mark, "this line marks a block of code, and is not YAML", "take out each line that starts with ```"
    for at in (opening, mark):
        if (document.place(at.line, 0).source or "").startswith(("<<<<<<<", "=======", ">>>>>>>")):
            return at, "this line is left over from a merge in git", "keep one version, and take out the lines of signs"
    if "escape" in problem or "hexdecimal" in problem:
        return mark, "a backslash has a special meaning inside double quotes", "write `/`, or use 'single quotes'"
    if "quoted scalar" in context:
        return opening, "this quote is never closed", _CLOSE_IT
    if "flow" in context:
        closing = "]" if "sequence" in context else "}" if "mapping" in context else None
        what = f"`{closing}`" if closing else "bracket"
        hint = f"check for the closing {what}, one comma between entries, and quotes on text with `:`, `,` or brackets"
        return opening, "what is in these brackets cannot be read", hint
    if "unexpected ':'" in problem:
        return mark, "this `:` has no space after it", _ADD_SPACE
    if "simple key" in context:
        return opening, "this line is not `key: value`", "add the `:` and a space after it, or indent text that runs on"
    if "mapping values" in problem:
        return mark, "a `:` is not expected here", f"if it is part of a text, put the text in quotes; else {_ALIGN}"
    if "block" in context or "document" in problem or "block sequence" in problem:
        return (
            mark,
            "this does not fit with what is before it",
            f"if it follows a quote, quote the whole text; else {_ALIGN}",
        )
    return mark, "this cannot be read as YAML", "if this is text, put it in quotes"


def _report_unprintable(document: Document, problems: Problems) -> None:
    for number, line in enumerate(document.lines):
        if found := _UNPRINTABLE.search(line):
            message = f"there is an invisible control character here (U+{ord(found[0]):04X})"
            hint = "take it out; if this is not a text file, move it elsewhere"
            problems.error("yaml/syntax", message, document.place(number, found.start(), 1), hint)
            return
    problems.error("yaml/syntax", "this file cannot be read as YAML", Place(document.file), "save it as UTF-8 text")
