"""A word in square brackets prints as typed unless it names a symbol, so a slip such as `[cion]` would go unseen."""

import re
from collections.abc import Callable, Iterable, Iterator

from cardwright.content.model import Card, Game
from cardwright.content.names import fold
from cardwright.diagnostics import Problems, did_you_mean
from cardwright.render.faces.templates.binding import Binding

_BRACKETED = re.compile(r"\[([^\[\]]{1,40})\]")


def warn_of_misspelt_symbols(
    game: Game, faces: Iterable[Card], binding_of: Callable[[str], Binding | None], problems: Problems
) -> None:
    hints: dict[tuple[str, str], str | None] = {}
    for card in faces:
        for key, found in _bracketed(game, card):
            if (card.kind, found[1]) not in hints:
                binding = binding_of(card.kind)
                symbols = binding.template.symbols if binding else {}
                name = found[1].rpartition(":")[0] or found[1]  # `[coin:3]` has a number on it
                is_known = not {fold(name), fold(found[1])}.isdisjoint(map(fold, symbols)) or "{" in name
                hints[card.kind, found[1]] = None if is_known else did_you_mean(name, symbols)
            if hint := hints[card.kind, found[1]]:
                message = f"`{card.name}`: there is no symbol `{found[1]}`, so `{found[0]}` prints as typed"
                offset = None if key == "effects" else found.start()
                place = card.origin.place(key, offset=offset, length=len(found[0]))
                problems.warning("print/unknown-symbol", message, place, hint)


def _bracketed(game: Game, card: Card) -> Iterator[tuple[str, re.Match[str]]]:
    texts = [("text", card.text), ("flavor", card.flavor), *card.fields.items()]
    if card.effects and game.ruleset and game.ruleset.is_manual(card):  # words that the rules read have no slips
        texts += [("effects", line.text) for line in game.rules_lines(card)]
    for key, text in texts:
        if isinstance(text, str) and "[" in text:
            yield from ((key, found) for found in _BRACKETED.finditer(text))
