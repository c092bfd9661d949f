"""A template's paragraphs, filled in with a card's values, as blocks of measured words."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from cardwright.content.model import Game
from cardwright.content.names import fold
from cardwright.render.faces.elements.context import Drawing
from cardwright.render.faces.graphics.colors import INK, Color
from cardwright.render.faces.templates.card_values import is_shown, written
from cardwright.render.faces.templates.library import Template
from cardwright.render.faces.templates.markup import Part, emphasised, fields_in, parse
from cardwright.render.faces.templates.model import Choice, Element, Family, Paragraph
from cardwright.render.faces.text.lines import Block, icon_width
from cardwright.render.faces.text.words import Run, TextStyle, Word, letter_faults

#: Rules are never smaller than this, in points; nor is anything smaller than the second.
LEAST_FOR_RULES, LEAST = 6.0, 4.0
_RULES = ("rules", "text")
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


@lru_cache(maxsize=256)
def _styles(template: Template, name: str, game: Game) -> list[_Style]:
    element = template.elements[name]
    return [_style(template, element, each, game.translate("template", each.text)) for each in element.text or ()]


def _style(template: Template, element: Element, paragraph: Paragraph, text: str) -> _Style:
    def get(key: str) -> Any:
        return getattr(element if getattr(paragraph, key) is None else paragraph, key)

    fields, font = fields_in(paragraph.text), get("font") or "sans"
    least = LEAST_FOR_RULES if any(name in _RULES for name in fields) else LEAST
    block = Block((), get("align") or "left", paragraph.scale, get("spacing") or 0, least)
    looks = bool(get("bold")), bool(get("italic")), bool(get("caps")), get("color"), get("accent")
    return _Style(paragraph, parse(text), fields, block, template.fonts.get(font, font), *looks)


class Composer:
    """Builds the blocks of one text element."""

    def __init__(self, drawing: Drawing) -> None:
        self._drawing, self._context = drawing, drawing.context
        self._symbols = drawing.context.symbols
        self.blocks: list[Block] = []
        #: How wide each of the card's values comes out, to know which to blame for an overflow.
        self.widths: dict[str, float] = {}
        self._missing: dict[str | None, str] = {}
        self._words: list[Word] = []
        self._heading = 0
        for style in _styles(drawing.context.template, drawing.name, drawing.context.shared.game):
            is_filled = not style.fields or [
                name for name in style.fields if drawing.values[name] not in (None, "", ())
            ]
            if is_filled and is_shown(style.paragraph, drawing.values):
                self._paragraph(style)
        for key, letters in self._missing.items():
            drawing.faults += letter_faults(letters, key)

    def _paragraph(self, style: _Style) -> None:
        self._style = style
        self._color = self._ink(self._drawing.color(style.color) or INK)
        accent = style.accent and self._drawing.color(style.accent)
        self._accent = self._ink(accent) if accent else self._color
        self._starts_paragraph = True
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
        return text_styles(style.family, bold or style.bold, italic or style.italic, color, style.block.spacing)

    def _value(self, part: Part, value: Any) -> None:
        built_in = not self._context.binding.facts.is_field(part.text)
        if built_in and part.text == "rules":
            for line in value:
                if line.manual:
                    self._icon(_MANUAL_ICON, self._accent)
                    self._write("\xa0", self._text_style(part.bold, part.italic))
                self._headed(line.keyword, line.text, part)
                self._end_line(paragraph=True)
        elif part.text in ("text", "flavor") and self._context.binding.facts.emphasis:
            for stretch in emphasised("".join(self._spelt(value, part, "")), part.bold, part.italic):
                self._write(stretch.text, self._text_style(stretch.bold, stretch.italic))
                if stretch.text.endswith("\n"):
                    self._end_line()
        elif built_in and part.text == "other_fields":
            for label, field in value:
                label = self._context.binding.facts.printed(part.text, label)
                self._headed(label, "" if field is True else "".join(self._spelt(field, part, ", ")), part)
                self._end_line()
        else:
            separator = self._drawing.element.separator
            text = "".join(self._spelt(value, part, ", " if separator is None else separator))
            self._write(text, self._text_style(part.bold, part.italic))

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
                    self._icon(symbol.icon, self._ink(color) if color else text_style.color)
                else:
                    self._add(text_style.words(piece.upper() if self._style.caps else piece))

    def _icon(self, name: str, color: Color) -> None:
        width = icon_width(name)
        self._add([Word((Run(None, color, name, width),), width, 0, False)])

    def _add(self, words: list[Word]) -> None:
        if self._key:
            self.widths[self._key] = self.widths.get(self._key, 0) + sum([word.width for word in words])
        if missing := "".join([word.missing for word in words]):
            self._missing[self._key] = self._missing.get(self._key, "") + missing
        if words and self._words and not self._words[-1].ends:
            self._words[-1] = self._words[-1].joined(words.pop(0))
        elif words and words[0].width == words[0].space and (not self._words or self._words[-1].space):
            del words[0]  # a space that would start a line, or follow another
        self._words += words

    def _end_line(self, paragraph: bool = False) -> None:
        if self._words:
            _, align, scale, spacing, least, *_ = self._style.block
            self.blocks.append(Block(self._words, align, scale, spacing, least, self._starts_paragraph, self._heading))
            self._words, self._starts_paragraph, self._heading = [], False, 0
        self._starts_paragraph |= paragraph
