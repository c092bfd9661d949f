"""Subjects and verbs, and how they agree."""

import re
from typing import NamedTuple

from cardwright.english.prose import phrase

_PARTICIPLES = {
    "be": "been", "become": "become", "break": "broken", "buy": "bought", "cast": "cast", "choose": "chosen",
    "come": "come", "deal": "dealt", "do": "done", "draw": "drawn", "fall": "fallen", "fight": "fought",
    "freeze": "frozen", "get": "got", "give": "given", "go": "gone", "have": "had", "hit": "hit", "leave": "left",
    "lose": "lost", "make": "made", "pay": "paid", "put": "put", "see": "seen", "sell": "sold", "send": "sent",
    "set": "set", "spend": "spent", "steal": "stolen", "take": "taken", "throw": "thrown", "win": "won",
}  # fmt: skip


def with_s(word: str) -> str:
    """A plural, or a verb in the third person."""
    if re.search(r"[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "x", "z", "ch", "sh", "go", "do")) else "s")


def plural(noun: str) -> str:
    """`Wits` is its own plural."""
    return noun if noun.endswith("s") and not noun.endswith("ss") else with_s(noun)


def plain_verb(word: str) -> str:
    """`comes` is `come`."""
    if word in ("is", "are", "has"):
        return "have" if word == "has" else "be"
    return re.sub(r"(?<=[^s])s$", "", re.sub(r"(?<=[^aeiou])ies$", "y", re.sub(r"(ss|x|ch|sh|o)es$", r"\1", word)))


def participle(verb: str) -> str:
    if verb in _PARTICIPLES:
        return _PARTICIPLES[verb]
    if re.search(r"[^aeiou]y$", verb):
        return verb[:-1] + "ied"
    doubled = re.fullmatch(r"(?:un)?[^aeiou]+[aeiou][bdgmnpt]", verb)
    return verb + (verb[-1] if doubled else "") + ("d" if verb.endswith("e") else "ed")


class Noun(NamedTuple):
    text: str
    plural: bool = False

    @property
    def possessive(self) -> str:
        return {"you": "your", "it": "its"}.get(self.text) or self.text + ("'" if self.plural else "'s")


YOU = Noun("you", plural=True)


class Clause(NamedTuple):
    subject: Noun
    #: In its plain form. With none, `rest` is the whole clause.
    verb: str
    rest: str = ""
    negated: bool = False

    def predicate(self, modal: str = "") -> str:
        """`modal` is a word such as `may`, or `have` for what has happened."""
        if modal == "have":
            return phrase("have" if self.subject.plural else "has", participle(self.verb), self.rest)
        if modal:
            return phrase(modal, self.verb, self.rest)
        if self.verb == "be":
            return phrase("are" if self.subject.plural else "is", self.negated and "not", self.rest)
        if self.negated:
            return phrase("do not" if self.subject.plural else "does not", self.verb, self.rest)
        third = "has" if self.verb == "have" else with_s(self.verb)
        return phrase(self.verb if self.subject.plural else third, self.rest)

    def statement(self, modal: str = "") -> str:
        if not self.verb:
            return f"it is not so that {self.rest}" if self.negated else self.rest
        return f"{self.subject.text} {self.predicate(modal)}"

    def order(self) -> str:
        """What you do is said as an order, and what you are is not."""
        return self.predicate() if self.verb not in ("", "be") and self.subject == YOU else self.statement()


def whole(text: str) -> Clause:
    return Clause(Noun(""), "", text)
