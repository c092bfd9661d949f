"""Games played in a process of their own, for `bots.py`. Each contest prints its figures as JSON."""

import json
import subprocess
import sys
import time
from itertools import cycle, islice, permutations
from pathlib import Path

from cardwright.content.discovery import bundled_games
from cardwright.content.model import Context
from cardwright.content.schema.validation import validate
from cardwright.diagnostics import Problems
from cardwright.engine.dice import Dice
from cardwright.engine.interpreter import interpreter_of
from cardwright.engine.notation import find_move, write_move
from cardwright.engine.replay import Setup
from cardwright.engine.table import Table
from cardwright.playtest.bots import seated_bot
from cardwright.playtest.entry import legal_decks, playable_game
from cardwright.playtest.one_game import play_game

PEER = Path(__file__).parent / "peer_release.py"
RELEASED_DECKS = ("ember", "gloom", "starlight", "tide")


def load(folder):
    game, files = playable_game(folder, Problems()), sorted((folder / "decks").glob("*.yaml"))
    decks = dict(zip([file.stem for file in files], legal_decks(game, files, Problems()), strict=True))
    return game, interpreter_of(game), decks


def starts(games, first_seed=1):
    pairs = islice(cycle(permutations(RELEASED_DECKS, 2)), games)
    return [[seed, *pair] for seed, pair in enumerate(pairs, first_seed)]


def against_release(python, games, first_seed=1):
    """Each deal is played twice, so that each bot has each seat and deck. A draw is half a win."""
    game, interpreter, decks = load(bundled_games()["miryiad"])
    wins = 0
    with subprocess.Popen([python, "-E", PEER], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as peer:
        for seed, *names in starts(int(games) // 2, int(first_seed)):
            for seat in range(2):
                print(json.dumps([seed, *names]), file=peer.stdin)
                table = Setup(game, seed, 2, [decks[name] for name in names]).table(interpreter)
                ours = seated_bot("greedy", interpreter, table.match, seat, seed)
                while decision := table.decision:
                    if decision.seat == seat:
                        move = ours(decision) if len(decision.moves) > 1 else decision.moves[0]
                        print(json.dumps(write_move(seat, move, ids=True)), file=peer.stdin)
                    else:
                        print("null", file=peer.stdin, flush=True)
                        move = find_move(peer.stdout.readline().strip(), decision, game)
                    table.answer(move)
                winners = table.match.outcome.winners
                wins += seat in winners if winners else 0.5
    return {"games": int(games) // 2 * 2, "wins": wins}


def mirror(folder, bot, games, first_seed=1):
    """A bot against greedy, both with the same deck. Each deal is played from both seats."""
    game, interpreter, decks = load(Path(folder))
    wins, started = 0, time.process_time()
    for seed, deck in enumerate(islice(cycle(decks.values()), int(games) // 2), int(first_seed)):
        for seat in range(2):
            bots = [bot if each == seat else "greedy" for each in range(2)]
            played = play_game(interpreter, Setup(game, seed, 2, [deck, deck]), bots)
            assert played.outcome, played.crash
            wins += seat in played.outcome.winners if played.outcome.winners else 0.5
    return {"games": int(games) // 2 * 2, "wins": wins, "seconds": time.process_time() - started}


def same_hearts(folder, deals):
    """How many of OpenSpiel's deals have the same legal moves at every decision here, and the same points."""
    game, interpreter, _ = load(Path(folder))

    def is_same(deal):
        hands = {f"p{seat}": {"hand": hand} for seat, hand in enumerate(deal["hands"], 1)}
        given = validate(interpreter.given, hands, game.origin, Problems(), "scenario", Context(game))
        table = Table(interpreter.arrange(given, Dice(0)))
        for seat, legal, card in deal["moves"]:
            moves = {move[1].name: move for move in table.decision.moves} if table.decision else {}
            if set(moves) != set(legal) or table.decision.seat != seat:
                return False
            table.answer(moves[card])
        seen = table.match.observe()
        return not table.decision and [seen[f"p{seat}"]["points"] for seat in range(1, 5)] == deal["points"]

    return {"same": sum(is_same(json.loads(line)) for line in Path(deals).read_text().splitlines())}


if __name__ == "__main__":
    contests = {each.__name__: each for each in (against_release, mirror, same_hearts)}
    print(json.dumps(contests[sys.argv[1]](*sys.argv[2:])))
