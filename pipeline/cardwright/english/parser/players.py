"""Players, their zones, and how long things last."""

from cardwright.english import tree as t
from cardwright.english.parser.reader import EACH, EACH_IN_TURN, THIS, Mention, Noun, backtracks
from cardwright.english.parser.references import References

PLAYER_WORDS = frozenset(
    [
        "you",
        "yourself",
        "your",
        "the",
        "each",
        "every",
        "both",
        "all",
        "a",
        "an",
        "any",
        "either",
        "target",
        "that",
        "they",
        "them",
        "he",
        "its",
        "their",
        "opponent",
        "opponents",
        "enemy",
        "this",
        "players",
        "another",
        "one",
        "defending",
    ]
)
_DETERMINERS = "the/each/every/both/all/a/an/any/either/target/that/your/another|one of your|each of your|all of your"


class Players(References):
    def opponents(self) -> t.Who:
        return t.OPPONENT if self.vocabulary.most_players <= 2 else t.Players("opponents")

    @backtracks
    def player(self) -> t.Who | None:
        if self.words[self.at] not in PLAYER_WORDS and self.words[self.at] not in self.lexicon.heroes:
            return None
        who = self._player()
        return None if self.words[self.at] == "'s" else who

    def _player(self) -> t.Who | None:
        start = self.at
        if self.take("you/yourself"):
            return t.YOU
        if self.take("they/them|he or she|him or her"):
            return self.that_player(False)
        who = self._named_player(start)
        if who is None:
            self.back(start)
            who = self._controller()
        if who is not None and who != t.YOU:
            name = getattr(who, "name", 0)
            again = t.ThatPlayer(name) if isinstance(who, t.Players) and self._is_chosen(who) else who
            self.mentions.append(Mention(start, self.at, again, "player"))
        return who

    def _is_chosen(self, who: t.Players) -> bool:
        return who.which == "any" or (who.which == "opponent" and self.vocabulary.most_players > 2)

    def _named_player(self, start: int) -> t.Who | None:
        determiner = self.take(_DETERMINERS)
        every = determiner.startswith(("each", "every", "both", "all"))
        which = self.take("other/enemy/opposing/defending/active/turn/current/chosen/own/friendly")
        if word := self.take("opponent/opponents"):
            which, plural = "enemy", word == "opponents"
            at = self.at
            if not (self.take("'s") and self.find(self.lexicon.heroes)):
                self.at = at
        elif hero := self.find(self.lexicon.heroes):
            plural = hero[1]
        elif determiner == "the" and which == "enemy" and self.words[self.at] in ("", ".", ",", "'s", "discards"):
            plural = False
        else:
            return None
        if determiner == "that" or which == "chosen":
            return self.that_player(True)
        if which in ("active", "turn", "current"):
            return t.Players("active")
        if which in ("other", "enemy", "opposing", "defending") or determiner == "another":
            if every or plural or self.vocabulary.most_players <= 2:
                return self.opponents()
            return t.Players("opponent", self.name_at(start, 1))
        if determiner == "your" or which == "friendly":
            return t.YOU
        if every or plural:
            return EACH
        return t.Players("any", self.name_at(start, 1)) if determiner not in ("", "the") else None

    def _controller(self) -> t.Who | None:
        """`its controller`, `that Soul's owner`, `the owner of that card`."""
        words, start = self.words, self.at
        if not {"controller", "owner", "controllers", "owners"}.intersection(words[start : start + 7]):
            return None
        if role := self.take("the controller/owner of"):
            noun = self.noun()
        else:
            noun = self.possessive_pronoun()
            if noun is None and (words[start] not in ("this", "that", "the") or not (noun := self._owned())):
                return None
            role = self.take("controller/owner/controllers/owners")
        cards = noun and self.fixed(noun)
        if not role or not cards:
            return None
        return t.Owner(cards) if "owner" in role else t.Controller(cards)

    def _owned(self) -> Noun | None:
        start = self.at
        noun = self.reference()
        if noun is None and self.take("the") and (adjective := self.find(self.lexicon.adjectives)):
            kind = self.find(self.lexicon.kinds)
            where = (t.Described(t.Candidate(), adjective),)
            noun = Noun(start, self.at, kinds=(kind[0],), where=where, unique=True) if kind else None
        return noun if noun and self.take("'s") else None

    def that_player(self, or_controller: bool) -> t.Who | None:
        """Who `they` are."""
        if self.doer != t.YOU:
            return self.again(self.doer)
        if mention := self.last("player"):
            who: t.Who = self.recall(mention)
            return who if who != EACH or self.verb in ("", "choose") else None
        if or_controller and (mention := self.last("cards")) and mention.value not in (None, THIS):
            return t.Controller(self.recall(mention))
        # `For each card in their hand, your opponent mills 1.`
        rest = self.words[self.at : self.at + 30]
        return t.OPPONENT if "for" in self.words[: self.at] and ("opponent" in rest or "other" in rest) else None

    def again(self, who: t.Who) -> t.Who:
        """The same player, without choosing anew."""
        if isinstance(who, t.Players) and self._is_chosen(who):
            self.needed_name(0)
            return t.ThatPlayer(who.name)
        return who

    def is_doer(self, who: t.Who | None) -> bool:
        name = getattr(self.doer, "name", 0)
        return who == self.doer or (bool(name) and who == t.ThatPlayer(name))

    @backtracks
    def possessive(self) -> t.Who | None:
        word = self.words[self.at]
        if word not in PLAYER_WORDS and word != "his":
            return None
        start = self.at
        who = self._player() if word not in ("you", "they", "them") else None
        if who is None or not self.take("'s"):
            self.back(start)
            word = self.take("your/their|his or her")
            who = t.YOU if word == "your" else self.that_player(False) if word else None
        self.take("own")
        return who

    @backtracks
    def zone(self) -> tuple[tuple[str, ...], t.Who | None] | None:
        """`your hand or Abyss`, `the battlefield`, `your side of the field`. The Abyss that is no one's is anyone's."""
        lexicon = self.lexicon
        if self.take("play"):
            return (t.IN_PLAY,), None
        whose = self.possessive()
        article = "" if whose else self.take("the/a/an/any/either/all/each/both")
        if not whose and self.take("enemy/opposing"):
            whose = t.OPPONENT
        if isinstance(whose, t.Players) and whose.which == "any":
            whose = EACH
        if (whose or article) and self.take("side/sides"):
            if self.take("of the") and not self.find(lexicon.in_play):
                return None
            return (t.IN_PLAY,), whose
        if self.find(lexicon.in_play):
            return (t.IN_PLAY,), None if whose == EACH else whose
        found = self.find(lexicon.zones)
        if not found:
            return None
        zones = [found[0]]
        while True:
            at = self.at
            if self.take("or|and/or|,|, or|and") or (self.words[at : at + 3] == ["and", "/", "or"] and self._skip(3)):
                self.take("(from/in) your" if whose == t.YOU else "")
                more = self.find(lexicon.zones)
                if more and (self.words[at] != "and" or self.words[self.at] not in ("into", "to", "on", "in")):
                    zones.append(more[0])
                    continue
            self.at = at
            break
        if whose is None and not zones[0].shared:
            is_own = zones[0].seen == "hidden" or zones[0].key == lexicon.hand
            whose = self.again(self.doer) if is_own and article in ("", "the") and not found[1] else EACH
        return tuple(zone.key for zone in zones), None if zones[0].shared else whose

    def _skip(self, words: int) -> bool:
        self.at += words
        return True

    @backtracks
    def duration(self, owner: t.Who | None = None) -> t.Duration | None:
        """`owner` is whose `next turn` it is, where the words do not say."""
        if self.take(
            "until (the) end of (the/this/your) turn|(for/during) this turn (only)|for the turn|until eot"
            "|for the rest of the/this turn|until the end phase (of) (this) (turn)|until the turn ends"
        ):
            return t.THIS_TURN
        if self.take("permanently|for the rest of the game|for good"):
            return t.PERMANENTLY
        start = self.at
        self.take("for/during/in|until (the) end of|for the rest of")
        if named := self.find(self.lexicon.durations):
            return t.Duration("named", named=named)
        self.at = start
        if named := self.find(self.lexicon.durations):
            return t.Duration("named", named=named)
        if word := self.take("(for) as long as|while|until"):
            controlled = self.take("you control")
            noun = self.reference() or self.own_name()
            if noun and noun.cards == THIS:
                ending = "leaves" if word == "until" else "is/remains/stays (face) (up) in/on"
                if controlled or (word != "until" and self.take("is alive|lives")):
                    return t.Duration("while this is in play")
                if self.take(ending) and self.zone() == ((t.IN_PLAY,), None):
                    return t.Duration("while this is in play")
            self.back(start)
        opening = self.take("until (the) end of|until (the) start/beginning of|until|during/on/in/for")
        whose = self.possessive()
        if whose is None and (self.take("its/their") or not opening or self.take("the") or self.sees("next")):
            whose = owner
        if whose is None or whose in (EACH, EACH_IN_TURN) or not self.take("next turn"):
            return None
        if not opening.startswith("until"):
            return t.Duration("during next turn", whose)
        return t.Duration("through next turn" if "end" in opening else "until next turn", whose)
