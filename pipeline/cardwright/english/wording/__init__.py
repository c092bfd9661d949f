"""Says a tree back in full, in the game's own nouns: whose zone, who chooses, for how long, and what `it` is."""

from cardwright.content.model import RulesLine
from cardwright.english.tree import Effect
from cardwright.english.vocabulary import Vocabulary
from cardwright.english.wording.rules import EffectWords


def effect_line(effect: Effect, vocabulary: Vocabulary, kind: str | None = None, notes: bool = True) -> RulesLine:
    """`kind` is that of its card. Without `notes`, it leaves out what a printed card takes for granted."""
    return EffectWords(vocabulary, effect, kind, notes).line()


def say_effect(effect: Effect, vocabulary: Vocabulary, kind: str | None = None) -> str:
    return str(effect_line(effect, vocabulary, kind))
