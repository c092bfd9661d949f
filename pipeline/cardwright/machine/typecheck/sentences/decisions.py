"""Sentences that ask players, or tell them something."""

from cardwright.diagnostics import listed
from cardwright.english.prose import one
from cardwright.machine import ir
from cardwright.machine.ir import Expr
from cardwright.machine.runtime.choices import CHOOSE
from cardwright.machine.runtime.state import Prompt
from cardwright.machine.syntax import tree
from cardwright.machine.syntax.tree import Expression, Sentence
from cardwright.machine.typecheck import reading
from cardwright.machine.typecheck.expressions import check_as, check_list
from cardwright.machine.typecheck.messages import check_words, saying, type_name
from cardwright.machine.typecheck.scope import declared, unknown_name
from cardwright.machine.typecheck.sentences.base import Block, SentenceChecker, chosen, sentence


class DecisionSentences(SentenceChecker):
    @sentence("offer _ to _", "offer MOVES to PLAYER")
    def _offer(self, _: Sentence, name: Expression, to: Expression) -> Block:
        symbols = self.symbols
        written = name.name if isinstance(name, tree.Name) else "this"
        key = declared(symbols.groups, written)
        if key is None:
            raise unknown_name(name.at, "a group under `moves`", written, symbols.groups, "declare it under `moves`")
        symbols.used.add(("group", key))
        group, player = symbols.groups[key], symbols.temporary(ir.PLAYER)
        options, move = symbols.temporary(ir.INTERNAL), symbols.temporary(ir.INTERNAL)
        default = (group.default,) if group.default else None
        verbs = dict.fromkeys(str(form.parts[0]) for form in group.forms)
        prompt = Prompt(listed(verbs, "or").replace("{", "{{").replace("}", "}}"), (), default, offer=True)
        skipped = ir.op("skipped", ir.FLAG, player, ir.Const(bool(default)))
        legal = ir.Apply(group.function, (player,), ir.INTERNAL)
        listing: Block = [
            ir.Let(player, self._as(to, ir.PLAYER)),
            ir.Let(options, ir.op("if", ir.INTERNAL, skipped, ir.Const(()), legal)),
        ]
        asking = (ir.call("ask", player, options, ir.Const(prompt)), ir.Let(move, ir.op("answer", ir.INTERNAL)))
        making = (ir.do("busy", 1), ir.call("make_move", player, move), *reading.settling(symbols), ir.do("busy", -1))
        can_move = ir.all_of((options, player))
        if default is None:
            return [
                *listing,
                ir.If(ir.negation(can_move), (ir.do("no_moves", player, ir.Const(key)),)),
                *asking,
                *making,
            ]
        passed, passing = self.bind(tree.Name(name.at, "passed"), ir.FLAG), ir.Const(default)
        return [
            *listing,
            ir.If(can_move, (ir.do("append", options, passing), *asking), (ir.Let(move, passing),)),
            ir.Let(passed, ir.op("is", ir.FLAG, move, passing)),
            ir.If(player if group.default_acts else ir.negation(passed), making),
        ]

    def _prompt(self, purpose: Expression, opening: str) -> Expr:
        return ir.op("prompted", ir.INTERNAL, *check_words(self.scope, purpose, opening), ir.THIS)

    @sentence("_ choose(s) _ from _ to _", 'PLAYER chooses NAME from LIST to "PURPOSE"', takes_block=True)
    def _choose(
        self, node: Sentence, who: Expression, name: Expression, among: Expression, purpose: Expression
    ) -> Block:
        player, (items, type) = self._as(who, ir.PLAYER), check_list(self.scope, among)
        if type_name(type) not in CHOOSE:
            raise among.at.error(
                "wrong-type", f"{type} cannot be chosen", "choose among cards, players, numbers or words"
            )
        noun = "cards" if type.item else f"a {name.name.replace('_', ' ')}" if isinstance(name, tree.Name) else ""
        if type == ir.CARD:  # `chooses soul` asks for a Soul
            kind = self.symbols.layout.vocabulary.kinds.get(name.name) if isinstance(name, tree.Name) else None
            noun = one(kind.names[0]) if kind else "a card"
        prompt = self._prompt(purpose, f"choose {'a player' if type == ir.PLAYER else noun} to ")
        if type == ir.CARD:
            asking = ir.call("choose_card", player, items, 1, ir.FALSE, prompt)
        else:
            asking = ir.call("choose_value", player, ir.Const(type_name(type)), items, ir.FALSE, prompt)
        var = self.bind(name, type)
        choosing: Block = [asking, ir.Let(var, chosen(type))]
        return [*choosing, ir.If(var, self.block(node.block), self.block(node.otherwise))] if node.block else choosing

    @sentence("_ choose(s) _ _ from _ to _", 'PLAYER chooses 2 NAME from CARDS to "PURPOSE"', takes_block=True)
    def _choose_several(self, node: Sentence, *blanks: Expression, up_to: bool = False) -> Block:
        who, count, name, among, purpose = blanks
        player, left = self.symbols.temporary(ir.PLAYER), self.symbols.temporary(ir.NUMBER)
        taken, card = self.symbols.temporary(ir.CARDS), self.symbols.temporary(ir.CARD)
        opening = [ir.Let(player, self._as(who, ir.PLAYER)), ir.Let(left, self._as(count, ir.NUMBER))]
        rest = ir.op("without", ir.CARDS, check_as(self.scope, among, ir.CARDS), taken)
        asking = ir.call("choose_card", player, rest, left, ir.Const(up_to), self._prompt(purpose, "choose a card to "))
        var = self.bind(name, ir.CARD if node.block else ir.CARDS)
        self.enclosing.append("loop")
        each = (ir.Let(var, card), *self.block(node.block)) if node.block else ()
        self.enclosing.pop()
        round = (
            asking,
            ir.Let(card, chosen(ir.CARD)),
            ir.If(ir.negation(card), (ir.Break(),)),
            ir.Let(taken, ir.op("with", ir.CARDS, taken, card)),
            ir.Let(left, ir.op("-", ir.NUMBER, left, 1)),
        )
        choosing: Block = [
            *opening,
            ir.Let(taken, ir.NO_CARDS),
            ir.While(ir.op(">", ir.FLAG, left, 0), (*round, *each)),
        ]
        return [*choosing] if node.block else [*choosing, ir.Let(var, taken)]

    @sentence("_ choose(s) up to _ _ from _ to _", 'PLAYER chooses up to 2 NAME from CARDS to "PURPOSE"', True)
    def _choose_some(self, node: Sentence, *blanks: Expression) -> Block:
        return self._choose_several(node, *blanks, up_to=True)

    @sentence("ask _ to _", 'ask PLAYER to "PURPOSE":', takes_block=True)
    def _ask(self, node: Sentence, who: Expression, purpose: Expression) -> Block:
        if not node.block:
            raise node.at.error(
                "syntax", "nothing follows if they accept", "end the line with `:`, and indent what does"
            )
        player = self.symbols.temporary(ir.PLAYER)
        return [
            ir.Let(player, self._as(who, ir.PLAYER)),
            ir.call("ask_whether", player, self._prompt(purpose, "accept or decline: ")),
            ir.do("note_if_declined", player),
            ir.If(chosen(ir.FLAG), self.block(node.block), self.block(node.otherwise)),
        ]

    @sentence("say _", 'say "WORDS"')
    def _say(self, _: Sentence, text: Expression) -> Block:
        is_silence = isinstance(text, tree.Literal) and text.value is None
        return [] if is_silence else [saying(check_words(self.scope, text))]

    @sentence("announce _", 'announce "WORDS"')
    def _announce(self, _: Sentence, text: Expression) -> Block:
        return [saying(check_words(self.scope, text), also=-1)]

    @sentence("tell _ _", 'tell PLAYER "WORDS"')
    def _tell(self, _: Sentence, players: Expression, text: Expression) -> Block:
        telling = ir.do("tell", self._as(players, ir.PLAYERS), *check_words(self.scope, text))
        return [ir.If(ir.op("logging", ir.FLAG), (telling,))]
