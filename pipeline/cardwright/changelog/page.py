"""The changes as one web page that needs no other file, with each card before and after."""

import re
from base64 import b64encode
from collections.abc import Iterator
from difflib import SequenceMatcher
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from cardwright.changelog.cards import CardChange, Difference
from cardwright.changelog.log import Changelog
from cardwright.content.model import Card
from cardwright.render.changes import Looks
from cardwright.render.faces.art.icon_library import credit_line
from cardwright.render.faces.face import Face
from cardwright.render.job import Progress
from cardwright.render.pictures import Shot, take

_DPI = 170
_MOST_PIXELS = 1100
#: A new template changes every card in the same way, so a few pictures tell it all.
_MOST_REDRAWN = 60
_MOST_WORDS = 500


class _Figure(NamedTuple):
    caption: str
    face: Face


def as_page(log: Changelog, progress: Progress) -> str:
    shown = [*log.changed, *log.added, *log.removed, *log.redrawn[:_MOST_REDRAWN]]
    figures = {id(change): list(_figures(log, change)) for change in shown}
    faces = {figure.face.fingerprint: figure.face for each in figures.values() for figure in each}
    pictures = {}
    with progress(len(faces), "Drawing") as advance:
        for fingerprint, picture in zip(faces, take(map(_shot, faces.values())), strict=True):
            file = BytesIO()
            picture.save(file, "WEBP", quality=82, method=2)
            pictures[fingerprint] = f"data:image/webp;base64,{b64encode(file.getvalue()).decode()}"
            advance(1)
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    return environment.get_template("page.html").render(
        log=log,
        figures=lambda change: figures[id(change)],
        pictures=pictures,
        marked=_marked,
        most_redrawn=_MOST_REDRAWN,
        credit=credit_line({credit for face in faces.values() for credit in face.credits}),
    )


def _figures(log: Changelog, change: CardChange) -> Iterator[_Figure]:
    if not (change.before and change.after):
        looks = log.current if change.after else log.earlier
        for side in ("front", "back") if change.card.back else ("front",):
            yield from _figure(side.title(), looks, change.card, side)
    elif not change.sides:
        yield from _figure("Looks the same", log.current, change.after, "front")
    for side in change.sides:
        named = ", back" * (side == "back")
        yield from _figure(f"Before{named}", log.earlier, change.before, side)
        yield from _figure(f"After{named}", log.current, change.after, side)


def _figure(caption: str, looks: Looks, card: Card | None, side: str) -> Iterator[_Figure]:
    if card and (face := looks.face(card, side)):
        yield _Figure(caption, face)


def _shot(face: Face) -> Shot:
    return Shot.at_dpi(face, min(_DPI, _MOST_PIXELS * 72 / max(face.width, face.height)))


def _marked(value: Difference) -> tuple[list[tuple[str, bool]], ...]:
    """The old and the new text in stretches, each with whether the other text lacks it."""
    old, new = (re.split(r"(\W)", text, maxsplit=_MOST_WORDS) for text in (value.before, value.after))
    steps = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    return (
        [("".join(old[start:end]), step != "equal") for step, start, end, _, _ in steps],
        [("".join(new[start:end]), step != "equal") for step, _, _, start, end in steps],
    )
