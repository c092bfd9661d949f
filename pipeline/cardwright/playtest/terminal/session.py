"""What can be typed at any table, be it a game in play or a replay."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from cardwright.content.discovery import YAML_ENDINGS, bundled_games, enclosing_game
from cardwright.diagnostics import Place, UserError
from cardwright.engine.decisions import Decision
from cardwright.engine.events import Event
from cardwright.engine.interpreter import interpreter_of
from cardwright.engine.notation import write_move
from cardwright.engine.replay import Replay, replay_text
from cardwright.files import typed, write_text
from cardwright.playtest.terminal.screen import Quit, event_lines, in_words, show, show_card, show_events, show_scene
from cardwright.playtest.terminal.snapshot import Snapshot


class Command(NamedTuple):
    argument: str
    help: str
    run: Callable[[str], None]


def is_asked(decision: Decision) -> bool:
    """Whether a person would be stopped here. A choice of one answer inside a move is made for them."""
    return len(decision.moves) > 1 or decision.at_rest or decision.by_hand is not None


class Session(ABC):
    """A table, and the commands that look at it or save it. Files with no name given go in `folder`."""

    def __init__(self, replay: Replay, folder: Path) -> None:
        self.setup, self.game, self.folder = replay.setup, replay.setup.game, folder
        self.interpreter = interpreter_of(self.game)
        self.table = self.setup.table(self.interpreter, replay.moves)
        self.undone = list(replay.undone)
        #: The seat whose secrets may be shown; None for someone who sees everything.
        self.viewer: int | None = None
        self.commands = {
            "board": Command("", "show the board again", lambda _: self.show_table()),
            "log": Command("", "show all that has happened", lambda _: show_events(self.table.match.log, self.viewer)),
            "card": Command("NAME", "read a card", lambda name: show_card(self.game, self.game.card(name))),
            "save": Command("[FILE]", "save the game so far as a replay", self._save),
            "scenario": Command("[FILE]", "save this position as a scenario", self._save_scenario),
            "help": Command("", "show this list", lambda _: self.show_help()),
            "quit": Command("", "leave", self._quit),
        }

    def obey(self, line: str) -> bool:
        """Run `line` if it is a command."""
        word, _, argument = ("help" if line == "?" else line).partition(" ")
        command = self.commands.get(word.lower())
        if command is None:
            return False
        argument = argument.strip().strip('"')
        if not argument and command.argument.isalpha():
            show(f"Write `{word} {command.argument}`.")
            return True
        try:
            command.run(argument)
        except UserError as refusal:
            show(in_words(refusal))
        except BrokenPipeError:
            raise
        except OSError as error:
            show(f"the file could not be written: {error.strerror}")
        return True

    def show_table(self, news: Sequence[Event] = ()) -> None:
        decision = self.table.decision
        asked = decision.seat if decision else 0
        board = self.table.match.board(asked if self.viewer is None else self.viewer)
        show_scene(board, event_lines(news, self.viewer), self.question())

    @abstractmethod
    def question(self) -> list[str]:
        """What the table waits on, or how the game ended, as lines."""

    def show_help(self) -> None:
        for word, command in self.commands.items():
            show(f"  {word + ' ' + command.argument:<17}{command.help}")

    def write_replay(self, path: Path) -> None:
        moves = (write_move(seat, move, ids=True) for seat, move in self.table.moves)
        write_text(path, replay_text(self.setup, moves, self.game.folder, path.resolve().parent, self.undone))

    def _save(self, name: str) -> None:
        path = self._new_file(name, "game")
        self.write_replay(path)
        show(f"Saved. To watch it: cardwright play --replay {typed(path)}")

    def _save_scenario(self, name: str) -> None:
        path, folder = self._new_file(name, "scenario"), self.game.folder
        Snapshot(self.setup, self.interpreter, [move for _, move in self.table.moves]).save(path)
        game = folder.name if bundled_games().get(folder.name) == folder else typed(folder)
        option = "" if enclosing_game(path) == folder else f" --game {game}"
        show(f"Saved. To run it: cardwright test {typed(path)}{option}")

    def _new_file(self, name: str, stem: str) -> Path:
        path = Path(name).expanduser() if name else self.folder
        if not name or path.is_dir():
            path /= f"{stem}-{self.setup.seed}-move-{len(self.table.moves)}.yaml"
        elif path.suffix.lower() not in YAML_ENDINGS:
            path = path.with_name(f"{path.name}.yaml")
        if path.exists():
            raise UserError("file/exists", f"`{Place(path)}` is there already", hint="give another name")
        return path

    def _quit(self, _: str) -> None:
        raise Quit
