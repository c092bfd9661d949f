"""Games without decks. The pack changes from one block of games to the next, and the supply from seat to seat."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from random import Random

from cardwright.content.model import Game
from cardwright.diagnostics import UserError
from cardwright.engine.decisions import Decision, Move
from cardwright.engine.interpreter import Interpreter, Match, interpreter_of
from cardwright.engine.replay import Setup
from cardwright.playtest.balance.pack_survey import Survey, named_cards, with_quantities
from cardwright.playtest.balance.trials import Focus, Observed, Trials, tallied
from cardwright.playtest.bots import derived_seed
from cardwright.playtest.one_game import PlayedGame, play_game

#: How many cards of the supply are on trial for each seat.
_ON_TRIAL = 4
#: One card in so many of each kind leaves the pack. Where the deal is the experiment, the pack need change but little.
_OUT_OF = {"pack": 3, "deal": 8}


@dataclass
class PackTrials(Trials):
    game: Game
    survey: Survey
    sizes: Sequence[int]
    bot: str
    seed: int
    focus: Focus
    block: int = 1

    @cached_property
    def _unchanged(self) -> Interpreter:
        return interpreter_of(self.game)

    @cached_property
    def _index(self) -> dict[str, int]:
        return {subject.card.id: index for index, subject in enumerate(self.survey.subjects)}

    def setup(self, number: int) -> Setup | None:
        return None if self._quantities((number - 1) // self.block) else self._setup(self.game, number)

    def _setup(self, game: Game, number: int) -> Setup:
        return Setup(game, derived_seed(self.seed, number), self.sizes[number % len(self.sizes)], ())

    def play(self, numbers: range) -> Observed:
        observed = Observed()
        for block, own in groupby(numbers, lambda number: (number - 1) // self.block):
            quantities, left = self._quantities(block), list(own)
            game = with_quantities(self.game, quantities)
            try:
                interpreter = interpreter_of(game) if quantities else self._unchanged
                while left:
                    self._play(interpreter, self._setup(game, left[0]), left[0], quantities, observed)
                    del left[0]
            except UserError:
                if not quantities:
                    raise
                for number in left:
                    observed.add(number, [{}], PlayedGame())
        return observed

    def _quantities(self, block: int) -> dict[str, int]:
        """Some cards of each kind give all their copies to others. Every fourth pack is the game's own."""
        random = Random(derived_seed(self.seed, -1 - block))
        kinds = defaultdict(list)
        for index in self.focus.shuffled(random) if block % 4 else ():
            if (subject := self.survey.subjects[index]).card.id in self.survey.variable:
                kinds[subject.group].append(subject)
        quantities: dict[str, int] = {}
        for subjects in kinds.values():
            swaps = max(1, len(subjects) // _OUT_OF[subjects[0].method])
            chosen = [subject.card for subject in subjects[: 2 * swaps]]
            random.shuffle(chosen)
            for pair in zip(chosen[::2], chosen[1::2], strict=False):
                leaving, staying = sorted(pair, key=lambda card: not card.quantity)
                quantities |= {leaving.id: 0, staying.id: staying.quantity + leaving.quantity}
        return quantities

    def _play(
        self, interpreter: Interpreter, setup: Setup, number: int, quantities: Mapping[str, int], observed: Observed
    ) -> None:
        random, subjects = Random(derived_seed(setup.seed, -1)), self.survey.subjects
        orders = [self._orders(random) for _ in range(setup.players)]
        referee = _SupplyReferee(self.survey.taking, orders) if self.survey.taking else None
        played = play_game(interpreter, setup, [self.bot] * setup.players, referee)
        if quantities and played.crash:  # rules need not cope with a pack that their designer never made
            played = replace(played, match=None, crash=None)
        seats = [{self._index[card]: wanted - 0.5 for card, wanted in own.items()} for own in orders]
        for card, quantity in quantities.items():
            if (subject := subjects[self._index[card]]).method == "pack":
                seats[0][self._index[card]] = (quantity - subject.card.quantity) / subject.copies
        if played.match and played.outcome:
            for (seat, card), copies in Counter(tallied(played.match, "drawn")).items():
                if seat is not None and card in self._index and subjects[self._index[card]].method == "deal":
                    seats[seat][self._index[card]] = copies
            observed.count_plays(played.match, self.survey.taking)
            if referee:
                referee.count_choices(played, observed)
        observed.add(number, seats, played)

    def _orders(self, random: Random) -> dict[str, bool]:
        """For a few cards of the supply: True if the seat must take one when it first can, False if it never may."""
        if not self.survey.taking:
            return {}
        pair = random.choice(self.focus.pairs) if self.focus.pairs else ()
        cards = (self.survey.subjects[index].card.id for index in dict.fromkeys([*pair, *self.focus.shuffled(random)]))
        supply = [card for card in cards if card in self.survey.taking]
        return {card: random.random() < 0.5 for card in supply[: min(_ON_TRIAL, (len(supply) + 1) // 2)]}


class _SupplyReferee:
    """Holds each seat to its orders, as far as the rules leave it a choice."""

    def __init__(self, taking: Mapping[str, frozenset[str]], orders: Sequence[Mapping[str, bool]]) -> None:
        self._taking, self._orders = taking, orders
        self._owed = [[card for card, wanted in own.items() if wanted] for own in orders]
        self._offers: Counter[str] = Counter()

    def __call__(self, match: Match, decision: Decision) -> Decision:
        seat = decision.seat
        taken = [self._taken(move) for move in decision.moves]
        if not any(taken):
            return decision
        if owed := next((card for card in self._owed[seat] if card in taken), None):
            self._owed[seat].remove(owed)
            allowed = [card == owed for card in taken]
        else:
            allowed = [self._orders[seat].get(card, True) for card in taken]
            self._offers.update({card for card in taken if card and card not in self._orders[seat]})
        moves = [move for move, is_allowed in zip(decision.moves, allowed, strict=True) if is_allowed]
        if len(moves) in (0, len(taken)):
            return decision
        return replace(decision, moves=moves, default=decision.default if decision.default in moves else None)

    def _taken(self, move: Move) -> str:
        return next((card for card in named_cards(move) if move[0] in self._taking.get(card, ())), "")

    def count_choices(self, played: PlayedGame, observed: Observed) -> None:
        """How often the bots took each card, of the times that they were free to."""
        taken = ((seat, self._taken(move)) for seat, move in played.moves)
        observed.chances.update(self._offers)
        observed.uses.update(card for seat, card in taken if card and card not in self._orders[seat])
