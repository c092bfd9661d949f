"""Amounts, conditions and events in words."""

from collections.abc import Mapping
from typing import assert_never

from cardwright.english import tree
from cardwright.english.prose import one, phrase
from cardwright.english.vocabulary import Parameter, Phrase
from cardwright.english.wording.clauses import YOU, Clause, Noun, participle, plain_verb, plural, whole
from cardwright.english.wording.nouns import IT, NounWords, Setting, limit_words

_ANY = Setting(every="a")
_COMPARISONS = {
    "<": "less than", "<=": "at most", "==": "equal to", "!=": "different from", ">=": "at least", ">": "more than",
}  # fmt: skip
_SUMS = {
    "+": "{} plus {}", "-": "{} minus {}", "*": "{} times {}", "/": "{} divided by {} and rounded down",
    "/ rounded up": "{} divided by {} and rounded up", "min": "the lesser of {} and {}",
    "max": "the greater of {} and {}",
}  # fmt: skip
_STATES = {
    "face-down": ("be", "face-down"),
    "token": ("be", "a token"),
    "new": ("be", "new in play this turn"),
    "carrying": ("have", "a card attached"),
    "plain": ("have", "no effects"),
}
_PREPOSITIONS = ("to", "from", "for", "in", "on", "of", "with", "into", "onto", "at")
_WHO = tree.Players | tree.Controller | tree.Owner | tree.ThatPlayer
_CARDS = tree.This | tree.Host | tree.Candidate | tree.Them | tree.Select | tree.Top | tree.Rest | tree.Both
#: What fills each blank of a wording. An amount is kept, since it is said together with the noun after it.
Blanks = Mapping[str, Noun | tree.Amount]


class ConditionWords(NounWords):
    def amount(self, amount: tree.Amount) -> str:
        match amount:
            case tree.Number():
                return str(amount.value)
            case tree.Count():
                return f"the number of {self.cards(amount.of, Setting(every='plural')).text}"
            case tree.NumberOf():
                of = self.cards(amount.of, Setting(every="plural"))
                over = (of.plural or amount.over != "total") and amount.over
                name = phrase(over, amount.printed and "printed", self.quantity(amount.number, of_cards=True))
                return f"its {name}" if of == IT else f"the {name} of {of.text}"
            case tree.PlayerNumber():
                name = self.quantity(amount.counter, of_cards=False)
                return self.of_player(name, amount.who) if amount.who else f"the {name}"
            case tree.Marks():
                return f"the number of {amount.mark} counters on {self.cards(amount.on).text}"
            case tree.EmptySlots():
                side = self.of_player("side", amount.whose)
                return f"the number of empty {plural(self.zone_name(amount.zone))} on {side}"
            case tree.ThatMany():
                return self.that(amount.name, "number").text
            case tree.Times():
                span = f"in {self.who(amount.whose).possessive} last turn" if amount.whose else amount.span
                happened = f"{self.event(amount.event).statement('have')} {span}"
                return f"the total for each time {happened}" if amount.total else f"the number of times {happened}"
            case tree.Roll():
                return f"the roll of a die with {amount.sides} sides"
            case tree.Arithmetic():
                return _SUMS[amount.operator].format(*map(self._operand, (amount.left, amount.right)))
        assert_never(amount)

    def _operand(self, amount: tree.Amount) -> str:
        return f"({self.amount(amount)})" if isinstance(amount, tree.Arithmetic) else self.amount(amount)

    def so_many(self, amount: tree.Amount, singular: str, several: str) -> str:
        """`2 cards`, `1 card for each Soul you control`, `cards equal to the ATTACK of this Soul`."""
        match amount:
            case tree.Number(value):
                return phrase(str(value), singular if value == 1 else several)
            case tree.Arithmetic(tree.Number() as each, "*", tree.Count(tree.Select() as counted)):
                return f"{self.so_many(each, singular, several)} for each {self.cards(counted, Setting(every='')).text}"
            case tree.ThatMany() if len(said := self.amount(amount)) == 1:
                return phrase(said, several)
        return phrase(several or "an amount", "equal to", self.amount(amount))

    def condition(self, condition: tree.Condition) -> Clause:
        match condition:
            case tree.Compare():
                return self._comparison(condition)
            case tree.Not():
                clause = self.condition(condition.condition)
                if clause.subject.text.startswith(("a ", "an ")):  # `a Soul is not` would say something else
                    clause = whole(clause.statement())
                return clause._replace(negated=not clause.negated)
            case tree.AllOf() | tree.AnyOf():
                said = [(self.condition(each).statement(), each) for each in condition.conditions]
                parts = (f"({text})" if isinstance(each, tree.AllOf | tree.AnyOf) else text for text, each in said)
                return whole((" and " if isinstance(condition, tree.AllOf) else " or ").join(parts))
            case tree.IsTurnOf():
                return Clause(Noun("this"), "be", self.of_player("turn", condition.who, any_one=True))
            case tree.Holds():
                wording = self.vocabulary.conditions[condition.condition][0]
                return self.clause(wording, {key: self.blank(value, _ANY) for key, value in condition.arguments})
        return Clause(self.cards(condition.cards, _ANY), *self._predicate(condition))

    def _predicate(
        self, test: tree.Fits | tree.HasTerm | tree.Described | tree.Has | tree.InState | tree.Related | tree.InSlot
    ) -> tuple[str, str]:
        match test:
            case tree.Fits():
                return "be", one(self.described(test.filter, False, Setting(tree.ANYWHERE)))
            case tree.HasTerm():
                return "be", self.term(test.field, test.word)
            case tree.Described():
                return "be", test.adjective
            case tree.Has(what="name"):
                return "be", f"named {test.word}"
            case tree.Has():
                return "have", self.heading_name(test.word) if test.what == "heading" else self.keyword(test.word)
            case tree.InState():
                return _STATES[test.state]
            case tree.InSlot():
                return "be", f"in the {test.slot} {self.slot_noun()}"
        other = self.cards(test.other, _ANY).text
        if test.relation == "sharing":
            return "share", f"{f'any of its {test.field}' if test.field else 'its name'} with {other}"
        return "be", phrase({"is": "", "beside": "next to"}.get(test.relation, test.relation), other)

    def keyword(self, pattern: str, number: int = 0) -> str:
        """`Scavenge {n}` is `Scavenge 2`, or with no number `Scavenge`."""
        return phrase(*((number and str(number)) if word.startswith("{") else word for word in pattern.split()))

    def _comparison(self, test: tree.Compare) -> Clause:
        match test:
            case tree.Compare(tree.Count(tree.Select() as counted), operator, tree.Number(value)):
                singular, several = (self.cards(counted, Setting(every=form)).text for form in ("", "plural"))
                if (operator, value) in ((">=", 1), (">", 0)):
                    return whole(f"there is {one(singular)}")
                none = (operator, value) in (("==", 0), ("<=", 0), ("<", 1))
                return whole(
                    f"there are {'no' if none else limit_words(operator, value).replace('less', 'fewer')} {several}"
                )
            case tree.Compare(left, operator, tree.Number(value)):
                return Clause(Noun(self.amount(left)), "be", limit_words(operator, value))
        return Clause(Noun(self.amount(test.left)), "be", f"{_COMPARISONS[test.operator]} {self.amount(test.right)}")

    def blank(self, argument: tree.Argument, setting: Setting) -> Noun | tree.Amount:
        if isinstance(argument, str):
            return Noun(argument)
        if isinstance(argument, tree.Place):
            return Noun(self.battlefield if argument.zone == tree.IN_PLAY else self.zone(argument.zone, argument.whose))
        if isinstance(argument, _WHO):
            return self.who(argument, any_one=setting.every in ("a", "plural"))
        return self.cards(argument, setting) if isinstance(argument, _CARDS) else argument

    def clause(self, wording: Phrase, blanks: Blanks, passive: bool = False, up_to: bool = False) -> Clause:
        """One of the game's wordings, filled in. One with no subject is what you do, unless it is `passive`."""
        first, second = wording[0], wording[1] if len(wording) > 1 else ()
        if isinstance(first, Parameter):
            subject = blanks.get(first.name)
            if isinstance(subject, Noun) and second and not isinstance(second, Parameter):
                verb = second[0] if len(second) > 1 and second[0] not in ("is", "has") else plain_verb(second[0])
                return Clause(subject, verb, self._filled(wording[2:], blanks, up_to))
            return whole(self._filled(wording, blanks, up_to))
        if not passive or len(wording) == 1:
            return Clause(YOU, first[0], self._filled(wording[1:], blanks, up_to))
        done_to = blanks.get(second.name) if isinstance(second, Parameter) and second.type != "number" else None
        if isinstance(done_to, Noun):
            return Clause(done_to, "be", phrase(participle(first[0]), self._filled(wording[2:], blanks)))
        ends = (index for index, part in enumerate(wording) if index > 1 and part[0] in _PREPOSITIONS)
        end = next(ends, len(wording))
        subject = Noun(self._filled(wording[1:end], blanks))
        return Clause(subject, "be", phrase(participle(first[0]), self._filled(wording[end:], blanks)))

    def _filled(self, parts: Phrase, blanks: Blanks, up_to: bool = False) -> str:
        words: list[str] = []
        rest = list(parts)
        while rest:
            part = rest.pop(0)
            if not isinstance(part, Parameter):
                words.append(part[0])
            elif isinstance(value := blanks.get(part.name), Noun) and part.type != "number":
                words.append(value.text)
            else:
                counts = rest and not isinstance(rest[0], Parameter) and rest[0][0] not in _PREPOSITIONS
                unit = [str(spelling) for spelling in rest.pop(0)] if counts else [""]
                if value is None or isinstance(value, Noun):
                    words.append(phrase(value.text if value else "1 or more", unit[-1]))
                else:
                    words.append(phrase(up_to and "up to", self.so_many(value, unit[0], unit[-1])))
        return phrase(*words)

    def event(self, event: tree.Event, every: str = "a") -> Clause:
        """`every` is `a` for something that happens, and `plural` for a rule about all such things."""
        given, names = dict(event.arguments), dict(event.names)
        blanks: dict[str, Noun | tree.Amount] = {}
        for each in self.parameters(event.verb):
            setting = Setting(tree.ANYWHERE, every=every, kind=each.of)
            blank = self.blank(given[each.name], setting) if each.name in given else self._anything(each, every)
            if each.type == "number" and each.name in names and each.name not in given:
                said = self.that(names[each.name], "number")
                blank = said if len(said.text) == 1 else blank
            elif isinstance(blank, Noun):
                blank = self.tagged(blank, names.get(each.name, 0))
            blanks[each.name] = blank
        verb = self.vocabulary.verbs.get(event.verb)
        if verb and not verb.parameters and not verb.imperative and not event.when:
            return whole(event.verb)  # `combat ends`
        clause = self.clause(verb.phrases[0], blanks, passive=True) if verb else self._built_in(event, blanks)
        by = self.cards(event.by, Setting(tree.ANYWHERE, every=every)) if event.by else Noun("a card")
        cause = (event.by or "by" in names) and f"by the effect of {self.tagged(by, names.get('by', 0)).text}"
        when = event.when and f"while {self.condition(event.when).statement()}"
        return clause._replace(rest=phrase(clause.rest, cause, when))

    def _anything(self, parameter: Parameter, every: str) -> Noun:
        if parameter.type == "number":
            return Noun("any" if every == "plural" else "1 or more")
        nouns = {"slot": self.slot_noun(), "word": parameter.of or "word", "effect": "ability"}
        noun = nouns.get(parameter.type, parameter.type)
        if parameter.type in ("card", "cards"):
            noun = self.kinds_noun((parameter.of,) if parameter.of else ())
        return Noun(plural(noun), plural=True) if every == "plural" else Noun(one(noun))

    def _built_in(self, event: tree.Event, blanks: Blanks) -> Clause:
        said = {key: value for key, value in blanks.items() if isinstance(value, Noun)}
        if event.verb in (tree.TURN_STARTS, tree.TURN_ENDS):
            verb = "start" if event.verb == tree.TURN_STARTS else "end"
            player = Noun("any player") if said["player"].text == "a player" else said["player"]
            return Clause(Noun(f"{player.possessive} turn"), verb)
        if event.verb == tree.GOES_TO:
            given = dict(event.arguments)
            ends = (f"{word} {said[key].text}" for word, key in (("from", "from"), ("to", "zone")) if key in given)
            return Clause(said["card"], "go", phrase(*ends) or "to another zone")
        if event.verb == tree.TARGETED:
            return Clause(said["card"], "be", "chosen as a target")
        return Clause(said["card"], "enter" if event.verb == tree.ENTERS_PLAY else "leave", self.battlefield)
