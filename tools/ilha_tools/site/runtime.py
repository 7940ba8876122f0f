"""The third-party half of the site: Pyodide, PyScript, micropip and a few libraries."""

import json
import re
import sys
from collections.abc import Callable
from functools import cache as once
from pathlib import Path

from ilha_tools.site import archives, bytecode, cache, vendor
from ilha_tools.site.archives import Files

# By asset path. Only those in `page.PRELOADED` are fetched before they are asked for.
SCRIPTS = {
    "pyodide/pyodide.js": (vendor.PYODIDE, "pyodide.mjs"),  # many hosts do not know that .mjs is JavaScript
    "pyodide/pyodide.asm.js": (vendor.PYODIDE, "pyodide.asm.mjs"),
    "morphdom.js": (vendor.MORPHDOM, "dist/morphdom-esm.js"),
    "screenshot.js": (vendor.SCREENSHOT, "dist/index.mjs"),
    "qrcode.js": (vendor.QRCODE, "dist/qrcode.mjs"),
}
# By the name that is imported. Each comes with the first board only if that board's code imports it.
PACKAGES = {"micropip": vendor.MICROPIP, "tomli_w": vendor.TOMLI_W, "charset_normalizer": vendor.CHARSETS}

# Parts of the standard library that are never sent. The build fails if Ilha imports one, directly or not.
LEFT_OUT = frozenset(
    """
    __hello__ __phello__ _aix_support _android_support _apple_support _ios_support _osx_support _pydatetime
    _pydecimal _pyio _pyrepl antigravity argparse bdb cProfile cmd compileall configparser ctypes dbm doctest
    filecmp fileinput ftplib getopt getpass imaplib mailbox modulefinder multiprocessing netrc optparse pdb
    pickletools plistlib poplib profile pstats pty pyclbr pydoc pydoc_data sched shelve smtplib socketserver
    sqlite3 symtable tabnanny this timeit trace tty unittest wave wsgiref xml xmlrpc zipapp zoneinfo
    """.split()  # noqa: SIM905
)
PYSCRIPT_MODULES = re.compile(r"dist/(core|core-[\w-]+|error-[\w-]+)\.js")
# Chromium then compiles a script's functions on another thread as it arrives, not each at its first call.
_COMPILE_EAGERLY = b"//# allFunctionsCalledOnLoad\n"
SOURCE_MAP = re.compile(rb"//# sourceMappingURL=\S+\s*$")


@once
def assets() -> Files:
    """The files that the browser runs itself, by asset path."""
    return _remembered(_assets)


@once
def library() -> Files:
    """The standard library and `PACKAGES`, compiled."""
    return _remembered(_library)


@once
def pyscript_sources() -> Files:
    """The package that PyScript writes into Python's home folder at each start."""
    return _remembered(_pyscript_sources)


def compiler() -> Files:
    """A Pyodide for Node that has the page's library, and starts as quickly."""
    pyodide = {path.removeprefix("pyodide/"): content for path, content in assets().items()}
    return {
        "pyodide.mjs": pyodide["pyodide.js"],
        "pyodide.asm.mjs": pyodide["pyodide.asm.js"],
        "pyodide.asm.wasm": pyodide["pyodide.asm.wasm"],
        "pyodide-lock.json": pyodide["pyodide-lock.json"],
        "python_stdlib.zip": archives.stored_zip(library()),
    }


@once
def recipe() -> str:
    """A cache key that changes with anything that this module's results depend on."""
    files = (__file__, archives.__file__, bytecode.__file__, bytecode.RUNNER)
    sources = (Path(file).read_bytes() for file in files)
    return cache.digest(*(pin.sha256 for pin in vendor.SHIPPED), *sources)


def _remembered(make: Callable[[], Files]) -> Files:
    vendor.fetch(vendor.SHIPPED)
    key = cache.digest(recipe(), make.__name__)
    return archives.unzip(cache.remembered(key, lambda: archives.stored_zip(make())))


def _assets() -> Files:
    pyodide, pyscript = vendor.files(vendor.PYODIDE), vendor.files(vendor.PYSCRIPT)
    scripts = {path: vendor.files(pin)[inside] for path, (pin, inside) in SCRIPTS.items()} | {
        f"pyscript/{Path(path).name}": pyscript[path] for path in pyscript if PYSCRIPT_MODULES.fullmatch(path)
    }
    # It is published as a classic script.
    scripts["nostr.js"] = vendor.files(vendor.NOSTR)["lib/nostr.bundle.js"] + b"export default NostrTools;\n"
    lock = json.loads(pyodide["pyodide-lock.json"])
    lock["packages"] = {"micropip": lock["packages"]["micropip"]}
    at_start = [path for path in scripts if path.startswith(("pyodide/", "pyscript/"))]
    scripts |= {path: _COMPILE_EAGERLY + scripts[path] for path in at_start}
    return {path: SOURCE_MAP.sub(b"", script) for path, script in scripts.items()} | {
        "pyodide/pyodide.asm.wasm": pyodide["pyodide.asm.wasm"],
        "pyodide/pyodide-lock.json": json.dumps(lock).encode(),
    }


def _library() -> Files:
    print("Compiling Python's library for the browser (once)", file=sys.stderr)
    pyodide = vendor.files(vendor.PYODIDE)
    sources = {
        path: code
        for path, code in archives.unzip(pyodide["python_stdlib.zip"]).items()
        if path.removesuffix(".py").partition("/")[0] not in LEFT_OUT
    }
    for name, pin in PACKAGES.items():
        sources |= {path: code for path, code in vendor.files(pin).items() if path.startswith(f"{name}/")}
    # Pyodide's own modules read their docstrings.
    own = {path: sources.pop(path) for path in list(sources) if path.startswith(("pyodide/", "_pyodide/"))}
    return bytecode.compiled(own, lambda: pyodide) | bytecode.compiled(
        sources, lambda: pyodide, bytecode.WITHOUT_DOCSTRINGS
    )


def _pyscript_sources() -> Files:
    module = vendor.files(vendor.PYSCRIPT)["src/stdlib/pyscript.js"].decode()
    sources = json.loads(module[module.index("{") : module.rindex("}") + 1])["pyscript"]
    return {f"pyscript/{name}": source.encode() for name, source in sources.items()}
