"""The forms of English nouns and verbs."""

_IRREGULAR = {
    forms.split()[0]: tuple(forms.split()[1:])
    for forms in [
        "be is are was were been being",
        "have has had having",
        "do does did done doing",
        "go goes went gone",
        "become became",
        "begin began begun",
        "break broke broken",
        "bring brought",
        "build built",
        "buy bought",
        "catch caught",
        "choose chose chosen",
        "come came",
        "deal dealt",
        "dig dug",
        "draw drew drawn",
        "fall fell fallen",
        "feed fed",
        "fight fought",
        "find found",
        "flee fled",
        "fly flew flown",
        "freeze froze frozen",
        "get got gotten",
        "give gave given",
        "grow grew grown",
        "hide hid hidden",
        "hold held",
        "keep kept",
        "lay laid",
        "lead led",
        "leave left",
        "lose lost",
        "make made",
        "pay paid",
        "run ran",
        "see saw seen",
        "sell sold",
        "send sent",
        "shoot shot",
        "show shown",
        "slay slew slain",
        "spend spent",
        "steal stole stolen",
        "strike struck",
        "take took taken",
        "throw threw thrown",
        "wake woke woken",
        "win won",
    ]
}
_VOWELS = "aeiou"


def with_s(word: str) -> str:
    """A noun's plural, or a verb's third person."""
    if word.endswith(("s", "x", "z", "ch", "sh")):
        return word + "es"
    return word[:-1] + "ies" if word.endswith("y") and word[-2:-1] not in _VOWELS else word + "s"


def plurals(word: str) -> set[str]:
    """Every plural that a designer might write."""
    forms = {with_s(word), word + "s"}
    for ending, plural in (("f", "ves"), ("fe", "ves"), ("o", "oes"), ("man", "men")):
        if word.endswith(ending):
            forms.add(word.removesuffix(ending) + plural)
    return forms


def singular(word: str) -> str:
    """Of a name that is in no list: `Wolves`, `Zombies`, `Harpies`."""
    lower = word.lower()
    if lower.endswith(("lves", "rves", "ieves")):
        return word[:-3] + "f"
    if lower.endswith("ies") and not lower.endswith(("zombies", "pixies", "faeries", "genies", "valkyries")):
        return word[:-3] + "y"
    if lower.endswith(("sses", "xes", "ches", "shes", "heroes")):
        return word[:-2]
    if lower.endswith("men"):
        return word[:-2] + "an"
    return word[:-1] if lower.endswith("s") and not lower.endswith(("ss", "us")) else word


def verb_forms(verb: str) -> set[str]:
    """A few of these are no words, as `openned` is not: no one writes them."""
    stem = verb.removesuffix("e")
    forms = {verb, with_s(verb), stem + "ed", stem + "ing", verb + "ing", *_IRREGULAR.get(verb, ())}
    if verb.endswith("y"):
        forms.add(verb[:-1] + "ied")
    if verb.endswith("ie"):
        forms.add(verb[:-2] + "ying")
    if len(verb) > 2 and verb[-1] not in "aeiouwxy" and verb[-2] in _VOWELS:
        forms |= {verb + verb[-1] + "ed", verb + verb[-1] + "ing"}
    return {"be", *_IRREGULAR["be"]} if verb == "be" else forms


def plain_verb(spellings: tuple[str, ...]) -> str:
    """The plain form of a verb that the rules write as `draw(s)`, `is/are` or `comes`."""
    word = spellings[0].lower()
    if word in ("is", "are", "has", "does", "goes"):
        return {"has": "have", "does": "do", "goes": "go"}.get(word, "be")
    return singular(word) if len(spellings) == 1 else word


def is_third_person(word: str) -> bool:
    return word.endswith("s") and not word.endswith("ss")
