"""The third-party code that the site ships, with the text of each licence."""

from ilha_tools.site import cache, vendor
from ilha_tools.site.archives import Files
from ilha_tools.site.vendor import MICROPIP, MORPHDOM, NOSTR, PYODIDE, PYSCRIPT, QRCODE, TOMLI_W, Pin

_MPL = (MICROPIP, f"micropip-{MICROPIP.version}.dist-info/licenses/LICENSE")

# name, version, licence, and the package and path that hold its text. Texts that no package holds are in
# static/licences. Pyodide's package has none, and micropip's is the same licence from the same authors.
_CREDITS: tuple[tuple[str, str, str, tuple[Pin, str] | None], ...] = (
    ("Python", vendor.PYTHON, "PSF-2.0", None),
    ("Pyodide", PYODIDE.version, "MPL-2.0", _MPL),
    ("PyScript", PYSCRIPT.version, "Apache-2.0", (PYSCRIPT, "LICENSE")),
    ("micropip", MICROPIP.version, "MPL-2.0", _MPL),
    ("tomli-w", TOMLI_W.version, "MIT", (TOMLI_W, f"tomli_w-{TOMLI_W.version}.dist-info/LICENSE")),
    ("morphdom", MORPHDOM.version, "MIT", (MORPHDOM, "LICENSE")),
    ("qrcode-generator", QRCODE.version, "MIT", None),
    ("nostr-tools", NOSTR.version, "Unlicense", (NOSTR, "LICENSE")),
    ("noble-and-scure", "2", "MIT", None),  # inside nostr-tools
)


def listing() -> list[dict[str, str]]:
    """What About shows; `path` is for the asset loader."""
    return [
        {"name": name, "version": version, "licence": licence, "path": _path(name)}
        for name, version, licence, _ in _CREDITS
    ]


def assets() -> Files:
    return {_path(name): _text(*source) for name, _, _, source in _CREDITS if source}


def _path(name: str) -> str:
    return f"licences/{name.lower()}.txt"


def _text(pin: Pin, path: str) -> bytes:
    return cache.remembered(cache.digest(pin.sha256, path), lambda: vendor.files(pin)[path])
