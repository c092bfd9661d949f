"""One run of `balance`, from what was asked to what was found."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from cardwright.content.model import Card, Deck, Game
from cardwright.diagnostics import UserError
from cardwright.engine.interpreter import interpreter_of
from cardwright.playtest.balance.deck_builder import DeckBuilder
from cardwright.playtest.balance.deck_files import write_decks
from cardwright.playtest.balance.deck_search import BestDecks, DeckSearch
from cardwright.playtest.balance.deck_trials import RandomDecks, deck_subjects
from cardwright.playtest.balance.loop_search import find_loops
from cardwright.playtest.balance.pack_survey import survey
from cardwright.playtest.balance.pack_trials import PackTrials
from cardwright.playtest.balance.runner import Runner, shares
from cardwright.playtest.balance.trials import Focus
from cardwright.playtest.balance.weighing import WeighedCard, Weighing, weigh
from cardwright.playtest.loops import Loop
from cardwright.playtest.replays import Replays, replays_in
from cardwright.playtest.report import wording
from cardwright.playtest.workers import Workers

#: The shares of the games that weigh the cards, and that find and measure the best decks.
_SHARES = [0.78, 0.22]
#: The rules are compiled for each pack, so a run tries no more than about this many.
_MOST_PACKS = 320
#: The sums take memory and time by the square of the number of cards, and more.
_MOST_CARDS = 3000


@dataclass(frozen=True, slots=True)
class Study:
    """What was asked for."""

    game: Game
    #: The game's own decks, which are legal.
    starters: Sequence[Deck]
    #: The numbers of players to try. A game with decks takes the first.
    sizes: Sequence[int]
    bot: str
    games: int
    seed: int
    #: The rulings that differ from the game's own, as they were given.
    rulings: Mapping[str, str]
    page: Path

    @property
    def setting(self) -> str:
        return wording.setting(self.games, [self.bot], self.seed, self.rulings)


@dataclass
class StudyResult:
    """All that the report is made from."""

    study: Study
    #: Whether the table wins or loses as one.
    together: bool
    totals: Counter[str]
    replays: Replays
    #: The ids of the cards whose effects ran.
    fired: set[str]
    weighing: Weighing
    #: In a game with decks: the best, then each as a deck and as the file that it was written to.
    best: BestDecks | None = None
    decks: list[Deck] = field(default_factory=list)
    deck_files: list[Path] = field(default_factory=list)
    #: See `Survey`.
    essential: list[Card] = field(default_factory=list)
    out_of_reach: list[Card] = field(default_factory=list)
    loops: list[Loop] = field(default_factory=list)
    #: The share of the pairs of cards that were tried for loops.
    pairs_tried: float = 0

    def named(self, verdict: str) -> list[WeighedCard]:
        """The `strong` or the `weak` cards, the furthest from typical first."""
        found = [card for card in self.weighing.cards if card.verdict == verdict]
        return sorted(found, key=lambda card: -abs(card.worth.value) if card.worth else 0)


def run_study(study: Study, workers: Workers, advance: Callable[[int], None]) -> StudyResult:
    interpreter = interpreter_of(study.game)
    together = interpreter.cooperative or study.sizes[0] == 1
    with replays_in(study.page, study.game) as replays:
        runner = Runner(workers, advance, replays, study.seed)
        return (_with_decks if interpreter.uses_decks else _with_pack)(study, runner, together)


def _with_decks(study: Study, runner: Runner, together: bool) -> StudyResult:
    builder, players = DeckBuilder(study.game, study.starters), study.sizes[0]
    _check_size(study.game, len(builder.cards))

    def trials(focus: Focus) -> RandomDecks:
        return RandomDecks(builder, study.bot, runner.fresh_seed(), players, together, focus)

    for_cards, for_decks = shares(study.games, _SHARES)
    weighing = weigh(deck_subjects(builder), trials, for_cards, runner, together=together)
    search = DeckSearch(builder, [deck.name for deck in study.starters], study.bot, players, together, runner)
    best = search.best(weighing, for_decks)
    decks = [builder.deck(deck.lines, f"Best deck {number}") for number, deck in enumerate(best.decks, 1)]
    files = write_decks(study.game, decks, study.page.with_name(f"{study.page.stem}-decks"))
    result = StudyResult(study, together, runner.totals, runner.replays, runner.fired, weighing, best, decks, files)
    result.out_of_reach = [card for card in interpreter_of(study.game).cards_in_play([]) if card not in builder.cards]
    result.loops, result.pairs_tried = find_loops(study.game, builder, players, study.games, runner)
    return result


def _with_pack(study: Study, runner: Runner, together: bool) -> StudyResult:
    found = survey(study.game, study.sizes, study.bot, study.games, runner, together=together)
    _check_size(study.game, len(found.subjects))
    games = study.games - runner.totals["games"]
    block = max(4, games // _MOST_PACKS) if found.variable else 1

    def trials(focus: Focus) -> PackTrials:
        return PackTrials(study.game, found, study.sizes, study.bot, runner.fresh_seed(), focus, block)

    weighing = weigh(found.subjects, trials, games, runner, together=together)
    result = StudyResult(study, together, runner.totals, runner.replays, runner.fired, weighing)
    result.essential, result.out_of_reach = found.essential, found.out_of_reach
    result.loops, result.pairs_tried = find_loops(study.game, None, study.sizes[0], study.games, runner)
    return result


def _check_size(game: Game, cards: int) -> None:
    if cards > _MOST_CARDS:
        message = f"the game has {cards:,} cards to weigh, and the limit is {_MOST_CARDS:,}"
        hint = "weigh one set at a time, in a game folder that holds only its cards"
        raise UserError("balance/too-many-cards", message, game.origin.place("name"), hint)
