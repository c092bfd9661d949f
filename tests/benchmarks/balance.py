"""Whether `balance` finds planted faults in Miryiad, and nothing in a pool of cards that are all alike.

python -m tests.benchmarks.balance            # ten seeds of each, about 45 minutes on two cores
"""

import json
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import click

MIRYIAD = Path(__file__).parents[2] / "content" / "miryiad"
#: None of these is in a deck. Each has the key of the summary that should name it.
PLANTED = {
    "Doom Herald": (
        "strong",
        "kind: soul, attack: 5000, life_cost: 1, effects: [on_play: [lose_life: {who: opponent, count: 20}]]",
    ),
    "Old Whale": ("strong", "kind: life, life: 20"),
    "Idle Thought": ("weak", "kind: wits, life_cost: 2"),
}
#: Together, they take any amount of Life for 1 SP.
LOOP = {
    "Echo": "kind: soul, attack: 500, life_cost: 1, effects: ['Whenever your opponent loses Life, gain 1 SP.']",
    "Sting": "kind: soul, attack: 500, life_cost: 1, effects: ['ABILITY: Your opponent loses 1 Life.']",
}
#: Without the random effect every game would be a draw, and then no card could be named even by mistake.
ALIKE = "kind: soul, attack: 1000, life_cost: 2, effects: ['ON ATTACK: Destroy a random Soul.']"
FRESH_GAMES = 100


def planted(folder):
    game = shutil.copytree(MIRYIAD, folder / "planted")
    cards = {name: card for name, (_, card) in PLANTED.items()} | LOOP
    lines = (f"- {{name: {name}, {card}}}\n" for name, card in cards.items())
    (game / "cards/planted.yaml").write_text("".join(lines))
    return game


def alike(folder):
    game = shutil.copytree(MIRYIAD, folder / "alike", ignore=shutil.ignore_patterns("cards", "decks", "scenarios"))
    souls = [f"- {{name: Soul {n}, {ALIKE}}}\n" for n in range(89)]
    lives = [f"- {{name: Life {n}, kind: life, life: 6}}\n" for n in range(14)]
    (game / "cards").mkdir()
    (game / "cards/alike.yaml").write_text("".join(souls + lives))
    return game


def cardwright(folder, *args):
    command = [sys.executable, "-m", "cardwright", *map(str, args), "--format", "json"]
    return json.loads(subprocess.run(command, cwd=folder, check=True, capture_output=True).stdout)["summary"]


def try_planted(game, seed, options):
    found = cardwright(game.parent, "balance", game, "--seed", seed, *options)
    yield from ((f"{name} is named {key}", name in found[key]) for name, (key, _) in PLANTED.items())
    yield "the two-card loop is named", list(LOOP) in found["loops"]
    beaten = []
    for starter in sorted((game / "decks").iterdir()):
        match = "simulate", found["decks"][0], starter, "--game", game, "--games", FRESH_GAMES, "--seed", 1000 + seed
        ours, theirs = cardwright(game.parent, *match)["wins"]
        beaten.append(ours > theirs)
    yield f"the best deck beats each starter in {FRESH_GAMES} fresh games", all(beaten)


def try_alike(game, seed, options):
    found = cardwright(game.parent, "balance", game, "--seed", seed, *options)
    yield "nothing is named among cards that are alike", not (found["strong"] or found["weak"] or found["pairs"])


POOLS = {"planted": (planted, try_planted), "alike": (alike, try_alike)}


@click.command()
@click.argument("pools", nargs=-1, type=click.Choice(list(POOLS)))
@click.option("--seeds", default=10, type=click.IntRange(1), help="How many seeds to try, from 1.")
@click.option("--jobs", type=click.IntRange(1), help="How many processes. Default: one for each core.")
def main(pools, seeds, jobs):
    """Exits with 1 unless each check passes for nine seeds in ten."""
    passed = Counter()
    with tempfile.TemporaryDirectory() as folder:
        for pool in pools or POOLS:
            make, attempt = POOLS[pool]
            game = make(Path(folder))
            for seed in range(1, seeds + 1):
                started = time.monotonic()
                checks = dict(attempt(game, seed, ["--jobs", jobs] if jobs else []))
                passed.update({check: int(met) for check, met in checks.items()})
                missed = "; ".join(check for check, met in checks.items() if not met) or "nothing"
                click.echo(f"{pool}, seed {seed}, {time.monotonic() - started:.0f} s; missed: {missed}", err=True)
    click.echo("| Check | Seeds |\n|---|---|")
    for check, count in passed.items():
        click.echo(f"| {check} | {count} of {seeds} |")
    raise SystemExit(any(count < 0.9 * seeds for count in passed.values()))


if __name__ == "__main__":
    main()
