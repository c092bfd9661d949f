"""The solid icons of Font Awesome Free."""

import re
from functools import cache
from typing import NamedTuple

import fontawesome_free_pack as pack

from cardwright.content.values import Invalid
from cardwright.diagnostics import did_you_mean
from cardwright.render.faces.face import Form
from cardwright.render.faces.graphics.svg_path import trace

#: What the icons' licence asks a copy to say.
CREDIT = "Icons: Font Awesome Free, fontawesome.com, CC BY 4.0"
_PREFIX = "SOLID_"


class Icon(NamedTuple):
    """An outline that is 100 high, with its middle at the origin."""

    path: str
    width: float


def find_icon(name: str) -> pack.Icon:
    """Raises Invalid if there is none of that name."""
    found: pack.Icon | None = getattr(pack, _PREFIX + re.sub("[- ]", "_", name.strip().upper()), None)
    if found is None:
        names = (key[len(_PREFIX) :].lower().replace("_", "-") for key in dir(pack) if key.startswith(_PREFIX))
        hint = did_you_mean(name, names) or "use the name of a solid Font Awesome Free icon, such as `dragon`"
        if "." in name:
            hint = "an icon is named, as in `dragon`; a picture's path goes in a card's `art` or an element's `image`"
        raise Invalid(f"there is no icon `{name}`", hint, code="unknown-icon")
    return found


@cache
def icon(name: str) -> Icon:
    found = find_icon(name)
    scale = 100 / found.height
    paths = re.findall(r' d="([^"]+)"', found.svg)
    return Icon(" ".join(trace(d, -found.width * scale / 2, 50, scale, scale) for d in paths), found.width * scale)


@cache
def solid_icon(name: str) -> Form:
    return Form(icon(name).path + " f")
