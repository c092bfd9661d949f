"""The parts of a step that may ask: which players it is about, which cards, and where they go."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field, replace

from cardwright.english import tree
from cardwright.machine import ir, layout
from cardwright.machine.ir import Expr, Stmt, Var
from cardwright.machine.lowering.values import Values, compare, one, several
from cardwright.machine.typecheck import reading
from cardwright.machine.typecheck.messages import escaped, saying, words
from cardwright.machine.typecheck.scope import Symbols
from cardwright.machine.typecheck.sentences import chosen

#: What a cost uses up of a card that it takes away. Each card can leave once, and be changed in each other way once.
LEAVING = 0
_ANY_NUMBER = 10**6


@dataclass
class Wanted:
    """What a step wants of the cards that it takes."""

    #: Words that follow "choose a card to".
    purpose: str
    #: Where to look, if the line does not say.
    zones: tuple[str, ...] = ()
    #: The player who does it, to their own cards.
    subject: Expr | None = None
    test: Callable[[Expr], Expr] = field(default=lambda _: ir.TRUE)
    #: In a cost: what a card must be to pay it, and what that uses up; None if it uses up nothing.
    pays: Callable[[Expr], Expr] = field(default=lambda _: ir.TRUE)
    use: int | None = LEAVING
    #: The most that it can take.
    room: Expr | None = None
    #: Whether a card that has left play is followed to where it went.
    follows: bool = False


class Picking(Values):
    def __init__(self, symbols: Symbols) -> None:
        super().__init__(symbols)
        self.block: list[Stmt] = []
        #: While a cost is being paid, its steps after this one.
        self.owed: tuple[tree.Step, ...] | None = None
        #: Whether the cost is paid with other cards than this.
        self.spares_this = False
        #: Whether the effect is meant for when its card has left play. Any other loses track of the card then.
        self.follows_this = False

    def demands(self, steps: tuple[tree.Step, ...]) -> Expr:
        raise NotImplementedError

    @contextmanager
    def nested(self, make: Callable[[tuple[Stmt, ...]], Stmt]) -> Iterator[None]:
        outer, self.block = self.block, []
        yield
        outer.append(make(tuple(self.block)))
        self.block = outer

    def inner(self, lower: Callable[[], object]) -> tuple[Stmt, ...]:
        outer, self.block = self.block, []
        lower()
        lowered, self.block = tuple(self.block), outer
        return lowered

    def only_if(self, test: Expr) -> AbstractContextManager[None]:
        return self.nested(lambda block: ir.If(test, block))

    @contextmanager
    def for_each(self, values: Expr) -> Iterator[Expr]:
        """One card or player may be none."""
        if values in (ir.YOU, ir.THIS):
            yield values
        elif values.type.item is None:
            with self.only_if(value := self.let(values)):
                yield value
        else:
            var = self.symbols.temporary(values.type.item)
            with self.nested(lambda block: ir.For(var, values, block)):
                yield var

    def let(self, value: Expr) -> Expr:
        if isinstance(value, ir.Const):
            return value
        var = self.symbols.temporary(value.type)
        self.block.append(ir.Let(var, value))
        return var

    def keep(self, name: int, value: Expr) -> Expr:
        """Give a value the name by which later steps point back to it."""
        if not name:
            return value
        value = value if value.type == ir.NUMBER else several(value)
        var = self.names.get(name)
        if not isinstance(var, Var) or var.type != value.type:
            var = self.names[name] = Var(self.symbols.name("v"), value.type)
        self.block.append(ir.Let(var, value))
        return var

    def say(self, text: str, *values: Expr) -> None:
        self.block.append(saying(words(text, *values)))

    def prompt(self, text: str, *values: Expr) -> Expr:
        return ir.op("prompted", ir.INTERNAL, *words(text, *values), ir.THIS)

    def ask_whether(self, player: Expr, what: str) -> Expr:
        prompt = self.prompt(f"accept or decline the {escaped(what)} of {{0}}", ir.op("name", ir.WORD, ir.THIS))
        self.block += [ir.call("ask_whether", player, prompt), ir.do("note_if_declined", player)]
        return self.let(chosen(ir.FLAG))

    def choose(self, player: Expr, values: Expr, prompt: Expr, up_to: bool = False) -> Expr:
        type = values.type.item or ir.NUMBER
        self.block.append(ir.call("choose_value", player, ir.Const(type.name), values, ir.Const(up_to), prompt))
        return self.let(chosen(type))

    def pick_players(self, who: tree.Who) -> Expr:
        players = self.players(who)
        if isinstance(who, tree.Players):
            if who.which in ("opponent", "any") and players.type.item:
                players = self.choose(ir.YOU, players, self.prompt("choose a player"))
            return self.keep(who.name, players)
        return players

    def candidates(self, node: tree.Cards, wanted: Wanted, paying: bool) -> Expr:
        """All the cards that a step could take, with players among them as negative numbers."""
        if isinstance(node, tree.Select):
            found = self.fitting(node.filter, wanted.zones, wanted.subject)
        else:
            found = self.cards(node, wanted.zones)
        follows = wanted.follows and (not isinstance(node, tree.Select) or node.filter.among)
        if follows and isinstance(node, tree.This) and not self.follows_this:
            found = ir.op("if", ir.CARD, ir.op("place", ir.FLAG, found), found, ir.NO_CARD)
        elif follows:
            found = self.each(found, lambda card: ir.op("now", ir.CARD, card))

        def is_fit(card: Expr) -> Expr:
            tests = [card if follows else ir.TRUE, wanted.test(card), wanted.pays(card) if paying else ir.TRUE]
            if isinstance(node, tree.Select):
                tests += [compare("!=", card, ir.THIS)] if self.spares_this else []
                if self._targets(node, wanted):
                    tests.append(reading.allowed(self.symbols, tree.TARGETED, ir.THIS, [card]))
            return ir.all_of(tests)

        found = self.those(found, is_fit)
        if isinstance(node, tree.Select) and node.players:
            players = self.each(several(self.players(node.players)), lambda each: ir.op("negative", ir.CARD, each))
            found = ir.op("join", ir.CARDS, found, players)
        return found

    def _targets(self, node: tree.Select, wanted: Wanted) -> bool:
        is_chosen = (node.count is not None or node.up_to) and not node.random and not node.filter.among
        zones = self.zones(node.filter.zones or wanted.zones, node.filter.kinds)
        return is_chosen and wanted.subject is None and all(zone.spec.in_play for zone in zones)

    def pick(self, node: tree.Cards, wanted: Wanted, act: Callable[[Expr], None] | None = None) -> Expr:
        """The cards that a step takes. With `act`, each is acted on as soon as it is picked."""
        if isinstance(node, tree.Both):
            taken = self.let(ir.NO_CARDS)
            for part in node.parts:
                taken = self.let(ir.op("join", ir.CARDS, taken, self.pick(part, wanted, act)))
            return taken
        if isinstance(node, tree.Select) and node.filter.among:
            node = self._with_group_picked(node)
        if isinstance(node, tree.Select | tree.Top):
            node = self._with_player_picked(node)
        if isinstance(node, tree.Select) and (node.count is not None or node.up_to):
            return self.keep(node.name, self._pick_some(node, wanted, act))
        taken = self.let(self.candidates(node, wanted, self.owed is not None))
        taken = self.keep(node.name, taken) if isinstance(node, tree.Select | tree.Top) else taken
        if act:
            with self.for_each(taken) as card:
                act(card)
        return taken

    def _fresh_name(self, value: Expr) -> int:
        name = -len(self.names) - 1
        self.keep(name, value)
        return name

    def _with_group_picked(self, node: tree.Select) -> tree.Select:
        group = node.filter.among
        if not isinstance(group, tree.Select | tree.Top):
            return node
        named = tree.Them(self._fresh_name(self.pick(group, Wanted("choose from"))))
        return replace(node, filter=replace(node.filter, among=named))

    def _with_player_picked(self, node: tree.Select | tree.Top) -> tree.Select | tree.Top:
        """`an opponent's hand` is one player's. `an enemy Soul` needs no such choice."""
        who = node.whose if isinstance(node, tree.Top) else node.filter.whose
        if not isinstance(who, tree.Players):
            return node
        in_play = isinstance(node, tree.Select) and all(z.spec.in_play for z in self.zones(node.filter.zones, ()))
        if not who.name and (in_play or who.which not in ("opponent", "any") or not self.players(who).type.item):
            return node
        picked = tree.ThatPlayer(self._fresh_name(self.pick_players(who)))
        return (
            replace(node, whose=picked)
            if isinstance(node, tree.Top)
            else replace(node, filter=replace(node.filter, whose=picked))
        )

    def _pick_some(self, node: tree.Select, wanted: Wanted, act: Callable[[Expr], None] | None) -> Expr:
        chooser = self.let(one(self.pick_players(node.chooser))) if node.chooser else wanted.subject or ir.YOU
        count = ir.Const(_ANY_NUMBER, ir.NUMBER) if node.count is None else self.amount(node.count)
        count = count if wanted.room is None else ir.op("min_of", ir.NUMBER, count, wanted.room)
        candidates = self.candidates(node, wanted, self.owed is not None)
        if count == ir.ONE:
            card = self._pick_one(node, wanted, chooser, candidates, ir.ONE, ir.NO_CARDS)
            if act:
                with self.only_if(card):
                    act(card)
            return several(card)
        candidates = candidates if act else self.let(candidates)
        left, taken = self.symbols.temporary(ir.NUMBER), self.symbols.temporary(ir.CARDS)
        self.block += [ir.Let(left, count), ir.Let(taken, ir.NO_CARDS)]
        with self.nested(lambda block: ir.While(compare(">", left, 0), block)):
            rest = ir.op("without", ir.CARDS, candidates, taken)
            card = self._pick_one(node, wanted, chooser, rest, left, ir.NO_CARDS if act else taken)
            self.block += [
                ir.If(ir.negation(card), (ir.Break(),)),
                ir.Let(taken, ir.op("with", ir.CARDS, taken, card)),
                ir.Let(left, ir.op("-", ir.NUMBER, left, 1)),
            ]
            if act:
                act(card)
        # Cards that are affected at once keep their order, whichever is chosen first.
        return taken if act else self.let(ir.op("chosen_first", ir.CARDS, candidates, taken))

    def _pick_one(self, node: tree.Select, wanted: Wanted, chooser: Expr, cards: Expr, left: Expr, held: Expr) -> Expr:
        if self.owed:
            use = -1 if wanted.use is None else wanted.use
            cards = ir.op("affordable", ir.CARDS, cards, use, left, held, self.demands(self.owed))
        if node.random:
            return self.let(ir.op("random_card", ir.CARD, cards, left))
        kinds = self.layout.vocabulary.kinds
        is_plain = node.players or len(node.filter.kinds) != 1 or node.filter.kinds[0] not in kinds
        noun = "target" if node.players else "card" if is_plain else kinds[node.filter.kinds[0]].names[0]
        prompt = self.prompt(escaped(f"choose {'an' if noun[0] in 'aeioAEIO' else 'a'} {noun} to {wanted.purpose}"))
        self.block.append(ir.call("choose_card", chooser, cards, left, ir.Const(node.up_to), prompt))
        card = self.let(chosen(ir.CARD))
        if node.up_to:
            self.block.append(ir.do("note_if_declined", chooser))
        if self._targets(node, wanted):
            targeted = ir.all_of((ir.op("hooked", ir.FLAG, layout.TARGETED), compare(">", card, 0)))
            self.block.append(ir.If(targeted, (ir.do("announce", layout.TARGETED, ir.THIS, ir.pack(card)),)))
        return card

    def goes_into_play(self, place: tree.Place) -> bool:
        return place.zone == tree.IN_PLAY or self.layout.zone(place.zone).spec.in_play

    def free_places(self, place: tree.Place, kind: Expr, player: Expr) -> Expr:
        slots = ir.list_of(ir.SLOT)
        if place.zone == tree.IN_PLAY:
            free = ir.op("homes", slots, kind, player)
        else:
            free = ir.op("free_places", slots, self.layout.zone(place.zone).index, player)
        if place.slot is None or not any(zone.slots for zone in self.layout.zones):
            return free
        return ir.op("places_near", slots, free, ir.Const(place.slot[0]), several(self.cards(place.slot[1])))

    def pick_place(self, place: tree.Place, kind: Expr, name: Expr, player: Expr) -> Expr:
        """Where a card of this kind and name goes; nowhere, if there is no room."""
        if not self.goes_into_play(place):
            return reading.first_place(self.layout.zone(place.zone), player)
        rows = [zone.title for zone in self.layout.zones if zone.slots]
        prompt = self.prompt(f"choose a {escaped(rows[0]) if rows else 'place'} for {{0}}", name)
        return self.choose(ir.YOU, self.free_places(place, kind, player), prompt)
