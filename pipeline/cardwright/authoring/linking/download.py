"""Fetching a sheet. Nothing else in the making of cards uses the network."""

import re
import ssl
import threading
import time
from concurrent.futures import Future
from email.utils import collapse_rfc2231_value
from http.client import HTTPException, HTTPResponse
from typing import NamedTuple
from urllib.parse import unquote, urljoin, urlsplit
from urllib.request import HTTPHandler, HTTPSHandler, OpenerDirector, ProxyHandler, Request

import certifi

from cardwright.authoring.linking.addresses import may_follow
from cardwright.authoring.sheets.reading import MOST_BYTES
from cardwright.diagnostics import UserError

#: For the whole download, redirects included.
MOST_SECONDS = 60.0
_MOST_REDIRECTS = 5
_REDIRECTS = (301, 302, 303, 307, 308)
_CHUNK = 2**16
_SIGN_IN_ADDRESS = re.compile(r"//accounts\.|log-?in|sign-?in", re.IGNORECASE)
_WEB_PAGE = re.compile(rb"(?:\xef\xbb\xbf)?\s*<(?:!doctype html|html|head|body|script)", re.IGNORECASE)
_SIGN_IN_PAGE = re.compile(rb"ServiceLogin|accounts\.google\.com|type=.?password|sign.?in|log.?in", re.IGNORECASE)
_SHARE = "in Google Sheets, press Share and choose `Anyone with the link`; or download the sheet and import the file"
_LATER = "check the address and your connection, and try again"


class Download(NamedTuple):
    #: As the server gives it.
    file_name: str
    content: bytes


def download(address: str) -> Download:
    """Raises UserError. A thread does the work, since a socket's time-out is no limit on a reply that trickles."""
    result: Future[Download] = Future()
    deadline = time.monotonic() + MOST_SECONDS

    def work() -> None:
        try:
            result.set_result(_fetch(address, deadline))
        except Exception as error:
            result.set_exception(error)

    threading.Thread(target=work, daemon=True).start()
    host = urlsplit(address).hostname
    try:
        return result.result(MOST_SECONDS)
    except (OSError, HTTPException, ValueError) as error:
        cause = getattr(error, "reason", None) if not isinstance(error, ssl.SSLError) else error
        if isinstance(cause or error, TimeoutError):
            message = f"{host} did not send the sheet within {MOST_SECONDS:g} seconds"
            raise UserError("import/time-out", message, hint=_LATER) from None
        why = "its reply broke off, or is damaged" if isinstance(error, HTTPException) else cause or error
        raise UserError(
            "import/unreachable", f"the sheet could not be fetched from {host}: {why}", hint=_LATER
        ) from None


def _fetch(first: str, deadline: float) -> Download:
    address, opener = first, _opener()
    for _ in range(_MOST_REDIRECTS + 1):
        request = Request(address, headers={"User-Agent": "Cardwright"})
        with opener.open(request, timeout=MOST_SECONDS) as response:
            if response.status not in _REDIRECTS:
                return _read(response, address, deadline)
            target = urljoin(address, response.headers.get("Location", ""))
        shown = target.partition("?")[0][:200]
        if _SIGN_IN_ADDRESS.search(shown) and not _SIGN_IN_ADDRESS.search(first):
            raise _sign_in()
        if not may_follow(first, target) and not may_follow(address, target):
            message = f"this address redirects to another server, which is not followed: {shown}"
            hint = f"if you trust it, import from there instead: {target[:2000]}"
            raise UserError("import/redirect", message, hint=hint)
        address = target
    raise UserError("import/redirect", f"this address redirects more than {_MOST_REDIRECTS} times", hint=_SHARE)


def _opener() -> OpenerDirector:
    """It follows no redirect by itself, sends no cookie or password, and knows only HTTP and HTTPS."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())  # Python on macOS comes with no certificates
    opener = OpenerDirector()
    for handler in (ProxyHandler(), HTTPHandler(), HTTPSHandler(context=context)):
        opener.add_handler(handler)
    return opener


def _read(response: HTTPResponse, address: str, deadline: float) -> Download:
    if response.status in (401, 403):
        raise _sign_in()
    if response.status in (404, 410):
        hint = "copy the link again, and check that the sheet has not been deleted"
        raise UserError("import/unreachable", f"there is no sheet at this address (error {response.status})", hint=hint)
    if response.status != 200:
        message = f"the server did not send the sheet, and gave the code {response.status}"
        raise UserError("import/unreachable", message, hint="try again in a few minutes")
    content = _body(response, deadline)
    if _WEB_PAGE.match(content):
        if _SIGN_IN_PAGE.search(content):
            raise _sign_in()
        hint = "use the link that downloads the file, or that of a Google sheet"
        raise UserError("import/unreadable", "this address gives a web page, and not a sheet", hint=hint)
    named = response.headers.get_params([], "Content-Disposition")
    # Of `filename` and `filename*`, the second keeps the accents. It is the one that is parsed to a tuple.
    names = sorted((value for key, value in named if key == "filename"), key=lambda name: isinstance(name, str))
    name = collapse_rfc2231_value(names[0]) if names else unquote(urlsplit(address).path.rpartition("/")[2])
    return Download(name, content)


def _body(response: HTTPResponse, deadline: float) -> bytes:
    promised, content = response.length or 0, bytearray()
    while max(promised, len(content)) <= MOST_BYTES:
        if time.monotonic() > deadline:
            raise TimeoutError
        if not (chunk := response.read1(_CHUNK)):
            if len(content) < promised:  # half a CSV file reads well, and --prune would delete the rest
                raise HTTPException
            return bytes(content)
        content += chunk
    message = f"the reply from this address is larger than {MOST_BYTES >> 20} MiB"
    raise UserError("import/too-large", message, hint="check the address; or take the pictures out of the sheet")


def _sign_in() -> UserError:
    return UserError("import/sign-in", "this address asks to sign in, so the sheet is not shared by link", hint=_SHARE)
