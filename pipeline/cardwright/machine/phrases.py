"""The wordings of rules, verbs and conditions, such as `{player} draw(s) {n} card(s)`."""

import re
from collections.abc import Mapping

from cardwright.content.game.game_file import GameFile
from cardwright.content.values import Invalid
from cardwright.diagnostics import listed
from cardwright.english.vocabulary import Parameter, ParameterType, Phrase
from cardwright.machine.declarations import RulesFile

#: The type of a parameter, and what it is of, by the word that its name ends in.
Endings = Mapping[str, tuple[ParameterType, str | None]]
_PART = re.compile(r"\{([^{}]*)\}|([^\s{}]+)|(\S)")
_ENDING = re.compile(r"(.+)\((\w+)\)")
_PLAIN: Endings = {
    "player": ("player", None),
    "card": ("card", None),
    "cards": ("cards", None),
    "zone": ("zone", None),
    "slot": ("slot", None),
    "word": ("word", None),
    **dict.fromkeys(("n", "number", "amount"), ("number", None)),
    **dict.fromkeys(("effect", "ability"), ("effect", None)),
}


def singular(name: str) -> str:
    return name.removesuffix("s") or name


def parameter_endings(spec: GameFile, rules: RulesFile) -> Endings:
    endings: dict[str, tuple[ParameterType, str | None]] = {}
    for kind in spec.kinds.values():
        for name, field in kind.fields.items():
            if field.type in ("integer", "choice", "text"):
                endings[name] = ("number", None) if field.type == "integer" else ("word", name)
    endings |= {singular(name): ("slot", None) for side in (rules.table, rules.player) for name in side.slots}
    endings |= {f"{kind}s": ("cards", kind) for kind in spec.kinds}
    endings |= {kind: ("card", kind) for kind in spec.kinds}
    return endings | dict(_PLAIN)


def spellings(word: str) -> tuple[str, ...]:
    """`draw(s)` is `draw` or `draws`, and `have/has` is either."""
    if found := _ENDING.fullmatch(word):
        return found[1], found[1] + found[2]
    return tuple(filter(None, word.split("/"))) or (word,)


def read_phrase(text: str, endings: Endings) -> Phrase:
    """Raises Invalid."""
    parts: list[Parameter | tuple[str, ...]] = []
    for found in _PART.finditer(text):
        if found[3]:
            raise Invalid(f"this `{found[3]}` has no partner", "write each blank as `{card}`", offset=found.start())
        parts.append(spellings(found[2]) if found[2] else _parameter(found[1].strip(), endings))
    names = [part.name for part in parts if isinstance(part, Parameter)]
    if len(names) == len(parts):
        raise Invalid(f"`{text}` has no word of its own", "add one, as in `{player} draws {card}`")
    if len(parts) > 24:
        raise Invalid("this has more than 24 words", "shorten it")
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise Invalid(f"`{{{twice}}}` is here twice", f"call one of them `{{other_{twice}}}`")
    return tuple(parts)


def _parameter(name: str, endings: Endings) -> Parameter:
    words = name.split("_")
    ending = next((tail for start in range(len(words)) if (tail := "_".join(words[start:])) in endings), None)
    if ending is None or not name.isidentifier():
        hint = f"end its name in {listed((f'`{word}`' for word in reversed(list(endings))), 'or', most=20)}"
        raise Invalid(f"there is no telling what `{{{name}}}` stands for", f"{hint}, as in `{{other_card}}`")
    return Parameter(name, *endings[ending])


def parameters_of(phrase: Phrase) -> tuple[Parameter, ...]:
    return tuple(part for part in phrase if isinstance(part, Parameter))


def phrase_key(phrase: Phrase) -> str:
    """What a wording is known by, whatever its blanks are called: `{player} draw {number} card`."""
    words = (f"{{{part.type}}}" if isinstance(part, Parameter) else part[0].lower() for part in phrase)
    return " ".join(words)


def own_words(phrase: Phrase) -> str:
    """`draw card`."""
    return " ".join(part[0] for part in phrase if not isinstance(part, Parameter))
