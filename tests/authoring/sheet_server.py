"""A server on the loopback that hands out sheets as Google Sheets does.

The page of a sheet is HTML. Its export redirects, with 307, to an address that sends the file under the sheet's title.
A sheet that is not shared redirects to a sign-in page.
"""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import quote

KEY = "1Ab_c-9"
EXPORT = f"/spreadsheets/d/{KEY}/export?format=xlsx"


class SheetServer(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.root = f"http://127.0.0.1:{self.server_port}"
        self.link = f"{self.root}/spreadsheets/d/{KEY}/edit?usp=sharing#gid=0"
        #: By path: a status, headers and a body; or a function that is given the handler.
        self.replies = {}
        self.requests = []
        self.closing = threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def share(self, workbook, title="Bugs"):
        names = f"filename=\"{title.encode('ascii', 'ignore').decode()}.xlsx\"; filename*=UTF-8''{quote(title)}.xlsx"
        self.replies[EXPORT] = 307, {"Location": f"{self.root}/export/abc?format=xlsx"}, b""
        self.replies["/export/abc?format=xlsx"] = 200, {"Content-Disposition": f"attachment; {names}"}, workbook

    def server_close(self):
        self.closing.set()
        self.shutdown()
        super().server_close()

    def handle_error(self, request, client_address):
        """A client that has refused a reply hangs up."""


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        reply = self.server.replies.get(self.path, (404, {}, b"<!DOCTYPE html>Sorry"))
        reply(self) if callable(reply) else self.send(*reply)

    def send(self, status, headers, body):
        self.send_response(status)
        for name, value in ({"Content-Length": len(body)} | headers).items():
            if value is not None:
                self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass
