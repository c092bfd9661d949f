"""Events: `another Soul is destroyed`, `you draw a card`, `the start of your turn`."""

from dataclasses import replace

from cardwright.english import tree as t
from cardwright.english.parser.bounds import Bounds
from cardwright.english.parser.common_events import Happening
from cardwright.english.parser.happenings import EACH_ONE, Happenings
from cardwright.english.parser.reader import EACH, THIS, Mention, Noun, backtracks
from cardwright.english.parser.trees import all_of

_BE = "is/are/was/were/be/been/gets/get/becomes/become"
#: The parts of an event's name, by what a parameter is in it.
_SUBJECT, _OBJECT, _NUMBER, _PLAYER, _BY, _OTHER_PLAYER = range(2, 8)


class Events(Happenings):
    @backtracks
    def events(self, auxiliary: str = "") -> list[t.Event] | None:
        """Several, for `attacks or defends`. `auxiliary` must follow the subject."""
        start = self.at
        self.clause_start, self.verb = start, ""
        subjects = [self.anyone() or self._unsaid_subject()]
        if self.take("or"):
            subjects.append(self.anyone())
        if any(each is None or each.count not in (None, t.ONE) for each in subjects):
            return None
        if auxiliary and not self.take(auxiliary):
            return None
        is_passive = self.at == start and self._is_participle()
        found = self.predicate([each for each in subjects if each], is_passive)
        for each in found[:1] if found and len(found) == 1 and found[0].word in ("play", "summon", "enter") else ():
            cards = [noun for noun in each.given.values() if isinstance(noun, Noun) and noun.has_cards]
            if cards:
                self.in_a_slot(cards[0])
        return self.as_events(found, start) if found else None

    def _unsaid_subject(self) -> Noun | None:
        """`When attacking,`, `When destroyed,` and `Enters with…` are about this card."""
        word = self.words[self.at]
        is_short = self.words[self.at - 1] in ("when", "whenever", "after") and word != self.lexicon.verbs.get(
            word, word
        )
        return self.this(self.at) if (is_short or word == "enters") and not self.attached and word != "drawn" else None

    @backtracks
    def predicate(self, subjects: list[Noun], voice: bool = False) -> list[Happening] | None:
        found: list[Happening] = []
        start, end = self.at, 0
        for subject in (part for each in subjects for part in self._apart(each)):
            self.back(start)
            if subject.cards == THIS:
                self.mention(subject, THIS)
            some = self._either_verb(subject, voice)
            if some is None or end not in (0, self.at):
                return None
            found, end = found + some, self.at
        return found

    def _apart(self, noun: Noun) -> list[Noun]:
        """`a character` is a card, or a player."""
        if noun.parts:
            return list(noun.parts)
        if noun.who and noun.has_cards:
            return [replace(noun, who=None), Noun(noun.start, noun.end, who=noun.who, has_cards=False)]
        return [noun]

    def _either_verb(self, subject: Noun, passive: bool) -> list[Happening] | None:
        found: list[Happening] = []
        while True:
            at = self.at
            if found and not self.take(", (or/nor)|or|nor|and / or"):
                return found
            verb = self.at
            some = None
            if self.words[verb] in ("has", "have") and self.words[verb + 1] in self.lexicon.verbs:
                self.at = verb = verb + 1
            if self.words[verb] in ("becomes", "become", "gets", "get"):
                some = self.happenings(subject, False)
            if some is None and self.take(_BE):
                self.take("normal/special")
                some, passive = self.happenings(subject, True), True
            elif some is None:
                self.take("normal/special")
                some = self.happenings(subject, True) if passive and self._is_participle() else None
                some = some or self.happenings(subject, False)
            # After a comma it is the effect that starts, unless the list goes on.
            if some is None or (self.words[at:verb] == [","] and self.words[self.at] not in (",", "or")):
                self.back(at)
                return found or None
            if found and some[0].by and not found[-1].by and passive:  # `targeted or destroyed by Wits`
                found = [replace(each, by=some[0].by) for each in found]
            found += some
            if self.words[at:verb] == [","] and not self.sees("(,) or"):
                del found[-len(some) :]
                self.back(at)
                return found

    def _is_participle(self) -> bool:
        word = self.words[self.at]
        return word != self.lexicon.verbs.get(word) and not word.endswith(("s", "ing"))

    def as_events(self, found: list[Happening], start: int, speaks: bool = True) -> list[t.Event] | None:
        """With `speaks`, later words can point back to what the events are about."""
        events, mentions = [], dict[int, Mention]()
        found = [part for each in found for part in self._with_twin(each)]
        for each in found:
            arguments: list[tuple[str, t.Argument]] = []
            names, tests = list[tuple[str, int]](), []
            for parameter in each.parameters:
                value = each.given.get(parameter.name)
                part = self._part(each, parameter.name, parameter.type, [name % 8 for _, name in names])
                name = self.name_at(start, part)
                names.append((parameter.name, name or part))
                if isinstance(value, Bounds) and value.limits:
                    tests += value.of(t.ThatMany(self.needed_name(start, part)))
                elif isinstance(value, Noun):
                    if (argument := self._argument(value)) is None:
                        return None
                    arguments += [(parameter.name, argument)] * (argument not in (EACH, t.Select(t.Filter())))
                elif isinstance(value, t.Place | str):
                    arguments.append((parameter.name, value))
                if speaks and (mention := self._spoken_of_in(each, parameter.type, value, part, name)):
                    verb = self.vocabulary.verbs.get(each.verb)
                    kinds = mention.kinds or ((parameter.of,) if parameter.of else ())
                    mention = mention._replace(kinds=kinds, did=bool(verb and verb.phrases[0][0] == parameter))
                    if mentions.setdefault(part, mention).value != mention.value and mention.sort == "cards":
                        mentions[part] = mention._replace(value=t.Them(name))
            by = each.by and self._argument(each.by)
            if each.by and not isinstance(by, t.Cards):
                return None
            if each.by and speaks:
                names.append(("by", self.name_at(start, _BY)))
                source = each.by.cards or t.Them(self.name_at(start, _BY))
                role = "subject" if not each.subject else "agent"
                mentions[_BY] = Mention(
                    each.by.start, self.at, source, "cards", role, each.by.kinds, verb=each.word, did=True
                )
            if each.ordinal and each.unit:  # the card in question may be one of several that are drawn together
                key = next(parameter.name for parameter in each.parameters if parameter.type == "number")
                so_far = t.Times(t.Event(each.verb, tuple(arguments)), key)
                before = t.Arithmetic(so_far, "-", t.ThatMany(self.needed_name(start, _NUMBER)))
                tests += [
                    t.Compare(so_far, ">=", t.Number(each.ordinal)),
                    t.Compare(before, "<", t.Number(each.ordinal)),
                ]
            elif each.ordinal:
                tests.append(t.Compare(t.Times(t.Event(each.verb, tuple(arguments))), "==", t.Number(each.ordinal)))
            named = tuple(names) if self.names else ()
            events.append(t.Event(each.verb, tuple(arguments), by, named, all_of(tests) if tests else None))  # type: ignore[arg-type]
        self.mentions += sorted(mentions.values(), key=lambda mention: mention.start)
        return events

    def _with_twin(self, each: Happening) -> list[Happening]:
        """`deals damage to an enemy` is about a card, or about a player."""
        for parameter in each.parameters:
            noun = each.given.get(parameter.name)
            if isinstance(noun, Noun) and noun.who and noun.has_cards:
                twin = self.lexicon.twin(self.vocabulary.verbs[each.verb], parameter)
                assert twin
                cards, players = self._apart(noun)
                values = [players if old is parameter else each.given.get(old.name) for old in each.parameters]
                given = {new.name: value for new, value in zip(twin.parameters, values, strict=True) if value}
                return [
                    replace(each, given=each.given | {parameter.name: cards}),
                    replace(each, verb=twin.key, parameters=twin.parameters, given=given),
                ]
        return [each]

    def _part(self, each: Happening, name: str, sort: str, taken: list[int]) -> int:
        if sort == "player":
            return _OTHER_PLAYER if _PLAYER in taken else _PLAYER
        if sort in ("card", "cards"):
            cards = [parameter for parameter in each.parameters if parameter.type in ("card", "cards")]
            return _SUBJECT if name == each.subject or (len(cards) == 1 and not each.by) else _OBJECT
        return _NUMBER if sort == "number" else 0

    def _argument(self, noun: Noun) -> t.Argument | None:
        if not noun.has_cards:
            return EACH if isinstance(noun.who, t.Players) and noun.who.which == "any" else noun.who
        if noun.whose and noun.zones == (t.IN_PLAY,):
            noun = replace(noun, zones=())
        if not noun.kinds and not noun.any_card and not noun.attachment and not noun.zones and noun.where:
            noun = replace(
                noun, kinds=self.lexicon.main if noun.whose and self.words[noun.end - 1] == "control" else ()
            )
        # It may have left by the time that this is tested, and then it is still known which cards it was next to.
        turned = (
            t.Related(x.other, "beside", x.cards) if isinstance(x, t.Related) and x.relation == "beside" else x
            for x in noun.where
        )
        return self.group(replace(noun, where=tuple(turned)) if noun.where else noun, (t.ANYWHERE,))

    def _spoken_of_in(self, each: Happening, sort: str, value: object, part: int, name: int) -> Mention | None:
        noun = value if isinstance(value, Noun) else None
        start = noun.start if noun else 0
        if sort == "number":
            verb = self.vocabulary.verbs.get(each.verb)
            if verb and verb.takes_cards:  # `it` would be a card that was drawn, which the event does not tell
                self.mentions.append(Mention(start, self.at, None, "cards"))
            return Mention(start, self.at, t.ThatMany(name), "number", plural=value is not EACH_ONE, unit=each.unit)
        if sort == "player":
            who = noun.who if noun and noun.who == t.OPPONENT and self.vocabulary.most_players <= 2 else None
            is_you = noun is not None and noun.who == t.YOU
            return None if is_you or not noun else Mention(start, self.at, who or t.ThatPlayer(name), "player")
        if sort not in ("card", "cards"):
            return None
        role = "unsaid" if not noun or each.unsaid else "subject" if part == _SUBJECT else "object"
        cards = noun.cards if noun and noun.cards else t.Them(name)
        return Mention(start, self.at, cards, "cards", role, noun.kinds if noun else (), verb=each.word)

    @backtracks
    def turn_event(self) -> tuple[t.Event, str] | None:
        """`at the start of your turn`, and its word, if any, of `next`, `this` and `each`."""
        start = self.at
        if "combat ends" in self.vocabulary.verbs and self.take(
            "at (the) end of (the/this/each) combat/battle|after (the/this) combat/battle"
        ):
            return t.Event("combat ends"), ""
        edge = self.take("at/on (the) start/beginning/end of|at/during/in/on")
        if not edge:
            return None
        first, whose = self.words[self.at], self.possessive()
        which = first if whose else self.take("each/every/this/that/the (of)|a/any").split(" ")[0]
        whose = whose or self.possessive()
        if whose is None and self.take("opponent/enemy ('s)"):
            whose = t.OPPONENT
        which = self.take("next") or which
        phase = self.take("upkeep|upkeeps|standby phase|end step/phase/steps/phases")
        if not phase and (not edge.endswith("of") or not self.take("turn/turns")):
            return None
        if phase and "end" in edge:
            return None
        verb = t.TURN_ENDS if "end" in (phase or edge) else t.TURN_STARTS
        name = self.name_at(start, _PLAYER)
        anyone = whose is None or whose == EACH or (isinstance(whose, t.Players) and whose.which == "any")
        if whose != t.YOU:
            self.mentions.append(Mention(start, self.at, t.ThatPlayer(name) if anyone else whose, "player"))
        arguments = () if anyone or not whose else (("player", whose),)
        return t.Event(verb, arguments, names=(("player", name),) if name else ()), which
