"""Keywords, their reminders in brackets, and lines in quotes."""

from dataclasses import replace
from typing import Any

from cardwright.english import tree as t
from cardwright.english.parser.lexicon import KeywordPattern
from cardwright.english.parser.reader import backtracks
from cardwright.english.parser.rules import Rules
from cardwright.english.parser.tokens import words_of
from cardwright.english.parser.trees import rebuilt

_DEEPEST = 4


class Keywords(Rules):
    def inner_line(self, text: str, kind: str, within: str) -> tuple[t.Effect, ...] | str:
        """What another line means on a card of a kind, or else why it cannot be read."""
        raise NotImplementedError

    @backtracks
    def _keyword_pattern(self, numbered: bool) -> tuple[KeywordPattern, list[int]] | None:
        start = self.at
        for pattern in (*self.lexicon.keywords.get(self.words[start], ()), *self.lexicon.keywords.get(None, ())):
            self.at, numbers = start, []
            for word in pattern.words:
                number = self.numbers[self.at] if self.words[self.at] not in ("a", "an") else None
                if word is None and number is not None and number >= 0 and numbered:
                    numbers.append(number)
                elif word is None and not numbered:
                    continue
                elif word != self.words[self.at]:
                    break
                self.at += 1
            else:
                if self.at > start:
                    return pattern, numbers
        return None

    def keyword_name(self) -> str | None:
        if found := self._keyword_pattern(False):
            return found[0].keyword.pattern
        for name in self.within:  # one that is defining itself
            words = words_of(name)
            if words and tuple(self.words[self.at : self.at + len(words)]) == words:
                self.at += len(words)
                return name
        return None

    def _text_of(self, pattern: KeywordPattern, numbers: list[int]) -> str:
        text = pattern.keyword.text
        for blank, number in zip(pattern.blanks, numbers, strict=True):
            text = text.replace(blank, str(number))
        return text

    @backtracks
    def keyword(self, kind: str) -> tuple[t.Effect, ...] | None:
        """A keyword, or a heading with its number, and any reminder that follows."""
        start = self.at
        heading = self.find(self.lexicon.headings)
        if heading and heading.sort == "number":
            self.take(":")
            number = self.numbers[self.at] if self.words[self.at] not in ("a", "an") else None
            self.at += 1
            return (t.Effect(heading.key, number=number),) if number is not None and number >= 0 else None
        self.at = start
        found = self._keyword_pattern(True)
        if found is None:
            return None
        keyword, text = found[0].keyword, self._text_of(*found)
        meaning: tuple[t.Effect, ...] | str
        if keyword.built_in:
            standing = self.lexicon.heading("standing", kind)
            meaning = (t.Effect(standing.key if standing else ""),)
        elif keyword.pattern in self.within or len(self.within) >= _DEEPEST:
            return self.refuse(start, "is a keyword whose text leads back to itself", "reword it in game.yaml")
        else:
            meaning = self.inner_line(text, kind, keyword.pattern)
        if isinstance(meaning, str):
            return self.refuse(
                start, f"is a keyword that cannot be read on this card: {meaning}", "reword it in game.yaml"
            )
        if not self._reminds(text, meaning, kind, keyword.pattern):
            return None
        return tuple(
            replace(each, keyword=keyword.pattern, number=each.number or next(iter(found[1]), 0)) for each in meaning
        )

    def _reminds(self, text: str, meaning: Any, kind: str, pattern: str) -> bool:
        """Takes a reminder, if there is one. It has the keyword's words, or their meaning."""
        at = self.at
        opening = at + (self.words[at] == ".")
        end = self._closing(opening) if self.words[opening] == "(" else None
        if end is None:
            return True
        said = self.written(opening + 1, end)
        self.at = end + 1
        if [word for word in words_of(said) if word != "."] == [word for word in words_of(text) if word != "."]:
            return True
        if self.inner_line(said, kind, pattern) == meaning:
            return True
        return bool(
            self.refuse(opening, f"is not what `{pattern}` means", f"write `({text})`, or leave the reminder out")
        )

    def _closing(self, opening: int) -> int | None:
        depth = 0
        for at in range(opening, len(self.words)):
            depth += (self.words[at] == "(") - (self.words[at] == ")")
            if not depth:
                return at
        return None

    @backtracks
    def own_keyword(self) -> tuple[t.Effect, ...] | None:
        """`Piercing (…)` is not declared, so its brackets say what it means."""
        start = self.at
        if "(" not in self.words[start : start + 5]:
            return None
        while (
            self.at < start + 3 and self.words[self.at].isalpha() and (self.is_capitalised(self.at) or self.at > start)
        ):
            self.at += 1
        name = self.written(start, self.at)
        self.at += self.words[self.at][:1].isdigit()
        name = self.written(start, self.at) if name else ""
        end = self._closing(self.at) if name and self.words[self.at] == "(" else None
        if end is None or self.words[start] in self.lexicon.keywords or self.words[start] in self.lexicon.orders:
            return None
        if self.words[start] in self.lexicon.headings or self.words[start] in (
            "you",
            "this",
            "if",
            "when",
            "each",
            "the",
        ):
            return None
        inner, self.at = self.at + 1, end + 1
        meaning = self.inner_line(self.written(inner, end), self.kind, name) if len(self.within) < _DEEPEST else ""
        if isinstance(meaning, str):
            return self.refuse(inner, f"cannot be read: {meaning}", "", end)
        return tuple(replace(each, keyword=name) for each in meaning)

    @backtracks
    def keyword_steps(self) -> list[t.Step] | None:
        """A keyword whose text is something to do: `ON PLAY: Forage 2.`"""
        start, found = self.at, self._keyword_pattern(True) if self.lexicon.keywords else None
        if found is None or found[0].keyword.built_in:
            return None
        pattern, text = found[0].keyword.pattern, self._text_of(*found)
        if pattern in self.within or len(self.within) >= _DEEPEST:
            return None
        meaning = self.inner_line(text, "", pattern)
        if isinstance(meaning, str) or not self._reminds(text, meaning, "", pattern):
            return None
        if not any(getattr(node, "name", 0) or getattr(node, "names", ()) for node in t.walk(meaning[0].steps)):
            return list(meaning[0].steps)
        base = self.needed_name(start) * 1000

        def apart(node: Any) -> Any:
            if isinstance(node, t.Event):
                return replace(node, names=tuple((key, base + name) for key, name in node.names))
            return replace(node, name=base + node.name) if getattr(node, "name", 0) else node

        return list(rebuilt(meaning[0].steps, apart))

    @backtracks
    def quoted_line(self, kind: str) -> tuple[t.Effect, ...] | None:
        start = self.at
        if self.words[start] != '"' or len(self.within) >= _DEEPEST:
            return None
        mark = self.text[self.spans[start][0]]
        marks = {"“": "”", "‘": "’'"}.get(mark, mark)
        end = next(
            (
                at
                for at in range(start + 1, len(self.spans))
                if self.text[self.spans[at][0]] in marks and self.words[at] == '"'
            ),
            None,
        )
        if end is None:
            return None
        self.at = end + 1
        meaning = self.inner_line(self.written(start + 1, end).rstrip(","), kind, "")
        return self.refuse(start + 1, f"cannot be read: {meaning}", "", end) if isinstance(meaning, str) else meaning
