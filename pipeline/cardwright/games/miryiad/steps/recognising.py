"""The steps that a tree could have been written as, so that words and steps are said back alike."""

from collections.abc import Sequence
from typing import Any

from pydantic import ValidationError

from cardwright.content.values import Invalid
from cardwright.english import tree
from cardwright.games.miryiad.steps.base import VERBS, Steps, rules_of, trees_of
from cardwright.games.miryiad.steps.filters import FACE_DOWN, OTHER
from cardwright.games.miryiad.steps.flow import NEGATE

Data = dict[str, Any]
_BOUNDS = {">=": ("min",), "<=": ("max",), "==": ("min", "max")}


def as_steps(nodes: Sequence[tree.Step | tree.Rule]) -> Steps | None:
    """They are guessed from the main parts of the tree, and kept only if they mean exactly what it does."""
    try:
        steps = Steps(map(VERBS.read, _steps(nodes)))
        standing = any(isinstance(node, tree.Boost | tree.While) for node in nodes)
        meaning = rules_of(steps) if standing else trees_of(steps)
    except (Invalid, ValidationError, LookupError, NotImplementedError):
        return None
    return steps if steps and _plain(meaning) == _plain(tuple(nodes)) else None


def _plain(value: Any) -> Any:
    """A tree without what makes no difference to it, such as the order of a filter's tests."""
    if isinstance(value, tree.Filter):
        return value.kinds, value.zones, value.whose, value.among, value.extreme, frozenset(map(_plain, value.where))
    if isinstance(value, tree.Node):
        return type(value), _plain(tuple(vars(value).values()))
    return tuple(map(_plain, value)) if isinstance(value, tuple) else value


def _steps(nodes: Sequence[tree.Step | tree.Rule]) -> list[Data]:
    return [_step(node) for node in nodes if not isinstance(node, tree.Shuffle)]


def _step(node: tree.Step | tree.Rule) -> Data:
    match node:
        case tree.Act(verb=verb) if verb == NEGATE:
            return {"negate": "wits"}
        case tree.Act(verb=verb, arguments=arguments):
            key = {getattr(model, "rules_verb", None): key for key, model in VERBS.models.items()}[verb]
            return {key: _by_player(node) if len(arguments) == 2 else _target(arguments[0][1])}
        case tree.Move(tree.Select(tree.Filter(zones=(zone,))) as cards, place) if zone in ("deck", "abyss", "dust"):
            picked = _picking(cards) | _filter(cards.filter, of_cards=True)
            to = "hand" if place.zone == "hand" else "battlefield"
            return {"search": picked} if zone == "deck" else {"recover": picked | {"from": zone, "to": to}}
        case tree.Move(cards, place):
            return {"return_to_hand" if place.zone == "hand" else "send_to_dust": _target(cards)}
        case tree.Attach(to=cards):
            return {"attach": _target(cards)}
        case tree.Modify() | tree.Boost():
            amounts = {change.number: _amount(change.amount) for change in node.changes}
            data = {number: amount["count"] for number, amount in amounts.items()}
            data |= {"target": _target(node.cards), "for_each": next(iter(amounts.values())).get("for_each")}
            return {"modify": data | {"lasting": isinstance(node, tree.Modify) and node.duration == tree.PERMANENTLY}}
        case tree.Pay(cost, then):
            return {"may": {"pay": _steps(cost) or None, "do": _steps(then)}}
        case tree.If() | tree.While():
            branches = {"do": _steps(node.then), "otherwise": _steps(node.otherwise) or None}
            return {"if": _condition(node.condition) | branches}
    raise LookupError(node)


def _by_player(act: tree.Act) -> Data:
    (_, player), (_, what) = act.arguments
    data: Data = {"who": player.which if isinstance(player, tree.Players) else None}
    if isinstance(what, tree.Select):
        return data | _picking(what) | _filter(what.filter, of_cards="discard" in act.verb)
    return data | ({"this": True} if what == tree.This() else _amount(what) | ({"up_to": True} if act.up_to else {}))


def _amount(amount: object) -> Data:
    match amount:
        case tree.Number(count):
            return {"count": count}
        case tree.Arithmetic(tree.Number(count), "*", counted):
            return {"count": count, "for_each": _tally(counted)}
    raise LookupError(amount)


def _picking(select: tree.Select) -> Data:
    return _amount(select.count) | {"up_to": select.up_to, "random": select.random}


def _side(among: tree.Filter) -> Data:
    return {"side": {tree.YOU: "yours", tree.OPPONENT: "enemy", None: "any"}[among.whose]}  # type: ignore[index]


def _target(cards: object) -> Any:
    if isinstance(cards, tree.Select):
        return (_picking(cards) if cards.count else {"all": True}) | _side(cards.filter) | _filter(cards.filter)
    return "this" if cards == tree.This() else "host"


def _tally(amount: object) -> Data:
    match amount:
        case tree.Count(tree.Select(among)):
            return _side(among) | _filter(among, bool(among.zones)) | ({"in": among.zones[0]} if among.zones else {})
    raise LookupError(amount)


def _filter(among: tree.Filter, of_cards: bool = False) -> Data:
    data: Data = {"kind": among.kinds[0]} if of_cards and among.kinds else {}
    for test in among.where:
        match test:
            case tree.HasTerm(word=word):
                data["type"] = word
            case tree.Described(adjective=adjective):
                data["position"] = adjective
            case tree.Compare(tree.NumberOf(number=number)):
                data[number] = data.get(number, {}) | _range(test)
            case _ if test == OTHER:
                data["other"] = True
            case _ if test in (FACE_DOWN, tree.Not(FACE_DOWN)):
                data["face"] = "down" if test == FACE_DOWN else "up"
    return data


def _range(test: tree.Compare) -> Data:
    return dict.fromkeys(_BOUNDS[test.operator], _amount(test.right)["count"])


def _condition(condition: tree.Condition) -> Data:
    match condition:
        case tree.Holds(arguments=((_, tree.Players(which)),)):
            return {"final_stand": which}
        case tree.AllOf((tree.Compare() as first, tree.Compare() as last)):
            bounds = _range(first) | _range(last)
        case tree.Compare() as first:
            bounds = _range(first)
        case _:
            raise LookupError(condition)
    if isinstance(first.left, tree.PlayerNumber):
        return {"life": bounds}
    return {"there_are": _tally(first.left), "count": None if bounds == {"min": 1} else bounds}
