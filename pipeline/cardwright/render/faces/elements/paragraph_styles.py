"""How each paragraph of a text element looks."""

from functools import lru_cache
from typing import Any, NamedTuple

from cardwright.content.formats.document import Steps
from cardwright.content.model import Game
from cardwright.render.faces.templates.choices import Choice
from cardwright.render.faces.templates.library import Template
from cardwright.render.faces.templates.markup import Part, fields_in, parse
from cardwright.render.faces.templates.model import Element, Family, Paragraph
from cardwright.render.faces.text.hyphenation import Hyphenation
from cardwright.render.faces.text.lines import Block

#: Rules are never smaller than this, in points; nor is anything smaller than the second.
LEAST_FOR_RULES, LEAST = 6.0, 4.0
_RULES = ("rules", "text")
_PROSE = {*_RULES, "flavor", "other_fields"}


class ParagraphStyle(NamedTuple):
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
def paragraph_styles(template: Template, steps: Steps, game: Game) -> list[ParagraphStyle]:
    element = template.all_elements[steps]
    return [_style(template, element, each, game) for each in element.text or ()]


def _style(template: Template, element: Element, paragraph: Paragraph, game: Game) -> ParagraphStyle:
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
    return ParagraphStyle(paragraph, parts, fields, block, family, *looks, hyphenate is not False, curls_quotes)
