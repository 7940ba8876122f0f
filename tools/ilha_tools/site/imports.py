"""Which of the library's files some code needs, found by importing them in Pyodide."""

import ast
import json
import sys
from collections.abc import Iterator

from ilha_tools.site import archives, bytecode, cache, runtime
from ilha_tools.site.archives import Files

_PROBE = """
import importlib, json, sys, zipfile
import micropip

zipfile.ZipFile("input.zip").extractall("/tmp")
await micropip.install("emfs:/tmp/probe-1-py3-none-any.whl")
first, later = json.load(open("/tmp/names.json"))
for name in first:
    importlib.import_module(name)
files = [getattr(module, "__file__", None) or "" for name, module in sys.modules.items() if name != "js"]
for name in later:
    importlib.import_module(name)
with zipfile.ZipFile("output.zip", "w") as output:
    output.writestr("files.json", json.dumps([file.partition(".zip/")[2] for file in files]))
"""


def needed(first: Files, later: Files) -> set[str]:
    """The files that starting, installing a wheel and every import in `first` load, in functions too.

    Fails if either imports something that the library leaves out.
    """
    names = json.dumps([sorted(set(_modules(sources))) for sources in (first, later)]).encode()

    def probe() -> bytes:
        wheel = archives.wheel("probe", "1", "py3-none-any", {"probe/__init__.py": b""})
        given = {"names.json": names, "probe-1-py3-none-any.whl": wheel}
        purpose = "import what the page needs (see LEFT_OUT in site/runtime.py)"
        return bytecode.run(_PROBE, given, runtime.compiler(), purpose)["files.json"]

    files = json.loads(cache.remembered(cache.digest(runtime.recipe(), _PROBE, names), probe))
    return set(runtime.library()).intersection(files)


def _modules(sources: Files) -> Iterator[str]:
    roots = {*sys.stdlib_module_names, *runtime.PACKAGES, "pyodide"}
    for path, source in sources.items():
        if path.endswith(".py"):
            yield from (name for name in _imported(source, path) if name.partition(".")[0] in roots)


def _imported(source: bytes, path: str) -> Iterator[str]:
    for node in ast.walk(ast.parse(source, path)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module
            members = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from filter(_is_module, members)


def _is_module(name: str) -> bool:
    stem = name.replace(".", "/")
    return not runtime.library().keys().isdisjoint({f"{stem}.pyc", f"{stem}/__init__.pyc"})
