"""The `cardwright` command. Each subcommand's module is imported only when it is used."""

import gc
import io
import os
import signal
import sys
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

import click

_COMMANDS = (
    "new",
    "import",
    "build",
    "check",
    "explain",
    "test",
    "print",
    "export",
    "translate",
    "changes",
    "preview",
    "simulate",
    "balance",
    "play",
    "schema",
)
# Imports and cards make many objects that stay, and little garbage that only the collector can free.
_OBJECTS_BETWEEN_COLLECTIONS = 50_000
# `check` keeps nearly all that it makes until it ends, so it pays to collect still less often.
_OBJECTS_BETWEEN_COLLECTIONS_IN_A_CHECK = 2_000_000


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = import_module(f"cardwright.cli.{cmd_name.replace('import', 'import_')}").command
        command.name = cmd_name
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        from cardwright.diagnostics import did_you_mean

        if not ctx.resilient_parsing and args[0] not in _COMMANDS and (hint := did_you_mean(args[0], _COMMANDS)):
            ctx.fail(f"there is no command `{args[0]}`; {hint}")
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        from cardwright.cli.common import Report, reporting, reporting_wrong_calls

        with reporting(Report()), reporting_wrong_calls(ctx, ctx.args):
            return super().invoke(ctx)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="cardwright", prog_name="cardwright")
def cardwright() -> None:
    """Check, play and print cards that are written in YAML.

    GAME is a folder that holds game.yaml, or the name of a bundled game.

    \b
    Example:
      cardwright build miryiad
    """


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a card's name must not crash a console that cannot show it
            stream.reconfigure(errors="backslashreplace")
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # finding them reads every installed package
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # a cancelled job tidies up as after Ctrl-C
    is_check = sys.argv[1:2] == ["check"]
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS_IN_A_CHECK if is_check else _OBJECTS_BETWEEN_COLLECTIONS)
    try:
        cardwright(prog_name="cardwright")
    except OSError as error:  # a command reports any other file itself
        _end_without_output(error)
    finally:
        gc.freeze()  # or Python would walk every object once more on its way out


def _end_without_output(error: OSError) -> NoReturn:
    with suppress(OSError):
        click.echo(f"error[file/failed]: the report cannot be written: {error.strerror or error}", err=True)
        click.echo("  hint: make room on the disk, or send the output elsewhere", err=True)
    for stream in (sys.stdout, sys.stderr):  # or Python would try again on its way out
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    sys.exit(1)
