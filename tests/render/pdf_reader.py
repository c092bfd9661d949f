"""Reads a PDF back with PDFium, which shares no code with the writer. Lengths are in mm from the lower left."""

import ctypes
import math
from dataclasses import dataclass
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw as raw

MM = 72 / 25.4


@dataclass(frozen=True)
class Printed:
    """A face: the outline that its ink is cropped to, and the words in it."""

    outline: tuple
    words: str
    #: Which way is up for its words, as a unit vector.
    up: tuple

    @property
    def box(self):
        return box_of(self.outline)

    @property
    def centre(self):
        return centre_of(self.outline)

    @property
    def size(self):
        """Its own width and height, however it is turned."""
        left, bottom, right, top = self.box
        return (top - bottom, right - left) if self.up[0] else (right - left, top - bottom)


class Letter(NamedTuple):
    letter: str
    box: tuple
    up: tuple
    #: Where it starts, on its baseline.
    origin: tuple
    #: In points.
    size: float
    font: str


class Page:
    def __init__(self, page):
        self.page = page
        self.size = tuple(length / MM for length in page.get_size())
        self._text = page.get_textpage()
        self.text = " ".join(self._text.get_text_range().split())
        self.letters = [self._letter(index) for index in range(self._text.count_chars())]
        self.letters = [letter for letter in self.letters if letter[0].strip()]

    def _letter(self, index):
        matrix = raw.FS_MATRIX()
        raw.FPDFText_GetMatrix(self._text, index, matrix)
        length = math.hypot(matrix.c, matrix.d)
        box = tuple(edge / MM for edge in self._text.get_charbox(index))
        up = round(matrix.c / length), round(matrix.d / length)
        x, y, font = ctypes.c_double(), ctypes.c_double(), ctypes.create_string_buffer(200)
        raw.FPDFText_GetCharOrigin(self._text, index, x, y)
        raw.FPDFText_GetFontInfo(self._text, index, font, len(font), None)
        size = round(raw.FPDFText_GetFontSize(self._text, index) * length, 2)
        letter = chr(raw.FPDFText_GetUnicode(self._text, index))
        return Letter(letter, box, up, (x.value / MM, y.value / MM), size, font.value.decode())

    @property
    def faces(self):
        """In the order of drawing."""
        outlines = dict.fromkeys(filter(None, map(_crop, self.page.get_objects(max_depth=1))))
        faces = (Printed(outline, "", (0, 1)) for outline in outlines)
        return [self._with_words(face) for face in faces if min(face.size) > 5]

    def _with_words(self, face):
        (x, y), reach = face.centre, min(face.size) / 3
        near = [letter for letter in self.letters if math.dist(letter[1][:2], (x, y)) < reach]
        return Printed(face.outline, "".join(letter[0] for letter in near), near[0][2] if near else (0, 1))

    @property
    def strokes(self):
        """Each stroked subpath, as its points."""
        found = []
        for thing in self.page.get_objects(filter=[raw.FPDF_PAGEOBJ_PATH]):
            fill, stroked = ctypes.c_int(), ctypes.c_int()
            raw.FPDFPath_GetDrawMode(thing, fill, stroked)
            count = raw.FPDFPath_CountSegments(thing) if stroked.value else 0
            subpaths = _subpaths(raw.FPDFPath_GetPathSegment(thing, index) for index in range(count))
            found += [tuple(_on_page(thing, point) for point in points) for points in subpaths]
        return found

    @property
    def lines(self):
        return [(*points[0], *points[1]) for points in self.strokes if len(points) == 2]

    def picture(self, dpi):
        return self.page.render(scale=dpi / 72).to_pil().convert("RGB")


def box_of(points):
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def centre_of(points):
    left, bottom, right, top = box_of(points)
    return (left + right) / 2, (bottom + top) / 2


def read_pages(pdf):
    return [Page(page) for page in pypdfium2.PdfDocument(pdf if isinstance(pdf, bytes) else pdf.read_bytes())]


def _point(segment):
    x, y = ctypes.c_float(), ctypes.c_float()
    raw.FPDFPathSegment_GetPoint(segment, x, y)
    return x.value / MM, y.value / MM


def _on_page(thing, point):
    point = point[0] * MM, point[1] * MM
    while thing:
        point, thing = thing.get_matrix().on_point(*point), thing.container
    return point[0] / MM, point[1] / MM


def _crop(thing):
    """The last path that crops an object: for a face, its cut line moved out by the bleed."""
    clip = raw.FPDFPageObj_GetClipPath(thing)
    last = raw.FPDFClipPath_CountPaths(clip) - 1 if clip else -1
    segments = range(raw.FPDFClipPath_CountPathSegments(clip, last)) if last >= 0 else ()
    subpaths = _subpaths(raw.FPDFClipPath_GetPathSegment(clip, last, index) for index in segments)
    return tuple(subpaths[0]) if subpaths else ()


def _subpaths(segments):
    """Lists of points, with each curve as four straight lines."""
    subpaths, controls = [], []
    for segment in segments:
        kind, point = raw.FPDFPathSegment_GetType(segment), _point(segment)
        if kind == raw.FPDF_SEGMENT_MOVETO:
            subpaths.append([point])
        elif kind == raw.FPDF_SEGMENT_LINETO:
            subpaths[-1].append(point)
        elif len(controls := [*controls, point]) == 3:
            curve, controls = [subpaths[-1][-1], *controls], []
            subpaths[-1] += [_along(curve, share) for share in (0.25, 0.5, 0.75, 1)]
    return subpaths


def _along(curve, t):
    weights = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3
    return tuple(sum(weight * point[axis] for weight, point in zip(weights, curve, strict=True)) for axis in (0, 1))
