"""Finds the page's style sheets, puts them in order and bundles them into one.

Sheets are ordered by `LAYERS`, and within a layer by path, with any base.css first. A sheet that another
one names in an `@import` comes just before that one instead.
"""

import posixpath
import re
from collections.abc import Iterator, Mapping

from ilha.registry import GAMES
from ilha_tools import ToolError
from ilha_tools.site import app, esbuild
from ilha_tools.site.archives import Files

# The top folders of the web package that may hold style sheets. A later one overrides an earlier one.
LAYERS = ("platform", "ui", "table", "games", "features", "app")
_IMPORT = re.compile(r'^@import "([^"]+)";', re.M)
_IMAGE = re.compile(r"""url\(["']?(?:[\w.-]+/)*([\w-]+\.svg)["']?\)""")
_COVER = '[data-opening="{0}"] #boot-cover::before {{ background-image: url("{0}-cover.svg"); }}'


def sheet(urls: Mapping[str, str]) -> str:
    """The site's one minified style sheet. `urls` says where each image is, by asset path."""
    sources = app.sources(".css")
    entry = "".join(f'@import "./{path}";\n' for path in _top_level(sources)) + _covers()
    bundled = esbuild.bundle(sources | {"all.css": entry.encode()}, "all.css", "--minify", "--external:*.svg")
    return _with_image_urls(bundled["all.css"].decode(), urls)


def unbundled_sheet(urls: Mapping[str, str]) -> str:
    """The same rules, joined without esbuild, for a notebook: it must not need Node or a network."""
    sources = app.sources(".css")

    def texts(path: str) -> Iterator[str]:
        for imported in _imports(sources, path):
            yield from texts(imported)
        yield _IMPORT.sub("", sources[path].decode())

    return _with_image_urls("\n".join(text for path in _top_level(sources) for text in texts(path)), urls)


def _top_level(sources: Files) -> list[str]:
    """The sheets that no other imports, in order."""
    imported = {name for path in sources for name in _imports(sources, path)}
    return sorted(sources.keys() - imported, key=_rank)


def _rank(path: str) -> tuple[int, bool, str]:
    layer = path.partition("/")[0]
    if layer not in LAYERS:
        raise ToolError(f"the style sheet {path} must be in one of these folders: {', '.join(LAYERS)}")
    return LAYERS.index(layer), posixpath.basename(path) != "base.css", path


def _imports(sources: Files, path: str) -> list[str]:
    names = _IMPORT.findall(sources[path].decode())
    return [posixpath.normpath(posixpath.join(posixpath.dirname(path), name)) for name in names]


def _covers() -> str:
    return "\n".join(map(_COVER.format, GAMES))


def _with_image_urls(css: str, urls: Mapping[str, str]) -> str:
    """Point each url() at the built image, which is known by its file name alone."""

    def located(reference: re.Match[str]) -> str:
        if (url := urls.get(f"images/{reference[1]}")) is None:
            raise ToolError(f"a style sheet names the image {reference[1]}, which does not exist")
        return f'url("{url}")'

    return _IMAGE.sub(located, css)
