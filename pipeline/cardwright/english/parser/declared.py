"""Whose turn it is, and the conditions that a game declares: `you are in Final Stand`."""

from cardwright.english import tree as t
from cardwright.english.parser.features import Features
from cardwright.english.parser.lexicon import Blank
from cardwright.english.parser.reader import EACH, Noun, backtracks


class Declared(Features):
    @backtracks
    def whose_turn(self) -> t.Condition | None:
        said = self.take("it is (not)|during/on (each) (of)")
        whose = self.possessive() if said else None
        if whose is None or not self.take("turn/turns"):
            return None
        return t.Not(t.IsTurnOf(whose)) if said.endswith("not") else t.IsTurnOf(whose)

    @backtracks
    def state_of(self, subject: Noun) -> t.Condition | None:
        """One of the game's conditions, without its `you are`: `in Final Stand`, `during Final Stand`."""
        at, word = self.at, self.words[self.at]
        if word not in self.lexicon.states and word != "during":
            return None
        self.words[at] = "in" if word == "during" else word
        found = self._holds("be", subject) if "be" in self.lexicon.conditions else None
        self.words[at] = word
        return found

    @backtracks
    def declared(self, subject: Noun | None) -> t.Condition | None:
        """One of the game's conditions, from its verb on."""
        denied = self.take("do/does not")
        verb = self.lexicon.verbs.get(self.words[self.at], "")
        if verb not in self.lexicon.conditions:
            return None
        self.at += 1
        denied = denied or self.take("not")
        test = self._holds(verb, subject)
        return t.Not(test) if test and denied else test

    def _holds(self, verb: str, subject: Noun | None) -> t.Condition | None:
        start = self.at
        for frame in self.lexicon.conditions[verb]:
            given: dict[str, t.Argument | None] = {}
            if frame.subject and subject:
                given[frame.subject.name] = self._filled(frame.subject.type, subject)
            for part in frame.parts if frame.whole and bool(frame.subject) == bool(subject) else ({},):
                if not isinstance(part, Blank):
                    given[""] = self.find(part) and given.get("", "said")
                elif part.lead and not self.find(part.lead):
                    given[""] = None
                elif part.parameter.type == "number":
                    amount = self.amount()
                    given[part.parameter.name] = amount if not part.unit or self.find(part.unit) else None
                else:
                    noun = self.anyone()
                    given[part.parameter.name] = self._filled(part.parameter.type, noun) if noun else None
                if not all(given.values()):
                    break
            arguments = [(each.name, value) for each in frame.verb.parameters if (value := given.get(each.name))]
            if all(given.values()) and len(arguments) == len(frame.verb.parameters):
                return t.Holds(frame.verb.key, tuple(arguments))
            self.back(start)
        return None

    def _filled(self, sort: str, noun: Noun) -> t.Argument | None:
        if sort == "player":
            return None if noun.has_cards or noun.who == EACH else noun.who
        return self.group(noun) if sort in ("card", "cards") and noun.has_cards else None
