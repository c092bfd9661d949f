"""The glyphs that a document uses, as a small TrueType font."""

from io import BytesIO
from typing import Any

import uharfbuzz as hb

from cardwright.render.faces.text.font_file import Font, reading

#: How far a redrawn curve may stray, as a share of the size.
_TOLERANCE = 0.001
_UNNEEDED_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"STAT", b"MATH")
#: Glyphs that are shown as one, each with its place in the font's units.
Cluster = tuple[tuple[int, int, int], ...]


def font_program(font: Font, clusters: list[Cluster]) -> tuple[bytes, list[int]]:
    """The font's bytes, and the number of each cluster's glyph in it. Raises UserError if its outlines are damaged."""
    with reading(font.path):
        if font.is_plain_truetype and all(cluster == ((cluster[0][0], 0, 0),) for cluster in clusters):
            return _subset(font, [cluster[0][0] for cluster in clusters])
        return _redrawn(font, clusters), list(range(1, len(clusters) + 1))


def advance_of(font: Font, cluster: Cluster) -> float:
    """As a share of the size."""
    return max([0, *(x / font.units + advance for glyph, x, _ in cluster if (advance := font.advance(glyph)))])


def _subset(font: Font, glyphs: list[int]) -> tuple[bytes, list[int]]:
    wanted = hb.SubsetInput()
    wanted.glyph_set.update(set(glyphs))
    wanted.drop_table_tag_set.update({int.from_bytes(tag) for tag in _UNNEEDED_TABLES})
    wanted.flags = hb.SubsetFlags.NO_LAYOUT_CLOSURE | hb.SubsetFlags.NO_HINTING
    plan = hb.SubsetPlan(font.face, wanted)
    numbers = plan.old_to_new_glyph_mapping
    return bytes(plan.execute().blob.data), [numbers[glyph] for glyph in glyphs]


def _redrawn(font: Font, clusters: list[Cluster]) -> bytes:
    """PostScript and variable outlines become plain TrueType, which every printer takes, and clusters one glyph."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.transformPen import TransformPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    outlines: dict[str, Any] = {".notdef": TTGlyphPen(None).glyph()}
    widths = {".notdef": round(font.advance(0) * font.units)}
    for number, cluster in enumerate(clusters):
        pen = TTGlyphPen(None)
        quadratic = Cu2QuPen(pen, _TOLERANCE * font.units, reverse_direction=font.is_postscript)
        for glyph, x, y in cluster:
            font.shaper.draw_glyph_with_pen(glyph, TransformPen(quadratic, (1, 0, 0, 1, x, y)))
        outlines[f"g{number}"], widths[f"g{number}"] = pen.glyph(), round(advance_of(font, cluster) * font.units)
    extents = font.shaper.get_font_extents("ltr")
    builder = FontBuilder(font.units)
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(list(outlines))
    builder.setupCharacterMap({})
    builder.setupGlyf(outlines)
    builder.setupHorizontalMetrics({name: (widths[name], outline.xMin) for name, outline in outlines.items()})
    builder.setupHorizontalHeader(ascent=extents.ascender, descent=extents.descender)
    builder.setupNameTable({"psName": "Subset"})
    builder.setupPost(keepGlyphNames=False)
    builder.save(file := BytesIO())
    return file.getvalue()
