"""A question's options in words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, permutations, product, takewhile
from typing import Any, NamedTuple

from cardwright.diagnostics import listed
from cardwright.engine.decisions import Decision, Move, seat_name
from cardwright.engine.events import Happening, tell
from cardwright.engine.notation import MOST_IN_ORDER
from cardwright.machine.layout import ATTACHED, Layout
from cardwright.machine.runtime.choices import CHOOSE, Blank, MoveForm
from cardwright.machine.runtime.secrets import seers
from cardwright.machine.runtime.state import Option, Question, State


@dataclass(slots=True, kw_only=True)
class MachineDecision(Decision):
    """With what the machine's own bots need. They deal the state afresh before they look at it."""

    state: State
    options: dict[Move, Option]


class Speaker(NamedTuple):
    """Says the parts of one player's moves. Each method gives every way to write a thing, the usual one first."""

    state: State
    player: int
    #: Whether it is a choice inside a move, which may be about anyone's cards, and shows those that are hidden.
    choosing: bool

    def ways(self, blank: Blank, value: Any) -> list[Move]:
        if blank.type == "flag":
            return [tuple(blank.words.split()) if value else ()]
        if blank.type == "card":
            return self._card(value)
        if blank.type == "list of card":
            names = [self._card(card)[0] for card in value]
            orders = permutations(names) if len(names) <= MOST_IN_ORDER else (names,)
            return [tuple(chain.from_iterable(order)) for order in orders]
        if blank.type in ("slot", "zone"):
            return self._place(value)
        if blank.type == "effect":
            return self._ability(*value)
        return [(seat_name(value - 1) if blank.type == "player" else value,)]

    def _with_seat(self, player: int, words: Move, always: bool) -> list[Move]:
        if not player:
            return [words]
        seated = (seat_name(player - 1), *words)
        return [seated, words] if always or player != self.player else [words, seated]

    def _place(self, index: int) -> list[Move]:
        place = self.state.places[index]
        ways = self._with_seat(place.player, (place.name,), self.choosing)
        return ways if place.player in (0, self.player) else ways[:1]

    def _card(self, card: int) -> list[Move]:
        s = self.state
        if card < 0:
            return [(seat_name(-card - 1),)]
        place = s.places[s.place[card]]
        name: Move = (s.face[card].card,)
        is_shown = self.choosing and not place.in_play and not s.face_down[card]
        if not (is_shown or seers(s, card) >> self.player & 1):
            where = self._place(place.index)[:1]
            return where if place.is_slot else [(*where[0], s.piles[place.index].index(card) + 1)]
        if not place.in_play:
            return [name, *self._with_seat(place.player, name, True)[:1], (place.name, *name)]
        named = self._with_seat(s.controller[card], name, self.choosing)
        if place.is_slot:
            return self._place(place.index)[:1] + named if self.choosing else named + self._place(place.index)
        return named + [(*way, self.ordinal(card)) for way in named]

    def ordinal(self, card: int) -> str:
        """Which of its namesakes in its zone a card is."""
        s = self.state
        namesakes = [other for other in s.cards_at(s.place[card]) if s.face[other].name == s.face[card].name]
        return ordinal(namesakes.index(card) + 1 if card in namesakes else 1)

    def _ability(self, line: Any, card: int) -> list[Move]:
        s = self.state
        place = s.places[s.place[card]]
        sources = self._place(place.index)[:1] if place.is_slot else self._card(card)
        own = [each for each in s.face[card].lines if each.effect.heading == line.effect.heading]
        numbered = [(*source, "ability", own.index(line) + 1 if line in own else 1) for source in sources]
        return numbered + sources if len(own) > 1 else sources + numbered


def ordinal(number: int) -> str:
    return f"{number}{'th' if 10 < number % 100 < 14 else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def _parts(speaker: Speaker, option: Option) -> list[list[Move]]:
    values = iter(option[1:])
    return [speaker.ways(part, next(values)) if isinstance(part, Blank) else [(part,)] for part in option[0].parts]


def _told_apart(speaker: Speaker, options: Sequence[Option], parts: list[list[list[Move]]]) -> None:
    """Where one blank's words would serve for two different cards, say which."""
    s = speaker.state
    meanings: dict[tuple[MoveForm, int, Move], set[int]] = {}
    cards: list[tuple[list[Move], tuple[MoveForm, int, Move], int]] = []
    for option, wordings in zip(options, parts, strict=True):
        blanks = [(index, part) for index, part in enumerate(option[0].parts) if isinstance(part, Blank)]
        for (index, blank), value in zip(blanks, option[1:], strict=False):
            if blank.type in ("card", "effect"):
                card = value[1] if blank.type == "effect" else value
                key = option[0], index, wordings[index][0]
                meanings.setdefault(key, set()).add(card)
                cards.append((wordings[index], key, card))
    for ways, key, card in cards:
        if len(meanings[key]) > 1:
            place = s.places[s.place[card]]
            if any(s.place[other] != place.index for other in meanings[key]):
                seat = (seat_name(place.player - 1),) if place.player else ()
                ways.insert(0, (*seat, place.name) if place.is_slot else (*seat, place.name, s.face[card].card))
            if not place.is_slot and (which := speaker.ordinal(card)) != "1st":
                ways.insert(0, (*ways[0], which))


def decision_of(s: State, question: Question) -> Decision:
    """Its moves are the question's options, in the same order."""
    player, options, prompt = question
    speaker = Speaker(s, player, not prompt.offer)
    parts = [_parts(speaker, option) for option in options]
    moves = _usual(parts)
    if len(set(moves)) < len(moves):
        _told_apart(speaker, options, parts)
        seen: Counter[Move] = Counter()
        moves = [(*move, ordinal(seen[move])) if _count(seen, move) > 1 else move for move in _usual(parts)]

    def synonyms(move: Move) -> list[Move]:
        ways = (tuple(chain.from_iterable(each)) for each in product(*parts[moves.index(move)]))
        return [way for way in ways if way not in moves]

    if prompt.offer:
        words = listed(dict.fromkeys(_opening_words(option[0]) for option in options), "or")
    else:
        words = tell((Happening(prompt.words), None, *prompt.details), player - 1)
    default = moves[options.index(prompt.default)] if prompt.default else None
    meanings, at_rest = dict(zip(moves, options, strict=True)), prompt.offer and not s.busy
    return MachineDecision(player - 1, moves, words, default, at_rest, synonyms=synonyms, state=s, options=meanings)


def _opening_words(form: MoveForm) -> str:
    return " ".join(map(str, takewhile(lambda part: isinstance(part, str), form.parts)))


def brief_decision(s: State, question: Question) -> Decision:
    """Quick to make. Each move is only its first word and the cards that it names, so two may be alike."""
    player, options, prompt = question

    def is_named(card: int) -> bool:
        return card > 0 and bool(not (prompt.offer or s.face_down[card]) or seers(s, card) >> player & 1)

    moves: list[Move] = []
    for form, *values in options:
        cards = [value for blank, value in zip(form.blanks, values, strict=False) if blank.type == "card"]
        moves.append((form.parts[0], *[s.face[card].card for card in cards if is_named(card)]))
    return Decision(player - 1, moves, "", at_rest=prompt.offer and not s.busy)


def _count(seen: Counter[Move], move: Move) -> int:
    seen[move] += 1
    return seen[move]


def _usual(parts: list[list[list[Move]]]) -> list[Move]:
    return [tuple(chain.from_iterable(ways[0] for ways in each)) for each in parts]


def notation_of(layout: Layout, forms: Sequence[MoveForm]) -> tuple[str, ...]:
    """Every move as it is written, with capitals for its blanks."""
    slots = [zone.title.upper() for zone in layout.zones[ATTACHED:] if zone.slots]

    def shown(part: str | Blank) -> Iterator[str]:
        if isinstance(part, str) or part.type == "flag":
            yield part if isinstance(part, str) else f"[{part.words}]"
        elif part.type == "effect":
            yield from (f"{source} [ability N]" for source in (*slots[:1], "CARD"))
        else:
            usual = {"card": "CARD", "list of card": "CARD CARD…", "player": "SEAT", "number": "N"}
            yield usual.get(part.type) or (slots[0] if part.type == "slot" and slots else part.name.upper())

    choices = [CHOOSE[type] for type in ("card", "player", "number")]
    written = [" ".join(words) for form in (*forms, *choices) for words in product(*map(shown, form.parts))]
    return tuple(dict.fromkeys((*written, *(f"choose SEAT {slot}" for slot in slots), "accept", "decline")))
