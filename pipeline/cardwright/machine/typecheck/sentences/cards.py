"""Sentences that move and show cards."""

from cardwright.diagnostics import UserError
from cardwright.machine import ir
from cardwright.machine.syntax import tree
from cardwright.machine.syntax.tree import Expression, Sentence
from cardwright.machine.typecheck.conversions import convert
from cardwright.machine.typecheck.expressions import check
from cardwright.machine.typecheck.messages import saying, text_of, words
from cardwright.machine.typecheck.sentences.base import Block, SentenceChecker, sentence


class CardSentences(SentenceChecker):
    @sentence("move _ to _", "move CARDS to ZONE")
    def _move(self, _: Sentence, cards: Expression, to: Expression) -> Block:
        moved, place = check(self.scope, cards), self._place(to)
        if moved.type == ir.CARD and not self.scope.narrated:
            return [ir.do("move", moved, place, ir.THIS)]
        several = convert(moved, ir.CARDS, cards.at)
        return [ir.do("move_aloud" if self.scope.narrated else "move_all", several, place, ir.THIS)]

    @sentence("move _ to the bottom of _", "move CARDS to the bottom of ZONE")
    def _move_under(self, _: Sentence, cards: Expression, to: Expression) -> Block:
        return [ir.do("move_to_bottom", self._as(cards, ir.CARDS), self._place(to), ir.THIS, self._aloud)]

    @sentence("shuffle _", "shuffle ZONE")
    def _shuffle(self, _: Sentence, zone: Expression) -> Block:
        place = self.symbols.temporary(ir.ZONE)
        shuffling: Block = [ir.Let(place, self._as(zone, ir.ZONE)), ir.do("shuffle", place)]
        return [*shuffling, saying(words("{0} is shuffled", place))] if self.scope.narrated else shuffling

    @sentence("attach _ to _", "attach CARD to CARD")
    def _attach(self, _: Sentence, card: Expression, host: Expression) -> Block:
        return [ir.do("attach", self._as(card, ir.CARD), self._as(host, ir.CARD), ir.THIS, self._aloud)]

    @sentence("create _ in _", "create 'NAME' in ZONE")
    def _create(self, _: Sentence, what: Expression, to: Expression) -> Block:
        if isinstance(what, tree.Literal):
            try:
                face = ir.op("face_of", ir.INTERNAL, ir.Const(self.symbols.game.card(text_of(what))))
            except UserError as refusal:
                raise what.at.error("unknown-name", str(refusal), refusal.diagnostic.hint) from None
        else:
            card = self.symbols.temporary(ir.CARD)
            copying = ir.do("create", ir.op("printed", ir.INTERNAL, card), self._place(to), ir.YOU, self._aloud)
            return [ir.Let(card, self._as(what, ir.CARD)), ir.If(card, (copying,))]
        return [ir.do("create", face, self._place(to), ir.YOU, self._aloud)]

    @sentence("reveal _", "reveal CARDS")
    def _reveal(self, _: Sentence, cards: Expression) -> Block:
        return [ir.do("show_aloud", self._as(cards, ir.CARDS), ir.Const(None), self._aloud)]

    @sentence("show _ to _", "show CARDS to PLAYER")
    def _show(self, _: Sentence, cards: Expression, players: Expression) -> Block:
        return [ir.do("show_aloud", self._as(cards, ir.CARDS), self._as(players, ir.PLAYERS), self._aloud)]
