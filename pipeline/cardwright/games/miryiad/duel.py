"""A duel's state, and every change to it that asks no one anything."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from cardwright.engine.dice import Dice
from cardwright.engine.events import Event
from cardwright.engine.interpreter import Outcome
from cardwright.games.miryiad import happenings as log
from cardwright.games.miryiad.effects.entries import Regenerate, StepsEntry
from cardwright.games.miryiad.profiles import LANES, Profile, Profiles
from cardwright.games.miryiad.rules.numbers import life_cost_of
from cardwright.games.miryiad.rulings import Rulings
from cardwright.games.miryiad.state import Attack, Player, Soul, Trigger, Waiting

if TYPE_CHECKING:
    from cardwright.games.miryiad.rules.resolution import Resolution


class Duel:
    def __init__(self, profiles: Profiles, rulings: Rulings, dice: Dice) -> None:
        self.profiles, self.rulings, self.dice = profiles, rulings, dice
        #: A ruling that is read before every move, and a model's attributes are slow to read.
        self.one_life_ability = rulings.life_abilities == "one"
        self.seats = first, second = Player(0), Player(1)
        first.opponent, second.opponent = second, first
        #: 0 during the setup.
        self.turn = 0
        self.first = 0
        self.active = first
        self.attack: Attack | None = None
        #: The last of these resolves first.
        self.waiting: list[Waiting] = []
        self.triggers: list[Trigger] = []
        #: The effect that is asking a question, while one is.
        self.asking: Resolution | None = None
        self.log: list[Event] = []
        self.outcome: Outcome | None = None

    def souls(self) -> list[Soul]:
        """Every Soul in play: the turn player's first, left to right."""
        return [soul for soul in self.active.lanes + self.active.opponent.lanes if soul]

    def trigger(self, entries: Iterable[StepsEntry | Regenerate], soul: Soul) -> None:
        for entry in entries:
            self.triggers.append(Trigger(entry, soul.player, soul.profile, soul))

    def _note(self, happening: log.ToSoul, soul: Soul, *details: object) -> None:
        words = happening.face_up if soul.face_up else happening.face_down
        self.log.append((words, soul.player.seat, soul.profile.card, LANES[soul.lane], *details))

    # Cards

    def draw(self, player: Player, count: int) -> None:
        while count and player.deck:
            count -= 1
            profile = player.deck.pop()
            player.hand.append(profile)
            self.log.append((log.DRAWS, player.seat, profile.card))

    def mill(self, player: Player, count: int) -> None:
        if milled := [player.deck.pop() for _ in range(min(count, len(player.deck)))]:
            player.abyss += milled
            self.log.append((log.MILLS, player.seat, [profile.card for profile in milled]))

    def discard(self, player: Player, profile: Profile) -> None:
        player.hand.remove(profile)
        player.abyss.append(profile)
        self.log.append((log.DISCARDS, player.seat, profile.card))

    def find(self, player: Player, profile: Profile) -> None:
        del player.deck[len(player.deck) - 1 - player.deck[::-1].index(profile)]  # the copy nearest the top
        player.hand.append(profile)
        self.log.append((log.FINDS, player.seat, profile.card))

    def shuffle(self, player: Player) -> None:
        self.dice.shuffle(player.deck)
        self.log.append((log.SHUFFLES, player.seat))

    def recover(self, player: Player, profile: Profile, pile: str) -> None:
        getattr(player, pile).remove(profile)
        player.hand.append(profile)
        self.log.append((log.RECOVERS, player.seat, profile.card, pile.title()))

    def negate(self, wits: Waiting) -> None:
        if not wits.negated:
            wits.negated = wits.placed = True
            wits.player.abyss.append(wits.profile)
            self.log.append((log.NEGATED, wits.player.seat, wits.profile.card))

    def pass_over(self, player: Player, profile: Profile, words: str) -> None:
        self.log.append((log.NOT_RUN, player.seat, profile.card, words))

    # Life and SP

    def lose_life(self, player: Player, amount: int) -> None:
        """Each Life card absorbs what it can, from the top. Loss beyond the last is ignored."""
        if not amount or not (total := player.life_total()):
            return
        amount = min(amount, total)
        self.log.append((log.LOSES_LIFE, player.seat, amount, total - amount))
        for card in player.life:
            if card.left > amount:
                card.left -= amount
                return
            if card.left:
                amount, card.left = amount - card.left, 0
                self.log.append((log.LIFE_DESTROYED, player.seat, card.profile.card))
                self.triggers += [Trigger(entry, player, card.profile, None) for entry in card.profile.when_destroyed]
        self.log.append((log.FINAL_STAND, player.seat))

    def heal(self, player: Player, amount: int) -> None:
        healed = 0
        for card in player.life:
            if card.left:
                gain = min(amount - healed, card.profile.life - card.left)
                card.left += gain
                healed += gain
        self.log.append((log.HEALS, player.seat, healed, player.life_total()))

    def change_sp(self, player: Player, change: int) -> None:
        player.sp += change
        self.log.append((log.HAS_SP, player.seat, player.sp))

    # Souls in their lanes

    def revive(self, player: Player, profile: Profile, pile: str, lane: int, ready: bool = True) -> None:
        """A card comes back face-up and remembers nothing. It is not played, so COST and ON PLAY are skipped."""
        getattr(player, pile).remove(profile)
        player.lanes[lane] = Soul(profile, player, lane, ready=ready)
        self.log.append((log.RETURNS, player.seat, profile.card, LANES[lane]))

    def turn_soul(self, soul: Soul, ready: bool) -> None:
        if soul.ready != ready:
            soul.ready = ready
            self._note(log.READIED if ready else log.MADE_USED, soul)

    def flip_down(self, soul: Soul) -> None:
        self._note(log.FLIPPED_DOWN, soul)
        soul.face_up = False

    def modify(self, soul: Soul, attack: int, life_cost: int, lasting: bool) -> None:
        if lasting:
            soul.lasting = soul.lasting[0] + attack, soul.lasting[1] + life_cost
        else:
            soul.this_turn = soul.this_turn[0] + attack, soul.this_turn[1] + life_cost
        self._note(log.MODIFIED, soul, attack, life_cost, "for good" if lasting else "this turn")

    def attach(self, profile: Profile, owner: Player, host: Soul) -> None:
        host.attached += ((profile, owner),)
        self._note(log.HOSTS, host, profile.card)

    # Souls leaving their lanes

    def _vacate(self, soul: Soul) -> None:
        soul.player.lanes[soul.lane] = None
        for profile, owner in soul.attached:
            owner.abyss.append(profile)
            self.log.append((log.DETACHED, owner.seat, profile.card))

    def destroy(self, souls: Sequence[Soul], in_combat: bool = False) -> None:
        """`souls` are the turn player's first, left to right. All their Life Costs are read before any leaves."""
        for soul, life_cost in [(soul, life_cost_of(self, soul)) for soul in souls]:
            self.log.append((log.DESTROYED, soul.player.seat, soul.profile.card, LANES[soul.lane]))
            soul.player.abyss.append(soul.profile)
            self._vacate(soul)
            self.trigger(soul.profile.when_destroyed, soul)
            if in_combat:
                self.trigger(soul.profile.regenerate, soul)
            self.lose_life(soul.player, life_cost)

    def sacrifice(self, soul: Soul) -> None:
        self.log.append((log.SACRIFICED, soul.player.seat, soul.profile.card, LANES[soul.lane]))
        soul.player.abyss.append(soul.profile)
        self._vacate(soul)

    def send_to_dust(self, soul: Soul) -> None:
        self._note(log.TO_DUST, soul)
        soul.player.dust.append(soul.profile)
        self._vacate(soul)

    def return_to_hand(self, soul: Soul) -> None:
        self._note(log.TO_HAND, soul)
        soul.player.hand.append(soul.profile)
        self._vacate(soul)

    def graft(self, soul: Soul, host: Soul) -> None:
        self.attach(soul.profile, soul.player, host)
        self._vacate(soul)
        if soul.profile.graft:
            self.log.append((log.HOLDS, soul.player.seat, soul.profile.card, "GRAFT"))
