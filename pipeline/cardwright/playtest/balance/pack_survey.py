"""In a game without decks: how players come by each card, and which cards the game cannot do without."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from cardwright.content.model import Card, Game
from cardwright.diagnostics import UserError
from cardwright.engine.decisions import Decision, Move
from cardwright.engine.interpreter import Interpreter, Match, interpreter_of
from cardwright.engine.replay import Setup
from cardwright.playtest.balance.runner import Runner
from cardwright.playtest.balance.trials import Method, Subject, tallied
from cardwright.playtest.bots import derived_seed
from cardwright.playtest.one_game import PlayedGame, play_game
from cardwright.playtest.workers import play_batches

_WATCHED = 40
_PROBES = 3
#: The part of a run's games that the survey may use.
_MOST = 0.3


class Survey(NamedTuple):
    subjects: list[Subject]
    #: For each card of the supply, by id: the first words of the moves that take it.
    taking: Mapping[str, frozenset[str]]
    #: The ids of the cards whose numbers may be changed.
    variable: set[str]
    #: Without one of these, games don't finish or are over at once.
    essential: list[Card]
    #: Cards that no player comes by in a way that can be tried.
    out_of_reach: list[Card]


def with_quantities(game: Game, quantities: Mapping[str, int]) -> Game:
    cards = (replace(card, quantity=quantities[card.id]) if card.id in quantities else card for card in game.cards)
    return replace(game, cards=tuple(cards))


def named_cards(move: Move) -> Iterable[str]:
    return (word.id for word in move if isinstance(word, Card))


@dataclass
class _Watched:
    totals: Counter[str] = field(default_factory=Counter)
    lengths: list[int] = field(default_factory=list)
    #: By card id: how often a seat first came by it through a move of its own, or by drawing it.
    asked: Counter[str] = field(default_factory=Counter)
    unasked: Counter[str] = field(default_factory=Counter)
    #: The first word of a move and a card's id, where a seat could name a card that it had never had.
    offers: set[tuple[str, str]] = field(default_factory=set)


@dataclass
class _Watching:
    """Games with the pack as it is."""

    game: Game
    sizes: Sequence[int]
    bot: str
    seed: int

    @cached_property
    def _interpreter(self) -> Interpreter:
        return interpreter_of(self.game)

    def play(self, numbers: range) -> _Watched:
        watched = _Watched()
        for number in numbers:
            players = self.sizes[number % len(self.sizes)]
            played = self._watch(Setup(self.game, derived_seed(self.seed, number), players, ()), watched)
            watched.totals.update(played.totals())
            watched.lengths += [played.match.turn] if played.match and played.outcome else []
        return watched

    def _watch(self, setup: Setup, watched: _Watched) -> PlayedGame:
        # When each seat first drew a card, and first could name it: as the number of moves made before.
        drawn: dict[tuple[int, str], int] = {}
        offered: dict[tuple[int, str, str], int] = {}
        moves = 0

        def look(match: Match, decision: Decision) -> Decision:
            nonlocal moves
            for seat, card in tallied(match, "drawn"):
                if seat is not None:
                    drawn.setdefault((seat, card), moves)
            for move in decision.moves:
                for card in named_cards(move):
                    offered.setdefault((decision.seat, card, str(move[0])), moves)
            moves += 1
            return decision

        played = play_game(self._interpreter, setup, [self.bot] * setup.players, look)
        if played.match:  # for what was drawn after the last move
            look(played.match, Decision(0, (), ""))
        had = dict(drawn)
        for when, (seat, move) in enumerate(played.moves):
            for card in named_cards(move):
                if had.get((seat, card), moves + 1) > when + 0.5:
                    had[seat, card] = when
                    watched.asked[card] += 1
                    drawn.pop((seat, card), None)
        watched.unasked.update(card for _, card in drawn)
        for (seat, card, verb), when in offered.items():
            if when < drawn.get((seat, card), had.get((seat, card), moves) + 1):
                watched.offers.add((verb, card))
        return played


@dataclass
class _Probing:
    """A few games without each card in turn. Another of its kind takes its place, so that piles keep their size."""

    game: Game
    swaps: Sequence[Mapping[str, int]]
    players: int
    bot: str
    seed: int
    shortest: float

    def play(self, numbers: range) -> list[tuple[int, bool, dict[str, int]]]:
        """For each game: its swap, whether it went as games do, and its totals."""
        found = []
        for start in range(0, len(numbers), _PROBES):
            swap, own = (numbers[start] - 1) // _PROBES, numbers[start : start + _PROBES]
            game = with_quantities(self.game, self.swaps[swap])
            try:
                interpreter = interpreter_of(game)
                setups = [Setup(game, derived_seed(self.seed, number), self.players, ()) for number in own]
                games = [play_game(interpreter, setup, [self.bot] * self.players) for setup in setups]
            except UserError:
                games = [PlayedGame() for _ in own]
            for played in games:
                is_sound = bool(played.outcome and played.match and played.match.turn >= self.shortest)
                found.append((swap, is_sound, {"games": 1, "decisions": played.decisions}))
        return found


def survey(game: Game, sizes: Sequence[int], bot: str, games: int, runner: Runner, *, together: bool) -> Survey:
    """`games` is the number for the whole run, of which this plays a small part."""
    in_play = {card.id for card in interpreter_of(game).cards_in_play([])}
    kinds = {card.kind for card in game.cards if card.id in in_play}
    cards = [card for card in game.cards if card.id in in_play or (card.kind in kinds and not card.quantity)]
    cards = [card for card in cards if not card.token]
    watched, room = _Watched(), int(games * _MOST)
    job = _Watching(game, sizes, bot, runner.fresh_seed())
    for played, _, batch in play_batches(job, max(1, min(_WATCHED, room // 4)), runner.workers):
        for counts in "totals", "asked", "unasked", "offers":
            getattr(watched, counts).update(getattr(batch, counts))
        watched.lengths += batch.lengths
        runner.advance(played)
    runner.totals.update(watched.totals)
    swaps = _swaps(cards)
    if len(swaps) * _PROBES > room - watched.totals["games"] or 2 * len(watched.lengths) < watched.totals["games"]:
        swaps = {}  # there are too few games to find out, or too few finish anyway: the pack stays as it is
    probing = _Probing(game, list(swaps.values()), sizes[0], bot, runner.fresh_seed(), min(watched.lengths or [0]) / 2)
    sound: Counter[int] = Counter()
    for played, _, results in play_batches(probing, len(swaps) * _PROBES, runner.workers, block=_PROBES):
        for swap, is_sound, totals in results:
            sound[swap] += is_sound
            runner.totals.update(totals)
        runner.advance(played)
    essential = [card for swap, card in enumerate(swaps) if 2 * sound[swap] < _PROBES]
    variable = {card.id for card in cards if swaps and (card in swaps or not card.quantity) and card not in essential}
    return _sorted_out(cards, watched, variable, essential, together=together)


def _swaps(cards: list[Card]) -> dict[Card, dict[str, int]]:
    swaps = {}
    for place, card in enumerate(cards):
        others = (other for other in cards[place + 1 :] + cards[:place] if other.kind == card.kind)
        if card.quantity and (other := next(others, None)):
            swaps[card] = {card.id: 0, other.id: other.quantity + card.quantity}
    return swaps


def _sorted_out(
    cards: list[Card], watched: _Watched, variable: set[str], essential: list[Card], *, together: bool
) -> Survey:
    verbs: dict[str, frozenset[str]] = {}
    for verb, card_id in watched.offers:
        verbs[card_id] = verbs.get(card_id, frozenset()) | {verb}
    supply = {card.id for card in cards if card.id in verbs and watched.unasked[card.id] <= watched.asked[card.id] / 4}
    supply_kinds = {card.kind for card in cards if card.id in supply}
    dealt_kinds = {card.kind for card in cards if watched.unasked[card.id] and card.id not in supply}

    def method(card: Card) -> Method | None:
        if together:
            return "pack" if card.id in variable else None
        if card.id in supply:
            return None if card in essential else "supply"
        # Beside a supply, what a player draws follows from what they took, and is no experiment.
        if supply and (card.id in verbs or card.kind in supply_kinds):
            return None
        can_be_dealt = watched.unasked[card.id] or (card.kind in dealt_kinds and card.id in variable)
        return "deal" if can_be_dealt else None

    subjects = [
        Subject(card, way, "" if way == "supply" else card.kind, max(1, card.quantity) if way == "pack" else 1)
        for card in cards
        if (way := method(card))
    ]
    weighed = {subject.card for subject in subjects}
    taking = {subject.card.id: verbs[subject.card.id] for subject in subjects if subject.method == "supply"}
    left = [card for card in cards if card not in weighed and card not in essential]
    variable = variable & {subject.card.id for subject in subjects if subject.method != "supply"}
    return Survey(subjects, taking, variable, essential, left)
