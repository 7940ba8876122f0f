"""Compiles Python for the browser, with Pyodide under Node. Compiling is most of a stock page's start-up."""

import tempfile
from collections.abc import Callable
from pathlib import Path

from ilha_tools.site import archives, cache, programs, vendor
from ilha_tools.site.archives import Files

COMPILER = Path(__file__).with_name("compile.mjs")
WHEEL_TAG = f"py{vendor.PYTHON.replace('.', '')}-none-any"
WITHOUT_DOCSTRINGS = 2


def compiled(files: Files, pyodide: Callable[[], Files], optimize: int = 0) -> Files:
    """The same files with a .pyc in place of each .py. `pyodide` gives the compiler, if one is needed."""
    compiler = cache.digest(vendor.PYODIDE.sha256, COMPILER.read_bytes(), str(optimize))
    folder = cache.folder("bytecode")
    cached = {
        name: folder / cache.digest(compiler, name, files[name]) for name in files if name.endswith(".py")
    }
    if stale := {name: files[name] for name, path in cached.items() if not path.is_file()}:
        for name, code in _compile(stale, pyodide(), optimize).items():
            cache.store(cached[name], code)
    others = {name: content for name, content in files.items() if name not in cached}
    return others | {f"{name}c": path.read_bytes() for name, path in cached.items()}


def _compile(sources: Files, pyodide: Files, optimize: int) -> Files:
    with tempfile.TemporaryDirectory() as scratch:
        job = Path(scratch)
        archives.write_folder(job / "pyodide", pyodide)
        (job / "sources.zip").write_bytes(archives.stored_zip(sources))
        programs.run([*programs.node(), COMPILER, job, str(optimize)], "compile the Python for the browser")
        return archives.unzip((job / "compiled.zip").read_bytes())
