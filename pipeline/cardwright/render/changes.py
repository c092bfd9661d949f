"""Which pieces look different from how they did at a git ref."""

from collections.abc import Iterable

from cardwright.content.history import game_at
from cardwright.content.loading import load_game
from cardwright.content.model import Card, Game
from cardwright.diagnostics import Problems, Refusal
from cardwright.render.faces.renderer import FaceRenderer
from cardwright.render.job import Advance

#: The fingerprints of a piece's front and back.
_Look = tuple[object, object]


def changes_since(game: Game, cards: Iterable[Card], ref: str, advance: Advance) -> dict[Card, str]:
    """Those of `cards` that no piece at `ref` looked like, each with what is different. Counts off one step a card."""
    earlier = _earlier_looks(game, ref)
    known = set(earlier.values())
    renderer = _quiet_renderer(game)
    changes: dict[Card, str] = {}
    for card in cards:
        look = _look(renderer, card)
        if look not in known:
            changes[card] = _difference(earlier.get(card.id), look)
        advance(1)
    return changes


def _earlier_looks(game: Game, ref: str) -> dict[str, _Look]:
    """By id. A piece that had errors then, or was of a kind that is not printed, has none."""
    with game_at(game.folder, ref) as folder:
        problems = Problems()
        earlier = load_game(folder, problems)
        if earlier is None:
            cause = next(problem.message for problem in problems if problem.severity == "error")
            hint = "give a ref at which `cardwright check` passed"
            raise Refusal("git/unusable-game", f"the game cannot be read as it was at `{ref}`: {cause}", hint=hint)
        renderer = _quiet_renderer(earlier)
        return {card.id: _look(renderer, card) for card in earlier.cards if earlier.kinds[card.kind].printed}


def _quiet_renderer(game: Game) -> FaceRenderer:
    """Faults are reported when a piece is printed. As a draft, a faulty piece never looks like a sound one."""
    return FaceRenderer(game, Problems(), draft=True)


def _look(renderer: FaceRenderer, card: Card) -> _Look:
    return renderer.front(card).fingerprint, renderer.back(card).fingerprint


def _difference(before: _Look | None, now: _Look) -> str:
    if before is None:
        return "new"
    return " and ".join(side for side, old, new in zip(("front", "back"), before, now, strict=True) if old != new)
