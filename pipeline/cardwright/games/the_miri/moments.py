"""From a scenario's `given` to the table, and from the table back to `given` and `then`."""

from collections.abc import Iterable
from typing import Any

from cardwright.content.model import Card
from cardwright.content.values import Invalid
from cardwright.diagnostics import counted
from cardwright.engine.decisions import seat_name
from cardwright.games.the_miri.positions import Given, GivenPlayer, Runs
from cardwright.games.the_miri.rules.spreads import SMALLEST_SPREAD
from cardwright.games.the_miri.state import PLAYERS, Lying, Player, State, Story

_Keys = tuple[str | int, ...]


def arrange(story: Story, given: Given) -> None:
    """Lay `given` out on an empty table. Raises Invalid if no game could reach it."""
    _check_seats(given)
    story.turn, story.first, story.teller = given.turn, given.teller, given.teller
    story.miri_tiles = given.miri_tiles or story.miri_tiles
    if story.miri_tiles >= (tiles := len(story.box.tiles)):
        hint = f"use 1 to {tiles - 1}"
        raise Invalid(f"the game is over once {tiles} tiles show their Miri face", hint, at=("miri_tiles",))
    story.seats = [_player(given, seat_name(seat)) for seat in range(given.players)]
    story.deck = _lying(given.deck, ("deck",))[::-1]
    story.discard = _playable(given.discard, ("discard",))
    story.lost = _playable(given.lost, ("lost",))
    if given.spread:
        _lay_spread(story, given)
        _place_tokens(story, given.discarded_tokens)
        return
    for key in ("current", "rolled", "passed", "discarded_tokens"):
        if getattr(given, key) != Given.model_fields[key].default:
            raise Invalid(f"`{key}` means nothing without `spread`", "add the spread's cards", at=(key,), on_key=True)


def _check_seats(given: Given) -> None:
    named: list[tuple[int, _Keys]] = [(given.teller, ("teller",))]
    named += [(seat, (key, at)) for key in ("rolled", "passed") for at, seat in enumerate(getattr(given, key))]
    named += [(seat, (seat_name(seat),)) for seat in range(PLAYERS[-1]) if getattr(given, seat_name(seat))]
    for seat, keys in named:
        if seat >= given.players:
            message = f"a game of {given.players} players has no `{seat_name(seat)}`"
            raise Invalid(message, f"set `players`, which is at most {PLAYERS[-1]}", at=keys)


def _player(given: Given, seat: str) -> Player:
    player: GivenPlayer = getattr(given, seat) or GivenPlayer()
    if player.aspect and player.aspect.kind != "aspect":
        raise Invalid(f"`{player.aspect.name}` is not an Aspect", "name a card of kind `aspect`", at=(seat, "aspect"))
    return Player(
        player.aspect, _playable(player.influences, (seat, "influences")), _lying(player.hand, (seat, "hand"))
    )


def _playable(cards: Iterable[Card], keys: _Keys) -> list[Card]:
    cards = list(cards)
    for card in cards:
        if card.kind not in ("aspect", "story"):
            raise Invalid(f"`{card.name}` is not a card of the deck", "name an Aspect or a story card", at=keys)
    return cards


def _lying(runs: Runs, keys: _Keys, face_up: int = 0) -> list[Lying]:
    cards: list[Lying] = []
    for at, run in enumerate(runs):
        cards += run.lying()
        _playable((card for card, _ in run.lying()), (*keys, at))
        if run.darkened and len(cards) > face_up:
            hint = "use `mirrored`" + (", or move `current` past it" if face_up else "")
            raise Invalid("only a face-up card of the spread can be Darkened", hint, at=(*keys, at))
    return cards


def _lay_spread(story: Story, given: Given) -> None:
    spread = story.spread
    spread.cards = _lying(given.spread, ("spread",), face_up=given.current)
    size = len(spread.cards)
    if size < SMALLEST_SPREAD:
        hint = f"add {counted(SMALLEST_SPREAD - size, 'card')}"
        raise Invalid(f"a spread has at least {SMALLEST_SPREAD} cards, and this has {size}", hint, at=("spread",))
    if given.current > size:
        raise Invalid(f"the spread has no card {given.current}", f"use 1 to {size}", at=("current",))
    if given.teller in given.rolled and not story.rulings.teller_acts:
        raise Invalid("the Teller does not roll", "take that seat out, or rule `teller_acts: true`", at=("rolled",))
    spread.givers = story.clockwise(story.teller)[:size]
    spread.revealed = given.current
    spread.rolled, spread.passed = list(given.rolled), list(given.passed)


def _place_tokens(story: Story, discarded: int) -> None:
    spread, tokens = story.spread, story.box.tokens
    darkened = len(_lying_as(spread.cards, State.DARKENED))
    if discarded > tokens:
        raise Invalid(f"the game has only {counted(tokens, 'token')}", f"use 0 to {tokens}", at=("discarded_tokens",))
    spread.discarded_tokens = discarded
    spread.unused_tokens = max(0, tokens - discarded - darkened)
    if story.ichor_triumphs:
        hint = "leave the last card for a move to Darken"
        raise Invalid("Ichor has placed its last token, so this spread is already over", hint, at=("spread",))


def _lying_as(cards: Iterable[Lying], wanted: State) -> list[Card]:
    return [card for card, state in cards if state is wanted]


def _entries(cards: Iterable[Lying]) -> list[object]:
    return [card if state is State.ORDERED else {state.value: card} for card, state in cards]


def _shared(story: Story) -> dict[str, Any]:
    """The keys that `given` and `then` write alike."""
    return {
        "turn": story.turn,
        "teller": seat_name(story.teller),
        "miri_tiles": story.miri_tiles,
        "discard": list(story.discard),
        "lost": list(story.lost),
    }


def _telling(story: Story) -> dict[str, Any]:
    return {
        "current": story.spread.revealed,
        "rolled": list(map(seat_name, story.spread.rolled)),
        "passed": list(map(seat_name, story.spread.passed)),
        "discarded_tokens": story.spread.discarded_tokens,
    }


def position(story: Story) -> dict[str, Any]:
    found = {"players": len(story.seats), **_shared(story), "deck": _entries(reversed(story.deck))}
    if story.spread.cards:
        found |= {"spread": _entries(story.spread.cards), **_telling(story)}
    for seat, player in enumerate(story.seats):
        aspect = {"aspect": player.aspect} if player.aspect else {}
        found[seat_name(seat)] = {**aspect, "influences": list(player.influences), "hand": _entries(player.hand)}
    return found


def observe(story: Story) -> dict[str, Any]:
    found = {
        **_shared(story),
        **_telling(story),
        **{state.value: _lying_as(story.spread.face_up, state) for state in State},
        **dict.fromkeys(map(seat_name, range(PLAYERS[-1]))),
        "winner": story.winner.value if story.winner else "none",
        "deck": [card for card, _ in reversed(story.deck)],
        "spread": [card for card, _ in story.spread.cards],
        "unused_tokens": story.spread.unused_tokens,
        "epilogue": [card for card, _ in story.epilogue],
    }
    for seat, player in enumerate(story.seats):
        found[seat_name(seat)] = {
            "aspect": player.aspect,
            "influences": list(player.influences),
            "hand": [card for card, _ in player.hand],
            "mirrored": _lying_as(player.hand, State.MIRRORED),
        }
    return found
