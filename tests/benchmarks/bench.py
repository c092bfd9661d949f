"""The folder that the benchmarks work in: our command, the peers' venvs and the workloads."""

import json
import sys
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from tests.benchmarks.measuring import run

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
PEERS = {"check-jsonschema": "0.40.0", "open_spiel": "2.0.2", "protograf": "0.5.2", "rlcard": "1.2.0"}
#: What makes a peer faster, and is not installed with it.
SPEEDUPS = {"check-jsonschema": ["ruamel.yaml.clib"]}
FIRST_RELEASE = "9b831c5"


@dataclass
class Bench:
    folder: Path
    rounds: int
    slow_peers: bool

    @cached_property
    def ours(self):
        """The `bin` folder of the checkout as pip installs it for a user: a copy, with its bytecode, like the peers."""
        folder = _venv("cardwright", ROOT)
        run(folder / "python", "-m", "pip", "install", ROOT)
        return folder

    @cached_property
    def first_release(self):
        """Its `bin` folder. It comes from this repository's history."""
        archive = self.folder / "first-release.tar.gz"
        run("git", "archive", "--prefix=cardwright/", "-o", archive, FIRST_RELEASE, cwd=ROOT)
        return _venv("first-release", archive)

    def cardwright(self, *args):
        return run(self.ours / "cardwright", *args, cwd=self.folder)

    def peer(self, name):
        return _venv(f"{name}-{PEERS[name]}", f"{name}=={PEERS[name]}", *SPEEDUPS.get(name, ()))

    def workload(self, cards, effects="steps"):
        game = self.folder / f"{effects}-{cards}"
        if not game.exists():
            run(sys.executable, HERE / "workload.py", game, cards, effects)
        return game


def _venv(name, *requirements):
    """The `bin` folder of a venv that holds this alone. It is kept for the next run."""
    venv = ROOT / "build/bench" / name
    if not (venv / "installed").exists():
        run(sys.executable, "-m", "venv", "--clear", venv)
        run(venv / "bin/python", "-m", "pip", "install", *requirements)
        (venv / "installed").touch()
    return venv / "bin"


def summary(cost, **expected):
    """What a command's JSON reports. A run that did less than the whole work must not count."""
    reported = json.loads(cost.output)["summary"]
    assert reported | expected == reported, f"expected {expected}, and got {reported}"
    return reported
