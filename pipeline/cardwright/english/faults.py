"""What can never work in one entry, on one sort of card."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from cardwright.content.model import Card
from cardwright.diagnostics import Severity, listed
from cardwright.english import tree
from cardwright.english.entries import MANUAL, Entry
from cardwright.english.headings import unprinted_heading, works_on
from cardwright.english.prose import one
from cardwright.english.vocabulary import Heading, Parameter, Verb, Vocabulary

THIS = tree.This()
NO_TARGET, NEVER_FIRES = "card/no-such-target", "card/never-fires"


class Traits(NamedTuple):
    """What matters here about the card that an entry is on."""

    kind: str
    #: Whether it can stay in play, and whether the rules themselves may attach it to another card.
    stays: bool
    attached: bool
    #: Its terms that the rules treat specially.
    terms: frozenset[str] = frozenset()


class Fault(NamedTuple):
    code: str
    message: str
    hint: str
    #: The part of the tree that is at fault; None for the whole entry.
    node: tree.Node | None = None
    severity: Severity = "error"


class Site(NamedTuple):
    """Where a step or a rule stands."""

    entry: Entry
    effect: tree.Effect
    heading: Heading
    card: Traits
    has_host: bool


def own_nodes(value: Any) -> Iterator[tree.Node]:
    """The nodes inside an effect or a step, but not those of the lines that it gives to other cards."""
    for part in value if isinstance(value, tuple) else vars(value).values():
        if isinstance(part, tree.Node) and not isinstance(part, tree.Effect):
            yield part
            yield from own_nodes(part)
        elif isinstance(part, tuple):
            yield from own_nodes(part)


def acted_on(node: tree.Node) -> Iterator[tree.Argument]:
    """The cards that a step or a rule is directly about."""
    if isinstance(node, tree.Act | tree.Event):
        yield from (argument for _, argument in node.arguments)
    elif isinstance(node, tree.Move | tree.Modify | tree.Grant | tree.Remove | tree.Boost | tree.Give | tree.Attach):
        yield node.cards
    elif isinstance(node, tree.ChangeMarks):
        yield node.on


class FaultFinder:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self._in_play = [key for key, zone in vocabulary.zones.items() if zone.in_play]
        self._prices = {each.key for each in vocabulary.quantities if each.cost_to}

    def traits(self, card: Card) -> Traits:
        return self.best_traits(card.kind)

    def best_traits(self, kind: str) -> Traits:
        """Those of a card of which only the kind is known, with every benefit of the doubt."""
        attached = bool(self.vocabulary.attachment_names)
        return Traits(kind, attached or self._can_hold([tree.IN_PLAY], [kind]), attached)

    def has_host(self, heading: Heading, card: Traits) -> bool:
        """Whether the card may be attached to another when what is under this heading works."""
        return card.stays

    def a_kind(self, kind: str) -> str:
        known = self.vocabulary.kinds.get(kind)
        return one(known.names[0]) if known else f"a card of kind `{kind}`"

    def faults(self, entry: Entry, card: Traits) -> Iterator[Fault]:
        for effect in () if entry.key == MANUAL else entry.effects:
            if heading := self.vocabulary.headings.get(effect.heading):
                site = Site(entry, effect, heading, card, heading.attached or self.has_host(heading, card))
                if fault := self._misplaced(site):
                    yield fault
                    continue
                nodes = list(own_nodes(effect))
                for node in nodes:
                    if not isinstance(node, tree.Number | tree.Players) and (fault := self.node_fault(node, site)):
                        yield fault._replace(node=node)
                    if isinstance(node, tree.Attach) and node.cards == THIS:
                        site = site._replace(has_host=True)
                yield from _empty_costs(effect, heading, nodes)

    def _misplaced(self, site: Site) -> Fault | None:
        heading, kind = site.heading, site.card.kind
        if not works_on(heading, kind):
            own = unprinted_heading(self.vocabulary, kind)
            others = (each for each in self.vocabulary.headings.values() if each.sort in ("effect", "ability"))
            keys = [own.key] if own else sorted(each.key for each in others if works_on(each, kind))
            hint = f"it is for {listed(map(self.a_kind, heading.kinds), 'or')}"
            hint += f"; here, use {listed((f'`{key}`' for key in keys), 'or')}" if keys else ""
            return Fault(NEVER_FIRES, f"`{heading.key}` never happens on {self.a_kind(kind)}", hint)
        needs_play = not site.effect.zone and not all(map(self._works_anywhere, site.effect.rules))
        return self.never_stays(site) if heading.sort == "standing" and needs_play and not site.card.stays else None

    def never_stays(self, site: Site) -> Fault:
        message = f"this never holds, since {self.a_kind(site.card.kind)} does not stay in play"
        return Fault(NEVER_FIRES, message, "say how long it lasts, as in `this turn`")

    def _works_anywhere(self, rule: tree.Rule) -> bool:
        """A card's own price, and what happens to the card itself, count in a hand as well."""
        match rule:
            case tree.While():
                return all(map(self._works_anywhere, (*rule.then, *rule.otherwise)))
            case tree.Boost():
                return rule.cards == THIS and all(change.number in self._prices for change in rule.changes)
            case tree.Whenever() | tree.Cant() | tree.Instead() | tree.Adjust():
                return THIS in acted_on(rule.event)
        return False

    def node_fault(self, node: tree.Node, site: Site) -> Fault | None:
        if not site.has_host and tree.Host() in acted_on(node):
            message = "this card is not attached to anything here, so it has no `host`"
            return Fault(NO_TARGET, message, self.host_hint())
        match node:
            case tree.Act():
                verb, given = self.vocabulary.verbs[node.verb], dict(node.arguments)
                found = (self._verb_fault(verb, each, given.get(each.name), site) for each in verb.parameters)
                return next(filter(None, found), None)
            case tree.Modify() | tree.Boost():
                return self._number_fault(node, site)
            case tree.Attach(cards=tree.This()) if not site.card.stays:
                return self.not_this("be attached", f"it is {self.a_kind(site.card.kind)}", site, "take it out")
            case tree.Attach(tree.This()) | tree.Grant(tree.This()) | tree.ChangeMarks(tree.This()) if (
                site.heading.gone
            ):
                return self._departed("be changed", [tree.IN_PLAY], site)
            case tree.Move(cards=what, to=place) | tree.Create(what=what, to=place):
                kinds = self._kinds_of(what, site)
                if not self._can_hold([place.zone], kinds):
                    message = f"{self.a_kind(kinds[0])} cannot go {self._where([place.zone], 'to')}"
                    return Fault(NO_TARGET, message, "name another kind of card, or another place")
            case tree.Filter() if node.zones and not self._can_hold(node.zones, node.kinds):
                message = f"{self.a_kind(node.kinds[0])} is never {self._where(node.zones, 'in')}"
                return Fault(NO_TARGET, message, "name another kind of card, or another place")
            case tree.Grant() | tree.Give():
                return self._gift_fault(node, site)
        return None

    def host_hint(self) -> str:
        return "aim it at a card in play"

    def aim_hint(self, site: Site) -> str:
        return "aim it at a choice of card"

    def not_this(self, what: str, why: str, site: Site, hint: str | None = None) -> Fault:
        return Fault(NO_TARGET, f"this card cannot {what}: {why}", hint or self.aim_hint(site))

    def _verb_fault(self, verb: Verb, parameter: Parameter, cards: tree.Argument | None, site: Site) -> Fault | None:
        is_source = verb.phrases[0][0] == parameter and not parameter.of  # as in `{card} deals 2 damage`
        if parameter.type not in ("card", "cards") or is_source:
            return None
        name = next(part[0] for part in verb.phrases[0] if not isinstance(part, Parameter))
        kinds, zones = self._kinds_of(cards, site), verb.zones or (tree.IN_PLAY,)
        if cards == THIS:
            zones = tuple(zone for zone in zones if zone != tree.ATTACHED or site.has_host)
            if parameter.of not in (None, site.card.kind) or not self._can_hold(zones, kinds):
                return self.not_this(f"be the object of `{name}`", f"it is {self.a_kind(site.card.kind)}", site)
            return self._departed(f"be the object of `{name}`", zones, site)
        if isinstance(cards, tree.Select) and not cards.players:
            if (parameter.of and kinds and parameter.of not in kinds) or not self._can_hold(zones, kinds):
                hint = f"it is for {self.a_kind(parameter.of)}" if parameter.of else "name another kind of card"
                return Fault(NO_TARGET, f"`{name}` does nothing to {self.a_kind(kinds[0])}", hint)
            if cards.filter.zones and not self._zones(zones) & self._zones([*cards.filter.zones]):
                message = f"`{name}` does nothing to a card {self._where(cards.filter.zones, 'in')}"
                return Fault(NO_TARGET, message, f"it is for cards {self._where(zones, 'in')}")
        return None

    def _departed(self, what: str, zones: Iterable[str], site: Site) -> Fault | None:
        """The card is not where it would have to be, and no step brings it back."""
        returns = any(isinstance(node, tree.Move) and node.cards == THIS for node in own_nodes(site.effect))
        if site.heading.gone and not returns and self._zones(zones) <= {*self._in_play, tree.ATTACHED}:
            return self.not_this(what, "it has left play by then", site)
        if site.heading.attached and not returns and tree.ATTACHED not in zones:
            return self.not_this(what, "it is attached to another card by then", site)
        return None

    def _number_fault(self, node: tree.Modify | tree.Boost, site: Site) -> Fault | None:
        known = self.vocabulary.kinds
        kinds = [known[kind] for kind in self._kinds_of(node.cards, site) if kind in known]
        for change in node.changes:
            if kinds and not any(change.number in kind.numbers for kind in kinds):
                name = next((each.names[0] for each in self.vocabulary.quantities if each.key == change.number), "")
                hint = self.aim_hint(site) if node.cards == THIS else "name another kind of card"
                return Fault(NO_TARGET, f"{self.a_kind(kinds[0].key)} has no {name} to change", hint)
        return self._departed("be changed", [tree.IN_PLAY], site) if node.cards == THIS else None

    def _gift_fault(self, node: tree.Grant | tree.Give, site: Site) -> Fault | None:
        kinds = self._kinds_of(node.cards, site)
        for effect in node.effects if kinds else ():
            heading = self.vocabulary.headings.get(effect.heading)
            if heading and not any(works_on(heading, kind) for kind in kinds):
                hint = f"it is for {listed(map(self.a_kind, heading.kinds), 'or')}"
                return Fault(NEVER_FIRES, f"`{heading.key}` never happens on {self.a_kind(kinds[0])}", hint)
        return None

    @staticmethod
    def _kinds_of(cards: object, site: Site) -> tuple[str, ...]:
        """None, if they may be of any."""
        if isinstance(cards, tree.Token):
            return (cards.kind,) if cards.kind else ()
        return cards.filter.kinds if isinstance(cards, tree.Select) else (site.card.kind,) if cards == THIS else ()

    def _zones(self, keys: Iterable[str]) -> set[str]:
        wide = {tree.IN_PLAY: self._in_play, tree.ANYWHERE: [*self.vocabulary.zones, tree.ATTACHED]}
        return {zone for key in keys for zone in wide.get(key, [key])}

    def _can_hold(self, zones: Iterable[str], kinds: Iterable[str]) -> bool:
        known, wanted = self.vocabulary.zones, set(kinds)
        holds = (known[zone].holds if zone in known else () for zone in self._zones(zones))
        return not wanted or any(not allowed or wanted.intersection(allowed) for allowed in holds)

    def _where(self, zones: Iterable[str], preposition: str) -> str:
        known, plain = self.vocabulary.zones, {tree.IN_PLAY: "into play" if preposition == "to" else "in play"}
        said = (f"{preposition} the {known[key].names[0]}" if key in known else plain.get(key, key) for key in zones)
        return listed(said, "or")


def _empty_costs(effect: tree.Effect, heading: Heading, nodes: list[tree.Node]) -> Iterator[Fault]:
    """`Discard up to 2 cards` is a cost only if what follows depends on how many."""
    costs = [*effect.cost, *(effect.steps if heading.sort == "cost" else ())]
    costs += [step for node in nodes if isinstance(node, tree.Pay) for step in node.cost]
    if any(isinstance(node, tree.Select | tree.Act) and node.up_to and not node.name for node in own_nodes((*costs,))):
        yield Fault("card/bad-value", "a cost that is `up to` something can be paid with nothing", "say how many")
