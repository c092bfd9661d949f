"""The models of a scenario's `given` and `then`, made from a game's zones and counters."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, WrapValidator, create_model

from cardwright.content.names import fold
from cardwright.content.values import ANY_CASE, ONE_OR_MORE, Invalid, Model, spelling
from cardwright.engine.positions import CardRef, ExpectedPile, SeatName, UnorderedPile, read_pile
from cardwright.machine import ir
from cardwright.machine.layout import BOX, Counter, Layout, Owner, Zone

#: A key, with its type and what it is.
Keys = dict[str, tuple[Any, str]]
Number = Annotated[int, Field(ge=-(10**12), le=10**12)]
Face = Annotated[Literal["up", "down"], ANY_CASE]
Seats = Annotated[tuple[SeatName, ...], ONE_OR_MORE]
_NONE = ("none", "nothing", "no one", "empty")


def model(name: str, about: str, keys: Keys) -> type[Model]:
    """Its fields are numbered, since a designer's names may be pydantic's own."""
    fields: dict[str, Any] = {
        f"key_{index}": (type | None, Field(None, alias=key, description=text))
        for index, (key, (type, text)) in enumerate(keys.items())
    }
    return create_model(name, __base__=Model, __doc__=about, **fields)


def said(instance: Model | None) -> dict[str, Any]:
    """The keys that were written, with their values."""
    fields = type(instance).model_fields if instance else {}
    return {
        field.alias or name: value for name, field in fields.items() if (value := getattr(instance, name)) is not None
    }


def _or_none(type: Any) -> Any:
    return Annotated[
        type | None,
        BeforeValidator(lambda value: None if fold(str(value)) in _NONE else value, json_schema_input_type=str),
    ]


def _seat_word(value: int) -> str:
    return f"p{value + 1}"


def _winner(value: tuple[str, ...]) -> str:
    words = sorted({"draw" if fold(word) == "no one" else fold(word) for word in value})
    if words not in (["draw"], ["none"]) and not all(
        len(word) == 2 and word[0] == "p" and word[1].isdigit() for word in words
    ):
        raise Invalid(
            "this does not say who won", "write a seat, a list of seats, `draw`, or `none` while the game goes on"
        )
    return ", ".join(words)


class ScenarioSchema:
    """A game with keys of its own adds them in a subclass."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout

    def given(self) -> type[Model]:
        card = self._given_card()
        keys: Keys = {
            "players": (int, "How many play. By default, as many as are named, or the fewest that the game allows."),
            "out": (Seats, "The seats that are out of the game."),
        }
        return self._whole("Given", "The table, at the start of a phase.", keys, card, given=True)

    def then(self) -> type[Model]:
        winner = Annotated[tuple[str, ...], ONE_OR_MORE, AfterValidator(_winner)]
        keys: Keys = {
            "winner": (winner, "A seat, a list of seats, `draw`, or `none` while the game goes on."),
            "ending": (str, "How the game ended, in the words of the rules."),
            "out": (Annotated[Seats, AfterValidator(lambda seats: [*map(_seat_word, sorted(seats))])], "Who is out."),
        }
        return self._whole("Then", "What must be true at the end.", keys, self._then_card(), given=False)

    def player_keys(self, card: type[Model], given: bool) -> Keys:
        return self._side_keys("player", card, given)

    def _whole(self, name: str, about: str, keys: Keys, card: type[Model], given: bool) -> type[Model]:
        player = model(f"{name}Player", "One seat's side of the table.", self.player_keys(card, given))
        seats = [f"p{number}" for number in range(1, self.layout.most_players + 1)]
        keys = {
            "turn": (Annotated[int, Field(ge=0, le=1_000_000)], "The number of the turn."),
            "active": (self._word("a seat", seats), "Whose turn it is."),
            "phase": (self._word("a phase", list(self.layout.rules.phases)), "The phase."),
            **keys,
            **self._side_keys("table", card, given),
        }
        return model(name, about, keys | dict.fromkeys(seats, (player, "A seat.")))

    @staticmethod
    def _word(what: str, words: list[str]) -> Any:
        known = {fold(word): word for word in words}

        def spelt(value: Any) -> Any:
            try:
                return spelling(value, known, what) if isinstance(value, str) else value
            except Invalid as invalid:
                invalid.code = None
                raise

        return Annotated[Literal[*words], BeforeValidator(spelt)]

    def _counter(self, counter: Counter, given: bool) -> Any:
        if counter.type in (ir.CARD, ir.PLAYER):
            seat = SeatName if given else Annotated[SeatName, AfterValidator(_seat_word)]
            return _or_none(CardRef if counter.type == ir.CARD else seat)
        if counter.type == ir.WORD:
            return self._word(f"allowed for `{counter.key}`", list(counter.type.words)) if counter.type.words else str
        return bool if counter.type == ir.FLAG else Number

    def _counter_keys(self, owner: Owner, given: bool) -> Keys:
        keys = {
            key: (self._counter(each, given), f"Its {each.title}.") for key, each in self.layout.counters[owner].items()
        }
        formulas = {} if given else getattr(self.layout.rules, owner).formulas
        return keys | {key: (Number, f"Its {each.called[0]}.") for key, each in formulas.items() if each.called}

    def _side_keys(self, owner: Owner, card: type[Model], given: bool) -> Keys:
        keys = self._counter_keys(owner, given)
        for zone in self.layout.zones[BOX:]:
            if zone.shared == (owner == "table") and zone.slots:
                keys |= dict.fromkeys(zone.slots, (_slot(card), "`empty`, a card's name, or the card in full."))
            elif zone.shared == (owner == "table"):
                order = ", top first" if zone.spec.listing == "top first" else ""
                keys[zone.key] = (
                    _given_cards(card) if given else _expected_cards(card, zone),
                    f"The {zone.title}{order}.",
                )
        return keys

    def _card_keys(self, given: bool) -> Keys:
        seat = SeatName if given else Annotated[SeatName, AfterValidator(_seat_word)]
        return {
            "card": (CardRef, "Its name or id."),
            "face": (Face, "Face-up or face-down."),
            "owner": (seat, "Whose card it is."),
            "controller": (seat, "Who controls it, or who put it here."),
            "counters": (
                dict[Annotated[str, AfterValidator(str.lower)], Number],
                "The counters that cards have put on it.",
            ),
            **self._counter_keys("card", given),
        }

    def _given_card(self) -> type[Model]:
        changes = model("Modifier", "What is added to its numbers.", dict.fromkeys(self.layout.numbers, (Number, "")))
        attached = _given_cards(model("GivenAttachment", "An attached card.", self._card_keys(given=True)))
        keys: Keys = {
            "attached": (attached, "This seat's cards that are attached to it."),
            "enemy_attached": (attached, "The opponent's."),
            "this_turn": (changes, "Modifiers that end with the turn."),
            "lasting": (changes, "Modifiers that do not."),
            "new": (bool, "Whether it came into play this turn."),
        }
        return model("GivenCard", "A card, and its state.", keys | self._card_keys(given=True))

    def _then_card(self) -> type[Model]:
        keywords = Annotated[tuple[str, ...], ONE_OR_MORE, AfterValidator(lambda words: sorted(map(str.lower, words)))]
        keys: Keys = dict.fromkeys(self.layout.numbers, (Number, "The number as it stands."))
        keys["attached"] = UnorderedPile, "All that is attached to it, or how many."
        keys["keywords"] = keywords, "All the keywords that it has now."
        return model("ThenCard", "What must be true of a card.", keys | self._card_keys(given=False))


def _slot(card: type[Model]) -> Any:
    def expanded(value: Any) -> Any:
        return value if not isinstance(value, str) else None if fold(value) == "empty" else {"card": value}

    return Annotated[card | None, BeforeValidator(expanded, json_schema_input_type=card | str | None)]


def _entries(card: type[Model]) -> Any:
    """Each is a deck line, which is read as its cards, or one card in full."""

    def read(value: Any, handler: Any, info: ValidationInfo) -> tuple[Any, ...]:
        try:
            return (handler(value),) if isinstance(value, dict) else read_pile([value], info)
        except Invalid as invalid:
            invalid.at = ()
            raise

    entry: Any = Annotated[card, WrapValidator(read, json_schema_input_type=card | str)]
    return Annotated[tuple[entry, ...], ONE_OR_MORE]


def _given_cards(card: type[Model]) -> Any:
    return Annotated[_entries(card), AfterValidator(lambda groups: tuple(each for group in groups for each in group))]


def _expected_cards(card: type[Model], zone: Zone) -> Any:
    ordered = zone.spec.listing != "none"

    def read(value: Any, handler: Any) -> ExpectedPile:
        if str(value).isdecimal() and len(str(value)) < 10:
            return ExpectedPile(int(value), None, ordered)
        cards = tuple(each for group in handler(value) for each in group)
        return ExpectedPile(len(cards), cards, ordered)

    entries = _entries(card)
    return Annotated[entries, WrapValidator(read, json_schema_input_type=entries | int)]
