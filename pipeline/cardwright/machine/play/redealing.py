"""A state that is dealt afresh from what one seat may know."""

from collections.abc import Iterable
from itertools import compress, filterfalse, groupby
from operator import attrgetter

from cardwright.engine.dice import Dice
from cardwright.machine.layout import CHANGES
from cardwright.machine.runtime import hooks
from cardwright.machine.runtime.choices import CHOOSE
from cardwright.machine.runtime.compiled import Face
from cardwright.machine.runtime.state import State

_by_id, _roaming = attrgetter("id"), attrgetter("roaming")


def determinize(s: State, player: int, dice: Dice) -> State:
    """A copy in which all that a player cannot know is dealt afresh, and which goes on with these dice.

    What a deck holds is taken to be known, and where each of its cards lies is not.
    """
    other = s.copy()
    other.dice = dice
    for cards in _unknown(s, player):
        _deal_afresh(other, cards)
    _forget_counters(other, player)
    return other


class Imagination:
    """As `determinize`, for one player in one match. It keeps to a deal until a hidden card moves or is shown."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._hidden: object = None
        #: The faces in the match, and the faces and the printed faces that were dealt in their place.
        self._faces: tuple[list[Face], list[Face], list[Face]] = [], [], []

    def world(self, s: State, player: int) -> State:
        bit, (real, faces, printed) = 1 << player, self._faces
        hidden = [pile for place, pile in zip(s.places, s.piles, strict=False) if not place.seers & bit]
        is_plain = not _face_down_to(s, player) and not _shown_to(s, player)
        if is_plain and (hidden, s.known) == self._hidden and s.face[: len(real)] == real:
            world = s.copy()
            world.dice, world.face[: len(real)], world.printed[: len(real)] = self._dice, faces, printed
            _forget_counters(world, player)
            return world
        world, self._hidden = determinize(s, player, self._dice), None
        is_in_play = any(s.places[s.place[pile[0]]].in_play for pile in hidden if pile)
        if is_plain and not is_in_play and not any(map(_roaming, world.face)):  # or rules are dealt with the faces
            self._hidden = hidden, s.known
            self._faces = s.face[:], world.face[:], world.printed[:]
        return world


def _forget_counters(s: State, player: int) -> None:
    for owner, counter in s.program.layout.secret_counters:
        for each in range(1, s.seating.size + 1) if owner == "player" else (0,):
            if each != player or counter.seen == "hidden":
                s.values[counter.index + each] = counter.start


def _face_down_to(s: State, player: int) -> list[int]:
    """Others' cards that lie face-down where a player can see."""
    if True not in s.face_down:
        return []
    cards = compress(range(len(s.face_down)), s.face_down)
    return [card for card in cards if s.places[s.place[card]].seers >> player & 1 and s.controller[card] != player]


def _shown_to(s: State, player: int) -> list[int]:
    """The hidden cards that a player is choosing among."""
    if not s.question or s.question.player != player or s.question.prompt.offer:
        return []
    named = [option[1] for option in s.question.options if option[0] is CHOOSE["card"] and option[1] > 0]
    return [card for card in named if not s.face_down[card] and not s.places[s.place[card]].seers >> player & 1]


def _unknown(s: State, player: int) -> Iterable[list[int]]:
    """The cards that a player does not see, in groups that the player could not tell apart."""
    bit, cards = 1 << player, list[int]()
    for place, pile in zip(s.places, s.piles, strict=False):
        if pile and not place.seers & bit:
            cards += pile
    cards += _face_down_to(s, player)
    seen = {card for card, bits in s.known.items() if bits & bit}.union(_shown_to(s, player))
    if seen:
        cards = list(filterfalse(seen.__contains__, cards))
    pool, owner = s.pool, s.owner
    deck_of = (lambda card: pool[card] if card in pool else -owner[card]) if pool else owner.__getitem__
    return [list(group) for _, group in groupby(sorted(cards, key=deck_of), deck_of)]


def _deal_afresh(s: State, cards: list[int]) -> None:
    face_of, printed, places, place = s.face, s.printed, s.places, s.place
    faces = sorted([printed[card] for card in cards], key=_by_id)
    s.dice.shuffle(faces)
    # A zone that holds only some kinds is dealt to first. Cards in play may have rules to be put in force.
    special = {
        each for each in set(map(place.__getitem__, cards)) if places[each].zone.spec.holds or places[each].in_play
    }
    has_rules = s.hooks[CHANGES] or s.given or any(map(_roaming, faces))
    if special:
        for card in [card for card in cards if place[card] in special]:
            takes = places[place[card]].zone.takes
            index = next((index for index, face in enumerate(faces) if takes(face.kind)), 0)
            _replace_face(s, card, faces.pop(index))
        cards = [card for card in cards if place[card] not in special]
    changed = {hook.card for hook in s.hooks[CHANGES]}.union(s.given)
    for card, face in zip(cards, faces, strict=True):
        if has_rules and (card in changed or face.roaming or face_of[card].roaming):
            _replace_face(s, card, face)
        else:
            face_of[card] = printed[card] = face


def _replace_face(s: State, card: int, face: Face) -> None:
    has_rules = s.face[card].standing or face.standing
    if has_rules:
        hooks.unregister(s, card)
    s.face[card] = s.printed[card] = face
    if has_rules:
        hooks.register(s, card)
    if s.hooks[CHANGES] or s.given:
        hooks.rebuild(s, card)
