"""Why a move is illegal, from the `pick` and `need` lines that it does not get past."""

from collections.abc import Iterator, Sequence
from typing import Any

from cardwright.content.model import Card
from cardwright.content.names import fold
from cardwright.diagnostics import listed
from cardwright.engine.decisions import Decision, Move, seat_name
from cardwright.engine.events import tell
from cardwright.machine.compiler import CompiledRules
from cardwright.machine.play.notation import Speaker, notation_of
from cardwright.machine.runtime.choices import Blank, MoveForm
from cardwright.machine.runtime.secrets import detail
from cardwright.machine.runtime.state import State

_MOST_WORDS = 40


class _Written:
    """The words that a player gave for each blank of a move."""

    def __init__(self, speaker: Speaker, form: MoveForm, words: list[Move]) -> None:
        self._speaker, self.blanks, self.words = speaker, form.blanks, words
        self.candidates: Sequence[Any] = ()

    def written(self, blank: int) -> str:
        return _text(self.words[blank])

    def resolve(self, s: State, blank: int, candidates: Sequence[Any]) -> Any:
        self.candidates = candidates
        if self.blanks[blank].type == "list of card":
            wanted = sorted(map(_text, zip(self.words[blank], strict=True)))
            return next((each for each in candidates if sorted(s.face[card].name for card in each) == wanted), None)
        ways = ((way, each) for each in candidates for way in self._speaker.ways(self.blanks[blank], each))
        return next((each for way, each in ways if _same(way, self.words[blank])), None)


def _text(words: Move) -> str:
    return " ".join(word.name if isinstance(word, Card) else str(word) for word in words)


def _same(first: Move, second: Move) -> bool:
    cards = [[word for word in words if isinstance(word, Card)] for words in (first, second)]
    if len(cards[0]) == len(cards[1]) and not all(map(Card.is_printing_of, *cards)):
        return False
    return fold(_text(first)) == fold(_text(second))


def _splits(parts: Sequence[str | Blank], words: Move) -> Iterator[list[Move]]:
    """The ways in which words could fill a move's blanks."""
    if not parts:
        yield from [[]] * (not words)
    elif isinstance(part := parts[0], str):
        if words and fold(_text(words[:1])) == fold(part):
            yield from _splits(parts[1:], words[1:])
    else:
        for size in range(len(words) + 1):
            if _could_be(part, words[:size]):
                yield from ([words[:size], *rest] for rest in _splits(parts[1:], words[size:]))


def _could_be(blank: Blank, words: Move) -> bool:
    cards = sum(isinstance(word, Card) for word in words)
    if blank.type == "flag":
        return not words or fold(_text(words)) == fold(blank.words)
    if blank.type == "list of card":
        return cards > 0
    if blank.type in ("card", "effect"):
        others = [str(word) for word in words if not isinstance(word, Card)]
        extras = all(word == "ability" or word[:1].isdigit() or word[1:].isdigit() for word in others)
        return (cards == 1 and extras) or (
            cards == 0 and 0 < len(words) <= 3 and (blank.type == "effect" or len(words) > 1)
        )
    return not cards and 0 < len(words) <= (3 if blank.type in ("slot", "zone", "word") else 1)


def why_not(rules: CompiledRules, s: State, decision: Decision, move: Move) -> str | None:
    player, question = decision.seat + 1, s.question
    must = f"{seat_name(decision.seat)} must {decision.prompt}"
    assert question
    if move[0] in ("choose", "accept", "decline") and not any(form.parts[0] == move[0] for form in rules.moves):
        if question.prompt.offer and move[0] != "choose":
            return f"nothing is on offer, and no one is asked about what cannot be paid: {must}"
        if question.prompt.offer:
            return "nothing is to be chosen: a choice that could only end one way is made without asking"
        return f"{_text(move[1:])} is not among those that can be chosen: {must}" if move[0] == "choose" else None
    if not question.prompt.offer:
        return None
    groups = [group.forms for group in rules.symbols.groups.values()]
    offered = next(forms for forms in groups if question.options[0][0] in forms)
    own = [form for form in offered if fold(str(form.parts[0])) == move[0]]
    # A player with no legal response is not asked, so the real reason may lie in an offer that has gone by.
    forms = own or [form for forms in groups for form in forms if fold(str(form.parts[0])) == move[0]]
    speaker, found = Speaker(s, player, False), []
    for form in forms if own or decision.at_rest else ():
        for words in list(_splits(form.parts, move[:_MOST_WORDS]))[:20]:
            written = _Written(speaker, form, words)
            refusal = rules.refusal(form)(s, player, written)
            found.append((refusal[0], _reason(s, player, written, *refusal[1:])) if refusal else (1000, None))
    reason = max(found, key=lambda each: each[0], default=(0, None))[1]
    if reason or not own:
        return reason or f"`{move[0]}` is not on offer now: {must}"
    if not found:
        ways = (way for way in notation_of(rules.layout, own) if way.split()[0] == own[0].parts[0])
        return f"write {listed((f'`{way}`' for way in ways), 'or')}"
    return None


def _reason(s: State, player: int, written: _Written, blank: int, message: Any, values: Any) -> str:
    if message is not None:
        details = [detail(s, type, value) for type, value in zip(message.types, values, strict=True)]
        return tell((message.happening, None, *details), player - 1)
    words, type = written.words[blank], written.blanks[blank].type
    if type == "effect":
        return _no_ability(s, player, words)
    if type == "slot" and written.candidates:
        title = s.places[written.candidates[0]].zone.title
        names = listed(dict.fromkeys(s.places[slot].name for slot in written.candidates))
        return f"`{_text(words)}` is not a {title} that can be named here: those are {names}"
    speaker = Speaker(s, player, False)
    choices = dict.fromkeys(_text(speaker.ways(written.blanks[blank], each)[0]) for each in written.candidates)
    return f"`{_text(words)}` cannot be picked here" + (
        f": it may be {listed(choices, 'or')}" if choices else ": nothing can"
    )


def _no_ability(s: State, player: int, words: Move) -> str:
    source, seat = words[: words.index("ability")] if "ability" in words else words, seat_name(player - 1)
    slots = [place for place in s.places if place.is_slot and place.player == player]
    slot = next((place for place in slots if fold(place.name) == fold(_text(source))), None)
    if slot and not s.occupant[slot.index]:
        return f"{seat}'s {slot.name} {slot.zone.title} is empty"
    own = [card for card in range(1, len(s.face)) if s.controller[card] == player and s.places[s.place[card]].in_play]
    card = s.occupant[slot.index] if slot else next((each for each in own if _same((s.face[each].card,), source)), 0)
    if not card:
        return f"{seat} has no {_text(source)} in play"
    if not slot and (place := s.places[s.place[card]]).is_slot:
        return f"the ability of {s.face[card].name} is used by naming its {place.zone.title}"
    return f"{s.face[card].name} has no {'such ' * (source != words)}ability"
