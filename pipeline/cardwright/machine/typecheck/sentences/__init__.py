"""The sentences that every game has."""

from cardwright.machine.typecheck.sentences.base import SENTENCES, chosen
from cardwright.machine.typecheck.sentences.cards import CardSentences
from cardwright.machine.typecheck.sentences.course import CourseSentences
from cardwright.machine.typecheck.sentences.decisions import DecisionSentences
from cardwright.machine.typecheck.sentences.effects import EffectSentences

__all__ = ["SENTENCES", "Sentences", "chosen"]


class Sentences(CardSentences, DecisionSentences, EffectSentences, CourseSentences):
    """Checks any of them."""
