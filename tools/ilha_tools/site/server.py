"""A static server on 127.0.0.1 that answers as GitHub Pages does: gzip, ETags and any sub-path."""

import contextlib
import sys
import threading
from collections.abc import Iterator
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Self
from urllib.parse import unquote, urlsplit

from ilha_tools.site import archives, cache

# The system's own table is often wrong about modules and WebAssembly.
COMPRESSIBLE_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".xml": "application/xml",
    ".webmanifest": "application/manifest+json",
}
TYPES = COMPRESSIBLE_TYPES | {".png": "image/png"}


class SiteHandler(BaseHTTPRequestHandler):
    """Answers GET and HEAD with the files of its server's folder."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: "SiteServer"

    def do_GET(self) -> None:
        self.send_content(self._send_head())

    def do_HEAD(self) -> None:
        self._send_head()

    def send_content(self, content: bytes) -> None:
        self.wfile.write(content)

    def log_message(self, format: str, *args: Any) -> None:
        """Keep the terminal quiet."""

    def _send_head(self) -> bytes:
        path = self.server.locate(unquote(urlsplit(self.path).path))
        if path is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        content = path.read_bytes()
        tag = f'"{cache.digest(content)}"'
        unchanged = self.headers["If-None-Match"] == tag
        self.send_response(HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK)
        self.send_header("ETag", tag)
        self.send_header("Cache-Control", "no-cache" if path.parent == self.server.root else "max-age=600")
        if not unchanged:
            if path.suffix in COMPRESSIBLE_TYPES and "gzip" in self.headers.get("Accept-Encoding", ""):
                content = archives.gzipped(content)
                self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Type", TYPES.get(path.suffix, "application/octet-stream"))
            self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        return b"" if unchanged else content


class SiteServer(ThreadingHTTPServer):
    """Serves a folder on 127.0.0.1, under the path `prefix`. Port 0 takes a free one."""

    request_queue_size = 64

    def __init__(
        self, folder: Path, *, port: int = 0, prefix: str = "/", handler: type[SiteHandler] = SiteHandler
    ) -> None:
        # On Windows the option would let a second server take a port that is in use.
        self.allow_reuse_address = sys.platform != "win32"
        super().__init__(("127.0.0.1", port), handler)
        self.root = folder.resolve()
        self.prefix = prefix

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_port}{self.prefix}"

    def locate(self, url_path: str) -> Path | None:
        """The file that a URL's path names, or None if the folder holds no such file."""
        if not url_path.startswith(self.prefix) or "\0" in url_path:
            return None
        name = url_path.removeprefix(self.prefix) + ("index.html" if url_path.endswith("/") else "")
        with contextlib.suppress(OSError):  # a name that is too long, for one
            path = (self.root / name).resolve()
            if path.is_relative_to(self.root) and path.is_file():
                return path
        return None

    @contextlib.contextmanager
    def running(self) -> Iterator[Self]:
        """Serve from a thread until the block ends."""
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield self
        finally:
            self.shutdown()
            self.server_close()

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a closed tab is no fault
            super().handle_error(request, client_address)
