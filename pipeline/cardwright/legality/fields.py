"""What a game's kinds say about a field that a rule names."""

from cardwright.content.game.deck_rules import Selection
from cardwright.content.game.game_file import FieldSpec
from cardwright.content.model import Game
from cardwright.content.names import fold


def field_specs(game: Game, name: str, selection: Selection | None = None) -> list[FieldSpec]:
    """The field's definition in every kind that has it, and that `selection` can pick."""
    kinds = (kind for key, kind in game.kinds.items() if selection is None or _can_pick(game, selection, key))
    return [kind.fields[name] for kind in kinds if name in kind.fields]


def allowed_words(game: Game, name: str, selection: Selection | None = None) -> tuple[str, ...] | None:
    """All that a field can hold; None if it is open."""
    if name == "kind":
        return tuple(kind for kind in game.kinds if selection is None or _can_pick(game, selection, kind))
    lists = [
        game.spec.words_of(f) if f.type in ("choice", "list") else None for f in field_specs(game, name, selection)
    ]
    if not lists or None in lists:
        return None
    return tuple({fold(word): word for words in lists for word in words or ()}.values())


def _can_pick(game: Game, selection: Selection, kind: str) -> bool:
    if selection.sections and not any(kind in game.sections.get(name, ()) for name in selection.sections):
        return False
    named = [keys["kind"].any if "kind" in keys else None for keys in selection.where or ({},)]
    return any(not isinstance(words, tuple) or fold(kind) in map(fold, words) for words in named)
