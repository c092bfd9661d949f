"""Showing things to a person, and reading what they type."""

import shutil
import sys
import textwrap
from collections.abc import Iterable, Sequence
from contextlib import suppress

import click

from cardwright.content.model import Card, Game
from cardwright.diagnostics import UserError, listed
from cardwright.diagnostics.text import printable
from cardwright.engine.decisions import seat_name
from cardwright.engine.events import Event, tell
from cardwright.engine.interpreter import Interpreter, Match

WIDTH = 80
_CLEAR_SCROLLBACK = "\x1b[3J"


class Quit(Exception):
    """The person has left."""


def show(text: str = "", *, bold: bool = False) -> None:
    click.secho(printable(text), bold=bold or None)


def show_wrapped(text: str, indent: str = "") -> None:
    for line in wrapped(text, indent):
        show(line)


def wrapped(text: str, indent: str = "") -> list[str]:
    return textwrap.wrap(text, WIDTH, initial_indent=indent, subsequent_indent=indent + "  ", break_on_hyphens=False)


def in_words(refusal: UserError) -> str:
    return "; ".join(filter(None, (refusal.diagnostic.message, refusal.diagnostic.hint)))


def ask(prompt: str) -> str:
    """A line of input. Its end, or Ctrl-C, raises Quit."""
    if sys.stdin.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401 - gives `input` line editing and a history
    try:
        return input(prompt).strip()
    except UnicodeDecodeError:
        return "\ufffd"
    except (EOFError, KeyboardInterrupt):
        show()
        raise Quit from None


def wipe() -> None:
    """Take a hand off the screen, and out of reach of the scroll bar."""
    if sys.stdout.isatty():
        click.clear()
        click.echo(_CLEAR_SCROLLBACK, nl=False)
    else:
        show("\n" * shutil.get_terminal_size().lines)


def show_events(events: Iterable[Event], viewer: int | None) -> None:
    for line in event_lines(events, viewer):
        show(line)


def event_lines(events: Iterable[Event], viewer: int | None) -> list[str]:
    return [line for event in events for line in wrapped(tell(event, viewer), "  ")]


def show_question(question: Sequence[str]) -> None:
    for index, line in enumerate(question):
        show(line, bold=index == 0)


def show_scene(board: str, news: Sequence[str], question: Sequence[str]) -> None:
    """If the terminal is too short for it all, the board's first paragraph comes last, beside the question."""
    heart, _, rest = board.strip("\n").partition("\n\n")
    parts = [heart.splitlines(), rest.splitlines(), news]
    needed = sum(len(part) + 1 for part in parts if part) + len(question) + 1
    if needed > shutil.get_terminal_size((WIDTH, needed)).lines:
        parts.append(parts.pop(0))
    click.secho("\n" + "=" * (WIDTH - 1), dim=True)
    for part in filter(None, parts):
        for line in *part, "":
            show(line)
    show_question(question)


def show_card(game: Game, card: Card) -> None:
    show(f"{card.name} ({card.kind}, {card.id})", bold=True)
    for name, value in card.fields.items():
        if value not in (None, ()):
            show_wrapped(f"{name}: {', '.join(map(str, value)) if isinstance(value, tuple) else value}", "  ")
    for line in game.rules_lines(card):
        show_wrapped(f"{line} (not run)" if line.manual else str(line), "  ")
    if card.text:
        show_wrapped(f"{card.text} (not run)", "  ")


def verdict(match: Match, interpreter: Interpreter) -> str:
    if match.outcome is None:
        return "The game is unfinished."
    winners = match.outcome.winners
    if not winners:
        who = "No one wins"
    elif interpreter.cooperative:
        who = "Everyone wins"
    else:
        who = f"{listed(map(seat_name, winners))} {'win' if len(winners) > 1 else 'wins'}"
    return f"{who}: {match.outcome.ending}."
