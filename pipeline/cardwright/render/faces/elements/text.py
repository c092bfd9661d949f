"""Text elements: fitted to their box, or reported."""

from collections.abc import Sequence
from math import sqrt

from cardwright.diagnostics import counted
from cardwright.render.faces.elements.context import Drawing
from cardwright.render.faces.elements.paragraph_styles import LEAST, LEAST_FOR_RULES
from cardwright.render.faces.elements.paragraphs import Composer
from cardwright.render.faces.faults import Fault
from cardwright.render.faces.geometry import MM
from cardwright.render.faces.graphics.colors import WHITE
from cardwright.render.faces.templates.card_values import is_shown
from cardwright.render.faces.text.drawing import Backing, inked
from cardwright.render.faces.text.hyphenation import LONGEST_WORD, Hyphenation
from cardwright.render.faces.text.lines import Block, Line, Measure, Obstacle

_LEAST_EASE = 0.001
#: Between text and what it flows round.
_CLEARANCE = 1 * MM


def draw_text(drawing: Drawing) -> None:
    element, composer = drawing.element, Composer(drawing)
    drawing.faults += composer.faults
    if not composer.blocks:
        return
    size, least = _sizes(drawing)
    gap = 0.35 if element.gap is None else element.gap
    measure = Measure(drawing.box, element.line_height or 1.15, gap, element.valign or "top", _obstacles(drawing))
    lines, fitted = measure.fitted(composer.blocks, size, least)
    drawing.longest = max(composer.widths, key=composer.widths.__getitem__, default=None)
    drawing.ease = fitted / size
    if not measure.fits(lines):
        lines = _last_resort(drawing, composer, measure, size, least) or lines
        # Making room for it is still better, so it claims next to no ease.
        drawing.ease = _LEAST_EASE if measure.fits(lines) else 0
    if not drawing.ease:
        drawing.faults.append(_overflow(drawing, measure, lines))
    drawing.extents = measure.extents(lines)
    drawing.marks += inked(lines, drawing.extents, _backings(drawing))


def _last_resort(drawing: Drawing, composer: Composer, measure: Measure, size: float, least: float) -> list[Line]:
    """Other ways to set text that does not fit at any size, the least harmful first. Empty if none helps."""
    language = drawing.context.shared.language

    def broken(may_chop: bool) -> list[Block]:
        return [
            block._replace(hyphenation=Hyphenation(language if allowed else None, True, may_chop))
            for block, allowed in zip(composer.blocks, composer.may_hyphenate, strict=True)
        ]

    def fitted(blocks: Sequence[Block]) -> list[Line]:
        return measure.fitted(blocks, size, least)[0] if measure.fits(measure.lines(blocks, least)) else []

    # Some pairs of letters are kerned apart, and some ligatures are wider than their letters.
    if lines := fitted(Composer(drawing, kerning=False).blocks) or (fitted(broken(False)) if language else []):
        return lines
    words = (word for block in composer.blocks for word in block.words if len(word.text) > LONGEST_WORD)
    if (widest := max(words, key=lambda word: word.width, default=None)) and (lines := fitted(broken(True))):
        message = (
            f"`{widest.text[:LONGEST_WORD]}…` is too long for a line of `{drawing.name}`, and is cut with no hyphen"
        )
        hint = "put a space or a soft hyphen in it" + ("" if language else ", or give game.yaml a `language`")
        drawing.faults.append(Fault("print/word-cut", message, hint, drawing.longest, is_warning=True))
    return lines


def _obstacles(drawing: Drawing) -> tuple[Obstacle, ...]:
    obstacles = []
    for element, box in (drawing.neighbours[name] for name in drawing.element.around or ()):
        if is_shown(element, drawing.values):
            shown = box.centred(*[min(box.width, box.height)] * 2) if element.shape == "circle" else box
            obstacles.append(Obstacle(shown.grown(_CLEARANCE), element.shape in ("circle", "ellipse")))
    return tuple(obstacles)


def _backings(drawing: Drawing) -> list[Backing]:
    """In low ink the text is dark, so its outline is white and it has no shadow."""
    context, outline, shadow = drawing.context, drawing.element.outline, drawing.element.shadow
    spread, backings = outline.width * context.unit if outline else 0, []
    if shadow and not context.low_ink and (color := drawing.color(shadow.color)):
        backings.append(Backing(color, spread, (shadow.offset[0] * context.across, -shadow.offset[1] * context.down)))
    if outline and (color := drawing.color(outline.color)):
        backings.append(Backing(WHITE if context.low_ink else color, spread))
    return backings


def _sizes(drawing: Drawing) -> tuple[float, float]:
    """The first and the least size. Stretching a template to a small piece never takes 6 pt text below that."""
    context, size = drawing.context, drawing.element.size or 9
    least = min(drawing.element.min_size or LEAST_FOR_RULES, size)
    least = max(least * min(context.unit / MM, 1), LEAST_FOR_RULES if least >= LEAST_FOR_RULES else LEAST)
    return max(round(size * sqrt(context.across * context.down) / MM, 2), least), least


def _overflow(drawing: Drawing, measure: Measure, lines: Sequence[Line]) -> Fault:
    lost, once = measure.below(lines), None
    if len(lost) == len(lines):
        once = "too low for a line"
        excess = f"{(lines[-1].bottom - measure.box.height) / MM:.1f} mm too tall"
    elif lost:
        letters = sum(len(word.text) for line in lost for word in line.words)
        excess = f"{counted(len(lost), 'line')} (about {counted(letters, 'character')}) too long"
    else:
        excess = f"{max(line.width - line.room for line in lines) / MM:.1f} mm too wide"
    message = f"the text in `{drawing.name}` is {excess}, even at {round(lines[-1].size, 2):g} pt"
    hint = (
        f"shorten it, or give the kind a larger `size` or `{drawing.name}` a larger `box`; `--draft` prints it anyway"
    )
    return Fault("print/overflow", message, hint, drawing.longest, once=once)
