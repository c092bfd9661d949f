"""Which pieces look different from how they did at a git ref."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from cardwright.content.history.versions import game_at
from cardwright.content.loading import load_game
from cardwright.content.model import Card, Game
from cardwright.diagnostics import Problems, UserError
from cardwright.render.faces.face import Face
from cardwright.render.faces.renderer import FaceRenderer
from cardwright.render.job import Advance

SIDES = ("front", "back")
#: The fingerprint of each side of a piece.
Look = tuple[str | None, ...]


class Looks:
    """A game's faces, for comparing. Faults are reported when a piece is printed, and here only marked on it."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._renderer = FaceRenderer(game, Problems(), draft=True)

    def face(self, card: Card, side: str) -> Face | None:
        """None for a piece of a kind that is not printed."""
        if not self.game.kinds[card.kind].printed:
            return None
        return self._renderer.front(card) if side == "front" else self._renderer.back(card)

    def of(self, card: Card) -> Look:
        return tuple(face.fingerprint if (face := self.face(card, side)) else None for side in SIDES)


@contextmanager
def earlier_game(game: Game, ref: str) -> Iterator[Game]:
    """The game as it was, without any card that had errors then. Its files last as long as the block."""
    with game_at(game.folder, ref) as folder:
        problems = Problems()
        earlier = load_game(folder, problems)
        if earlier is None:
            cause = next(problem.message for problem in problems if problem.severity == "error")
            hint = "give a ref at which `cardwright check` passed"
            raise UserError("git/unusable-game", f"the game cannot be read as it was at `{ref}`: {cause}", hint=hint)
        yield earlier


def changed_looks(earlier: Game, game: Game, cards: Iterable[Card], advance: Advance) -> dict[Card, str]:
    """Those of `cards` that no earlier piece looked like, each with what is different. Counts off one step a card."""
    then, now = Looks(earlier), Looks(game)
    by_id = {card.id: then.of(card) for card in earlier.cards if earlier.kinds[card.kind].printed}
    known = set(by_id.values())
    changes: dict[Card, str] = {}
    for card in cards:
        look = now.of(card)
        if look not in known:
            changes[card] = " and ".join(changed_sides(by_id[card.id], look)) if card.id in by_id else "new"
        advance(1)
    return changes


def changed_sides(before: Look, after: Look) -> tuple[str, ...]:
    return tuple(side for side, old, new in zip(SIDES, before, after, strict=True) if old != new)
