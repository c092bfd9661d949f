"""A preview in a process of its own, on a free port, and a client that asks what the page asks."""

import json
import re
import signal
import subprocess
import sys
import time
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import urlencode

#: In seconds. Only a test that fails waits this long.
PATIENCE = 40


def until(condition):
    """The first true value that `condition` gives."""
    end = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < end, "it never came about"
        time.sleep(0.02)
    return value


class Answer(NamedTuple):
    status: int
    headers: dict
    body: bytes


class Preview:
    def __init__(self, game, port=0, *flags, **options):
        command = [sys.executable, "-m", "cardwright", "preview", str(game), "--port", str(port), "--no-open", *flags]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options)
        greeting = self.process.stdout.readline()
        found = re.search(r"http://127\.0\.0\.1:(\d+)/", greeting)
        assert found, greeting + self.stop()
        self.address, self.port = found[0], int(found[1])

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.returncode is None:
            assert self.stop() == ""

    def stop(self):
        """Press Ctrl-C. Returns what it has printed since its address."""
        self.process.send_signal(signal.SIGTERM if sys.platform == "win32" else signal.SIGINT)
        try:
            return self.process.communicate(timeout=PATIENCE)[0]
        finally:
            self.process.kill()

    def connection(self):
        return HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)

    def request(self, path, question=None, headers=None):
        """A GET; with a question, a POST."""
        connection = self.connection()
        body = None if question is None else json.dumps(question)
        headers = ({"Content-Type": "application/json"} if body else {}) | (headers or {})
        connection.request("POST" if body else "GET", path, body, headers)
        with connection.getresponse() as response:
            answer = Answer(response.status, dict(response.headers), response.read())
        connection.close()
        return answer

    def json(self, path, question=None):
        answer = self.request(path, question)
        assert answer.status == 200, answer
        return json.loads(answer.body)

    def pieces(self):
        return {piece["key"]: piece for piece in self.json("/game")["pieces"]}

    def problems(self):
        """All of them, once every piece has been laid out."""
        return until(lambda: (found := self.json("/problems"))["settled"] and found)["problems"]

    def look(self, key, side="front"):
        return self.json("/looks", {"faces": [[key, side]]})[0]

    def picture(self, key, side="front", width=200, bleed=False):
        query = {"key": key, "side": side, "look": self.look(key, side), "width": width, "bleed": bleed}
        return self.request(f"/picture?{urlencode(query)}").body
