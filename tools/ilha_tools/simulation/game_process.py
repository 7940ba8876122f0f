"""The child process in which a Dask worker plays its games.

A game must have a process to itself. Dask's own threads draw from `random`, which would change the moves
of a bot that uses it, and the engine's caches are not made for threads.
"""

import hashlib
import os
import pickle
import subprocess
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

import ilha
from ilha.text import Translator
from ilha_tools import ToolError
from ilha_tools.simulation import games
from ilha_tools.simulation.games import Match, Outcome


class GameProcess:
    """A child process that plays one game at a time. It ends by itself when its parent does.

    It is not one of `multiprocessing`'s, since Dask's workers may not start those.
    """

    def __init__(self) -> None:
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
        pipe = subprocess.PIPE
        self._child = subprocess.Popen(
            [sys.executable, "-m", __name__], stdin=pipe, stdout=pipe, env=environment
        )

    def play(self, match: Match, digest: str) -> Outcome:
        """Play a game, or raise a ToolError. `digest` is the `engine_digest` that the child must have."""
        assert self._child.stdin and self._child.stdout
        try:
            pickle.dump((match, digest), self._child.stdin)
            self._child.stdin.flush()
            answer: Outcome | ToolError = pickle.load(self._child.stdout)
        except (EOFError, OSError):
            self.stop()
            answer = ToolError(Translator(match.language).say("cli.cluster-worker-died"))
        if isinstance(answer, ToolError):
            raise answer
        return answer

    def is_running(self) -> bool:
        return self._child.poll() is None

    def stop(self) -> None:
        self._child.kill()
        self._child.wait()


@cache
def engine_digest() -> str:
    """A hash of the engine's code and weights. A worker with another one would play other games."""
    folder, sha = Path(ilha.__file__).parent, hashlib.sha256()
    paths = (path for suffix in ("py", "json") for path in folder.rglob(f"[!.]*.{suffix}"))
    for path in sorted(paths, key=Path.as_posix):
        sha.update(path.read_bytes().replace(b"\r", b""))  # git on Windows may change the line ends
    return sha.hexdigest()


def _answer(match: Match, digest: str) -> Outcome | ToolError:
    if digest != engine_digest():
        return ToolError(Translator(match.language).say("cli.other-engine"))
    try:
        return games.play(match)
    except ToolError as error:
        return error


def _serve() -> None:
    # The errors all mean that the parent is gone, or is about to be.
    with suppress(EOFError, BrokenPipeError, KeyboardInterrupt), os.fdopen(os.dup(1), "wb") as answers:
        os.dup2(2, 1)  # whatever a bot prints must not get among the answers
        while True:
            pickle.dump(_answer(*pickle.load(sys.stdin.buffer)), answers)
            answers.flush()


if __name__ == "__main__":
    _serve()
