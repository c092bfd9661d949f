"""Showing things to a person, and reading what they type."""

import shutil
import sys
import textwrap
from collections.abc import Iterable, Sequence
from contextlib import suppress

import click

from cardwright.content.model import Card, Game
from cardwright.diagnostics import listed
from cardwright.diagnostics.text import printable
from cardwright.engine.decisions import Decision, seat_name
from cardwright.engine.events import Event, tell
from cardwright.engine.interpreter import Interpreter, Match
from cardwright.engine.notation import write_move

_WIDTH = 80
_CLEAR_SCROLLBACK = "\x1b[3J"


class Quit(Exception):
    """The person has left."""


def show(text: str = "", *, bold: bool = False) -> None:
    click.secho(printable(text), bold=bold or None)


def show_wrapped(text: str, indent: str = "") -> None:
    show(textwrap.fill(text, _WIDTH, initial_indent=indent, subsequent_indent=indent + "  ", break_on_hyphens=False))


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
    for event in events:
        if words := tell(event, viewer):
            show_wrapped(words, "  ")


def show_moves(decision: Decision) -> None:
    show(f"{seat_name(decision.seat)} must {decision.prompt}:", bold=True)
    moves = [write_move(decision.seat, move) for move in decision.moves]
    moves = [
        write_move(decision.seat, move, ids=True) if moves.count(text) > 1 else text
        for text, move in zip(moves, decision.moves, strict=True)
    ]
    _show_columns([f"{number:>3}  {text.partition(' ')[2]}" for number, text in enumerate(moves, 1)])


def _show_columns(entries: Sequence[str]) -> None:
    """A long list is set in columns, so that the board stays in sight."""
    width = max(map(len, entries)) + 1
    columns = max(1, min(_WIDTH // width, len(entries) // 4))
    rows = -(-len(entries) // columns)
    for row in range(rows):
        show("".join(entry.ljust(width) for entry in entries[row::rows]).rstrip())


def show_card(game: Game, card: Card) -> None:
    show(f"{card.name} ({card.kind}, {card.id})", bold=True)
    for name, value in card.fields.items():
        if value not in (None, ()):
            show_wrapped(f"{name}: {', '.join(map(str, value)) if isinstance(value, tuple) else value}", "  ")
    for line in game.rules_lines(card):
        show_wrapped(f"{line} (not run)" if line.manual else str(line), "  ")
    if card.text:
        show_wrapped(f"{card.text} (not run)", "  ")


def show_outcome(match: Match, interpreter: Interpreter) -> None:
    if match.outcome is None:
        show("The game is unfinished.", bold=True)
        return
    winners = match.outcome.winners
    if not winners:
        verdict = "No one wins"
    elif interpreter.cooperative:
        verdict = "Everyone wins"
    else:
        verdict = f"{listed(map(seat_name, winners))} {'win' if len(winners) > 1 else 'wins'}"
    show(f"{verdict}: {match.outcome.ending}.", bold=True)
