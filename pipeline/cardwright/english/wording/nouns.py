"""Players, cards and places in words."""

from abc import ABC, abstractmethod
from typing import NamedTuple, assert_never

from cardwright.diagnostics import listed
from cardwright.english import tree
from cardwright.english.prose import one, phrase
from cardwright.english.wording.clauses import YOU, Clause, Noun, plural
from cardwright.english.wording.names import GameNames, is_single

IT = Noun("it")
_LIMITS = {"<=": "{} or less", ">=": "{} or more", "==": "exactly {}", "<": "less than {}", ">": "more than {}"}


class Setting(NamedTuple):
    """What the place of some cards in their clause says about them."""

    #: Where they are if their filter names no zone.
    zone: str = tree.IN_PLAY
    #: The player whose cards they are, and who picks them, unless the tree says otherwise.
    subject: tree.Who | None = None
    #: How all that fit are spoken of: `all Souls`, `each Soul`, `a Soul`, `Souls` or `Soul`.
    every: str = "all"
    kind: str | None = None


PLAIN = Setting()


def limit_words(operator: str, number: int) -> str:
    return _LIMITS.get(operator, "other than {}").format(number)


class NounWords(GameNames, ABC):
    @abstractmethod
    def amount(self, amount: tree.Amount) -> str: ...

    @abstractmethod
    def condition(self, condition: tree.Condition) -> Clause: ...

    @abstractmethod
    def so_many(self, amount: tree.Amount, singular: str, several: str) -> str: ...

    def who(self, who: tree.Who, any_one: bool = False) -> Noun:
        """With `any_one`, several players stand for any one of them, as they do in a filter or an event."""
        match who:
            case tree.Players(which="you"):
                return YOU
            case tree.Players():
                return self.tagged(Noun(self._players(who.which, any_one)), who.name)
            case tree.Controller(of=cards) | tree.Owner(of=cards):
                role, of = type(who).__name__.lower(), self.cards(cards, Setting(every="each"))
                return Noun("its " + role if of == IT else f"the {role} of {of.text}")
            case tree.ThatPlayer():
                return self.that(who.name, "player")
        assert_never(who)

    def _players(self, which: str, any_one: bool) -> str:
        if which == "active":
            return "the player whose turn it is"
        if which in ("opponent", "opponents") and self.vocabulary.most_players == 2:
            return "your opponent"
        if any_one:
            return "any player" if which in ("each", "any") else "an opponent"
        several = {"opponents": "each opponent", "each": "each player", "opponent": "an opponent of your choice"}
        return several.get(which, "a player of your choice")

    def cards(self, cards: tree.Cards, setting: Setting = PLAIN) -> Noun:
        match cards:
            case tree.This():
                return Noun(f"this {self.kinds_noun((self.kind,) if self.kind else ())}")
            case tree.Host():
                return Noun(f"the card that {self.cards(cards.of, Setting(every='a')).text} is attached to")
            case tree.Candidate():
                return IT
            case tree.Them():
                return self.that(cards.name)
            case tree.Rest():
                return Noun(f"the rest of {self.that(cards.name).text}", plural=True)
            case tree.Both():
                return Noun(listed((self.cards(part, setting).text for part in cards.parts), most=99), plural=True)
            case tree.Top():
                return self.tagged(self._top(cards), cards.name)
            case tree.Select():
                return self.tagged(self._select(cards, setting), cards.name)
        assert_never(cards)

    def _top(self, top: tree.Top) -> Noun:
        end, pile = "bottom" if top.bottom else "top", self.zone(top.zone, top.whose)
        if top.until:
            fits = one(self.described(top.until, False, Setting(tree.ANYWHERE)))
            return Noun(f"cards from the {end} of {pile}, up to and including {fits}", plural=True)
        if top.count == tree.ONE:
            return Noun(f"the {end} card of {pile}")
        if isinstance(top.count, tree.Number):
            return Noun(f"the {end} {top.count.value} cards of {pile}", plural=True)
        return Noun(f"{self.so_many(top.count, 'card', 'cards')} from the {end} of {pile}", plural=True)

    def _select(self, select: tree.Select, setting: Setting) -> Noun:
        singular, several = (self.described(select.filter, each, setting) for each in (False, True))
        picked = select.count is not None or select.up_to
        if select.players:
            players = self.who(select.players, any_one=picked).text
            singular, several = (f"{words}{', or' if picked else ', and'} {players}" for words in (singular, several))
        if is_single(select) and setting.every in ("all", "each"):
            return Noun(f"the {singular}")
        if not picked:
            forms = {"all": f"all {several}", "each": f"each {singular}", "a": one(singular), "plural": several}
            return Noun(forms.get(setting.every, singular), setting.every in ("all", "plural"))
        if select.count is None:
            words = f"any number of {several}"
        elif select.count == tree.ONE and not select.up_to:
            words = one(singular)
        else:
            words = phrase(select.up_to and "up to", self.so_many(select.count, singular, several))
        chooser = select.chooser or setting.subject or tree.YOU
        if select.random:
            words += " (at random)"
        elif self.notes or select.chooser:
            theirs = chooser == setting.subject != tree.YOU
            words += f" ({'they choose' if theirs else Clause(self.who(chooser), 'choose').statement()})"
        return Noun(words, select.count != tree.ONE)

    def described(self, among: tree.Filter, several: bool, setting: Setting = PLAIN) -> str:
        """`other Fire Souls you control with 500 or less ATTACK`."""
        before = [(test, self._adjective(test)) for test in among.where]
        adjectives = sorted((words for _, words in before if words), key=lambda words: words != "other")
        after = [self._qualifier(test, several) for test, words in before if not words]
        if among.extreme:
            after.append(f"with the {among.extreme[0]} {self.quantity(among.extreme[1], of_cards=True)}")
        kinds = among.kinds or ((setting.kind,) if setting.kind else ())
        return phrase(*adjectives, self.kinds_noun(kinds, several), self._where(among, setting), " and ".join(after))

    def _adjective(self, test: tree.Condition) -> str | None:
        match test:
            case tree.Not(tree.Related(tree.Candidate(), "is", tree.This())):
                return "other"
            case tree.Not(tree.InState(tree.Candidate(), "face-down")):
                return "face-up"
            case tree.InState(tree.Candidate(), "face-down" | "token" as state):
                return state
            case tree.HasTerm(tree.Candidate(), field, word):
                return self.term(field, word)
            case tree.Described(tree.Candidate(), adjective):
                return adjective
            case tree.Not(tree.HasTerm() | tree.InState(state="token") as inner) if words := self._adjective(inner):
                return f"non-{words}"
            case tree.AnyOf(tests) if all(each := [self._adjective(test) for test in tests]):
                return listed(each, "or")
        return None

    def _qualifier(self, test: tree.Condition, several: bool) -> str:
        match test:
            case tree.Compare(tree.NumberOf(tree.Candidate(), key, printed=False), operator, tree.Number(value)):
                return f"with {limit_words(operator, value)} {self.quantity(key, of_cards=True)}"
            case tree.Not(tree.Related(tree.Candidate(), "is", other)):
                return f"other than {self.cards(other).text}"
        clause = self.condition(test)
        if clause.subject == IT:
            return f"that {clause._replace(subject=Noun('', several)).predicate()}"
        said = clause.statement()
        return f"whose {said.removeprefix('its ')}" if said.startswith("its ") else f"(where {said})"

    def _where(self, among: tree.Filter, setting: Setting) -> str:
        if among.among:
            controlled = among.whose and self._controlled(among.whose, None)
            return phrase(controlled, f"from among {self.cards(among.among).text}")
        whose = among.whose or setting.subject
        if among.zones == (tree.ANYWHERE,) and setting.zone != tree.ANYWHERE:
            return phrase(whose and self._controlled(whose, setting.subject), "in any zone")
        return listed((self._in_zone(zone, whose, setting) for zone in among.zones or (setting.zone,)), "or")

    def _controlled(self, whose: tree.Who, subject: tree.Who | None) -> str:
        if whose == subject != tree.YOU:
            return "they control"
        return Clause(self.who(whose, any_one=True), "control").statement()

    def _in_zone(self, key: str, whose: tree.Who | None, setting: Setting) -> str:
        zone = self.vocabulary.zones.get(key)
        if key in (tree.IN_PLAY, tree.ANYWHERE, tree.ATTACHED) or (zone and zone.in_play):
            controlled = whose and self._controlled(whose, setting.subject)
            if key == tree.ATTACHED:
                return phrase(controlled, "attached to a card")
            if zone and zone.shared:
                return phrase(controlled, f"in the {zone.names[0]} zone")
            if zone and zone.holds and self._several_in_play():
                controlled = controlled or f"on {self.battlefield}"
                return controlled if zone.slots else f"{controlled} among the {zone.names[0]}"
            return controlled or ("" if key == tree.ANYWHERE else f"on {self.battlefield}")
        if key == tree.OUT_OF_THE_GAME:
            return "out of the game"
        theirs = whose and whose == setting.subject != tree.YOU and not (zone and zone.shared)
        return f"in their {self.zone_name(key)}" if theirs else f"in {self.zone(key, whose, any_one=True)}"

    def _several_in_play(self) -> bool:
        return sum(zone.in_play for zone in self.vocabulary.zones.values()) > 1

    def zone(self, key: str, whose: tree.Who | None, any_one: bool = False) -> str:
        """`your hand`, `any player's Abyss`, `the market`."""
        zone, name = self.vocabulary.zones.get(key), self.zone_name(key)
        name = plural(name) if zone and zone.slots else name
        if zone and zone.shared:
            return f"the {name}"
        return self.of_player(name, whose or tree.Players("any"), any_one or not whose)

    def of_player(self, thing: str, whose: tree.Who, any_one: bool = False) -> str:
        player = self.who(whose, any_one)
        return f"the {thing} of {player.text}" if len(player.text.split()) > 2 else f"{player.possessive} {thing}"

    def place(self, place: tree.Place, several: bool = False, unsaid: tree.Who | None = None) -> str:
        """`to its owner's hand`. `unsaid` is whose it is if the tree does not say: by default, each card's owner's."""
        zone, whose = self.vocabulary.zones.get(place.zone), place.whose or unsaid
        face = place.face_down and "face-down"
        if place.zone == tree.OUT_OF_THE_GAME:
            return "out of the game"
        if place.zone == tree.IN_PLAY or (zone and zone.in_play):
            control = whose and f"under {self.of_player('control', whose)}"
            return phrase(face, self._slot(place) or f"onto {self.battlefield}", control)
        if whose or (zone and zone.shared):
            name = self.zone(place.zone, whose)
        else:
            name = self.zone_name(place.zone)
            name = f"their owners' {plural(name)}" if several else f"its owner's {name}"
        if not zone or not zone.pile:
            return phrase(face, f"into {name}")
        ends = {"shuffled": f"into {name}, which is then shuffled", "either": f"on the top or the bottom of {name}"}
        return phrase(face, ends.get(place.end, f"on the {place.end} of {name}"))

    def _slot(self, place: tree.Place) -> str | None:
        slot = self.slot_noun()
        if not place.slot:
            return f"into an empty {slot}" if slot != "place" and place.zone != tree.IN_PLAY else None
        relation, other = place.slot[0], self.cards(place.slot[1], Setting(every="a")).text
        if relation == "same":
            return f"into the {slot} of {other} (if it is empty)"
        return f"into an empty {slot} {'next to' if relation == 'beside' else 'facing'} {other}"
