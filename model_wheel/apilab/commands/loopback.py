"""HTTP/1.1 in front of a model, for this computer only."""

import os
import re
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from threading import Lock

from apilab.core.http import Request, Response
from apilab.core.strict_json import MAX_BYTES
from apilab.livraria.wire import dumps

ADDRESS = "127.0.0.1"
MAX_BODY_BYTES = MAX_BYTES
MAX_LINE_BYTES = 8192
LINGER_SECONDS = 2

# A web page can point a name of its own at 127.0.0.1, but its requests still carry that name.
_OWN_HOST = re.compile(r"(?:localhost|127\.0\.0\.1)(?::[0-9]{1,5})?", re.IGNORECASE | re.ASCII)
_ABSOLUTE_FORM = re.compile(r"http://([^/?]*)/?(.*)", re.IGNORECASE)
_LENGTH = re.compile(r"[0-9]{1,20}")
_CHUNK_SIZE = re.compile(rb"([0-9A-Fa-f]{1,16})[ \t]*(?:;.*)?\r\n")


class Refusal(Exception):
    """A request that does not reach the model."""

    def __init__(self, reason: str, status: HTTPStatus = HTTPStatus.BAD_REQUEST) -> None:
        super().__init__(reason)
        self.status = status


class LoopbackServer(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = socket.SOMAXCONN
    # On Windows this option would let a second server take a busy port.
    allow_reuse_address = os.name != "nt"

    def __init__(self, port: int, model: Callable[[Request], Response]) -> None:
        super().__init__((ADDRESS, port), _Connection)
        self._model, self._turn = model, Lock()

    def answer(self, request: Request) -> Response:
        """Each connection has a thread, and the model knows nothing of threads."""
        with self._turn:
            return self._model(request)


class _Connection(BaseHTTPRequestHandler):
    server: LoopbackServer
    protocol_version = default_request_version = "HTTP/1.1"
    timeout = 120
    disable_nagle_algorithm = True
    error_content_type = "text/plain; charset=utf-8"
    error_message_format = "%(explain)s\n"

    def __getattr__(self, name: str) -> Callable[[], None]:
        """The base class looks for do_METHOD. Which methods exist is for the model to say."""
        if name.startswith("do_"):
            return self._exchange
        raise AttributeError(name)

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def handle_expect_100(self) -> bool:
        """Put off to `_body`, so that a client is not asked for a body that will be refused."""
        return True

    def version_string(self) -> str:
        return "apilab"

    def log_message(self, format: str, *args: object) -> None:
        """The client already shows each exchange."""

    def _exchange(self) -> None:
        try:
            request = self._request()
        except Refusal as refusal:
            self.send_error(refusal.status, explain=str(refusal))
            self._linger()
        else:
            self._send(self.server.answer(request))

    def _request(self) -> Request:
        headers = {name.lower(): self._field(name) for name in self.headers}
        target, hosts = self.path, [self._field("Host")]
        if absolute := _ABSOLUTE_FORM.fullmatch(target):  # RFC 9112, section 3.2.2.
            target, headers["host"] = f"/{absolute[2]}", absolute[1]
            hosts.append(absolute[1])
        if not all(map(_OWN_HOST.fullmatch, hosts)):
            raise Refusal(f"The Host header must name localhost or {ADDRESS}.")
        try:
            return Request(self.command, target.encode("latin-1").decode(), headers, self._body().decode())
        except UnicodeDecodeError:
            raise Refusal("The request is not valid UTF-8.") from None

    def _field(self, name: str) -> str:
        return ", ".join(value.strip() for value in self.headers.get_all(name, []))

    def _body(self) -> bytes:
        """RFC 9112, section 6.3."""
        chunked = "Transfer-Encoding" in self.headers
        if chunked and self._field("Transfer-Encoding").lower() != "chunked":
            raise Refusal("The only Transfer-Encoding here is chunked.")
        length = self._field("Content-Length") if "Content-Length" in self.headers else None
        if length is not None and (chunked or not _LENGTH.fullmatch(length)):
            raise Refusal("Content-Length must be one number, and cannot go with Transfer-Encoding.")
        size = _within_limit(int(length or 0))
        if self._field("Expect").lower() == "100-continue" and self.request_version != "HTTP/1.0":
            super().handle_expect_100()
        return self._chunks() if chunked else self._exactly(size)

    def _chunks(self) -> bytes:
        body = bytearray()
        while size := self._chunk_size():
            _within_limit(len(body) + size)
            body += self._exactly(size)
            if self._exactly(2) != b"\r\n":
                raise Refusal("A chunk is longer than its stated size.")
        total = len(body)
        while trailer := self.rfile.readline(MAX_LINE_BYTES).strip():
            total = _within_limit(total + len(trailer))
        return bytes(body)

    def _chunk_size(self) -> int:
        if not (line := _CHUNK_SIZE.fullmatch(self.rfile.readline(MAX_LINE_BYTES))):
            raise Refusal("A chunk must start with its size in hexadecimal.")
        return int(line[1], 16)

    def _exactly(self, size: int) -> bytes:
        content = self.rfile.read(size)
        if len(content) < size:
            raise Refusal("The body is shorter than its stated size.")
        return content

    def _send(self, response: Response) -> None:
        content = b"" if response.body is None else dumps(response.body).encode()
        self.send_response(response.status)
        for name, value in response.headers.items():
            self.send_header(name, value)
        if response.status != HTTPStatus.NO_CONTENT:
            self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(content)

    def _linger(self) -> None:
        """To close on unread bytes would reset the connection and lose the answer (RFC 9112, section 9.6)."""
        deadline = time.monotonic() + LINGER_SECONDS
        with suppress(OSError):
            self.connection.shutdown(socket.SHUT_WR)
            self.connection.settimeout(LINGER_SECONDS)
            while time.monotonic() < deadline and self.connection.recv(MAX_BODY_BYTES):
                pass


def _within_limit(size: int) -> int:
    if size > MAX_BODY_BYTES:
        raise Refusal(f"A body may have at most {MAX_BODY_BYTES} bytes.", HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
    return size
