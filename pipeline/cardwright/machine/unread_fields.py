"""Numbers that are printed on cards and make no difference to play, which a designer may not expect."""

from collections.abc import Container
from re import findall

from cardwright.content.model import Game
from cardwright.diagnostics import Problems
from cardwright.english import tree
from cardwright.english.language import CardLanguage


def warn_of_unread_fields(game: Game, used: Container[object], language: CardLanguage, problems: Problems) -> None:
    """`used` is `Symbols.used`, from before anything was compiled only to be shown."""
    unread = {
        key: name
        for name, kind in game.spec.kinds.items()
        for key, field in kind.fields.items()
        if field.type in ("integer", "number") and ("field", key) not in used
    }
    if not unread:
        return
    effects = {effect for card in game.cards for effect in language.effects_of(card)}
    nodes = (node for effect in effects for node in tree.walk(effect))
    read = {value for node in nodes for value in vars(node).values() if isinstance(value, str)}
    if game.spec.deck:
        read.update(findall(r"\w+", game.spec.deck.model_dump_json(exclude_defaults=True, warnings=False)))
    for key, kind in unread.items():
        if key not in read and any(card.fields.get(key) is not None for card in game.cards):
            hint = f"if it should count, read `card.{key}` in a rules.yaml; if it is only printed, make its type `text`"
            message = f"no rule or card reads `{key}`, so it makes no difference to these games"
            problems.warning("playtest/unread-field", message, game.origin.place("kinds", kind, "fields", key), hint)
