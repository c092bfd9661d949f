"""What a balance study tells a designer to change, and what it cannot tell, in sentences."""

import shlex
from collections.abc import Iterator
from typing import NamedTuple

from cardwright.content.discovery import bundled_games
from cardwright.content.model import Card
from cardwright.diagnostics import Place, counted, listed
from cardwright.files import relative_name
from cardwright.legality.card_values import number_of
from cardwright.playtest.balance.deck_files import reference
from cardwright.playtest.balance.study import StudyResult
from cardwright.playtest.balance.weighing import WeighedCard
from cardwright.playtest.cards import never_fired
from cardwright.playtest.report.coverage import Gap, unrun
from cardwright.playtest.statistics import Difference

#: So many strong cards, pairs and weak cards get advice of their own. The rest are listed.
MOST_OF_EACH = 4
_MANY_DRAWS = 0.25


class Advice(NamedTuple):
    #: `strong`, `weak` and so on.
    label: str
    cards: list[Card]
    words: str
    #: A command that tries other numbers for the card.
    command: str = ""

    @property
    def title(self) -> str:
        return listed(card.name for card in self.cards) if self.cards else "The game itself"


def advice(result: StudyResult) -> Iterator[Advice]:
    """The most pressing first."""
    cards, draws = result.weighing.cards, result.weighing.draws
    if draws and draws.value > _MANY_DRAWS:
        words = f"No one won {draws.hits:,} of the {draws.total:,} games that weighed the cards, and a draw says little"
        yield Advice("draws", [], f"{words} about a card. Look for a stand-off in which no one gains by acting.")
    for loop in result.loops:
        words = f"{loop.words} Raise a cost, or allow an effect only once a turn."
        yield Advice("loop", loop.cards, f"{words} Its replay is {Place(result.replays.folder / loop.replay)}.")
    for one in [card for card in cards if card.stalls][:MOST_OF_EACH]:
        assert one.stalls
        words = (
            f"{one.stalls.hits:,} of the {one.stalls.total:,} games with it never ended, far more than of the others."
        )
        yield Advice("stalls", [one.subject.card], f"{words} Look for something that it lets a player repeat.")
    for one in result.named("strong")[:MOST_OF_EACH]:
        words = f"{_worth(one, result)} Make it weaker or dearer."
        yield Advice("strong", [one.subject.card], words, _vary_command(one, result))
    for pair in result.weighing.pairs[:MOST_OF_EACH]:
        words = f"Together they win {_games(pair.extra)}, beyond what each does alone. See that you meant this."
        yield Advice("strong together", [cards[card].subject.card for card in pair.cards], words)
    weak = result.named("weak")
    unused = sorted((one for one in weak if one.seldom_used), key=lambda one: one.used.value)[: MOST_OF_EACH // 2]
    for one in [one for one in weak if one not in unused][: MOST_OF_EACH - len(unused)] + unused:
        words = f"{_weakness(one, result)} Make it stronger or cheaper, or cut it."
        yield Advice("weak", [one.subject.card], words, _vary_command(one, result))


def _weakness(one: WeighedCard, result: StudyResult) -> str:
    assert one.worth
    if not one.seldom_used:
        return _worth(one, result)
    verb = "took" if one.subject.method == "supply" else "played"
    unused = f"The bots {verb} it only {one.used.value:.0%} of the times that they could"
    return (
        f"{unused}. {_worth(one, result)}" if one.worth.high < -0.005 else f"{unused}, and it shows no sign of helping."
    )


def further(result: StudyResult) -> Iterator[tuple[str, list[str]]]:
    """The named cards that have no advice of their own."""
    advised = {one.cards[0] for one in advice(result) if one.label in ("strong", "weak")}
    for verdict in "strong", "weak":
        if names := [one.subject.card.name for one in result.named(verdict) if one.subject.card not in advised]:
            yield f"Also {verdict}", names


def nothing_found(result: StudyResult) -> str:
    errors = sorted(card.worth.error for card in result.weighing.cards if card.worth)
    if not errors:
        return "No card could be weighed. The reasons follow."
    # It takes about 4 errors to be named alone, and 1 more to get there most of the time.
    reach = max(2, round(500 * errors[len(errors) // 2]))
    return (
        f"No card stands out among the {len(errors):,} that were weighed. A card that changes fewer than about "
        f"{reach} games in 100 could have been missed; more games find smaller faults."
    )


def _games(difference: Difference) -> str:
    low, high = sorted((difference.low, difference.high), reverse=difference.value < 0)
    sign, more = (100, "more") if difference.value > 0 else (-100, "fewer")
    games = round(sign * difference.value)
    return f"{games} {more} game{'s' * (games != 1)} in 100 (probably {sign * low:z.0f} to {sign * high:.0f})"


def _worth(weighed: WeighedCard, result: StudyResult) -> str:
    assert weighed.worth
    card, method, _, copies = weighed.subject
    games, it = _games(weighed.worth), f"{copies} copies" if copies > 1 else "it"
    if method == "deck":
        return f"A deck with {it} wins {games} than with a typical card instead."
    if method == "deal":
        return f"A player who draws it wins {games} than one who draws a typical {card.kind}."
    if method == "supply":
        return f"A player who takes it wins {games} than one who takes a typical card of the supply."
    return f"With {it} in the pack, the players win {games} than with a typical {card.kind} instead."


def _vary_command(weighed: WeighedCard, result: StudyResult) -> str:
    """Only where a change would show in who wins: in a deck against one without the card, or for the whole table."""
    card, game = weighed.subject.card, result.study.game
    numbers = {name: int(n) for name in card.fields if (n := number_of(card, name)) is not None and n == int(n)}
    field = next((name for name in numbers if "cost" in name.lower()), next(iter(numbers), None))
    folder = next((name for name, path in bundled_games().items() if path == game.folder), relative_name(game.folder))
    targets = [folder] if weighed.subject.method == "pack" else []
    decks = [*((deck, deck.file) for deck in result.study.starters), *zip(result.decks, result.deck_files, strict=True)]
    holding = [file for deck, file in decks if any(one.is_printing_of(card) for one in deck.cards())]
    if holding and (others := [file for _, file in decks if file not in holding]):
        files = [holding[0], *others[: result.study.sizes[0] - 1]]
        targets = [*map(relative_name, files), "--game", folder] if len(files) == result.study.sizes[0] else []
    if field is None or not targets:
        return ""
    spec, step = game.kinds[card.kind].fields[field], max(1, abs(numbers[field]) // 5)
    least, most = (0 if numbers[field] >= 0 else -1e15) if spec.min is None else spec.min, spec.max
    around = (numbers[field] + step * away for away in range(-2, 3))
    values = [value for value in around if least <= value and (most is None or value <= most)]
    span = f"{values[0]}..{values[-1]}" + (f" step {step}" if step > 1 else "")
    return shlex.join(["cardwright", "simulate", *targets, "--vary", f"{reference(game, card)}.{field}={span}"])


def limits(result: StudyResult) -> Iterator[str]:
    """What no number of games by bots can tell."""
    yield (
        "Bots do not plan or bluff. A card that needs a plan can look weak here, and a card that punishes careless "
        "play can look strong. They also can't tell whether a card is fun."
    )
    methods = {card.subject.method for card in result.weighing.cards}
    if "deck" in methods:
        yield (
            "Cards were weighed in random decks. A card that needs a deck built around it may be better than it looks, "
            "and people may well find better decks than these."
        )
    if "deal" in methods:
        yield "A card that players draw was judged by who drew it. That is fair only as far as the draw is by chance."
    if "supply" in methods:
        yield (
            "A card of the supply was judged by having a player take it at the first chance, or never. One that is "
            "good only late in the game can look weak."
        )
    yield "Only the few most promising pairs of cards were measured, and no sets of three or more."
    if result.pairs_tried:
        tried = "Every two cards" if result.pairs_tried == 1 else f"{result.pairs_tried:.0%} of the pairs of cards"
        yield f"{tried} were tried together for loops. One that takes more cards, or several turns, can be missed."
    if lost := result.totals["unfinished"] + result.totals["crashed"]:
        changed = " A changed pack can cause that, and such a game has no replay." if methods & {"deal", "pack"} else ""
        yield f"{counted(lost, 'game')} did not finish, and {'is' if lost == 1 else 'are'} in no figure here.{changed}"


def gaps(result: StudyResult) -> list[Gap]:
    game, cards = result.study.game, result.weighing.cards
    tried = [one.subject.card for one in cards if one.games]
    with_decks = result.best is not None
    untried = "No legal deck that was tried held these." if with_decks else "These were on trial in no finished game."
    unweighed = "They were tried too seldom, or every deck had them, or nothing else can take their place."
    if not with_decks:
        unweighed = "They were tried too seldom, too few games were won or lost, or there is no other of their kind."
    essential = "Without one of these, games did not finish or were over at once. So they were never taken out."
    unreached = (
        "No player draws these by chance or chooses them from a supply, or everyone starts with them. "
        "Try their numbers with `cardwright simulate --vary`."
    )
    if with_decks:
        unreached = "These belong to the table, and go in no deck. Try their numbers with `cardwright simulate --vary`."
    elif result.together:
        unreached = "The pack was not changed for these. That takes more games, and another card of the same kind."
    manual = [card for card in tried if game.ruleset and game.ruleset.is_manual(card)]
    found = [
        Gap("Never tried", untried, [one.subject.card for one in cards if not one.games]),
        Gap("Not weighed", unweighed, [one.subject.card for one in cards if one.games and not one.worth]),
        Gap("The game needs them", essential, result.essential),
        Gap("Out of reach", unreached, result.out_of_reach),
        Gap(
            "Seldom used",
            "The bots pass these over. Either they are of little use, or the bots don't see how to use them.",
            [one.subject.card for one in cards if one.seldom_used],
        ),
        *unrun(never_fired(game, tried, result.fired), manual, [card for card in tried if card.text]),
    ]
    return [gap for gap in found if gap.cards]
