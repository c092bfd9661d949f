"""The server answers its own page alone. Any site that the designer visits can send requests to 127.0.0.1."""

import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cardwright.content.formats.text_file import MAX_FILE_BYTES

_LOCAL_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?", re.IGNORECASE)
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        refusal = _refusal(scope) if scope["type"] == "http" else None
        await (refusal or self._app)(scope, receive, send_guarded)


def _refusal(scope: Scope) -> PlainTextResponse | None:
    headers = Headers(scope=scope)
    host = headers.get("host", "")
    if not _LOCAL_HOST.fullmatch(host):
        return PlainTextResponse("The preview answers only to 127.0.0.1 and localhost.", 403)
    is_foreign = headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
    # A link from anywhere may open the page itself.
    if (is_foreign and scope["path"] != "/") or headers.get("origin", f"http://{host}") != f"http://{host}":
        return PlainTextResponse("The preview answers only its own page.", 403)
    if scope["method"] == "POST":
        if headers.get("content-type") != "application/json":  # which no form on another site can send
            return PlainTextResponse("The preview takes only JSON.", 415)
        length = headers.get("content-length", "")
        if not length.isdecimal() or int(length) > MAX_FILE_BYTES:
            return PlainTextResponse(f"The preview takes at most {MAX_FILE_BYTES // 2**20} MiB.", 413)
    return None
