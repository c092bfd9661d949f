"""Small changes to trees that have been built."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from cardwright.english import tree as t

Tree = TypeVar("Tree")
_LEAVES = frozenset((str, int, bool, t.Effect))
POINTERS = (t.Them, t.ThatPlayer, t.ThatMany, t.Rest)


def nodes(value: Any) -> list[Any]:
    """Every node, parents first, but for the lines inside it, which have names of their own."""
    found: list[Any] = []
    if isinstance(value, t.Node):
        found.append(value)
        value = vars(value).values()
    _gather(value, found)
    return found


def _gather(parts: Iterable[Any], found: list[Any]) -> None:
    for part in parts:
        if part and type(part) not in _LEAVES:
            if type(part) is tuple or type(part) is list:
                _gather(part, found)
            else:
                found.append(part)
                _gather(part.__dict__.values(), found)


def rebuilt(value: Tree, change: Callable[[Any], Any], top: bool = True) -> Tree:
    """With `change` applied to each of its `nodes`, children first."""
    old: Any = value
    if isinstance(old, tuple | list):
        parts = [part if type(part) is str else rebuilt(part, change, False) for part in old]
        return value if all(a is b for a, b in zip(parts, old, strict=True)) else type(old)(parts)  # type: ignore[return-value]
    if not isinstance(old, t.Node) or (type(old) is t.Effect and not top):
        return value
    changed = {
        key: new
        for key, part in vars(old).items()
        if part and type(part) not in _LEAVES and (new := rebuilt(part, change, False)) is not part
    }
    result: Tree = change(type(old)(**vars(old) | changed) if changed else old)
    return result


def swapped(value: Tree, old: t.Node, new: t.Node) -> Tree:
    return rebuilt(value, lambda node: new if node == old else node)


def names_used(value: Any) -> set[int]:
    return {node.name for node in nodes(value) if isinstance(node, POINTERS)}


def names_given(value: Any) -> list[int]:
    names: list[int] = []
    for node in nodes(value):
        if type(node) is t.Event:
            names += [name for _, name in node.names]
        elif not isinstance(node, POINTERS) and getattr(node, "name", None):
            names.append(node.name)
    return names


def renamed(effect: t.Effect) -> t.Effect:
    """With its names counted from 1, and none on what nothing points back to."""
    used = {node.name for node in nodes(effect) if type(node) in (*POINTERS, t.ForEach, t.Remember)}
    names = {old: new for new, old in enumerate(sorted(name for name in used if name > 0), 1)}

    def rename(node: Any) -> Any:
        if type(node) is t.Event and node.names:
            return replace(node, names=tuple((key, names[name]) for key, name in node.names if name in names))
        name = getattr(node, "name", 0)
        return type(node)(**vars(node) | {"name": names.get(name, 0)}) if name > 0 else node

    return rebuilt(effect, rename)


def depth(value: Any) -> int:
    """How deeply steps and rules are nested."""
    if isinstance(value, tuple):
        return max(map(depth, value), default=0)
    if not isinstance(value, t.Node):
        return 0
    nests = isinstance(value, t.If | t.Pay | t.Modes | t.ForEach | t.Repeat | t.Lasting | t.While | t.Effect)
    return nests + depth(tuple(vars(value).values()))


def all_of(conditions: Sequence[t.Condition]) -> t.Condition:
    return conditions[0] if len(conditions) == 1 else t.AllOf(tuple(conditions))


def any_of(conditions: Sequence[t.Condition]) -> t.Condition:
    return conditions[0] if len(conditions) == 1 else t.AnyOf(tuple(conditions))


def negated(condition: t.Condition) -> t.Condition:
    if isinstance(condition, t.Compare) and (condition.operator, condition.right) == (">=", t.ONE):
        return t.Compare(condition.left, "<=", t.Number(0))
    return condition.condition if isinstance(condition, t.Not) else t.Not(condition)


def minus(amount: t.Amount) -> t.Amount:
    return t.Number(-amount.value) if isinstance(amount, t.Number) else t.Arithmetic(t.Number(-1), "*", amount)


def times(amount: t.Amount, factor: t.Amount) -> t.Amount:
    return t.Arithmetic(amount, "*", factor)


def multiplied(step: t.Step, factor: t.Amount) -> t.Step | None:
    """The step with its amount `for each` of something, if it has one amount."""
    match step:
        case t.Modify(changes=changes) if all(change.how == "add" for change in changes):
            return replace(step, changes=tuple(replace(each, amount=times(each.amount, factor)) for each in changes))
        case t.ChangeCounter() | t.ChangeMarks():
            return replace(step, amount=times(step.amount, factor))
        case t.Create():
            return replace(step, count=times(step.count, factor))
        case t.Act(arguments=arguments):
            numbers = [(key, value) for key, value in arguments if isinstance(value, t.Amount)]
            picks = [(key, value) for key, value in arguments if isinstance(value, t.Select) and value.count]
            new: dict[str, t.Argument] = {}
            if len(numbers) == 1 and not any(pick.random for _, pick in picks):
                new = {numbers[0][0]: times(numbers[0][1], factor)}
            elif len(picks) == 1 and not numbers and (count := picks[0][1].count):
                new = {picks[0][0]: replace(picks[0][1], count=times(count, factor))}
            return replace(step, arguments=tuple((dict(arguments) | new).items())) if new else None
    return None
