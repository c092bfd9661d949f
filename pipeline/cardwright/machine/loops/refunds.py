"""For `check`: abilities that pay for themselves. The few that look as if they might are tried in a game."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from cardwright.content.game.game_file import GameFile
from cardwright.content.model import Card, Game
from cardwright.diagnostics import Diagnostic, UserError
from cardwright.english import tree
from cardwright.english.language import CardLanguage
from cardwright.machine.declarations import RulesFile
from cardwright.machine.phrases import parameter_endings, phrase_key, read_phrase

_TRIES, _MOST_TRIED = 4, 20
_ADDING = re.compile(r"\.(\w+) \+=|\.(\w+) \+ ")


def paying_for_themselves(game: Game, spec: GameFile, rules: RulesFile, language: CardLanguage) -> Iterator[Diagnostic]:
    headings = {key for key, heading in rules.headings.items() if heading.sort == "ability"}
    verbs = _giving_verbs(spec, rules) if headings else set()
    suspects = [
        card
        for card in (game.cards if headings else ())
        for effect in language.effects_of(card)
        if effect.heading in headings
        and not effect.limit
        and any(_gives(node, verbs) for node in tree.walk(effect.steps))
    ]
    for card in _looping(game, list(dict.fromkeys(suspects))[:_MOST_TRIED]) if suspects else ():
        message = f"an ability of `{card.name}` pays for itself, so it can be used without end"
        hint = "make it cost more than it gives back, or allow it once a turn"
        yield Diagnostic("warning", "card/pays-for-itself", message, card.origin.place("effects"), hint)


def _giving_verbs(spec: GameFile, rules: RulesFile) -> set[str]:
    """Those that add to a counter in which costs are paid."""
    spent = {number.paid_in for number in rules.card.numbers.values()}
    spent |= {(verb.out_of or "").rpartition(".")[2].strip() for verb in rules.verbs.values()}
    endings = parameter_endings(spec, rules)
    return {
        phrase_key(read_phrase(text, endings))
        for text, verb in rules.verbs.items()
        if any((found[1] or found[2]) in spent for found in _ADDING.finditer(verb.do))
    }


def _gives(node: Any, verbs: set[str]) -> bool:
    is_added = isinstance(node, tree.ChangeCounter) and node.how != "take"
    return is_added or (isinstance(node, tree.Act) and node.verb in verbs)


def _looping(game: Game, cards: list[Card]) -> Iterator[Card]:
    from cardwright.engine.interpreter import RulesFault, interpreter_of
    from cardwright.machine.loops.hunting import deck_of, hunt

    with suppress(UserError, RulesFault):  # whatever keeps the game from being played is reported in its own place
        interpreter: Any = interpreter_of(game)
        players = interpreter.players[0]
        for card in cards:
            decks = [deck_of(interpreter, [card])] * players if interpreter.uses_decks else []
            loops = (loop for seed in range(_TRIES) for loop in hunt(interpreter, seed, players, decks, {card}))
            if any(loop.cards == {card} for loop in loops):
                yield card
