"""From what a noun says to the cards that it means, which depends on where its verb looks."""

from dataclasses import replace

from cardwright.english import tree as t
from cardwright.english.parser.inflection import with_s
from cardwright.english.parser.modifiers import Modifiers
from cardwright.english.parser.reader import CANDIDATE, EACH, THIS, Mention, Noun, backtracks
from cardwright.english.parser.tokens import Phrases

NOT_THIS = t.Not(t.Related(CANDIDATE, "is", THIS))
#: What can follow a whole object.
CLAUSE_ENDS = frozenset(
    ("", ".", ",", ";", ":", ")", "(", "]", '"', "•", "and", "then", "or", "if", "unless", "to", "for", "instead")
) | {
    "at",
    "per",
    "while",
    "as",
    "in",
    "during",
    "where",
    "twice",
    "but",
    "when",
    "whenever",
    "only",
    "again",
    "[",
    "on",
    "after",
    "next",
    "each",
    "every",
}


class Selections(Modifiers):
    def players_noun(self) -> Noun | None:
        start = self.at
        who = self.player()
        return Noun(start, self.at, who=who, has_cards=False) if who else None

    def anyone(self, stop: Phrases | None = None) -> Noun | None:
        """Cards or players. `them` is cards, if it can be."""
        start = self.at
        if self.words[start] in ("them", "they"):
            return self.noun(stop) or self.players_noun()
        return self.players_noun() or self.noun(stop)

    @backtracks
    def objects(self, stop: Phrases | None = None, players: bool = False) -> Noun | None:
        """One noun, or `A and B`, or `A or B`."""
        read = self.anyone if players else self.noun
        at = self.at
        if self.take("both") and not self.sees("this/it/that/the/you/your/a/an/target"):
            self.at = at
        first = read(stop)
        if first is None or self.words[self.at] not in ("and", "or"):
            return first
        at, word = self.at, self.words[self.at]
        self.at += 1
        if first.has_cards:
            self.introduce(first)
        second = self._neighbours(first) or read(stop)
        follows = self.words[self.at]
        ends = (
            follows in CLAUSE_ENDS or (stop and self.sees(stop)) or follows[:1] in "+-" or follows in ("into", "onto")
        )
        if (
            second is None
            or not ends
            or not (second.determiner or second.cards or second.who or second.whose or second.where)
        ):
            self.back(at)
            return first
        if word == "or":
            either = self._one_or_other(first, second)
            if either is None:
                self.back(at)
            return either or first
        if self.verb in ("put", "place", "add", "return", "send") and second.count and not second.kinds and not stop:
            self.back(at)
            return first
        return Noun(first.start, self.at, parts=(first, second), kinds=first.kinds, plural=True)

    @backtracks
    def chosen(self) -> Noun | None:
        """`Choose a Soul. It`"""
        noun = self.noun() if self.take("choose") else None
        if noun is None or noun.who or not self.take(".|,|and"):
            return None
        return noun if self.take("it/they") or (self.take("that/those") and self.find(self.lexicon.kinds)) else None

    @backtracks
    def _neighbours(self, first: Noun) -> Noun | None:
        """`a minion and its neighbors`."""
        start = self.at
        if self.take("its neighbors/neighbours|(the) adjacent ones|the ones next to it") or (
            self.take("adjacent") and first.cards != THIS and self.find(self.lexicon.kinds)
        ):
            cards = first.cards or t.Them(self.needed_name(first.start))
            where = (t.Related(CANDIDATE, "beside", cards),)
            return Noun(start, self.at, kinds=self.lexicon.main, where=where, determiner="all", plural=True)
        return None

    def _one_or_other(self, first: Noun, second: Noun) -> Noun | None:
        """One pick among two sorts of thing: `an enemy minion or the enemy hero`, `a Soul or an ITEM`."""
        if not first.has_cards:
            first, second = second, first
        if first.count != t.ONE or first.who or second.cards:
            return None
        if not second.has_cards and isinstance(second.who, t.Players):
            return replace(first, who=EACH if second.who.which == "any" else second.who, end=self.at)
        if not second.has_cards or second.count not in (None, t.ONE) or second.random or second.other or first.other:
            return None
        if second.zones and not first.zones and not first.whose:
            first.zones, first.whose = second.zones, second.whose
        both = [self.filter_of(each) for each in (first, second)]
        if not both[0] or not both[1] or first.extreme or second.extreme:
            return None
        filters = [replace(each, zones=each.zones or (t.IN_PLAY,)) for each in both if each]
        where = (t.AnyOf(tuple(t.Fits(CANDIDATE, each) for each in filters)),)
        zones = tuple(dict.fromkeys(zone for each in filters for zone in each.zones))
        if self.verb in self.lexicon.orders and not first.zones and not second.zones and t.ATTACHED not in zones:
            zones, where = (), (t.AnyOf(tuple(t.Fits(CANDIDATE, replace(each, zones=())) for each in filters)),)
        return replace(first, kinds=(), zones=zones, whose=None, where=where, attachment=False, end=self.at)

    def _in_play(self, zone: str) -> bool:
        return zone == t.IN_PLAY or (zone in self.vocabulary.zones and self.vocabulary.zones[zone].in_play)

    def is_among(self, zone: str, home: tuple[str, ...]) -> bool:
        """Whether a verb that looks in `home` can reach a zone."""
        if not home or zone == t.IN_PLAY:
            return self._in_play(zone) and (not home or any(map(self._in_play, home)))
        return zone in home

    def filter_of(
        self, noun: Noun, home: tuple[str, ...] | None = None, kind: str | None = None, picks: bool = False
    ) -> t.Filter | None:
        """`home` is where a verb of the game looks, `(ANYWHERE,)` in an event, and None where any zone will do."""
        kinds, zones, where = noun.kinds, noun.zones, noun.where
        if kind and kinds and kind not in kinds:
            return self.refuse(
                noun.start, f"is not a {self.noun_for((kind,))}", f"say `{self.noun_for((kind,))}`", noun.end
            )
        if noun.other:
            where = (*where, *self._others(noun, picks))
        whose = None if noun.whose == EACH else noun.whose
        if noun.among and home not in (None, (t.ANYWHERE,)) and not all(self.is_among(z, home or ()) for z in zones):
            return None
        if home == (t.ANYWHERE,) or noun.among:
            return t.Filter(kinds, () if noun.among else zones, whose, noun.among, where, noun.extreme)
        if home is not None and not all(self.is_among(zone, home) for zone in zones):
            return self.refuse(noun.start, "is not where this verb can reach", self._reach(home), noun.end)
        zone = zones[0] if zones and zones != (t.IN_PLAY,) else home[0] if home else t.IN_PLAY
        if len(zones) > 1 or not self._in_play(zone):
            zones = () if home and zones == home[:1] else zones
            return t.Filter(kinds or ((kind,) if kind else ()), zones, whose, None, where, noun.extreme)
        held = (self.vocabulary.zones[zone].holds if zone != t.IN_PLAY else self.lexicon.staying) or kinds
        may_attach = self.lexicon.can_attach and (home is None or t.ATTACHED in home)
        if noun.attachment or (may_attach and kinds and not set(kinds) & {*self.lexicon.staying, *held}):
            if not may_attach or not (noun.attachment or home or noun.zones):
                return self._not_in_play(noun)
            return t.Filter(kinds, (t.ATTACHED,), whose, None, where, noun.extreme)
        if not set(kinds) <= set(held):
            return self._not_in_play(noun)
        if noun.any_card and home and may_attach and not kind and not noun.where:
            return t.Filter((), home, whose, None, where, noun.extreme)
        named = () if zone == t.IN_PLAY or (home and zone == home[0]) else zones
        kinds = kinds or ((kind,) if kind else self.lexicon.main if zone == t.IN_PLAY else held)
        return t.Filter(kinds, named, whose, None, where, noun.extreme)

    def _not_in_play(self, noun: Noun) -> t.Filter | None:
        pile = self.vocabulary.zones.get(self.lexicon.discards or self.lexicon.hand)
        hint = f"say `{self.noun_for()}`" + (f", or where it is: `from your {pile.names[0]}`" if pile else "")
        return self.refuse(noun.start, "cannot be in play, where this looks for it", hint, noun.end)

    def _reach(self, home: tuple[str, ...]) -> str:
        zone = self.vocabulary.zones.get(home[0]) if home else None
        return f"it takes cards {f'from the {zone.names[0]}' if zone and not zone.in_play else 'that are in play'}"

    def _others(self, noun: Noun, picks: bool) -> list[t.Condition]:
        """`another` is neither this card, nor one that has been chosen already."""
        tests: list[t.Condition] = [NOT_THIS]
        for each in self.mentions if picks or self.is_elsewhere(noun) else ():
            if each.sort == "cards" and each.end <= noun.start and each.value not in (None, THIS):
                chosen = each.role in ("picked", "subject", "object") or isinstance(each.value, t.Host)
                chosen = chosen and (picks or bool(self.verb) or "." in self.words[each.end : noun.start])
                if chosen and (not each.kinds or not noun.kinds or set(each.kinds) & set(noun.kinds)):
                    test = t.Not(t.Related(CANDIDATE, "is", self.recall(each)))
                    tests += [test] * (test not in tests)
        return tests

    def introduce(self, noun: Noun, role: str = "", zone: str = "") -> None:
        """Lets later words point back to it."""
        if noun.parts:
            for part in noun.parts:
                self.introduce(part, role, zone)
            values = tuple(each.value for each in self.mentions[-len(noun.parts) :] if each.sort == "cards")
            self.mention(noun, t.Both(values) if len(values) > 1 else None, role, zone)
        elif noun.has_cards:
            fixed = None if isinstance(noun.cards, t.Top) else noun.cards
            role = role or ("picked" if noun.count or noun.up_to or noun.unique else "")
            if fixed and not role and not zone and self.mentions and self.mentions[-1].start == noun.start:
                return
            self.mention(noun, fixed or t.Them(self.name_at(noun.start)), role, zone)

    def select(
        self, noun: Noun, home: tuple[str, ...] | None = None, kind: str | None = None, own: bool = False
    ) -> t.Cards | None:
        """The cards that a step takes. With `own`, its verb has a player for its subject."""
        if noun.parts:
            parts = [self.select(part, home, kind, own) for part in noun.parts]
            return t.Both(tuple(filter(None, parts))) if all(parts) else None
        if noun.cards:
            return self._fixed_cards(noun, home, kind)
        if not noun.has_cards:
            return None
        if noun.who and not noun.count:
            noun.who = None if self.verb not in self.lexicon.orders else noun.who
        count = noun.count
        if not count and not noun.up_to and not self._says_how_many(noun):
            table = self.vocabulary.zones.get(home[0]) if home else None
            if noun.determiner != "the" or not (table and table.shared):
                word = self.noun_for(noun.kinds)
                hint = f"say `a {word}`, `each {word}` or `this {word}`"
                why = "does not point back to any card" if noun.determiner == "the" else "does not say how many"
                return self.refuse(noun.start, why, hint, noun.end)
            count = t.ONE
        found = self.filter_of(noun, home, kind, picks=True)
        if found is None:
            return None
        chooser = None if noun.chooser is None or self.is_doer(noun.chooser) else noun.chooser
        if not own and self.doer != t.YOU and (count or noun.up_to) and not noun.random:
            chooser = noun.chooser or self.again(self.doer)
        if own:
            found = replace(found, whose=noun.whose) if noun.whose == EACH else found
            found = replace(found, whose=None) if found.whose and self.is_doer(found.whose) else found
        name = self.name_at(noun.start)
        select = t.Select(
            found, count, noun.up_to, noun.random, None if chooser == t.YOU and not own else chooser, None, name
        )
        if name and home and not found.among:
            full = replace(found, zones=found.zones or home[:1], whose=found.whose or (self.doer if own else None))
            self.in_full[name] = replace(select, filter=full, chooser=select.chooser or (self.doer if own else None))
        return select

    def _says_how_many(self, noun: Noun) -> bool:
        if noun.determiner == "all" or noun.unique or noun.among:
            return noun.determiner in ("all", "the", "")
        if noun.determiner not in ("", "the") or noun.plural is False:
            return False
        return bool(noun.whose or noun.where or noun.other or noun.zones or noun.start <= self.clause_start + 1)

    def _fixed_cards(self, noun: Noun, home: tuple[str, ...] | None, kind: str | None) -> t.Cards | None:
        if kind and noun.kinds and kind not in noun.kinds and noun.cards != THIS:
            return self.refuse(noun.start, f"is not a {self.noun_for((kind,))}", "", noun.end)
        if home is not None and noun.zones and not self.is_among(noun.zones[0], home) and noun.zones != (t.ATTACHED,):
            return self.refuse(noun.start, "is not where this verb can reach", self._reach(home), noun.end)
        return noun.cards

    def fixed(self, noun: Noun) -> t.Cards | None:
        """The cards of a noun inside another phrase. One that is to be picked is picked before its step."""
        if noun.cards or noun.who:
            return noun.cards
        if noun.count != t.ONE:
            return self.group(noun) if noun.unique else None
        name, cards = self.needed_name(noun.start), self.select(noun)
        if cards is None:
            return None
        self.mentions.append(Mention(noun.start, self.at, t.Choose(cards), "pick"))
        self.introduce(noun)
        return t.Them(name)

    def picks_since(self, start: int) -> list[t.Step]:
        picks = [each for each in self.mentions if each.sort == "pick" and each.start >= start]
        if picks:
            self.mentions = [each for each in self.mentions if each not in picks]
        return [each.value for each in picks]

    def group(self, noun: Noun, home: tuple[str, ...] | None = None, kind: str | None = None) -> t.Cards | None:
        """All that fit, for a count, a test or an event."""
        if noun.parts:
            parts = [self.group(part, home, kind) for part in noun.parts]
            return t.Both(tuple(filter(None, parts))) if all(parts) else None
        if noun.cards or not noun.has_cards:
            return noun.cards
        if self.words[noun.start] == "target" and noun.count and not noun.who:
            return self.fixed(noun)
        is_some = noun.count not in (None, t.ONE) or noun.determiner in ("next", "first")
        if noun.random or noun.chooser or noun.up_to or is_some:
            plural = with_s(self.noun_for(noun.kinds))
            return self.refuse(
                noun.start, "is picked, and nothing is picked here", f"say `{plural} you control`", noun.end
            )
        if noun.among and not (noun.kinds or noun.where or noun.whose or noun.extreme):
            return noun.among
        found = self.filter_of(noun, home, kind)
        return t.Select(found) if found else None
