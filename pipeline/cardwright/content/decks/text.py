"""A decklist in plain text: lines of cards, headers and comments."""

import re
from itertools import groupby

from cardwright.content.decks.decklist import Line, known_line, split_line, strip_comment
from cardwright.content.decks.draft import DeckDraft
from cardwright.content.decks.headers import Header, header_called, read_header
from cardwright.content.names import fold
from cardwright.diagnostics import Place, did_you_mean

# Chat programs and web pages put these around what is copied, and joining two files leaves the last.
_UNSEEN = "\u200b\u200e\u200f\u2060\u202a\u202c\ufeff"
_LONGEST_TITLE = 100
_LISTS = ("Sideboard", "Maybeboard")
_NO_CARDS = re.compile(
    r"[-=_*~`.–—\s]{3,}|```\w*|about|\[metadata\]"  # rules, fences, and the head of an export's details
    r"|(?:total(?: cards)?|cards|card count|deck size)[\s:=(-]*\d+(?: cards)?\)?|\d+ cards(?: total| in total)?"
    r"|\"?(?:count|qty|quantity|name|card)\"?[,;\t] ?\"?(?:count|qty|quantity|name|card)\"?",
    re.IGNORECASE,
)
_DETAIL = re.compile(
    r"(?P<key>(?:deck )?name|title|deck|format|author|(?:created )?by|date)\s*[:=]\s*(?P<value>.+)", re.IGNORECASE
)
_LABELLED = re.compile(r"(?P<label>[^:]{2,40}):\s*(?P<rest>\S.*)")


def read_text_deck(draft: DeckDraft, text: str) -> None:
    lines = []
    for number, source in enumerate(text.split("\n"), 1):
        if words := source.strip().strip(_UNSEEN).strip():
            column = source.index(words) + 1
            lines.append((words, Place(draft.path, number, column, len(strip_comment(words) or words), source)))
    _Reader(draft, lines).read()


class _Reader:
    def __init__(self, draft: DeckDraft, lines: list[tuple[str, Place]]) -> None:
        self.draft, self.game, self.lines = draft, draft.game, lines
        self.under = Header("deck", "")
        self.header_place: Place | None = None
        #: Where a card goes that the section in hand does not take; None if that is an error.
        self.otherwise: Header | None = None
        self.by_comment = False
        self.has_begun = False

    def read(self) -> None:
        for index, (text, place) in enumerate(self.lines):
            if text.startswith(("#", "//")) and not self.game.candidates(text):
                self._comment(text, place)
            elif line := known_line(self.game, text):
                self._known(text, line, place)
            elif not self._is_other_than_a_card(index, text, place):
                self._add(split_line(self.game, text), place, has_count=_has_count(text))
        self._warn_of_last_block()

    def _known(self, text: str, line: Line, place: Place) -> None:
        # Where a card shares its name with a section, `Life` is the card, and `Life (3)` the header.
        plain = strip_comment(text)
        header = read_header(self.game, plain) if plain.endswith(")") else None
        if header and header.sort == "section":
            self._start(header, place)
        else:
            self._add(line, place)

    def _comment(self, text: str, place: Place) -> None:
        words = strip_comment(text.lstrip("#/ "))
        header = read_header(self.game, words, is_comment=True)
        if header and header.sort != "unknown" and fold(text) != "# extra":
            before = self.otherwise or self.under
            self._start(header, place, by_comment=True)
            if text[0] == "#" and header.sort == "section":  # it may be meant for the next few lines alone
                self.otherwise = before if before.sort == "section" else Header("deck", "")
        elif meant := self._list_meant(words):
            message = "this is read as a comment, so the cards below it count with those above"
            self.draft.problems.warning("decklist/unclear-section", message, place, f"for a header, write `{meant}:`")

    def _list_meant(self, words: str) -> str | None:
        """The list that a comment such as `sideboard for now` may be meant to start."""
        first = "".join(words.split()[:1])
        meant = next((name for name in _LISTS if len(first) > len("board") and did_you_mean(first, [name])), None)
        return meant if meant and header_called(self.game, meant)[:2] != self.under[:2] else None

    def _is_other_than_a_card(self, index: int, text: str, place: Place) -> bool:
        """Deal with a line that names no card, unless it seems meant to."""
        plain = strip_comment(text)
        header = read_header(self.game, plain)
        labelled = _LABELLED.fullmatch(text)
        label = header_called(self.game, labelled["label"]) if labelled else None
        if header and header.sort != "unknown":
            self._start(header, place)
        elif _NO_CARDS.fullmatch(plain):
            pass
        elif labelled and label and label.sort not in ("unknown", "deck"):  # `SB: 1 Rat`, `Captain: Ada`
            self._add(split_line(self.game, labelled["rest"]), place, label)
        elif detail := _DETAIL.fullmatch(text):
            self._detail(fold(detail["key"]), detail["value"])
        elif index and fold(self.lines[index - 1][0]) == "about" and text.startswith("Name "):
            self._detail("name", text.removeprefix("Name "))
        elif header and self._is_meant_as_a_header(header):
            advice = "; or take out this line, and its cards too if they are not in the deck"
            self.draft.unknown_section(header.name, place, advice)
            self._start(header, place)
        elif self._is_title(index, text):
            self.draft.name, self.has_begun = plain, True
        else:
            return False
        return True

    def _is_meant_as_a_header(self, header: Header) -> bool:
        near = (name for name in (*self.game.sections, *_LISTS) if abs(len(name) - len(header.name)) <= 1)
        return (header.is_marked or bool(did_you_mean(header.name, near))) and not self.draft.is_near_a_name(
            header.name
        )

    def _detail(self, key: str, value: str) -> None:
        if key in ("name", "deck name", "title", "deck"):
            self.draft.name = value
        elif key == "format" and self.game.spec.deck:
            formats = self.game.spec.deck.formats
            self.draft.deck_format = next((name for name in formats if fold(name) == fold(value)), None)

    def _is_title(self, index: int, text: str) -> bool:
        """Only a first line that cannot be a slip for a card: a header follows it, or it alone has no count."""
        if self.has_begun or len(text) > _LONGEST_TITLE or _has_count(text) or self.draft.is_near_a_name(text):
            return False
        rest = [words for words, _ in self.lines[index + 1 :] if not words.startswith(("#", "//"))]
        header = read_header(self.game, rest[0]) if rest else None
        if header and header.sort != "unknown":
            return True
        cards = [line for words in rest if (line := known_line(self.game, words))]
        is_set_apart = bool(rest) and self.lines[index + 1][1].line != (self.lines[index][1].line or 0) + 1
        return bool(cards) and (is_set_apart or not any(map(self.game.candidates, rest)))

    def _start(self, header: Header, place: Place, by_comment: bool = False) -> None:
        self.has_begun = self.has_begun or not by_comment
        if header.sort == "group":
            self.otherwise = self.otherwise or Header("deck", "")
            return
        self.under, self.header_place, self.otherwise, self.by_comment = header, place, None, by_comment
        if header.sort == "section":
            self.draft.head(header.name, place)

    def _add(self, line: Line, place: Place, label: Header | None = None, has_count: bool = True) -> None:
        self.has_begun = True
        tags = (header_called(self.game, tag) for tag in line.tags)
        label = label or next((tag for tag in tags if tag.sort in ("section", "missing", "notes")), None)
        if label and label.sort != "group":
            self.draft.add_under(label, place, line, place)
        elif not has_count and not self.draft.is_near_a_name(line.reference):
            self.draft.add_doubtful(line, place)
        elif self.under.sort == "section" and self.otherwise and not self.draft.takes(self.under.name, line):
            self.draft.add_under(self.otherwise, place, line, place)
        else:
            self.draft.add_under(self.under, self.header_place or place, line, place, by_comment=self.by_comment)

    def _warn_of_last_block(self) -> None:
        """Some deck builders set the sideboard apart by a blank line alone."""
        entries = self.draft.entries
        runs = [[*run] for _, run in groupby(enumerate(self.lines), lambda line: (line[1][1].line or 0) - line[0])]
        if self.under.sort != "deck" or len(runs) < 2:
            return
        start = runs[-1][0][1][1]
        last = [entry for entry in entries if (entry.place.line or 0) >= (start.line or 0)]
        if not last or last[0].place != start or len(last) == len(entries):
            return
        used = {entry.section for entry in entries}
        for name, kinds in self.game.sections.items():
            if name not in used and all(entry.card and entry.card.kind in kinds for entry in last):
                home = last[0].section
                message = f"the blank line above may start `{name}`, but these cards were counted in `{home}`"
                hint = f"write `{name}:` above this line; or, if they are where they belong, `{home}:`"
                self.draft.problems.warning("decklist/unclear-section", message, start, hint)
                return


def _has_count(text: str) -> bool:
    return bool(re.search(r"^\W{0,3}[x×]?\d|(?:\s[x×]\s*|[\t,;])\d+$", strip_comment(text), re.IGNORECASE))
