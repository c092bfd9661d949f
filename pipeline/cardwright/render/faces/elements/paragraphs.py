"""A template's paragraphs, filled in with a card's values, as blocks of measured words."""

import re
from collections.abc import Iterator
from typing import Any

from cardwright.content.game.game_file import Symbol
from cardwright.content.names import fold
from cardwright.content.values import unknown
from cardwright.render.faces.art.icon_library import BUNDLED_SET
from cardwright.render.faces.elements.context import Drawing
from cardwright.render.faces.elements.paragraph_styles import ParagraphStyle, paragraph_styles
from cardwright.render.faces.elements.shapes import note_doubts
from cardwright.render.faces.elements.symbols import NUMBER, symbol_run, symbol_word
from cardwright.render.faces.faults import Fault
from cardwright.render.faces.geometry import MM
from cardwright.render.faces.graphics.colors import INK, WHITE, Color
from cardwright.render.faces.templates.card_values import is_shown, words_of, written
from cardwright.render.faces.templates.keyword_text import with_keywords
from cardwright.render.faces.templates.markup import PLACEHOLDER, Part, emphasised
from cardwright.render.faces.text.lines import Block
from cardwright.render.faces.text.missing import letter_faults
from cardwright.render.faces.text.quotes import Quotes
from cardwright.render.faces.text.words import TextStyle, Word

_TOKEN = re.compile(r"(\[[^\[\]]{1,40}\])")
_MANUAL_ICON = f"{BUNDLED_SET}:hand"
#: A number is white on a symbol that is darker than this.
_DARK = 0.55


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
        for style in paragraph_styles(drawing.context.template, drawing.steps, drawing.context.shared.game):
            is_filled = not style.fields or [
                name for name in style.fields if drawing.values[name] not in (None, "", ())
            ]
            if is_filled and is_shown(style.paragraph, drawing.values):
                self._paragraph(style)
        for key, letters in self._missing.items():
            self.faults += letter_faults(letters, key)

    def _paragraph(self, style: ParagraphStyle) -> None:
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
        facts, game = self._context.binding.facts, self._context.shared.game
        built_in, separator = not facts.is_field(part.text), self._drawing.element.separator
        has_keywords = bool(game.keywords.reminders) and (part.text in ("rules", "text") or "reminders" in part.filters)
        if built_in and part.text == "rules":
            for line in value:
                if line.manual and game.marks_manual:
                    hand = self._context.shared.icon(_MANUAL_ICON)
                    self._add([symbol_word(hand, self._accent, self._text_style(part.bold, part.italic), 0)])
                    self._write("\xa0", self._text_style(part.bold, part.italic))
                if has_keywords and any(game.keywords.uses(str(line))):
                    heading = Part(line.keyword + ": " * bool(line.keyword and line.text), False, True, part.italic)
                    self._stretches([heading, Part(line.text, False, part.bold, part.italic)], part, keywords=True)
                else:
                    self._head(line.keyword, bool(line.text), part)
                    self._write(line.text, self._text_style(part.bold, part.italic))
                self._end_line(paragraph=True)
        elif built_in and part.text == "other_fields":
            for label, field in value:
                self._head(facts.printed(part.text, label), field is not True, part)
                text = "" if field is True else "".join(self._spelt(field, part, ", "))
                self._stretches(self._marked_up(text, part), part, keywords=False)
                self._end_line()
        elif "icons" in part.filters:
            self._symbol_run(value, self._text_style(part.bold, part.italic))
        else:
            text = "".join(self._spelt(value, part, ", " if separator is None else separator))
            text = f"{part.bracket}{text}]" if part.bracket else text
            if facts.is_free_text(part.text) and (facts.emphasis or facts.placeholders):
                self._stretches(self._marked_up(text, part), part, has_keywords)
            elif has_keywords:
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

    def _head(self, heading: str, has_more: bool, part: Part) -> None:
        if heading:
            self._write(heading + ": " * has_more, self._text_style(True, part.italic))
            self._heading = len(self._words)

    def _marked_up(self, text: str, part: Part) -> list[Part]:
        """A card's own words, with such markup as its kind asks for."""
        facts = self._context.binding.facts
        text = PLACEHOLDER.sub(self._placeholder, text) if facts.placeholders else text
        return (
            list(emphasised(text, part.bold, part.italic))
            if facts.emphasis
            else [part._replace(text=text, is_field=False)]
        )

    def _placeholder(self, found: re.Match[str]) -> str:
        """One that names nothing has been reported, and stays as typed."""
        names = self._context.binding.facts.placeholders
        # The filters `upper` and `title` may have changed its case.
        name = found[1] and next((name for name in names if found[1] in (name, name.upper())), None)
        if not name:
            return found[0].removeprefix("\\")
        return "".join(self._spelt(self._drawing.values[name], Part(name, True, False, False), ", "))

    def _spelt(self, value: Any, part: Part, separator: str) -> Iterator[str]:
        for index, item in enumerate(value if isinstance(value, tuple) else () if value is None else (value,)):
            text, word = self._context.binding.facts.printed(part.text, item), written(item)
            if "signed" in part.filters and isinstance(item, int | float):
                text = text.replace("-", "−") if item < 0 else f"+{text}"
            if "padded" in part.filters:
                text = text.zfill(self._context.binding.facts.digits)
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
                if not (piece[:1] + piece[-1:] == "[]" and self._bracketed(piece[1:-1], text_style)):
                    piece = self._quotes.curled(piece) if self._quotes else piece
                    self._add(text_style.words(piece.upper() if self._style.caps else piece))

    def _bracketed(self, inside: str, text_style: TextStyle) -> bool:
        """Add the symbol that `[inside]` means, if there is one."""
        name, _, number = (inside, "", "") if fold(inside) in self._symbols else inside.rpartition(":")
        if symbol := self._symbols.get(fold(name)):
            self._symbol(symbol, number.strip(), text_style)
        return symbol is not None

    def _symbol_run(self, value: Any, text_style: TextStyle) -> None:
        for cost in words_of(value):
            for piece, is_known in symbol_run(cost, self._symbols):
                if not is_known:
                    self.faults.append(
                        Fault.of(unknown("a symbol", piece, self._symbols, code="unknown-symbol"), self._key)
                    )
                elif symbol := self._symbols.get(fold(piece)) or self._symbols.get(NUMBER):
                    self._symbol(symbol, "" if fold(piece) in self._symbols else piece, text_style, is_large=True)
                else:
                    self._add(text_style.words(piece))

    def _symbol(self, symbol: Symbol, number: str, text_style: TextStyle, is_large: bool = False) -> None:
        drawing, style = self._drawing, self._style
        icon = self._context.shared.icon(symbol.icon)
        if icon.image:
            note_doubts(drawing, icon.image, None)
        tint = self._context.palette.mixture(symbol.color, drawing.values) if symbol.color else None
        tint = tint and self._ink(tint)
        label = None
        if number:
            color = symbol.number_color and self._context.palette.mixture(symbol.number_color, drawing.values)
            if not color or self._context.low_ink:
                color = WHITE if icon.lightness(tint, text_style.color) < _DARK else INK
            label = number, self._context.shared.text_styles(style.family, True, False, color, 0, True)
            self._note_missing(label[1].words(number))
        size = (drawing.element.size or 9) * style.block.scale * self._context.unit / MM
        self._add([symbol_word(icon, tint, text_style, size, symbol.scale, label, is_large)])

    def _note_missing(self, words: list[Word]) -> None:
        if missing := [character for word in words for character in word.missing]:
            self._missing.setdefault(self._key, []).extend(missing)

    def _add(self, words: list[Word]) -> None:
        if self._key:
            self.widths[self._key] = self.widths.get(self._key, 0) + sum([word.width for word in words])
        self._note_missing(words)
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
