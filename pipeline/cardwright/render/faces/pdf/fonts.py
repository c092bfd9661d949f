"""A font as an object in a PDF, and shaped text as the operators that show it.

Each cluster, such as a letter with its accents or an Indic syllable, gets one code that stands for its text. So words
can be searched and copied as they were typed, however their glyphs were stacked or reordered.
"""

import re
import struct
import zlib
from itertools import groupby, pairwise
from typing import Any

from reportlab.pdfbase import pdfdoc

from cardwright.render.faces.assets import digest
from cardwright.render.faces.pdf.font_program import Cluster, advance_of, font_program
from cardwright.render.faces.text.font_file import Font
from cardwright.render.faces.text.shaping import GlyphRun

_POSTSCRIPT_NAME = 6
_BOUNDS_AT = 36
_MOST_ENTRIES = 100
_UNICODE_MAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}endcmap CMapName currentdict /CMap defineresource pop end end
"""


class StoredFont(pdfdoc.PDFObject):
    """Written when the document is saved, by when all its glyphs are known."""

    def __init__(self, font: Font, name: str) -> None:
        self._font, self._name = font, name
        #: For each cluster with its text: its code, and its width in thousandths of the size.
        self._codes: dict[tuple[Cluster, str], tuple[int, int]] = {}
        self._shown: dict[GlyphRun | float, str] = {}

    def show(self, pieces: tuple[GlyphRun | float, ...]) -> str:
        """The operators for runs and the gaps between them, at size 1."""
        shown = self._shown
        for piece in pieces:
            if piece not in shown:
                shown[piece] = self._run(piece) if isinstance(piece, GlyphRun) else f" {-piece * 1000:.0f} "
        code = f"/{self._name} 1 Tf [{''.join([shown[piece] for piece in pieces])}]TJ"
        return code.replace("><", "")

    def _run(self, run: GlyphRun) -> str:
        """The inside of a TJ array."""
        starts = sorted({glyph.cluster for glyph in run.glyphs})
        ends = dict(pairwise([*starts, len(run.text)]))
        parts, pen, spacing, units = [], 0.0, run.options.spacing * 1000, self._font.units
        for start, members in groupby(run.glyphs, key=lambda glyph: glyph.cluster):
            glyphs = list(members)
            left = min([glyph for glyph in glyphs if self._font.advance(glyph.id)] or glyphs, key=lambda each: each.x).x
            cluster = tuple([(glyph.id, round((glyph.x - left) * units), round(glyph.y * units)) for glyph in glyphs])
            if move := round(left * 1000 - pen):
                parts.append(f" {-move} ")
            # Readers take a line's letters as they lie from the left, and turn right-to-left stretches round.
            text = run.text[start : ends[start]]
            code, width = self._code(cluster, text[::-1] if run.is_right_to_left else text)
            parts.append(f"<{code:04x}>")
            pen += move + width + spacing
        if move := round(run.width * 1000 - pen):
            parts.append(f" {-move} ")
        return "".join(parts)

    def _code(self, cluster: Cluster, text: str) -> tuple[int, int]:
        if (cluster, text) not in self._codes:
            self._codes[cluster, text] = len(self._codes) + 1, round(advance_of(self._font, cluster) * 1000)
        return self._codes[cluster, text]

    def format(self, document: Any) -> Any:
        program, numbers = font_program(self._font, [cluster for cluster, _ in self._codes])
        name = self._base_name(program)
        glyph_map = struct.pack(f">{len(numbers) + 1}H", 0, *numbers)
        widths = " ".join(str(width) for _, width in self._codes.values())
        descendant = {
            "Type": "/Font",
            "Subtype": "/CIDFontType2",
            "BaseFont": name,
            "CIDSystemInfo": "<< /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>",
            "FontDescriptor": document.Reference(self._descriptor(name, _stream(document, program, len(program)))),
            "W": f"[1 [{widths}]]",
            "CIDToGIDMap": _stream(document, glyph_map),
        }
        keys = {"Type": "/Font", "Subtype": "/Type0", "BaseFont": name, "Encoding": "/Identity-H"}
        keys["DescendantFonts"] = pdfdoc.PDFArray([document.Reference(pdfdoc.PDFDictionary(descendant))])  # type: ignore[assignment]
        keys["ToUnicode"] = _stream(document, self._unicode_map())
        return pdfdoc.PDFDictionary(keys).format(document)

    def _base_name(self, program: bytes) -> str:
        """Two files may give one name, which a PDF needs to be unique. The six capitals mark it as a subset."""
        own = re.sub(r"[^\w-]", "", self._font.face.get_name(_POSTSCRIPT_NAME) or "Font", flags=re.ASCII)[:80]
        tag = "".join(chr(ord("A") + byte % 26) for byte in bytes.fromhex(digest(program))[:6])
        return f"/{tag}+{own}-{digest(repr(self._font).encode())[:6]}"

    def _descriptor(self, name: str, program: Any) -> Any:
        font, scale = self._font, 1000 / self._font.units
        bounds = struct.unpack_from(">4h", font.face.reference_table("head").data, _BOUNDS_AT)
        extents = font.shaper.get_font_extents("ltr")
        return pdfdoc.PDFDictionary(
            {
                "Type": "/FontDescriptor",
                "FontName": name,
                "Flags": 4,
                "FontBBox": f"[{' '.join(str(round(edge * scale)) for edge in bounds)}]",
                "ItalicAngle": 0,
                "Ascent": round(extents.ascender * scale),
                "Descent": round(extents.descender * scale),
                "CapHeight": 700,
                "StemV": 80,
                "FontFile2": program,
            }
        )

    def _unicode_map(self) -> bytes:
        entries = [f"<{code:04X}> <{_utf16(text[:64])}>\n" for (_, text), (code, _) in self._codes.items()]
        blocks = (entries[start : start + _MOST_ENTRIES] for start in range(0, len(entries), _MOST_ENTRIES))
        return _UNICODE_MAP.format(
            "".join(f"{len(each)} beginbfchar\n{''.join(each)}endbfchar\n" for each in blocks)
        ).encode()


def _utf16(text: str) -> str:
    return text.encode("utf-16-be", "replace").hex().upper()


def _stream(document: Any, data: bytes, font_length: int | None = None) -> Any:
    keys = {"Filter": "/FlateDecode"} | ({"Length1": str(font_length)} if font_length else {})
    return document.Reference(pdfdoc.PDFStream(pdfdoc.PDFDictionary(keys), zlib.compress(data)))
