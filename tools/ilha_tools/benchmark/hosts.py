"""The sites that Ilha is compared with, and a server that counts and slows what it sends."""

import hashlib
import json
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ilha_tools import ToolError, release
from ilha_tools.site import SiteServer, archives, programs, vendor
from ilha_tools.site.server import SiteHandler

_FIRST_RELEASE = "a775f75"  # 0.1.0
_CHUNK = 16_384
_STOCK_PAGE = """<!doctype html>
<meta charset="utf-8">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import display
display("Hello")
</script>
"""


def build_first_release(folder: Path) -> None:
    """From the repository's history, by that release's own builder."""
    if (root := release.checkout()) is None:
        raise ToolError("the benchmark needs a clone of Ilha, with its history")
    with tempfile.TemporaryDirectory() as scratch:
        archive, source = Path(scratch, "source.zip"), Path(scratch, "source")
        programs.run(["git", "archive", "--output", archive, _FIRST_RELEASE], "read 0.1.0 from git", cwd=root)
        archives.write_folder(source, archives.unzip(archive.read_bytes()))
        packages = os.pathsep.join(str(source / name) for name in ("engine", "web", "tools"))
        environment = os.environ | {"PYTHONPATH": packages, "ILHA_QUICK": "1"}
        command = [sys.executable, "-m", "ilha_tools", "build", str(folder)]
        subprocess.run(command, env=environment, stdout=subprocess.DEVNULL, check=True)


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
    """All connections share one line, the workers' too, which the browser's own throttle would miss."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder, handler=_MeteredHandler)
        self._sent: list[tuple[float, int]] = []
        self._bits_a_second = float("inf")
        self._free_at = 0.0
        self._lock = threading.Lock()

    @contextmanager
    def metering(self, bits_a_second: float) -> Iterator[None]:
        self._sent, self._bits_a_second = [], bits_a_second
        yield
        self._bits_a_second = float("inf")

    def sent_by(self, moment: float) -> int:
        """Bytes, from when metering began until that time on the wall clock."""
        return sum(size for at, size in self._sent if at <= moment)

    def wait_to_send(self, size: int) -> None:
        with self._lock:
            self._sent.append((time.time(), size))
            self._free_at = due = max(self._free_at, time.monotonic()) + 8 * size / self._bits_a_second
        time.sleep(max(0, due - time.monotonic()))
