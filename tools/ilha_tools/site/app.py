"""Finds Ilha's own files, and lists those that the site ships unchanged."""

from importlib import resources
from pathlib import Path

from ilha_tools.site import archives
from ilha_tools.site.archives import Files

ENGINE = Path(str(resources.files("ilha")))
WEB = Path(str(resources.files("ilha_web")))
STATIC = WEB / "static"
ICONS = ("app-icon.svg", "app-icon-192.png", "app-icon-512.png")


def assets() -> Files:
    """The icons, images and licence texts, by asset path."""
    return {
        **{f"icons/{name}": (STATIC / "icons" / name).read_bytes() for name in ICONS},
        **images(),
        **under(STATIC / "licences"),
    }


def images() -> Files:
    """The pictures in every `art/images` folder of the web package, by asset path."""
    return {f"images/{path.name}": path.read_bytes() for path in sorted(WEB.rglob("art/images/*.svg"))}


def sprite_sheets() -> list[Path]:
    """The SVG files that the page holds inline: those that lie directly in an `art` folder."""
    return sorted(WEB.rglob("art/*.svg"))


def sources(suffix: str) -> Files:
    """The web package's files with this suffix, by their path inside it."""
    paths = sorted(path.relative_to(WEB).as_posix() for path in WEB.rglob(f"[!.]*{suffix}"))
    return {path: (WEB / path).read_bytes() for path in paths}


def static(name: str) -> str:
    return (STATIC / name).read_text("utf-8")


def under(folder: Path) -> Files:
    """The folder's files, by paths that begin with its name."""
    return {f"{folder.name}/{path}": content for path, content in archives.read_folder(folder).items()}
