"""Random Hearts in OpenSpiel, with cards passed to the left.

It prints the decisions per CPU second: when each card is drawn from the chances that the game gives, as any caller who
does not know Hearts must; and when the pack is shuffled here, which is quicker.
With a number, it prints that many deals as lines of JSON instead: the hands,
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
    state, pack = game.new_initial_state(), list(range(CARDS))
    rng.shuffle(pack)
    state.apply_action(LEFT)
    for card in pack:
        state.apply_action(card)
    return state, pack


def drawn():
    state = game.new_initial_state()
    state.apply_action(LEFT)
    while state.is_chance_node():
        state.apply_action(rng.choice(state.chance_outcomes())[0])
    return state, None


def speed(start_game):
    decisions, start = 0, time.process_time()
    while time.process_time() - start < 2:
        state, _ = start_game()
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


if sys.argv[1:]:
    print("\n".join(json.dumps(deal()) for _ in range(int(sys.argv[1]))))
else:
    print(speed(drawn), speed(dealt))
