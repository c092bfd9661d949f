"""A duplex sheet that measures how far a printer's backs drift from its fronts."""

from cardwright.render.faces.geometry import MM
from cardwright.render.sheets.footer import Footer
from cardwright.render.sheets.paper import Setup, Slot
from cardwright.render.sheets.pdf_writer import ask_for_duplex
from cardwright.render.sheets.pen import HAIRLINE, Pen

PAGES = 2
#: The largest drift that the grid can show, and that `--offset` can correct.
MOST_OFFSET_MM = 10
_ARM = 25 * MM
_STEPS = (
    "Print this file on both sides of one sheet, at actual size (100%), flipping on the {flip} edge.",
    "Check the scale: the frame round the cross is 100 mm wide and 100 mm high.",
    "Push a pin through the centre of the cross, or hold the sheet up to a light.",
    "Turn the sheet over, and read X and Y from the grid where the pin comes through.",
    "Give them to every duplex job on this printer, as in --offset 1.5,-0.5",
)


def draw_calibration(pen: Pen, setup: Setup, footer: Footer) -> None:
    """The grid moves with `setup.offset`, so with the right one the pin comes through its centre."""
    ask_for_duplex(pen, setup)
    cross = Slot(setup.page[0] / 2, setup.page[1] / 2)
    _heading(pen, setup, "Duplex calibration: front")
    for number, step in enumerate(_STEPS, start=1):
        pen.words(f"{number}.  {step.format(flip=setup.flip)}", 20 * MM, setup.page[1] - (32 + 6.5 * number) * MM, 11)
    with pen.at(*cross):
        pen.lines([(-_ARM, 0, _ARM, 0), (0, -_ARM, 0, _ARM)], width=2 * HAIRLINE)
        pen.canvas.setLineWidth(HAIRLINE)
        pen.canvas.rect(-50 * MM, -50 * MM, 100 * MM, 100 * MM)
    footer.draw(pen, "bottom", PAGES)
    pen.canvas.showPage()

    _heading(pen, setup, "Duplex calibration: back")
    x, y = (f"{length / MM:g}" for length in setup.offset)
    advice = (
        f"Printed with --offset {x},{y}: add what you read to that." if any(setup.offset) else "Each square is 1 mm."
    )
    pen.words(advice, 20 * MM, setup.page[1] - 38.5 * MM, 11)
    # Upright whatever the flip: X and Y are directions on this page as it is read.
    with pen.at(*setup.overleaf(cross)[:2]):
        _draw_grid(pen)
    footer.draw(pen, "bottom", PAGES)
    pen.canvas.showPage()


def _heading(pen: Pen, setup: Setup, text: str) -> None:
    pen.words(text, 20 * MM, setup.page[1] - 28 * MM, 20, style="bold")


def _draw_grid(pen: Pen) -> None:
    edge = MOST_OFFSET_MM * MM
    for step, grey, reach in ((1, 0.65, edge), (2, 0.3, edge + MM), (MOST_OFFSET_MM, 0, edge + MM)):
        for mm in range(-MOST_OFFSET_MM, MOST_OFFSET_MM + 1, step):
            pen.lines([(mm * MM, -reach, mm * MM, edge), (-reach, mm * MM, edge, mm * MM)], grey)
    pen.lines([(0, -edge, 0, _ARM), (-edge, 0, _ARM, 0)], width=2 * HAIRLINE)
    for mm in range(-MOST_OFFSET_MM, MOST_OFFSET_MM + 1, 2):
        pen.words(str(mm), -edge - 1.5 * MM, mm * MM - 3.3, 6, anchor=1)
        with pen.at(mm * MM + 3.3, -edge - 1.5 * MM, 90):
            pen.words(str(mm), 0, 0, 6, anchor=1)
    pen.words("X", _ARM + MM, -6, 11, style="bold")
    pen.words("Y", 0, _ARM, 11, style="bold", anchor=0.5)
