"""Writes down games of the first release, for test_recorded.py.

python -m tests.games.miryiad.lockstep.record PYTHON_OF_THE_RELEASE SEED…
"""

import json
import pickle
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

from tests.games.miryiad.lockstep.common import RULINGS

HERE = Path(__file__).parent
GAME, GAMES = HERE / "recorded", HERE / "recorded.jsonl"


def digest(question, state):
    seat, moves, *rest = question
    return sha256(json.dumps([seat, sorted(map(str, moves)), rest, state]).encode()).hexdigest()[:4]


def record(python, seed, reading):
    command = [python, HERE / "release_side.py", "play", GAME, str(reading), str(seed), str(seed + 1)]
    steps, _, outcome = pickle.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    moves = [f"{digest(asked, state)} {' '.join(map(str, move))}" for asked, state, _, move in steps]
    return {"seed": seed, "rulings": RULINGS[reading], "outcome": outcome, "moves": moves}


if __name__ == "__main__":
    games = (record(sys.argv[1], int(seed), int(seed) // 1280 % len(RULINGS)) for seed in sys.argv[2:])
    GAMES.write_text("".join(json.dumps(game) + "\n" for game in games))
