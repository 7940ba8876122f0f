"""Finds the files of the standard library that some code imports, by trying it in Pyodide."""

import ast
import json
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import cache as once
from typing import NamedTuple

from ilha_tools.site import archives, bytecode, cache, runtime
from ilha_tools.site.archives import Files

_PROBE = """
import sys


def loaded():
    files = (getattr(module, "__file__", None) or "" for name, module in sys.modules.items() if name != "js")
    return [file.partition(".zip/")[2] for file in files]


core = loaded()
import importlib, json, zipfile
import micropip

zipfile.ZipFile("input.zip").extractall("/tmp")
await micropip.install("emfs:/tmp/probe-1-py3-none-any.whl")
first, later = json.load(open("/tmp/names.json"))
for name in first:
    importlib.import_module(name)
files = loaded()
for name in later:
    importlib.import_module(name)
with zipfile.ZipFile("output.zip", "w") as output:
    output.writestr("files.json", json.dumps([core, files]))
"""


class Needs(NamedTuple):
    """The standard library's files that the page needs, by when it needs them."""

    core: set[str]  # to start Pyodide
    first: set[str]  # besides, to install a wheel and for every import of the first code, in functions too


def needed(first: Files, later: Files) -> Needs:
    """Finds the library files that the first code needs. Fails if any code imports one that is left out."""
    names = json.dumps([sorted(set(_modules(sources))) for sources in (first, later)]).encode()

    def probe() -> bytes:
        wheel = archives.wheel("probe", "1", "py3-none-any", {"probe/__init__.py": b""})
        given = {"names.json": names, "probe-1-py3-none-any.whl": wheel}
        purpose = "import what the page needs (see LEFT_OUT in site/runtime.py)"
        return bytecode.run(_PROBE, given, runtime.compiler(), purpose)["files.json"]

    found = json.loads(cache.remembered(cache.digest(runtime.recipe(), _PROBE, names), probe))
    core, files = map(set(runtime.library()).intersection, found)
    return Needs(core, files - core)


def _modules(sources: Files) -> Iterator[str]:
    for path, source in sources.items():
        if path.endswith(".py"):
            yield from _library_imports(path, source)


@once
def _library_imports(path: str, source: bytes) -> list[str]:
    roots = {*sys.stdlib_module_names, *runtime.PACKAGES, "pyodide"}
    names = _names(ast.walk(ast.parse(source, path)), _is_module)
    return [name for name in names if name.partition(".")[0] in roots]


def _names(nodes: Iterable[ast.AST], is_module: Callable[[str], bool] = bool) -> Iterator[str]:
    """The modules that these statements import. `from a import b` may name a module, or may not."""
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module
            yield from filter(is_module, (f"{node.module}.{alias.name}" for alias in node.names))


def _is_module(name: str) -> bool:
    stem = name.replace(".", "/")
    return not runtime.library().keys().isdisjoint({f"{stem}.pyc", f"{stem}/__init__.pyc"})
