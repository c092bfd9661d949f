"""The report of `balance`: for the terminal, for programs, and as a page."""

from collections.abc import Iterator
from math import ceil
from typing import Any

from cardwright.diagnostics import Place
from cardwright.files import relative_name
from cardwright.playtest.balance.deck_search import UNLIKE
from cardwright.playtest.balance.study import StudyResult
from cardwright.playtest.balance.weighing import WeighedCard
from cardwright.playtest.report import advice, wording
from cardwright.playtest.report.columns import filled, named_list, table
from cardwright.playtest.report.rendering import render_page
from cardwright.playtest.report.summary import TOTALS
from cardwright.playtest.report.thumbnails import thumbnails
from cardwright.playtest.report.wording import interval, rate
from cardwright.playtest.statistics import Difference, Rate

_MOST_PICTURES = 60


def text(result: StudyResult) -> str:
    blocks = [f"{result.study.game.name}: {result.study.setting}\n{filled(wording.CAVEAT, '')}"]
    points = [filled(f"- {one.title} ({one.label}). {one.words}") for one in advice.advice(result)]
    points += [named_list(f"- {title}", names) for title, names in advice.further(result)]
    if points:
        blocks.append("\n".join(["What to change:", *points]))
    if not any(one.cards for one in advice.advice(result)):
        blocks.append(filled(advice.nothing_found(result), ""))
    blocks += _deck_tables(result)
    lines = [named_list(gap.title, [card.name for card in gap.cards], most=8) for gap in advice.gaps(result)]
    if lost := result.totals["unfinished"] + result.totals["crashed"]:
        kept = f"; replays are in {Place(result.replays.folder)}" * bool(result.replays.kept)
        lines.append(f"Games that did not finish: {lost:,}{kept}")
    return "\n\n".join(blocks + ["\n".join(lines)] * bool(lines))


def _deck_tables(result: StudyResult) -> Iterator[str]:
    if not (best := result.best):
        return
    rows = [(relative_name(file), deck.wins) for file, deck in zip(result.deck_files, best.decks, strict=True)]
    rows += zip(best.rivals, best.rivals_alone, strict=False)
    heads = ["Fresh games", "Win rate", "95% interval"]
    yield table(["Best decks", *heads], ([name, f"{one.total:,}", rate(one), interval(one)] for name, one in rows))
    if against := [(name, one.rate) for name, one in zip(best.rivals, best.decks[0].against, strict=False)]:
        yield table(["The best against", *heads], ([n, f"{r.total:,}", rate(r), interval(r)] for n, r in against))


def summary(result: StudyResult) -> dict[str, Any]:
    cards, best = result.weighing.cards, result.best
    data: dict[str, Any] = {key: result.totals[key] for key in TOTALS}
    for verdict in "strong", "weak":
        data[verdict] = [one.subject.card.name for one in result.named(verdict)]
    data["pairs"] = [[cards[card].subject.card.name for card in pair.cards] for pair in result.weighing.pairs]
    data["loops"] = [[card.name for card in loop.cards] for loop in result.loops]
    data["decks"] = [relative_name(file) for file in result.deck_files]
    data["deck_results"] = [
        _wins(deck.wins)
        | {"against": [{"deck": name} | _wins(one.rate) for name, one in zip(best.rivals, deck.against, strict=False)]}
        for deck in (best.decks if best else ())
        if best
    ]
    data["cards"] = [
        {"name": one.subject.card.name, "id": one.subject.card.id, "copies": one.subject.copies} | _worth(one.worth)
        for one in _ranked(cards)
    ]
    return data | {"report": relative_name(result.study.page)}


def _wins(wins: Rate) -> dict[str, Any]:
    return {"games": wins.total, "wins": wins.hits}


def _worth(worth: Difference | None) -> dict[str, Any]:
    if worth is None:
        return dict.fromkeys(("worth", "low", "high"))
    return {"worth": round(worth.value, 4), "low": round(worth.low, 4), "high": round(worth.high, 4)}


def _ranked(cards: list[WeighedCard]) -> list[WeighedCard]:
    return sorted(cards, key=lambda one: -round(one.worth.value, 6) if one.worth else float("inf"))


def page(result: StudyResult) -> str:
    study, points = result.study, list(advice.advice(result))
    groups: dict[str, list[WeighedCard]] = {}
    for one in _ranked(result.weighing.cards):
        if one.worth:
            groups.setdefault(one.subject.group, []).append(one)
    named = [one.subject.card for verdict in ("strong", "weak") for one in result.named(verdict)]
    pictured = [*(card for one in points for card in one.cards), *named][:_MOST_PICTURES]
    ends = [max(-one.worth.low, one.worth.high) for one in result.weighing.cards if one.worth]
    return render_page(
        "balance.html",
        study.game,
        "Balance report",
        study.setting,
        result=result,
        advice=points,
        further=list(advice.further(result)),
        nothing_found=advice.nothing_found(result),
        limits=list(advice.limits(result)),
        gaps=advice.gaps(result),
        groups=sorted(groups.values(), key=len, reverse=True),
        pictures=thumbnails(study.game, pictured),
        reach=ceil(max(ends, default=0.1) * 20) / 20,
        unlike=UNLIKE,
        folder=f"{study.page.stem}-decks",
    )
