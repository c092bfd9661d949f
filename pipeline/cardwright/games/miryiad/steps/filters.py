"""Which cards and Souls a step is about: each filter's words, and its tree."""

from collections.abc import Callable
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, ValidationInfo, model_validator

from cardwright.content.model import Game
from cardwright.content.names import fold
from cardwright.content.values import ANY_CASE, Invalid, Model, spelling, unknown
from cardwright.english import tree
from cardwright.english.entry_reader import LARGEST
from cardwright.english.prose import capital, one, phrase

Count = Annotated[int, Field(ge=1, le=LARGEST)]
PILES = {"hand": "hand", "deck": "deck", "abyss": "Abyss", "dust": "Dust"}
#: For a model that many others hold. If its building were put off, each of them would build it again.
_BUILT_ONCE = ConfigDict(defer_build=False)
SIDES = {"yours": tree.YOU, "enemy": tree.OPPONENT, "any": None}
IT = tree.Candidate()
OTHER, FACE_DOWN = tree.Not(tree.Related(IT, "is", tree.This())), tree.InState(IT, "face-down")
A_SOUL = tree.Fits(IT, tree.Filter(("soul",)))


class Voice(NamedTuple):
    """What the place of a clause in its sentence does to its words."""

    #: It follows "you may" or "to", so another's action is "have your opponent draw".
    permitted: bool = False
    #: It follows a clause about someone else, so one's own action needs its "you".
    after_another: bool = False
    #: It is part of a STATIC or a GRAFT.
    standing: bool = False
    #: What the Soul that this card is attached to is called.
    host: str = "the host Soul"


def type_name(word: str) -> str:
    """A type as it is printed: the two that are keywords in capitals, and the rest as names."""
    if word in ("quick", "item"):
        return word.upper()
    return " ".join(map(capital, word.split())) if word.islower() else word


def types_of(game: Game) -> tuple[str, ...] | None:
    """The words that the `types` of Souls and Wits may hold; None if they may hold any."""
    fields = (game.kinds[kind].fields.get("types") for kind in ("soul", "wits") if kind in game.kinds)
    allowed = [game.spec.words_of(field) for field in fields if field]
    return None if None in allowed else tuple(dict.fromkeys(word for words in allowed for word in words or ()))


def _known_type(word: str, info: ValidationInfo) -> str:
    types = types_of(info.context.game) if info.context else None
    return word if types is None else spelling(word, {fold(known): known for known in types}, "one of the types")


class Range(Model):
    """The least and the most that a number may be."""

    model_config = _BUILT_ONCE

    min: Annotated[int, Field(ge=0, le=LARGEST)] | None = None
    """The least."""
    max: Annotated[int, Field(ge=0, le=LARGEST)] | None = None
    """The most."""

    @model_validator(mode="after")
    def _holds_something(self) -> Self:
        if self.min is None and self.max is None:
            raise Invalid("this sets no limit", "give `min`, `max` or both")
        if self.min is not None and self.max is not None and self.min > self.max:
            raise Invalid("the least is more than the most", "swap them")
        return self

    def tests(self, amount: tree.Amount) -> list[tree.Condition]:
        if self.min is not None and self.min == self.max:
            return [tree.Compare(amount, "==", tree.Number(self.min))]
        least = [] if self.min is None else [tree.Compare(amount, ">=", tree.Number(self.min))]
        most = [] if self.max is None else [tree.Compare(amount, "<=", tree.Number(self.max))]
        return [*least, *most]

    def words(self, less: str = "less") -> str:
        if self.min is None or self.max is None:
            return f"{self.max} or {less}" if self.min is None else f"{self.min} or more"
        return f"exactly {self.min}" if self.min == self.max else f"between {self.min} and {self.max}"


def _exactly(value: Any) -> Any:
    if isinstance(value, str) and not value.strip().isdecimal():
        raise Invalid(f"`{value}` is not a number or a range", "write a whole number, `{min: 2}` or `{max: 500}`")
    return {"min": value, "max": value} if isinstance(value, str | int) else value


Limit = Annotated[Range | None, BeforeValidator(_exactly, json_schema_input_type=Range | int | None)]


class Filter(Model):
    type: Annotated[str, AfterValidator(_known_type)] | None = None
    """Only those of this type."""
    attack: Limit = None
    """Only those with this ATTACK: a number, or `{min, max}`."""
    life_cost: Limit = None
    """Only those with this Life Cost: a number, or `{min, max}`."""

    def tests(self) -> list[tree.Condition]:
        return [
            *([tree.HasTerm(IT, "types", self.type)] if self.type else []),
            *(self.attack.tests(tree.NumberOf(IT, "attack")) if self.attack else []),
            *(self.life_cost.tests(tree.NumberOf(IT, "life_cost")) if self.life_cost else []),
        ]

    def limits(self) -> str:
        """`with 500 or less ATTACK and a Life Cost of 2 or more`, or nothing."""
        attack = self.attack and f"with {self.attack.words()} ATTACK"
        return phrase(
            attack, self.life_cost and f"{'and' if attack else 'with'} a Life Cost of {self.life_cost.words()}"
        )


class CardFilter(Filter):
    """Cards in a hand, a deck, the Abyss or the Dust."""

    kind: Annotated[Literal["soul", "wits"], ANY_CASE] | None = None
    """Only Souls, or only Wits."""

    def card_filter(self, zone: str | None = None, whose: tree.Who | None = None) -> tree.Filter:
        kind = self.kind or ("soul" if self.attack else None)  # only Souls have an ATTACK
        impossible = [A_SOUL] if self.attack and kind != "soul" else []
        return tree.Filter((kind,) if kind else (), (zone,) if zone else (), whose, where=(*self.tests(), *impossible))

    def cards(self, plural: bool) -> str:
        """`Fire Souls with 500 or less ATTACK`."""
        noun = "Wits" if self.kind == "wits" else ("Soul" if self.kind else "card") + "s" * plural
        return phrase(self.type and type_name(self.type), noun, self.limits())


class SoulFilter(Filter):
    """Souls on the battlefield."""

    face: Annotated[Literal["up", "down"], ANY_CASE] | None = None
    """Only face-up Souls, or only face-down ones."""
    position: Annotated[Literal["ready", "used"], ANY_CASE] | None = None
    """Only READY Souls, or only USED ones."""
    other: bool = False
    """Not this Soul."""

    def soul_filter(self, side: str = "any") -> tree.Filter:
        tests: list[tree.Condition] = [OTHER] if self.other else []
        if self.position:
            tests.append(tree.Described(IT, self.position.upper()))
        if self.face:
            tests.append(FACE_DOWN if self.face == "down" else tree.Not(FACE_DOWN))
        return tree.Filter(("soul",), whose=SIDES[side], where=(*tests, *self.tests()))

    def souls(self, plural: bool, side: str = "", where: str = "") -> str:
        """`other USED enemy Fire Souls`, `Soul you control with 500 or less ATTACK`."""
        state = phrase(
            self.other and "other", self.position and self.position.upper(), self.face and f"face-{self.face}"
        )
        noun = phrase(side == "enemy" and "enemy", self.type and type_name(self.type), "Souls" if plural else "Soul")
        return phrase(state, noun, side == "yours" and "you control", where, self.limits())


class Amount(Model):
    """How many cards or Souls a step takes."""

    count: Count = 1
    """How many."""
    up_to: bool = False
    """The player may stop at fewer, or at none."""

    def numbered(self, nouns: str) -> str:
        return phrase(self.up_to and "up to", str(self.count), nouns)


class Picking(Amount):
    """How many are taken, of several that could be, and who says which."""

    random: bool = False
    """Chance picks them, instead of a player."""

    @model_validator(mode="after")
    def _one_picker(self) -> Self:
        if self.random and self.up_to:
            raise Invalid("`up to` is a player's choice, and `random` is no one's", "take one of them out")
        return self

    def select(self, among: tree.Filter, count: tree.Amount | None = None) -> tree.Select:
        return tree.Select(among, count or tree.Number(self.count), self.up_to, self.random)

    def some(self, describe: Callable[[bool], str]) -> str:
        """`an enemy Soul`, `up to 2 cards`, `another random Soul`. `describe` gives the noun, plural or not."""
        nouns = describe(self.count > 1)
        if self.random:
            nouns = phrase(nouns.startswith("other ") and "other", "random", nouns.removeprefix("other "))
        return one(nouns) if self.count == 1 and not self.up_to else self.numbered(nouns)


class PickedCards(CardFilter, Picking):
    """The cards that a step takes from a pile."""


class Choice(SoulFilter, Picking):
    """The Souls that fit: all of them, or those that the effect's player picks."""

    side: Annotated[Literal["yours", "enemy", "any"], ANY_CASE] = "any"
    """Whose Souls."""
    all: bool = False
    """Every one of them, instead of one."""

    @model_validator(mode="after")
    def _all_or_some(self) -> Self:
        if self.all and (self.count > 1 or self.up_to or self.random):
            raise Invalid("`all` leaves nothing to pick", "take it out, or take out `count`, `up_to` and `random`")
        return self


def _target(value: Any, info: ValidationInfo) -> Any:
    if isinstance(value, dict | Choice):
        return Choice.model_validate(value, context=info.context)
    if not isinstance(value, str):
        raise Invalid("this needs a target", "write `this`, `host` or a choice such as `{side: enemy}`")
    if fold(value) in ("yours", "enemy", "any"):
        raise Invalid(f"`{value}` is a side, not a target", f"write `{{side: {fold(value)}}}`")
    if fold(value) not in ("this", "host"):
        raise unknown("a target", value, ["this", "host", "{side: enemy}"])
    return fold(value)


Target = Annotated[Literal["this", "host"] | Choice, BeforeValidator(_target)]


def target_tree(target: Target) -> tree.Cards:
    if isinstance(target, str):
        return tree.This() if target == "this" else tree.Host()
    among = target.soul_filter(target.side)
    return tree.Select(among) if target.all else target.select(among)


def target_words(target: Target, voice: Voice, subject: bool = False) -> str:
    """A target as the object of a verb, or as a subject, which is plural only if it has a `count`."""
    if isinstance(target, str):
        return "this Soul" if target == "this" else voice.host
    if not target.all:
        return target.some(lambda plural: target.souls(plural, target.side))
    return f"each {target.souls(False, target.side)}" if subject else f"all {target.souls(True, target.side)}"


class Tally(SoulFilter, CardFilter):
    """Souls or cards that are counted."""

    model_config = _BUILT_ONCE

    zone: Annotated[Literal["battlefield", "hand", "deck", "abyss", "dust"], ANY_CASE] = Field(
        "battlefield", alias="in"
    )
    """Where they are."""
    side: Annotated[Literal["yours", "enemy", "any"], ANY_CASE] = "yours"
    """Whose they are. `any` is for the battlefield."""

    @model_validator(mode="after")
    def _fits_the_zone(self) -> Self:
        if self.zone == "battlefield":
            if self.kind:
                raise Invalid("only Souls are counted on the battlefield", "take `kind` out", at=("kind",), on_key=True)
        elif self.side == "any":
            raise Invalid(f"each player has their own {PILES[self.zone]}", "use `yours` or `enemy`", at=("side",))
        else:
            for key in ("face", "position", "other"):
                if getattr(self, key):
                    raise Invalid(f"`{key}` is for Souls on the battlefield", "take it out", at=(key,), on_key=True)
        return self

    def total(self) -> tree.Count:
        if self.zone == "battlefield":
            return tree.Count(tree.Select(self.soul_filter(self.side)))
        return tree.Count(tree.Select(self.card_filter(self.zone, SIDES[self.side])))

    def words(self, plural: bool) -> str:
        """`Undead card in your Abyss`."""
        if self.zone == "battlefield":
            return self.souls(plural, self.side, "on the battlefield" if self.side == "any" else "")
        return phrase(self.cards(plural), "in your", self.side == "enemy" and "opponent's", PILES[self.zone])


def for_each_words(tally: Tally | None) -> str:
    return f"for each {tally.words(False)}" if tally else ""


def times(number: int, tally: Tally | None) -> tree.Amount:
    return tree.Arithmetic(tree.Number(number), "*", tally.total()) if tally else tree.Number(number)
