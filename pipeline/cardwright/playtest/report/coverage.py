"""The cards that a run says nothing about, or less than it seems to, and why."""

from collections.abc import Iterator
from typing import NamedTuple

from cardwright.content.model import Card
from cardwright.diagnostics import counted, listed
from cardwright.playtest.simulation import SimulationResult

#: Beyond this share of wins or of losses, more games would hardly help to compare cards.
ONE_SIDED = 0.9
_BALANCE = "`cardwright balance` tries them by experiment."


class Gap(NamedTuple):
    """Cards that were not put to the test, for one reason."""

    title: str
    meaning: str
    cards: list[Card]


def gaps(playtest: SimulationResult) -> list[Gap]:
    cards, uses_decks = playtest.findings.cards, playtest.interpreter.uses_decks
    absent = "In none of these decks" if uses_decks else "Not in the pack"
    found = [
        Gap(absent, "No game had these cards." + f" {_BALANCE}" * uses_decks, cards.absent),
        *_not_compared(playtest),
        Gap("Almost never played", "The bots drew these, and played them less than one time in ten.", cards.unplayed),
        *unrun(cards.never_fired, cards.manual, cards.with_text),
    ]
    return [gap for gap in found if gap.cards]


def unrun(never_fired: list[Card], manual: list[Card], with_text: list[Card]) -> Iterator[Gap]:
    """The cards whose words had no part, or only some part, in the games."""
    reach = "No game ran an effect of these cards. It may be out of reach, or the bots may see no use in it."
    yield Gap("Never fired", reach, never_fired)
    without = "These cards were played without their manual words, so they may be stronger or weaker than they look."
    yield Gap("`manual` not run", without, manual)
    yield Gap("`text` not run", "The text of these cards is printed, and the rules take no notice of it.", with_text)


def _not_compared(playtest: SimulationResult) -> Iterator[Gap]:
    findings = playtest.findings
    if not findings.finished:
        return
    left = [record for record in findings.cards.records if not record.lift]
    undrawn = [record.card for record in left if record.card.kind not in findings.cards.drawn_kinds]
    kinds = listed(f"`{kind}`" for kind in dict.fromkeys(card.kind for card in undrawn))
    meaning = f"Cards are judged here by what happens when they are drawn, and no {kinds} card was. {_BALANCE}"
    yield Gap("Never drawn, so they can't be judged", meaning, undrawn)
    left = [record for record in left if record.card.kind in findings.cards.drawn_kinds]
    for name, wins in one_sided_decks(playtest):
        own = [record for record in left if name in record.decks]
        left = [record for record in left if name not in record.decks]
        meaning = f"{name} {wins}, whatever it drew. The card that causes this may be among these. {_BALANCE}"
        yield Gap(f"Not compared, in {name}", meaning, [record.card for record in own])
    meaning = "There were too few wins and losses both with and without each of these cards."
    yield Gap("Not compared", meaning, [record.card for record in left])


def one_sided_decks(playtest: SimulationResult) -> Iterator[tuple[str, str]]:
    """The decks that nearly always win or lose: the name, and such words as `won 198 of 200 games`."""
    for standing in playtest.findings.standings if playtest.interpreter.uses_decks else ():
        wins = standing.wins.rate
        if standing.wins.side and not 1 - ONE_SIDED < wins.value < ONE_SIDED:
            yield standing.name, f"won {wins.hits:,} of {counted(wins.total, 'game')}"
