"""`cardwright preview`."""

import errno
import os
import socket
import threading
import webbrowser
from contextlib import suppress

import click

from cardwright.cli.common import complete_game
from cardwright.cli.targets import one_target
from cardwright.diagnostics import text
from cardwright.files import relative_name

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
def command(game: str | None, port: int | None, no_open: bool) -> None:
    """Show the cards in a browser as you edit them.

    The page follows every save. Only this computer can reach it, and it writes no files. Ctrl-C stops it.

    \b
    Examples:
      cardwright preview miryiad
      cardwright preview my-game --port 9000 --no-open
    """
    folder, _ = one_target(game, None)
    with _listen(port) as listener, suppress(KeyboardInterrupt):
        address = f"http://{_HOST}:{listener.getsockname()[1]}/"
        click.echo(f"Previewing {text.printable(game or relative_name(folder))} at {address} (Ctrl-C stops it)")
        if not no_open:  # a browser may not return until it is closed
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        from cardwright.preview.server import serve  # loads while the browser starts

        serve(folder, listener)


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
