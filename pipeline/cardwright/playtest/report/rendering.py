"""Filling in a page. Each is one HTML file that needs no other, and runs no script."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from cardwright.content.model import Game
from cardwright.diagnostics import counted, listed
from cardwright.playtest.report import wording


def render_page(template: str, game: Game, title: str, setting: str, **values: object) -> str:
    pages = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("html")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.globals.update(words=wording, counted=counted, listed=listed, place=_place, thousands="{:,}".format)
    pages.filters["code"] = _with_code
    return pages.get_template(template).render(game=game, title=title, setting=setting, **values)


def _place(share: float) -> str:
    """A share of a chart's width or height, as an SVG length."""
    return f"{share:.2%}"


def _with_code(words: str) -> Markup:
    """Words in backticks are set as code. All of them stay text."""
    parts = words.split("`") if words.count("`") % 2 == 0 else [words]
    return Markup().join(Markup("<code>{}</code>").format(part) if i % 2 else part for i, part in enumerate(parts))
