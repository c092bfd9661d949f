"""Text elements: fitted to their box, or reported."""

from collections.abc import Sequence
from math import sqrt

from cardwright.diagnostics import counted
from cardwright.render.faces.elements.context import Drawing
from cardwright.render.faces.elements.paragraphs import LEAST, LEAST_FOR_RULES, Composer
from cardwright.render.faces.faults import Fault
from cardwright.render.faces.geometry import MM
from cardwright.render.faces.text.lines import Line, Measure, inked


def draw_text(drawing: Drawing) -> None:
    element, composer = drawing.element, Composer(drawing)
    if not composer.blocks:
        return
    size, least = _sizes(drawing)
    gap = 0.35 if element.gap is None else element.gap
    measure = Measure(drawing.box, element.line_height or 1.15, gap, element.valign or "top")
    lines, fitted = measure.fitted(composer.blocks, size, least)
    drawing.longest = max(composer.widths, key=composer.widths.__getitem__, default=None)
    drawing.ease = fitted / size
    if not measure.fits(lines):
        drawing.ease = 0
        drawing.faults.append(_overflow(drawing, measure, lines))
    drawing.extents = measure.extents(lines)
    drawing.marks += inked(lines, drawing.extents)


def _sizes(drawing: Drawing) -> tuple[float, float]:
    """The first and the least size. Stretching a template to a small piece never takes 6 pt text below that."""
    context, size = drawing.context, drawing.element.size or 9
    least = min(drawing.element.min_size or LEAST_FOR_RULES, size)
    least = max(least * min(context.unit / MM, 1), LEAST_FOR_RULES if least >= LEAST_FOR_RULES else LEAST)
    return max(round(size * sqrt(context.across * context.down) / MM, 2), least), least


def _overflow(drawing: Drawing, measure: Measure, lines: Sequence[Line]) -> Fault:
    lost = measure.below(lines)
    if len(lost) == len(lines):
        excess = f"{(lines[-1].bottom - measure.box.height) / MM:.1f} mm too tall"
    elif lost:
        letters = sum(len(run.text) if run.font else 1 for line in lost for word in line.words for run in word.runs)
        excess = f"{counted(len(lost), 'line')} (about {counted(letters, 'character')}) too long"
    else:
        excess = f"{(max(line.width for line in lines) - measure.box.width) / MM:.1f} mm too wide"
    message = f"the text in `{drawing.name}` is {excess}, even at {round(lines[-1].size, 2):g} pt"
    hint = (
        f"shorten it, or give the kind a larger `size` or `{drawing.name}` a larger `box`; `--draft` prints it anyway"
    )
    return Fault("print/overflow", message, hint, drawing.longest)
