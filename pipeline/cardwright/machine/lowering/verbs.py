"""Steps that carry out a game's own verbs or move cards, and what each asks of a cost."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from cardwright.english import tree
from cardwright.english.vocabulary import Parameter
from cardwright.machine import declarations, ir
from cardwright.machine.ir import Expr
from cardwright.machine.lowering.picking import LEAVING, Picking, Wanted
from cardwright.machine.lowering.values import compare, one, several
from cardwright.machine.phrases import own_words
from cardwright.machine.typecheck import reading
from cardwright.machine.typecheck.conversions import contents
from cardwright.machine.typecheck.expressions import amount_demand, out_of, verb_formula
from cardwright.machine.typecheck.scope import PARAMETER_TYPES


class Roles(NamedTuple):
    """What a verb's parameters are to it."""

    declared: declarations.Verb
    parameters: tuple[Parameter, ...]
    #: The player who does it, and the cards that it is done to.
    subject: Parameter | None
    object: Parameter | None


def card_demand(use: int, cards: Expr, count: Expr, zone: Expr = ir.ZERO) -> Expr:
    return ir.pack(ir.Const("cards"), use, cards, count, zone)


def amount_wanted(what: Expr, wanted: Expr, available: Expr) -> Expr:
    return ir.pack(ir.Const("amount"), what, wanted, available)


class Verbs(Picking):
    #: A bit for each verb that the effect says.
    verbs = 0
    #: Whether it speaks of `the rest`.
    tracks_rest = False

    def roles(self, key: str) -> Roles:
        verb, origin = self.layout.vocabulary.verbs[key], self.symbols.procedures[key].origin
        declared = self.layout.rules.verbs.get(str(origin.steps[-1])) or declarations.Verb.model_validate({})
        first = verb.phrases[0][0]
        subject = first if isinstance(first, Parameter) and first.type == "player" else None
        # A leading `{card}` is the one that does it, wherever that is.
        is_doer = isinstance(first, Parameter) and first.type == "card" and not first.of and len(verb.parameters) > 1
        cards = [each for each in verb.parameters[is_doer:] if each.type in ("card", "cards")]
        return Roles(declared, verb.parameters, subject, cards[-1] if cards else None)

    def _wanted(self, step: tree.Act, values: dict[str, Expr]) -> Wanted:
        declared, parameters, subject, target = self.roles(step.verb)
        assert target
        node = dict(step.arguments).get(target.name)
        zones = self.zones(declared.zones, (target.of,) if target.of else ())

        def formula(part: str, text: str | None, card: Expr) -> Expr:
            known = values | {target.name: card}
            arguments = [one(known.get(each.name) or ir.zero_of(PARAMETER_TYPES[each.type])) for each in parameters]
            return verb_formula(self.symbols, step.verb, part, text, arguments, ir.FLAG) if text else ir.TRUE

        def test(card: Expr) -> Expr:
            tests = [formula("where", declared.where, card)]
            filter = node.filter if isinstance(node, tree.Select) else None
            if filter is None or filter.zones or filter.among or (target.of and not filter.kinds):
                tests.insert(0, self.in_zones(card, zones))
            if subject and filter is None and all(zone.spec.in_play for zone in zones):
                tests.append(compare("==", ir.op("controller", ir.PLAYER, card), values[subject.name]))
            return ir.all_of(tests)

        def pays(card: Expr) -> Expr:
            arguments = [one((values | {target.name: card}).get(each.name) or ir.ZERO) for each in parameters]
            return ir.all_of(
                (
                    formula("changes", declared.changes, card),
                    reading.allowed(self.symbols, step.verb, ir.THIS, arguments),
                )
            )

        purpose = own_words(self.layout.vocabulary.verbs[step.verb].phrases[0])
        use = self.layout.events[step.verb] if declared.changes else LEAVING
        follows = not all(zone.spec.in_play for zone in zones)
        return Wanted(purpose, declared.zones[:1], subject and values[subject.name], test, pays, use, None, follows)

    def act(self, step: tree.Act) -> None:
        self.verbs |= self.layout.verb_bits[step.verb]
        roles, arguments = self.roles(step.verb), dict(step.arguments)
        plain = [each for each in roles.parameters if each.type not in ("player", "card", "cards")]
        target = roles.object and arguments.get(roles.object.name)
        if roles.object and isinstance(target, tree.Select) and target.count and self._is_known(target.count):
            count = tree.ThatMany(self._fresh_name(self.let(self.amount(target.count))))
            step = replace(
                step, arguments=tuple((arguments | {roles.object.name: replace(target, count=count)}).items())
            )
        # An amount that depends on the card is worked out for each; any other, once, before anyone acts.
        late = {each.name for each in plain if target and _depends_on(arguments.get(each.name), target)}
        values = {
            each.name: self.let(self.argument(arguments.get(each.name), PARAMETER_TYPES[each.type]))
            for each in plain
            if each.name not in late
        }
        self._fill(step, [each for each in roles.parameters if each not in plain and each != roles.object], values)

    def _is_known(self, count: tree.Amount) -> bool:
        """Whether it is a count of things that does not wait for a choice, so that all players get the same."""
        names = (getattr(each, "name", 0) for each in tree.walk(count))
        return not isinstance(count, tree.Number) and all(not name or name in self.names for name in names)

    def _fill(self, step: tree.Act, left: list[Parameter], values: dict[str, Expr]) -> None:
        """Go through each player and card that a parameter stands for, and then to the cards that it is done to."""
        roles, arguments = self.roles(step.verb), dict(step.arguments)
        if not left:
            return self._act_on_object(step, values) if roles.object else self._call(step, values)
        parameter, node = left[0], arguments.get(left[0].name)
        if isinstance(node, tree.Who):
            found = self.pick_players(node)
        elif isinstance(node, tree.Cards):
            in_play = reading.in_play if parameter.of else lambda _: ir.TRUE
            found = self.pick(node, Wanted(own_words(self.layout.vocabulary.verbs[step.verb].phrases[0]), test=in_play))
        else:
            found = self.argument(None, PARAMETER_TYPES[parameter.type])
        if parameter.type == "cards":
            return self._fill(step, left[1:], values | {parameter.name: several(found)})
        with self.for_each(found) as value:
            self._fill(step, left[1:], values | {parameter.name: value})
        return None

    def _act_on_object(self, step: tree.Act, values: dict[str, Expr]) -> None:
        _, _, subject, target = self.roles(step.verb)
        assert target
        node, wanted = dict(step.arguments).get(target.name, tree.This()), self._wanted(step, values)
        assert isinstance(node, tree.Cards)

        def act_on(cards: Expr) -> None:
            self._touch(cards)
            with self.about(one(cards)):
                self._call(step, values | {target.name: cards})

        if subject and target.type == "card":
            self.pick(node, wanted, act_on)
            return
        taken = self.pick(node, wanted)
        # Players may be among them: as picked here, or by an earlier step.
        everything = self.names.get(node.name, taken) if isinstance(node, tree.Them) else taken
        cards = self.let(self.those(taken, lambda card: compare(">", card, 0))) if step.player_verb else taken
        if target.type == "cards":
            with self.only_if(cards):
                act_on(cards)
        else:
            with self.for_each(cards) as card, self.only_if(ir.op("place", ir.FLAG, card)):
                act_on(card)
        if step.player_verb:
            twin = self.layout.vocabulary.verbs[step.player_verb].parameters
            with self.for_each(ir.op("players_among", ir.PLAYERS, several(everything))) as player:
                known = self._completed(step, values | {target.name: player})
                self._invoke(
                    step.player_verb, [known[each.name] for each in self.roles(step.verb).parameters][: len(twin)]
                )

    def _touch(self, cards: Expr) -> None:
        if self.tracks_rest:
            self.block.append(ir.Let(self.touched, ir.op("join", ir.CARDS, self.touched, several(cards))))

    def _completed(self, step: tree.Act, values: dict[str, Expr]) -> dict[str, Expr]:
        missing = [each for each in self.roles(step.verb).parameters if each.name not in values]
        return values | {
            each.name: self.argument(dict(step.arguments).get(each.name), PARAMETER_TYPES[each.type])
            for each in missing
        }

    def _invoke(self, key: str, arguments: list[Expr]) -> None:
        self.block.append(ir.Call(ir.Apply(self.symbols.procedures[key].function, (ir.YOU, ir.THIS, *arguments))))

    def _call(self, step: tree.Act, values: dict[str, Expr]) -> None:
        roles, values = self.roles(step.verb), self._completed(step, values)
        arguments = [values[each.name] for each in roles.parameters]
        number = next((index for index, each in enumerate(arguments) if each.type == ir.NUMBER), None)
        source = out_of(self.symbols, step.verb, arguments)
        pile = contents(source[0]) if source and source[0].type == ir.ZONE else None
        if number is None or not (step.up_to or (step.name and pile)):
            self._invoke(step.verb, arguments)
        elif not step.up_to and pile:
            self.keep(step.name, ir.op("top_items", ir.CARDS, pile, arguments[number]))
            self._invoke(step.verb, arguments)
        else:
            most = (
                arguments[number]
                if pile is None
                else ir.op("min_of", ir.NUMBER, arguments[number], ir.op("size", ir.NUMBER, pile))
            )
            verb = own_words(self.layout.vocabulary.verbs[step.verb].phrases[0]).split()[0]
            taken = self.keep(step.name, ir.NO_CARDS)
            with self.for_each(ir.op("range", ir.list_of(ir.NUMBER), most)):
                accepted = self.ask_whether(values[roles.subject.name] if roles.subject else ir.YOU, f"next {verb}")
                self.block.append(ir.If(ir.negation(accepted), (ir.Break(),)))
                if pile:
                    self.keep(step.name, ir.op("join", ir.CARDS, taken, ir.op("top_items", ir.CARDS, pile, 1)))
                self._invoke(step.verb, [ir.ONE if index == number else each for index, each in enumerate(arguments)])

    def act_demands(self, step: tree.Act) -> Expr:
        roles, arguments = self.roles(step.verb), dict(step.arguments)
        players = self.argument(arguments.get(roles.subject.name) if roles.subject else None, ir.PLAYER)

        def of(player: Expr) -> Expr:
            values = {roles.subject.name: player} if roles.subject else {}
            values = {name: one(value) for name, value in self._completed(step, values).items()}
            listed = [values[each.name] for each in roles.parameters]
            demands = [amount_demand(self.symbols, step.verb, listed)]
            numbers = [each for each in listed if each.type == ir.NUMBER]
            if roles.declared.adds_to and numbers:
                zone = verb_formula(self.symbols, step.verb, "adds_to", roles.declared.adds_to, listed, ir.ZONE)
                demands.append(ir.pack(ir.Const("gift"), zone, numbers[0]))
            if roles.object and isinstance(node := arguments.get(roles.object.name, tree.This()), tree.Cards):
                demands.append(self.cards_demand(node, self._wanted(step, values)))
            return ir.pack(*filter(None, demands), type=ir.list_of(ir.INTERNAL))

        return self.each(players, of)

    def cards_demand(self, node: tree.Cards, wanted: Wanted) -> Expr | None:
        if any(isinstance(each, tree.Them | tree.Rest) and each.name not in self.names for each in tree.walk(node)):
            return None  # an earlier step of the cost picks them, and has made the demand
        cards, count, zone = self.candidates(node, wanted, paying=True), ir.ONE, ir.ZERO
        if isinstance(node, tree.Select | tree.Top):
            is_open = isinstance(node, tree.Select) and node.up_to
            count = ir.ZERO if is_open else self.amount(node.count) if node.count else ir.op("size", ir.NUMBER, cards)  # type: ignore[assignment]
        if isinstance(node, tree.Select) and wanted.subject and not (node.filter.kinds or node.filter.where):
            # No one knows yet what an earlier step will draw, so those cards serve only where any card would.
            zone = reading.first_place(self.zones(node.filter.zones or wanted.zones, ())[0], wanted.subject)  # type: ignore[assignment]
        if wanted.use is None:
            every = (
                isinstance(node, tree.Select) and node.count is None and not node.up_to
            )  # there must be one at least
            return amount_wanted(ir.Const(object()), ir.ONE if every else count, ir.op("size", ir.NUMBER, cards))
        return card_demand(wanted.use, cards, count, zone)

    def _moving(self, step: tree.Move) -> Wanted:
        to, filter = step.to, step.cards.filter if isinstance(step.cards, tree.Select) else tree.Filter()
        title = self.layout.vocabulary.in_play_names[0] if to.zone == tree.IN_PLAY else self.layout.zone(to.zone).title
        wanted = Wanted(f"move to the {title}", follows=True)
        if self.goes_into_play(to) and isinstance(step.cards, tree.Select) and len(filter.kinds) == 1:
            player = one(self.players(to.whose or tree.YOU))
            from_play = any(zone.spec.in_play for zone in self.zones(filter.zones, filter.kinds)) and not filter.among
            free = ir.op("size", ir.NUMBER, self.free_places(to, ir.Const(filter.kinds[0]), player))
            wanted.room = None if from_play else free
        return wanted

    def move(self, step: tree.Move) -> None:
        wanted, node = self._moving(step), step.cards
        whose = self.let(one(self.pick_players(step.to.whose))) if step.to.whose else None
        act = partial(self._move_one, step, whose)
        zones = self.zones(node.filter.zones, node.filter.kinds) if isinstance(node, tree.Select) else []
        if step.any_order:
            cards = self._in_chosen_order(self.pick(node, wanted))
            cards = ir.op("reversed", ir.CARDS, cards) if step.to.end == "top" else cards
        elif zones and not any(zone.spec.in_play for zone in zones):
            cards = self.pick(node, wanted, act)
        else:
            cards = self.pick(node, wanted)
        if step.any_order or not zones or any(zone.spec.in_play for zone in zones):
            with self.for_each(cards) as card, self.only_if(compare(">", card, 0)):
                act(card)
        if step.to.end == "shuffled":
            owners = whose or ir.op(
                "unique", ir.PLAYERS, self.each(cards, lambda card: ir.op("owner", ir.PLAYER, card))
            )
            self.shuffle(step.to.zone, owners)

    def shuffle(self, key: str, players: Expr) -> None:
        zone = self.layout.zone(key)
        with self.for_each(ir.YOU if zone.shared else players) as player:
            self.block.append(ir.do("shuffle", reading.first_place(zone, player)))
            self.say("{0} is shuffled", reading.first_place(zone, player))

    def _in_chosen_order(self, cards: Expr) -> Expr:
        name = self._fresh_name(cards)
        order = self.symbols.temporary(ir.CARDS)
        self.block.append(ir.Let(order, ir.NO_CARDS))
        rest = Wanted("put next", test=lambda card: ir.negation(compare("in", card, order)))
        owed, self.owed = self.owed, None
        with self.for_each(cards):
            card = self.pick(tree.Select(tree.Filter(among=tree.Them(name)), tree.ONE), rest)
            self.block.append(ir.Let(order, ir.op("join", ir.CARDS, order, card)))
        self.owed = owed
        return order

    def _move_one(self, step: tree.Move, whose: Expr | None, card: Expr) -> None:
        to = step.to
        self._touch(card)
        if whose is None and self.goes_into_play(to):
            whose = ir.op("if", ir.PLAYER, reading.in_play(card), ir.op("controller", ir.PLAYER, card), ir.YOU)
        player = whose or ir.op("or", ir.PLAYER, ir.op("owner", ir.PLAYER, card), ir.YOU)
        with self.for_each(self.pick_place(to, ir.op("kind", ir.WORD, card), card, player)) as place:
            if to.face_down:
                self.block.append(ir.do("turn_face", card, ir.TRUE))
            at_bottom: Expr = ir.Const(to.end == "bottom", ir.FLAG)
            if to.end == "either":
                ends = ir.Const(("top", "bottom"), ir.list_of(ir.WORD))
                at_bottom = compare(
                    "==", self.choose(ir.YOU, ends, self.prompt("choose where {0} goes", card)), ir.Const("bottom")
                )
            self.block.append(ir.do("send", card, place, ir.THIS, at_bottom, ir.Const(step.revealed)))

    def move_demands(self, step: tree.Move) -> Expr:
        wanted = self._moving(step)
        zones = self.zones(step.cards.filter.zones, ()) if isinstance(step.cards, tree.Select) else []
        # A search may find nothing: whether it can be paid must not tell what a hidden zone holds.
        is_search = any(zone.spec.seen == "hidden" for zone in zones)
        demands = [None if is_search else self.cards_demand(step.cards, replace(wanted, room=None))]
        if wanted.room and isinstance(step.cards, tree.Select) and step.cards.count and not step.cards.up_to:
            demands.insert(0, amount_wanted(ir.Const("room"), self.amount(step.cards.count), wanted.room))
        return ir.pack(*filter(None, demands), type=ir.list_of(ir.INTERNAL))


def _depends_on(amount: tree.Argument | None, cards: tree.Argument) -> bool:
    name = getattr(cards, "name", 0) if isinstance(cards, tree.Select) else 0
    return has_free_candidate(amount) or bool(name and tree.Them(name) in tree.walk(amount))


def has_free_candidate(node: object) -> bool:
    """Whether it speaks of the card in hand, and not of one that a filter of its own is testing."""
    if isinstance(node, tree.Candidate):
        return True
    if isinstance(node, tree.Filter):
        return has_free_candidate((node.whose, node.among))
    inside = tuple(vars(node).values()) if isinstance(node, tree.Node) else node
    return isinstance(inside, tuple) and any(map(has_free_candidate, inside))
