"""The game's own verbs, as a card tells someone to do them."""

from dataclasses import replace

from cardwright.english import tree as t
from cardwright.english.parser.lexicon import Blank, Frame
from cardwright.english.parser.quantities import Order, Quantities
from cardwright.english.parser.reader import CANDIDATE, EACH, EACH_IN_TURN, THIS, Mention, Noun, backtracks
from cardwright.english.parser.selections import CLAUSE_ENDS
from cardwright.english.parser.tokens import Phrases
from cardwright.english.vocabulary import Parameter, Verb

_FACE_UP = t.Not(t.InState(CANDIDATE, "face-down"))


class Orders(Quantities):
    def at_clause_end(self) -> bool:
        word = self.words[self.at]
        if word == "by":  # `by paying 2 Life`
            return self.words[self.at + 1].endswith("ing")
        return word in CLAUSE_ENDS or word[0] == "+" or self.words[self.at + 1] == "times"

    def order(self, verb: str, subject: Noun | None) -> list[t.Step] | None:
        """From just after the verb."""
        frames = self.lexicon.orders.get(verb, ())
        if subject is None and len(frames) > 1:  # `Take 2 damage` is said to you, before it is said to this card
            frames = sorted(
                frames, key=lambda frame: bool(frame.subject and frame.subject.type != "player" and verb == "take")
            )
        for frame in frames:
            if steps := self._order(frame, subject):
                return steps
        return None

    @backtracks
    def _order(self, frame: Frame, subject: Noun | None) -> list[t.Step] | None:
        order, start = Order(frame.verb), self.at
        if not self._subject(order, frame, subject):
            return None
        for index, part in enumerate(frame.parts):
            if isinstance(part, dict):
                if not self.find(part):
                    return None
            else:
                rest = frame.parts[index + 1] if index + 1 < len(frame.parts) else None
                if not self._fill(order, part, rest if isinstance(rest, dict) else None):
                    return None
        if order.awaited:
            amount = self.amount() if self.take("equal to") else None
            if amount is None:
                return None
            order.given[order.awaited] = amount
        self.for_this_turn(self.words[self.at - 1])
        if (
            self.verb != "become"
            and self.words[self.at] in ("for", "without", "at")
            and any(price.cost_to == frame.verb.key for price in self.lexicon.prices)
        ):
            self.free_of_charge()  # only a move is paid for
        if not self.at_clause_end() and not (self.verb == "gain" and self.sees("into/onto")):
            return None
        self._turn_over(order, frame)
        return self._acts(order, start)

    def order_about(self, verb: str, noun: Noun) -> list[t.Step] | None:
        """From just after a verb whose one object has been said already."""
        start = self.at
        for frame in self.lexicon.orders.get(verb, ()):
            blank = frame.parts[0] if frame.parts else None
            if isinstance(blank, Blank) and blank.parameter.type in ("card", "cards") and not blank.lead:
                order = Order(frame.verb, {blank.parameter.name: noun})
                said = all(isinstance(part, dict) and self.find(part) for part in frame.parts[1:])
                by_a_card = frame.subject and frame.subject.type != "player"
                if said and not by_a_card and self.at_clause_end() and self._subject(order, frame, None):
                    return self._acts(order, start)
                self.at = start
        return None

    def for_this_turn(self, unit: str) -> None:
        """What cards are paid for with is for one turn as it is: `Gain 2 mana this turn.`"""
        price, found = self.lexicon.play_price, self.lexicon.player_numbers.get(unit, {}).get(None)
        if self.verb in ("gain", "get", "add") and price and found and found[0].key == price.paid_in:
            self.take("(for) this turn (only)")

    def _subject(self, order: Order, frame: Frame, subject: Noun | None) -> bool:
        first = frame.verb.phrases[0][0]
        if isinstance(first, Parameter) and first != frame.subject:
            is_player = first.type == "player"
            order.given[first.name] = Noun(self.at, who=self.doer, has_cards=False) if is_player else self.this(self.at)
        own = frame.subject
        if own is None:
            if subject is None or not subject.has_cards or subject.cards == THIS:
                return True
            return bool(subject.cards) and all(each.type not in ("card", "cards") for each in frame.verb.parameters)
        if subject is None:
            if own.type != "player" and (self.verb in ("become", "be") or (own.of and own.of != self.kind)):
                return False
            subject = Noun(self.at, who=self.doer, has_cards=False) if own.type == "player" else self.this(self.at)
        elif own.type != "player" and subject.who == t.YOU and not subject.has_cards and self.verb == "deal":
            subject = self.this(self.at)
        order.given[own.name] = subject
        if own.type == "player":
            return not subject.has_cards
        return subject.has_cards and (not subject.who or self.lexicon.twin(frame.verb, own) is not None)

    def _fill(self, order: Order, blank: Blank, stop: Phrases | None) -> bool:
        parameter = blank.parameter
        if parameter.type in ("card", "cards") and self._split(order, parameter):
            return True
        if blank.lead and not self.find(blank.lead):
            return self._any_target(order, parameter)
        value: Noun | t.Amount | t.Place | str | None = None
        if parameter.type == "number":
            return self.number_for(order, blank)
        if parameter.type == "player":
            value = self.objects(stop, players=True)
            if value and any(each.has_cards for each in value.parts or (value,)):
                why = "is no player, and the rules of this game do this to players alone"
                return bool(self.refuse(value.start, why, "say `your opponent`"))
            self.take("directly")
        elif parameter.type in ("card", "cards"):
            value = self.whole_zone(order.verb) or self.objects(
                stop, self.lexicon.twin(order.verb, parameter) is not None
            )
            if value and value.has_cards:
                self.introduce(value, "each" if self.doer == EACH_IN_TURN else "")
                if stop or order.verb.zones == (self.lexicon.hand,):
                    self.from_where(value)
        elif parameter.type == "zone" and (where := self.zone()) and len(where[0]) == 1:
            value = t.Place(where[0][0], None if where[1] == EACH else where[1])
        elif parameter.type == "word" and (term := self.find(self.lexicon.terms)) and term[0].field == parameter.of:
            value = term[0].word
        if value is not None:
            order.given[parameter.name] = value
        return value is not None

    def _any_target(self, order: Order, parameter: Parameter) -> bool:
        """`Deal 3 damage.` is to any card or player, if the verb takes both."""
        if parameter.type != "card" or not self.lexicon.twin(order.verb, parameter) or order.awaited:
            return False
        noun = Noun(self.at - 1, self.at, who=EACH, kinds=self.lexicon.main, determiner="some", count=t.ONE)
        order.given[parameter.name] = noun
        self.introduce(noun)
        return self.words[self.at] in ("", ".", ",", ";", "and", "if", "for", '"')

    @backtracks
    def whole_zone(self, verb: Verb | None = None) -> Noun | None:
        """`your hand`, as all the cards in it; `down to 3 cards`, as the rest of them."""
        start = self.at
        if (
            verb
            and verb.zones
            and self.take("(cards) down to|(cards) until you/they have|all but")
            and (kept := self.amount())
        ):
            self.take("card/cards")
            self.take("in (your/their) hand")
            held = t.Count(t.Select(t.Filter((), verb.zones[:1], self.again(self.doer))))
            count = t.Arithmetic(t.Arithmetic(held, "-", kept), "max", t.Number(0))
            return Noun(start, self.at, determiner="some", count=count, plural=True, any_card=True)
        self.back(start)
        whose = self.possessive()
        self.back(start)
        if not whose and self.words[start] not in ("each", "target", "all", "both", "the", "that"):
            return None
        where = self.zone()
        if where and isinstance(whose, t.Players) and whose.which == "any":  # one player's, and not everyone's
            where = where[0], whose
        if where is None and self.take("your/their entire/whole") and (found := self.find(self.lexicon.zones)):
            where = (found[0].key,), self.again(self.doer)
        if where is None or where[0] == (t.IN_PLAY,) or any(self.vocabulary.zones[zone].in_play for zone in where[0]):
            return None
        return Noun(start, self.at, zones=where[0], whose=where[1], determiner="all", plural=True, any_card=True)

    @backtracks
    def _split(self, order: Order, parameter: Parameter) -> bool | None:
        said = self.take("(,) (randomly) split/divided (randomly/evenly) (as) (you) (choose) among/between")
        noun = self.noun() if said and "evenly" not in said and order.given else None
        if noun is None or noun.cards or noun.count:
            return None
        order.split = True
        order.given[parameter.name] = replace(
            noun, count=t.ONE, up_to=False, random="randomly" in said, determiner="some"
        )
        return True

    def _turn_over(self, order: Order, frame: Frame) -> None:
        """`Flip a face-up Soul` turns it face-down, though `flip` alone is short for `flip face-up`."""
        nouns = [noun for noun in order.given.values() if isinstance(noun, Noun)]
        if len(frame.parts) == 1 and order.verb.key.endswith("face-up") and nouns and _FACE_UP in nouns[0].where:
            other = self.vocabulary.verbs.get(order.verb.key.replace("face-up", "face-down"))
            if other and other.parameters == order.verb.parameters:
                order.verb = other

    def _acts(self, order: Order, start: int) -> list[t.Step] | None:
        """One act for each part of `A and B`, unless the verb takes them all at once."""
        for parameter in order.verb.parameters:
            noun = order.given.get(parameter.name)
            if isinstance(noun, Noun) and noun.parts and parameter.type != "cards":
                steps: list[t.Step] = []
                for part in noun.parts:
                    more = self._acts(replace(order, given=order.given | {parameter.name: part}), start)
                    if more is None:
                        return None
                    steps += more
                return steps
        verbs = self.vocabulary.verbs.values() if order.split else ()
        one_point = next(
            (each for each in verbs if "split" in each.key and {*each.parameters} == {*order.verb.parameters}), None
        )
        act = self._act(replace(order, verb=one_point) if one_point else order, start)
        if act is None or not order.split:
            return [act] if act else None
        numbers = [(key, value) for key, value in act.arguments if isinstance(value, t.Amount)]
        once = (
            replace(act, arguments=tuple((dict(act.arguments) | {numbers[0][0]: t.ONE}).items())) if numbers else None
        )
        if once and any(each.key == "split_bonus" for each in self.vocabulary.quantities):
            return [t.Repeat(t.Arithmetic(numbers[0][1], "+", t.NumberOf(THIS, "split_bonus")), (once,))]
        return [t.Repeat(numbers[0][1], (once,))] if once else None

    def _act(self, order: Order, start: int) -> t.Act | None:
        verb, player_verb = order.verb, None
        values: list[t.Argument] = []
        own = bool(verb.parameters) and verb.parameters[0].type == "player" and verb.phrases[0][0] == verb.parameters[0]
        for parameter in order.verb.parameters:
            value = order.given.get(parameter.name)
            if not isinstance(value, Noun):
                if value is None:
                    return None
                values.append(value)
                if isinstance(value, t.Amount) and not verb.takes_cards:
                    # An amount that the act itself changes, such as all your SP, cannot be worked out again.
                    is_steady = type(value) is t.Number or t.PlayerNumber not in map(type, t.walk(value))
                    self.mentions.append(Mention(start, self.at, value if is_steady else t.ThatMany(-1), "number"))
            elif not value.has_cards:
                twin = verb if parameter.type == "player" else self.lexicon.twin(verb, parameter)
                if twin is None or value.who is None:
                    return None
                verb = twin
                values.append(value.who)
            else:
                cards = self._cards_for(value, parameter, verb, own, values)
                if cards is None:
                    return None
                if value.who and isinstance(cards, t.Select):
                    twin = self.lexicon.twin(verb, parameter)
                    if twin and cards.filter.where[bool(value.other) :]:
                        why = "may be a player, and says what only fits a card"
                        return self.refuse(value.start, why, f"say `{self.noun_for()}`", value.end)
                    if twin:
                        cards, player_verb = replace(cards, players=value.who), twin.key
                values.append(cards)
        name = self.name_at(start, 1) if verb.takes_cards else 0
        if verb.takes_cards:
            one = t.ONE in values and EACH not in values
            self.mentions.append(Mention(start, self.at, t.Them(name), "cards", plural=not one, verb=self.verb))
        arguments = tuple((each.name, value) for each, value in zip(verb.parameters, values, strict=True))
        return t.Act(verb.key, arguments, order.up_to, player_verb, name)

    def _cards_for(
        self, noun: Noun, parameter: Parameter, verb: Verb, own: bool, values: list[t.Argument]
    ) -> t.Cards | None:
        is_source = parameter == verb.phrases[0][0] and not parameter.of
        if own and len(verb.zones) != 1:
            self.among_those_shown(noun)
        if own and noun.whose and not self.is_doer(noun.whose) and len(verb.zones) < 2:
            # `Discard a card from your opponent's hand`: it is they who discard it, and you who choose it.
            if self.doer != t.YOU or noun.whose == EACH or self.is_among(t.IN_PLAY, verb.zones):
                return self.refuse(
                    noun.start,
                    "is about another player",
                    "players use their own cards: name the player first",
                    noun.end,
                )
            values[0], chooser = noun.whose, None if noun.random or not noun.count else t.YOU
            cards = self.select(replace(noun, whose=None), verb.zones, parameter.of)
            return replace(cards, chooser=chooser) if isinstance(cards, t.Select) else cards
        if own and noun.cards and len(verb.zones) == 1 and (held := self.holder_of(noun)):
            values[0] = held
        cards = self.select(replace(noun, who=None), None if is_source else verb.zones, parameter.of, own)
        if own and cards and not is_source:  # it may have gone anywhere
            self.introduce(replace(noun, zones=()), "each" if self.doer == EACH_IN_TURN else "picked")
        return cards

    def from_where(self, noun: Noun) -> None:
        """`this card from your Abyss`: its line then works from there."""
        at = self.at
        is_known = noun.cards and not isinstance(noun.cards, t.Top)
        where = (
            self.zone() if is_known and self.take("from/in" if self.verb in ("exile", "banish") else "from") else None
        )
        if where is None or len(where[0]) > 1 or noun.zones not in ((), where[0]):
            self.back(at)
        elif where[0] != (t.IN_PLAY,):
            self.mention(noun, noun.cards, "from", where[0][0])

    def holder_of(self, noun: Noun) -> t.Who | None:
        """After `Look at your opponent's hand and choose a card.`, `Discard it` is done by them."""
        shown = next((each for each in reversed(self.mentions) if each.role == "shown"), None)
        if self.doer == t.YOU and shown and noun.zones == (self.lexicon.hand,) == (shown.zone,) and noun.cards:
            return t.Owner(noun.cards)
        return None

    def among_those_shown(self, noun: Noun) -> None:
        """After `Look at the top 3 cards`, `a Soul` is one of those."""
        if noun.cards or noun.zones or noun.whose or noun.among or not noun.determiner:
            return
        shown = next((each for each in reversed(self.mentions) if each.role == "shown"), None)
        if shown and shown.end <= noun.start:
            noun.among, noun.zones = t.Rest(self.recall(shown).name), (shown.zone,) if shown.zone else ()
            moved = any(each.role == "moved" and each.start > shown.start for each in self.mentions)
            noun.among = noun.among if moved else self.recall(shown)
