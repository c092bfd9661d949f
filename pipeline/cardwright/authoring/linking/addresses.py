"""Web addresses of sheets, as people copy them."""

import re
from urllib.parse import SplitResult, parse_qsl, quote, urlencode, urlsplit

from cardwright.diagnostics import UserError

_ADDRESS = re.compile(r"[a-z][a-z0-9+.-]+://|docs\.google\.com/", re.IGNORECASE)
_GOOGLE_SHEET = re.compile(
    r"(?:/a/[^/]+)?/spreadsheets(?:/u/\d+)?/d/(?P<published>e/)?(?P<key>[\w-]+)(?P<page>/.*)?", re.ASCII
)
_GOOGLE = "docs.google.com"
_GOOGLE_FILES = ".googleusercontent.com"
_LEFT_AS_TYPED = "%/:=&?~+!$,;'@()*[]"


def is_address(location: str) -> bool:
    return bool(_ADDRESS.match(location))


def download_address(location: str) -> str:
    """What to ask for. For the page of a Google sheet, that is the whole workbook as XLSX."""
    parts = _checked(location)
    query = dict(parse_qsl(parts.query))
    if (sheet := _GOOGLE_SHEET.fullmatch(parts.path)) and query.keys().isdisjoint(("format", "output", "tqx")):
        page, wanted = ("pub", {"output": "xlsx"}) if sheet["published"] else ("export", {"format": "xlsx"})
        wanted |= {key: query[key] for key in query if key == "resourcekey"}  # older links do not open without it
        path = f"/spreadsheets/d/{sheet['published'] or ''}{sheet['key']}/{page}"
        parts = parts._replace(path=path, query=urlencode(wanted))
    path, query_text = (quote(part, _LEFT_AS_TYPED) for part in (parts.path, parts.query))
    return parts._replace(path=path, query=query_text, fragment="").geturl()


def may_follow(address: str, target: str) -> bool:
    """Whether a redirect stays with the server that was agreed to. Google hands its files out from other hosts."""
    try:
        here, there = _checked(address), _checked(target)
    except UserError:
        return False
    if (there.scheme, there.netloc.lower()) == (here.scheme, here.netloc.lower()):
        return True
    if there.scheme != "https" or there.port not in (None, 443):
        return False
    host = there.hostname or ""
    return host == here.hostname or (here.hostname == _GOOGLE and host.endswith(_GOOGLE_FILES))


def _checked(location: str) -> SplitResult:
    hint = "copy the whole link again; it starts with https://"
    try:
        parts = urlsplit(location if "://" in location else f"https://{location}")
        is_sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_sound = False
    # A host in other letters could pass for a familiar one when it is shown for consent.
    if not is_sound or not location.isprintable() or not re.fullmatch(r"[!-\[\]-~]+", parts.netloc):
        raise UserError("import/bad-address", "this is not a web address that can be read", hint=hint)
    if "@" in parts.netloc:
        message = "this address holds a user's name or password, which would be saved with the game"
        raise UserError(
            "import/bad-address", message, hint="share the sheet by link, or download it and import the file"
        )
    return parts
