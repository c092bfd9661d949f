"""Going through piles: `search`, `shuffle`, `look at`, `reveal`, `scry`."""

from dataclasses import replace

from cardwright.english import tree as t
from cardwright.english.parser.moving import Destination, Moving
from cardwright.english.parser.reader import CANDIDATE, EACH, Noun, backtracks

_THEN = ",/./;/and (then)|, and (then)|then"


class Looking(Moving):
    @backtracks
    def search(self, subject: Noun | None) -> list[t.Step] | None:
        where = self.zone() if not (subject and subject.has_cards) else None
        if where is None and self.sees("for") and self.lexicon.deck:
            where = (self.lexicon.deck,), self.again(self.doer)
        noun = self.described() if where and self.take("for") else None
        if where is None or noun is None or noun.zones or noun.whose or not (noun.count or noun.up_to):
            return None
        noun.zones, noun.whose = where
        said = "it/them|that card|those cards"
        revealed = self._then(f"reveal {said.replace('|', '|reveal ')}")
        shuffle_first = self._then("shuffle (your/their) (deck/library)") and self.words[self.at] not in ("", ".", ")")
        at, verb = self.at, self.verb
        self.take(_THEN)
        self.verb = self.lexicon.verbs.get(
            self.take("add/adds/put/puts/place/send/summon|special summon").split(" ")[-1], ""
        )
        to = None
        if self.verb and self.take(said):
            to = self.destination(noun) or (
                Destination(self.manner(t.Place(t.IN_PLAY))) if self.verb == "summon" else None
            )
        self.verb = verb
        if to is None:
            self.back(at)
            if self.take(_THEN) and self.words[self.at + 1] == "it" and self.words[self.at] in self.lexicon.orders:
                self.back(at)  # `Search your deck for a Soul and play it`
                cards = self.select(noun)
                self.introduce(noun, "picked")
                return [t.Choose(cards), t.Shuffle(where[0][0], where[1] or t.YOU)] if cards else None
            self.back(at)
        if to and to.place.zone in where[0]:
            cards = self.select(noun)
            found = t.Move(self.once_more(noun), to.place, revealed)
            self._then("shuffle (your/their) (deck/library)" if shuffle_first else "")
            return [t.Choose(cards), t.Shuffle(to.place.zone, where[1] or t.YOU), found] if cards else None
        steps = (
            self.moved(noun, to or Destination(t.Place(self.lexicon.hand)), revealed)
            if to or self.lexicon.hand
            else None
        )
        at = self.at
        if self._then("shuffle/shuffles (your/their/the) (deck/library)|shuffle it") and not self.at_clause_end():
            self.back(at)
        return steps

    def _then(self, words: str) -> bool:
        at = self.at
        found = bool(self.take(_THEN) and self.take(words))
        self.at = self.at if found else at
        return found

    @backtracks
    def shuffle(self, subject: Noun | None) -> list[t.Step] | None:
        if steps := self.move(subject):
            return steps
        where = self.zone()
        if where is None and self.lexicon.deck and self.at_clause_end():
            shown = next((each for each in reversed(self.mentions) if each.role == "shown"), None)
            where = None if shown and "opponent" in self.words else ((self.lexicon.deck,), self.again(self.doer))
        if where is None or where[0] == (t.IN_PLAY,) or (subject and subject.has_cards):
            return None
        return [t.Shuffle(zone, where[1] or t.YOU) for zone in where[0]]

    @backtracks
    def show(self, subject: Noun | None) -> list[t.Step] | None:
        """`look at` and `reveal`."""
        if (self.verb == "look" and not self.take("at")) or (subject and subject.has_cards):
            return None
        noun = self._until() or self.whole_zone() or self.objects()
        if noun is None:
            return None
        self.among_those_shown(noun)
        if not (noun.zones or noun.cards or noun.where or noun.parts) and self.verb != "look" and self.lexicon.hand:
            noun.zones, noun.whose = (self.lexicon.hand,), noun.whose or self.again(self.doer)
        if (
            not noun.zones
            and not noun.cards
            and t.InState(CANDIDATE, "face-down") not in noun.where
            and self.verb != "look"
        ):
            noun.zones, noun.whose = (self.lexicon.hand,), noun.whose or self.again(self.doer)
        cards = self.select(noun)
        self.take("to your opponent|to all players" if self.verb != "look" else "")
        is_group = noun.plural is not False and not noun.among and (not noun.cards or isinstance(noun.cards, t.Top))
        self.introduce(noun, "shown" if is_group else "picked")
        if isinstance(cards, t.Top) and cards.until:
            found = t.Select(replace(cards.until, among=t.Them(cards.name)))
            self.mention(Noun(self.at - 1, kinds=cards.until.kinds), found, zone=cards.zone)
        return [t.Show(cards, self.again(self.doer) if self.verb == "look" else EACH)] if cards else None

    @backtracks
    def _until(self) -> Noun | None:
        """`cards from the top of your deck until you reveal a Soul`."""
        start = self.at
        where = self.zone() if self.take("cards from (the) (top) (of)") else None
        said = where and self.take("until you/they reveal/reveals/find/finds/hit")
        noun = self.described() if said else None
        found = noun and noun.count == t.ONE and self.filter_of(noun, (t.ANYWHERE,))
        if not where or not found:
            return None
        top = t.Top(t.ONE, where[0][0], where[1] or t.YOU, until=found, name=self.needed_name(start))
        return Noun(start, self.at, top, zones=where[0], whose=where[1], plural=True)

    @backtracks
    def scry(self, subject: Noun | None) -> list[t.Step] | None:
        start, deck = self.at, self.lexicon.deck
        count = self.amount() if subject is None and deck else None
        if count is None:
            return None
        name = self.needed_name(start)
        some = t.Select(t.Filter(among=t.Them(name)), up_to=True)
        back = t.Move(t.Rest(name), t.Place(deck), any_order=True)
        return [t.Show(t.Top(count, deck, name=name), t.YOU), t.Move(some, t.Place(deck, end="bottom")), back]
