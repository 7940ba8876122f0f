"""A stock PyScript site to compare Ilha with, and a server that counts and slows what it sends."""

import hashlib
import json
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ilha_tools.site import SiteServer, archives, vendor
from ilha_tools.site.server import SiteHandler

_CHUNK = 16_384
_STOCK_PAGE = """<!doctype html>
<meta charset="utf-8">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import display
display("Hello")
</script>
"""


def write_stock_site(folder: Path) -> None:
    """PyScript and Pyodide as their makers publish them, at Ilha's own pins, printing one line."""
    files = {f"pyodide/{name}": content for name, content in vendor.files(vendor.PYODIDE).items()}
    for name, content in vendor.files(vendor.PYSCRIPT).items():
        if name.startswith("dist/"):
            files[name.replace("dist/", "pyscript/", 1)] = content
    # npm's Pyodide lacks micropip, which PyScript may ask for.
    lock, wheel = json.loads(files["pyodide/pyodide-lock.json"]), vendor.archive(vendor.MICROPIP)
    lock["packages"]["micropip"]["sha256"] = hashlib.sha256(wheel).hexdigest()
    files[f"pyodide/{lock['packages']['micropip']['file_name']}"] = wheel
    files |= {"pyodide/pyodide-lock.json": json.dumps(lock).encode(), "index.html": _STOCK_PAGE.encode()}
    archives.write_folder(folder, files)


class _MeteredHandler(SiteHandler):
    server: "MeteredServer"

    def send_content(self, content: bytes) -> None:
        for start in range(0, len(content), _CHUNK):
            chunk = content[start : start + _CHUNK]
            self.server.wait_to_send(len(chunk))
            self.wfile.write(chunk)


class MeteredServer(SiteServer):
    """A site server that counts the bytes it sends and can limit its bandwidth.

    The limit covers every connection. The browser's own throttling would miss those of the workers.
    """

    def __init__(self, folder: Path) -> None:
        super().__init__(folder, handler=_MeteredHandler)
        self._sent: list[tuple[float, int]] = []
        self._bits_a_second = float("inf")
        self._free_at = 0.0
        self._lock = threading.Lock()

    @contextmanager
    def metering(self, bits_a_second: float) -> Iterator[None]:
        """Start counting afresh, and limit the bandwidth until the block ends."""
        self._sent, self._bits_a_second = [], bits_a_second
        yield
        self._bits_a_second = float("inf")

    def sent_by(self, moment: float) -> int:
        """Bytes, from when metering began until that time on the wall clock."""
        return sum(size for at, size in self._sent if at <= moment)

    def wait_to_send(self, size: int) -> None:
        """Count these bytes, and sleep until the bandwidth allows them."""
        with self._lock:
            self._sent.append((time.time(), size))
            self._free_at = due = max(self._free_at, time.monotonic()) + 8 * size / self._bits_a_second
        time.sleep(max(0, due - time.monotonic()))
