"""What a player is let off: `You lose no Life when this Soul is destroyed`, `You can play this for free`."""

from dataclasses import replace

from cardwright.english import tree as t
from cardwright.english.parser.conduct import Conduct
from cardwright.english.parser.lexicon import Blank, Frame
from cardwright.english.parser.reader import EACH, THIS, Noun, backtracks
from cardwright.english.parser.traits import Trait


class Waivers(Conduct):
    def conduct(self, subject: Noun) -> list[Trait] | None:
        if not subject.has_cards and (rule := self.toll(subject) or self._plays_free(subject)):
            return [Trait(rule=rule, stands=True)]
        return super().conduct(subject)

    def toll_frame(self) -> Frame | None:
        """Takes the unit of a rule such as `{soul} falls for {n} Life`, which says what the loss of a card costs."""
        for frame in self.lexicon.frames.get("fall", ()):
            blank = frame.parts[0] if len(frame.parts) == 1 else None
            if frame.subject and isinstance(blank, Blank) and blank.unit and self.find(blank.unit):
                return frame
        return None

    def toll_rule(self, frame: Frame, cards: t.Cards, change: int | None, start: int) -> t.Rule:
        """With no `change`, it costs nothing."""
        card, number = frame.verb.parameters
        name = self.needed_name(start, 4)
        event = t.Event(frame.verb.key, ((card.name, cards),), names=((number.name, name),))
        to = (
            t.Arithmetic(t.ThatMany(name), "+" if change > 0 else "-", t.Number(abs(change))) if change else t.Number(0)
        )
        return t.Adjust(event, number.name, to)

    @backtracks
    def toll_change(self) -> tuple[Frame, int | None] | None:
        """`don't lose Life`, `loses 1 less Life`."""
        change = None
        if not self.take("do/does not lose/pay (any)|lose/loses/pay/pays no"):
            change = self.numbers[self.at] if self.take("lose/loses") else None
            self.at += 1
            word = self.take("less/fewer/more/additional/extra") if change else ""
            if not word or not change:
                return None
            change = -change if word in ("less", "fewer") else change
        frame = self.toll_frame()
        return (frame, change) if frame else None

    @backtracks
    def toll(self, subject: Noun) -> t.Rule | None:
        start, found = self.at, self.toll_change()
        said = self.take("when/whenever/if/for/from") if found else ""
        noun = self.noun() if said else None
        if not found or not noun or noun.who:
            return None
        ending = self.take("is/are/being destroyed|dies/die/dying|'s destruction")
        if not ending and said not in ("for", "from"):
            return None
        is_own = isinstance(subject.who, t.Controller) or subject.who == EACH or noun.cards
        if noun.cards == THIS and subject.who == t.OPPONENT:
            return None
        cards = self.group(
            replace(noun, zones=(), whose=noun.whose or (None if is_own else subject.who)), (t.ANYWHERE,)
        )
        fits = is_own or noun.whose in (None, subject.who)
        return self.toll_rule(found[0], cards, found[1], start) if cards and fits else None

    @backtracks
    def _plays_free(self, subject: Noun) -> t.Rule | None:
        price = self.lexicon.play_price
        noun = self.noun() if price and self.take("can/may play/cast/summon") else None
        if not price or not noun or not (noun.cards == THIS or (noun.plural and not noun.count and not noun.cards)):
            return None
        self.take("from your hand")
        if noun.zones not in ((), (self.lexicon.hand,)) or not self.free_of_charge():
            return None
        cards = self.group(replace(noun, zones=(t.ANYWHERE,), whose=subject.who), (t.ANYWHERE,))
        return t.Boost(cards, (t.Change(price.key, t.Number(0), "set"),)) if cards else None
