"""What a run says of each card."""

from collections import defaultdict
from collections.abc import Container, Iterable
from dataclasses import dataclass
from typing import Literal

from cardwright.content.model import Card, Game
from cardwright.engine.interpreter import Interpreter
from cardwright.playtest.schedule import Schedule
from cardwright.playtest.statistics import Difference, Rate, Stratum, stratified_lift
from cardwright.playtest.tally import Tally

#: No two cards are exactly as good, so a long enough run tells them all apart. An outlier's interval must clear this.
LEAST_LIFT = 0.02
#: A card is almost never played if that happens in under this share of the games in which it is drawn, of so many.
_SELDOM, _ENOUGH_DRAWS = 0.1, 20


@dataclass(frozen=True, slots=True)
class CardRecord:
    card: Card
    #: The names of the entrants whose decks hold it.
    decks: tuple[str, ...]
    #: Both are shares of the finished games in which the card could turn up: none, for a kind that starts in play.
    drawn: Rate
    played: Rate
    wins_when_drawn: Rate
    #: What each copy that is drawn adds to the win rate, among like hands.
    lift: Difference | None
    outlier: Literal["strong", "weak"] | None


@dataclass(frozen=True, slots=True)
class CardFindings:
    #: From the highest lift to the lowest, then those without one.
    records: list[CardRecord]
    #: The kinds of which any card was drawn. Cards that start in play have no lift.
    drawn_kinds: set[str]
    #: Cards of the game that no table had.
    absent: list[Card]
    #: Cards that were drawn often enough, and almost never played.
    unplayed: list[Card]
    never_fired: list[Card]
    #: Cards with words that the interpreter does not run: `manual` effects, and `text`.
    manual: list[Card]
    with_text: list[Card]

    @property
    def outliers(self) -> list[CardRecord]:
        return [record for record in self.records if record.outlier]

    @property
    def compared(self) -> int:
        """Of how many cards the sample says enough to give a lift."""
        return sum(record.lift is not None for record in self.records)


def card_findings(schedule: Schedule, interpreter: Interpreter, tally: Tally) -> CardFindings:
    game = schedule.game
    in_play = set(interpreter.cards_in_play(schedule.decks(range(len(schedule.entrants)))))
    cards = sorted(in_play, key=lambda card: (card.name.casefold(), card.id))
    records = _records(cards, schedule, tally, shared=not (interpreter.uses_decks or interpreter.cooperative))
    return CardFindings(
        records=sorted(records, key=lambda row: -row.lift.value if row.lift else float("inf")),
        drawn_kinds={card.kind for card in cards if tally.drawn[card.id]},
        absent=_absent(game, cards, interpreter),
        unplayed=_unplayed(cards, tally),
        never_fired=never_fired(game, cards, tally.fired),
        manual=[card for card in cards if game.ruleset and game.ruleset.is_manual(card)],
        with_text=[card for card in cards if card.text],
    )


def never_fired(game: Game, cards: Iterable[Card], fired: Container[str]) -> list[Card]:
    """The cards with effects that can be run, whose ids are not among those that `fired`."""
    runnable = (card for card in cards if card.effects and not all(line.manual for line in game.rules_lines(card)))
    return [card for card in runnable if card.id not in fired]


def _absent(game: Game, in_play: list[Card], interpreter: Interpreter) -> list[Card]:
    kinds = {card.kind for card in in_play}
    if interpreter.uses_decks:
        kinds = {kind for section in game.sections.values() for kind in section}
    names = {card.name for card in in_play}  # another printing is the same card
    playable = (card for card in game.cards if card.kind in kinds and not card.token)
    return list({card.name: card for card in playable if card.name not in names}.values())


def _unplayed(cards: list[Card], tally: Tally) -> list[Card]:
    played_kinds = {card.kind for card in cards if tally.played[card.id]}
    drawn = (card for card in cards if card.kind in played_kinds and tally.drawn[card.id] >= _ENOUGH_DRAWS)
    return [card for card in drawn if tally.played[card.id] < _SELDOM * tally.drawn[card.id]]


def _records(cards: list[Card], schedule: Schedule, tally: Tally, *, shared: bool) -> list[CardRecord]:
    strata = _strata(tally)
    lifts = {card: stratified_lift(strata[card.id], shared=shared) for card in cards}
    comparisons = sum(lift is not None for lift in lifts.values())
    decks = [
        (entrant.name, set(entrant.deck.cards()), sum(n for result, n in tally.results.items() if who in result.lineup))
        for who, entrant in enumerate(schedule.entrants)
        if entrant.deck
    ]
    handled = {card.kind for card in cards if tally.drawn[card.id] or tally.played[card.id]}
    records = []
    for card, lift in lifts.items():
        games = {name: games for name, held, games in decks if card in held}
        chances = (sum(games.values()) if decks else tally.results.total()) if card.kind in handled else 0
        drawn, played = Rate(tally.drawn[card.id], chances), Rate(tally.played[card.id], chances)
        held = [rate for stratum in strata[card.id] for rate in stratum.drawn.values()]
        wins = Rate(sum(rate.hits for rate in held), sum(rate.total for rate in held))
        records.append(CardRecord(card, tuple(games), drawn, played, wins, lift, _outlier(lift, comparisons)))
    return records


def _strata(tally: Tally) -> defaultdict[str, list[Stratum]]:
    """Long games draw more cards, and good decks win more: only like hands are compared, so neither counts."""

    def rate(won: int, lost: int) -> Rate:
        return Rate(won, won + lost)

    strata: defaultdict[str, list[Stratum]] = defaultdict(list)
    for hands in sorted({hands for hands, _ in tally.hands}):  # in order, so that sums round alike in every run
        overall = rate(tally.hands[hands, True], tally.hands[hands, False])
        won, lost = tally.held[hands, True], tally.held[hands, False]
        drawn: defaultdict[str, dict[int, Rate]] = defaultdict(dict)
        for card_id, copies in won.keys() | lost.keys():
            drawn[card_id][copies] = rate(won[card_id, copies], lost[card_id, copies])
        for card_id, rates in drawn.items():
            strata[card_id].append(Stratum(overall, rates))
    return strata


def _outlier(lift: Difference | None, comparisons: int) -> Literal["strong", "weak"] | None:
    if lift and max(lift.low, -lift.high) >= LEAST_LIFT and lift.stands_out(comparisons):
        return "strong" if lift.value > 0 else "weak"
    return None
