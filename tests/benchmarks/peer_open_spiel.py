"""Random Hearts in OpenSpiel, with cards passed to the left.

It prints the decisions per CPU second. With a number, it prints that many deals as lines of JSON instead: the hands,
then each decision's seat, legal cards and choice, then the points.
"""

import json
import random
import sys
import time

import pyspiel

LEFT, SEATS, CARDS = 1, 4, 52
RANKS = [*map(str, range(2, 11)), "Jack", "Queen", "King", "Ace"]
NAMES = [f"{rank} of {suit}" for rank in RANKS for suit in ("Clubs", "Diamonds", "Hearts", "Spades")]
game, rng = pyspiel.load_game("hearts"), random.Random(1)


def dealt():
    """Shuffling here is quicker for it than asking for each card's chances."""
    state, pack = game.new_initial_state(), list(range(CARDS))
    rng.shuffle(pack)
    state.apply_action(LEFT)
    for card in pack:
        state.apply_action(card)
    return state, pack


def speed():
    decisions, start = 0, time.process_time()
    while time.process_time() - start < 3:
        state, _ = dealt()
        while not state.is_terminal():
            moves = state.legal_actions()
            decisions += len(moves) > 1
            state.apply_action(moves[int(rng.random() * len(moves))])
        state.returns()
    return round(decisions / (time.process_time() - start))


def deal():
    (state, pack), moves = dealt(), []
    while not state.is_terminal():
        legal = state.legal_actions()
        card = rng.choice(legal)
        moves.append([state.current_player(), [NAMES[each] for each in legal], NAMES[card]])
        state.apply_action(card)
    hands = [[NAMES[card] for card in pack[seat::SEATS]] for seat in range(SEATS)]
    return {"hands": hands, "moves": moves, "points": [26 - round(reward) for reward in state.returns()]}


print("\n".join(json.dumps(deal()) for _ in range(int(sys.argv[1]))) if sys.argv[1:] else speed())
