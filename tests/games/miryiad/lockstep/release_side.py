"""Runs under the first release's Python: makes a set of random cards, or plays games and writes down each decision."""

import json
import pickle
import re
import sys
from pathlib import Path
from random import Random

from common import MOST_MOVES, RULINGS, VIEWED, decks_for, question, words
from random_cards import CardMaker

import cardwright
from cardwright.engine.dice import Dice
from cardwright.engine.table import Table


def make_set(folder, seed):
    """Half of the cards are then written again in the words that the release prints for them."""
    maker, file = CardMaker(Random(seed)), folder / "cards" / "random.yaml"
    file.parent.mkdir(parents=True)
    (folder / "game.yaml").write_text("format: 1\nname: Random\nextends: miryiad\n")

    def write(cards):
        file.write_text("".join(f"- {json.dumps(card)}\n" for card in cards))
        return {found.place.line - 1 for found in cardwright.check(folder) if found.severity == "error"}

    cards = [maker.card(number) for number in range(200)]
    while faulty := write(cards):
        cards = [card for index, card in enumerate(cards) if index not in faulty]
    game = cardwright.load_game(folder)
    for data, card in list(zip(cards, game.cards, strict=True))[::2]:
        for entry, line in zip(data["effects"], game.rules_lines(card), strict=True):
            ((key, value),) = entry.items()
            # After an earlier choice, `another` now also leaves out what was chosen.
            is_changed = re.search(r"(Souls?|cards?|Wits)\b.*other\b", line.text)
            if key != "regenerate" and not line.manual and len(line.text) < 2000 and not is_changed:
                entry[key] = {"quick": True, "do": line.text} if "quick" in value else line.text
    file.write_text("".join(f"- {json.dumps(card)}\n" for card in cards))


def ids(profiles):
    return [profile.card.id for profile in profiles]


def state(match):
    from cardwright.games.miryiad.rules.numbers import numbers, standing_effects

    standing, sides = standing_effects(match), []
    for player in match.seats:
        lanes = [
            soul
            and (
                soul.profile.card.id,
                soul.face_up,
                soul.ready,
                *numbers(match, soul, standing),
                ids(each for each, _ in soul.attached),
            )
            for soul in player.lanes
        ]
        life = [(card.profile.card.id, card.left, card.used) for card in player.life]
        piles = [sorted(ids(pile)) for pile in (player.hand, player.abyss, player.dust)]
        sides.append((player.sp, life, lanes, ids(player.deck), *piles))
    return match.turn, match.turn and match.active.seat, sides


def view(match, seat):
    seen, sides = match.view(seat), []
    for side in (seen.you, seen.opponent):
        lanes = [
            soul
            and (
                soul.profile and soul.profile.card.id,
                soul.face_up,
                soul.ready,
                soul.attack,
                soul.life_cost,
                ids(soul.attached),
            )
            for soul in side.lanes
        ]
        life = [(card.profile.card.id, card.left, card.used) for card in side.life]
        piles = [sorted(ids(pile)) for pile in (side.hand, side.abyss, side.dust)]
        sides.append((side.sp, life, lanes, side.hand_size, side.deck_size, side.dust_size, *piles))
    return sides


def play(game, rulings, seeds):
    interpreter = game.ruleset.interpreter(game, game.ruleset.rulings(**rulings))
    for seed in seeds:
        random, steps = Random(seed), []
        table = Table(interpreter.start(Dice(seed), 2, decks_for(game, seed)))
        while (decision := table.decision) and len(steps) < MOST_MOVES:
            move = random.choice(decision.moves)
            viewer = (decision.seat + seed) % 2
            steps.append(
                (
                    question(decision, list(map(words, decision.moves))),
                    state(table.match),
                    None if seed % VIEWED else view(table.match, viewer),
                    words(move),
                )
            )
            table.answer(move)
        outcome = table.match.outcome
        pickle.dump((steps, state(table.match), outcome and (outcome.winners, outcome.ending)), sys.stdout.buffer)


if __name__ == "__main__":
    job, where, *numbers = sys.argv[1:]
    if job == "make":
        make_set(Path(where), int(numbers[0]))
    else:
        play(cardwright.load_game(where), RULINGS[int(numbers[0])], range(*map(int, numbers[1:])))
