"""The third-party code that the site ships, with the text of each licence."""

from ilha_tools.site import cache, vendor
from ilha_tools.site.archives import Files
from ilha_tools.site.vendor import (
    CHARSETS,
    HUNINN,
    MICROPIP,
    MORPHDOM,
    NOSTR,
    PYODIDE,
    PYSCRIPT,
    QRCODE,
    SCREENSHOT,
    TOMLI_W,
    Pin,
)

_MPL = (MICROPIP, f"micropip-{MICROPIP.version}.dist-info/licenses/LICENSE")

# name, version, licence, and the package and path that hold its text. Texts that no package holds are in
# static/licences. Pyodide's package has none, and micropip's is the same licence from the same authors.
# An entry with no version lists what the one above it bundles.
_CREDITS: tuple[tuple[str, str, str, tuple[Pin, str] | None], ...] = (
    ("Python", vendor.PYTHON, "PSF-2.0", None),
    ("Pyodide", PYODIDE.version, "MPL-2.0", _MPL),
    ("Emscripten, musl, zlib…", "", "MIT, BSD, Zlib", None),
    ("PyScript", PYSCRIPT.version, "Apache-2.0", (PYSCRIPT, "LICENSE")),
    ("polyscript, coincident…", "", "Apache-2.0, MIT, ISC", None),
    ("micropip", MICROPIP.version, "MPL-2.0", _MPL),
    ("packaging, mousebender", "", "BSD", None),
    ("tomli-w", TOMLI_W.version, "MIT", (TOMLI_W, f"tomli_w-{TOMLI_W.version}.dist-info/LICENSE")),
    (
        "charset-normalizer",
        CHARSETS.version,
        "MIT",
        (CHARSETS, f"charset_normalizer-{CHARSETS.version}.dist-info/licenses/LICENSE"),
    ),
    ("morphdom", MORPHDOM.version, "MIT", (MORPHDOM, "LICENSE")),
    ("modern-screenshot", SCREENSHOT.version, "MIT", (SCREENSHOT, "LICENSE")),
    ("qrcode-generator", QRCODE.version, "MIT", None),
    ("nostr-tools", NOSTR.version, "Unlicense", (NOSTR, "LICENSE")),
    ("noble-and-scure", "2", "MIT", None),  # inside nostr-tools
    ("Huninn", HUNINN.version, "OFL-1.1", (HUNINN, "LICENSE")),
)
# MPL-2.0 asks that whoever gets the compiled form is told where the source is.
_SOURCES = {
    "Pyodide": "https://github.com/pyodide/pyodide",
    "micropip": "https://github.com/pyodide/micropip",
}


def listing() -> list[dict[str, str]]:
    """The entries that the About dialog lists; `path` is for the asset loader."""
    return [
        {
            "name": name,
            "version": version,
            "licence": licence,
            "path": _path(name),
            "source": _SOURCES.get(name, ""),
        }
        for name, version, licence, _ in _CREDITS
    ]


def assets() -> Files:
    return {
        _path(name): _pointer(name, version) + _text(*text) for name, version, _, text in _CREDITS if text
    }


def _pointer(name: str, version: str) -> bytes:
    if name not in _SOURCES:
        return b""
    return f"The source code of {name} {version} is at {_SOURCES[name]}\n\n".encode()


def _path(name: str) -> str:
    return f"licences/{name.partition(',')[0].lower()}.txt"


def _text(pin: Pin, path: str) -> bytes:
    return cache.remembered(cache.digest(pin.sha256, path), lambda: vendor.files(pin)[path])
