"""The two sites that are compared, and a server that counts and slows what it sends."""

import hashlib
import json
import threading
import time
from pathlib import Path

from ilha_tools.site import SiteServer, vendor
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
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


class _MeteredHandler(SiteHandler):
    server: "MeteredServer"

    def send_content(self, content: bytes) -> None:
        for start in range(0, len(content), _CHUNK):
            chunk = content[start : start + _CHUNK]
            self.server.wait_to_send(len(chunk))
            self.wfile.write(chunk)


class MeteredServer(SiteServer):
    """All connections share one line, the workers' too, which the browser's own throttle would miss."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder, handler=_MeteredHandler)
        self.sent = 0
        self.bits_a_second: float = float("inf")
        self._free_at = 0.0
        self._lock = threading.Lock()

    def wait_to_send(self, size: int) -> None:
        with self._lock:
            self.sent += size
            self._free_at = due = max(self._free_at, time.monotonic()) + 8 * size / self.bits_a_second
        time.sleep(max(0, due - time.monotonic()))
