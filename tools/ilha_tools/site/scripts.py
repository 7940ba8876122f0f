"""Bundles the page's JavaScript.

Entry points are found by file name, in any folder of the web package. Besides `ENTRY_POINTS`, each file
called NAME.entry.js is one: it becomes js/NAME.js, which the page loads with `host.module`.
"""

import json
import posixpath

from ilha_tools import ToolError
from ilha_tools.site import app, esbuild
from ilha_tools.site.archives import Files

# The page runs these at every start. PyScript loads the second by its URL.
AT_START = ("boot.js", "interpreter.js")
ENTRY_POINTS = (*AT_START, "bot-worker.js")
ENTRY_SUFFIX = ".entry.js"
# Names are kept, so that an error's stack trace can be read.
_MINIFY = ("--minify-whitespace", "--minify-syntax")


def assets() -> Files:
    """The bundled modules by asset path: the entry points, and the chunks that they import."""
    return {f"js/{name}": code for name, code in _modules().items() if name != esbuild.METAFILE}


def needed_at_start() -> list[str]:
    """The asset paths of `AT_START` and of every chunk that those import statically."""
    outputs = json.loads(_modules()[esbuild.METAFILE])["outputs"]
    needed = [f"{esbuild.OUTPUT_FOLDER}/{name}" for name in AT_START]
    for path in needed:  # the list grows while it is walked
        static = (one["path"] for one in outputs[path]["imports"] if one["kind"] == "import-statement")
        needed += [chunk for chunk in static if chunk not in needed]
    return [f"js/{posixpath.basename(path)}" for path in needed]


def inlined(name: str) -> str:
    """The module with this file name and its imports as one classic script, for a <script> or a worker."""
    sources = app.sources(".js")
    strict = '--tsconfig-raw={"compilerOptions":{"alwaysStrict":true}}'
    return esbuild.bundle(sources, _find(sources, name), "--format=iife", strict, *_MINIFY)[name].decode()


def _modules() -> Files:
    sources = app.sources(".js")
    optional = [posixpath.basename(path) for path in sources if path.endswith(ENTRY_SUFFIX)]
    entries = (f"{name.partition('.')[0]}={_find(sources, name)}" for name in (*ENTRY_POINTS, *optional))
    return esbuild.bundle(sources, *entries, "--format=esm", "--splitting", *_MINIFY)


def _find(sources: Files, name: str) -> str:
    paths = [path for path in sources if posixpath.basename(path) == name]
    if len(paths) != 1:
        raise ToolError(f"exactly one script must be called {name}, but {len(paths)} are: {paths}")
    return paths[0]
