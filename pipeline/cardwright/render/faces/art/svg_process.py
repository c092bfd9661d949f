"""Runs resvg in a process of its own, since an SVG can make it crash, never finish, or use up the memory.

This file is also that process's program, and so imports nothing of Cardwright's.
"""

import atexit
import json
import os
import subprocess
import sys
import threading
from contextlib import suppress
from typing import IO, Any

MOST_SECONDS = 20.0
_MOST_MEMORY, _STACK = 4 * 2**30, 64 * 2**20
_DRAWN, _DAMAGED = b"+", b"-"


class Failure(Exception):
    """Why an SVG could not be drawn, as the end of a sentence about it."""


_idle: list[subprocess.Popen[bytes]] = []


def rasterise(svg: str, options: dict[str, Any]) -> bytes:
    """A PNG. Raises Failure, or ValueError if the SVG is damaged. Any number of threads may call it at once."""
    process = _take_process()
    assert process.stdin and process.stdout
    is_late = threading.Event()

    def give_up() -> None:
        is_late.set()
        process.kill()

    timer, answer = threading.Timer(MOST_SECONDS, give_up), b""
    timer.daemon = True
    timer.start()
    try:
        with suppress(OSError):  # it has died
            _send(process.stdin, json.dumps(options | {"svg_string": svg}).encode())
            answer = _receive(process.stdout)
    finally:
        timer.cancel()
        if answer and not is_late.is_set():
            _idle.append(process)
        else:
            _stop(process)
    if not answer:
        late = f"was not drawn after {MOST_SECONDS:g} seconds"
        raise Failure(late if is_late.is_set() else "is too complex to draw")
    if answer.startswith(_DAMAGED):
        raise ValueError("resvg cannot read it")
    return answer.removeprefix(_DRAWN)


def _take_process() -> subprocess.Popen[bytes]:
    with suppress(IndexError):
        while (process := _idle.pop()).poll() is not None:
            _stop(process)
        return process
    # -P keeps the files beside this one from hiding modules of the same name.
    command = [sys.executable, "-P", __file__]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)


def _stop(process: subprocess.Popen[bytes]) -> None:
    process.kill()
    with suppress(OSError), process:
        pass  # closes the pipes, and waits


@atexit.register
def _stop_all() -> None:
    while _idle:
        _stop(_idle.pop())


def _send(pipe: IO[bytes], message: bytes) -> None:
    pipe.write(len(message).to_bytes(8) + message)
    pipe.flush()


def _receive(pipe: IO[bytes]) -> bytes:
    """Empty if the other side has gone."""
    length = int.from_bytes(pipe.read(8))
    message = pipe.read(length)
    return message if len(message) == length else b""


def _serve() -> None:
    import resvg_py

    while request := _receive(sys.stdin.buffer):
        _limit_resources()
        try:
            # No file can be found under this "folder", whatever link resvg is led to follow.
            answer = _DRAWN + bytes(resvg_py.svg_to_bytes(**json.loads(request), resources_dir=os.devnull))
        except ValueError:
            answer = _DAMAGED
        _send(sys.stdout.buffer, answer)


def _limit_resources() -> None:
    """The limit on time also ends a drawing whose parent was killed."""
    if sys.platform != "win32":
        import resource

        seconds = int(sum(os.times()[:2]) + 2 * MOST_SECONDS)
        limits = (resource.RLIMIT_AS, _MOST_MEMORY), (resource.RLIMIT_CPU, seconds), (resource.RLIMIT_CORE, 0)
        for limit, most in limits:
            with suppress(ValueError, OSError):
                resource.setrlimit(limit, (most, resource.getrlimit(limit)[1]))


if __name__ == "__main__":
    threading.stack_size(_STACK)
    server = threading.Thread(target=_serve)
    server.start()
    server.join()
