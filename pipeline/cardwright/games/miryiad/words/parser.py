"""Reads words into steps with an LALR parser. A text is understood whole, or refused where it stops making sense."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache, partial
from types import SimpleNamespace
from typing import Any

from lark import Lark, UnexpectedToken
from lark.lexer import Lexer
from pydantic import ValidationError

from cardwright.content.values import Invalid
from cardwright.diagnostics import did_you_mean, listed
from cardwright.games.miryiad.effects.steps import Step
from cardwright.games.miryiad.words.english import type_name
from cardwright.games.miryiad.words.grammar import PRODUCTIONS, TERMINALS, TYPE, Terminal, Word
from cardwright.games.miryiad.words.phrases import Phrases, atoms_of, spelled_out

LONGEST = 2000
_END = "$END"
_CAPITALS = {"attack": "ATTACK", "sp": "SP", "#": "1"} | {
    word: word.title() for word in ("soul", "wits", "life", "cost", "abyss", "dust", "final", "stand")
}


class _FedByHand(Lexer):
    """Which phrase stands next depends on what the parser can take, so `_Reading` feeds it, and lark reads nothing."""

    def __init__(self, configuration: Any) -> None:
        pass

    def lex(self, *state: Any) -> Iterator[Any]:
        return iter(())


def _apply(meaning: Callable[..., Any], parts: list[Any]) -> Any:
    return meaning(*parts)


@cache
def grammar() -> tuple[Lark, dict[str, Terminal]]:
    """The parser, and all its terminals. Being strict, lark refuses to build it if any text has two readings."""
    quoted: dict[str, str] = {}
    rules: dict[str, list[str]] = {}
    for number, (head, body, _) in enumerate(PRODUCTIONS):
        named = re.sub('"([^"]+)"', lambda words: quoted.setdefault(words[1], f"_WORDS{len(quoted)}"), body)
        rules.setdefault(head, []).append(f"{named} -> meaning{number}")
    terminals = TERMINALS | {name: Terminal(spellings) for spellings, name in quoted.items()}
    text = "".join(f"{head}: {' | '.join(bodies)}\n" for head, bodies in rules.items())
    meanings = {f"meaning{number}": partial(_apply, rule.meaning) for number, rule in enumerate(PRODUCTIONS)}
    parser = Lark(
        f"{text}%declare {TYPE} {' '.join(terminals)}",
        parser="lalr",
        lexer=_FedByHand,
        start=["steps", "ability"],
        transformer=SimpleNamespace(**meanings),
        strict=True,
    )
    return parser, terminals


@lru_cache(maxsize=8)
def phrases(types: tuple[str, ...], standing: bool) -> Phrases:
    terminals = grammar()[1].items()
    return Phrases(((name, each.spellings) for name, each in terminals if each.standing in (None, standing)), types)


def parse(text: str, types: tuple[str, ...], speech: str = "steps") -> tuple[tuple[Step, ...], tuple[Step, ...]]:
    """The cost and the steps that a text says. Raises Invalid.

    `speech` is `steps`; or `standing`, for a STATIC or a GRAFT; or `ability`, the only one that may start with a cost.
    """
    if len(text) > LONGEST:
        raise Invalid(f"these words run to more than {LONGEST:,} characters", "shorten them", code="words")
    cost, steps = _Reading(text, types, speech).read()
    return tuple(cost), tuple(steps)


class _Reading:
    def __init__(self, text: str, types: tuple[str, ...], speech: str) -> None:
        self.text, self.atoms, self.types = text, atoms_of(text), types
        self.start = "ability" if speech == "ability" else "steps"
        self.phrases = phrases(types, speech == "standing")
        #: The words that the parser has taken, each with the index of its first atom.
        self.taken: list[tuple[int, Word]] = []

    def read(self) -> Any:
        parser, index = self._parser(), 0
        while index < len(self.atoms):
            word, after = self.phrases.longest(self.text, self.atoms, index, parser.choices())
            if word is None:
                raise self._refusal(index)
            self._feed(parser, word, index)
            self.taken.append((index, word))
            index = after
        return self._feed(parser, Word(_END, "", len(self.text), ""), index)

    def _parser(self) -> Any:
        return grammar()[0].parse_interactive("", self.start)

    def _feed(self, parser: Any, word: Word, index: int) -> Any:
        try:
            return parser.feed_token(word)
        except UnexpectedToken:
            raise self._refusal(index) from None
        except ValidationError as error:  # in the step that the last word finished
            fault, last = error.errors()[0], self.taken[-1][1]
            cause = fault.get("ctx", {}).get("error")
            why = f"ends something that cannot be: {cause or 'a number is out of range'}"
            raise last.refusal(why, getattr(cause, "hint", None) or "use a number from 0 up") from None

    def _refusal(self, index: int) -> Invalid:
        """What is wrong, when the atom at `index` starts nothing that can follow the words taken."""
        parser, begun = self._parser(), []
        for start, word in self.taken:
            # Only one of the last few words can be the start of a longer phrase.
            if index - start < 10:
                begun.append(self.phrases.unfinished(self.atoms, start, parser.accepts()))
            parser.feed_token(word)
        accepted = parser.accepts()
        begun.append(self.phrases.unfinished(self.atoms, index, accepted))
        furthest = max(phrase.stop for phrase in begun)
        wanted = [] if furthest > index else list(self._shown(accepted))
        words = [word for phrase in begun if phrase.stop == furthest for word in phrase.wanted]
        if furthest > index:
            wanted = [_CAPITALS.get(word, word) for word in words]
        else:
            words += [word for word, node in self.phrases.root.next.items() if node.within & accepted]
        return self._stopped_at(furthest, list(dict.fromkeys(wanted)), words)

    def _shown(self, accepted: set[str]) -> Iterator[str]:
        for name, terminal in grammar()[1].items():
            if name in accepted and any(name in node.within for node in self.phrases.root.next.values()):
                first = next(spelled_out(terminal.spellings))
                yield from terminal.shown or [" ".join(_CAPITALS.get(word, word) for word in first)]
        if TYPE in accepted:
            yield from map(type_name, self.types[:1])

    def _stopped_at(self, index: int, wanted: list[str], words: list[str]) -> Invalid:
        hint = f"what could stand here: {listed((f'`{words}`' for words in wanted), 'or', most=40)}"
        if index == len(self.atoms):
            last = self.atoms[-1].end - 1 if self.atoms else 0
            return Invalid("these words end too soon", hint.replace("stand here", "follow"), code="words", offset=last)
        atom = self.atoms[index]
        written = self.text[atom.start : atom.end]
        near = atom.text not in self.phrases.root.next and did_you_mean(atom.text, words)
        hint = f"{near} {hint}" if near else f"{hint}; words that cannot be run yet go under `manual`"
        message = f"these words stop making sense at `{written}`"
        return Invalid(message, hint, code="words", offset=atom.start, length=len(written))
