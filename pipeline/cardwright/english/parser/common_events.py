"""The events that every game has, such as `enters play` and `is targeted`, and who or what causes an event."""

from dataclasses import dataclass, field, replace

from cardwright.english import tree as t
from cardwright.english.parser.bounds import Bounds, Ranges
from cardwright.english.parser.reader import CANDIDATE, EACH, THIS, Noun, backtracks
from cardwright.english.parser.tokens import Phrases
from cardwright.english.vocabulary import Parameter

CARD, PLAYER = Parameter("card", "card"), Parameter("player", "player")
_OF_A_MOVE = (CARD, Parameter("zone", "zone"), Parameter("from", "zone"))
_OF_EVERY_GAME = frozenset(
    [
        "summon",
        "target",
        "choose",
        "become",
        "leave",
        "put",
        "send",
        "return",
        "add",
        "place",
        "move",
        "shuffle",
        "enter",
        "come",
        "go",
    ]
)
_EFFECTS = "(card) effect/effects/ability/abilities"


@dataclass(slots=True)
class Happening:
    verb: str
    parameters: tuple[Parameter, ...]
    #: The plain form of the word that said it.
    word: str
    given: dict[str, Noun | Bounds | t.Place | str] = field(default_factory=dict)
    #: The parameter that is the subject of the sentence.
    subject: str = ""
    by: Noun | None = None
    unit: Phrases | None = None
    #: How much has had to be assumed. The likeliest reading has the least.
    doubt: int = 0
    end: int = 0
    #: `your second Wits each turn`
    ordinal: int = 0
    #: Whether `it` is never one of its cards.
    unsaid: bool = False


class CommonEvents(Ranges):
    @backtracks
    def agent(self) -> Noun | None:
        """`by your opponent's Wits`, `by spells or abilities`, `by a card effect`."""
        self.take("by/of/with")
        start = self.at
        if player := self.players_noun():
            return player
        noun = self.noun() if not self.take("the effect/effects/ability/abilities of") else None
        if noun is None and self.at > start:
            noun = self.noun()
            return noun and replace(noun, any_card=True)
        if noun is None:
            self.take("a/an/any")
            whose = self.possessive() or (t.OPPONENT if self.take("enemy/opposing") else None)
            word = self.take(_EFFECTS)
            kinds = tuple(dict.fromkeys(self.lexicon.staying)) if "abilit" in word else ()
            noun = Noun(start, self.at, kinds=kinds, whose=whose, any_card=True) if word else None
        elif self.take("('s) effect/effects/ability/abilities"):
            noun.any_card = True
        if noun is None:
            return None
        at = self.at
        other = self.agent() if self.words[at] in ("or", "and") and self.take("or/and") else None
        if other and other.has_cards and not (other.where or noun.where or other.cards or noun.cards):
            kinds = (*noun.kinds, *other.kinds) if noun.kinds and other.kinds else ()
            noun = replace(noun, kinds=kinds, whose=noun.whose or other.whose, any_card=True)
        else:
            self.back(at)
        while noun.any_card and not noun.cards and self.sees("you/your/an/that/the") and self.modifier(noun):
            pass
        return replace(noun, zones=()) if noun.zones == (t.IN_PLAY,) else noun

    @backtracks
    def common_event(self, subject: Noun, passive: bool, word: str, agent: Noun | None) -> Happening | None:
        if word not in _OF_EVERY_GAME:
            return None
        self.at += 1
        each = Happening("", (CARD,), word, {"card": subject}, "card")
        if word == "summon" or (word in ("target", "choose", "return", "send", "put", "add") and not passive):
            if not passive:
                agent, noun = subject, self.noun()
                if noun is None or noun.count not in (None, t.ONE):
                    return None
                each.given["card"] = subject = noun
            if word == "summon":
                subject.whose = subject.whose or (agent.who if agent else None)
                return replace(each, verb=t.ENTERS_PLAY)
            passive = True
        if not subject.has_cards or subject.who:
            return None
        if (word in ("target", "choose") and passive) or (word == "become" and self.take("the/a target")):
            self.take("as a/the target")
            source = self.agent() if self.sees("by/of/with") else None
            if source and agent and not agent.has_cards:
                source.whose = source.whose or agent.who
            agent = source or agent
            if agent and not agent.has_cards:
                agent = Noun(agent.start, agent.end, whose=agent.who, any_card=True)
            return replace(each, verb=t.TARGETED, by=agent)
        if word == "leave" and not passive:
            where = self.zone()
            if where and len(where[0]) == 1 and where[0] != (t.IN_PLAY,):
                each.given["from"] = t.Place(where[0][0], None if where[1] == EACH else where[1])
                return replace(each, verb=t.GOES_TO, parameters=_OF_A_MOVE)
            return replace(each, verb=t.LEAVES_PLAY) if where and where[0] == (t.IN_PLAY,) else None
        if word not in (
            ("put", "send", "return", "add", "place", "move", "shuffle")
            if passive
            else ("enter", "come", "go", "return")
        ):
            return None
        if word == "enter" and (self.words[self.at] in (",", "or", "", ":", "with") or self.in_a_slot(subject, True)):
            return replace(each, verb=t.ENTERS_PLAY)
        origin = self.zone() if self.take("from") else None
        self.take("to/into/onto/in")
        where = self._owners_zone() or self.zone()
        if where is None or len(where[0]) > 1:
            return None
        if where[0] == (t.IN_PLAY,):
            subject.whose = subject.whose or where[1] or (t.YOU if self.take("under your control") else None)
            return replace(each, verb=t.ENTERS_PLAY) if not origin and word != "return" else None
        is_anyones = where[1] == EACH or self.words[self.at - 2] in ("the", "to")  # `is returned to the hand`
        each.given["zone"] = t.Place(where[0][0], None if is_anyones else where[1])
        if self.take("from") and not self.take("anywhere"):
            origin = self.zone()
            if origin is None:
                return None
        if origin:
            each.given["from"] = t.Place(origin[0][0], None if origin[1] == EACH else origin[1])
        if agent and not agent.has_cards and subject.cards != THIS:
            subject.whose = subject.whose or agent.who
        return replace(each, verb=t.GOES_TO, parameters=_OF_A_MOVE, by=self.agent() if self.sees("by") else None)

    def in_a_slot(self, noun: Noun, bare: bool = False) -> bool:
        """`is played in the opposing lane`, `enters an adjacent lane`."""
        at = self.at
        if not self.lexicon.slots or noun.cards or not (self.take("in/into/to") or bare):
            return False
        self.at -= 1
        kept, self.words[self.at] = self.words[self.at], "in"
        start, test = self.at, self.in_slot(CANDIDATE)
        self.words[start] = kept
        noun.where += (test,) if test else ()
        self.at = self.at if test else at
        return test is not None

    @backtracks
    def _owners_zone(self) -> tuple[tuple[str, ...], None] | None:
        found = self.find(self.lexicon.zones) if self.take("its/their owner/owners 's") else None
        return ((found[0].key,), None) if found else None
