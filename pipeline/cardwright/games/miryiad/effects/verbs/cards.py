"""Verbs that move cards between a player's deck, hand and Abyss."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from cardwright.games.miryiad.effects.filters import Amount, PickedCards
from cardwright.games.miryiad.effects.steps import VERBS, PlayerStep, Step
from cardwright.games.miryiad.words.english import Voice, phrase
from cardwright.games.miryiad.words.grammar import Word, alternatives, production, terminal
from cardwright.games.miryiad.words.nouns import CARD_KEYS, Things, amount_of, side_of
from cardwright.games.miryiad.words.sentences import Deed

if TYPE_CHECKING:
    from cardwright.engine.decisions import Play
    from cardwright.games.miryiad.rules.costs import Purse
    from cardwright.games.miryiad.rules.resolution import Resolution
    from cardwright.games.miryiad.state import Player


class _FromTheTop(PlayerStep, Amount):
    def take(self, run: Resolution, player: Player, count: int) -> None:
        raise NotImplementedError

    def act(self, run: Resolution, player: Player, count: int) -> Play[None] | None:
        if self.up_to:
            return self._one_by_one(run, player, count)
        self.take(run, player, count)
        return None

    def _one_by_one(self, run: Resolution, player: Player, count: int) -> Play[None]:
        for _ in range(min(count, len(player.deck))):
            if not (yield from run.offer(f"next {self.verb}", player)):
                return
            self.take(run, player, 1)

    def what(self) -> str:
        return self.numbered("cards" if self.count > 1 else "card")


@VERBS.add
class Draw(_FromTheTop):
    """Take cards from the top of the deck into the hand."""

    key = verb = "draw"

    def take(self, run: Resolution, player: Player, count: int) -> None:
        run.duel.draw(player, count)

    def reserve_for(self, run: Resolution, purse: Purse, player: Player, count: int) -> bool:
        purse.drawn[player.seat] += count
        return purse.spend(player, "deck", count, len(player.deck))


@VERBS.add
class Mill(_FromTheTop):
    """Send cards from the top of the deck to the Abyss."""

    key = verb = "mill"

    def take(self, run: Resolution, player: Player, count: int) -> None:
        run.duel.mill(player, count)

    def reserve_for(self, run: Resolution, purse: Purse, player: Player, count: int) -> bool:
        return purse.spend(player, "deck", count, len(player.deck))


terminal("DRAW", "draw/draws")
terminal("MILL", "mill/mills")
terminal("OF_DECK", "from/of your/their/the deck|from the top of your/their/the deck")


alternatives("depth", "NUMBER", "UP_TO")  # as `amount`, but no noun phrase follows it


@production("top", "depth", 'depth "cards/card|more/additional/extra cards/card"')
@production("top", 'depth "cards/card|more/additional/extra cards/card" OF_DECK')
@production("top", '"the top" NUMBER "cards/card" OF_DECK')
def _top(number: Word, whose: Word | None = None) -> tuple[dict[str, Any], Word | None]:
    return amount_of(number), whose


@production("top", '"another card"', '"the top card" OF_DECK')
def _top_card(whose: Word | None = None) -> tuple[dict[str, Any], Word | None]:
    return {}, whose


@production("deed", "DRAW top for_each", "MILL top for_each")
def _from_the_top(verb: Word, top: tuple[dict[str, Any], Word | None], counted: Things | None) -> Deed:
    return Deed(verb, Draw if verb.type == "DRAW" else Mill, top[0], counted, (top[1],))


@VERBS.add
class Discard(PlayerStep, PickedCards):
    """Send cards from the hand to the Abyss. Players choose their own."""

    key = verb = "discard"

    def act(self, run: Resolution, player: Player, count: int) -> Play[None]:
        for left in range(min(count, len(player.hand)), 0, -1):
            if not (card := (yield from run.pick_card(player, "hand", self, left, "discard"))):
                return
            run.duel.discard(player, card)

    def reserve_for(self, run: Resolution, purse: Purse, player: Player, count: int) -> bool:
        # No one knows yet what an earlier step of the cost will draw, so those cards pay only for a plain discard.
        new = purse.drawn[player.seat] if self._takes_any() else 0
        return purse.claim_cards(player, "hand", self.admitted_cards(player.hand), count, new)

    def lone_test(self) -> Callable[[Player], bool] | None:
        count, admitted = self.count, self.admitted_cards
        if self.who != "you" or self.for_each:
            return None
        if self._takes_any():
            return lambda player: len(player.hand) >= count
        return lambda player: len(admitted(player.hand)) >= count

    def _takes_any(self) -> bool:
        return not (self.kind or self.type or self.attack or self.life_cost)

    def what(self) -> str:
        return phrase(self.numbered(self.cards(self.count > 1)), self.random and "at random")


terminal("DISCARD", "discard/discards")
alternatives("so_many", "some")


@production("so_many", "amount", "amount CHOICE")
def _number_alone(number: Word, choice: Word | None = None) -> Things:
    things = Things(number).number(number)
    return things.chosen(choice) if choice else things


@production("deed", "DISCARD so_many for_each")
def _discard(verb: Word, things: Things, counted: Things | None) -> Deed:
    whose = things.take_if("in", "hand") and things.take_if("side", "yours", "their")
    chooser = things.take_if("choice", "yours", "their")
    return Deed(verb, Discard, things.picked(CARD_KEYS, "discard 1 Fire Soul"), counted, (whose, chooser))


terminal("HAND", "your/their hand")


@production("deed", "DISCARD HAND")
def _discard_all(verb: Word, hand: Word) -> Deed:
    cards = Things(hand).say("in", "hand", hand).say("side", side_of(hand), hand)
    return Deed(verb, Discard, {}, cards, (hand,))


@VERBS.add
class Search(Step, PickedCards):
    """Choose cards in your deck, show them, add them to your hand, and shuffle."""

    key = "search"
    short = "count"

    def resolve(self, run: Resolution) -> Play[None]:
        for left in range(min(self.count, len(run.player.deck)), 0, -1):
            if not (card := (yield from run.pick_card(run.player, "deck", self, left, "take from the deck"))):
                break
            run.duel.find(run.player, card)
        run.duel.shuffle(run.player)

    def words(self, voice: Voice) -> str:
        return f"search your deck for {self.some(self.cards)} and add {'them' if self.count > 1 else 'it'} to your hand"


alternatives("revealed", "", '",/./and reveal it/them"')
alternatives(
    "added", "", '",/./and (then) add/put it/them to/into/in your hand|, and add/put it/them to/into/in your hand"'
)
alternatives("shuffled", "", '",/./and (then) shuffle|,/./and (then) shuffle your deck|, and shuffle your deck"')


@production("clause", '"search your/the deck for" some revealed added shuffled')
def search_for(things: Things, *_: None) -> Search:
    things.take_if("choice", "yours")
    return Search(**things.picked(CARD_KEYS, "search your deck for a Fire Soul"))
