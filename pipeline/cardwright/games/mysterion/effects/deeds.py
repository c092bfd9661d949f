"""Verbs for cards, tokens and black dots."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from cardwright.diagnostics import counted
from cardwright.engine.choices import choose_card
from cardwright.games.mysterion import happenings as log
from cardwright.games.mysterion import prompts
from cardwright.games.mysterion.effects.step import VERBS, Deed, Moment, Voice

if TYPE_CHECKING:
    from cardwright.content.model import Card
    from cardwright.engine.decisions import Play
    from cardwright.games.mysterion.fighters import Mystic
    from cardwright.games.mysterion.state import Realm


@VERBS.add
class Draw(Deed):
    """Draw from the Mysterion pile."""

    key, worth = "draw", 0.2

    def run(self, realm: Realm, you: Mystic) -> Play[None]:
        realm.draw(you, self.count)
        yield from ()

    def word(self, voice: Voice) -> str:
        return f"draw {counted(self.count, 'card')}"


class _Chosen(Deed):
    """The player picks one at a time, for as long as there is any to pick."""

    prompt: ClassVar[str]

    def run(self, realm: Realm, you: Mystic) -> Play[None]:
        for _ in range(self.count):
            if self.candidates(realm, you):
                self.take(realm, you, (yield from choose_card(you.seat, self.candidates(realm, you), self.prompt)))

    @abstractmethod
    def candidates(self, realm: Realm, you: Mystic) -> Sequence[Card]: ...

    @abstractmethod
    def take(self, realm: Realm, you: Mystic, chosen: Card) -> None: ...


@VERBS.add
class Discard(_Chosen):
    """Discard cards of your choice."""

    key, worth, prompt = "discard", -0.15, prompts.CHOOSE_DISCARD

    def candidates(self, realm: Realm, you: Mystic) -> Sequence[Card]:
        return you.hand

    def take(self, realm: Realm, you: Mystic, chosen: Card) -> None:
        you.hand.remove(chosen)
        realm.discard(chosen)
        realm.log.append((log.DISCARDS, you.seat, chosen))

    def word(self, voice: Voice) -> str:
        return f"discard {counted(self.count, 'card')}"


class _OnTheBoard(_Chosen):
    def misplaced(self, moment: Moment) -> str | None:
        return None if moment is Moment.PEACE else "changes the board, which cannot happen during a battle"


@VERBS.add
class Claim(_OnTheBoard):
    """Claim spaces that no player holds, each joined by a route to one of yours."""

    key, worth, prompt = "claim", 0.8, prompts.CHOOSE_CLAIM

    def candidates(self, realm: Realm, you: Mystic) -> Sequence[Card]:
        return [space for space in realm.bordering(you) if space not in realm.owners]

    def take(self, realm: Realm, you: Mystic, chosen: Card) -> None:
        realm.claim(you, chosen)

    def word(self, voice: Voice) -> str:
        return f"claim {counted(self.count, 'space')} next to yours that no player holds"


@VERBS.add
class Seize(_OnTheBoard):
    """Take spaces from rivals, each joined by a route to one of yours."""

    key, worth, prompt = "seize", 1.0, prompts.CHOOSE_SEIZE

    def candidates(self, realm: Realm, you: Mystic) -> Sequence[Card]:
        return [space for space in realm.bordering(you) if (owner := realm.owner(space)) and owner.team != you.team]

    def take(self, realm: Realm, you: Mystic, chosen: Card) -> None:
        realm.claim(you, chosen)

    def word(self, voice: Voice) -> str:
        return f"take {counted(self.count, 'space')} next to yours from {'a rival' if self.count == 1 else 'rivals'}"


@VERBS.add
class Cleanse(_OnTheBoard):
    """Take black dots off the board."""

    key, worth, prompt = "cleanse", 0.1, prompts.CHOOSE_CLEANSE

    def candidates(self, realm: Realm, you: Mystic) -> Sequence[Card]:
        return realm.dots

    def take(self, realm: Realm, you: Mystic, chosen: Card) -> None:
        realm.dots.remove(chosen)
        realm.log.append((log.CLEANSES, you.seat, chosen))

    def word(self, voice: Voice) -> str:
        return f"remove {counted(self.count, 'black dot')}"


@VERBS.add
class Spread(_OnTheBoard):
    """Put black dots on spaces that no one holds."""

    key, worth, prompt = "spread", -0.1, prompts.CHOOSE_DOT

    def candidates(self, realm: Realm, you: Mystic) -> Sequence[Card]:
        return [space for space in realm.land.communities if space not in realm.owners and space not in realm.dots]

    def take(self, realm: Realm, you: Mystic, chosen: Card) -> None:
        realm.darken(chosen)

    def word(self, voice: Voice) -> str:
        return f"put a black dot on {counted(self.count, 'unclaimed space')}"


@VERBS.add
class Forfeit(_OnTheBoard):
    """Give up spaces of your own to the Enforcers."""

    key, worth, prompt = "forfeit", -1.0, prompts.CHOOSE_DOT

    def candidates(self, realm: Realm, you: Mystic) -> Sequence[Card]:
        return realm.spaces_of(you)

    def take(self, realm: Realm, you: Mystic, chosen: Card) -> None:
        realm.darken(chosen)

    def word(self, voice: Voice) -> str:
        return f"put a black dot on {self.count} of your spaces"
