"""Faults in a card that only the rules can see: errors for what can never work, warnings for what looks like a slip."""

from collections.abc import Iterator
from typing import NamedTuple

from pydantic import BaseModel

from cardwright.content.model import Card, Game
from cardwright.diagnostics import Diagnostic, Problems, Severity, listed
from cardwright.games.miryiad.effects.entries import Ability, Cost, Do, Entry, Graft, Standing, WhenDestroyed
from cardwright.games.miryiad.effects.filters import Amount, Filter, Tally
from cardwright.games.miryiad.effects.steps import SoulStep, Step, Steps, walk
from cardwright.games.miryiad.effects.verbs.flow import May, Negate
from cardwright.games.miryiad.effects.verbs.souls import Attach, Sacrifice

_KINDS = {"soul": "a Soul", "wits": "a Wits", "life": "a Life card"}
Keys = tuple[str | int, ...]


class Bearer(NamedTuple):
    """What matters here about the card that an entry is on."""

    kind: str
    quick: bool
    item: bool


class Fault(NamedTuple):
    code: str
    message: str
    hint: str
    #: The keys that lead to it from its entry, if that were written in full.
    at: Keys = ()
    severity: Severity = "error"


def check_cards(game: Game, problems: Problems) -> None:
    types = {(card.kind, word) for card in game.cards for word in card.fields.get("types") or ()}
    known: dict[tuple[int, Bearer], list[Fault]] = {}  # entries that are written alike are one object
    for card in game.cards:
        own = card.fields.get("types") or ()
        bearer = Bearer(card.kind, *(card.kind == "wits" and word in own for word in ("quick", "item")))
        for index, entry in enumerate(card.effects):
            if (id(entry), bearer) not in known:
                unmatched = _unmatched_types(entry, types) if game.whole else ()
                known[id(entry), bearer] = [*entry_faults(entry, bearer), *unmatched]
            for code, message, hint, at, severity in known[id(entry), bearer]:
                place = card.origin.at("effects", index, entry.key).as_written(*at).place(key=not at)
                problems.add(Diagnostic(severity, code, message, place, hint))
        _check_attachment(card, bearer, problems)


def _check_attachment(card: Card, bearer: Bearer, problems: Problems) -> None:
    if bearer.item and not card.text and all(isinstance(entry, Cost) for entry in card.effects):
        hint = "give it a `static` effect, such as `The equipped Soul gains +500 ATTACK.`"
        problems.warning("card/no-effect", f"the ITEM `{card.name}` has no effect", card.origin.place("name"), hint)
    grafts = [index for index, entry in enumerate(card.effects) if entry.key == Graft.key]
    if grafts and card.kind == "soul":
        steps = walk(step for entry in card.effects for step in entry.all_steps())
        if not any(step.key in (Attach.key, "manual") for step in steps):
            message = f"`{card.name}` never attaches, so it has no `host` and its GRAFT never holds"
            hint = "give it a way to, such as `ability: [attach: {side: yours}]`"
            place = card.origin.place("effects", grafts[0], Graft.key, key=True)
            problems.warning("card/never-attaches", message, place, hint)


def _parts(model: BaseModel, at: Keys = ()) -> Iterator[tuple[BaseModel, Keys]]:
    """Every step and filter inside a model, in the order in which they resolve."""
    for name, value in vars(model).items():
        if isinstance(value, Steps):
            for index, step in enumerate((*value.price, *value)):
                yield step, (*at, name, index, step.key)
                yield from _parts(step, (*at, name, index, step.key))
        elif isinstance(value, Filter):
            yield value, (*at, name)


def entry_faults(entry: Entry, bearer: Bearer) -> Iterator[Fault]:
    """What can never work."""
    if entry.kinds and bearer.kind not in entry.kinds:
        homes = listed((_KINDS[kind] for kind in entry.kinds), "or")
        keys = {"soul": "a trigger such as `on_play`", "wits": "`do`", "life": "`ability` or `when_destroyed`"}
        hint = f"it is for {homes}" + (f"; here, use {keys[bearer.kind]}" if bearer.kind in keys else "")
        kind = _KINDS.get(bearer.kind, f"a card of kind `{bearer.kind}`")
        yield Fault("card/never-fires", f"`{entry.key}` never happens on {kind}", hint)
    elif isinstance(entry, Standing) and bearer.kind == "wits" and not bearer.item:
        message = f"`{entry.key}` never holds on a Wits that is not an ITEM"
        yield Fault("card/never-fires", message, "add `item` to its `types`, or use `do`")
    else:
        has_host = isinstance(entry, Graft) or (bearer.item and not isinstance(entry, Cost))
        for part, at in _parts(entry):
            if isinstance(part, Step) and (fault := _step_fault(part, entry, bearer, has_host)):
                yield fault._replace(at=at)
            has_host |= isinstance(part, Attach)
        yield from _optional_costs(entry)


def _optional_costs(entry: Entry) -> Iterator[Fault]:
    costs = entry.steps if isinstance(entry, Cost) else entry.price() if isinstance(entry, Ability) else ()
    prices = (step for may in walk(entry.all_steps()) if isinstance(may, May) for step in may.pay or ())
    amounts = (step.target if isinstance(step, SoulStep) else step for step in walk((*costs, *prices)))
    if any(isinstance(amount, Amount) and amount.up_to for amount in amounts):
        yield Fault("card/bad-value", "a cost that is `up to` something can be paid with nothing", "say how many")


def _step_fault(step: Step, entry: Entry, bearer: Bearer, has_host: bool) -> Fault | None:
    target = step.target if isinstance(step, SoulStep) else None
    if isinstance(step, Negate):
        return _negation_fault(step, entry, bearer)
    if target == "host" and not has_host:
        hint = "what holds for the host goes under a Soul's `graft`, or an ITEM's `static`"
        return Fault("card/no-such-target", "this card is not attached to anything here, so it has no `host`", hint)
    on_this = target == "this" or isinstance(step, Attach) or (isinstance(step, Sacrifice) and step.this)
    if on_this and (why := _why_no_this(step, entry, bearer)):
        hint = "aim it at `host`" if has_host else "aim it at a choice of Soul, such as `{side: yours}`"
        hint = "take it out" if isinstance(step, Attach) else hint
        return Fault("card/no-such-target", f"`{step.key}` cannot act on this Soul: {why}", hint)
    return None


def _why_no_this(step: Step, entry: Entry, bearer: Bearer) -> str | None:
    if bearer.kind != "soul":
        return f"this card is {_KINDS[bearer.kind]}"
    if isinstance(entry, Graft | WhenDestroyed):
        return "it has left its lane by then"
    leaves = isinstance(step, Attach | Sacrifice) or (isinstance(step, SoulStep) and step.removes)
    return "a COST is paid with other cards" if leaves and isinstance(entry, Cost) else None


def _negation_fault(step: Step, entry: Entry, bearer: Bearer) -> Fault | None:
    if isinstance(entry, Do):
        hint = None if bearer.quick else "add `quick` to its `types`"
    elif isinstance(entry, Ability) and step not in walk(entry.price()):
        hint = None if entry.quick else "write `ability: {quick: true, do: …}`"
    else:
        hint = "move it to a QUICK Wits or a QUICK ability"
    return Fault("card/never-fires", "only a QUICK response to a Wits can negate it", hint) if hint else None


def _unmatched_types(entry: Entry, types: set[tuple[str, str]]) -> Iterator[Fault]:
    for part, at in _parts(entry):
        if isinstance(part, Filter) and part.type:
            in_play = part.zone == "battlefield" if isinstance(part, Tally) else not hasattr(part, "kind")
            kind = "soul" if in_play else getattr(part, "kind", None)
            if not any((each, part.type) in types for each in ([kind] if kind else ["soul", "wits"])):
                what = {"soul": "Soul", "wits": "Wits", None: "Soul or Wits"}[kind]
                message = f"no {what} has the type `{part.type}`, so this finds nothing"
                hint = "use another type, or give a card this one"
                yield Fault("card/matches-nothing", message, hint, (*at, "type"), "warning")
