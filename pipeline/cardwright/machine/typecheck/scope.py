"""What names mean: in the whole of a game's rules, and in one procedure."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from cardwright.content.formats.document import Origin
from cardwright.content.model import Game
from cardwright.content.names import fold
from cardwright.content.values import unknown
from cardwright.diagnostics import Problems, UserError
from cardwright.english.vocabulary import Parameter, ParameterType
from cardwright.machine import ir
from cardwright.machine.ir import Expr, Function, Type, Var
from cardwright.machine.layout import Layout, identifier
from cardwright.machine.runtime.choices import MoveForm
from cardwright.machine.syntax import tree
from cardwright.machine.syntax.tokens import Span

PARAMETER_TYPES: dict[ParameterType, Type] = {
    "player": ir.PLAYER,
    "card": ir.CARD,
    "cards": ir.CARDS,
    "number": ir.NUMBER,
    "word": ir.WORD,
    "zone": ir.ZONE,
    "slot": ir.SLOT,
    "effect": ir.EFFECT,
}


class AlreadyReported(Exception):
    """This depends on a mistake that has its own diagnostic."""


class Procedure(NamedTuple):
    """A rule, a verb or a check, as its callers see it."""

    function: str
    parameters: tuple[Parameter, ...]
    origin: Origin
    block: tuple[tree.Statement, ...]
    is_check: bool = False


@dataclass(eq=False)
class Group:
    """Moves that are offered together."""

    function: str
    origin: Origin
    forms: list[MoveForm] = field(default_factory=list)
    default: MoveForm | None = None
    #: Whether the default move has anything to do.
    default_acts: bool = False


@dataclass(eq=False)
class Symbols:
    """One game's rules, while they are checked."""

    game: Game
    layout: Layout
    origin: Origin
    problems: Problems
    forms: list[tree.Form] = field(default_factory=list)
    procedures: dict[str, Procedure] = field(default_factory=dict)
    groups: dict[str, Group] = field(default_factory=dict)
    #: The stage of each phase.
    phases: dict[str, int] = field(default_factory=dict)
    functions: list[Function] = field(default_factory=list)
    #: Each formula that has been checked: its subject, its value and its function. None while it is being checked.
    formulas: dict[tuple[str, str], tuple[Var, Expr, str] | AlreadyReported | None] = field(default_factory=dict)
    #: What the rules mention, as (sort, key), for the warnings about what they do not.
    used: set[tuple[str, object]] = field(default_factory=set)
    #: Whether numbers can differ from what is printed, and whether two cards of a game can be alike.
    numbers_change: bool = True
    has_copies: bool = True

    def __post_init__(self) -> None:
        self._serial = count()

    def name(self, prefix: str) -> str:
        return f"{prefix}{next(self._serial)}"

    def temporary(self, type: Type) -> Var:
        """A variable that is always set before it is read."""
        return Var(self.name("t"), type)

    @property
    def has_effects(self) -> bool:
        return bool(self.layout.headings)

    def attempt(self, check: Callable[[], object]) -> bool:
        """Problems are values: one mistake does not hide the next."""
        try:
            check()
        except UserError as refusal:
            self.problems.add(refusal.diagnostic)
        except AlreadyReported:
            pass
        else:
            return True
        return False

    def spelling(self, literal: tree.Literal, words: Iterable[str]) -> str:
        """The declared spelling of a word in quotes. Inherited rules may speak of words that this game has dropped."""
        text, words = str(literal.value), list(words)
        found = next((word for word in words if fold(word) == fold(text)), None)
        if found is None and text and literal.at.place.file.parent == self.game.folder:
            raise unknown_name(literal.at, "a word that can stand here", text, words)
        return found or text


def unknown_name(at: Span, what: str, name: str, known: Iterable[str], hint: str | None = None) -> UserError:
    fault = unknown(what, name, known)
    is_near = (fault.hint or "").startswith("did you mean")
    return at.error("unknown-name", str(fault), fault.hint if is_near else hint or fault.hint)


def declared(names: Iterable[str], name: str) -> str | None:
    """The one of some declared names that a procedure means."""
    return next((key for key in names if identifier(key) == name), None)


@dataclass(eq=False)
class Scope:
    symbols: Symbols
    #: None for a name whose value had a mistake in it.
    names: dict[str, Expr | None] = field(default_factory=dict)
    #: Whether dice may be rolled here.
    acts: bool = False
    #: Whether the machine tells what happens, since the procedure says nothing itself.
    narrated: bool = False
    #: Whether cards' numbers are read as they are printed.
    printed: bool = False
    read: set[str] = field(default_factory=set)

    def check_new(self, name: tree.Name) -> None:
        """A name of one's own would hide a counter, which would then seem to be set and not be."""
        is_set = name.name in ("active", "next_player") or declared(self.symbols.layout.counters["table"], name.name)
        if is_set and name.name not in self.names:
            hint = (
                f"use another name here, such as `new_{name.name}`; to keep it, write `{name.name} = new_{name.name}`"
            )
            hint = "give the counter another name" if name.name == "passed" else hint
            raise name.at.error("same-name", f"`{name.name}` is a value of the table's already", hint)

    def within(self, name: str, value: Expr) -> "Scope":
        return Scope(self.symbols, self.names | {name: value}, self.acts, self.narrated, self.printed, self.read)
