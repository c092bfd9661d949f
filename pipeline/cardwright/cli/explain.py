"""`cardwright explain`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import click

from cardwright.cli.common import Report, complete_game, report_options
from cardwright.cli.targets import named_game
from cardwright.content.formats.document import Origin, Steps
from cardwright.content.loading import load_game
from cardwright.content.model import Card, Context, Game
from cardwright.content.names import fold
from cardwright.content.schema.validation import validate
from cardwright.content.values import unknown
from cardwright.diagnostics import Place, Problems, UserError, did_you_mean

_KEYED = re.compile(r"([a-z][a-z0-9_]*):\s+(.+)", re.DOTALL)


@click.command()
@click.argument("name", metavar="GAME", shell_complete=complete_game)
@click.argument("words", metavar='[CARD|"LINE"]', required=False)
@click.option("--kind", metavar="KIND", help="The kind of card that the line is on. Default: the first that it suits.")
@report_options
def command(name: str, words: str | None, kind: str | None, report: Report) -> None:
    """Say how a card's lines are understood.

    Give a card's name or id, or a line that you want to try. With neither, every card is explained.

    \b
    Examples:
      cardwright explain miryiad WCM-011
      cardwright explain miryiad "ON PLAY: Give an opposing Soul -300 ATK this turn."
    """
    found = Problems()
    game = load_game(named_game(name), found)
    if game is None:
        report.problems.extend(found)
        report.finish()
    if not game.ruleset or game.ruleset.effect is None:
        hint = "a card's `text` is printed as it is; see the manual for how to give a game rules"
        raise UserError("game/no-interpreter", f"the cards of {game.name} have no effects to explain", hint=hint)
    kinds = _kinds(game, kind)
    if words is None or game.candidates(words) or fold(words) in game.broken:
        cards = [card for card in (game.candidates(words) if words else game.cards) if card.kind in kinds]
        cards = [card for card in cards if words or card.effects or card.back]
        report.problems.extend(() if words and cards else found)
    else:
        cards = _card_with(words, game, kinds, report.problems)
    explained = [_explained(game, face) for card in cards for face in (card, card.back) if face]
    for each in explained:
        for line in _shown(each):
            report.say(line)
    report.finish(cards=explained)


def _kinds(game: Game, kind: str | None) -> list[str]:
    kinds = [each for each in game.kinds if kind is None or fold(each) == fold(kind)]
    if kind is not None and not kinds:
        fault = unknown("a kind in this game", kind, game.kinds)
        raise click.BadParameter(f"{fault}; {fault.hint}", param_hint="--kind")
    return kinds


@dataclass(frozen=True)
class _Typed:
    """A line from the command line, so that a problem can point into it."""

    text: str
    #: Where the words under its key start, if it has one.
    start: int

    def locate(self, steps: Steps, key: bool, offset: int | None, length: int) -> Place:
        column, length = (0, len(self.text)) if offset is None else (self.start + offset, length)
        return Place(Path("LINE"), 1, column + 1, length, self.text)


def _card_with(words: str, game: Game, kinds: list[str], problems: Problems) -> list[Card]:
    """A card that has just this line, of the first kind on which it works."""
    words = " ".join(words.split())
    keyed = _KEYED.fullmatch(words)
    data, origin = {keyed[1]: keyed[2]} if keyed else words, Origin(_Typed(words, keyed.start(2) if keyed else 0))
    attempts = [_attempt(data, origin, game, kind) for kind in kinds]
    # Failing that, the kind on which it came nearest to working.
    card, found = min(
        attempts, key=lambda each: (each[1].errors > 0, not each[0], -_reach(each[1])), default=(None, ())
    )
    near = did_you_mean(words, (each.name for each in game.cards))
    if card is None and near:
        raise UserError("deck/unknown-card", f"no card is called `{words}`", hint=near)
    problems.extend(found)
    return [card] if card and not problems.errors else []


def _reach(problems: Problems) -> int:
    return max((each.place.column or 0 for each in problems if each.place and each.severity == "error"), default=0)


def _attempt(data: Any, origin: Origin, game: Game, kind: str) -> tuple[Card | None, Problems]:
    assert game.ruleset
    problems, everything = Problems(), Problems()
    entry = validate(game.ruleset.effect, data, origin, problems, "card", Context(game, kind))
    if entry is None:
        if not problems.errors:  # it uses a keyword that cannot be read
            game.ruleset.check(replace(game, cards=()), problems)
        return None, problems
    # It is given every word that a list allows, since its card might be QUICK, or an ITEM.
    specs = game.kinds[kind].fields.items()
    fields = {name: (game.spec.words_of(spec) or ()) if spec.type == "list" else None for name, spec in specs}
    card = Card("", "", kind, 1, None, None, None, None, fields, (entry,), None, origin)
    game.ruleset.check(replace(game, cards=(*game.cards, card)), everything)
    own = (each for each in everything if each.place and each.place.file == origin.place().file)
    problems.extend(each for each in own if each.severity == "error")
    return card, problems


def _explained(game: Game, card: Card) -> dict[str, Any]:
    assert game.ruleset
    lines = []
    for entry in card.effects:
        alone = replace(card, effects=(entry,))
        printed, means = game.ruleset.word(alone), game.ruleset.explain(alone)
        said = {"printed": "\n".join(map(str, printed)), "means": [str(line) for line in means]}
        lines.append(said | {"manual": game.ruleset.is_manual(alone)})
    return {"id": card.id or None, "name": card.name or None, "kind": card.kind, "lines": lines}


def _shown(card: dict[str, Any]) -> Iterator[str]:
    yield f"{card['name']} ({card['kind']})" if card["name"] else f"On a card of kind {card['kind']}:"
    if not card["lines"]:
        yield "  It has no effects."
    for line in card["lines"]:
        yield f"  {line['printed']}"
        if line["means"] != [line["printed"]]:
            yield from (f"    means: {words}" for words in line["means"])
        if line["manual"]:
            yield "    It has `manual` words, which people carry out."
