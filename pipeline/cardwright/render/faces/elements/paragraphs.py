"""A template's paragraphs, filled in with a card's values, as blocks of measured words."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from cardwright.content.model import Game
from cardwright.content.names import fold
from cardwright.render.faces.art.icons import icon, solid_icon
from cardwright.render.faces.elements.context import Drawing
from cardwright.render.faces.faults import Fault
from cardwright.render.faces.graphics.colors import INK, Color
from cardwright.render.faces.templates.card_values import is_shown, written
from cardwright.render.faces.templates.keyword_text import with_keywords
from cardwright.render.faces.templates.library import Template
from cardwright.render.faces.templates.markup import Part, emphasised, fields_in, parse
from cardwright.render.faces.templates.model import Choice, Element, Family, Paragraph
from cardwright.render.faces.text.hyphenation import Hyphenation
from cardwright.render.faces.text.lines import Block
from cardwright.render.faces.text.missing import letter_faults
from cardwright.render.faces.text.quotes import Quotes
from cardwright.render.faces.text.words import OBJECT, InlineSymbol, Run, TextStyle, Word

#: Rules are never smaller than this, in points; nor is anything smaller than the second.
LEAST_FOR_RULES, LEAST = 6.0, 4.0
_RULES = ("rules", "text")
_PROSE = {*_RULES, "flavor", "other_fields"}
_TOKEN = re.compile(r"(\[[^\[\]]{1,40}\])")
_MANUAL_ICON = "hand"


class _Style(NamedTuple):
    """A paragraph, with what it leaves unsaid taken from its element."""

    paragraph: Paragraph
    parts: tuple[Part, ...]
    fields: list[str]
    block: Block
    family: Family | str
    bold: bool
    italic: bool
    caps: bool
    color: Choice | None
    accent: Choice | None
    #: Whether a dictionary may break its words at all.
    may_hyphenate: bool
    curls_quotes: bool


@lru_cache(maxsize=256)
def _styles(template: Template, name: str, game: Game) -> list[_Style]:
    element = template.elements[name]
    return [_style(template, element, each, game) for each in element.text or ()]


def _style(template: Template, element: Element, paragraph: Paragraph, game: Game) -> _Style:
    def get(key: str) -> Any:
        return getattr(element if getattr(paragraph, key) is None else paragraph, key)

    fields, font = fields_in(paragraph.text), get("font") or "sans"
    least = LEAST_FOR_RULES if any(name in _RULES for name in fields) else LEAST
    align, hyphenate, curly_quotes = get("align") or "start", get("hyphenate"), get("curly_quotes")
    hyphenation = Hyphenation()
    if hyphenate or (hyphenate is None and (align == "justify" or not _PROSE.isdisjoint(fields))):
        hyphenation = Hyphenation(game.language or game.spec.language, bool(hyphenate) or align != "center")
    block = Block((), align, paragraph.scale, get("spacing") or 0, least, hyphenation=hyphenation)
    looks = bool(get("bold")), bool(get("italic")), bool(get("caps")), get("color"), get("accent")
    parts = parse(game.translate("template", paragraph.text))
    curls_quotes = bool(game.spec.language) if curly_quotes is None else curly_quotes
    family = template.fonts.get(font, font)
    return _Style(paragraph, parts, fields, block, family, *looks, hyphenate is not False, curls_quotes)


class Composer:
    """Builds the blocks of one text element."""

    def __init__(self, drawing: Drawing, kerning: bool = True) -> None:
        self._drawing, self._context, self._kerning = drawing, drawing.context, kerning
        self._symbols = drawing.context.symbols
        self.blocks: list[Block] = []
        #: How wide each of the card's values comes out, to know which to blame for an overflow.
        self.widths: dict[str, float] = {}
        #: For each block, whether its words may be hyphenated as a last resort.
        self.may_hyphenate: list[bool] = []
        self.faults: list[Fault] = []
        self._missing: dict[str | None, list[str]] = {}
        self._words: list[Word] = []
        self._heading = 0
        for style in _styles(drawing.context.template, drawing.name, drawing.context.shared.game):
            is_filled = not style.fields or [
                name for name in style.fields if drawing.values[name] not in (None, "", ())
            ]
            if is_filled and is_shown(style.paragraph, drawing.values):
                self._paragraph(style)
        for key, letters in self._missing.items():
            self.faults += letter_faults(letters, key)

    def _paragraph(self, style: _Style) -> None:
        self._style = style
        self._color = self._ink(self._drawing.color(style.color) or INK)
        accent = style.accent and self._drawing.color(style.accent)
        self._accent = self._ink(accent) if accent else self._color
        self._starts_paragraph = True
        self._quotes = Quotes(self._context.shared.language) if style.curls_quotes else None
        for part in style.parts:
            self._key = part.text if part.is_field else None
            if part.is_field:
                self._value(part, self._drawing.values[part.text])
            else:
                self._write(part.text, self._text_style(part.bold, part.italic))
        self._end_line()

    def _ink(self, color: Color) -> Color:
        return color.for_white_paper() if self._context.low_ink else color

    def _text_style(self, bold: bool, italic: bool) -> TextStyle:
        style, color = self._style, self._accent if bold else self._color
        text_styles = self._context.shared.text_styles
        return text_styles(
            style.family, bold or style.bold, italic or style.italic, color, style.block.spacing, self._kerning
        )

    def _value(self, part: Part, value: Any) -> None:
        built_in, game = not self._context.binding.facts.is_field(part.text), self._context.shared.game
        has_keywords = game.keywords.reminders and (part.text in _RULES or "reminders" in part.filters)
        if built_in and part.text == "rules":
            for line in value:
                if line.manual and game.marks_manual:
                    self._icon(_MANUAL_ICON, self._accent, self._text_style(part.bold, part.italic))
                    self._write("\xa0", self._text_style(part.bold, part.italic))
                if has_keywords and any(game.keywords.uses(str(line))):
                    heading = Part(line.keyword + ": " * bool(line.keyword and line.text), False, True, part.italic)
                    self._stretches([heading, Part(line.text, False, part.bold, part.italic)], part, keywords=True)
                else:
                    self._headed(line.keyword, line.text, part)
                self._end_line(paragraph=True)
        elif part.text in ("text", "flavor") and self._context.binding.facts.emphasis:
            stretches = emphasised("".join(self._spelt(value, part, "")), part.bold, part.italic)
            self._stretches(list(stretches), part, bool(has_keywords))
        elif built_in and part.text == "other_fields":
            for label, field in value:
                label = self._context.binding.facts.printed(part.text, label)
                self._headed(label, "" if field is True else "".join(self._spelt(field, part, ", ")), part)
                self._end_line()
        else:
            separator = self._drawing.element.separator
            text = "".join(self._spelt(value, part, ", " if separator is None else separator))
            if has_keywords:
                self._stretches([Part(text, False, part.bold, part.italic)], part, keywords=True)
            else:
                self._write(text, self._text_style(part.bold, part.italic))

    def _stretches(self, stretches: list[Part], part: Part, keywords: bool) -> None:
        if keywords:
            stretches = list(with_keywords(stretches, self._context.shared.game.keywords, "reminders" in part.filters))
        for stretch in stretches:
            self._write(stretch.text, self._text_style(stretch.bold, stretch.italic))
            if stretch.text.endswith("\n"):
                self._end_line(paragraph=stretch.text.endswith("\n\n") and keywords)

    def _headed(self, heading: str, text: str, part: Part) -> None:
        if heading:
            self._write(heading + ": " * bool(text), self._text_style(True, part.italic))
            self._heading = len(self._words)
        self._write(text, self._text_style(part.bold, part.italic))

    def _spelt(self, value: Any, part: Part, separator: str) -> Iterator[str]:
        for index, item in enumerate(value if isinstance(value, tuple) else () if value is None else (value,)):
            text, word = self._context.binding.facts.printed(part.text, item), written(item)
            if "signed" in part.filters and isinstance(item, int | float):
                text = text.replace("-", "−") if item < 0 else f"+{text}"
            if "title" in part.filters:
                text = " ".join(each[:1].upper() + each[1:] for each in text.split(" "))
            if "upper" in part.filters:
                text = text.upper()
            symbol = f"[{word}]\xa0" if "symbols" in part.filters and fold(word) in self._symbols else ""
            yield separator * bool(index) + symbol + text

    def _write(self, text: str, text_style: TextStyle) -> None:
        blank = False
        for index, line in enumerate(text.splitlines(keepends=True)):
            if index:
                self._end_line(paragraph=blank)
            blank = line.isspace()
            for piece in _TOKEN.split(line) if self._symbols and "[" in line else (line,):
                symbol = self._symbols.get(fold(piece[1:-1])) if piece[:1] + piece[-1:] == "[]" else None
                if symbol:
                    color = self._context.palette.mixture(symbol.color, self._drawing.values) if symbol.color else None
                    self._icon(symbol.icon, self._ink(color) if color else text_style.color, text_style)
                else:
                    piece = self._quotes.curled(piece) if self._quotes else piece
                    self._add(text_style.words(piece.upper() if self._style.caps else piece))

    def _icon(self, name: str, color: Color, text_style: TextStyle) -> None:
        width = icon(name).width / 100 * 0.78 + 0.12
        symbol = InlineSymbol((f"{color} rg 0.78 0 0 0.78 0 0 cm", solid_icon(name)))
        self._add([Word((Run(symbol, text_style, OBJECT, width),), width, 0, False)])

    def _add(self, words: list[Word]) -> None:
        if self._key:
            self.widths[self._key] = self.widths.get(self._key, 0) + sum([word.width for word in words])
        if missing := [character for word in words for character in word.missing]:
            self._missing.setdefault(self._key, []).extend(missing)
        if words and self._words and not self._words[-1].ends:
            self._words[-1] = self._words[-1].joined(words.pop(0))
        elif words and words[0].width == words[0].space and (not self._words or self._words[-1].space):
            del words[0]  # a space that would start a line, or follow another
        self._words += words

    def _end_line(self, paragraph: bool = False) -> None:
        if self._words:
            block = self._style.block._replace(
                words=self._words, starts_paragraph=self._starts_paragraph, heading=self._heading
            )
            self.blocks.append(block.directed(self._context.shared.language))
            self.may_hyphenate.append(self._style.may_hyphenate)
            self._words, self._starts_paragraph, self._heading = [], False, 0
        self._starts_paragraph |= paragraph
