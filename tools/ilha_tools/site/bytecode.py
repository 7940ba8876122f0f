"""Compiles Python for the browser, with Pyodide under Node. Compiling is most of a stock page's start-up."""

import tempfile
from collections.abc import Callable
from pathlib import Path

from ilha_tools.site import archives, cache, programs, vendor
from ilha_tools.site.archives import Files

RUNNER = Path(__file__).with_name("run.mjs")
DIGITS = vendor.PYTHON.replace(".", "")
WHEEL_TAG = f"py{DIGITS}-none-any"
WITHOUT_DOCSTRINGS = 2

_COMPILE = """
import importlib.util, marshal, zipfile

UNCHECKED_HASH = (1).to_bytes(4, "little")
faults = []
with zipfile.ZipFile("input.zip") as sources, zipfile.ZipFile("output.zip", "w") as compiled:
    for name in sources.namelist():
        source = sources.read(name)
        try:
            code = compile(source, name, "exec", dont_inherit=True, optimize=%d)
        except SyntaxError as error:
            faults.append(f"{name}, line {error.lineno}: {error.msg}")
            continue
        header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + importlib.util.source_hash(source)
        compiled.writestr(name, header + marshal.dumps(code))
"\\n".join(faults)
"""


def compiled(files: Files, pyodide: Callable[[], Files], optimize: int = 0) -> Files:
    """The same files with a .pyc in place of each .py. `pyodide` gives the compiler, if one is needed."""
    script = _COMPILE % optimize
    compiler = cache.digest(vendor.PYODIDE.sha256, script, RUNNER.read_bytes())
    folder = cache.folder("bytecode")
    cached = {
        name: folder / cache.digest(compiler, name, files[name]) for name in files if name.endswith(".py")
    }
    if stale := {name: files[name] for name, path in cached.items() if not path.is_file()}:
        for name, code in run(script, stale, pyodide(), "compile the Python for the browser").items():
            cache.store(cached[name], code)
    others = {name: content for name, content in files.items() if name not in cached}
    return others | {f"{name}c": path.read_bytes() for name, path in cached.items()}


def run(script: str, given: Files, pyodide: Files, purpose: str) -> Files:
    """Run a script in Pyodide, as run.mjs describes."""
    with tempfile.TemporaryDirectory() as scratch:
        job = Path(scratch)
        archives.write_folder(job / "pyodide", pyodide)
        archives.write_folder(job, {"script.py": script.encode(), "input.zip": archives.stored_zip(given)})
        programs.run([*programs.node(), RUNNER, job], purpose)
        return archives.unzip((job / "output.zip").read_bytes())
