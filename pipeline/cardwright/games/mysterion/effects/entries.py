"""The entries of a card's `effects`. Each says when its steps run."""

from __future__ import annotations

from abc import abstractmethod
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, TypeVar

from pydantic import Field

from cardwright.content.model import RulesLine
from cardwright.content.schema.one_key import Keyed, OneKey
from cardwright.content.values import ANY_CASE, ONE_OR_MORE
from cardwright.diagnostics import counted, listed
from cardwright.games.mysterion.effects.step import VERBS, Moment, Step, Tactic, Voice, Who

if TYPE_CHECKING:
    from cardwright.games.mysterion.fighters import Fighter

#: The kinds of card that are fought.
FOES = ("quest", "enforcer")
_AGAINST = {"mystic": "in a duel", "quest": "against a Quest", "enforcer": "against an Enforcer"}
_PLAYERS = {
    "each": "EACH PLAYER",
    "most_spaces": "IF YOU HOLD THE MOST SPACES",
    "fewest_spaces": "IF YOU HOLD THE FEWEST SPACES",
}


class Entry(Keyed):
    """One line of a card."""

    #: The kinds of card on which it can ever apply.
    kinds: ClassVar[tuple[str, ...]]

    @abstractmethod
    def line(self, kind: str) -> RulesLine:
        """Its words, on a card of that kind."""

    def holds_against(self, foe_kind: str) -> bool:
        return True


E = TypeVar("E", bound=Entry)
ENTRIES = OneKey[Entry]("MysterionEffect", "an effect", "use: [raise: 2]")


class Effect(Entry):
    """An entry that has steps."""

    short = "do"
    moment: ClassVar[Moment]
    heading: ClassVar[str]

    do: Annotated[tuple[Annotated[Step, VERBS], ...], Field(min_length=1), ONE_OR_MORE]
    """The steps, in order."""

    @classmethod
    def is_short(cls, argument: Any) -> bool:
        """A lone step needs no list."""
        return super().is_short(argument) or (len(argument) == 1 and argument.keys().isdisjoint(cls.model_fields))

    def keyword(self, kind: str) -> str:
        return self.heading

    def sentences(self, clauses: list[str]) -> list[str]:
        return clauses

    def line(self, kind: str) -> RulesLine:
        voice = Voice(self.moment, "it" if kind in FOES else "your foe")
        sentences = self.sentences([step.word(voice) for step in self.do])
        return RulesLine(self.keyword(kind), " ".join(f"{words[0].upper()}{words[1:]}." for words in sentences))


class FacingFoe(Effect):
    """An effect that belongs to a battle, and may be for one sort of foe."""

    against: Annotated[Literal["mystic", "quest", "enforcer"], ANY_CASE] | None = None
    """Only against this sort of foe. Against a `mystic` is in a duel."""

    def holds_against(self, foe_kind: str) -> bool:
        return self.against in (None, foe_kind)

    def sentences(self, clauses: list[str]) -> list[str]:
        return [f"{_AGAINST[self.against]}, {'; '.join(clauses)}"] if self.against else clauses


@ENTRIES.add
class Use(FacingFoe):
    """What a Script does, after a roll in battle. It is then spent."""

    key, kinds, moment, heading = "use", ("script",), Moment.ROLL, "AFTER A ROLL"


@ENTRIES.add
class Ability(FacingFoe):
    """What a Creature may do after a roll, once a battle."""

    key, kinds, moment, heading = "ability", ("creature",), Moment.ROLL, "ONCE A BATTLE"


@ENTRIES.add
class InBattle(FacingFoe):
    """What happens as a battle begins, once Creatures have been sent forward."""

    key, kinds, moment = "in_battle", ("creature", *FOES, "event"), Moment.BATTLE

    def keyword(self, kind: str) -> str:
        battle = "EACH BATTLE" if kind == "event" else "BATTLE"
        lasting = all(isinstance(step, Tactic) and step.needs is Moment.BATTLE for step in self.do)
        return f"IN {battle}" if lasting else f"AS {battle} BEGINS"


@ENTRIES.add
class OnRoll(FacingFoe):
    """What happens whenever a die falls on a number, before any Script is used."""

    key, kinds, moment = "on_roll", ("creature", *FOES, "event"), Moment.ROLL

    shows: Annotated[tuple[Annotated[int, Field(ge=1, le=6)], ...], Field(min_length=1), ONE_OR_MORE]
    """The number, or a list of them."""
    who: Who = "you"
    """Whose die: `you` or `foe`."""

    def is_due(self, you: Fighter, foe: Fighter) -> bool:
        return (you if self.who == "you" else foe).roll in self.shows

    def keyword(self, kind: str) -> str:
        roller = "YOU ROLL" if self.who == "you" else "IT ROLLS" if kind in FOES else "YOUR FOE ROLLS"
        return f"WHEN {roller} A {listed(sorted(set(self.shows)), 'OR')}{' IN BATTLE' if kind == 'event' else ''}"


@ENTRIES.add
class Reward(FacingFoe):
    """What beating a Quest or an Enforcer earns, in place of one card. On a Creature or an Event, it adds to that."""

    key, kinds, moment = "reward", (*FOES, "creature", "event"), Moment.PEACE

    def keyword(self, kind: str) -> str:
        return "REWARD" if kind in FOES else "EXTRA REWARD"


@ENTRIES.add
class Penalty(Effect):
    """What losing to a Quest or an Enforcer costs, after the retreat."""

    key, kinds, moment, heading = "penalty", FOES, Moment.PEACE, "IF YOU LOSE"


@ENTRIES.add
class AtOnce(Effect):
    """What players do, in turn order, when an Event is turned up."""

    key, kinds, moment = "at_once", ("event",), Moment.PEACE

    players: Annotated[Literal["each", "most_spaces", "fewest_spaces"], ANY_CASE] = "each"
    """Who does it. All who tie for the most or the fewest spaces do."""

    def keyword(self, kind: str) -> str:
        return _PLAYERS[self.players]


@ENTRIES.add
class Stride(Entry):
    """How much further the white die moves every pawn while an Event holds. It may be negative."""

    key, kinds, short = "stride", ("event",), "spaces"

    spaces: Annotated[int, Field(ge=-5, le=20)]
    """How many spaces."""

    def line(self, kind: str) -> RulesLine:
        spaces = counted(abs(self.spaces), "more space" if self.spaces >= 0 else "fewer space")
        return RulesLine("WHEN YOU MOVE", f"Your roll takes you {spaces}.")
