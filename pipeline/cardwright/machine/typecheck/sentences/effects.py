"""Sentences that change cards, or carry out their effects."""

from collections.abc import Callable

from cardwright.machine import ir
from cardwright.machine.ir import Expr, Stmt
from cardwright.machine.syntax import tree
from cardwright.machine.syntax.tree import Expression, Sentence
from cardwright.machine.typecheck import reading
from cardwright.machine.typecheck.messages import text_of
from cardwright.machine.typecheck.scope import declared, unknown_name
from cardwright.machine.typecheck.sentences.base import Block, SentenceChecker, sentence


class EffectSentences(SentenceChecker):
    def _change(self, number: Expression, by: Expression, until: Expr) -> Block:
        numbers = self.symbols.layout.numbers
        if not isinstance(number, tree.Member) or number.of is None or not (key := declared(numbers, number.name)):
            hint = f"write it like `card.{next(iter(numbers), 'attack')}`; a counter is changed with `+=`"
            raise number.at.error("wrong-type", "this is not one of a card's numbers", hint)
        card, cards = self.symbols.temporary(ir.CARD), self._as(number.of, ir.CARDS)
        return [ir.For(card, cards, (ir.do("modify", card, numbers[key], self._as(by, ir.NUMBER), ir.FALSE, until),))]

    @sentence("change _ by _ this turn", "change CARD.NUMBER by 1 this turn")
    def _change_this_turn(self, _: Sentence, number: Expression, by: Expression) -> Block:
        return self._change(number, by, ir.op("lasting", ir.INTERNAL, ir.Const("this turn"), 0))

    @sentence("change _ by _ permanently", "change CARD.NUMBER by 1 permanently")
    def _change_for_good(self, _: Sentence, number: Expression, by: Expression) -> Block:
        return self._change(number, by, ir.op("lasting", ir.INTERNAL, ir.Const("permanently"), 0))

    @sentence("change _ by _ for _", "change CARD.NUMBER by 1 for 'DURATION'")
    def _change_for(self, _: Sentence, number: Expression, by: Expression, duration: Expression) -> Block:
        return self._change(number, by, ir.op("lasting", ir.INTERNAL, ir.Const("named"), self._duration(duration)))

    def _duration(self, node: Expression) -> Expr:
        text, durations = text_of(node), self.symbols.layout.rules.durations
        if text not in durations:
            raise unknown_name(node.at, "one of the `durations`", text, durations, "declare it under `durations`")
        return ir.Const(text, ir.WORD)

    @sentence("expire _", "expire 'DURATION'")
    def _expire(self, _: Sentence, duration: Expression) -> Block:
        return [ir.do("expire", self._duration(duration))]

    @sentence("_ lose(s) keyword _", "CARD loses keyword 'NAME'")
    def _lose_keyword(self, _: Sentence, card: Expression, keyword: Expression) -> Block:
        text_of(keyword)
        assert isinstance(keyword, tree.Literal)
        known = (each.pattern.partition(" {")[0] for each in self.symbols.layout.vocabulary.keywords)
        return [ir.do("lose_keyword", self._as(card, ir.CARD), ir.Const(self.symbols.spelling(keyword, known).lower()))]

    @sentence("trigger _", "trigger CARD.HEADING")
    def _trigger(self, _: Sentence, effects: Expression) -> Block:
        return self._with_effects(effects, lambda each: ir.do("trigger", each))

    @sentence("do _", "do CARD.HEADING")
    @sentence("do _ for _", "do CARD.HEADING for PLAYER")
    def _do(self, _: Sentence, effects: Expression, player: Expression | None = None) -> Block:
        who = ir.ZERO if player is None else self._as(player, ir.PLAYER)
        return self._with_effects(effects, lambda each: ir.call("carry_out", each, who))

    @sentence("pay _", "pay CARD.HEADING")
    def _pay(self, _: Sentence, effects: Expression) -> Block:
        return self._with_effects(effects, lambda each: ir.call("pay", each))

    def _with_effects(self, effects: Expression, act: Callable[[Expr], Stmt]) -> Block:
        var = self.symbols.temporary(ir.EFFECTS)
        return [ir.Let(var, self._as(effects, ir.EFFECTS)), ir.If(var, (act(var),))]

    @sentence("resolve triggers", "resolve triggers")
    def _resolve(self, _: Sentence) -> Block:
        return reading.settling(self.symbols)

    @sentence("hold triggers", "hold triggers:", takes_block=True)
    def _hold(self, node: Sentence) -> Block:
        held, queue = self.symbols.temporary(ir.INTERNAL), ir.op("queue", ir.INTERNAL)
        self.enclosing.append("hold")
        block = self.block(node.block)
        self.enclosing.pop()
        putting_back = ir.If(held, (ir.do("set_queue", ir.op("+", ir.INTERNAL, held, queue)),))
        return [ir.Let(held, queue), ir.do("set_queue", ir.Const(())), *block, putting_back]
