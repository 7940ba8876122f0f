"""Our half of the site: the engine's wheel, the page's Python, the JavaScript glue and the icons."""

from importlib import resources
from pathlib import Path

from ilha_tools import release
from ilha_tools.site import archives, bytecode, licences, runtime, vendor
from ilha_tools.site.archives import Files

ENGINE = Path(str(resources.files("ilha")))
WEB = Path(str(resources.files("ilha_web")))
STATIC = WEB / "static"
ICONS = ("app-icon.svg", "app-icon-192.png", "app-icon-512.png")
NOT_PYTHON = ("ilha_web/static/", "ilha_web/styles/", "ilha_web/art/")


def wheel_name() -> str:
    return f"ilha-{release.version()}-{bytecode.WHEEL_TAG}.whl"


def assets() -> Files:
    tomli_w = {
        path: code for path, code in vendor.files(vendor.TOMLI_W).items() if path.startswith("tomli_w/")
    }
    web = {path: content for path, content in _under(WEB).items() if not path.startswith(NOT_PYTHON)}
    python = bytecode.compiled(_under(ENGINE) | web | tomli_w, runtime.compiler)
    engine = {path: python.pop(path) for path in list(python) if path.startswith("ilha/")}
    wheel = archives.wheel("ilha", release.version(), bytecode.WHEEL_TAG, engine)
    return {
        "python/engine.whl.pack": archives.gzipped(wheel),
        "python/web.zip.pack": archives.gzipped(archives.stored_zip(python)),
        **{
            f"icons/{name}": (WEB / "art" / name).read_bytes()
            for name in ICONS
            if (WEB / "art" / name).exists()
        },
        **_under(WEB / "art" / "images"),
        **{path: code for path, code in _under(STATIC / "js").items() if not path.endswith(".d.ts")},
        **_under(STATIC / "licences"),
        **licences.assets(),
    }


def _under(folder: Path) -> Files:
    return {f"{folder.name}/{path}": content for path, content in archives.read_folder(folder).items()}
