"""Moves in words. Scenarios, logs, replays and the terminal share this notation, and no game parses it."""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import Any

from cardwright.content.model import Card, Game
from cardwright.content.names import fold
from cardwright.diagnostics import UserError, did_you_mean, listed
from cardwright.engine.decisions import Decision, Move, seat_name
from cardwright.engine.interpreter import Interpreter, Match

_SEAT = re.compile(r"p([1-9])(?: |$)")
_QUOTED_OR_WORD = re.compile(r'"(.+?)"(?= |$)|(\S+)')
_MOST_WORDS = 30  # in a name; it bounds the work that a long line can cause
#: More cards than this in a row are a group, such as a long meld, and may be written in any order.
MOST_IN_ORDER = 5


def write_move(seat: int, move: Move, ids: bool = False) -> str:
    """`p1 play Brute left`; with `ids`, each card is named by its id."""
    words = (_written(word.id if ids else word.name) if isinstance(word, Card) else str(word) for word in move)
    return " ".join((seat_name(seat), *words))


def _written(name: str) -> str:
    """A name that ends in a number or a small word could run into the rest of the move, so it is put in quotes."""
    *others, last = name.split()
    return f'"{" ".join(name.split())}"' if others and (last.islower() or last.isdigit()) else " ".join(name.split())


def split_seat(text: str) -> tuple[int | None, str]:
    """The seat that a move starts with, if it has one, and the rest of it, folded."""
    text = fold(text)
    seat = _SEAT.match(text)
    return (int(seat[1]) - 1, text[seat.end() :]) if seat else (None, text)


def find_move(text: str, decision: Decision, game: Game) -> Move | None:
    """The legal answer that `text` means, if there is one. The seat may be left out."""
    seat, words = split_seat(text)
    if seat not in (None, decision.seat):
        return None
    synonyms = decision.synonyms or (lambda _: ())
    fits = ((_fit(words, form, game), move) for move in decision.moves for form in (move, *synonyms(move)))
    return min((fit for fit in fits if fit[0] is not None), key=lambda fit: fit[0] or 0, default=(0, None))[1]


def _fit(text: str, move: Move, game: Game) -> int | None:
    """None if `text` is not this move; else how far it strays, by naming other printings or by changing the order."""
    if not move:
        return None if text else 0
    group = list(takewhile(lambda word: isinstance(word, Card), move))
    if len(group) > MOST_IN_ORDER and (written := _as_written(text, group.copy())) != group:
        fit = _fit_in_order(text, (*written, *move[len(group) :]), game)
        return None if fit is None else fit + 1
    return _fit_in_order(text, move, game)


def _as_written(text: str, group: list[Any]) -> list[Card]:
    """The cards in the order in which `text` names them, as far as it does."""
    ordered: list[Card] = []
    while group:
        names = ((form, card) for card in group for name in (card.id, card.name) for form in (name, f'"{name}"'))
        fitting = [(fold(form), card) for form, card in names if (text + " ").startswith(fold(form) + " ")]
        if not fitting:
            break
        form, card = max(fitting, key=lambda each: len(each[0]))
        group.remove(card)
        ordered.append(card)
        text = text[len(form) + 1 :]
    return ordered + group


def _fit_in_order(text: str, move: Move, game: Game) -> int | None:
    word = move[0]
    for name in (word.id, word.name) if isinstance(word, Card) else (str(word),):
        for form in (fold(name), f'"{fold(name)}"'):
            if (text + " ").startswith(form + " ") and (
                rest := _fit(text[len(form) + 1 :], move[1:], game)
            ) is not None:
                if not isinstance(word, Card):
                    return rest
                meant = game.candidates(name)
                if all(card.is_printing_of(word) for card in meant):
                    return rest + (meant[0] is not word)
    return None


def misspelling(text: str, interpreter: Interpreter, game: Game) -> str | None:
    """Why `text` could be no move at any moment: it has an unknown verb or word, or a name that means no card."""
    move = _read_move(split_seat(text)[1], interpreter, game)
    verbs = list(dict.fromkeys(form.split()[0] for form in interpreter.notation))
    if not move or move[0] not in verbs:
        hint = did_you_mean(text.split()[-1] if not move else str(move[0]), verbs) if text.split() else None
        return f"`{move[0] if move else ''}` is not a move; {hint or 'the moves are ' + listed(verbs, most=30)}"
    words = [str(word) for word in move[1:] if not isinstance(word, Card)]
    for phrase in _phrases(words):
        try:
            game.card(phrase) if game.candidates(phrase) else None
        except UserError as refusal:
            return f"{refusal}; {refusal.diagnostic.hint}"
    forms = _forms(str(move[0]), interpreter)
    if all("CARD" in form for form in forms) and not any(isinstance(word, Card) for word in move):
        names = [card.name for card in game.cards]
        hint = next((hint for phrase in _phrases(words) if (hint := did_you_mean(phrase, names))), None)
        return f"it names no card of this game; {hint or 'write ' + listed((f'`{form}`' for form in forms), 'or')}"
    return None


def why_illegal(text: str, decision: Decision, match: Match, interpreter: Interpreter, game: Game) -> str:
    """Why `text` does not answer `decision`."""
    seat, words = split_seat(text)
    reason = misspelling(text, interpreter, game)
    if reason is None and seat in (None, decision.seat):
        reason = match.why_not(decision, _read_move(words, interpreter, game))
    waiting = f"{seat_name(decision.seat)} must {decision.prompt}"
    return reason or (
        waiting if seat in (None, decision.seat) else f"{seat_name(seat or 0)} is not asked now: {waiting}"
    )


def _forms(verb: str, interpreter: Interpreter) -> list[str]:
    return [form for form in interpreter.notation if form.split()[0] == verb]


def _phrases(words: Sequence[str]) -> list[str]:
    return [" ".join(words[:size]) for size in range(min(len(words), _MOST_WORDS), 0, -1)]


def _read_move(text: str, interpreter: Interpreter, game: Game) -> Move:
    """Any text as the words of a move, with the longest runs of words that name a card as that Card."""
    words = [quoted or plain for quoted, plain in _QUOTED_OR_WORD.findall(text)][: 4 * _MOST_WORDS]
    move: list[str | int | Card] = list(words[:1])
    fixed = {word.strip("[]") for verb in words[:1] for form in _forms(verb, interpreter) for word in form.split()}
    index = 1
    while index < len(words):
        phrases = _phrases(words[index:])
        for shortened, phrase in enumerate(phrases):
            cards = () if phrase in fixed else game.candidates(phrase)
            if cards and all(card.is_printing_of(cards[0]) for card in cards):
                move.append(cards[0])
                index += len(phrases) - shortened
                break
        else:
            move.append(int(words[index]) if re.fullmatch("-?[0-9]{1,9}", words[index]) else words[index])
            index += 1
    return tuple(move)
