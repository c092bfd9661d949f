"""The first release's greedy bot, which follows a game of Miryiad by its moves and answers for one seat.

Run by that release's Python. It reads lines of JSON: `[seed, deck, deck]` starts a game, a move is made, and `null`
asks for the bot's own, which it makes and prints.
"""

import json
import sys

from cardwright.content.discovery import bundled_games
from cardwright.diagnostics import Problems
from cardwright.engine.interpreter import interpreter_of
from cardwright.engine.notation import find_move, write_move
from cardwright.engine.replay import Setup
from cardwright.playtest.bots import seated_bot
from cardwright.playtest.entry import legal_decks, playable_game

folder = bundled_games()["miryiad"]
game = playable_game(folder, Problems())
files = sorted((folder / "decks").glob("*.yaml"))
decks = dict(zip([file.stem for file in files], legal_decks(game, files, Problems()), strict=True))
interpreter = interpreter_of(game)


def start(seed, *names):
    table = Setup(game, seed, 2, [decks[name] for name in names]).table(interpreter)
    return table, [seated_bot("greedy", interpreter, table.match, seat, seed) for seat in range(2)]


def own_move(table, bots):
    decision = table.decision
    return bots[decision.seat](decision) if len(decision.moves) > 1 else decision.moves[0]


for line in sys.stdin:
    said = json.loads(line)
    if isinstance(said, list):
        table, bots = start(*said)
    elif said:
        table.answer(find_move(said, table.decision, game))
    else:
        move = own_move(table, bots)
        print(write_move(table.decision.seat, move, ids=True), flush=True)
        table.answer(move)
