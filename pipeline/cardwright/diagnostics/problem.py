"""Problems are values: every stage collects them and goes on."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from cardwright.files import relative_name

Severity = Literal["error", "warning"]


@dataclass(frozen=True, slots=True)
class Place:
    """A stretch of one line of a file. Lines and columns count from 1."""

    file: Path
    line: int | None = None
    column: int | None = None
    length: int = 1
    # The line as it was read: the file may have changed since, be in another encoding, or be standard input.
    source: str | None = field(default=None, compare=False, repr=False)

    @property
    def name(self) -> str:
        """The file, relative to the working folder."""
        return relative_name(self.file)

    def __str__(self) -> str:
        return ":".join(str(part) for part in (self.name, self.line, self.column) if part is not None)


class Label(NamedTuple):
    """A line that has a part in a problem, and what that part is."""

    place: Place
    text: str = ""


@dataclass(frozen=True, slots=True)
class Diagnostic:
    """One problem: its cause (`message`), its place and its fix (`hint`)."""

    severity: Severity
    code: str
    message: str
    place: Place | None = None
    hint: str | None = None
    # Lines to show. One at `place` puts its text beside that caret.
    labels: tuple[Label, ...] = ()

    def __str__(self) -> str:
        return f"{f'{self.place}: ' if self.place else ''}{self.severity}[{self.code}]: {self.message}"


class Problems:
    """The diagnostics of one run, in the order found, each once."""

    def __init__(self) -> None:
        self._found: dict[Diagnostic, None] = {}
        self.errors = 0

    def add(self, diagnostic: Diagnostic) -> None:
        if diagnostic not in self._found:
            self._found[diagnostic] = None
            self.errors += diagnostic.severity == "error"

    def extend(self, diagnostics: Iterable[Diagnostic]) -> None:
        for diagnostic in diagnostics:
            self.add(diagnostic)

    def error(
        self, code: str, message: str, place: Place | None = None, hint: str | None = None, labels: Iterable[Label] = ()
    ) -> None:
        self.add(Diagnostic("error", code, message, place, hint, tuple(labels)))

    def warning(
        self, code: str, message: str, place: Place | None = None, hint: str | None = None, labels: Iterable[Label] = ()
    ) -> None:
        self.add(Diagnostic("warning", code, message, place, hint, tuple(labels)))

    @property
    def warnings(self) -> int:
        return len(self._found) - self.errors

    def __iter__(self) -> Iterator[Diagnostic]:
        return iter(self._found)


class UserError(Exception):
    """An error after which the job in hand cannot go on. Whoever catches it reports `diagnostic`."""

    def __init__(self, code: str, message: str, place: Place | None = None, hint: str | None = None) -> None:
        super().__init__(code, message, place, hint)
        self.diagnostic = Diagnostic("error", code, message, place, hint)

    def __str__(self) -> str:
        return self.diagnostic.message
