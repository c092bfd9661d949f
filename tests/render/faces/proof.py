"""What one run of `cardwright print` gave. Lengths are mm from the top left of the first piece, as in a template."""

from functools import cached_property
from itertools import groupby

import pypdfium2.raw as raw

from tests.render.pdf_reader import read_pages

RED, GREEN, BLUE, WHITE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255), (0, 0, 0)
_PIXELS_TO_A_MM = 4


class Proof:
    def __init__(self, result, pdf):
        self.exit_code, self.codes, self.diagnostics = result.exit_code, result.codes, result.diagnostics
        self.pdf = pdf

    @property
    def fault(self):
        (only,) = self.diagnostics
        return only

    @cached_property
    def page(self):
        assert self.pdf, self.diagnostics
        return read_pages(self.pdf)[0]

    @cached_property
    def box(self):
        return self.page.faces[0].box

    @cached_property
    def letters(self):
        """Those of the first piece, each with its origin in the template's terms."""
        left, bottom, right, top = self.box
        inside = (each for each in self.page.letters if left < each.origin[0] < right and bottom < each.origin[1] < top)
        return [each._replace(origin=(each.origin[0] - left, top - each.origin[1])) for each in inside]

    @property
    def lines(self):
        """Without spaces, which a PDF does not keep for certain."""
        lines = groupby(self.letters, key=lambda letter: round(letter.origin[1], 1))
        return ["".join(letter.letter for letter in line) for _, line in lines]

    @property
    def words(self):
        return "".join(self.lines)

    def letter(self, letter):
        return next(each for each in self.letters if each.letter == letter)

    @cached_property
    def picture(self):
        (left, bottom, right, top), height = self.box, self.page.size[1]
        edges = (round(edge * _PIXELS_TO_A_MM) for edge in (left, height - top, right, height - bottom))
        return self.page.picture(25.4 * _PIXELS_TO_A_MM).crop(tuple(edges))

    def color(self, x, y):
        return self.picture.getpixel((x * _PIXELS_TO_A_MM, y * _PIXELS_TO_A_MM))

    def shows(self, colors):
        """Whether each point has about its colour."""
        found = {point: self.color(*point) for point in colors}
        assert all(abs(a - b) <= 24 for at in colors for a, b in zip(found[at], colors[at], strict=True)), found
        return True

    def ink(self, color):
        """The left, top, right and bottom of all that has this colour."""
        across = self.picture.width
        pixels = zip(*(band.tobytes() for band in self.picture.split()), strict=True)
        found = [divmod(at, across) for at, pixel in enumerate(pixels) if pixel == color]
        ys, xs = zip(*found, strict=True)
        return tuple(edge / _PIXELS_TO_A_MM for edge in (min(xs), min(ys), max(xs) + 1, max(ys) + 1))

    @property
    def images(self):
        return list(self.page.page.get_objects(filter=[raw.FPDF_PAGEOBJ_IMAGE]))


def unspaced(text):
    return "".join(text.split())
