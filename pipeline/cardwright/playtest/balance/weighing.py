"""Weighs the cards in rounds. Each round spends its games on the cards that the rounds before it left in doubt."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import median
from typing import Literal

from cardwright.playtest.balance.pairs import Pair, PairScreen, confirmed, with_pairs
from cardwright.playtest.balance.regression import Amounts, Regression, rows_of
from cardwright.playtest.balance.runner import Runner, shares
from cardwright.playtest.balance.trials import Focus, Observation, Subject, Trials
from cardwright.playtest.balance.verdicts import attention, standing_out
from cardwright.playtest.statistics import Difference, Rate

#: Each round's share of the games. The first is short, so that a card which decides games is soon set aside.
_ROUNDS = [0.08, 0.14, 0.14, 0.14, 0.14, 0.12, 0.12, 0.12]
#: So many rounds pick the pairs, and the rest measure them.
_SCREENING_ROUNDS = 5
#: A card is seldom or hardly used if the bots use it clearly less than this share as often as the typical card.
_SELDOM, _HARDLY = 0.45, 0.25
_WIDE = 0.04
_SUSPECT_WEIGHT, _STALLING_WEIGHT = 6.0, 0.3


@dataclass(frozen=True, slots=True)
class WeighedCard:
    subject: Subject
    #: What it adds to the chance of winning, in the place of the typical card of its group. None from too little.
    worth: Difference | None
    #: In how many finished games it was on trial.
    games: int
    #: How often the bots used it when they could.
    used: Rate
    seldom_used: bool
    verdict: Literal["strong", "weak"] | None
    #: How many games with it did not finish, if that is clearly more than without it.
    stalls: Rate | None


@dataclass(frozen=True, slots=True)
class Weighing:
    #: In the order of the subjects.
    cards: list[WeighedCard]
    pairs: list[Pair]
    pairs_tried: int
    #: The games that no one won, of those that rivals finished.
    draws: Rate


def weigh(
    subjects: Sequence[Subject], trials: Callable[[Focus], Trials], games: int, runner: Runner, *, together: bool
) -> Weighing:
    """`together`: the table wins or loses as one."""
    evidence, played = _Evidence(subjects, runner, together), 0
    for number, size in enumerate(shares(games, _ROUNDS)):
        if number == _SCREENING_ROUNDS:
            evidence.choose_pairs()
        for game in runner.play(trials(evidence.focus(played / max(1, games))), size, count_plays=True):
            evidence.add(game)
        played += size
    return evidence.weighing()


def _is_dead_weight(subject: Subject, worth: Difference, hardly_used: bool) -> bool:
    """For a card that is seldom used. A dead card costs too few games to be sure of, so little more is asked.

    Bots pass over most of a supply for its best cards, and a wide range clears no card: there, it must lean to harm.
    """
    if subject.method == "supply" or worth.error > _WIDE:
        return worth.value < -worth.error
    return worth.value < (worth.error if hardly_used else 0)


class _Evidence:
    """After the subjects, the regression has a term for going first; for a table that plays together, for its size."""

    _SIZES = 16

    def __init__(self, subjects: Sequence[Subject], runner: Runner, together: bool) -> None:
        self._subjects, self._runner, self._together = subjects, runner, together
        self._terms = len(subjects) + self._SIZES
        self._groups: defaultdict[str, list[int]] = defaultdict(list)
        for index, subject in enumerate(subjects):
            self._groups[subject.group].append(index)
        self._all = Regression(self._terms)
        self._expected = [0.0] * self._terms
        self._screen: PairScreen | None = PairScreen(len(subjects))
        self._pairs: list[tuple[int, int]] = []
        self._later: Regression | None = None
        #: Games by whether they finished: all of them, and those with each card.
        self._games: Counter[bool] = Counter()
        self._draws = 0
        self._games_with: Counter[tuple[int, bool]] = Counter()

    def add(self, game: Observation) -> None:
        finished = game.winners is not None
        self._games[finished] += 1
        self._games_with.update((card, finished) for card in {card for seat in game.seats for card in seat})
        if game.winners is None:
            return
        self._draws += not game.winners and not self._together
        seats: list[Amounts] = list(game.seats)
        extra = len(self._subjects) + (min(len(seats), self._SIZES) - 1 if self._together else 0)
        seats[game.first] = {**seats[game.first], extra: 1.0}
        rows = rows_of(seats, game.winners, together=self._together)
        for row in rows:
            self._all.add(row)
        if self._screen:
            surprises = [row.won - sum(self._expected[i] * amount for i, amount in row.amounts.items()) for row in rows]
            if self._together:
                self._screen.add(rows[0].amounts, surprises[0])
            else:
                for amounts, surprise in zip(seats, [*surprises, -surprises[0]], strict=False):
                    self._screen.add(amounts, surprise)
        elif self._later:
            paired = [with_pairs(amounts, self._pairs, self._terms) for amounts in seats]
            for row in rows_of(paired, game.winners, together=self._together):
                self._later.add(row)

    def choose_pairs(self) -> None:
        assert self._screen
        self._pairs, self._screen = self._screen.promising(), None
        self._later = Regression(self._terms + len(self._pairs)) if self._pairs else None

    def focus(self, progress: float) -> Focus:
        worths = self._worths()
        weights = attention(worths, len(self._subjects), progress)
        for card in self._used_less(_SELDOM):
            if card in worths and worths[card].value > -3 * worths[card].error:
                weights[card] = max(weights[card], _SUSPECT_WEIGHT)
        for card in self._stalling():  # an unfinished game takes long, and tells nothing
            weights[card] = _STALLING_WEIGHT
        return Focus(weights, self._pairs)

    def weighing(self) -> Weighing:
        worths, stalling = self._worths(), self._stalling()
        seldom, hardly = self._used_less(_SELDOM), self._used_less(_HARDLY)
        named, cards = standing_out(worths), []
        for card, subject in enumerate(self._subjects):
            worth = worths.get(card)
            verdict: Literal["strong", "weak"] | None = None
            if worth and card in named:
                verdict = "strong" if worth.value > 0 else "weak"
            elif worth and card in seldom and _is_dead_weight(subject, worth, card in hardly):
                verdict = "weak"
            games = self._games_with[card, True]
            cards.append(
                WeighedCard(subject, worth, games, self._used(card), card in seldom, verdict, stalling.get(card))
            )
        values = [card.worth.value if card.worth else 0 for card in cards]
        pairs = confirmed(self._pairs, self._later.fit(), self._terms, values) if self._later else []
        return Weighing(cards, pairs, len(self._pairs), Rate(self._draws, self._games[True]))

    def _worths(self) -> dict[int, Difference]:
        fit = self._all.fit()
        self._expected = (fit.values * fit.known).tolist()
        return {card: worth for group in self._groups.values() for card, worth in fit.beside_typical(group).items()}

    def _used(self, card: int) -> Rate:
        card_id = self._subjects[card].card.id
        return Rate(self._runner.uses[card_id], self._runner.chances[card_id])

    def _used_less(self, share: float) -> set[int]:
        found = set()
        for group in self._groups.values():
            used = {card: rate for card in group if (rate := self._used(card))}
            kinds = {self._subjects[card].card.kind for card, rate in used.items() if rate.hits}
            used = {card: rate for card, rate in used.items() if self._subjects[card].card.kind in kinds}
            typical = median(rate.value for rate in used.values()) if used else 0
            found |= {card for card, rate in used.items() if rate.side_of(share * typical, len(used)) < 0}
        return found

    def _stalling(self) -> dict[int, Rate]:
        found = {}
        for card in range(len(self._subjects)) if self._games[False] else ():
            stalled, finished = self._games_with[card, False], self._games_with[card, True]
            own = Rate(stalled, stalled + finished)
            others = Rate(self._games[False] - stalled, self._games.total() - own.total)
            if own and others and own.value > 2 * others.value and own.exceeds(others, 10 * len(self._subjects)):
                found[card] = own
        return found
