"""How steps make sentences, in both directions.

A `may` or an `if` reaches to the end of its sentence. Where it must stop sooner, it stands in brackets.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from cardwright.games.miryiad.effects.steps import PlayerStep, Step, Steps
from cardwright.games.miryiad.words.english import Voice, capital
from cardwright.games.miryiad.words.grammar import Word, alternatives, production, terminal


def printed(steps: Steps, voice: Voice) -> str:
    """The words that were written, else generated ones."""
    return " ".join(steps.written.split()) if steps.written else sentences(steps, voice)


def sentences(steps: Sequence[Step], voice: Voice) -> str:
    """Steps in generated words."""
    parts: list[str] = []
    for alone, group in groupby(steps, lambda step: step.stands_alone):
        run = list(group)
        parts += [step.words(voice) for step in run] if alone else [chain(run, voice)]
    return " ".join(capital(part) + "." * (not part.endswith((".", "!", "?", '."', ".)"))) for part in parts)


def chain(steps: Sequence[Step], voice: Voice, joint: str = ", then ", closed: bool = False) -> str:
    """Steps as part of one sentence. It is `closed` if more of the sentence follows."""
    clauses: list[str] = []
    for step in steps:
        last = len(clauses) == len(steps) - 1
        words = step.words(voice)
        if step.inner() and (closed or not last or ". " in words or (voice.permitted and not clauses)):
            words = f"({step.words(voice._replace(permitted=False))})"
        clauses.append(words)
        voice = voice._replace(after_another=step.is_anothers())
    return joint.join(filter(None, [", ".join(clauses[:-1]), clauses[-1]]))


class Deed(NamedTuple):
    """What a player does, before it is known who."""

    verb: Word
    model: type[PlayerStep]
    fields: dict[str, Any]
    #: The words, if any, that say whose cards: `from your hand`.
    whose: Word | None = None
    subject: Word | None = None

    def done_by(self, subject: Word | None) -> Step:
        who = "you" if not subject or subject.text == "you" else "opponent" if "opponent" in subject.text else "each"
        if self.whose and bool({"their", "they"} & set(self.whose.text.split())) == (who == "you"):
            raise self.whose.refusal("names another player's cards", "players use their own: take these words out")
        return self.model.model_validate({"who": who, **self.fields})


def _settled(clauses: list[Any]) -> Iterator[Step]:
    """Clauses as steps. In `your opponent draws 1 card and discards 1 card`, the two verbs share a subject."""
    before: Deed | None = None
    for clause in clauses:
        if not isinstance(clause, Deed):
            before = None
            yield from clause if isinstance(clause, list) else [clause]
            continue
        if not clause.subject:
            theirs = before and before.subject and before.subject.text != "you"
            if _is_third_person(clause.verb) and before and theirs:
                clause = clause._replace(subject=before.subject)
            elif _is_third_person(clause.verb) or (before and theirs and not _is_third_person(before.verb)):
                raise clause.verb.refusal("does not say who", "put `you`, `your opponent` or `each player` before it")
        before = clause
        yield clause.done_by(clause.subject)


def _is_third_person(verb: Word) -> bool:
    return verb.text.endswith("s")


terminal("PLAYER", "you|(your/the) opponent|each/every player|both/all players", "you", "your opponent", "each player")
alternatives("clause", "deed", '"(" sentences ")"')


@production("clause", "PLAYER deed", '"have" PLAYER deed')
def _with_subject(subject: Word, deed: Deed) -> Deed:
    return deed._replace(subject=subject)


@production("clauses", "clause")
def _first_clause(clause: Any) -> list[Any]:
    return [clause]


@production("clauses", "clauses JOIN clause")
def _next_clause(clauses: list[Any], _: Word, clause: Any) -> list[Any]:
    return [*clauses, clause]


@production("plain", "clauses")
def settled(clauses: list[Any]) -> list[Step]:
    return list(_settled(clauses))


alternatives("chain", "plain")
production("chain", "tail")(_first_clause)


@production("chain", "clauses JOIN tail")
def _with_tail(clauses: list[Any], _: Word, tail: Step) -> list[Step]:
    return [*settled(clauses), tail]


alternatives("sentence", "chain")
alternatives("text", "sentence")
alternatives("sentences", "text", 'text "."')


@production("text", 'text "." sentence', 'text ". then (,)" sentence')
def _next_sentence(before: list[Step], sentence: list[Step]) -> list[Step]:
    return before + sentence


@production("steps", "sentences")
@production("ability", "sentences")
def _free(steps: list[Step]) -> tuple[list[Step], list[Step]]:
    return [], steps


@production("ability", 'plain "to" sentences', 'plain ":" sentences', '"( cost :" sentences ")" sentences')
def _priced(price: list[Step], steps: list[Step]) -> tuple[list[Step], list[Step]]:
    return price, steps
