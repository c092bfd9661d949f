"""What is said of words that stop making sense."""

from collections.abc import Iterable

from cardwright.content.values import Invalid
from cardwright.diagnostics import did_you_mean, listed
from cardwright.games.miryiad.words.english import type_name
from cardwright.games.miryiad.words.grammar import TYPE
from cardwright.games.miryiad.words.phrases import Atom, spelled_out
from cardwright.games.miryiad.words.table import grammar

_CAPITALS = {"attack": "ATTACK", "sp": "SP", "#": "1"} | {
    word: word.title() for word in ("soul", "wits", "life", "cost", "abyss", "dust", "final", "stand")
}
#: A clause can start with a verb, or with any of these, for which two examples are enough.
_SUBJECTS = {"NUMBER", "UP_TO", "NOUN", "QUALITY", "USED", "FACE", "THIS", "HOST", "ONE", "EVERY", TYPE}
#: Habits from other card games.
_ADVICE = {
    word: advice
    for words, advice in {
        "it them": "a step cannot point back to what an earlier one chose",
        "up": "`up to` is only for the cards or Souls that a step takes",
        "can": "for a choice, say `You may`",
        "instead unless": "for two outcomes, say `If …, …. Otherwise, ….`",
        "when whenever": "the entry's key says when: `on_attack`, `on_block`, `on_play`, `on_flip`, `when_destroyed`",
        "once": "a Life card's ability works once a turn as it is, and a Soul's as often as it is paid for",
        "cost": "a COST is an entry of its own, and an ability's reads like `Discard 1 card to draw 2 cards`",
        "x": "give a number, or count something with `for each`",
    }.items()
    for word in words.split()
}
_KEYWORDS = ("on", "ability", "static", "graft", "quick")


def spoken(words: Iterable[str]) -> str:
    return " ".join(_CAPITALS.get(word, word) for word in words).replace(" ,", ",").replace(" :", ":")


def could_follow(accepted: set[str], types: tuple[str, ...], standing: bool) -> list[str]:
    """Examples of the terminals."""
    if {"DRAW", "THIS"} <= accepted:
        if standing:
            return ["this Soul", "the host Soul", "each Soul you control", "while"]
        return [*could_follow(accepted - _SUBJECTS, types, standing), "this Soul", "a Soul"]
    shown = [
        example
        for name, terminal in grammar().terminals.items()
        if name in accepted
        for example in terminal.shown or [spoken(next(spelled_out(terminal.spellings)))]
    ]
    return [*shown, *map(type_name, types[:1])] if TYPE in accepted else shown


def stopped_at(text: str, atoms: list[Atom], index: int, shown: list[str], words: list[str]) -> Invalid:
    """`shown` are examples of what could stand at an atom, and `words` every single word that could."""
    examples = listed((f"`{example}`" for example in dict.fromkeys(shown)), "or", most=40)
    if index == len(atoms):
        last = atoms[-1].end - 1 if atoms else 0
        return Invalid("these words end too soon", f"what could follow: {examples}", code="bad-words", offset=last)
    atom = atoms[index]
    written, hint = text[atom.start : atom.end], f"what could stand here: {examples}"
    if index == 0 and atom.text in _KEYWORDS and ":" in (each.text for each in atoms[1:3]):
        hint = "take the keyword out: it is printed from the entry's key"
    elif atom.text not in _ADVICE and len(atom.text) > 2 and (near := did_you_mean(atom.text, words)):
        hint = f"{near} {hint}"
    else:
        hint = "; ".join(filter(None, (_ADVICE.get(atom.text), hint, "words that cannot be run go under `manual`")))
    message = f"these words stop making sense at `{written}`"
    return Invalid(message, hint, code="bad-words", offset=atom.start, length=len(written))
