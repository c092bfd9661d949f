"""The pictures of an XLSX file: those that are a cell's value, and those that lie over cells."""

from collections.abc import Mapping
from contextlib import suppress
from zipfile import ZipFile

from cardwright.authoring.sheets.grid import Doubt, Picture
from cardwright.authoring.sheets.workbook.scan import Media, SheetScan
from cardwright.authoring.sheets.workbook.xlsx_parts import find_all, link_id, linked_parts, root

_UNITS_IN_A_POINT = 12_700
_USUAL_ROW_POINTS = 15
_CELL_PICTURES = "xl/richData/richValueRel.xml"
_CROPPED = Doubt("picture", "a picture that is cropped in the sheet is imported whole", "crop the picture's file")


def pictures_in_cells(archive: ZipFile, media: Media) -> dict[str, Picture]:
    """By the `vm` of the cells that hold them, which leads through four lists to a file."""
    values = find_all(root(archive, "xl/richData/rdrichvalue.xml"), "rv")
    if not values:
        return {}
    keys = [[key.get("n") for key in each] for each in root(archive, "xl/richData/rdrichvaluestructure.xml")]
    metadata, parts = root(archive, "xl/metadata.xml"), linked_parts(archive, _CELL_PICTURES)
    blocks, links = find_all(metadata, "rvb"), find_all(root(archive, _CELL_PICTURES), "rel")
    pictures = {}
    for number, record in enumerate(find_all(metadata, "valueMetadata/bk/rc"), 1):
        with suppress(LookupError, ValueError):  # a value of another sort, such as a share price
            value = values[int(blocks[int(record.attrib["v"])].attrib["i"])]
            link = value[keys[int(value.attrib["s"])].index("_rvRel:LocalImageIdentifier")]
            pictures[str(number)] = media.picture(parts[link_id(links[int(link.text or "")])])
    return pictures


def scan_drawing(archive: ZipFile, part: str, media: Media, heights: Mapping[int, float], scan: SheetScan) -> None:
    """A picture belongs to the cell of its top left corner, unless that only just reaches into the row above."""
    parts = linked_parts(archive, part)
    for anchor in root(archive, part):
        row, column, offset = (
            int(anchor.findtext(f".//{{*}}from/{{*}}{tag}") or 0) for tag in ("row", "col", "rowOff")
        )
        row += 1
        if offset > 0.75 * heights.get(row, _USUAL_ROW_POINTS) * _UNITS_IN_A_POINT:
            row += 1
        for fill in find_all(anchor, "pic/blipFill"):
            for source in find_all(fill, "blip"):
                scan.pictures.append(((row, column), media.picture(parts.get(link_id(source), ""))))
            if any(edge != "0" for crop in find_all(fill, "srcRect") for edge in crop.attrib.values()):
                scan.doubts[row, column] = _CROPPED
