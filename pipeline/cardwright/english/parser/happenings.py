"""Matches what is said to happen against the game's verbs, in any voice, and against the events of every game."""

from dataclasses import replace

from cardwright.english import tree as t
from cardwright.english.parser.bounds import Bounds
from cardwright.english.parser.common_events import CommonEvents, Happening
from cardwright.english.parser.lexicon import Blank, Frame
from cardwright.english.parser.reader import CANDIDATE, Noun, backtracks
from cardwright.english.parser.tokens import Phrases
from cardwright.english.vocabulary import Parameter

#: The number of `draws a card`, which happens once for each card.
EACH_ONE = Bounds((), bare=True)


class Happenings(CommonEvents):
    @backtracks
    def happenings(self, subject: Noun, passive: bool, agent: Noun | None = None) -> list[Happening] | None:
        """From the verb on. Twin verbs give one each, where the words do not say which."""
        word = self.lexicon.verbs.get(self.words[self.at], "")
        start, found = self.at, []
        frames = self.lexicon.frames
        if word == "attack" and self.words[start + 1] == "and" and (kills := self._attacks_and_kills(subject)):
            return kills
        if word == "attack" and passive and self.lexicon.slots and (attack := self._attack_on(subject)):
            return [attack]
        if word == "die" and word not in frames and not passive:
            word, passive = "destroy", True
        tries = [(frame, 1, passive) for frame in frames.get(word, ())]
        if self.words[max(0, self.clause_start - 1)] == "after" and not passive:
            # `After this attacks` waits for the end of it, if the rules tell of that as `has attacked`.
            done = [(frame, 1, False) for frame in frames.get("have", ()) if self._tells_of(frame, word)]
            tries = [(frame._replace(parts=frame.parts[1:]), 1, False) for frame, _, _ in done] or tries
        if passive:  # the rules may have it in the passive: `{life} is destroyed`
            tries += [(frame, 0, False) for verb in ("be", "become") for frame in frames.get(verb, ())]
        for frame, skip, is_passive in tries:
            blanks = [part for part in frame.parts if isinstance(part, Blank) and part.parameter.type != "number"]
            for gap in blanks if is_passive else (None,):
                self.at = start + skip
                if each := self._match(frame, subject, gap, agent, word):
                    each.end = self.at
                    found.append(each)
                self.back(start)
        built_in = self.common_event(subject, passive, word, agent) or self._done_to(subject, passive, word)
        if built_in and all(each.end < self.at for each in found):
            return [built_in]
        self.back(start)
        if not found:
            return None
        best = min(found, key=lambda each: (-each.end, each.doubt))
        self.at = best.end
        twins = {
            each.verb: each
            for each in found
            if (each.end, each.doubt) == (best.end, best.doubt)
            and each.verb.replace("{player}", "{card}") == best.verb.replace("{player}", "{card}")
        }
        return list(twins.values())

    @backtracks
    def _attacks_and_kills(self, subject: Noun) -> list[Happening] | None:
        """The kill, if the one that makes it has attacked: that very card, where attacks are aimed."""
        self.at += 2
        found = self.happenings(subject, False) if subject.cards and self.sees("kills/destroys/defeats") else None
        if not found or len(found[0].parameters) != 2 or not subject.cards:
            return None
        verbs = [frame.verb for frame in self.lexicon.frames["attack"] if frame.subject]
        attack = next((verb for verb in verbs if [each.type for each in verb.parameters] == ["card"] * 2), verbs[0])
        given = tuple(zip((each.name for each in attack.parameters), (subject.cards, CANDIDATE), strict=False))
        victim = found[0].given.setdefault(found[0].parameters[1].name, Noun(self.at, self.at, determiner="some"))
        if not isinstance(victim, Noun) or victim.cards:
            return None
        victim.where += (t.Compare(t.Times(t.Event(attack.key, given)), ">=", t.ONE),)
        return found

    @backtracks
    def _attack_on(self, subject: Noun) -> Happening | None:
        """Where attacks are not aimed, a card `is attacked` by the one that faces it."""
        frames = [frame for frame in self.lexicon.frames["attack"] if frame.subject]
        if not subject.cards or not frames or any(len(frame.verb.parameters) > 1 for frame in frames):
            return None
        self.at += 1
        attacker = self.noun() if self.take("by") else Noun(self.at, self.at, kinds=self.lexicon.main)
        if attacker is None or attacker.cards or attacker.who:
            return None
        attacker.where += (t.Related(CANDIDATE, "facing", subject.cards),)
        verb = frames[0].verb
        return Happening(verb.key, verb.parameters, "attack", {verb.parameters[0].name: attacker}, unsaid=True)

    @backtracks
    def _done_to(self, subject: Noun, passive: bool, word: str) -> Happening | None:
        """`you mill a Soul`, where the rules say `{card} is milled`."""
        frame = next((each for each in self.lexicon.frames.get("be", ()) if self._tells_of(each, word)), None)
        if passive or subject.has_cards or not frame or not frame.subject or len(frame.verb.parameters) > 1:
            return None
        self.at += 1
        noun = self.noun()
        if (
            noun is None
            or noun.count not in (None, t.ONE)
            or not self._fits(noun, frame.subject, frame)
            or frame.subject.of
        ):
            return None
        noun.whose = noun.whose or (None if noun.cards else subject.who)
        return Happening(frame.verb.key, frame.verb.parameters, word, {frame.subject.name: noun}, frame.subject.name)

    def _tells_of(self, frame: Frame, verb: str) -> bool:
        first = frame.parts[0] if frame.parts else None
        return isinstance(first, dict) and any(self.lexicon.verbs.get(word or "") == verb for word in first)

    def _match(self, frame: Frame, subject: Noun, gap: Blank | None, agent: Noun | None, word: str) -> Happening | None:
        """`gap` is the object that has become the subject of a passive."""
        each = Happening(frame.verb.key, frame.verb.parameters, word)
        parts = [part for part in frame.parts if part is not gap]
        own = gap.parameter if gap else frame.subject
        doer = None
        if own is None:
            each.doubt += 2
            doer = subject
        elif not subject.has_cards and own.type != "player" and not gap:
            # `Whenever you attack with a Soul`
            attacker = self.noun() if self.take("with") else Noun(subject.start, subject.end, determiner="some")
            if attacker is None or attacker.who:
                return None
            attacker.whose, subject = attacker.whose or subject.who, attacker
            each.doubt += 3
        if own:
            if not self._fits(subject, own, frame):
                return None
            each.given[own.name], each.subject = subject, own.name
            each.doubt += bool(own.of and not subject.kinds)
        if not self._parts(each, frame, parts):
            return None
        if gap or (word and frame.subject and self.sees("by") and each.subject and not parts[1:] and parts):
            agent = agent or (self.agent() if self.sees("by") else None)
            if gap and frame.subject and agent and not agent.any_card and self._fits(agent, frame.subject, frame):
                each.given[frame.subject.name] = agent
            elif agent and not gap:
                return None
            else:
                each.doubt += 2 if agent and not frame.subject else bool(frame.subject) * (3 if agent else 1)
                doer = agent
        if doer and doer.has_cards:
            each.by = doer
        elif doer:
            self._done_by(each, doer)
        return each

    def _done_by(self, each: Happening, player: Noun) -> None:
        """A player does a verb that has no subject: to their own cards if it is a move, or else by their cards."""
        is_a_move = any(price.cost_to == each.verb for price in self.lexicon.prices)
        for key, noun in each.given.items():
            if is_a_move and isinstance(noun, Noun) and noun.has_cards:
                each.given[key] = replace(noun, whose=noun.whose or player.who)
                return
        each.by = Noun(player.start, player.end, whose=player.who, any_card=True)

    def _fits(self, noun: Noun, parameter: Parameter, frame: Frame) -> bool:
        if parameter.type == "player" or not noun.has_cards:
            return parameter.type == "player" and not noun.has_cards
        if parameter.type not in ("card", "cards") or (
            noun.who and parameter is not frame.subject and not self._twin(frame)
        ):
            return False
        if parameter.of and noun.kinds and parameter.of not in noun.kinds:
            return False
        zones = [self.vocabulary.zones.get(zone) for zone in frame.verb.zones]
        # A card that stays in some other zone is out of the verb's reach.
        elsewhere = [kind for kind in noun.kinds if kind in self.lexicon.staying]
        return not zones or not elsewhere or any(z and (not z.holds or elsewhere[0] in z.holds) for z in zones)

    def _twin(self, frame: Frame) -> bool:
        return any(self.lexicon.twin(frame.verb, each) for each in frame.verb.parameters if each.type == "card")

    def _parts(self, each: Happening, frame: Frame, parts: list[Blank | Phrases]) -> bool:
        for index, part in enumerate(parts):
            at, rest = self.at, parts[index + 1 :]
            stop = rest[0] if rest and isinstance(rest[0], dict) else None
            if self.find(part) if isinstance(part, dict) else self._blank(each, frame, part, stop):
                continue
            self.back(at)
            # What is left may go unsaid, if it is only blanks: `Whenever this Soul blocks`.
            each.doubt += 1
            return all(
                isinstance(left, Blank)
                and (not left.unit or frame.verb.takes_cards or each.word in ("heal", "restore"))
                for left in parts[index:]
            )
        return True

    def _blank(self, each: Happening, frame: Frame, blank: Blank, stop: Phrases | None) -> bool:
        parameter = blank.parameter
        if blank.lead and not self.find(blank.lead):
            return False
        if parameter.type == "number":
            if frame.verb.takes_cards and (nth := self.take("your/their second/third card each/this/per turn")):
                each.ordinal, each.unit = 2 if "second" in nth else 3, blank.unit
                return True
            counts_one = frame.verb.takes_cards and self.take("a/an/another")
            self.take("any/combat" if each.word in ("deal", "take") and not self.lexicon.slots else "any")
            bounds = EACH_ONE if counts_one else self.bounds()
            if not (self.find(blank.unit) if blank.unit else bounds):
                return False
            each.unit = blank.unit
            each.given |= {parameter.name: bounds if bounds is EACH_ONE else self.or_so(bounds)} if bounds else {}
            return True
        if parameter.type == "word":
            term = self.find(self.lexicon.terms)
            each.given |= {parameter.name: term[0].word} if term else {}
            return bool(term) and term[0].field == parameter.of
        noun = self.anyone(stop) if parameter.type in ("card", "cards", "player") else None
        if noun is None or not self._fits(noun, parameter, frame) or noun.count not in (None, t.ONE):
            return False
        if each.word in ("play", "summon") and (face := self.take("face up/down")):
            down = t.InState(CANDIDATE, "face-down")
            noun.where += (down if face == "face down" else t.Not(down),)
        if noun.determiner == "first" and self.take("each/every turn|in/of a/each/the turn"):
            each.ordinal, noun.determiner = ("first", "second", "third").index(self.words[noun.start + 1]) + 1, "some"
        each.given[parameter.name] = noun
        return True
