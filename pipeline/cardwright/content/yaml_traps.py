"""The places where YAML surprises people: text that it drops in silence, and errors that it words for programmers."""

import json
import re
from typing import Any

from ruamel.yaml import events
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from cardwright.content.document import Document, parse_events
from cardwright.diagnostics import Place, Problems

_ODD_SPACES = "\u00a0\u2007\u202f\u3000"
# A line's indent, dashes and first key, where only plain spaces mean anything to YAML.
_LEAD = re.compile(rf"^(?:[ {_ODD_SPACES}]|-(?=[ {_ODD_SPACES}]))*+(?:\w++:[{_ODD_SPACES}])?", re.MULTILINE)
_PLAIN_SPACES = str.maketrans(dict.fromkeys(_ODD_SPACES, " "))
_ENTRY = re.compile(r" *+(?:- ++)*+(?:[\w'][^:{}\[\]\"#]*+: ++|(?<=- ))(?=\S)")
_NEEDS_QUOTES = re.compile(r"^[-?,\[\]{}&*!|>'\"%@`]|:(?: |$)")
_TIGHT_HASH = re.compile(r"[ \t]#[^\s#]")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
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


def warn_of_lost_text(document: Document, problems: Problems) -> None:
    """`text: Card #3` is `Card`. A `#` with a space after it, or after a number, is taken to be meant as a comment."""
    if not any(_TIGHT_HASH.search(line.strip()) for line in document.lines if "#" in line and line.lstrip()[0] != "#"):
        return
    for event in parse_events(document.text):
        if isinstance(event, events.ScalarEvent) and not event.style and event.end_mark.line < len(document.lines):
            line, end = event.end_mark.line, event.end_mark.column
            rest = document.lines[line][end:].strip()
            if _TIGHT_HASH.match(" " + rest) and not (event.value.isdigit() and not rest[1].isdigit()):
                column = document.lines[line].index("#", end)
                value = document.place(event.start_mark.line, event.start_mark.column) if event.value else None
                place = document.place(line, column)
                message = f"`{rest}` is read as a comment, and is left out of the text"
                hint = f"{quote_hint(value or place)}; if it is a comment, put a space after the `#`"
                problems.warning("yaml/lost-text", message, place, hint)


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
    if "escape" in problem or "hexdecimal" in problem:
        return mark, "a backslash has a special meaning inside double quotes", "write `/`, or use 'single quotes'"
    if "quoted scalar" in context:
        return opening, "this quote is never closed", "close it with the same sign that opens it"
    if "flow" in context:
        closing = "]" if "sequence" in context else "}" if "mapping" in context else None
        what = f"has its `{closing}`" if closing else "is closed"
        hint = f"check that it {what} and a comma between entries, and that text with `:`, `,` or brackets is in quotes"
        return opening, "what is in these brackets cannot be read", hint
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
