"""Sentences that steer a game, or end it."""

from cardwright.machine import ir
from cardwright.machine.ir import Expr
from cardwright.machine.syntax import tree
from cardwright.machine.syntax.tokens import Span
from cardwright.machine.syntax.tree import Expression, Sentence
from cardwright.machine.typecheck import reading
from cardwright.machine.typecheck.messages import text_of
from cardwright.machine.typecheck.scope import declared, unknown_name
from cardwright.machine.typecheck.sentences.base import Block, SentenceChecker, sentence


class CourseSentences(SentenceChecker):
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
