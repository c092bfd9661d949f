"""Plays the first release's Miryiad, which was written in Python, in lock-step with the machine's.

    python -m tests.games.miryiad.lockstep PYTHON_OF_THE_RELEASE FIRST_SEED LAST_SEED

At each decision both must ask the same seat, offer the same moves, and have the same state. In one game
of seven they must also show the same view; CARDWRIGHT_VIEWS_EVERY=1 makes that every game.
"""

import pickle
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from cardwright import load_game
from cardwright.engine.dice import Dice
from cardwright.engine.events import tell
from cardwright.engine.table import Table
from tests.games.miryiad.lockstep.common import RULINGS, decks_for, question, words

RELEASE_SIDE = Path(__file__).with_name("release_side.py")
#: So many games are played with one set of cards under one set of rulings. Every fourth set is the starter decks.
BATCH, SETS = 320, 16


class Differs(Exception):
    pass


def state(match):
    s, rules, layout = match.state, match.interpreter.rules, match.interpreter.layout
    attack, life_cost = (rules.reader("number", key) for key in ("attack", "life_cost"))
    (position, damage), face, sides = s.counters, s.face, []
    for player in (1, 2):
        hand, deck, abyss, dust, life = (
            s.piles[layout.zone(key).base + player] for key in ("hand", "deck", "abyss", "dust", "life")
        )
        lanes = [
            (
                face[card].id,
                not s.face_down[card],
                position[card] == "ready",
                attack(s, card),
                life_cost(s, card),
                [face[each].id for each in s.attached.get(card, ())],
            )
            if (card := s.occupant[place])
            else None
            for place in layout.zone("lanes").places(player)
        ]
        life = [
            (face[card].id, face[card].card.fields["life"] - damage[card], position[card] == "used") for card in life
        ]
        piles = [sorted([face[card].id for card in pile]) for pile in (hand, abyss, dust)]
        sp = s.values[layout.counters["player"]["sp"].index + player]
        sides.append((sp, life, lanes, [face[card].id for card in deck], *piles))
    return s.turn, s.turn and s.active - 1, sides


def view(match, seat):
    seen, sides = match.view(seat), []
    for side in (seen.players[seat], seen.players[1 - seat]):
        life, hand, deck, abyss, dust, lanes = side.zones
        # The machine also remembers what was shown on its way into the opponent's hand.
        own = side.seat == seat
        piles = [
            sorted([each.card.id for each in zone.cards]) if own or zone is abyss else []
            for zone in (hand, abyss, dust)
        ]
        life = [
            (each.card.id, each.numbers[0][1] - damage_of(each), "USED" in each.state)
            for each in life.cards
            if each.card
        ]
        lanes = [each and soul_view(each) for each in lanes.cards]
        sides.append((int(dict(side.values)["SP"]), life, lanes, hand.size, deck.size, dust.size, *piles))
    return sides


def damage_of(card):
    return next((int(word.split()[1]) for word in card.state if word.startswith("damage")), 0)


def soul_view(soul):
    numbers, attached = dict(soul.numbers), [each.card.id for each in soul.attached]
    bearing = "face-down" not in soul.state, "READY" in soul.state
    return soul.card and soul.card.id, *bearing, numbers.get("attack"), numbers.get("life_cost"), attached


def agree(what, ours, theirs, match):
    if ours != theirs:
        while (
            isinstance(ours, list | tuple)
            and isinstance(theirs, list | tuple)
            and len(ours) == len(theirs)
            and what != "question"
        ):
            ours, theirs = next(pair for pair in zip(ours, theirs, strict=True) if pair[0] != pair[1])
        story = "\n    ".join(map(tell, match.log[-12:]))
        raise Differs(f"the {what} differs\n  machine: {ours}\n  release: {theirs}\n    {story}")


def follow(interpreter, game, seed, record, told=False):
    """Gives the number of decisions."""
    steps, last, outcome = record
    match = interpreter.start(Dice(seed), 2, decks_for(game, seed))
    match.state.log = [] if told else None
    table = Table(match)
    for asked, whole, seen, move in steps:
        decision = table.decision
        moves = list(map(words, decision.moves)) if decision else []
        agree("question", decision and question(decision, moves), asked, match)
        agree("state", state(match), whole, match)
        if seen:
            agree("view", view(match, (decision.seat + seed) % 2), seen, match)
        table.answer(decision.moves[moves.index(move)])
    agree("outcome", match.outcome and (match.outcome.winners, match.outcome.ending), outcome, match)
    if outcome:
        agree("last state", state(match), last, match)
    return len(steps)


def run_batch(python, folder, seeds):
    """Gives the number of decisions, and of games that differ."""
    batch, name = seeds[0] // BATCH, "miryiad"
    if batch % 4:
        name = str(folder / f"set{batch % SETS}")
        if not Path(name).exists():
            subprocess.run([python, RELEASE_SIDE, "make", name, str(batch % SETS)], check=True)
    game, decisions, failures = load_game(name), 0, 0
    reading = batch // 4 % len(RULINGS)
    interpreter = game.ruleset.interpreter(game, game.ruleset.rulings(**RULINGS[reading]))
    command = [python, RELEASE_SIDE, "play", name, str(reading), str(seeds.start), str(seeds.stop)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as release:
        for seed in seeds:
            record = pickle.load(release.stdout)
            try:
                decisions += follow(interpreter, game, seed, record)
            except Differs:
                failures += 1
                try:
                    follow(interpreter, game, seed, record, told=True)
                except Differs as difference:
                    print(f"seed {seed}: {difference}", flush=True)
    return decisions, failures


def main(python, first, last):
    decisions = failures = 0
    with TemporaryDirectory() as folder:
        for start in range(first - first % BATCH, last, BATCH):
            seeds = range(max(start, first), min(start + BATCH, last))
            more, failed = run_batch(python, Path(folder), seeds)
            decisions, failures = decisions + more, failures + failed
            print(f"{seeds.stop - first:,} games, {decisions:,} decisions, {failures} differ", flush=True)
    return failures


if __name__ == "__main__":
    sys.exit(bool(main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))))
