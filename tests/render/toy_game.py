"""A game whose faces are a plain ground and one short word, so that a test can tell which is where."""

import json
import subprocess

FRONT = """
format: 1
elements:
  ground: {shape: rectangle, fill: "#ffd0a0"}
  title: {text: "{name}", size: 8, align: center, valign: middle}
"""
BACK = """
format: 1
elements:
  ground: {shape: rectangle, fill: "#a0c0ff"}
  title: {text: Back, size: 8, align: center, valign: middle}
"""
CARD = {"template": "front", "back": "back"}


def toy_game(cards, kinds=None, folder="toy", **settings):
    """The files of a game, for the `write` fixture. A kind is a card unless it says otherwise."""
    kinds = {name: CARD | kind for name, kind in (kinds or {"card": {}}).items()}
    used = {kind[key] for kind in kinds.values() for key in CARD}
    return {
        f"{folder}/game.yaml": json.dumps({"format": 1, "name": "Toy", "kinds": kinds} | settings, indent=1),
        f"{folder}/cards/all.yaml": json.dumps([{"kind": "card"} | card for card in cards], indent=1),
    } | {f"{folder}/templates/{name}.yaml": text for name, text in (("front", FRONT), ("back", BACK)) if name in used}


def numbered(count, start=0, **more):
    return [{"name": f"F{number}"} | more for number in range(start, start + count)]


def two_faced(count, start=0, **more):
    """`F7` has `B7` on its other face."""
    return [card | {"back": {"name": card["name"].replace("F", "B")}} for card in numbered(count, start, **more)]


def git(folder, *arguments):
    settings = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    return subprocess.run(["git", *settings, *arguments], cwd=folder, check=True, capture_output=True).stdout


def commit_all(folder):
    git(folder, "init")
    git(folder, "add", ".")
    git(folder, "commit", "-m", "Save")
