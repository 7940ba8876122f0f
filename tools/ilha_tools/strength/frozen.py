"""Release 0.1.0's bots as opponents. Their engine is taken from git, and runs in a process of its own."""

import atexit
import io
import subprocess
import sys
import zipfile
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import ilha
from ilha_tools import ToolError

COMMIT = "a775f75"
_SERVER = """
import gc, sys
sys.path.insert(0, sys.argv[1])
import ilha
gc.set_threshold(100_000)
for line in sys.stdin:
    level, seed, code = line.split()
    print(ilha.bot(level, seed=int(seed)).choose(ilha.load(code)), flush=True)
"""


def _engine() -> bytes:
    """From the repository of the current folder, so that the benchmark itself may run from a copy."""
    try:
        top = subprocess.check_output(["git", "rev-parse", "--show-toplevel"], text=True).strip()
        return subprocess.check_output(["git", "archive", "--format=zip", COMMIT, "engine"], cwd=top)
    except (OSError, subprocess.CalledProcessError) as error:
        raise ToolError(f"0.1.0's bots come from git: run this in a clone that holds {COMMIT}") from error


@cache
def _server() -> tuple["subprocess.Popen[str]", "TemporaryDirectory[str]"]:
    folder = TemporaryDirectory()
    zipfile.ZipFile(io.BytesIO(_engine())).extractall(folder.name)
    command = [sys.executable, "-I", "-c", _SERVER, str(Path(folder.name, "engine"))]
    process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    atexit.register(process.communicate)
    return process, folder


def choose(level: str, seed: int, game: ilha.Game) -> str:
    process, _ = _server()
    assert process.stdin and process.stdout
    print(level, seed, game.code(), file=process.stdin, flush=True)
    if not (move := process.stdout.readline().strip()):
        raise ToolError(f"0.1.0's {level} stopped at {game.code()}")
    return move
