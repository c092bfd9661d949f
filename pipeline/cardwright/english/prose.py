"""Small pieces of the English that effects are said in."""


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def one(noun: str) -> str:
    """`an Undead Soul`, `a USED Soul`, `another Soul`."""
    spoken = noun.lower()
    if spoken.startswith("other "):
        return f"an{noun}"
    vowel = spoken.startswith(tuple("aeiou")) and not spoken.startswith(("use", "uni", "uti", "eu", "one"))
    return f"{'an' if vowel or spoken.startswith(('hour', 'hono', 'heir')) else 'a'} {noun}"


def phrase(*parts: object) -> str:
    """The parts that are words, with spaces between."""
    return " ".join(part for part in parts if part and isinstance(part, str))


def tidy(text: str) -> str:
    return " ".join(text.split())


def sentence(clause: str) -> str:
    return capital(clause) + "." * (not clause.endswith((".", "!", "?", '."', ".)")))
