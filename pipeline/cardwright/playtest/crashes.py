"""A crash inside a match is reported with the replay that leads to it."""

import traceback
from pathlib import Path

from cardwright.diagnostics import Place, Problems, counted


def described(error: Exception) -> str:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__}: {error} ({Path(frame.filename).name}, line {frame.lineno}, in {frame.name})"


def report_crash(cause: str, replay: Path, problems: Problems, games: int = 1) -> None:
    hint = "this is a fault of the interpreter or its bot, not of the cards: report it with this replay"
    problems.error("playtest/crash", f"{counted(games, 'game')} crashed with {cause}", Place(replay), hint)
