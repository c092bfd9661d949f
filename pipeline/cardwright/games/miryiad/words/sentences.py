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
from cardwright.games.miryiad.words.nouns import Things, side_of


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
    #: What follows `for each`.
    counted: Things | None
    #: The words, if any, that say whose cards or choice: `from your hand`.
    whose: tuple[Word | None, ...] = ()
    subject: Word | None = None

    def done_by(self, subject: Word | None) -> Step:
        said = subject.text if subject else "you"
        who = "you" if said == "you" else "opponent" if "opponent" in said or "other" in said else "each"
        for word in filter(None, self.whose):
            if side_of(word) == ("their" if who == "you" else "yours"):
                raise word.refusal("is about another player", "players use and choose their own: take these words out")
        if self.counted and who != "you" and (their := self.counted.take_if("side", "their")):
            if who == "each":
                raise their.refusal("differs from player to player", "say it once of `you`, then of `your opponent`")
            self.counted.say("side", "enemy", their)
        return self.model.model_validate({"who": who, "for_each": self.counted and self.counted.tally(), **self.fields})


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


terminal(
    "PLAYER",
    "you|(your/the/each/target) opponent|the other player|each/every player|both/all players",
    *("you", "your opponent", "each player"),
)
alternatives("clause", "deed", '"(" sentences ")"')


@production("clause", "PLAYER deed", 'PLAYER "must" deed', '"have" PLAYER deed')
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


@production("sentence", "counted JOIN clause")
def _counted_first(counted: Things, join: Word, clause: Any) -> list[Step]:
    if isinstance(clause, Deed) and not clause.counted:
        return settled([clause._replace(counted=counted)])
    if getattr(clause, "for_each", True) is None:
        return [clause.model_copy(update={"for_each": counted.tally()})]
    raise join.refusal("is not followed by an amount that can be counted", "say it like `For each Soul, draw 1 card`")


@production("text", 'text "." sentence', 'text ". then|. then ," sentence')
def _next_sentence(before: list[Step], sentence: list[Step]) -> list[Step]:
    return before + sentence


@production("steps", "sentences")
@production("ability", "sentences")
def _free(steps: list[Step]) -> tuple[list[Step], list[Step]]:
    return [], steps


@production("ability", 'plain "to" sentences', '"( cost :" sentences ")" sentences')
@production("ability", "plain COLON sentences")
def _priced(price: list[Step], *rest: Any) -> tuple[list[Step], list[Step]]:
    return price, rest[-1]
