"""The cards that stand for tokens."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from cardwright.content.formats.document import Origin
from cardwright.content.game.game_file import FieldSpec
from cardwright.content.model import Card, Game
from cardwright.content.names import fold, slug
from cardwright.content.schema.fields import field_type
from cardwright.content.schema.validation import adapter_of
from cardwright.english.entries import Entry
from cardwright.english.tree import Create, Number, Token

#: The most copies of a token that are printed for one line.
_MOST_COPIES = 10


def described_tokens(game: Game, entries_for: Callable[[Token, str], tuple[Entry, ...]]) -> tuple[Card, ...]:
    """A card for each token that a line describes in full, unless the game has that token already."""
    made: list[Card] = []
    ids: set[str] | None = None
    for token, (origin, line, copies) in _described(game).items():
        if not token.kind or token.kind not in game.kinds or _among(token, (*_namesakes(game, token), *made), game):
            continue
        ids = ids or {fold(card.id) for card in game.cards}
        card_id = next(each for each in _ids(token) if fold(each) not in ids)
        ids.add(fold(card_id))
        fields, entries = _fields(token, game), entries_for(token, line)
        made.append(
            Card(card_id, token.title, token.kind, copies, None, None, None, None, fields, entries, None, origin)
        )
    return tuple(replace(card, token=True) for card in made)


def token_card(game: Game, token: Token) -> Card:
    """Raises UserError if the game has no such card, which `check` has reported."""
    namesakes = _namesakes(game, token)
    found = next(iter(namesakes), None) if token.kind is None else _among(token, namesakes, game)
    return found or game.card(token.title)


def _namesakes(game: Game, token: Token) -> tuple[Card, ...]:
    found = (*game.candidates(token.title), *game.candidates(f"{token.title} token"))
    cards = [card for card in found if card.token and fold(card.name) == fold(token.title)]
    return tuple(dict.fromkeys(cards))


def _described(game: Game) -> dict[Token, tuple[Origin, str, int]]:
    """Where and in what line each is first described, and the most that one line makes."""
    found: dict[Token, tuple[Origin, str, int]] = {}
    seen: set[int] = set()
    for card in game.cards:
        for side, face in (((), card), (("back",), card.back)):
            for index, entry in enumerate(face.effects if face else ()):
                if id(entry) not in seen:
                    seen.add(id(entry))
                    for token, copies in _tokens_in(entry):
                        first = card.origin.at(*side, "effects", index), entry.line.text, 1
                        origin, line, most = found.get(token, first)
                        found[token] = origin, line, max(most, copies)
    return found


def _tokens_in(entry: Entry) -> Iterator[tuple[Token, int]]:
    for node in entry.nodes:
        if isinstance(node, Token) and node.kind:
            yield node, 1
        elif isinstance(node, Create) and isinstance(node.what, Token) and node.what.kind:
            yield node.what, min(node.count.value, _MOST_COPIES) if isinstance(node.count, Number) else 1


def _among(token: Token, cards: tuple[Card, ...], game: Game) -> Card | None:
    """A token card that is what the line describes. It may have more, such as art, or text in a field."""
    for card in cards:
        if card.token and card.kind == token.kind and fold(card.name) == fold(token.title):
            effects = tuple(effect for entry in card.effects for effect in entry.effects)
            specs, fields = game.kinds[card.kind].fields, _fields(token, game)
            played = (name for name, spec in specs.items() if spec.type in ("integer", "choice", "list"))
            if effects == token.effects and all(_same(card.fields[name], fields[name]) for name in played):
                return card
    return None


def _same(first: Any, second: Any) -> bool:
    return bool(set(first) == set(second) if isinstance(first, tuple) else first == second)


def _ids(token: Token) -> Iterator[str]:
    """`skeleton-token`; and for another of that name, `skeleton-token-2-2`."""
    plain = slug(f"{token.title} token")
    numbered = "-".join([plain, *(str(value) for _, value in token.numbers)])
    yield from (plain, numbered)
    yield from (f"{numbered}-{count}" for count in range(2, 1_000_000))


def _fields(token: Token, game: Game) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, spec in game.kinds[token.kind or ""].fields.items():
        words = tuple(word for field, word in token.terms if field == name)
        if words:
            fields[name] = words if spec.type == "list" else words[0]
        else:
            fields[name] = dict(token.numbers).get(name, _unsaid(name, spec, game))
    return fields


def _unsaid(name: str, spec: FieldSpec, game: Game) -> Any:
    """What a token has in a field that its line does not mention."""
    if spec.default is not None:
        return adapter_of(field_type(name, spec, game.spec)).validate_python(spec.default)
    if spec.type in ("list", "references"):
        return ()
    return max(0, int(spec.min or 0)) if spec.type in ("integer", "number") and not spec.optional else None
