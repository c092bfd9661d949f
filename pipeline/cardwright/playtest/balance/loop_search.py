"""Looks for loops among all the cards of a game.

Every two cards with effects meet in a short game, in a deck of little else. A loop that shows there is reported only
if it shows again with legal decks, and of those games the shortest is its replay.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from random import Random
from typing import Any

from cardwright.content.model import Card, Deck, Game
from cardwright.engine.interpreter import interpreter_of
from cardwright.engine.replay import Setup
from cardwright.machine.loops.hunting import deck_of, hunt
from cardwright.machine.play.interpreter import MachineInterpreter
from cardwright.playtest.balance.deck_builder import DeckBuilder
from cardwright.playtest.balance.runner import Runner
from cardwright.playtest.bots import derived_seed
from cardwright.playtest.loops import MOST_LOOPS, Loop, Sighting, keep_loops, worth_telling
from cardwright.playtest.workers import play_batches

#: Cards meet at least twice, since the third card may spoil a meeting: by winning first, or by taking up the room.
_FEWEST_ROUNDS, _MOST_ROUNDS = 2, 4
#: A meeting is much shorter than a game, so there may be more of them. However few the games, there may be so many.
_MOST_A_GAME, _FEWEST = 3, 200
_TRIES, _ENOUGH = 40, 4


@dataclass
class _Hunts:
    game: Game
    players: int
    seed: int
    groups: Sequence[Sequence[Card]]

    @cached_property
    def _interpreter(self) -> Any:
        return interpreter_of(self.game)

    def play(self, numbers: range) -> list[tuple[frozenset[str], int, str]]:
        """The ids of each loop's cards, its size and what it comes to."""
        found: list[tuple[frozenset[str], int, str]] = []
        for number in numbers:
            cards, interpreter = self.groups[number - 1], self._interpreter
            decks = [deck_of(interpreter, cards)] * self.players if interpreter.uses_decks else []
            for loop in hunt(interpreter, derived_seed(self.seed, number), self.players, decks, cards):
                found.append((frozenset(card.id for card in loop.cards), loop.size, loop.result))
        return found


def find_loops(
    game: Game, builder: DeckBuilder | None, players: int, games: int, runner: Runner
) -> tuple[list[Loop], float]:
    """With the share of the pairs of cards that were tried, which is less than all in a large game."""
    interpreter = interpreter_of(game)
    if not isinstance(interpreter, MachineInterpreter):
        return [], 0
    seed, pool = runner.fresh_seed(), builder.cards if builder else interpreter.cards_in_play([])
    cards, random = [card for card in pool if card.effects], Random(seed)
    in_a_round, most = max(1, len(cards) ** 2 // 4), max(_MOST_A_GAME * games, _FEWEST)
    rounds = min(_MOST_ROUNDS, max(_FEWEST_ROUNDS, max(games, _FEWEST) // 2 // in_a_round))
    groups = list(islice((group for _ in range(rounds) for group in _meetings(cards, random)), most))
    found: Counter[tuple[frozenset[str], int, str]] = Counter()
    for _, _, batch in play_batches(_Hunts(game, players, seed, groups), len(groups), runner.workers) if groups else ():
        found.update(batch)
    by_id, nowhere = {card.id: card for card in cards}, Setup(game, 0, players, ())
    leads = [
        Sighting(frozenset(by_id[each] for each in ids if each in by_id), size, result, nowhere, ())
        for ids, size, result in found
    ]
    sightings = [
        sighting
        for lead in worth_telling(leads, 3 * MOST_LOOPS)
        for sighting in islice(_with_legal_decks(interpreter, builder, lead, random), _ENOUGH)
    ]
    return keep_loops(interpreter, sightings, runner.replays), min(1, most / in_a_round)


def _meetings(cards: Sequence[Card], random: Random) -> Iterator[list[Card]]:
    """Groups of three, such that every two cards are in one."""
    shuffled = random.sample(cards, len(cards))
    couples = [shuffled[index : index + 2] for index in range(0, len(shuffled), 2)]
    for index, couple in enumerate(couples):
        yield from ([*couple, card] for card in shuffled[2 * index + 2 :]) if couple is not couples[-1] else [couple]


def _with_legal_decks(
    interpreter: MachineInterpreter, builder: DeckBuilder | None, lead: Sighting, random: Random
) -> Iterator[Sighting]:
    game, players = interpreter.game, lead.setup.players
    decks: list[Deck] = []
    for attempt in range(_TRIES if lead.cards else 0):
        if builder and attempt % 10 == 0:
            order = random.sample(range(len(builder.cards)), len(builder.cards))
            order.sort(key=lambda card: builder.cards[card] not in lead.cards)
            decks = [builder.deck(builder.build(order, random))] * players
        setup = Setup(game, random.getrandbits(32), players, decks)
        for loop in hunt(interpreter, setup.seed, players, decks, lead.cards):
            if loop.cards == lead.cards:
                yield Sighting(loop.cards, loop.size, loop.result, setup, loop.answers)
                break
