"""`cardwright preview`."""

import errno
import os
import socket
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path

import click

from cardwright.cli.common import complete_game
from cardwright.cli.targets import one_target
from cardwright.content.discovery import enclosing_game, game_folder, games_under
from cardwright.diagnostics import Problems, listed, text
from cardwright.files import relative_name, typed

_HOST = "127.0.0.1"
_USUAL_PORT = 8350


@click.command()
@click.argument("game", required=False, type=click.Path(), shell_complete=complete_game)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help=f"The port to listen on; 0 takes any that is free. Default: {_USUAL_PORT}, if it is free.",
)
@click.option("--no-open", is_flag=True, help="Print the page's address, and do not open a browser.")
@click.option("--language", metavar="CODE", help="Start with one of the game's translations, such as fr.")
@click.option(
    "--follow", is_flag=True, help="Import the game's sheets each time they are saved. This writes to the game."
)
def command(game: str | None, port: int | None, no_open: bool, language: str | None, follow: bool) -> None:
    """Show the cards in a browser as you edit them.

    The page follows every save. Only this computer can reach it. It writes no files, unless you have it follow or
    refresh a sheet that the game was imported from. Ctrl-C stops it.

    \b
    Examples:
      cardwright preview miryiad
      cardwright preview my-game --port 9000 --no-open
    """
    folder = _game_folder(game)
    language = language and _translation(folder, language)
    sheets = _local_sheets(folder) if follow else []
    with _listen(port) as listener, suppress(KeyboardInterrupt):
        address = f"http://{_HOST}:{listener.getsockname()[1]}/"
        click.echo(f"Previewing {text.printable(game or relative_name(folder))} at {address} (Ctrl-C stops it)")
        for sheet in sheets:
            click.echo(
                f"Following {text.printable(sheet)}: it is imported now and at each save, which rewrites the cards."
            )
        if not no_open:  # a browser may not return until it is closed
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        from cardwright.preview.server import serve  # loads while the browser starts

        serve(folder, listener, language=language, follow_sheets=follow)


def _local_sheets(folder: Path) -> list[str]:
    from cardwright.authoring.importing.settings import ImportSettings
    from cardwright.authoring.linking.addresses import is_address
    from cardwright.authoring.linking.consent import needs_consent

    sheets = [each for each in ImportSettings(folder, Problems()).locations.values() if not is_address(each)]
    if not sheets:
        example = f"cardwright import cards.xlsx --into {typed(folder)}"
        raise click.UsageError(f"this game remembers no sheet on this computer; import one first, as in `{example}`")
    for sheet in sheets:
        if needs_consent(folder, sheet):
            how = f"run `cardwright import --into {typed(folder)}` to be asked, or press Follow on the page"
            raise click.UsageError(f"you have not agreed that this game may read `{text.printable(sheet)}`; {how}")
    return sheets


def _game_folder(game: str | None) -> Path:
    if game and Path(game).exists() and not enclosing_game(Path(game)) and not game_folder(game):
        if Path(game).is_file():
            hint = f"to make a game of a sheet, run `cardwright import {typed(Path(game))} --into FOLDER`"
        elif inside := games_under(Path(game)):
            hint = f"name one of the games in it, such as `{relative_name(inside[0])}`"
        else:
            hint = f"start a game there with `cardwright new {typed(Path(game))}`, or name another folder"
        raise click.UsageError(f"there is no game.yaml at or above `{game}`; {hint}")
    return one_target(game, None)[0]


def _translation(folder: Path, language: str) -> str:
    from cardwright.content.game.definition import load_definition
    from cardwright.content.game.languages import languages
    from cardwright.content.names import language_code

    code, game = language_code(language), load_definition(folder, Problems())
    if code and (game is None or code in languages(game)):  # the page tells of a game.yaml that cannot be read
        return code
    start = f"start one with `cardwright translate {typed(folder)} {code or 'CODE'}`"
    hint = f"use {listed(known, 'or')}, or {start}" if (known := game and languages(game)) else start
    raise click.BadParameter(f"the game has no translation `{language}`; {hint}", param_hint="--language")


def _listen(port: int | None) -> socket.socket:
    number = _USUAL_PORT if port is None else port
    try:
        return socket.create_server((_HOST, number))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            fault = f"port {number} is in use, perhaps by another preview"
        else:
            fault = f"port {number} cannot be used ({os.strerror(error.errno or 0)})"
        if port is not None:
            message = f"{fault}; choose another, or leave --port out to be given a free one"
            raise click.BadParameter(message, param_hint="--port") from None
    click.echo(f"The usual {fault}, so this one takes a free port.")
    return socket.create_server((_HOST, 0))
