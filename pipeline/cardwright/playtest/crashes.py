"""A crash inside a match is reported with the replay that leads to it."""

import traceback
from dataclasses import replace
from pathlib import Path
from typing import TypeAlias

from cardwright.diagnostics import Diagnostic, Place, Problems, counted
from cardwright.engine.interpreter import RulesFault

#: A fault in a game's own rules, or in words one of the interpreter or its bot.
Crash: TypeAlias = Diagnostic | str


def described(error: Exception) -> Crash:
    if isinstance(error, RulesFault):
        fault: Diagnostic = error.args[0]
        return fault
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__}: {error} ({Path(frame.filename).name}, line {frame.lineno}, in {frame.name})"


def report_crash(cause: Crash, replay: Path, problems: Problems, games: int = 1) -> None:
    if isinstance(cause, Diagnostic):
        stopped = f"this stopped {counted(games, 'game')}; to watch one, run `cardwright play --replay {Place(replay)}`"
        problems.add(replace(cause, hint=f"{cause.hint}\n{stopped}"))
        return
    hint = "this is a fault of the interpreter or its bot, not of the cards: report it with this replay"
    problems.error("playtest/crash", f"{counted(games, 'game')} crashed with {cause}", Place(replay), hint)
