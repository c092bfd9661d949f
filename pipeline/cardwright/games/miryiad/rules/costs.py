"""Whether a cost can be paid in full, when its steps may want the same cards."""

from collections.abc import Hashable, Sequence

from cardwright.games.miryiad.profiles import Profile
from cardwright.games.miryiad.state import Player


class Purse:
    """What the steps of a cost have set aside so far. Nothing is really paid."""

    def __init__(self) -> None:
        #: How many cards each seat will have drawn.
        self.drawn = [0, 0]
        self._spent: dict[tuple[int, str], int] = {}
        #: Each thing that is set aside, with all the things that would have done as well.
        self._claims: dict[Hashable, Sequence[Hashable]] = {}

    def spend(self, player: Player, what: str, amount: int, available: int) -> bool:
        """Set aside an amount of something whose units are all alike."""
        total = self._spent[player.seat, what] = self._spent.get((player.seat, what), 0) + amount
        return total <= available

    def claim(self, candidates: Sequence[Hashable], count: int) -> bool:
        """Set aside any `count` of these things."""
        free = [thing for thing in candidates if thing not in self._claims]
        for thing in free[:count]:
            self._claims[thing] = candidates
        if count <= len(free):
            return True
        return count <= len(candidates) and all(self._claim_one(candidates, set()) for _ in range(count - len(free)))

    def claim_cards(self, player: Player, pile: str, cards: list[Profile], count: int, new: int = 0) -> bool:
        """Set aside any `count` of some cards of a pile, and of `new` ones that it will have by then."""
        return self.claim(card_claims(player, pile, [*cards, *[None] * new]), count)

    def _claim_one(self, candidates: Sequence[Hashable], tried: set[Hashable]) -> bool:
        """Take a free candidate, or else one whose claimant can make do with another."""
        for thing in sorted(candidates, key=self._claims.__contains__):
            if thing not in tried:
                tried.add(thing)
                if thing not in self._claims or self._claim_one(self._claims[thing], tried):
                    self._claims[thing] = candidates
                    return True
        return False


def card_claims(player: Player, pile: str, cards: Sequence[Profile | None]) -> list[Hashable]:
    """What tells each of some cards from every other. A filter admits all copies of a card or none."""
    return [(player.seat, pile, card, cards[:place].count(card)) for place, card in enumerate(cards)]
