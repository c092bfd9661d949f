"""A seat's view, drawn for a terminal."""

from collections import Counter
from collections.abc import Iterable, Iterator
from textwrap import shorten, wrap

from cardwright.content.model import Card, Game
from cardwright.diagnostics import counted
from cardwright.engine.decisions import seat_name
from cardwright.games.mysterion.fighters import Fighter
from cardwright.games.mysterion.land import Land
from cardwright.games.mysterion.view import BattleView, View

WIDTH = 80
_NAME_WIDTH = 21


def draw_board(game: Game, land: Land, view: View) -> str:
    sides = (view.battle.aggressor, view.battle.defender) if view.battle else ()
    lines = [
        f"Turn {view.turn}: {seat_name(view.active)} to play" if view.turn else "Setup",
        f"{land.majority} spaces win. Black dots: {len(view.dots)} of the {view.enforcer_limit} that lose the game.",
        *_players(view),
        *(_battle(view, view.battle) if view.battle else ()),
        "",
        *_spaces(land, view),
        *_cards(game, "In battle", [side.card for side in sides if side.card]),
        *_cards(game, "Event", [view.event] if view.event else []),
        *_cards(game, "Challenge Pool", view.pool),
        *_cards(game, f"Hand of {seat_name(view.seat)}", view.hand),
    ]
    for mystic in view.mystics:
        lines += _cards(game, f"Offered by {seat_name(mystic.seat)}", mystic.offer)
    return "\n".join(lines)


def _players(view: View) -> Iterator[str]:
    in_teams = len({mystic.team for mystic in view.mystics}) < len(view.mystics)
    for mystic in (view.mystics[seat] for seat in view.order or range(len(view.mystics))):
        spaces = counted(sum(seat == mystic.seat for seat in view.owners.values()), "space")
        team = f"team {mystic.team + 1} holds {view.team_spaces(mystic.team)}" if in_teams else ""
        marker = ">" if mystic.seat == view.active else " "
        cards = counted(mystic.hand_size, "card")
        standing = f"{mystic.will:>2} WP  {spaces:<9} {cards:<9} at {mystic.at.name[:_NAME_WIDTH]:<{_NAME_WIDTH}}"
        yield f"{marker} {seat_name(mystic.seat)}  {standing} {team}".rstrip()


def _spaces(land: Land, view: View) -> Iterator[str]:
    """A table, nearest first: a drawn map would not fit every designer's board into 80 columns."""
    numbers = {space: number for number, space in enumerate(land.spaces, 1)}
    yield f"   # {'Space':<{_NAME_WIDTH}} Away Held by    {'Pawns':<14} Routes to"
    for space in sorted(land.spaces, key=lambda space: land.distance(view.me.at, space)):
        pawns = " ".join(seat_name(mystic.seat) for mystic in view.mystics if mystic.at is space)
        routes = shorten(" ".join(str(numbers[other]) for other in land.neighbours[space]), 22, placeholder=" ...")
        name, away = space.name[:_NAME_WIDTH], land.distances[view.me.at].get(space, "-")
        yield f"{numbers[space]:>4} {name:<{_NAME_WIDTH}} {away:>4} {_holder(view, space):<10} {pawns:<14} {routes}"


def _holder(view: View, space: Card) -> str:
    if space in view.owners:
        return seat_name(view.owners[space])
    return "ENFORCERS" if space in view.dots else "sanctuary" if space.kind == "sanctuary" else "."


def _cards(game: Game, heading: str, cards: Iterable[Card]) -> list[str]:
    lines = [line for card, copies in Counter(cards).items() for line in _card(game, card, copies)]
    return ["", heading, *lines] if lines else []


def _card(game: Game, card: Card, copies: int = 1) -> list[str]:
    notes = f"{card.kind}, d20{card.fields['will']:+} WP" if card.fields.get("will") else card.kind
    rules = " ".join(map(str, game.rules_lines(card)))
    words = f"{f'{copies} x ' if copies > 1 else ''}{card.name} ({notes}). {rules}"
    return wrap(words, WIDTH, initial_indent="  ", subsequent_indent="      ")


def _battle(view: View, battle: BattleView) -> Iterator[str]:
    yield f"Battle for {battle.space.name}"[:WIDTH]
    defender = battle.defender.name if battle.defending_seat is None else seat_name(battle.defending_seat)
    for name, side in ((seat_name(view.active), battle.aggressor), (defender, battle.defender)):
        yield from wrap(f"{name}: {', '.join(_standing(side))}", WIDTH, initial_indent="  ", subsequent_indent="      ")


def _standing(side: Fighter) -> Iterator[str]:
    notes = {
        f"{side.will} WP": True,
        f"rolled {side.roll}": side.roll,
        f"deals {side.might + side.strike} more": side.might + side.strike,
        f"takes {side.armor + side.shield} less": side.armor + side.shield,
        "no Scripts": side.silenced,
        "ability used": side.ability_used,
    }
    return (note for note, holds in notes.items() if holds)
