"""What has happened before now: `Souls destroyed this turn`, `spells you have cast this game`."""

from dataclasses import replace

from cardwright.english import tree as t
from cardwright.english.parser.common_events import Happening
from cardwright.english.parser.events import Events
from cardwright.english.parser.reader import CANDIDATE, SUBJECT, Noun, backtracks
from cardwright.english.parser.trees import rebuilt

SPANS = "(so) (far) this turn/game|last turn|during/on/in your/their last turn|during/on/in your opponent 's last turn"


class History(Events):
    def how_often(self, found: list[Happening], start: int) -> t.Amount | None:
        """How often it has happened this turn. Cards that are drawn are counted one by one."""
        total: t.Amount | None = None
        for each, event in zip(found, self.as_events(found, start, speaks=False) or (), strict=False):
            verb = self.vocabulary.verbs.get(each.verb)
            number = next((p.name for p in each.parameters if p.type == "number"), None)
            times = t.Times(event, number if verb and verb.takes_cards else None)
            total = t.Arithmetic(total, "+", times) if total else times
        return total

    @backtracks
    def times_it_happened(self) -> t.Amount | None:
        """`Soul destroyed this turn`, `spell you've cast this turn`, `time this Soul has attacked this turn`."""
        start, words = self.at, self.words
        if {"turn", "game"}.isdisjoint(words[start : start + 14]):
            return None
        if self.take("time/times"):
            subject = self.anyone()
            found = subject and self.predicate([subject])
        elif amount := self._total_this_turn():
            return amount
        else:
            noun = self.described(stop=self.past_verbs(), determined=False)
            found = noun and self.what_befell(noun)
        return self.span(self.how_often(found, start)) if found and self.sees(SPANS) else None

    def is_turn_over(self) -> bool:
        """After `At the end of your turn`, a past tense is about that turn."""
        word = self.words[self.at]
        is_past = word in ("did", "has", "have", "was", "were") or (word in self.lexicon.verbs and word.endswith("ed"))
        return is_past and "end" in self.words[: self.at] and "turn" in self.words[: self.at]

    def span(self, count: t.Amount | None) -> t.Amount | None:
        """Takes `this turn`, `last turn` or `this game`, and makes a count be about that time."""
        said = self.take(SPANS) if count else ""
        if not said or said.endswith("this turn"):
            return count if said else None

        def spanned(node: t.Node) -> t.Node:
            if not isinstance(node, t.Times):
                return node
            if said.endswith("game"):
                return replace(node, span="this game")
            doer = next((value for _, value in node.event.arguments[:1] if value in (t.YOU, t.OPPONENT)), None)
            whose = t.OPPONENT if "opponent" in said else t.YOU if "your" in said else doer
            return replace(node, span="last turn", whose=whose)  # type: ignore[arg-type]

        return rebuilt(count, spanned)

    def past_verbs(self) -> dict[str | None, object]:
        """Where a noun ends, before what is said to have happened to it."""
        ahead = self.words[self.at : self.at + 14]
        stops: dict[str | None, object] = {word: {None: True} for word in ("that", "which") if word in ahead}
        return stops | {"you": {"cast": {None: True}}, "they": {"cast": {None: True}}}

    @backtracks
    def _total_this_turn(self) -> t.Amount | None:
        """`Life you have lost this turn`, `card drawn this turn`."""
        start = self.at
        self.at += 1
        who = self.player()
        self.take("have/has")
        word = self.lexicon.verbs.get(self.words[self.at], "")
        self.at += 1
        for frame in self.lexicon.frames.get(word, ()):
            blank = frame.parts[0] if len(frame.parts) == 1 else None
            if isinstance(blank, tuple) and blank.unit and self.words[start] in blank.unit and frame.subject:  # noqa: SIM102
                if frame.subject.type == "player" and self.sees(SPANS):
                    arguments = ((frame.subject.name, who),) if who else ()
                    return self.span(t.Times(t.Event(frame.verb.key, arguments), blank.parameter.name))
        return None

    @backtracks
    def what_befell(self, noun: Noun) -> list[Happening] | None:
        """`that died`, `destroyed`, `you have played`."""
        self.take("that/which")
        agent = self.players_noun()
        if agent:
            self.take("have/has")
            return self.happenings(noun, True, agent)
        at = self.at
        if self.words[at - 1] not in ("that", "which") and (found := self.happenings(noun, True)):
            return found
        return self.predicate([noun])

    @backtracks
    def has_done(self, noun: Noun, passive: bool = False) -> t.Condition | None:
        """`that attacked this turn`, `that died this game`."""
        start, implied = self.at, self.is_turn_over()
        denied = self.take("did/has/have/was/were not")
        found = self.predicate([replace(noun, cards=SUBJECT)], voice=passive or denied.startswith("w"))
        if not found or not found[0].subject or not (self.sees(SPANS) or implied):
            return None
        test: t.Condition
        if found[0].verb == t.ENTERS_PLAY or found[0].word in ("play", "summon"):
            if self.sees(SPANS) and not self.take("this turn"):
                return None
            test = t.InState(CANDIDATE, "new")
        else:
            given = [replace(each, given=each.given | {each.subject: replace(noun, cards=CANDIDATE)}) for each in found]
            count = self.how_often(given, start)
            if not (count := self.span(count) if self.sees(SPANS) else count):
                return None
            test = t.Compare(count, ">=", t.ONE)
        is_gone = self.lexicon.says(found[0].verb, "destroy", "discard", "sacrifice") or found[0].word in (
            "die",
            "mill",
        )
        if is_gone and len(found[0].parameters) - any(each.type == "player" for each in found[0].parameters) == 1:
            if denied or not self.lexicon.discards or noun.zones == (t.IN_PLAY,):
                return None
            noun.zones = noun.zones or (self.lexicon.discards,)
        return t.Not(test) if denied else test
