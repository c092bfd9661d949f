"""A game made of card lines from a table, for Miryiad or for the duel."""

import csv
import json
import shutil
from pathlib import Path
from random import Random

from cardwright.files import bundled

TYPES = ("fire", "water", "undead", "beast", "spirit")
TRIBES = ("beast", "undead", "machine", "dragon", "pirate")


def read_rows(path):
    return list(csv.reader(Path(path).read_text("utf-8").splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE))[1:]


def card(number, kind, entry, words, *_):
    """Its numbers and types are arbitrary, but for those that its line needs."""
    random, effects = Random(number), [{entry: words} if entry not in ("", "line") else words]
    fields = {
        "soul": {
            "attack": random.choice((500, 1000, 1500)),
            "life_cost": random.randint(0, 3),
            "types": [random.choice(TYPES)],
        },
        "wits": {"life_cost": random.randint(0, 2), "types": ["item" if entry in ("static", "graft") else "quick"]},
        "life": {"life": 6},
        "minion": {
            "cost": random.randint(0, 3),
            "attack": random.randint(1, 4),
            "health": 3,
            "tribes": [random.choice(TRIBES)],
        },
        "spell": {"cost": random.randint(0, 3)},
    }
    return {"name": f"L{number}", "kind": kind, **fields[kind], "effects": effects}


def write_game(folder, cards):
    (folder / "cards").mkdir(parents=True, exist_ok=True)
    if cards[0]["kind"] in ("minion", "spell"):
        for name in ("game.yaml", "rules.yaml"):
            shutil.copy(bundled("content") / "starters" / "duel" / name, folder)
    else:
        (folder / "game.yaml").write_text("format: 1\nname: Lines\nextends: miryiad\n")
    (folder / "cards" / "lines.yaml").write_text("".join(f"- {json.dumps(each)}\n" for each in cards), "utf-8")
