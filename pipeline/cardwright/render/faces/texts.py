"""Text elements: fitted to their box, or reported."""

from collections.abc import Sequence
from math import sqrt

from cardwright.diagnostics import counted
from cardwright.render.faces.faults import Fault
from cardwright.render.faces.geometry import MM
from cardwright.render.faces.paragraphs import LEAST, LEAST_FOR_RULES, Composer
from cardwright.render.faces.sketch import Sketch
from cardwright.render.faces.typesetting import Line, Measure, inked


def draw_text(sketch: Sketch) -> None:
    element, composer = sketch.element, Composer(sketch)
    if not composer.blocks:
        return
    size, least = _sizes(sketch)
    gap = 0.35 if element.gap is None else element.gap
    measure = Measure(sketch.box, element.line_height or 1.15, gap, element.valign or "top")
    lines, fitted = measure.fitted(composer.blocks, size, least)
    sketch.longest = max(composer.widths, key=composer.widths.__getitem__, default=None)
    sketch.ease = fitted / size
    if not measure.fits(lines):
        sketch.ease = 0
        sketch.faults.append(_overflow(sketch, measure, lines))
    sketch.extents = measure.extents(lines)
    sketch.marks += inked(lines, sketch.extents)


def _sizes(sketch: Sketch) -> tuple[float, float]:
    """The first and the least size. Stretching a template to a small piece never takes 6 pt text below that."""
    stage, size = sketch.stage, sketch.element.size or 9
    least = min(sketch.element.min_size or LEAST_FOR_RULES, size)
    least = max(least * min(stage.unit / MM, 1), LEAST_FOR_RULES if least >= LEAST_FOR_RULES else LEAST)
    return max(round(size * sqrt(stage.across * stage.down) / MM, 2), least), least


def _overflow(sketch: Sketch, measure: Measure, lines: Sequence[Line]) -> Fault:
    lost = measure.below(lines)
    if len(lost) == len(lines):
        excess = f"{(lines[-1].bottom - measure.box.height) / MM:.1f} mm too tall"
    elif lost:
        letters = sum(len(run.text) if run.font else 1 for line in lost for word in line.words for run in word.runs)
        excess = f"{counted(len(lost), 'line')} (about {counted(letters, 'character')}) too long"
    else:
        excess = f"{(max(line.width for line in lines) - measure.box.width) / MM:.1f} mm too wide"
    message = f"the text in `{sketch.name}` is {excess}, even at {round(lines[-1].size, 2):g} pt"
    hint = f"shorten it, or give the kind a larger `size` or `{sketch.name}` a larger `box`; `--draft` prints it anyway"
    return Fault("print/overflow", message, hint, sketch.longest)
