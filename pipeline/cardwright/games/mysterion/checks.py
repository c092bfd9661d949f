"""Faults that only the rules can see: an effect that could never happen as printed, or a slip on the map."""

from itertools import combinations
from math import dist

from cardwright.content.formats.document import Origin
from cardwright.content.model import Card, Game
from cardwright.diagnostics import Problems, listed
from cardwright.games.mysterion.effects.entries import ENTRIES, FOES, Effect, Entry, FacingFoe, Reward, Stride
from cardwright.games.mysterion.effects.step import Step
from cardwright.games.mysterion.effects.tactics import Silence


def check_cards(game: Game, problems: Problems) -> None:
    for card in game.cards:
        if card.kind in ("script", "creature", "event") and not card.effects and not card.text:
            hint = "give it `effects`, or `text` for words that are only printed"
            problems.warning("card/no-effect", f"`{card.name}` does nothing", card.origin.place("name"), hint)
        for number, entry in enumerate(card.effects):
            _check_entry(card, entry, card.origin.at("effects", number, entry.key), problems)
    _check_spaces(game, problems)


def _check_spaces(game: Game, problems: Problems) -> None:
    spaces = [card for card in game.cards if card.kind in ("community", "sanctuary") and card.quantity]
    for space in spaces:
        if space.id in space.fields["routes"]:
            place = space.origin.place("routes", space.fields["routes"].index(space.id))
            problems.error("card/route-to-itself", f"`{space.name}` has a route to itself", place, "name another space")
    # A game may draw its board some other way, and then has no positions.
    centres = {space: (space.fields.get("x"), space.fields.get("y")) for space in spaces}
    placed = {
        space: (x, y) for space, (x, y) in centres.items() if isinstance(x, int | float) and isinstance(y, int | float)
    }
    for under, over in combinations(placed, 2):
        room = min(game.kinds[over.kind].size) / 2
        if dist(placed[under], placed[over]) < room:
            message = f"`{over.name}` and `{under.name}` lie on top of each other on the board"
            hint = f"change `x` or `y`, so that they are at least {room:g} mm apart"
            problems.warning("card/spaces-overlap", message, over.origin.place("x"), hint)


def _check_entry(card: Card, entry: Entry, origin: Origin, problems: Problems) -> None:
    if card.kind not in entry.kinds:
        message = f"`{entry.key}` never happens on a card of kind `{card.kind}`"
        problems.error(
            "card/never-fires", message, origin.place(key=True), f"it is for the kind {_either(entry.kinds)}"
        )
        return
    if isinstance(entry, FacingFoe) and (fault := _needless_against(card, entry)):
        problems.error("card/never-fires", fault, origin.place("against"), "take `against` out")
    if isinstance(entry, Stride) and not entry.spaces:
        problems.error("card/never-fires", "a `stride` of 0 changes no move", origin.place(), "use another number")
    if isinstance(entry, Effect):
        for number, step in enumerate(entry.do):
            if misstep := _step_fault(card, entry, step):
                message, hint = misstep
                place = origin.as_written("do", number).place(step.key, key=True)
                problems.error("card/never-fires", message, place, hint)


def _needless_against(card: Card, entry: FacingFoe) -> str | None:
    if entry.against and card.kind in FOES:
        return f"`against` means nothing on `{card.name}`, which is itself the foe"
    return "a duel earns no reward" if isinstance(entry, Reward) and entry.against == "mystic" else None


def _step_fault(card: Card, effect: Effect, step: Step) -> tuple[str, str] | None:
    """What is wrong with a step, and how to mend it."""
    if lack := step.misplaced(effect.moment):
        sorts = (sort for sort in ENTRIES.models.values() if issubclass(sort, Effect))
        homes = [sort.key for sort in sorts if card.kind in sort.kinds and not step.misplaced(sort.moment)]
        hint = f"put it under {_either(homes)}" if homes else f"take it out: the kind `{card.kind}` cannot do this"
        return f"`{step.key}` cannot happen under `{effect.key}`: it {lack}", hint
    if isinstance(step, Silence) and step.who == "foe" and _never_faces_a_mystic(card, effect):
        return "a Quest or an Enforcer has no Scripts to silence", "write `silence: you`, or take it out"
    return None


def _never_faces_a_mystic(card: Card, effect: Effect) -> bool:
    return card.kind in FOES or not effect.holds_against("mystic")


def _either(words: list[str] | tuple[str, ...]) -> str:
    return listed((f"`{word}`" for word in words), "or")
