"""The third-party half of the site: Pyodide, PyScript, micropip and two JavaScript libraries."""

import gzip
import hashlib
import json
import re
import sys
from functools import cache as once
from pathlib import Path

from ilha_tools.site import archives, bytecode, cache, vendor
from ilha_tools.site.archives import Files

# Parts of the standard library that a board game never imports, directly or not.
LEFT_OUT = frozenset(
    """
    __hello__ __phello__ _aix_support _android_support _apple_support _ios_support _osx_support _pydatetime
    _pydecimal _pyio _pyrepl antigravity argparse bdb cProfile cmd compileall configparser ctypes dbm doctest
    filecmp fileinput ftplib getopt getpass imaplib mailbox modulefinder multiprocessing netrc optparse pdb
    pickletools plistlib poplib profile pstats pty pyclbr pydoc pydoc_data sched shelve smtplib socketserver
    sqlite3 symtable tabnanny this timeit trace tty unittest wave wsgiref xml xmlrpc zipapp zoneinfo
    """.split()  # noqa: SIM905
)
KEPT_ENCODINGS = re.compile(r"__init__|aliases|ascii|charmap|cp437|idna|latin_1|punycode|utf_.*|.*_escape")
PYSCRIPT_MODULES = re.compile(r"dist/(core|core-[\w-]+|error-[\w-]+)\.js")
MICROPIP_WHEEL = f"micropip-{vendor.MICROPIP.version}-{bytecode.WHEEL_TAG}.whl"
SOURCE_MAP = re.compile(rb"//# sourceMappingURL=\S+\s*$")


@once
def assets() -> Files:
    """The runtime's files by asset path. They change only with the pins or this recipe."""
    vendor.fetch(vendor.SHIPPED)
    recipe = [Path(__file__), Path(archives.__file__), Path(bytecode.__file__), bytecode.COMPILER]
    key = cache.digest(*(pin.sha256 for pin in vendor.SHIPPED), *(path.read_bytes() for path in recipe))
    return archives.unzip(cache.remembered(key, lambda: archives.stored_zip(_make())))


def compiler() -> Files:
    """A Pyodide for Node that starts as quickly as the page's."""
    pyodide = {path.removeprefix("pyodide/"): content for path, content in assets().items()}
    wanted = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
    stdlib = gzip.decompress(pyodide["python_stdlib.zip.pack"])
    return {name: pyodide[name] for name in wanted} | {"python_stdlib.zip": stdlib}


def is_shipped(stdlib_path: str) -> bool:
    top, _, rest = stdlib_path.removesuffix(".py").partition("/")
    return bool(KEPT_ENCODINGS.fullmatch(rest)) if top == "encodings" else top not in LEFT_OUT


def _make() -> Files:
    print("Compiling Python's library for the browser (once)", file=sys.stderr)
    pyodide, pyscript = vendor.files(vendor.PYODIDE), vendor.files(vendor.PYSCRIPT)
    stdlib = {
        path: code for path, code in archives.unzip(pyodide["python_stdlib.zip"]).items() if is_shipped(path)
    }
    # Pyodide's own modules read their docstrings.
    own = {path: stdlib.pop(path) for path in list(stdlib) if path.startswith(("pyodide/", "_pyodide/"))}
    micropip = {
        path: code for path, code in vendor.files(vendor.MICROPIP).items() if path.startswith("micropip/")
    }
    own = bytecode.compiled(own, lambda: pyodide)
    stdlib = bytecode.compiled(stdlib | micropip, lambda: pyodide, bytecode.WITHOUT_DOCSTRINGS)
    micropip = {path: stdlib.pop(path) for path in list(stdlib) if path.startswith("micropip/")}
    micropip_wheel = archives.wheel("micropip", vendor.MICROPIP.version, bytecode.WHEEL_TAG, micropip)
    scripts = {
        "pyodide/pyodide.mjs": pyodide["pyodide.mjs"],
        "pyodide/pyodide.asm.mjs": pyodide["pyodide.asm.mjs"],
        "morphdom.js": vendor.files(vendor.MORPHDOM)["dist/morphdom-esm.js"],
        "qrcode.js": vendor.files(vendor.QRCODE)["dist/qrcode.mjs"],
    } | {
        f"pyscript/{Path(path).name}": pyscript[path] for path in pyscript if PYSCRIPT_MODULES.fullmatch(path)
    }
    return {path: SOURCE_MAP.sub(b"", script) for path, script in scripts.items()} | {
        "pyodide/pyodide.asm.wasm": pyodide["pyodide.asm.wasm"],
        "pyodide/pyodide-lock.json": _lock_file(pyodide["pyodide-lock.json"], micropip_wheel),
        "pyodide/python_stdlib.zip.pack": archives.gzipped(archives.stored_zip(stdlib | own)),
        "pyodide/micropip.whl.pack": archives.gzipped(micropip_wheel),
    }


def _lock_file(stock: bytes, micropip_wheel: bytes) -> bytes:
    """Pyodide's list of packages, cut down to the one that is served."""
    lock = json.loads(stock)
    sha256 = hashlib.sha256(micropip_wheel).hexdigest()
    ours = {"file_name": MICROPIP_WHEEL, "version": vendor.MICROPIP.version, "sha256": sha256}
    lock["packages"] = {"micropip": lock["packages"]["micropip"] | ours}
    return json.dumps(lock).encode()
