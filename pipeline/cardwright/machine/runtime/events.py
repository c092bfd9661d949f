"""Events, which cards can forbid, change, replace and follow; and the queue of what they trigger.

A function here that may stop at a decision saves what it has left to do in `State.unwound`, as generated code does.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from cardwright.machine.layout import ABILITIES, FORBIDDING
from cardwright.machine.runtime.choices import ask_whether
from cardwright.machine.runtime.compiled import Line
from cardwright.machine.runtime.hooks import refresh_given, remove_hooks
from cardwright.machine.runtime.secrets import message, say
from cardwright.machine.runtime.state import Endless, Hook, Prompt, State

MOST_IN_A_ROW = 1000
Arguments = tuple[Any, ...]
#: A line, with the card that has it.
Bound = tuple[Line, int]
_TRIGGERS = message("{0}'s {1}: {2}", "player", "card", "word")
_REPLACES = message("{0}'s {1} changes what happens", "player", "card")


class Happens(NamedTuple):
    """A rule or a verb, for when some card has a say in it."""

    key: int
    #: Takes the state, `you`, `this` and the arguments, and leaves those in `State.answer` as they came to be.
    body: Callable[..., Any]
    #: The argument that is a list of cards, if there is one. Cards speak of those one at a time.
    several: int | None
    #: The arguments that say nothing has happened when they are 0.
    amounts: tuple[int, ...]


def _applies(s: State, hook: Hook, by: int, arguments: Arguments) -> bool:
    return bool(hook.rule.applies(s, hook.you or s.controller[hook.card], hook.card, hook.data, by, arguments))


def _holds(s: State, hook: Hook) -> bool:
    return bool(hook.rule.holds(s, hook.you or s.controller[hook.card], hook.card, hook.data))


def in_force(s: State, key: int, sort: str, by: int, arguments: Arguments) -> list[Hook]:
    return [
        hook
        for hook in s.hooks[key]
        if hook.rule.sort == sort and _holds(s, hook) and _applies(s, hook, by, arguments) and _has_use_left(s, hook)
    ]


def forbidden(s: State, key: int, by: int, arguments: Arguments) -> bool:
    return bool(in_force(s, key + FORBIDDING, "cant", by, arguments))


def compelled(s: State, key: int, by: int, arguments: Arguments) -> bool:
    return bool(in_force(s, key + FORBIDDING, "must", by, arguments))


def _has_use_left(s: State, hook: Hook) -> bool:
    return not hook.rule.limit or (hook.card, hook.rule) not in s.spent


def use_up(s: State, hook: Hook) -> None:
    if hook.rule.limit:
        s.spent = s.spent | {(hook.card, hook.rule): hook.rule.limit}
    if hook.rule.once:
        remove_hooks(s, lambda other: other is hook, hook.rule.keys)
    if s.uses is not None and hook.card:
        s.uses.append(("fired", hook.you or s.controller[hook.card], s.printed[hook.card]))


def listeners(s: State, key: int) -> list[Hook]:
    """Taken before an event, so that a card sees what leaves with it, and not what brings it in."""
    found = [hook for hook in s.hooks[key] if hook.rule.sort == "whenever" and _holds(s, hook)]
    if len(found) > 1:
        order = s.seating.size
        found.sort(key=lambda hook: (((hook.you or s.controller[hook.card]) - s.active) % order, s.place[hook.card]))
    return found


def notify(s: State, key: int, listening: Sequence[Hook], by: int, arguments: Arguments) -> None:
    """Queue what an event triggers, now that it has happened."""
    if any(hook.rule.sort == "record" for hook in s.hooks[key]):
        s.history += ((key, by, arguments),)
    for hook in listening:
        ended = hook.rule.once and not any(hook is other for other in s.hooks[key])
        if not ended and _applies(s, hook, by, arguments) and _has_use_left(s, hook):
            use_up(s, hook)
            enqueue(s, run_hook, (hook, hook.you or s.controller[hook.card], by, arguments))


def announce(s: State, key: int, by: int, arguments: Arguments) -> None:
    """An event that nothing can stop."""
    if s.hooks[key]:
        notify(s, key, listeners(s, key), by, arguments)


def run_hook(s: State, hook: Hook, you: int, by: int, arguments: Arguments) -> Any:
    if s.log is not None and hook.card:
        say(s, _TRIGGERS, (you, hook.card, (hook.rule.line and hook.rule.line.title) or "it triggers"), -1)
    return hook.rule.run(s, you, hook.card, hook.data, by, arguments)


def happen(s: State, you: int, this: int, event: Happens, arguments: Arguments) -> Any:
    if event.several is not None:
        return _sift(s, you, this, event, arguments, tuple(arguments[event.several]), ())
    if forbidden(s, event.key, this, arguments):
        return False
    for hook in in_force(s, event.key, "adjust", this, arguments):
        use_up(s, hook)
        arguments = hook.rule.run(s, hook.you or s.controller[hook.card], hook.card, hook.data, this, arguments)
    return _then(s, replace_event(s, event.key, this, arguments), _unless_replaced, you, this, event, arguments)


def _then(s: State, stopped: Any, rest: Callable[..., Any], *arguments: Any) -> Any:
    """Go on with `rest`: now, or when the decision at which the rules have stopped is answered."""
    if stopped:
        s.unwound.append((rest, arguments))
        return True
    return rest(s, *arguments)


def _with(arguments: Arguments, index: int, value: Any) -> Arguments:
    return (*arguments[:index], value, *arguments[index + 1 :])


def _sift(s: State, you: int, this: int, event: Happens, arguments: Arguments, left: Arguments, kept: Arguments) -> Any:
    """Leave out each card for which the event is forbidden or replaced."""
    assert event.several is not None
    while left:
        card, left = left[0], left[1:]
        single = _with(arguments, event.several, card)
        if s.place[card] and not forbidden(s, event.key, this, single):
            if replace_event(s, event.key, this, single):
                s.unwound.append((_sift_on, (you, this, event, arguments, left, kept, card)))
                return True
            kept += () if s.answer else (card,)
    cards = [card for card in kept if s.place[card]]
    return bool(cards) and _carry_out(s, you, this, event, _with(arguments, event.several, cards))


def _sift_on(s: State, you: int, this: int, event: Happens, arguments: Arguments, *cards: Any) -> Any:
    left, kept, card = cards
    return _sift(s, you, this, event, arguments, left, kept if s.answer else (*kept, card))


def replace_event(s: State, key: int, by: int, arguments: Arguments, declined: tuple[Hook, ...] = ()) -> Any:
    """Leaves in `State.answer` whether something happened instead."""
    passed_over = (*s.applying, *declined)
    hook = next((each for each in in_force(s, key, "instead", by, arguments) if each not in passed_over), None)
    if hook is None:
        s.answer = False
        return False
    if not hook.rule.optional:
        return _replace(s, hook, by, arguments)
    prompt = Prompt("accept or decline the effect of {0}", (s.face[hook.card].card,), source=hook.card)
    stopped = ask_whether(s, hook.you or s.controller[hook.card], prompt)
    return _then(s, stopped, _replace_if_accepted, key, hook, by, arguments, declined)


def _replace_if_accepted(s: State, key: int, hook: Hook, by: int, arguments: Arguments, declined: Arguments) -> Any:
    return _replace(s, hook, by, arguments) if s.answer[1] else replace_event(s, key, by, arguments, (*declined, hook))


def _replace(s: State, hook: Hook, by: int, arguments: Arguments) -> Any:
    you, outer = hook.you or s.controller[hook.card], s.applying
    use_up(s, hook)
    say(s, _REPLACES, (you, hook.card))
    s.applying += (hook,)
    return _then(s, hook.rule.run(s, you, hook.card, hook.data, by, arguments), _replaced, outer)


def _replaced(s: State, outer: tuple[Hook, ...]) -> bool:
    s.applying, s.answer = outer, True
    return False


def _unless_replaced(s: State, you: int, this: int, event: Happens, arguments: Arguments) -> Any:
    return not s.answer and _carry_out(s, you, this, event, arguments)


def _carry_out(s: State, you: int, this: int, event: Happens, arguments: Arguments) -> Any:
    listening = tuple(listeners(s, event.key))
    return _then(s, event.body(s, you, this, *arguments), _happened, this, event, listening)


def _happened(s: State, this: int, event: Happens, listening: tuple[Hook, ...]) -> bool:
    arguments = s.answer
    if arguments is None or any(arguments[index] <= 0 for index in event.amounts):
        return False
    if event.several is None:
        notify(s, event.key, listening, this, arguments)
    else:
        for card in arguments[event.several]:
            notify(s, event.key, listening, this, _with(arguments, event.several, card))
    return False


def happened(s: State, key: int) -> list[tuple[int, Arguments]]:
    """The cause and the arguments of each such event of this turn."""
    return [(by, arguments) for each, by, arguments in s.history if each == key]


def happened_in_game(s: State, key: int) -> list[tuple[int, Arguments]]:
    return [(by, arguments) for _, turn in s.past for each, by, arguments in turn if each == key] + happened(s, key)


def happened_last_turn(s: State, key: int, player: int) -> list[tuple[int, Arguments]]:
    """In the last turn that a player had before this one. With no player, in the one just before."""
    turn = next((history for whose, history in reversed(s.past) if player in (0, whose)), ())
    return [(by, arguments) for each, by, arguments in turn if each == key]


def enqueue(s: State, function: Callable[..., Any], arguments: Arguments) -> None:
    if len(s.queue) > MOST_IN_A_ROW:
        raise Endless
    s.queue += ((function, arguments),)


def settle(s: State, done: int = 0, moved: int = -1) -> bool:
    """Make the game's standing checks, and resolve triggers in the order in which they arose, until none is left."""
    always = s.program.always
    for count in range(done, MOST_IN_A_ROW):
        if s.giving:
            refresh_given(s)
        if always and moved != s.moved:
            moved = s.moved
            stopped = always(s, s.active, 0)
        elif s.queue:
            (function, arguments), s.queue, moved = s.queue[0], s.queue[1:], -1
            stopped = function(s, *arguments)
        else:
            return False
        if stopped:
            s.unwound.append((settle, (count + 1, moved)))
            return True
    raise Endless


def bind(s: State, lines: tuple[Line, ...], card: int) -> list[Bound]:
    return [(line, card) for line in lines]


def trigger(s: State, effects: Sequence[Bound]) -> None:
    for effect in effects:
        enqueue(s, carry_out, ((effect,), s.controller[effect[1]]))


def carry_out(s: State, effects: Sequence[Bound], player: int) -> bool:
    """Each effect for its card's controller, or for `player`."""
    for index, (line, card) in enumerate(effects):
        you = player or s.controller[card]
        if s.uses is not None:
            s.uses.append(("fired", you, s.printed[card]))
        if s.log is not None and line.title:
            say(s, _TRIGGERS, (you, card, line.title), -1)
        if line.run(s, you, card):
            if rest := effects[index + 1 :]:
                s.unwound.append((carry_out, (rest, player)))
            return True
    return False


def abilities(s: State, player: int) -> list[Bound]:
    """The abilities of a player's cards that work where those cards are."""
    found: list[Bound] = []
    controller = s.controller
    for hook in s.hooks[ABILITIES]:
        card = hook.card
        if controller[card] == player and (line := hook.rule.line):
            place = s.places[s.place[card]]
            if line.zone is None:
                if place.in_play:
                    found.append((line, card))
            elif place.zone.index == line.zone and (place.in_play or _is_unlike(s, line, card, found)):
                found.append((line, card))
    return found


def _is_unlike(s: State, line: Line, card: int, found: list[Bound]) -> bool:
    """Copies of a card outside play are alike."""
    return all(each is not line or s.face[other] is not s.face[card] for each, other in found)
