"""The parts of an XLSX file, and how they point to each other."""

import posixpath
from contextlib import suppress
from functools import cache
from xml.etree.ElementTree import Element, parse
from zipfile import ZipFile

from cardwright.authoring.sheets.grid import CellAt


def root(archive: ZipFile, part: str) -> Element:
    """An empty element if there is no such part."""
    for name in (part, f"/{part}"):  # some programs store it with a slash
        with suppress(KeyError), archive.open(name) as stream:
            return parse(stream).getroot()
    return Element("missing")


def find_all(element: Element, path: str) -> list[Element]:
    """At any depth, and in any namespace."""
    return element.findall(".//" + "/".join("{*}" + tag for tag in path.split("/")))


def linked_parts(archive: ZipFile, part: str) -> dict[str, str]:
    """The parts that one links to, by the id of the link."""
    folder, name = posixpath.split(part)
    links = find_all(root(archive, f"{folder}/_rels/{name}.rels"), "Relationship")
    return {
        link.attrib["Id"]: posixpath.normpath(posixpath.join("/", folder, link.attrib["Target"])).lstrip("/")
        for link in links
    }


def link_id(element: Element) -> str:
    return next((value for key, value in element.items() if key.endswith(("}id", "}embed"))), "")


def position(reference: str) -> CellAt:
    """`B3` is row 3 and column 1."""
    letters = reference.rstrip("0123456789")
    return int(reference[len(letters) :]), _column(letters)


@cache
def _column(letters: str) -> int:
    return sum((ord(letter) - 64) * 26**power for power, letter in enumerate(reversed(letters.upper()))) - 1
