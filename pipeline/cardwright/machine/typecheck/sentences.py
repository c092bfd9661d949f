"""The sentences that every game has. In each wording, `_` is a blank."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from cardwright.diagnostics import Refusal, listed
from cardwright.english.prose import one
from cardwright.machine import ir
from cardwright.machine.ir import Expr, Stmt, Type, Var
from cardwright.machine.runtime.choices import CHOOSE
from cardwright.machine.runtime.state import Prompt
from cardwright.machine.syntax import tree
from cardwright.machine.syntax.tokens import Span
from cardwright.machine.syntax.tree import Expression, Sentence
from cardwright.machine.typecheck import reading
from cardwright.machine.typecheck.conversions import convert, general
from cardwright.machine.typecheck.expressions import check, check_as, check_list
from cardwright.machine.typecheck.messages import check_words, saying, text_of, type_name, words
from cardwright.machine.typecheck.scope import Scope, declared, unknown_name

Block = list[Stmt]
Check = TypeVar("Check", bound=Callable[..., Block])


class BuiltIn(NamedTuple):
    example: str
    check: Callable[..., Block]
    takes_block: bool


SENTENCES: dict[str, BuiltIn] = {}


def sentence(wording: str, example: str, takes_block: bool = False) -> Callable[[Check], Check]:
    def declare(method: Check) -> Check:
        SENTENCES[wording] = BuiltIn(example, method, takes_block)
        return method

    return declare


def chosen(type: Type) -> Expr:
    return ir.op("item", type, ir.op("answer", ir.INTERNAL), 1)


class Sentences(ABC):
    def __init__(self, scope: Scope) -> None:
        self.scope, self.symbols = scope, scope.symbols
        #: `loop` or `hold`, for each block around the statement in hand.
        self.enclosing: list[str] = []
        self.has_just_spoken = False

    @abstractmethod
    def block(self, block: tuple[tree.Statement, ...]) -> tuple[Stmt, ...]: ...

    def bind(self, name: Expression, type: Type) -> Var:
        if not isinstance(name, tree.Name):
            raise name.at.error("syntax", "a new name should stand here", "write one word, such as `card`")
        self.scope.check_new(name)
        current = self.scope.names.get(name.name)
        if not isinstance(current, Var) or current.type != type:
            current = Var(self.symbols.name("v"), Type(type.name, type.item and general(type.item), type.words))
        self.scope.names[name.name] = current
        return current

    def _as(self, node: Expression, type: Type) -> Expr:
        return ir.snapshot(check_as(self.scope, node, type))

    @property
    def _aloud(self) -> Expr:
        return ir.Const(self.scope.narrated)

    def _place(self, node: Expression) -> Expr:
        place = check(self.scope, node)
        self.symbols.used.add(("filled", place.type.zone if place.type == ir.ZONE else "slots"))
        return place if place.type == ir.SLOT else convert(place, ir.ZONE, node.at)

    # Cards

    @sentence("move _ to _", "move CARDS to ZONE")
    def _move(self, _: Sentence, cards: Expression, to: Expression) -> Block:
        moved, place = check(self.scope, cards), self._place(to)
        if moved.type == ir.CARD and not self.scope.narrated:
            return [ir.do("move", moved, place, ir.THIS)]
        several = ir.snapshot(convert(moved, ir.CARDS, cards.at))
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
            except Refusal as refusal:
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

    # Decisions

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

    # The log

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

    # Endings

    def _ending(self, name: str, players: Expr, how: Expression | None, usual: str) -> Block:
        self.symbols.used.add(("sentence", "ending"))
        # The end is always told, unless the line before has just told it.
        return [ir.do(name, players, ir.Const(text_of(how) if how else usual), ir.Const(not self.has_just_spoken))]

    @sentence("_ win(s)", "PLAYER wins")
    @sentence("_ win(s) by _", 'PLAYER wins by "HOW"')
    def _win(self, _: Sentence, players: Expression, how: Expression | None = None) -> Block:
        return self._ending("finish", self._as(players, ir.PLAYERS), how, "victory")

    @sentence("_ lose(s) the game", "PLAYER loses the game")
    @sentence("_ lose(s) the game by _", 'PLAYER loses the game by "HOW"')
    def _lose(self, _: Sentence, players: Expression, how: Expression | None = None) -> Block:
        return self._ending("lose", self._as(players, ir.PLAYERS), how, "elimination")

    @sentence("end in a draw", "end in a draw")
    @sentence("end in a draw by _", 'end in a draw by "HOW"')
    def _draw(self, _: Sentence, how: Expression | None = None) -> Block:
        return self._ending("finish", ir.Const(()), how, "draw")

    @sentence("_ is/are out", "PLAYER is out")
    def _out(self, _: Sentence, players: Expression) -> Block:
        return [ir.do("knock_out", self._as(players, ir.PLAYERS), self._aloud)]

    @sentence("everyone is back in", "everyone is back in")
    def _back_in(self, _: Sentence) -> Block:
        return [ir.do("bring_back")]

    # Effects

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

    # The course of the game

    @sentence("break", "break")
    def _break(self, node: Sentence) -> Block:
        if self.enclosing[-1:] != ["loop"]:
            raise node.at.error(
                "not-here", "there is no loop here to break out of", "to leave a procedure, write `stop`"
            )
        return [ir.Break()]

    @sentence("stop", "stop")
    def _stop(self, node: Sentence) -> Block:
        if "hold" in self.enclosing:
            raise node.at.error("not-here", "this would lose the triggers that are held", "stop after `hold triggers`")
        return [ir.Return()]

    @sentence("go to _", "go to PHASE")
    def _go_to(self, _: Sentence, phase: Expression) -> Block:
        phases, written = self.symbols.phases, phase.name if isinstance(phase, tree.Name) else "this"
        key = declared(phases, written)
        if key is None:
            raise unknown_name(phase.at, "a phase", written, phases)
        return [ir.do("jump", phases[key])]

    @sentence("end the phase", "end the phase")
    def _end_phase(self, _: Sentence) -> Block:
        return [ir.do("jump", ir.op("+", ir.NUMBER, ir.op("stage", ir.NUMBER), 1))]

    @sentence("end the turn", "end the turn")
    def _end_turn(self, node: Sentence) -> Block:
        self._needs_turns(node.at, "write `end the phase`, or `go to` one")
        return [ir.do("jump", max(self.symbols.phases.values()) + 1)]

    @sentence("_ take(s) an extra turn", "PLAYER takes an extra turn")
    def _extra_turn(self, node: Sentence, player: Expression) -> Block:
        self._needs_turns(node.at, "write `PLAYER starts a turn` where it is due")
        return [ir.do("change_turns", self._as(player, ir.PLAYER), ir.TRUE)]

    def _needs_turns(self, at: Span, hint: str) -> None:
        if not self.symbols.layout.rules.turn:
            raise at.error("not-here", "these rules have `play`, so the machine does not take turns for them", hint)

    @sentence("_ start(s) a turn", "PLAYER starts a turn")
    def _start_turn(self, node: Sentence, player: Expression) -> Block:
        if self.symbols.layout.rules.turn:
            raise node.at.error("not-here", "under `turn`, turns start by themselves", "set `next_player`")
        return [ir.do("start_turn", self._as(player, ir.PLAYER), ir.TRUE), *reading.settling(self.symbols)]

    @sentence("default", "default")
    def _default(self, node: Sentence) -> Block:
        raise node.at.error("not-here", "`default` is the first line of a move that needs nothing", "move it there")
