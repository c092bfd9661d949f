"""`aid.yaml`: its model, and finding it."""

from functools import partial
from typing import Annotated, NamedTuple

from pydantic import Field

from cardwright.content.discovery import yaml_file
from cardwright.content.formats.document import Origin
from cardwright.content.formats.yaml_reader import read_yaml
from cardwright.content.model import Game
from cardwright.content.schema.validation import validate
from cardwright.content.values import ONE_OR_MORE, Format, Model
from cardwright.diagnostics import Problems


class Section(Model):
    """One topic of the aid."""

    heading: str
    """What it is about."""
    lines: Annotated[tuple[str, ...], ONE_OR_MORE, Field(min_length=1)]
    """Its points. Up to five words before a colon are printed in bold."""
    numbered: bool = False
    """Whether the lines are steps, in order."""


class AidFile(Model):
    """A player aid: the rules in brief, on one page."""

    format: Format
    """The version of the file format: 1."""
    title: str
    """What heads the page."""
    sections: Annotated[tuple[Section, ...], Field(min_length=1)]
    """They run down the left column, and then the right."""


class Aid(NamedTuple):
    content: AidFile
    origin: Origin


def read_aid(game: Game, problems: Problems) -> Aid | None:
    """The game's own aid, else that of the nearest game it extends. None if there is none, or it has errors."""
    path = next(filter(None, (yaml_file(folder, "aid") for folder in game.folders)), None)
    document = read_yaml(path, problems) if path else None
    if document is None:
        return None
    content = validate(AidFile, document.data, document.origin, problems, "aid")
    return Aid(_translated(game, content), document.origin) if content else None


def _translated(game: Game, aid: AidFile) -> AidFile:
    words = partial(game.translate, "aid")
    sections = (
        section.model_copy(update={"heading": words(section.heading), "lines": tuple(map(words, section.lines))})
        for section in aid.sections
    )
    return aid.model_copy(update={"title": words(aid.title), "sections": tuple(sections)})
