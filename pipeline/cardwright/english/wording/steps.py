"""Steps in words."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import assert_never

from cardwright.diagnostics import listed
from cardwright.english import tree
from cardwright.english.prose import one, phrase, sentence
from cardwright.english.wording.clauses import YOU, Clause, Noun, whole
from cardwright.english.wording.conditions import ConditionWords
from cardwright.english.wording.nouns import Setting

EACH = Setting(every="each")
_WHO = tree.Players | tree.Controller | tree.Owner | tree.ThatPlayer
_FATES = {"wins": ("win", "the game"), "loses": ("lose", "the game")}
_FATES |= {"takes an extra turn": ("take", "an extra turn after this one"), "skips a turn": ("skip", "a turn")}
#: Steps that reach to the end of their sentence.
_OPEN_ENDED = tree.If | tree.Pay | tree.Modes | tree.ForEach | tree.Repeat | tree.Lasting


class StepWords(ConditionWords):
    @abstractmethod
    def rules(self, rules: Sequence[tree.Rule]) -> str: ...

    @abstractmethod
    def quoted(self, effect: tree.Effect, kind: str | None) -> str: ...

    def sentences(self, steps: Sequence[tree.Step]) -> str:
        said = [self.step(step).order() for step in steps]
        return " ".join(sentence(f"then {words}" if index else words) for index, words in enumerate(said))

    def chain(self, steps: Sequence[tree.Step], closed: bool = False) -> str:
        """Steps as part of one sentence. It is `closed` if more of the sentence follows."""
        clauses, said = [self.step(step) for step in steps], []
        for index, (step, clause) in enumerate(zip(steps, clauses, strict=True)):
            words = clause.statement() if index and clauses[index - 1].subject != YOU else clause.order()
            reaches_on = isinstance(step, _OPEN_ENDED) and (closed or index < len(steps) - 1 or ". " in words)
            said.append(f"({words})" if reaches_on else words)
        return ", then ".join(said) or "nothing happens"

    def step(self, step: tree.Step) -> Clause:
        match step:
            case tree.Act():
                return self._act(step)
            case tree.Move():
                return self._move(step)
            case tree.Swap():
                return Clause(YOU, "swap", f"{self.cards(step.first).text} with {self.cards(step.second).text}")
            case tree.Choose():
                chosen = self.who(step.what) if isinstance(step.what, _WHO) else self.cards(step.what)
                return Clause(YOU, "choose", chosen.text.replace(" (you choose)", "").replace(" of your choice", ""))
            case tree.Show(to=tree.YOU):
                return Clause(YOU, "look", f"at {self.cards(step.cards).text}")
            case tree.Show(to=tree.Players("each")):
                return Clause(YOU, "reveal", self.cards(step.cards).text)
            case tree.Show():
                return Clause(YOU, "reveal", f"{self.cards(step.cards).text} to {self.who(step.to).text}")
            case tree.Shuffle():
                return Clause(YOU, "shuffle", self.zone(step.zone, step.whose))
            case tree.Remember():
                value = phrase(step.chosen and "a number of your choice from 0 to", self.amount(step.amount))
                return Clause(YOU, "let", f"{self.that(step.name, 'number').text} be {value}")
            case tree.ChangeCounter():
                return self._counter(step)
            case tree.ChangeMarks():
                return self._marks(step)
            case tree.Modify() | tree.Grant() | tree.Remove() | tree.Become():
                clause = self._change_of_cards(step)
                return clause._replace(rest=f"{clause.rest} {self.duration(step.duration)}")
            case tree.Create():
                return self._create(step)
            case tree.TakeControl():
                taken = f"control of {self.cards(step.cards).text} {self.duration(step.duration)}"
                return Clause(self.who(step.by), "take", taken)
            case tree.Attach():
                return Clause(YOU, "attach", f"{self.cards(step.cards).text} to {self.cards(step.to).text}")
            case tree.Run():
                return Clause(
                    YOU, "carry", f"out the {self.heading_name(step.heading)} of {self.cards(step.cards).text}"
                )
            case tree.Lasting(duration=tree.PERMANENTLY, once=True):
                return whole(f"the next time only: {self.rules(step.rules)}")
            case tree.Lasting():
                lasts = (
                    "for the rest of the game" if step.duration == tree.PERMANENTLY else self.duration(step.duration)
                )
                return whole(f"{lasts}{', and one time only' * step.once}: {self.rules(step.rules)}")
            case tree.If():
                otherwise = f". Otherwise, {self.chain(step.otherwise)}" if step.otherwise else ""
                return whole(f"if {self.condition(step.condition).statement()}, {self.chain(step.then)}{otherwise}")
            case tree.Pay():
                return self._pay(step)
            case tree.Modes():
                modes = "; ".join(f"({number}) {self.chain(mode)}" for number, mode in enumerate(step.modes, 1))
                many = phrase(step.up_to and "up to", str(step.count), "of these", step.random and "at random")
                return Clause(self.who(step.who), "choose", f"{many}: {modes}")
            case tree.ForEach():
                each = self.who(step.of) if isinstance(step.of, _WHO) else self.cards(step.of, EACH)
                return whole(f"for {self.tagged(each, step.name).text} in turn, {self.chain(step.steps)}")
            case tree.Repeat():
                times = self.so_many(step.times, "time", "times").replace("times equal to", "as many times as")
                return Clause(YOU, "do", f"this {times}: {self.chain(step.steps)}")
            case tree.Fate():
                return whole(Clause(self.who(step.who), *_FATES[step.what]).statement())
            case tree.Manual():
                return whole(step.words)
        assert_never(step)

    def _act(self, act: tree.Act) -> Clause:
        verb, given = self.vocabulary.verbs[act.verb], dict(act.arguments)
        first = verb.phrases[0][0]
        actor = given.get(first[0]) if first in verb.parameters else None
        subject = actor if isinstance(actor, _WHO) else None
        zone = verb.zones[0] if verb.zones else tree.IN_PLAY
        kinds = {each.name: each.of for each in verb.parameters}
        blanks = {key: self.blank(value, Setting(zone, subject, kind=kinds.get(key))) for key, value in given.items()}
        clause = self.clause(verb.phrases[0], blanks, up_to=act.up_to)
        return clause._replace(rest=self.tagged(Noun(clause.rest), act.name).text)

    def _move(self, move: tree.Move) -> Clause:
        cards, zones = self.cards(move.cards), self.vocabulary.zones
        to_play = move.to.zone == tree.IN_PLAY or (move.to.zone in zones and zones[move.to.zone].in_play)
        owner = self.owner_of(move.cards)
        place = self.place(move.to, cards.plural, tree.YOU if to_play and owner else owner)
        order = move.any_order and "in the order that you choose"
        return Clause(YOU, "put", phrase(cards.text, place, order) + ", revealed" * move.revealed)

    def _counter(self, step: tree.ChangeCounter) -> Clause:
        of_cards = step.of is not None and not isinstance(step.of, _WHO)
        name = self.quantity(step.counter, of_cards)
        if step.how == "set":
            if step.of is None or isinstance(step.of, _WHO):
                counter = self.amount(tree.PlayerNumber(step.of, step.counter))
            else:
                counter = f"the {name} of {self.cards(step.of, EACH).text}"
            return Clause(Noun(counter), "become", self.amount(step.amount))
        if step.of is None:
            holder = Noun("the table")
        else:
            holder = self.who(step.of) if isinstance(step.of, _WHO) else self.cards(step.of, EACH)
        single = name if name.endswith("ss") else name.removesuffix("s")
        return Clause(holder, "gain" if step.how == "add" else "lose", self.so_many(step.amount, single, name))

    def _marks(self, step: tree.ChangeMarks) -> Clause:
        marks = self.so_many(step.amount, f"{step.mark} counter", f"{step.mark} counters")
        on = self.cards(step.on, EACH).text
        if step.how == "take":
            return Clause(YOU, "remove", f"{marks} from {on}")
        gives = listed(f"{by:+} {self.quantity(key, of_cards=True)}" for key, by in step.each)
        return Clause(
            YOU,
            "put",
            phrase(marks, "on", on, gives and self.notes and step.mark[:1].isalpha() and f"(each gives {gives})"),
        )

    def _change_of_cards(self, step: tree.Modify | tree.Grant | tree.Remove | tree.Become) -> Clause:
        cards = self.cards(step.cards, EACH)
        match step:
            case tree.Modify():
                return Clause(cards, "get", self.changes(step.changes))
            case tree.Grant():
                return Clause(cards, "gain", self.gifts(step.cards, step.effects, step.terms))
            case tree.Remove():
                lost = self.keyword(step.keyword) if step.keyword else "all effects"
                return Clause(cards, "lose", lost + " and all that was given" * step.modifiers)
        what = step.what
        copied = one(self._token(what)) if isinstance(what, tree.Token) else f"a copy of {self.cards(what).text}"
        return Clause(cards, "become", copied)

    def changes(self, changes: Sequence[tree.Change]) -> str:
        return " and ".join(
            self._change(each) + f" (to no less than {each.least})" * bool(each.least) for each in changes
        )

    def _change(self, change: tree.Change) -> str:
        name = self.quantity(change.number, of_cards=True)
        if change.how == "set":
            return f"its {name} set to {self.amount(change.amount)}"
        match change.amount:
            case tree.Arithmetic(tree.Number(0), "-", less) | tree.Arithmetic(tree.Number(-1), "*", less) if not (
                change.amount.operator == "*" and isinstance(less, tree.Count)
            ):
                return f"its {name} lowered by {self.amount(less)}"
        said = self.so_many(change.amount, name, name)
        return said if said.startswith("-") else f"+{said}" if said[0].isdigit() else f"additional {said}"

    def gifts(self, cards: tree.Cards, effects: Sequence[tree.Effect], terms: Sequence[tuple[str, str]]) -> str:
        kind = self.kind_of(cards)
        words = [f"{self.term(field, word)} among its {field}" for field, word in terms]
        return listed(dict.fromkeys([*words, *(self.quoted(effect, kind) for effect in effects)]), most=99)

    def _token(self, token: tree.Token, several: bool = False) -> str:
        if token.kind is None:
            return f"{'cards' if several else 'card'} named {token.title}"
        terms = (self.term(field, word) for field, word in token.terms)
        has = [f"{value} {self.quantity(key, of_cards=True)}" for key, value in token.numbers]
        has += dict.fromkeys(self.quoted(effect, token.kind) for effect in token.effects)
        noun = phrase(*terms, self.kinds_noun((token.kind,)), "tokens" if several else "token", "named", token.title)
        return phrase(noun, bool(has) and f"with {listed(has, most=99)}")

    def _create(self, step: tree.Create) -> Clause:
        if isinstance(step.what, tree.Token):
            nouns = self._token(step.what), self._token(step.what, several=True)
        else:
            copied = self.cards(step.what, EACH).text
            nouns = f"copy of {copied}", f"copies of {copied}"
        made = self.tagged(Noun(self.so_many(step.count, *nouns)), step.name).text
        place = self.place(step.to, unsaid=tree.YOU)
        return Clause(YOU, "create", f"{made}, and put {'it' if step.count == tree.ONE else 'them'} {place}")

    def _pay(self, pay: tree.Pay) -> Clause:
        who = self.who(pay.who)
        asked, then = (pay.cost, pay.then) if pay.cost else (pay.then, ())
        first, modal = self.step(asked[0]) if asked else None, "may" if pay.optional else "must"
        if first and len(asked) == 1 and first.verb and first.subject == who and not isinstance(asked[0], _OPEN_ENDED):
            offer = first.statement(modal)
        else:
            offer = f"{who.text} {modal} have this done: {self.chain(asked, closed=bool(then or pay.otherwise))}"
        payer = "you" if who == YOU else "they"
        outcomes = ((f"{payer} do", then), (f"{payer} do not", pay.otherwise))
        return whole(offer + "".join(f". If {case}, {self.chain(steps)}" for case, steps in outcomes if steps))

    def duration(self, duration: tree.Duration) -> str:
        turn = self.of_player("next turn", duration.whose)
        return {
            "this turn": "until the end of the turn",
            "permanently": "permanently",
            "until next turn": f"until the start of {turn}",
            "through next turn": f"until the end of {turn}",
            "during next turn": f"during {turn}",
            "while this is in play": f"for as long as {self.cards(tree.This()).text} is in play",
            "named": f"for {duration.named}",
        }[duration.kind]
