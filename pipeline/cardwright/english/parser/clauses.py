"""One clause of an effect: who does it, and which verb it is."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from cardwright.english import tree as t
from cardwright.english.parser.actions import Actions
from cardwright.english.parser.inflection import is_third_person
from cardwright.english.parser.playing import Playing
from cardwright.english.parser.reader import EACH_IN_TURN, THIS, Noun, backtracks
from cardwright.english.parser.trees import POINTERS, names_used, nodes, swapped

_Action = Callable[[Any, Noun | None], list[t.Step] | None]
_BUILT_IN: dict[str, list[_Action]] = {}
for _action, _verbs in (
    (Actions.put_marks, "put place add remove gain get lose"),
    (Actions.change_counter, "gain get lose pay spend add +"),
    (Actions.create, "create summon put add shuffle"),
    (Actions.move, "return put add send move place take go"),
    (
        Actions.move_for_short,
        "bounce exile banish remove revive resurrect reanimate recruit summon trash discard mill resummon",
    ),
    (Playing.play, "play cast"),
    (Playing.passive, "be"),
    (Playing.fill, "fill"),
    (Playing.next_turns_income, "have gain get recover"),
    (Playing.choose_to, "choose select pick"),
    (Playing.empty_counter, "remove destroy"),
    (Playing.trade_numbers, "swap switch exchange"),
    (Actions.draw_such_a_card, "draw keep"),
    (Actions.copy_to, "copy"),
    (Actions.search, "search"),
    (Actions.shuffle, "shuffle"),
    (Actions.show, "look reveal"),
    (Actions.scry, "scry"),
    (Actions.transform, "transform turn become change"),
    (Actions.give, "give grant"),
    (Actions.change_number, "double halve set change reduce increase decrease lower raise swap switch exchange make"),
    (Actions.silence, "silence negate remove"),
    (Actions.steal_points, "steal drain"),
    (Actions.take_control, "take gain steal"),
    (Actions.attach, "attach equip graft move"),
    (Actions.swap, "swap switch exchange"),
    (Actions.choose, "choose select target pick"),
    (Actions.fate, "win lose take get gain skip"),
    (Actions.roll, "roll flip toss"),
    (Actions.run, "trigger activate copy use"),
):
    for _verb in _verbs.split():
        _BUILT_IN.setdefault(_verb, []).append(_action)
_TIMES = frozenset(("until", "this", "for", "during", "permanently", "as", "while"))
_HAVING = frozenset(("gain", "get", "have", "lose", "become"))


class Clauses(Playing):
    #: The subject of the last clause, its verb as written, and whether a plain verb goes on from it.
    previous: tuple[Noun | None, str, bool] = (None, "", False)

    @backtracks
    def clause(self, joint: str = "") -> list[t.Step] | None:
        """`joint` joins it to a clause before it, whose subject or verb it may share."""
        start, outer = self.at, (self.doer, self.lasts)
        if self.take("("):
            steps = self.steps()
            self.take(".")
            self.previous = None, "", False
            return steps if self.take(")") else None
        if self.words[start] == "have" and self.words[start + 1] in _TIMES | {"give", "choose", ","} - {"this"}:
            self.at += 1
        self.take("have" if self.words[start + 1 : start + 3] == ["this", "turn"] else ",")
        if self.words[self.at] in _TIMES and (lasts := self.duration()):
            self.take(",")
            self.lasts = lasts
        self.take("also")
        self.clause_start = self.at
        steps = self._clause(joint)
        if steps and self.lasts is not outer[1] and not any(hasattr(node, "duration") for node in nodes(steps)):
            steps = None
        self.doer = outer[0]
        self.lasts = outer[1] if steps is None or self.words[self.at] != "and" else self.lasts
        return steps

    def _clause(self, joint: str) -> list[t.Step] | None:
        word, (before, said, shares) = self.words[self.at], self.previous if joint else (None, "", False)
        if word == "choose" and (chosen := self._chosen_subject()):
            return chosen
        if word in self.lexicon.verbs or word[:1] == "+" or word in ("can", "does", "special", "fully"):
            subject = None
            is_others = before is not None and (before.has_cards or before.who != t.YOU)
            if is_third_person(word) or (word == "can" and is_others):
                subject = before and self._once_more(before) if is_others else None
                if subject is None and self.lexicon.verbs.get(word) not in ("cost", "gain", "get", "have"):
                    self.at += 1
                    self.refuse(
                        self.at - 1, "does not say who", "put `you`, `your opponent` or `each player` before it"
                    )
                    self.at -= 1
                    return self._with_subject()
            elif before and is_others and shares and not before.has_cards and self._is_a_players(word):
                subject = self._once_more(before) if joint == "and" or self.fork() else None
            steps = self.done_by(subject, shares)
            if steps is not None:
                return steps
        steps = self._with_subject()
        if steps is None and joint in ("and", ",", ", and") and (verb := self.lexicon.verbs.get(said)):
            # `Deal 2 damage to a minion and 1 damage to your hero`
            steps = self._done(before and self._once_more(before), lambda subject: self._verb_phrase(verb, subject))
        return steps if steps is not None else self.keyword_steps()

    def _is_a_players(self, word: str) -> bool:
        frames = self.lexicon.orders.get(self.lexicon.verbs.get(word, ""), ())
        return word in ("gain", "lose") or any(frame.subject and frame.subject.type == "player" for frame in frames)

    def _once_more(self, subject: Noun) -> Noun | None:
        if subject.has_cards:
            return replace(subject, cards=self.once_more(subject), count=None, up_to=False, parts=())
        return replace(subject, who=subject.who and self.again(subject.who))

    @backtracks
    def _with_subject(self) -> list[t.Step] | None:
        start = self.at
        if self.is_about_a_number() and (found := self.priced_thing() or self.set_number()):
            self.suffixes(found[1], found[0], False)
            self.previous = None, "", False
            return self.as_steps(*found)
        if steps := self._each_who_has() or self._whoever_has_most():
            return steps
        caused = self.take("have/make")
        for read in (self.players_noun, self.subject):
            self.verb = ""
            subject = read()
            if subject is None:
                continue
            self.take("each/both/all" if subject.plural is not False or not subject.has_cards else "")
            must = "" if subject.has_cards or self.words[self.at + 1] == "attack" else self.take("must")
            plain = bool(caused or must) or not is_third_person(self.words[self.at])
            if subject.determiner == "next" and (lasts := self.duration()):
                self.lasts = lasts
            if self.agrees(subject, bool(caused)) and (steps := self.done_by(subject, plain)) is not None:
                return steps
            self.back(start + bool(caused))
        return None

    @backtracks
    def _each_who_has(self) -> list[t.Step] | None:
        """`Each other player with 5 or more cards in hand discards a card`."""
        subject = self.players_noun() if self.sees("each/every") else None
        if not subject or not subject.who or not (verb := self.take("with|who/that has/controls")):
            return None
        name = self.needed_name(subject.start, 7)
        self.doer = t.ThatPlayer(name)
        test = self.existence(self.doer, verb.split()[-1])
        steps = test and self.done_by(replace(subject, who=t.ThatPlayer(name)))
        while steps and self.words[self.at] == "and" and is_third_person(self.words[self.at + 1]):
            self.at += 1
            more = self.done_by(replace(subject, who=t.ThatPlayer(name)))
            steps = more and steps + more
        self.previous = None, "", False
        return [t.ForEach(subject.who, name, (t.If(test, tuple(steps)),))] if test and steps else None

    @backtracks
    def _whoever_has_most(self) -> list[t.Step] | None:
        """`The player with the most cards in hand discards a card.` In a tie, no one does."""
        if not self.sees("the player with the most/fewest"):
            return None
        start, steps = self.at + 3, list[t.Step]()
        for who in (t.OPPONENT, t.YOU):
            self.back(start)
            self.doer = who
            test = self.existence(who, "has")
            done = test and self.done_by(Noun(start, self.at, who=who, has_cards=False))
            if not test or not done or self.words[self.at] not in ("", "."):
                return None
            steps = [t.If(test, tuple(done), tuple(steps))]
        self.previous = None, "", False
        return steps

    @backtracks
    def subject(self) -> Noun | None:
        """Cards, or `A and B`."""
        first = self.noun() or self.chosen()
        if first is None:
            return None
        self.introduce(first, "doer" if self.lexicon.verbs.get(self.words[self.at]) == "deal" else "")
        at = self.at
        second = self.noun() if self.take("and") else None
        if second is None or second.who or first.who:
            self.back(at)
            return first
        both = Noun(first.start, self.at, parts=(first, second), kinds=first.kinds, plural=True)
        self.introduce(both)
        return both

    def agrees(self, subject: Noun, plain: bool = False) -> bool:
        """`Undead gain` is all of them, and `Undead gains` does not say which."""
        is_bare = subject.has_cards and not (subject.determiner or subject.cards or subject.parts or subject.unique)
        if is_bare and not plain and subject.plural is not True and is_third_person(self.words[self.at]):
            name = self.noun_for(subject.kinds)
            return bool(
                self.refuse(subject.start, "does not say how many", f"say `a {name}`, `each {name}` or `this {name}`")
            )
        return True

    @backtracks
    def _chosen_subject(self) -> list[t.Step] | None:
        """`Choose a Soul. It gains…` is `A Soul gains…`."""
        noun = self.chosen()
        if noun is None:
            return None
        word = self.words[self.at + (self.words[self.at] == "permanently")]
        if self.lexicon.verbs.get(word) not in _HAVING or any(each.role == "shown" for each in self.mentions):
            return None
        self.clause_start = noun.start
        self.introduce(noun)
        self.mentions[-1] = self.mentions[-1]._replace(role="pronoun") if "its" in self.words else self.mentions[-1]
        return self.done_by(noun, not is_third_person(word))

    @backtracks
    def done_by(self, subject: Noun | None, plain: bool = False) -> list[t.Step] | None:
        """From the verb on."""
        if subject and subject.has_cards:
            self.take("also/then")
        self.take("special" if self.words[self.at + 1].startswith("summon") else "")
        said = self.words[self.at]
        steps = self._done(subject, self._predicate)
        if steps is not None:
            self.previous = subject, said, plain
        return steps

    def _done(self, subject: Noun | None, read: Callable[[Noun | None], list[t.Step] | None]) -> list[t.Step] | None:
        start = self.at
        who = subject.who if subject and not subject.has_cards else None
        several = self.is_everyone(who) and self.words[start] not in ("can", "may", "must")
        self.doer = EACH_IN_TURN if several else who or self.doer
        steps = read(replace(subject, who=EACH_IN_TURN) if subject and several else subject)
        if steps is None:
            return None
        steps = self.after_the_verb(steps)
        steps = self.picks_since(self.clause_start if subject else start) + steps if self.names else steps
        if self.names:
            steps = [each for step in steps for each in self.in_order(step)]
        return self._each_in_turn(steps, who, start) if several and who else steps

    def after_the_verb(self, steps: list[t.Step]) -> list[t.Step]:
        raise NotImplementedError

    def _each_in_turn(self, steps: list[t.Step], who: t.Who, start: int) -> list[t.Step]:
        """A step needs no loop if the players are only its subject."""
        once = sum(node == EACH_IN_TURN for node in nodes(steps)) == 1
        if once and len(steps) == 1 and isinstance(steps[0], t.Act | t.ChangeCounter | t.Shuffle):
            return swapped(steps, EACH_IN_TURN, who)
        name = self.needed_name(start, 7)
        return [t.ForEach(who, name, tuple(swapped(steps, EACH_IN_TURN, t.ThatPlayer(name))))]

    def _predicate(self, subject: Noun | None) -> list[t.Step] | None:
        start, word = self.at, self.words[self.at]
        if word[:1] == "+":
            self.at += word == "+"
            self.verb = "+"
            orders = (self.order(verb, subject) for verb in ("+", "draw", "gain"))
            steps = self._counter_named_as_a_kind(subject) or next(filter(None, orders), None)
            steps = steps or self._verb_phrase("+", subject)
        elif verb := self.lexicon.verbs.get(word, ""):
            self.at += 1
            steps = self._verb_phrase(verb, subject) if word == verb or is_third_person(word) or verb == "be" else None
        else:
            steps = None
        if steps is not None:
            return steps
        self.back(start)
        self.verb = ""
        if subject is None and self.kind not in self.lexicon.staying and not self.attached:
            return None
        noun = subject or self.this(start)
        traits = self.traits(noun, "get" if word[:1] in ("+", "-") else "")
        return traits and self.as_steps(noun, traits)  # type: ignore[return-value]

    @backtracks
    def _verb_phrase(self, verb: str, subject: Noun | None) -> list[t.Step] | None:
        self.verb = verb
        if verb == "gain" and (steps := self._counter_named_as_a_kind(subject)):
            return steps
        if verb in self.lexicon.orders and (steps := self.order(verb, subject)):
            return steps + (self.gained_to(steps) or []) if verb == "gain" else steps
        start = self.at
        for action in _BUILT_IN.get(verb, ()):
            self.verb = verb
            found = action(self, subject)
            if found is not None and self.at_clause_end():
                return found
            self.back(start) if self.at != start else None
        return None

    @backtracks
    def _counter_named_as_a_kind(self, subject: Noun | None) -> list[t.Step] | None:
        """`+1 Action` and `gain 2 Actions` are about the counter, where `gain an Action` is about a card."""
        if not self.words[self.at].lstrip("+").isdecimal() or self.words[self.at + 1] not in self.lexicon.kinds:
            return None
        if None not in self.lexicon.player_numbers.get(self.words[self.at + 1], ()):
            return None  # `2 Soul Points`
        steps = self.change_counter(subject)
        ends = self.at_clause_end() and not self.sees("from/to/into/in")
        return steps if ends else None

    def in_order(self, step: t.Step) -> list[t.Step]:
        """What a step both picks and points back to is picked first: `Deal damage to a Soul equal to its ATTACK`."""
        if isinstance(step, t.ForEach | t.If | t.Pay | t.Modes | t.Repeat | t.Lasting):
            return [step]
        return self.picked_first([step], names_used(step))

    def picked_first(self, steps: list[t.Step], names: set[int]) -> list[t.Step]:
        """The steps, after a `Choose` for each of these names that they give."""
        first: list[t.Step] = []
        for node in nodes(steps) if names else ():
            if isinstance(node, POINTERS) or getattr(node, "name", 0) not in names:
                continue
            if isinstance(node, t.Players):
                first, steps = [*first, t.Choose(node)], swapped(steps, node, t.ThatPlayer(node.name))
            elif isinstance(node, t.Select | t.Top) and not getattr(node, "players", None):
                full = self.in_full.get(node.name, node)
                steps = swapped(steps, node, t.Them(node.name))
                if isinstance(full, t.Select) and full.count != t.ONE and self._is_about_each(node.name):
                    return [*first, t.ForEach(replace(full, name=0), node.name, tuple(steps))]
                first.append(t.Choose(full))
        return first + steps

    def _is_about_each(self, name: int) -> bool:
        """`Deal damage to each minion equal to its Attack`."""
        about = [each for each in self.mentions if each.value == t.Them(name)]
        return (
            any(self.words[each.start] in ("each", "every", "all", "their") for each in about)
            and about[0].value != THIS
        )
