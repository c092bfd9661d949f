"""A seat's view, drawn for a terminal of 80 columns."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import zip_longest
from textwrap import wrap

from cardwright.engine.decisions import seat_name
from cardwright.games.miryiad import RULESET
from cardwright.games.miryiad.profiles import LANES, Profile
from cardwright.games.miryiad.view import PlayerView, SoulView, View
from cardwright.games.miryiad.words.english import Voice, phrase, type_name
from cardwright.games.miryiad.words.sentences import sentences

_WIDTH, _CELL = 79, 23


def draw_board(view: View) -> str:
    you, opponent = view.you, view.opponent
    lines = [f"Turn {view.turn}: {seat_name(view.active)} to play" if view.turn else "Setup"]
    lines += [
        *_player(opponent, "opponent", view.turn > 0),
        _rule(LANES),
        *_lanes(opponent),
        _rule(),
        *_lanes(you),
        _rule(),
    ]
    lines += _player(you, "you", view.turn > 0)
    lines += [*_listing("Now", list(_happening(view))), ""]
    in_play = [profile for player in (opponent, you) for profile in _in_play(player) if profile.card.effects]
    lines += _listing("In play", [f"{profile.card.name}: {_rules(profile)}" for profile in dict.fromkeys(in_play)])
    lines += _listing("Your hand", [_card(profile, copies) for profile, copies in Counter(you.hand).items()])
    return "\n".join(lines).rstrip()


def _player(player: PlayerView, who: str, begun: bool) -> Iterator[str]:
    life = f"Life {player.life_total}" if player.life_total else "FINAL STAND" if begun else "Life ?"
    piles = f"hand {player.hand_size}  deck {player.deck_size}  Abyss {len(player.abyss)}  Dust {player.dust_size}"
    yield f"{seat_name(player.seat)} ({who})  {life}  SP {player.sp}  {piles}"
    cards = (
        phrase(card.profile.card.name, f"{card.left}/{card.profile.life}", card.used and "(used)")
        for card in player.life
    )
    yield from _wrapped(" > ".join(cards), hanging=0)


def _rule(titles: Iterable[str] = ("", "", "")) -> str:
    return "+" + "+".join((f" {title} " if title else "").center(_CELL + 2, "-") for title in titles) + "+"


def _lanes(player: PlayerView) -> Iterator[str]:
    for row in zip_longest(*map(_soul, player.lanes), fillvalue=""):
        yield "| " + " | ".join(_fitted(cell) for cell in row) + " |"


def _fitted(text: str) -> str:
    return (text if len(text) <= _CELL else text[: _CELL - 3] + "...").ljust(_CELL)


def _soul(soul: SoulView | None) -> list[str]:
    if soul is None:
        return [""]
    known = [soul.profile.card.name, f"{soul.attack} ATTACK, cost {soul.life_cost}"] if soul.profile else ["?"]
    state = ("READY" if soul.ready else "USED") + ("" if soul.face_up else ", face-down")
    types = [_types(soul.profile)] if soul.profile and soul.profile.types and soul.face_up else []
    return [*known, *types, state, *(f"+ {profile.card.name}" for profile in soul.attached)]


def _in_play(player: PlayerView) -> Iterator[Profile]:
    yield from (card.profile for card in player.life if card.left)
    for soul in filter(None, player.lanes):
        yield from filter(None, (soul.profile, *soul.attached))


def _types(profile: Profile) -> str:
    return " ".join(map(type_name, profile.card.fields.get("types") or ()))


@lru_cache(maxsize=1024)
def _rules(profile: Profile) -> str:
    return " ".join(map(str, RULESET.word(profile.card)))


@lru_cache(maxsize=1024)
def _card(profile: Profile, copies: int) -> str:
    attack = f"{profile.attack} ATTACK, " if profile.kind == "soul" else ""
    facts = f"({phrase(_types(profile), profile.kind.title())}, {attack}cost {profile.life_cost})"
    return phrase(copies > 1 and f"{copies}x", profile.card.name, facts, _rules(profile))


def _happening(view: View) -> Iterator[str]:
    if view.attack:
        defended = ", and a Soul defends" if view.attack.defended else ""
        yield f"{seat_name(view.active)} attacks down the {LANES[view.attack.lane]} lane{defended}"
    for effect in view.waiting:
        yield f"{seat_name(effect.seat)}'s {effect.profile.card.name} waits. {sentences(effect.steps, Voice())}"
    if (asking := view.asking) and asking.steps:
        yield f"{seat_name(asking.seat)}'s {asking.profile.card.name}: {sentences(asking.steps, Voice())}"
        yield from (f"Chosen: {seat_name(seat)} {LANES[lane]}" for seat, lane in asking.chosen)


@lru_cache(maxsize=1024)
def _wrapped(text: str, hanging: int) -> tuple[str, ...]:
    return tuple(wrap(text, _WIDTH, initial_indent="  ", subsequent_indent="  " + " " * hanging))


def _listing(title: str, items: list[str]) -> list[str]:
    lines = [line for item in items for line in _wrapped(item, hanging=4)]
    return [f"{title}:", *lines] if lines else []
