"""Playing cards by an effect, and verbs whose object has been said before them: `choose a Soul to destroy`."""

from itertools import pairwise

from cardwright.english import tree as t
from cardwright.english.parser.actions import Actions
from cardwright.english.parser.bounds import LESS
from cardwright.english.parser.lexicon import Blank
from cardwright.english.parser.quantities import Order
from cardwright.english.parser.reader import CANDIDATE, Noun, backtracks
from cardwright.english.parser.tokens import PATTERNS

_MOVES = frozenset(("send", "return", "put", "place", "add", "shuffle", "move"))


class Playing(Actions):
    @backtracks
    def play(self, subject: Noun | None) -> list[t.Step] | None:
        """`Play a Soul from your Abyss face-down`. What an effect plays is not paid for."""
        start = self.at
        noun = None if subject and subject.has_cards else self.objects(PATTERNS["without/under|in a/an/any/one"])
        if noun is None or noun.who or noun.parts:
            return None
        self.from_where(noun)
        self.among_those_shown(noun)
        if not (noun.zones or noun.cards or noun.among or self.sees("for/without/face")):
            return None
        self.introduce(noun)
        place = self.manner(t.Place(t.IN_PLAY))
        arrival = self.state_on_arrival(noun)
        place = self.manner(place)
        if place.slot or (place.whose and not self.is_doer(place.whose)):
            return self.refuse(start, "cannot be played to a place that the line sets", "say `put` in place of `play`")
        for frame in self.lexicon.orders.get("play", ()):
            blank = frame.parts[0] if frame.parts else None
            if isinstance(blank, Blank) and place.face_down == ("face-down" in frame.verb.key):
                order = Order(frame.verb, {blank.parameter.name: noun})
                steps = self._acts(order, start) if self._subject(order, frame, subject) else None
                searched = noun.zones == (self.lexicon.deck,) and not (noun.cards or noun.among)
                return steps and [*steps, *arrival, *[t.Shuffle(self.lexicon.deck, noun.whose or t.YOU)] * searched]
        return None

    @backtracks
    def done_to(self, noun: Noun) -> list[t.Step] | None:
        """From a verb on, in any of its forms, with its object left out."""
        self.verb = verb = self.lexicon.verbs.get(self.words[self.at], "")
        self.at += 1
        if verb in _MOVES:
            return self.moved(noun, self.destination(noun))
        return self.order_about(verb, noun) or self.moved_for_short(noun)

    @backtracks
    def passive(self, subject: Noun | None) -> list[t.Step] | None:
        """What follows `is` in `It is sent to the Dust`."""
        word = self.words[self.at]
        is_participle = word == "put" or (word != self.lexicon.verbs.get(word) and not word.endswith(("s", "ing")))
        return self.done_to(subject) if subject and subject.has_cards and is_participle else None

    @backtracks
    def choose_to(self, subject: Noun | None) -> list[t.Step] | None:
        """`Your opponent chooses one to send to the Dust.`"""
        start = self.at
        steps = self.choose(subject) if "to" in self.words[start:] else None
        chosen = self.last("cards")
        if not steps or not chosen or chosen.start < start or not self.take("(for) (them) to (be)"):
            return None
        zones = (chosen.zone,) if chosen.zone else ()
        noun = Noun(chosen.start, chosen.end, self.recall(chosen), kinds=chosen.kinds, zones=zones)
        if not zones and self.words[self.at] in ("discard", "sacrifice"):
            return None  # it has been chosen from all the cards in play, and these verbs take one's own
        done = self.done_to(noun)
        return done and steps + done

    @backtracks
    def empty_counter(self, subject: Noun | None) -> list[t.Step] | None:
        """`Remove all your opponent's Armor.`"""
        amount = self.amount() if self.numbers[self.at] else None
        self.take("of" if amount else "all (of)")
        who = self.possessive() if subject is None else None
        found = self.find(self.lexicon.player_numbers) if who else None
        if not found or found[0].sort != "counter":
            return None
        return [t.ChangeCounter(who, found[0].key, amount or t.Number(0), "take" if amount else "set")]

    @backtracks
    def next_turns_income(self, subject: Noun | None) -> list[t.Step] | None:
        """`You have 2 less mana next turn` is settled as that turn starts."""
        number, price = self.numbers[self.at], self.lexicon.play_price
        if not number or not price or ("next", "turn") not in pairwise(self.words) or (subject and subject.has_cards):
            return None
        self.at += 1
        word = self.take("less/fewer/more/extra/additional")
        found = self.find(self.lexicon.player_numbers) if word else None
        if not found or found[0].key != price.paid_in:
            return None
        return [t.ChangeCounter(self.doer, found[0].key, t.Number(number), "take" if word in LESS else "add")]

    @backtracks
    def fill(self, subject: Noun | None) -> list[t.Step] | None:
        """`Fill your board with 1/1 Recruits.`"""
        at = self.at
        slots = self.take("your (empty)") and self.find(self.lexicon.slot_words)
        self.at = self.at if slots else at
        is_yours = slots or self.zone() == ((t.IN_PLAY,), t.YOU)
        token = self.token(True) if subject is None and is_yours and self.take("with") else None
        home = self.lexicon.home
        return [t.Create(token, t.Place(t.IN_PLAY), t.EmptySlots(home))] if token and home else None

    @backtracks
    def trade_numbers(self, subject: Noun | None) -> list[t.Step] | None:
        """`Swap this Soul's ATTACK with the attacker's`, `Swap Health with another minion`."""
        start = self.at
        found = self.numbers_of() if subject is None else None
        if found is None and subject is None and self.kind in self.lexicon.main and (own := self.card_number()):
            found = self.this(start), [own]
        if found is None or len(found[1]) > 1 or not self.take("with (that) (of)"):
            return None
        first, second, number = self.fixed(found[0]), self.noun(), found[1][0]
        if second and not second.cards and not second.unique:
            second.other = True
        other = second and self.fixed(second)
        if self.take("'s") and self.sees(self.lexicon.card_numbers) and self.card_number() != number:
            return None
        usual = self.vocabulary.default_duration
        lasts = self.duration() or self.lasts or (t.Duration(usual) if usual else None)
        if not first or not other or not lasts or CANDIDATE in (first, other):
            return None
        names = [self.needed_name(start, part) for part in (2, 3)]
        steps: list[t.Step] = [
            t.Remember(self.as_it_stands(cards, number), name)
            for cards, name in zip((other, first), names, strict=True)
        ]
        for cards, name in zip((first, other), names, strict=True):
            steps.append(t.Modify(cards, (t.Change(number.key, t.ThatMany(name), "set"),), lasts))
        both = t.AllOf(tuple(t.Compare(t.Count(cards), ">=", t.ONE) for cards in (first, other)))
        return [t.If(both, tuple(steps))]
