"""The syntax tree of the rules language."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from cardwright.machine.syntax.tokens import Span


@dataclass(frozen=True, slots=True)
class Literal:
    at: Span
    #: None is `nothing`.
    value: int | bool | str | None


@dataclass(frozen=True, slots=True)
class Name:
    at: Span
    name: str


@dataclass(frozen=True, slots=True)
class ListOf:
    at: Span
    items: tuple[Expression, ...]


@dataclass(frozen=True, slots=True)
class Member:
    """`of.name`, or `of.name(arguments)`; with no `of`, a function."""

    at: Span
    of: Expression | None
    name: str
    arguments: tuple[Expression, ...] = ()


@dataclass(frozen=True, slots=True)
class Operation:
    """A sign or a word such as `and`, with its operands. `if` has three: the condition, and its two outcomes."""

    at: Span
    operator: str
    operands: tuple[Expression, ...]


@dataclass(frozen=True, slots=True)
class Lambda:
    """`name -> body`, where a name is wanted in place of `it`."""

    at: Span
    name: str
    body: Expression


class Form(NamedTuple):
    """A wording that a sentence can have. Each part is None for a blank, or the ways to write one word."""

    key: str
    #: As a designer would be shown it.
    shown: str
    parts: tuple[tuple[tuple[str, ...], ...] | None, ...]


class Reading(NamedTuple):
    form: Form
    arguments: tuple[Expression, ...]


@dataclass(frozen=True, slots=True)
class Sentence:
    """Words that fit one form or more. The types of their blanks tell which is meant."""

    at: Span
    readings: tuple[Reading, ...]
    block: tuple[Statement, ...] = ()
    otherwise: tuple[Statement, ...] = ()


Expression: TypeAlias = Literal | Name | ListOf | Member | Operation | Lambda | Sentence


@dataclass(frozen=True, slots=True)
class Assign:
    at: Span
    target: Expression
    operator: str
    value: Expression


@dataclass(frozen=True, slots=True)
class If:
    at: Span
    condition: Expression
    block: tuple[Statement, ...]
    otherwise: tuple[Statement, ...] = ()


@dataclass(frozen=True, slots=True)
class For:
    at: Span
    name: Name
    items: Expression
    block: tuple[Statement, ...]


@dataclass(frozen=True, slots=True)
class Repeat:
    """So many `times`, or `while` a condition holds, or with neither until something stops it."""

    at: Span
    times: Expression | None
    condition: Expression | None
    block: tuple[Statement, ...]


@dataclass(frozen=True, slots=True)
class Later:
    at: Span
    sentence: Sentence


@dataclass(frozen=True, slots=True)
class Pick:
    at: Span
    name: Name
    items: Expression
    reason: Literal | None


@dataclass(frozen=True, slots=True)
class Need:
    at: Span
    condition: Expression
    if_possible: bool
    when: Expression | None
    reason: Literal | None
    #: The condition as it is written, for a refusal that has no `reason`.
    written: str


Statement: TypeAlias = Assign | If | For | Repeat | Later | Pick | Need | Sentence
