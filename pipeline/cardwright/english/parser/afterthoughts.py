"""Sentences that change how the one before is carried out, and openings that govern all that follows them."""

from dataclasses import replace
from itertools import pairwise

from cardwright.english import tree as t
from cardwright.english.parser.reader import CHOSEN, backtracks
from cardwright.english.parser.sequels import Sequels, Steps
from cardwright.english.parser.trees import names_used, nodes, rebuilt


class Afterthoughts(Sequels):
    def chain(self, trailing: bool = True) -> Steps | None:
        word = self.words[self.at]
        if word in ("choose", "declare", "name", "pick", "select") and (steps := self._choice_of_a_word()):
            return steps
        if (
            self.lexicon.slots
            and not self.choice
            and self.words[self.at + 1] == "all"
            and (steps := self._in_one_slot())
        ):
            return steps
        if word == "now":
            return self._now_and_later()
        return super().chain(trailing)

    @backtracks
    def _choice_of_a_word(self) -> Steps | None:
        """`Choose a lane. Destroy all Souls in that lane.` is a choice among the same steps, for each lane."""
        self.at += 1
        if not self.take("a/an/one/1") or self.choice:
            return None
        slots = self.find(self.lexicon.slot_words)
        self.find(self.lexicon.kinds)
        field = None if slots else self.field_named()
        if not (slots or field) or not self.take("./,/;/: (then)|and"):
            return None
        self.choice = field or "slot"
        steps, self.choice = self.steps(), ""
        words = slots[0].slots if slots else [term.word for term in self.vocabulary.terms if term.field == field]
        modes = tuple(_filled(tuple(steps or ()), word) for word in words)
        return [t.Modes(modes)] if len(set(modes)) > 1 else None

    @backtracks
    def _in_one_slot(self) -> Steps | None:
        """`Destroy all Souls in one lane.`"""
        slots = self.lexicon.slots
        if not slots or not any(pair in (("in", "one"), ("in", "a")) for pair in pairwise(self.words[self.at :])):
            return None
        self.choice = "slot"
        steps, self.choice = self.chain(), ""
        modes = tuple(_filled(tuple(steps or ()), word) for word in slots.slots)
        return [t.Modes(modes)] if len(set(modes)) > 1 else None

    @backtracks
    def _now_and_later(self) -> Steps | None:
        """`Now and at the start of your next turn: draw a card.`"""
        when = self.turn_event() if self.take("now and") else None
        steps = self.chain() if when and self.take(",|:") else None
        later = self.delayed(when, steps) if when and steps else None
        return steps + later if steps and later and len(later) == 1 else None

    def _sequel(self, last: Steps) -> Steps | None:
        found = last and (self._already(last) or self._no_toll(last) or self._at_so_many(last) or self._tie(last))
        return found or super()._sequel(last)

    @backtracks
    def _already(self, last: Steps) -> Steps | None:
        """`Freeze a minion. If it was already Frozen, …` is tested before the first sentence is carried out."""
        if self.words[self.at] != "if" or "already" not in self.words[self.at : self.at + 5]:
            return None
        self.needed_name(0)
        self.looks_back = True
        steps = self._instead(last)
        test = None if steps else self.opening_condition(False)
        self.looks_back = False
        then = self.chain() if test and self.take(",") else None
        if steps or not test or not then or ("turn" in self.words[: self.at] and isinstance(test, t.Compare)):
            return steps
        picks, usual = self._apart_from_picks(last, names_used((test, *then)))
        return [*picks, t.If(test, (*usual, *then), tuple(usual))] if picks and len(usual) == 1 else None

    @backtracks
    def _tie(self, last: Steps) -> Steps | None:
        """`If there is a tie, you choose.` says what happens anyway."""
        said = self.take("if there is a tie ,|if tied ,|in (the) case of a tie ,|if two/2 or more are tied ,")
        picks = [node for node in nodes(last) if isinstance(node, t.Select) and node.filter.extreme and node.count]
        own = picks and not picks[-1].chooser and not picks[-1].random and self.previous[0] is None
        return last if said and own and self.take("(you) choose (one/which) (one)|choose one of them") else None

    def _apart_from_picks(self, steps: Steps, names: set[int]) -> tuple[Steps, Steps]:
        ordered = self.picked_first(steps, names)
        first = len(ordered) - len(steps)
        return ordered[:first], ordered[first:]

    @backtracks
    def _no_toll(self, last: Steps) -> Steps | None:
        """`Destroy a Soul. Its controller doesn't lose Life for it.`"""
        start, act = self.at, last[-1]
        if (
            not isinstance(act, t.Act)
            or not self.lexicon.says(act.verb, "destroy")
            or "fall" not in self.lexicon.frames
        ):
            return None
        who = self.player()
        found = self.toll_change() if who else None
        if not found:
            return None
        self.take("for/from it/them/this/that|this way|for/from this/that destruction/effect")
        self.needed_name(start)
        cards = act.arguments[0][1]
        name = getattr(cards, "name", 0)
        if not isinstance(cards, t.Cards) or not self.at_sentence_end():
            return None
        picks, usual = self._apart_from_picks([act], {name}) if isinstance(cards, t.Select) else ([], [act])
        doomed = t.Them(name) if picks else cards
        if isinstance(who, t.Players) and who.which != "each":
            doomed = t.Select(t.Filter(whose=who, among=doomed))
        waiver = t.Lasting((self.toll_rule(found[0], doomed, found[1], start),), t.THIS_TURN)
        return [*last[:-1], *picks, waiver, *usual] if isinstance(usual[0], t.Act) else None

    @backtracks
    def _at_so_many(self, last: Steps) -> Steps | None:
        """`Put a fuse counter on this. When it has three, …`, `At 4 fuse counters, …`"""
        step = last[-1]
        if not isinstance(step, t.ChangeMarks) or step.on != t.This() or step.how != "add":
            return None
        said = self.take("when/once it/this has/reaches|when there are|at")
        bounds = self.bounds() if said else None
        mark = bounds and (self.mark() or self.same_mark())
        self.take("on it")
        if not bounds or not mark or mark[0] != step.mark or bounds.limits[0][0] not in ("==", ">="):
            return None
        then = self.chain() if self.take(",|:") else None
        test = t.Compare(t.Marks(step.on, step.mark), ">=", bounds.limits[0][1])
        return [*last, t.If(test, tuple(then))] if then else None


def _filled(steps: tuple[t.Step, ...], word: str) -> tuple[t.Step, ...]:
    def fill(node: t.Node) -> t.Node:
        if isinstance(node, t.InSlot) and node.slot == CHOSEN:
            return replace(node, slot=word)
        return replace(node, word=word) if isinstance(node, t.HasTerm) and node.word == CHOSEN else node

    return rebuilt(steps, fill)
