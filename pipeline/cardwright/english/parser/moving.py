"""Moving cards: `return`, `put`, `send`, `shuffle`, `search`, `look at`, `reveal`."""

from dataclasses import dataclass, replace
from typing import Literal

from cardwright.english import tree as t
from cardwright.english.parser.orders import Orders
from cardwright.english.parser.reader import EACH, THIS, Noun, backtracks
from cardwright.english.parser.tokens import PATTERNS

_SHORT = frozenset(
    ("bounce", "exile", "banish", "remove", "revive", "resurrect", "reanimate", "recruit", "summon", "trash", "discard")
)


@dataclass(slots=True)
class Destination:
    place: t.Place
    any_order: bool = False
    random_order: bool = False


class Moving(Orders):
    @backtracks
    def move(self, subject: Noun | None) -> list[t.Step] | None:
        """From just after `return`, `put`, `add` and the like."""
        start = self.at
        if subject and subject.has_cards:
            return self.moved(subject, self.destination(subject)) if self.verb in ("return", "go", "move") else None
        if self.sees("to/into/onto/on") and (first := self.destination(Noun(start))):  # `Add to your hand a Soul…`
            noun = self.objects()
            return self.moved(noun, first) if noun else None
        for stop in (None, PATTERNS["in/on"]):
            noun = self.whole_zone() or self.objects(stop)
            if noun is None:
                return None
            self.from_where(noun)
            if self.verb not in ("return", "send"):
                self.among_those_shown(noun)
            if steps := self.moved(noun, self.destination(noun)):
                return steps
            self.back(start)
        return None

    @backtracks
    def gained_to(self, steps: list[t.Step]) -> list[t.Step] | None:
        """What follows `Gain a Shilling` in `Gain a Shilling to your hand`."""
        gained = self.last("cards")
        picks = any(isinstance(value, t.Select) for step in steps for _, value in getattr(step, "arguments", ()))
        if not gained or not picks or not self.sees("to/into/onto"):
            return None
        noun = Noun(gained.start, gained.end, self.recall(gained), kinds=gained.kinds)
        return self.moved(noun, self.destination(noun))

    @backtracks
    def move_for_short(self, subject: Noun | None) -> list[t.Step] | None:
        """Verbs that say where cards go: `bounce`, `exile`, `revive`, `summon`."""
        noun = None if subject and subject.has_cards else self.whole_zone() or self.objects()
        return self.moved_for_short(noun) if noun else None

    def moved_for_short(self, noun: Noun) -> list[t.Step] | None:
        lexicon, verb = self.lexicon, {"mill": "discard", "resummon": "revive"}.get(self.verb, self.verb)
        if verb not in _SHORT or (verb == "remove" and not self.take("from the game|from play")):
            return None
        self.from_where(noun)
        pile = (
            lexicon.discards
            if verb in ("revive", "resurrect", "reanimate")
            else lexicon.deck
            if verb == "recruit"
            else ""
        )
        if pile and not noun.zones and not noun.cards:
            noun.zones, noun.whose = (pile,), noun.whose or self.again(self.doer)
            noun.random |= verb == "recruit" and not noun.up_to
        zone = t.IN_PLAY
        if verb in ("exile", "banish", "remove"):
            zone = lexicon.zone_called("exile", "banishment") or t.OUT_OF_THE_GAME
        elif verb in ("bounce", "trash", "discard"):
            zone = (
                lexicon.hand
                if verb == "bounce"
                else lexicon.zone_called("trash")
                if verb == "trash"
                else lexicon.discards
            )
        if verb not in ("exile", "banish", "bounce") or noun.any_card:
            self.among_those_shown(noun)
        if not zone or (verb == "discard" and not (noun.among or (noun.cards and noun.zones == (lexicon.deck,)))):
            return None
        to = self.destination(noun) if zone == t.IN_PLAY or self.sees("to") else None
        if to and to.place.zone != zone:
            return None
        return self.moved(noun, to or Destination(self.manner(t.Place(zone))))

    @backtracks
    def draw_such_a_card(self, subject: Noun | None) -> list[t.Step] | None:
        """`Draw a Beast` takes one from the deck at random."""
        noun = None if subject and subject.has_cards else self.noun()
        if noun and noun.cards:  # `Reveal the top card. If it is a Beast, draw it.`
            is_in_deck = noun.zones == (self.lexicon.deck,) and self.lexicon.hand
            return self.moved(noun, Destination(t.Place(self.lexicon.hand))) if is_in_deck else None
        deck, hand = self.lexicon.deck, self.lexicon.hand
        if noun and self.is_looking():
            self.among_those_shown(noun)
            return self.moved(noun, Destination(t.Place(hand))) if noun.among else None
        if self.verb != "draw":
            return None
        if not noun or not (noun.kinds or noun.where or noun.extreme) or noun.zones not in ((), (deck,)) or not deck:
            return None
        noun.zones, noun.whose = (deck,), noun.whose or self.again(self.doer)
        noun.count = noun.count or (t.ONE if noun.extreme else None)
        noun.random = bool(noun.count) and not noun.up_to
        cards = self.select(noun) if hand and self.is_doer(noun.whose) else None
        self.introduce(noun, "moved", hand)
        return [t.Move(cards, t.Place(hand))] if cards else None

    @backtracks
    def destination(self, noun: Noun) -> Destination | None:
        lexicon, back = self.lexicon, self.take("back")
        home = noun.zones[0] if len(noun.zones) == 1 else ""
        place: t.Place | None = None
        if edge := self.take("on/to/onto/at (the) top/bottom|on/to/at (either) (the) top or (the/on) (the) bottom"):
            end: Literal["top", "bottom", "either"] = (
                "either" if " or " in edge else "top" if "top" in edge else "bottom"
            )
            place = self._zone_place() if self.take("of") else t.Place(lexicon.deck)
            place = replace(place, end=end) if place and place.zone and place.zone != t.IN_PLAY else None
        elif self.take("to/into/onto/in/on"):
            place = self._slot_place(noun) or self._zone_place()
            if place is None and back:
                self.at -= 1
        if place is None and not edge and (back or self.verb == "shuffle") and home == lexicon.deck != "":
            self.take("in" if self.verb == "shuffle" and not self.sees("in any") else "")
            place = t.Place(home)
        if place is None:
            return None
        order = self.take("in any order|in a/any random order|in the order of your choice|in the same order")
        self.take("after it resolves|after use/resolution" if noun.cards == THIS else "")
        at = self.at
        if noun.cards and self.take("instead of (to)") and not self.zone():
            self.back(at)
        place = replace(place, end="shuffled") if self.verb == "shuffle" else place
        if place.zone in self.vocabulary.zones and self.vocabulary.zones[place.zone].seen != "open":
            self.take("face down")
        place = self.manner(place) if place.zone == t.IN_PLAY else place
        return Destination(place, order in ("in any order", "in the order of your choice"), "random" in order)

    @backtracks
    def _zone_place(self) -> t.Place | None:
        if self.take("its/their/the owner/owners 's") or (self.doer == t.YOU and self.take("their")):
            found = self.find(self.lexicon.zones)
            return t.Place(found[0].key) if found else None
        where = self.zone()
        if where is None or len(where[0]) > 1:
            return None
        is_said = self.words[self.at - 2] in ("your", "'s", "their", "own") or where[0] == (t.IN_PLAY,)
        return t.Place(where[0][0], where[1] if is_said and where[1] != EACH else None)

    @backtracks
    def _slot_place(self, noun: Noun) -> t.Place | None:
        slots = self.lexicon.slot_words
        if not slots:
            return None
        start = self.at
        if self.verb == "move" and not noun.parts and (noun.cards or noun.count == t.ONE or noun.unique):
            self.moving = noun.cards or t.Them(self.needed_name(noun.start))
        found = self.slot()
        self.moving = None
        if found and not isinstance(found[1], str):
            self.take("if it is empty|that is empty")
            relation: Literal["same", "beside", "facing"] = found[0]  # type: ignore[assignment]
            return t.Place(t.IN_PLAY, slot=(relation, found[1]))
        self.back(start)
        self.take("a/an/another/any/the|one of|a different")
        whose = self.possessive()
        self.take("other")
        self.take("empty/open/free/unoccupied")
        if not self.find(slots):
            return None
        if self.take("you control|on your side (of) (the) (field/battlefield)"):
            whose = t.YOU
        self.take("of your choice")
        return t.Place(t.IN_PLAY, None if self.verb == "move" and whose == t.YOU else whose)

    def manner(self, place: t.Place) -> t.Place:
        """What more is said of a card that comes into play: `face-down`, `under your control`, `in this lane`."""
        while place.zone == t.IN_PLAY:
            at = self.at
            if self.free_of_charge():
                continue
            if face := self.take("face up/down"):
                place = replace(place, face_down=face == "face down")
            elif (self.take("under") and (whose := self.possessive()) and self.take("control")) or (
                self.at == at and self.take("for") and (whose := self.player()) and not self.sees("in/on")
            ):
                place = replace(place, whose=whose)
            elif self.at == at and self.take("in/into/to") and not place.slot and (slot := self._slot_place(Noun(at))):
                place = replace(place, slot=slot.slot, whose=place.whose or slot.whose)
            else:
                self.back(at)
                break
        return place

    def moved(self, noun: Noun, to: Destination | None, revealed: bool = False) -> list[t.Step] | None:
        if to is None or noun.who:
            return None
        place, zones = to.place, self.vocabulary.zones
        if place.zone == t.IN_PLAY and not self._can_enter(noun, place):
            return None
        if place.zone in zones and zones[place.zone].in_play and not noun.zones:
            return None
        if noun.any_card and not (noun.zones or noun.among or noun.whose or noun.where or noun.cards):
            hint = "say `from your hand`, or `in play`"
            return self.refuse(noun.start, "does not say where it is", hint, noun.end)
        is_anyones = not (noun.zones or noun.among or noun.whose or noun.cards or noun.parts or noun.unique)
        if is_anyones and place.whose == t.YOU and place.zone != t.IN_PLAY:
            return self.refuse(
                noun.start, "does not say whose it is, or where", "say `you control`, or where it is", noun.end
            )
        cards = self.select(noun)
        if cards is None:
            return None
        if to.random_order:
            cards = t.Select(t.Filter(among=cards), t.Count(cards), random=True) if noun.cards else None
        is_own = noun.cards == THIS or (noun.whose is not None and noun.whose == place.whose)
        if (place.whose and is_own and place.zone != t.IN_PLAY and (noun.cards != THIS or place.whose == t.YOU)) or (
            place.zone == t.IN_PLAY and place.whose == t.YOU and (noun.zones or noun.cards == THIS)
        ):
            place = replace(place, whose=None)
        elif place.zone == t.IN_PLAY and place.whose is None and self.doer != t.YOU and self.verb != "move":
            place = replace(place, whose=self.again(self.doer))
        searched = (
            [] if noun.cards or noun.among else [z for z in noun.zones if z in zones and zones[z].seen == "hidden"]
        )
        revealed = revealed or (bool(searched) and place.zone == self.lexicon.hand and self.is_doer(noun.whose))
        if cards is None:
            return None
        steps: list[t.Step] = [t.Move(cards, place, revealed, to.any_order)]
        if searched and (noun.count or noun.up_to) and place.zone not in searched:
            steps += [t.Shuffle(zone, self.again(noun.whose or t.YOU)) for zone in searched]
        self.introduce(noun, "moved" if noun.among else "picked", place.zone)
        if place.zone == t.IN_PLAY:
            return steps + self.state_on_arrival(noun)
        at = self.at
        if self.words[at] == "until" and not noun.cards and self.duration() == t.Duration("while this is in play"):
            gone = self.once_more(noun)
            back = t.Whenever(
                t.Event(t.LEAVES_PLAY, (("card", THIS),)), (t.Move(gone, t.Place(t.IN_PLAY, t.Owner(gone))),)
            )
            return [*steps, t.Lasting((back,), t.PERMANENTLY, once=True)] if noun.zones in ((), (t.IN_PLAY,)) else None
        self.back(at)
        return steps

    def _can_enter(self, noun: Noun, place: t.Place) -> bool:
        is_in_play = noun.zones == (t.IN_PLAY,) or not (noun.zones or noun.cards or noun.among or noun.parts)
        if is_in_play and self.verb != "move":
            pile = self.vocabulary.zones.get(self.lexicon.discards or self.lexicon.hand)
            hint = f"say where it is: `from your {pile.names[0]}`" if pile else ""
            return bool(self.refuse(noun.start, "would be in play already", hint, noun.end))
        if noun.kinds and not set(noun.kinds) & set(self.lexicon.staying) and noun.cards != THIS:
            return bool(self.refuse(noun.start, "has no place in play", f"say `{self.noun_for()}`", noun.end))
        noun.kinds = noun.kinds or (self.lexicon.main if not noun.cards else ())
        return True

    def state_on_arrival(self, noun: Noun) -> list[t.Step]:
        """`Return it to the battlefield USED.`"""
        at = self.at
        if self.take("with"):
            if steps := self._arrives_with(noun):
                return steps
            self.back(at)
        adjective = self.find(self.lexicon.adjectives)
        for frame in self.lexicon.orders.get("become", ()) if adjective else ():
            part = frame.parts[0] if len(frame.parts) == 1 else None
            if frame.subject and isinstance(part, dict) and adjective.lower() in part:
                return [t.Act(frame.verb.key, ((frame.subject.name, self.once_more(noun)),))]
        if adjective and (verb := self.lexicon.verbs.get(adjective.lower())):  # `Frozen`
            steps = self.order_about(verb, replace(noun, cards=self.once_more(noun), zones=(), count=None))
            if steps:
                return steps
        self.at = at
        return []

    def _arrives_with(self, noun: Noun) -> list[t.Step] | None:
        """`with 1 Health`, `with +1/+1 and Rush`, `with a doom counter on it`."""
        start, verb = self.at, self.verb
        arrived = Noun(noun.start, noun.end, self.once_more(noun), kinds=noun.kinds)
        self.verb = "get"
        steps, self.verb = self.put_marks(arrived), verb
        if steps:
            self.take("on it/them")
            return steps
        traits = self.traits(arrived, "give") or []
        is_signed = any(word[:1] in ("+", "-") or word in ("more", "less") for word in self.words[start : self.at])
        for each in traits:
            each.duration = each.duration or t.PERMANENTLY
            each.change = each.change if is_signed or not each.change else replace(each.change, how="set")
        return self.as_steps(arrived, traits) if traits else None

    def put_marks(self, subject: Noun | None) -> list[t.Step] | None:
        raise NotImplementedError
