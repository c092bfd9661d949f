"""The parts of an effect that only read the state: players, cards, amounts, conditions and events."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from cardwright.english import tree
from cardwright.machine import ir, layout
from cardwright.machine.ir import Expr, Var
from cardwright.machine.layout import BUILT_IN_EVENTS, Zone
from cardwright.machine.phrases import parameters_of
from cardwright.machine.typecheck import reading
from cardwright.machine.typecheck.conversions import converted
from cardwright.machine.typecheck.expressions import check_text, formula
from cardwright.machine.typecheck.members import card_number
from cardwright.machine.typecheck.program import condition_value
from cardwright.machine.typecheck.scope import PARAMETER_TYPES, Scope, Symbols

_STATES = {"face-down": "face_down", "token": "token", "new": "is_new", "carrying": "attached"}
_SPANS = {"this turn": "happened", "last turn": "happened_last_turn", "this game": "happened_in_game"}
_ARITHMETIC = {"/": "divide", "min": "min_of", "max": "max_of"}
_BUILT_IN_TYPES = {"player": ir.PLAYER, "card": ir.CARD, "zone": ir.ZONE, "from": ir.ZONE}


def several(value: Expr) -> Expr:
    """A list, whether this is one or just one entry."""
    return value if value.type.item else ir.op("alone", ir.list_of(value.type), value)


def one(value: Expr) -> Expr:
    return ir.op("first", value.type.item, value, 0) if value.type.item else value


def compare(sign: str, left: Expr | int, right: Expr | int) -> Expr:
    return ir.op(sign, ir.FLAG, left, right)


def among(item: Expr, items: Expr) -> Expr:
    return compare("in" if items.type.item else "==", item, items)


class Values:
    """Where a node stands for just one card or player, its value is that one and not a list."""

    def __init__(self, symbols: Symbols) -> None:
        self.symbols, self.layout = symbols, symbols.layout
        self.names: dict[int, Expr] = {}
        #: Whether numbers are read as they are printed.
        self.printed = False
        #: The events that the effect counts.
        self.counts: set[int] = set()
        #: The cards that steps have moved, for `Rest`.
        self.touched = Var(symbols.name("v"), ir.CARDS)
        self._candidate: Expr = ir.NO_CARD

    @contextmanager
    def about(self, card: Expr) -> Iterator[None]:
        outer, self._candidate = self._candidate, card
        yield
        self._candidate = outer

    def _any(self, values: Expr, test: Callable[[Expr], Expr]) -> Expr:
        if values.type.item is None:
            return ir.all_of((values, test(values))) if values not in (ir.THIS, self._candidate) else test(values)
        var = self.symbols.temporary(values.type.item)
        return ir.Each("where", var, values, test(var), ir.FLAG)

    def those(self, values: Expr, test: Callable[[Expr], Expr]) -> Expr:
        values = several(values)
        var = self.symbols.temporary(values.type.item or ir.CARD)
        return reading.where(self.symbols, values, var, test(var))

    def each(self, values: Expr, body: Callable[[Expr], Expr]) -> Expr:
        """Lists are joined."""
        if values.type.item is None:
            return body(values)
        var = self.symbols.temporary(values.type.item)
        value = body(var)
        return reading.flattened(values, var, value) if value.type.item else reading.mapped(values, var, value)

    def _total(self, values: Expr, body: Callable[[Expr], Expr], how: str = "sum") -> Expr:
        numbers = self.each(values, body)
        return ir.op(how, ir.NUMBER, numbers) if numbers.type.item else numbers

    # Players

    def players(self, who: tree.Who) -> Expr:
        match who:
            case tree.Players("you"):
                return ir.YOU
            case tree.Players("opponent" | "opponents") if self.layout.most_players == 2:
                return ir.op("opponent", ir.PLAYER, ir.YOU)
            case tree.Players("opponent" | "opponents"):
                return ir.op("opponents", ir.PLAYERS, ir.YOU)
            case tree.Players("active"):
                return ir.op("active", ir.PLAYER)
            case tree.Controller(of) | tree.Owner(of):
                name = "controller" if isinstance(who, tree.Controller) else "owner"
                found = self.each(
                    self.cards(of), lambda card: ir.op("player_of", ir.PLAYER, card, ir.Const(name == "owner"))
                )
                return ir.op("unique", ir.PLAYERS, found) if found.type.item else found
            case tree.ThatPlayer(name):
                named = self.names.get(name, ir.Const(0, ir.PLAYER))
                return (
                    ir.op("players_among", ir.PLAYERS, several(named))
                    if ir.CARD in (named.type, named.type.item)
                    else named
                )
        return ir.op("onwards", ir.PLAYERS, ir.op("active", ir.PLAYER))

    # Cards

    def cards(self, node: tree.Cards, zones: tuple[str, ...] = ()) -> Expr:
        """All that a `Select` could pick. `zones` are where to look if it names none."""
        match node:
            case tree.This():
                return ir.THIS
            case tree.Candidate():
                return self._candidate
            case tree.Host(of):
                hosts = self.each(self.cards(of), lambda card: ir.op("last_host", ir.CARD, card))
                return self.those(hosts, lambda host: host) if hosts.type.item else hosts
            case tree.Them(name):
                return self._named_cards(name)
            case tree.Rest(name):
                return ir.op("without", ir.CARDS, several(self._named_cards(name)), self.touched)
            case tree.Both(parts):
                joined = several(self.cards(parts[0], zones))
                for part in parts[1:]:
                    joined = ir.op("join", ir.CARDS, joined, several(self.cards(part, zones)))
                return ir.op("unique", ir.CARDS, joined)
            case tree.Top():
                return self._top(node)
        return self.fitting(node.filter, zones)

    def _named_cards(self, name: int) -> Expr:
        named = self.names.get(name, ir.NO_CARDS)
        if named.type == ir.CARD:
            return named
        return self.those(named, lambda card: compare(">", card, 0)) if named.type == ir.CARDS else ir.NO_CARDS

    def _top(self, node: tree.Top) -> Expr:
        zone, count = self.layout.zone(node.zone), self.amount(node.count)

        def of(player: Expr) -> Expr:
            pile = reading.zone_cards(zone, player)
            pile = pile if node.bottom else ir.op("reversed", ir.CARDS, pile)
            if (until := node.until) is None:
                return ir.op("take", ir.CARDS, pile, count)
            return ir.op("up_to_first", ir.CARDS, pile, self.those(pile, lambda card: self.fits(card, until)), count)

        return self.each(ir.YOU if zone.shared else self.players(node.whose), of)

    def zones(self, keys: tuple[str, ...], kinds: tuple[str, ...]) -> list[Zone]:
        found: list[Zone] = []
        for key in keys or (tree.IN_PLAY,):
            if key == tree.IN_PLAY:
                playing = self.layout.zones_in_play
                if kinds:
                    found += [zone for zone in playing if any(map(zone.takes, kinds))]
                else:  # a plain `card` in play is one on the battlefield
                    found += [zone for zone in playing if zone.slots] or [z for z in playing if not z.shared] or playing
            else:
                found += self.layout.zones[layout.ATTACHED :] if key == tree.ANYWHERE else [self.layout.zone(key)]
        return list(dict.fromkeys(found))

    def fitting(self, filter: tree.Filter, zones: tuple[str, ...] = (), whose: Expr | None = None) -> Expr:
        """`whose` is whose cards are meant if the filter does not say."""
        whose = whose if filter.whose is None else self.players(filter.whose)
        places = [] if filter.among else self.zones(filter.zones or zones, filter.kinds)
        parts = [several(self.cards(filter.among))] if filter.among else []
        parts += [self._cards_in(zone, whose) for zone in places]
        found = parts[0] if parts else ir.NO_CARDS
        for part in parts[1:]:
            found = ir.op("join", ir.CARDS, found, part)
        by_kind = bool(places) and all(zone.spec.holds and set(zone.spec.holds) <= set(filter.kinds) for zone in places)

        def test(card: Expr) -> Expr:
            whose_test = among(ir.op("controller", ir.PLAYER, card), whose) if filter.among and whose else ir.TRUE
            return ir.all_of(
                (ir.TRUE if by_kind else self._of_kind(card, filter.kinds), whose_test, *self._tests(card, filter))
            )

        found = self.those(found, test)
        if filter.extreme is None:
            return found
        end, number = filter.extreme
        found = self.those(found, lambda card: self._readable(card, number))
        return ir.op(
            "best", ir.CARDS, found, self.each(found, lambda card: self.number(card, number)), end == "highest"
        )

    def _cards_in(self, zone: Zone, whose: Expr | None) -> Expr:
        if not zone.shared:
            return self.each(
                whose or self.players(tree.Players("each")), lambda player: reading.zone_cards(zone, player)
            )
        cards = reading.zone_cards(zone, ir.ZERO)
        if whose is None or not zone.spec.in_play:
            return cards
        return self.those(cards, lambda card: among(ir.op("controller", ir.PLAYER, card), whose))

    def _of_kind(self, card: Expr, kinds: tuple[str, ...]) -> Expr:
        return (
            ir.any_of(compare("==", ir.op("kind", ir.WORD, card), ir.Const(kind)) for kind in kinds)
            if kinds
            else ir.TRUE
        )

    def _tests(self, card: Expr, filter: tree.Filter) -> list[Expr]:
        with self.about(card):
            return [self.condition(each) for each in filter.where]

    def in_zones(self, card: Expr, zones: list[Zone], place: str = "place") -> Expr:
        where = ir.op("place_zone", ir.NUMBER, ir.op(place, ir.ZONE, card))
        return compare("in", where, ir.Const(tuple(zone.index for zone in zones)))

    def fits(self, card: Expr, filter: tree.Filter, zones: tuple[str, ...] = (tree.ANYWHERE,)) -> Expr:
        """Whether one card fits. One that has left play counts as where it last was."""
        if filter.extreme:
            return among(card, self.fitting(filter, zones if zones != (tree.ANYWHERE,) else ()))
        tests = [self._of_kind(card, filter.kinds)]
        if filter.whose:  # it is quickly read, and rules out half
            tests.insert(0, among(ir.op("controller", ir.PLAYER, card), self.players(filter.whose)))
        if filter.among:
            tests.append(among(card, self.cards(filter.among)))
        elif tree.ANYWHERE not in (filter.zones or zones):
            tests.append(self.in_zones(card, self.zones(filter.zones or zones, filter.kinds), "last_place"))
        return ir.all_of((*tests, *self._tests(card, filter)))

    def is_among(self, card: Expr, node: tree.Cards, zones: tuple[str, ...] = (tree.ANYWHERE,)) -> Expr:
        if isinstance(node, tree.Select):
            return self.fits(card, node.filter, zones)
        if isinstance(node, tree.Both):
            return ir.any_of(self.is_among(card, part, zones) for part in node.parts)
        return among(card, self.cards(node))

    # Amounts

    def number(self, card: Expr, key: str, printed: bool = False) -> Expr:
        scope, counters = Scope(self.symbols, printed=printed or self.printed), self.layout.counters["card"]
        if key == tree.POSITION:
            return ir.op("position_in_row", ir.NUMBER, card)
        if key in counters:
            return ir.op("counter", ir.NUMBER, card, counters[key].index)
        if key in self.layout.rules.card.formulas:
            return formula(scope, "card", key, card)
        return card_number(scope, card, key, formula)

    def _readable(self, card: Expr, number: str) -> Expr:
        if number == tree.POSITION:
            return ir.TRUE
        kinds = tuple(key for key, kind in self.layout.vocabulary.kinds.items() if number in kind.numbers)
        has_it = ir.TRUE if len(kinds) == len(self.layout.vocabulary.kinds) else self._of_kind(card, kinds)
        return ir.all_of((ir.negation(ir.op("face_down", ir.FLAG, card)), has_it))

    def player_number(self, player: Expr | None, key: str) -> Expr:
        owner: layout.Owner = "table" if player is None else "player"
        if counter := self.layout.counters[owner].get(key):
            return reading.counter_value(counter, player)
        return converted(formula(Scope(self.symbols), owner, key, player or ir.ZERO), ir.NUMBER) or ir.ZERO

    def amount(self, node: tree.Amount) -> Expr:
        match node:
            case tree.Number(value):
                return ir.Const(value, ir.NUMBER)
            case tree.Count(of):
                return ir.op("size", ir.NUMBER, several(self.cards(of)))
            case tree.NumberOf(of, key, over, printed):
                return self._total(
                    self.cards(of), lambda card: self.number(card, key, printed), over.replace("total", "sum")
                )
            case tree.PlayerNumber(None, key):
                return self.player_number(None, key)
            case tree.PlayerNumber(who, key) if who:
                return self._total(self.players(who), lambda player: self.player_number(player, key))
            case tree.Marks(on, mark):
                return self._total(self.cards(on), lambda card: ir.op("marks", ir.NUMBER, card, ir.Const(mark.lower())))
            case tree.EmptySlots(key, whose):
                index = self.zones((key,), ())[0].index
                return self._total(self.players(whose), lambda player: ir.op("room_in", ir.NUMBER, index, player))
            case tree.ThatMany(name):
                named = self.names.get(name, ir.ZERO)
                return named if named.type == ir.NUMBER else ir.op("size", ir.NUMBER, several(named))
            case tree.Times():
                return self._times(node)
            case tree.Roll(sides):
                return ir.op("roll", ir.NUMBER, sides, ir.TRUE)
            case tree.Arithmetic(left, "/ rounded up", right):
                return ir.op(
                    "negative",
                    ir.NUMBER,
                    self.amount(tree.Arithmetic(tree.Arithmetic(tree.Number(0), "-", left), "/", right)),
                )
            case tree.Arithmetic(left, sign, right):
                result = ir.op(_ARITHMETIC.get(sign, sign), ir.NUMBER, self.amount(left), self.amount(right))
                is_tame = sign != "*" or isinstance(left, tree.Number) or isinstance(right, tree.Number)
                return result if is_tame else ir.op("bounded", ir.NUMBER, result)
        raise AssertionError(node)

    def _times(self, node: tree.Times) -> Expr:
        key, past = self.layout.events[node.event.verb], self.symbols.temporary(ir.INTERNAL)
        self.counts.add(key)
        arguments = ir.op("item", ir.INTERNAL, past, 1)
        test = self.matches(node.event, ir.op("item", ir.CARD, past, 0), arguments)
        events = ir.list_of(ir.INTERNAL)
        whose = [one(self.players(node.whose)) if node.whose else ir.ZERO] if node.span == "last turn" else []
        found = ir.Each("where", past, ir.op(_SPANS[node.span], events, key, *whose), test, events)
        if node.total is None:
            return ir.op("size", ir.NUMBER, found)
        return ir.op(
            "sum", ir.NUMBER, reading.mapped(found, past, self.event_arguments(node.event, arguments)[node.total])
        )

    # Conditions

    def condition(self, node: tree.Condition) -> Expr:
        match node:
            case tree.Not(condition):
                return ir.negation(self.condition(condition))
            case tree.AllOf(conditions) | tree.AnyOf(conditions):
                return (ir.all_of if isinstance(node, tree.AllOf) else ir.any_of)(map(self.condition, conditions))
            case tree.Compare(left, sign, right):
                own = [
                    side.number
                    for side in (left, right)
                    if isinstance(side, tree.NumberOf) and side.of == tree.Candidate()
                ]
                readable = [self._readable(self._candidate, number) for number in own]
                return ir.all_of((*readable, compare(sign, self.amount(left), self.amount(right))))
            case tree.IsTurnOf(who):
                return among(ir.op("active", ir.PLAYER), self.players(who))
            case tree.Holds(key, arguments):
                return self._holds(key, dict(arguments), [])
        return self._any(self.cards(node.cards), lambda card: self._of_card(card, node))

    def _holds(self, key: str, arguments: dict[str, tree.Argument], values: list[Expr]) -> Expr:
        parameters = parameters_of(self.layout.vocabulary.conditions[key][0])
        if len(values) == len(parameters):
            return condition_value(self.symbols, key, values)
        parameter = parameters[len(values)]
        value = self.argument(arguments.get(parameter.name), PARAMETER_TYPES[parameter.type])
        if parameter.type in ("card", "player"):
            return self._any(value, lambda each: self._holds(key, arguments, [*values, each]))
        return self._holds(key, arguments, [*values, value])

    def argument(self, node: tree.Argument | None, type: ir.Type) -> Expr:
        """One that is left out is you, or this card."""
        if node is None:
            return {ir.PLAYER: ir.YOU, ir.CARD: ir.THIS, ir.CARDS: several(ir.THIS)}.get(type) or ir.zero_of(type)
        if isinstance(node, str):
            return ir.Const(node, ir.WORD)
        if isinstance(node, tree.Place):
            return reading.first_place(self.zones((node.zone,), ())[0], one(self.players(node.whose or tree.YOU)))
        if isinstance(node, tree.Who):
            return self.players(node)
        return self.amount(node) if isinstance(node, tree.Amount) else self.cards(node)

    def _of_card(self, card: Expr, node: tree.Condition) -> Expr:
        shown = ir.negation(ir.op("face_down", ir.FLAG, card))
        match node:
            case tree.Fits(_, filter):
                return self.fits(card, filter)
            case tree.HasTerm(_, key, word):
                field = self.layout.fields[key]
                self.symbols.used.add(("field", key))
                return ir.all_of(
                    (shown, among(ir.Const(word), ir.op("field", field.type or ir.WORD, card, field.index)))
                )
            case tree.Described(_, key):
                origin = self.symbols.origin.at("adjectives", key).as_written("is")
                return check_text(
                    self.symbols, self.layout.rules.adjectives[key].formula, origin, {"card": card}, ir.FLAG
                )
            case tree.Has(_, "name", word):
                return ir.all_of((shown, ir.op("is_named", ir.FLAG, card, ir.Const(word))))
            case tree.Has(_, "keyword", word):
                return ir.all_of(
                    (shown, compare("in", ir.Const(keyword_name(word)), ir.op("keywords", ir.INTERNAL, card)))
                )
            case tree.Has(_, "heading", key):
                return ir.all_of((shown, ir.op("heading", ir.FLAG, card, self.layout.headings[key])))
            case tree.InState(_, "plain"):
                return ir.all_of((shown, ir.negation(ir.op("lines", ir.FLAG, card))))
            case tree.InState(_, state):
                return ir.op(_STATES[state], ir.FLAG, card)
            case tree.InSlot(_, slot):
                return compare("==", ir.op("slot_name", ir.WORD, ir.op("last_place", ir.SLOT, card)), ir.Const(slot))
            case tree.Related(_, "is", other):
                return self.is_among(card, other)
            case tree.Related(_, relation, other, key):
                return self._any(self.cards(other), lambda each: self._related(card, relation, each, key))
        raise AssertionError(node)

    def _related(self, card: Expr, relation: str, other: Expr, key: str | None) -> Expr:
        if relation == "beside":
            pairs = (card, other), (other, card)  # either of the two may have left play
            return ir.any_of(compare("in", this, ir.op("neighbours", ir.CARDS, that)) for this, that in pairs)
        if relation == "facing":
            facing = ir.op("facing", ir.SLOT, ir.op("slot_of", ir.SLOT, other))
            return ir.all_of((facing, compare("==", ir.op("slot_of", ir.SLOT, card), facing)))
        if relation == "attached to":
            return compare("==", ir.op("host", ir.CARD, card), other)
        shown = [ir.negation(ir.op("face_down", ir.FLAG, each)) for each in (card, other)]
        if key is None or key not in self.layout.fields:
            return ir.all_of((*shown, compare("==", *(ir.op(key or "name", ir.WORD, each) for each in (card, other)))))
        field = self.layout.fields[key]
        values = [ir.op("field", field.type or ir.WORD, each, field.index) for each in (card, other)]
        return ir.all_of((*shown, ir.op("overlap" if values[0].type.item else "==", ir.FLAG, *values)))

    # Events

    def event_arguments(self, event: tree.Event, arguments: Expr) -> dict[str, Expr]:
        if event.verb in BUILT_IN_EVENTS:
            types = {name: _BUILT_IN_TYPES[name] for name in BUILT_IN_EVENTS[event.verb]}
        else:
            parameters = self.layout.vocabulary.verbs[event.verb].parameters
            types = {each.name: ir.CARD if each.type == "cards" else PARAMETER_TYPES[each.type] for each in parameters}
        return {name: ir.op("item", type, arguments, index) for index, (name, type) in enumerate(types.items())}

    def name_event(self, event: tree.Event, by: Expr, arguments: Expr) -> dict[str, Expr]:
        values = self.event_arguments(event, arguments) | {"by": by}
        self.names |= {name: values[parameter] for parameter, name in event.names}
        for parameter, pattern in (*event.arguments, ("by", event.by)):
            if name := getattr(pattern, "name", 0) if isinstance(pattern, tree.Select | tree.Players) else 0:
                self.names[name] = values[parameter]
        return values

    def matches(self, event: tree.Event, by: Expr, arguments: Expr) -> Expr:
        values = self.name_event(event, by, arguments)
        tests = [self._fills(values[parameter], pattern) for parameter, pattern in event.arguments]
        if event.by:
            tests += [by, self.is_among(by, event.by)]
        return ir.all_of((*tests, *([self.condition(event.when)] if event.when else ())))

    def _fills(self, value: Expr, pattern: tree.Argument) -> Expr:
        if isinstance(pattern, tree.Place):
            zones = self.layout.zones_in_play if pattern.zone == tree.IN_PLAY else self.zones((pattern.zone,), ())
            in_zone = compare(
                "in", ir.op("place_zone", ir.NUMBER, value), ir.Const(tuple(zone.index for zone in zones))
            )
            whose = pattern.whose and among(ir.op("place_player", ir.PLAYER, value), self.players(pattern.whose))
            return ir.all_of((in_zone, whose or ir.TRUE))
        if isinstance(pattern, tree.Cards) and value.type == ir.PLAYER:  # `any target`
            return (
                among(value, self.players(pattern.players))
                if isinstance(pattern, tree.Select) and pattern.players
                else ir.FALSE
            )
        if isinstance(pattern, tree.Candidate):  # a card in a pile is known by what befell it in play
            is_gone = ir.negation(reading.in_play(self._candidate))
            was_it = ir.all_of((is_gone, compare("==", ir.op("now", ir.CARD, value), self._candidate)))
            return ir.any_of((self.is_among(value, pattern), was_it))
        if isinstance(pattern, tree.Cards):
            return self.is_among(value, pattern)
        return among(value, self.argument(pattern, value.type))


def keyword_name(written: str) -> str:
    """`Scavenge {n}` and `Scavenge 2` are both `scavenge`."""
    return " ".join(word for word in written.lower().split() if "{" not in word and not word.lstrip("+").isdigit())
