"""An effect's steps."""

from collections.abc import Callable
from typing import Protocol

from cardwright.content.model import Card
from cardwright.english import tree
from cardwright.machine import ir
from cardwright.machine.ir import Expr
from cardwright.machine.lowering.picking import LEAVING, Wanted
from cardwright.machine.lowering.values import among, compare, keyword_name, one, several
from cardwright.machine.lowering.verbs import Verbs, amount_wanted, has_free_candidate
from cardwright.machine.runtime.compiled import Line, Rule
from cardwright.machine.typecheck import reading
from cardwright.machine.typecheck.messages import escaped
from cardwright.machine.typecheck.scope import Symbols

_DEMANDS = ir.list_of(ir.INTERNAL)
_LASTS = {"permanently": "for good", "while this is in play": "for now", "named": "for now"}


class Compiler(Protocol):
    """What compiles the lines and the rules that a step hands on."""

    def granted(self, effects: tuple[tree.Effect, ...]) -> tuple[Line, ...]: ...

    def floating(self, rules: tuple[tree.Rule, ...], names: dict[int, ir.Type], once: bool) -> tuple[Rule, ...]: ...

    def token_card(self, token: tree.Token) -> Card: ...


class Steps(Verbs):
    def __init__(self, symbols: Symbols, compiler: Compiler, whole: object) -> None:
        """`whole` is all that will be lowered."""
        super().__init__(symbols)
        self._compiler = compiler
        self.tracks_rest = any(isinstance(node, tree.Rest) for node in tree.walk(whole))
        if self.tracks_rest:
            self.block.append(ir.Let(self.touched, ir.NO_CARDS))

    def steps(self, steps: tuple[tree.Step, ...]) -> None:
        outer = self.owed
        for index, step in enumerate(steps):
            self.owed = None if outer is None else (*steps[index + 1 :], *outer)
            _STEPS[type(step)](self, step)
        self.owed = outer

    def pay(self, steps: tuple[tree.Step, ...]) -> None:
        outer, self.owed = self.owed, self.owed or ()
        self.steps(steps)
        self.owed = outer

    def demands(self, steps: tuple[tree.Step, ...]) -> Expr:
        joined: Expr = ir.pack(type=_DEMANDS)
        for part in map(self._demands, steps):
            if isinstance(joined, ir.Op) and isinstance(part, ir.Op) and joined.name == part.name == "tuple":
                joined = ir.pack(*joined.arguments, *part.arguments, type=_DEMANDS)
            else:
                joined = ir.op("join", _DEMANDS, joined, part)
        return joined

    def _demands(self, step: tree.Step) -> Expr:
        demand: Expr | None = None
        match step:
            case tree.Act():
                return self.act_demands(step)
            case tree.Move():
                return self.move_demands(step)
            case tree.If(condition, then, otherwise):
                return ir.op("if", _DEMANDS, self.condition(condition), self.demands(then), self.demands(otherwise))
            case tree.Attach(cards, to):
                demand = self.cards_demand(to, self._hosts(self.those(self.cards(cards), self._can_attach)))
            case tree.Modify(cards) | tree.Grant(cards) | tree.Remove(cards) | tree.TakeControl(cards):
                demand = self.cards_demand(cards, self._changing(None))
            case tree.Choose(cards) | tree.Show(cards) if isinstance(cards, tree.Cards):
                demand = self.cards_demand(cards, Wanted("", use=None))
            case tree.ChangeCounter(of, key, amount, "take"):
                holders = None if of is None else self.argument(of, ir.PLAYER)
                return self._amounts(key, amount, holders, lambda holder: self._counter(holder, key))
            case tree.ChangeMarks(on, mark, amount, "take"):
                marks = ir.Const(mark.lower())
                return self._amounts(mark, amount, self.cards(on), lambda card: ir.op("marks", ir.NUMBER, card, marks))
        return ir.pack(*filter(None, (demand,)), type=_DEMANDS)

    def _amounts(self, key: str, amount: tree.Amount, holders: Expr | None, read: Callable[..., Expr]) -> Expr:
        what = ir.pack(ir.Const(key, ir.WORD), *([] if holders is None else [one(holders)]))
        available = read(None) if holders is None else self.each(holders, read)
        available = ir.op("highest", ir.NUMBER, available) if available.type.item else available
        return ir.pack(amount_wanted(what, self.amount(amount), available), type=_DEMANDS)

    def _counter(self, holder: Expr | None, key: str) -> Expr:
        return self.number(holder, key) if holder and holder.type == ir.CARD else self.player_number(holder, key)

    def _changing(self, purpose: str | None) -> Wanted:
        """For a step that changes a card where it is."""
        return Wanted(purpose or "", test=lambda card: ir.op("place", ir.FLAG, card), use=None)

    def _until(self, duration: tree.Duration) -> Expr:
        whose: Expr = ir.ZERO
        if "next turn" in duration.kind:
            whose = one(self.players(duration.whose))
        elif duration.kind in ("named", "while this is in play"):
            whose = ir.Const(duration.named) if duration.named else ir.THIS
        return ir.op("lasting", ir.INTERNAL, ir.Const(duration.kind), whose)

    def _change_each(self, cards: Expr, duration: tree.Duration, change: Callable[[Expr, Expr], str]) -> None:
        """`change` is handed a card and how long it lasts, and gives the words for the log."""
        lasts = reading.in_play(ir.THIS) if duration.kind == "while this is in play" else ir.TRUE
        with self.only_if(lasts), self.for_each(cards) as card, self.only_if(compare(">", card, 0)), self.about(card):
            self.details: list[Expr] = [card]
            told = change(card, self._until(duration))
            self.say(
                f"{{0}} {told} {_LASTS.get(duration.kind, duration.kind)}",
                ir.Op("+", (card, ir.ZERO), ir.Type("placed card")),
                *self.details[1:],
            )

    def modify(self, step: tree.Modify) -> None:
        cards = self.pick(step.cards, self._changing("modify"))
        early = {
            change: self.let(self.amount(change.amount)) for change in step.changes if not has_free_candidate(change)
        }
        titles = {each.key: each.names[0] for each in self.layout.vocabulary.quantities if each.of == "card"}

        def change(card: Expr, until: Expr) -> str:
            amounts = [early.get(each) or self.let(self.amount(each.amount)) for each in step.changes]
            parts = []
            for each, amount in zip(step.changes, amounts, strict=True):
                if each.least and each.how == "add":
                    room = ir.op(
                        "min_of", ir.NUMBER, 0, ir.op("-", ir.NUMBER, each.least, self.number(card, each.number))
                    )
                    amount = self.let(ir.op("max_of", ir.NUMBER, amount, room))
                self.block.append(
                    ir.do("modify", card, self.layout.numbers[each.number], amount, each.how == "set", until)
                )
                for counter in self._wear(each.number) if each.how == "set" else ():
                    self.block.append(ir.do("set_counter", card, counter, 0))
                parts.append(f"{{{len(self.details)}{':+' * (each.how == 'add')}}} {escaped(titles[each.number])}")
                self.details.append(amount)
            return f"{'has' if step.changes[0].how == 'set' else 'gets'} {' and '.join(parts)}"

        self._change_each(cards, step.duration, change)

    def _wear(self, number: str) -> list[int]:
        """The counters that wear a number down, as damage does Health. A number that is set starts afresh."""
        quantities = {each.key: each for each in self.layout.vocabulary.quantities if each.of == "card"}
        formulas = self.layout.rules.card.formulas
        name = quantities[number].names[0]
        left = [formulas[key].formula for key in formulas if key in quantities and name in quantities[key].names]
        counters = self.layout.counters["card"]
        return [counters[key].index for key in counters if any(f"- card.{key}" in text for text in left)]

    def _change_cards(self, node: tree.Cards, duration: tree.Duration, told: str, *changes: Expr) -> None:
        def change(card: Expr, until: Expr) -> str:
            self.block += [ir.do("change_card", card, each, until) for each in changes]
            return escaped(told)

        self._change_each(self.pick(node, self._changing("change")), duration, change)

    def grant(self, step: tree.Grant) -> None:
        changes = [("gains", self._compiler.granted(step.effects)), ("terms", step.terms)]
        gained = [effect.keyword or "an effect" for effect in step.effects] + [word for _, word in step.terms]
        told = f"gains {' and '.join(dict.fromkeys(gained))}"
        self._change_cards(step.cards, step.duration, told, *(ir.Const(change) for change in changes if change[1]))

    def remove(self, step: tree.Remove) -> None:
        def change(card: Expr, until: Expr) -> str:
            self.block += [ir.do("strip", card)] if step.modifiers else []
            self.block.append(
                ir.do("change_card", card, ir.Const(("loses", step.keyword and keyword_name(step.keyword))), until)
            )
            return f"loses {escaped(step.keyword or 'its effects')}"

        self._change_each(self.pick(step.cards, self._changing("change")), step.duration, change)

    def _faces(self, what: tree.Token | tree.Cards) -> Expr:
        if isinstance(what, tree.Token):
            return ir.pack(ir.op("face_of", ir.INTERNAL, ir.Const(self._compiler.token_card(what))), type=_DEMANDS)
        # What a face-down card is cannot be told, so it cannot be copied.
        shown = Wanted("copy", test=lambda card: ir.negation(ir.op("face_down", ir.FLAG, card)))
        return self.each(self.pick(what, shown), lambda card: ir.op("printed", ir.INTERNAL, card))

    def become(self, step: tree.Become) -> None:
        cards = self.pick(step.cards, self._changing("change"))
        faces = self.let(self._faces(step.what))

        def change(card: Expr, until: Expr) -> str:
            self.block.append(ir.do("change_card", card, ir.pack(ir.Const("becomes"), one(faces)), until))
            return "has been transformed"

        with self.only_if(faces):
            self._change_each(cards, step.duration, change)

    def create(self, step: tree.Create) -> None:
        faces, made = self.let(self._faces(step.what)), self.keep(step.name, ir.NO_CARDS)
        rounds = ir.op("range", ir.list_of(ir.NUMBER), self.let(self.amount(step.count)))
        with (
            self.for_each(self.pick_players(step.to.whose or tree.YOU)) as player,
            self.for_each(faces) as face,
            self.for_each(rounds),
        ):
            kind, name = (ir.op(part, ir.WORD, face) for part in ("face_kind", "face_name"))
            place = self.pick_place(step.to, kind, name, player)
            # A copy is a token only in play: one that is made in a hand or a deck is a card like any other.
            is_copy = not isinstance(step.what, tree.Token) and self.goes_into_play(step.to)
            card = self.let(
                ir.op("create", ir.CARD, ir.op("token_face", ir.INTERNAL, face) if is_copy else face, place, player)
            )
            if step.to.end == "bottom":
                self.block.append(ir.do("move_to_bottom", several(card), place))
            elif step.to.end == "shuffled":
                self.block.append(ir.do("shuffle", place))
            if step.to.face_down:
                self.block.append(ir.do("turn_face", card, ir.TRUE))
            self.keep(step.name, ir.op("join", ir.CARDS, made, several(card)))

    def take_control(self, step: tree.TakeControl) -> None:
        player = self.let(one(self.pick_players(step.by)))
        with self.for_each(self.pick(step.cards, Wanted("take control of", test=reading.in_play))) as card:
            theirs = ir.all_of((reading.in_play(card), compare("!=", ir.op("controller", ir.PLAYER, card), player)))
            with self.only_if(theirs):
                place = self.pick_place(tree.Place(tree.IN_PLAY), ir.op("kind", ir.WORD, card), card, player)
                self.block.append(ir.If(place, (ir.do("take_control", card, place, self._until(step.duration)),)))

    def swap(self, step: tree.Swap) -> None:
        wanted = Wanted("swap", test=reading.in_play)
        first = self.let(self.pick(step.first, wanted))
        others = Wanted(
            "swap with", test=lambda card: ir.all_of((reading.in_play(card), ir.negation(among(card, first))))
        )
        second = self.pick(step.second, others)
        self.block.append(ir.If(ir.all_of((first, second)), (ir.do("swap", one(first), one(second)),)))

    def _can_attach(self, card: Expr) -> Expr:
        return ir.op("place", ir.FLAG, card)

    def _hosts(self, cards: Expr) -> Wanted:
        def test(host: Expr) -> Expr:
            return ir.all_of((cards, reading.in_play(host), ir.negation(among(host, cards))))

        return Wanted("attach to", test=test, use=LEAVING + 1)

    def attach(self, step: tree.Attach) -> None:
        cards = self.let(self.pick(step.cards, Wanted("attach", test=self._can_attach)))
        with self.for_each(one(self.pick(step.to, self._hosts(cards)))) as host, self.for_each(cards) as card:
            self.block.append(ir.do("attach", card, host, ir.THIS, ir.TRUE))

    def choose_step(self, step: tree.Choose) -> None:
        self.pick_players(step.what) if isinstance(step.what, tree.Who) else self.pick(step.what, Wanted("use"))

    def show(self, step: tree.Show) -> None:
        cards = self.pick(step.cards, Wanted("show", follows=True))
        everyone = step.to == tree.Players("each")
        self.block.append(
            ir.do("show_aloud", cards, ir.Const(None) if everyone else several(self.pick_players(step.to)), ir.TRUE)
        )

    def remember(self, step: tree.Remember) -> None:
        amount = self.amount(step.amount)
        if step.chosen:
            numbers = ir.op("numbers_between", ir.list_of(ir.NUMBER), 0, ir.op("min_of", ir.NUMBER, amount, 100))
            amount = self.choose(ir.YOU, numbers, self.prompt("choose a number"))
        self.keep(step.name, amount)

    def change_counter(self, step: tree.ChangeCounter) -> None:
        of = step.of
        holders = (
            ir.YOU
            if of is None
            else self.pick_players(of)
            if isinstance(of, tree.Who)
            else self.pick(of, self._changing("change"))
        )
        counter = self.layout.counters["table" if of is None else "player" if isinstance(of, tree.Who) else "card"][
            step.counter
        ]
        amount = self.let(self.amount(step.amount))
        with self.for_each(holders) as each:
            holder = None if of is None else each
            value, current = amount, self._counter(holder, step.counter)
            if step.how != "set":
                changed = ir.op("+" if step.how == "add" else "-", ir.NUMBER, current, amount)
                value = ir.op(
                    "max_of", ir.NUMBER, ir.op("bounded", ir.NUMBER, changed), ir.op("min_of", ir.NUMBER, current, 0)
                )
            if each.type == ir.CARD:
                self.block.append(ir.do("set_counter", each, counter.index, value))
            else:
                self.block.append(ir.do("set_value", reading.counter_index(counter, holder), value))
            if counter.seen == "open":
                title = escaped(counter.title)
                self.say(f"{title}: {{1}}" if of is None else f"{{0}}'s {title}: {{1}}", each, current)

    def change_marks(self, step: tree.ChangeMarks) -> None:
        cards = self.pick(step.on, self._changing("change"))
        amount, mark = self.let(self.amount(step.amount)), ir.Const(step.mark.lower())
        each = ir.Const(tuple((self.layout.numbers[number], by) for number, by in step.each))
        with self.for_each(cards) as card:
            by = amount if step.how == "add" else ir.op("negative", ir.NUMBER, amount)
            self.block.append(ir.do("change_marks", card, mark, by, each))
            self.say(f"{escaped(step.mark)} counters on {{0}}: {{1}}", card, ir.op("marks", ir.NUMBER, card, mark))

    def run(self, step: tree.Run) -> None:
        with self.for_each(self.pick(step.cards, Wanted("use"))) as card:
            effects = ir.op("effects", ir.EFFECTS, card, self.layout.headings[step.heading])
            self.block += [ir.do("tick", 10_000), ir.call("carry_out", effects, ir.YOU)]

    def lasting(self, step: tree.Lasting) -> None:
        pointers = (
            node for node in tree.walk(step.rules) if isinstance(node, tree.Them | tree.ThatPlayer | tree.ThatMany)
        )
        names = {node.name: self.names[node.name] for node in pointers if node.name in self.names}
        rules = self._compiler.floating(step.rules, {name: value.type for name, value in names.items()}, step.once)
        lasts = reading.in_play(ir.THIS) if step.duration.kind == "while this is in play" else ir.TRUE
        with self.only_if(lasts):
            data = ir.pack(*names.values())
            self.block.append(ir.do("add_rules", ir.Const(rules), ir.YOU, ir.THIS, data, self._until(step.duration)))

    def _branch(self, test: Expr, then: Callable[[], object], otherwise: Callable[[], object]) -> None:
        branching = ir.If(test, self.inner(then), self.inner(otherwise))
        self.block.append(branching)

    def if_step(self, step: tree.If) -> None:
        self._branch(self.condition(step.condition), lambda: self.steps(step.then), lambda: self.steps(step.otherwise))

    def pay_step(self, step: tree.Pay) -> None:
        with self.for_each(self.pick_players(step.who)) as player:
            owed = (*step.cost, *(self.owed or ()))
            paying = self.symbols.temporary(ir.FLAG)
            self.block.append(ir.Let(paying, ir.op("payable", ir.FLAG, self.demands(owed)) if owed else ir.TRUE))
            if step.optional:
                with self.only_if(paying):
                    accepted = self.ask_whether(player, "effect" if step.then or not step.cost else "cost")
                    self.block.append(ir.Let(paying, accepted))
            unpaid = step.otherwise if step.optional else (*step.cost, *step.otherwise)
            self._branch(paying, lambda: (self.pay(step.cost), self.steps(step.then)), lambda: self.steps(unpaid))  # type: ignore[func-returns-value]

    def modes(self, step: tree.Modes) -> None:
        numbers, taken = ir.list_of(ir.NUMBER), self.symbols.temporary(ir.list_of(ir.NUMBER))
        player = self.let(one(self.pick_players(step.who)))
        self.block.append(ir.Let(taken, ir.Const((), numbers)))
        with self.for_each(ir.op("range", numbers, min(step.count, len(step.modes)))):
            left = ir.op("without", numbers, ir.Const(tuple(range(1, len(step.modes) + 1))), taken)
            prompt = self.prompt("choose one of the effects of {0}, by its number", ir.op("name", ir.WORD, ir.THIS))
            mode = (
                self.let(ir.op("random_item", ir.NUMBER, left, 0))
                if step.random
                else self.choose(player, left, prompt, step.up_to)
            )
            self.block += [ir.If(ir.negation(mode), (ir.Break(),)), ir.Let(taken, ir.op("with", numbers, taken, mode))]
            self.say("{0} chooses effect {1}", player, mode)
        for number, steps in enumerate(step.modes, 1):
            with self.only_if(compare("in", number, taken)):
                self.steps(steps)

    def for_each_step(self, step: tree.ForEach) -> None:
        values = self.pick_players(step.of) if isinstance(step.of, tree.Who) else self.pick(step.of, Wanted("use"))
        with self.for_each(values) as value:
            self.names[step.name] = value
            self.steps(step.steps)

    def repeat(self, step: tree.Repeat) -> None:
        with self.for_each(ir.op("range", ir.list_of(ir.NUMBER), self.amount(step.times))):
            self.steps(step.steps)

    def fate(self, step: tree.Fate) -> None:
        players = self.pick_players(step.who)
        if step.what in ("wins", "loses"):
            self.block.append(
                ir.do(
                    "finish" if step.what == "wins" else "lose", several(players), ir.Const("a card's effect"), ir.TRUE
                )
            )
            return
        with self.for_each(players) as player:
            self.block.append(ir.do("change_turns", player, ir.Const(step.what == "takes an extra turn")))
            self.say(f"{{0}} {step.what}", player)

    def manual(self, step: tree.Manual) -> None:
        self.block.append(ir.call("pass_over", ir.YOU, ir.THIS, ir.Const(step.words)))


_STEPS: dict[type, Callable[..., None]] = {
    tree.Act: Steps.act,
    tree.Move: Steps.move,
    tree.Swap: Steps.swap,
    tree.Choose: Steps.choose_step,
    tree.Show: Steps.show,
    tree.Shuffle: lambda self, step: self.shuffle(step.zone, self.pick_players(step.whose)),
    tree.Remember: Steps.remember,
    tree.ChangeCounter: Steps.change_counter,
    tree.ChangeMarks: Steps.change_marks,
    tree.Modify: Steps.modify,
    tree.Grant: Steps.grant,
    tree.Remove: Steps.remove,
    tree.Create: Steps.create,
    tree.Become: Steps.become,
    tree.TakeControl: Steps.take_control,
    tree.Attach: Steps.attach,
    tree.Run: Steps.run,
    tree.Lasting: Steps.lasting,
    tree.If: Steps.if_step,
    tree.Pay: Steps.pay_step,
    tree.Modes: Steps.modes,
    tree.ForEach: Steps.for_each_step,
    tree.Repeat: Steps.repeat,
    tree.Fate: Steps.fate,
    tree.Manual: Steps.manual,
}
