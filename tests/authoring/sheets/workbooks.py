"""Small workbooks, made for a test."""

import io
import zipfile

import openpyxl
import xlsxwriter
from PIL import Image


def xlsx(change=None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if change:
        change(book)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def ods(rows, styles="", files=()):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text", "style", "drawing")
    )
    calc = 'xmlns:calcext="urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0"'
    table = f'<office:spreadsheet><table:table table:name="Cards">{rows}</table:table></office:spreadsheet>'
    body = f"<office:automatic-styles>{styles}</office:automatic-styles><office:body>{table}</office:body>"
    link = 'xmlns:xlink="http://www.w3.org/1999/xlink"'
    content = f"<office:document-content {spaces} {calc} {link}>{body}</office:document-content>"
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", content)
        for name, data in dict(files).items():
            archive.writestr(name, data)
    return file.getvalue()


def row(*cells, times=1):
    return f'<table:table-row table:number-rows-repeated="{times}">{"".join(cells)}</table:table-row>'


def cell(text, attributes='office:value-type="string"'):
    return f"<table:table-cell {attributes}><text:p>{text}</text:p></table:table-cell>"


def as_excel_saves(rows, change):
    """With shared strings, as openpyxl does not always write them. `change` gets the workbook and its sheet."""
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet("Cards")
        for number, cells in enumerate(rows):
            sheet.write_row(number, 0, cells)
        change(book, sheet)
    return file.getvalue()


def png(colour):
    file = io.BytesIO()
    Image.new("RGB", (12, 9), colour).save(file, "PNG")
    return file.getvalue()
