"""The best decks: proposed from what the cards are worth, chosen by a tournament, and measured in fresh games."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from random import Random
from typing import NamedTuple

from cardwright.playtest.balance.deck_builder import DeckBuilder
from cardwright.playtest.balance.deck_draft import Decklist
from cardwright.playtest.balance.deck_trials import Tournament
from cardwright.playtest.balance.regression import Regression, rows_of
from cardwright.playtest.balance.runner import Runner, shares
from cardwright.playtest.balance.weighing import Weighing
from cardwright.playtest.statistics import Rate, Share

_KEPT = 3
#: Decks are unlike if they share no more than this part of their cards.
UNLIKE = 0.7
#: How many proposals are left in each round of the tournament. The fresh games get as many games as two rounds.
_FIELD = [14, 8, 5]
#: A deck that has played few games is taken to be middling, as if it had played so many more.
_CAUTION = 8
_BUILDS, _SWAPS, _RANDOM_RIVALS = 6, 150, 50


class BestDeck(NamedTuple):
    lines: Decklist
    #: Its wins in fresh games: in all, and against each rival. A table that plays together has no rivals.
    wins: Rate
    against: list[Share]


class BestDecks(NamedTuple):
    #: In the order of the tournament. The fresh games have no say in it, so that they stay fair.
    decks: list[BestDeck]
    #: The names of the game's own decks, or else one name for random decks.
    rivals: list[str]
    #: How often each of those wins, in a game whose table plays together.
    rivals_alone: list[Rate]


@dataclass
class DeckSearch:
    builder: DeckBuilder
    starter_names: Sequence[str]
    bot: str
    players: int
    together: bool
    runner: Runner

    def best(self, weighing: Weighing, games: int) -> BestDecks:
        random = Random(self.runner.fresh_seed())
        *rounds, fresh = shares(games, [1.0] * len(_FIELD) + [2.0])
        proposals = list(dict.fromkeys(self._proposals(weighing, random)))
        return self._measure(self._tournament(proposals, rounds, random), fresh, random)

    def _proposals(self, weighing: Weighing, random: Random) -> Iterator[Decklist]:
        """The likeliest first. The worths are uncertain, so the later ones draw them afresh from their ranges."""
        worths = [(card.worth.value, card.worth.error) if card.worth else (0, 0.02) for card in weighing.cards]
        stalling = [card for card, weighed in enumerate(weighing.cards) if weighed.stalls]
        spread = sorted(abs(value) + error for value, error in worths)[len(worths) // 2]
        used: Counter[int] = Counter()
        for number in range(_FIELD[0]):
            values = [round(value + random.gauss(0, error) * min(1, number / 4), 4) for value, error in worths]
            for card in stalling:
                values[card] -= spread
            if number % 3 == 2:  # look elsewhere: mark down what the proposals so far have in common
                values = [value - 3 * spread * used[card] / number for card, value in enumerate(values)]
            if number % 2 and weighing.pairs:
                pair = weighing.pairs[number // 2 % len(weighing.pairs)]
                for card in pair.cards:
                    values[card] += pair.extra.value
            lines = self._best_for(values, random, from_starter=number % 6 == 4)
            used.update({line.card for line in lines})
            yield lines

    def _best_for(self, values: list[float], random: Random, *, from_starter: bool) -> Decklist:
        builder = self.builder

        def score(lines: Decklist) -> float:
            return sum(values[card] * amount for card, amount in builder.amounts(lines).items())

        def blurred() -> list[int]:
            """An early card can bar many good ones, as a leader does, so other orders are tried too."""
            return sorted(ranked, key=lambda card: (ranked_at[card] + 1) * random.uniform(0.2, 1))

        ranked = sorted(range(len(values)), key=lambda card: -values[card])
        ranked_at = {card: place for place, card in enumerate(ranked)}
        if from_starter and builder.starters:  # a few changes, so that what its cards do for each other is kept
            lines, swaps = random.choice(builder.starters), _SWAPS // 6
        else:
            orders = [ranked, *(blurred() for _ in range(_BUILDS))]
            lines, swaps = max((builder.build(order, random) for order in orders), key=score), _SWAPS
        for _ in range(swaps):
            card = ranked[int(len(ranked) * random.random() ** 2)]
            worse = [line.card for line in lines if values[line.card] < values[card]]
            worse = [one for one in worse if builder.homes[one] == builder.homes[card]]
            out = min(random.sample(worse, min(3, len(worse))), key=values.__getitem__, default=None)
            if out is not None and (changed := builder.swapped(lines, card, random, out)):
                lines = max(lines, changed, key=score)
        return tuple(sorted(lines, key=lambda line: ranked_at[line.card]))

    def _tournament(self, proposals: list[Decklist], rounds: list[int], random: Random) -> list[Decklist]:
        """The proposals meet each other and the game's own decks. After each round the worst drop out."""
        decks = [*proposals, *self.builder.starters]
        ratings, left = Regression(len(decks) + 1, _CAUTION), list(range(len(proposals)))
        for games, size in zip(rounds, [*_FIELD[1:], 0], strict=True):
            if self.together:
                tables = [[deck] * self.players for deck in left]
            else:
                # Two of the game's own decks are in each round, so that most games are between proposals.
                starters = random.sample(range(len(proposals), len(decks)), min(2, len(self.builder.starters)))
                pairs = [pair for pair in combinations(left + starters, 2) if pair[0] in left] or [(left[0],) * 2]
                random.shuffle(pairs)
                tables = [table for one, other in pairs for table in self._tables(one, other)]
            for table, winners in self._play([[decks[deck] for deck in table] for table in tables], games):
                seats = [{deck: 1.0, len(decks): 1.0} for deck in tables[table]]
                for row in rows_of(seats, winners, together=self.together):
                    ratings.add(row)
            rating = ratings.fit().values.round(6).tolist()
            left.sort(key=lambda deck: -rating[deck])
            kept = _unlike(left, decks)
            others = [deck for deck in left if deck not in kept][: max(0, size - len(kept))]
            left = [deck for deck in left if deck in kept + others]
        return [decks[deck] for deck in left]

    def _tables(self, one: int, other: int) -> list[list[int]]:
        """One deck in each seat in turn, and the other in the rest."""
        return [[one if seat == own else other for seat in range(self.players)] for own in range(self.players)]

    def _play(self, tables: Sequence[Sequence[Decklist]], games: int) -> Iterator[tuple[int, tuple[int, ...]]]:
        """The table and the winners of each game that finished."""
        trials = Tournament(self.builder, self.bot, self.runner.fresh_seed(), tables)
        for game in self.runner.play(trials, games):
            if game.winners is not None:
                yield (game.number - 1) % len(tables), game.winners

    def _measure(self, finalists: list[Decklist], games: int, random: Random) -> BestDecks:
        rivals, names = list(enumerate(self.builder.starters)), list(self.starter_names)
        if not rivals:
            cards = range(len(self.builder.cards))
            orders = (random.sample(cards, len(cards)) for _ in range(_RANDOM_RIVALS))
            rivals, names = [(0, self.builder.build(order, random)) for order in orders], ["random decks"]
        if self.together:
            return self._measure_together(finalists, rivals, names, games)
        # The best deck plays twice as many games as each of the others.
        seatings = [
            (deck, rival, seat, [finalists[deck] if place == seat else lines for place in range(self.players)])
            for rival, lines in rivals
            for deck in [0, *range(len(finalists))]
            for seat in range(self.players)
        ]
        played: Counter[tuple[int, int]] = Counter()
        won, anyone = played.copy(), played.copy()
        for table, winners in self._play([table for *_, table in seatings], games):
            deck, rival, seat, _ = seatings[table]
            played[deck, rival] += 1
            won[deck, rival] += seat in winners
            anyone[deck, rival] += len(winners)
        best = []
        for deck, lines in enumerate(finalists):
            keys = [(deck, rival) for rival in range(len(names))]
            fair = {key: anyone[key] / self.players / max(1, played[key]) for key in keys}
            against = [Share.tested(Rate(won[key], played[key]), fair[key], len(names)) for key in keys]
            best.append(BestDeck(lines, Rate(sum(won[key] for key in keys), sum(played[key] for key in keys)), against))
        return BestDecks(best, names, [])

    def _measure_together(
        self, finalists: list[Decklist], rivals: list[tuple[int, Decklist]], names: list[str], games: int
    ) -> BestDecks:
        entries = [
            entry for rival, lines in rivals for entry in [*enumerate(finalists), (len(finalists) + rival, lines)]
        ]
        played, won = Counter[int](), Counter[int]()
        for table, winners in self._play([[lines] * self.players for _, lines in entries], games):
            played[entries[table][0]] += 1
            won[entries[table][0]] += bool(winners)
        rates = [Rate(won[entry], played[entry]) for entry in range(len(finalists) + len(names))]
        best = [BestDeck(lines, wins, []) for lines, wins in zip(finalists, rates, strict=False)]
        return BestDecks(best, names, rates[len(finalists) :])


def _unlike(ranked: list[int], decks: Sequence[Decklist]) -> list[int]:
    """The best few, passing over any that is much like a better one."""
    kept: list[int] = []
    for deck in ranked:
        if len(kept) < _KEPT and all(_shared(decks[deck], decks[better]) <= UNLIKE for better in kept):
            kept.append(deck)
    return kept


def _shared(one: Decklist, other: Decklist) -> float:
    first, second = (Counter(line.card for line in lines for _ in range(line.copies)) for lines in (one, other))
    return (first & second).total() / max(1, min(first.total(), second.total()))
