"""The grammar of what a clause is about: `another Fire Soul you control with 500 or less ATTACK`.

One grammar describes Souls and cards for every verb. The verb then takes the parts that it can use, and any part that
is left over is refused, so that no word goes unheeded.
"""

from __future__ import annotations

from typing import Any, NamedTuple

from cardwright.games.miryiad.effects.filters import PILES, Choice, Range, Tally, Target
from cardwright.games.miryiad.words.grammar import Word, alternatives, production, terminal

CARD_KEYS = ("kind", "type", "attack", "life_cost")
SOUL_KEYS = ("type", "attack", "life_cost", "face", "position", "other")


class Things:
    """What has been said of some Souls or cards, under the keys of the filters, with the words that said it."""

    def __init__(self, noun: Word) -> None:
        self.noun = noun
        self.said: dict[str, tuple[Any, Word]] = {}

    def say(self, key: str, value: Any, word: Word) -> Things:
        if key in self.said and self.said[key][0] != value:
            first, second = sorted((self.said[key][1], word), key=lambda each: each.offset)
            raise second.refusal(f"cannot go with `{first.written}`", "take one of them out")
        self.said[key] = value, word
        return self

    def take(self, key: str, default: Any = None) -> Any:
        return self.said.pop(key)[0] if key in self.said else default

    def take_if(self, key: str, *values: Any) -> Word | None:
        """Take a part only if it says one of `values`."""
        return self.said.pop(key)[1] if key in self.said and self.said[key][0] in values else None

    def only(self, keys: tuple[str, ...], example: str) -> dict[str, Any]:
        """What is left, which must be among `keys`."""
        for key, (_, word) in sorted(self.said.items(), key=lambda part: part[1][1].offset):
            if key not in keys:
                raise word.refusal("makes no sense here", f"say it like `{example}`")
        return {key: value for key, (value, _) in self.said.items()}

    def number(self, word: Word) -> Things:
        for key, value in amount_of(word).items():
            self.say(key, value, word)
        return self

    def chosen(self, word: Word) -> Things:
        return self.say("choice", "random" if "random" in word.text else side_of(word), word)

    def picked(self, keys: tuple[str, ...], example: str) -> dict[str, Any]:
        """What is left, with how many are taken, and how."""
        return {"random": bool(self.take_if("choice", "random")), **self.only((*keys, "count", "up_to"), example)}

    def is_plural(self) -> bool:
        return self.noun.text.endswith(("souls", "cards"))

    def subject_of(self, verb: Word) -> Things:
        """A bare noun means all of them, if it is plural. A type is in `Undead gain`, and is not in `Undead gains`."""
        singular = not self.is_plural() and (self.noun.type == "NOUN" or verb.text.endswith("s"))
        if singular and self.said.get("all") == (True, self.noun):
            raise self.noun.refusal("does not say how many", "put `a`, `each` or `this` before it")
        return self

    def on_the_battlefield(self) -> None:
        """Take the words that say no more than that these are Souls in play."""
        if (
            not self.take_if("kind", "soul")
            and self.noun.type == "NOUN"
            and ("face" not in self.said or self.take("kind"))
        ):
            raise self.noun.refusal("cannot be on the battlefield", "say `Soul`")
        self.take_if("in", "battlefield")
        if word := self.take_if("side", "their"):
            raise word.refusal("does not say whose", "say `you control` or `your opponent controls`")

    def target(self) -> Target:
        if "itself" in self.said:
            return self.take("itself")  # type: ignore[no-any-return]
        self.take_if("choice", "yours")
        self.on_the_battlefield()
        return Choice(**self.picked((*SOUL_KEYS, "side", "all"), "an enemy Soul"))

    def tally(self) -> Tally:
        if self.said.get("in", ("battlefield",))[0] == "battlefield":
            self.on_the_battlefield()
            return Tally(**{"side": "any", **self.only((*SOUL_KEYS, "side"), "Fire Soul you control")})
        if word := self.take_if("side", "their") if "side" in self.said else self.said["in"][1]:
            raise word.refusal("does not say whose", "say `your` or `your opponent's`")
        return Tally(**self.only((*CARD_KEYS, "in", "side"), "Undead card in your Abyss"))


def side_of(word: Word) -> str:
    """Whose a phrase says that something is."""
    parts = set(word.text.split())
    if parts & {"enemy", "opponent", "opponent's", "don't", "not"}:
        return "enemy"
    return "their" if parts & {"their", "they"} else "yours" if parts & {"you", "your", "friendly"} else "any"


def count_of(number: Word) -> int:
    if number.number < 1:
        raise number.refusal("is too few", "use a number from 1 up")
    return number.number


def amount_of(word: Word) -> dict[str, Any]:
    return {"count": count_of(word), "up_to": word.type == "UP_TO"}


terminal("UP_TO", "up to # (target)", "up to 2")
alternatives("amount", "NUMBER", "UP_TO")
terminal("NOUN", "card/cards/soul/souls|soul card/cards|wits (card/cards)", "card", "Soul", "Wits")
terminal("QUALITY", "enemy/friendly/other/random|(of) your/their|(of) (your/the) opponent's", "enemy", "other")
terminal("READY", "ready")
terminal("USED", "used", "USED")
terminal("FACE", "face-up/face-down|face up/down", "face-up", "face-down")
alternatives("quality", "QUALITY", "USED", "FACE")


@production("noun", "NOUN", "TYPE NOUN", "TYPE")
def _noun(*words: Word) -> Things:
    things = Things(words[-1])
    for word in words:
        if word.type == "TYPE":
            things.say("type", word.text, word)
        elif not word.text.startswith("card"):
            things.say("kind", word.text[:4], word)
    return things


@production("noun", "quality noun", "quality READY noun")
@production("described", "READY things")
def _qualified(*parts: Any) -> Things:
    things: Things = parts[-1]
    for word in parts[:-1]:
        if word.text in ("ready", "used"):
            things.say("position", word.text, word)
        elif word.text.startswith("face"):
            things.say("face", word.text[5:], word)
        elif word.text == "other":
            things.say("other", True, word)
        elif word.text == "random":
            things.chosen(word)
        else:
            things.say("side", side_of(word), word)
    return things


# Only `described` can start with READY, since at the start of a clause that word is the verb.
alternatives("things", "noun")
alternatives("described", "things")
terminal(
    "PLACE",
    "(that) you/they control|(that) your/the/an opponent controls|(that) you don't control|(that) you do not control"
    "|in play|on the/your/their battlefield/field|on your/the opponent's battlefield/field"
    "|on your (opponent's) side|on your (opponent's) side of the battlefield/field"
    "|in/from (your/their/the) hand/deck/abyss/dust|in/from your/the opponent's hand/deck/abyss/dust",
    *("you control", "your opponent controls", "in your Abyss"),
)


@production("things", "things PLACE")
def _placed(things: Things, place: Word) -> Things:
    last = place.text.split()[-1]
    things.say("in", last if last in PILES else "battlefield", place)
    return things if side_of(place) == "any" else things.say("side", side_of(place), place)


terminal("CHOICE", "of your/their choice|(chosen) at random", "of your choice", "at random")
production("things", "things CHOICE")(Things.chosen)


class Bounds(NamedTuple):
    """A range, and the number that it was if that stood alone."""

    range: Range
    bare: Word | None = None

    def or_so(self, word: Word | None) -> Bounds:
        """These bounds, with an `or less` that came after their unit: `500 ATTACK or less`."""
        if word and not self.bare:
            raise word.refusal("cannot follow a range", "take one of the two out")
        return _open_ended(self.bare, word) if word and self.bare else self


terminal("OR_SO", "or less/fewer/lower/more/greater/higher", "or less", "or more")
terminal("AT", "exactly|at least/most|less/fewer/more/greater than|no more than", "exactly", "at least", "at most")


@production("bounds", "NUMBER", "NUMBER OR_SO")
def _open_ended(number: Word, or_so: Word | None = None) -> Bounds:
    if number.number < 0:
        raise number.refusal("is less than any card has", "use a number from 0 up")
    if or_so is None:
        return Bounds(Range(min=number.number, max=number.number), number)
    less = or_so.text.split()[1] in ("less", "fewer", "lower")
    return Bounds(Range(max=number.number) if less else Range(min=number.number))


@production("bounds", "AT NUMBER")
def _bounded(at: Word, number: Word) -> Bounds:
    given, how = number.number, at.text.removesuffix(" than")
    least = {"exactly": given, "at least": given, "more": given + 1, "greater": given + 1}.get(how)
    most = {"exactly": given, "at most": given, "no more": given, "less": given - 1, "fewer": given - 1}.get(how)
    return Bounds(Range(min=least, max=most))


@production("bounds", '"between" NUMBER "and" NUMBER')
def _between(least: Word, most: Word) -> Bounds:
    return Bounds(Range(min=least.number, max=most.number))


terminal("STAT", "attack|life cost", "ATTACK", "Life Cost")
terminal(
    "WITH_STAT",
    "with/and (a) life cost (of)|with/and (an) attack (of)|whose life cost is|whose attack is",
    "with a Life Cost of",
)


@production("things", 'things "with|that has/have" bounds STAT', 'things "with|that has/have" bounds STAT OR_SO')
def _limited(things: Things, bounds: Bounds, stat: Word, or_so: Word | None = None) -> Things:
    return _limited_by(things, stat, bounds.or_so(or_so))


@production("things", "things WITH_STAT bounds")
def _limited_by(things: Things, stat: Word, bounds: Bounds) -> Things:
    return things.say("attack" if "attack" in stat.text else "life_cost", bounds.range, stat)


terminal("THIS", "this soul/card", "this Soul")
terminal(
    "HOST",
    "(the/its) host (soul)|(the) equipped/attached soul|(the) equipped card"
    "|the soul (that) this (card/soul) is attached/equipped to",
    "the host Soul",
)
terminal("ONE", "target|another (target)|any", "another")
terminal("EVERY", "all/each/every", "all")


@production("some", "THIS", "HOST")
def _itself(word: Word) -> Things:
    return Things(word).say("itself", word.type.lower(), word)


@production("some", "amount described", "ONE described", "EVERY described")
def _some(how_many: Word, things: Things) -> Things:
    if how_many.type == "EVERY":
        return things.say("all", True, how_many)
    if how_many.text in ("target", "any") and things.is_plural():
        raise things.noun.refusal("does not say how many", "say `a Soul` or `all Souls`")
    if how_many.text.startswith("another"):
        things.say("other", True, how_many)
    return things.say("count", 1, how_many) if how_many.type == "ONE" else things.number(how_many)


alternatives("counted", '"for each/every|per" described')
alternatives("for_each", "", "counted")
