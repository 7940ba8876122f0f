"""Other versions of Ilha, taken from git, for the benchmarks to compare this one with."""

import os
import tempfile
import tomllib
from pathlib import Path

from ilha_tools import ToolError, release
from ilha_tools.site import archives, cache, programs

_PACKAGE_FOLDERS = ("engine", "web", "tools")


def last_release() -> str:
    """The git ref of the last release, as pyproject.toml records it."""
    settings = tomllib.loads((_root() / "pyproject.toml").read_text("utf-8"))
    return str(settings["tool"]["ilha"]["last-release"])


def check_out(ref: str) -> Path:
    """Return a folder that holds the files of a git ref. It is cached by commit, so leave it unchanged.

    When Ilha runs from a copy that has no history, the ref is read from the current folder's repository.
    """
    purpose = f"read {ref} from git, which takes a clone with its history"
    inside = _root() if (_root() / ".git").exists() else None
    repository = Path(programs.run(["git", "rev-parse", "--show-toplevel"], purpose, inside).strip())
    resolve = ["git", "rev-parse", "--verify", "--end-of-options", f"{ref}^{{commit}}"]
    commit = programs.run(resolve, purpose, repository).strip()

    def extract(folder: Path) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            archive = Path(scratch, "source.zip")
            programs.run(["git", "archive", "--output", archive, commit], purpose, repository)
            archives.write_folder(folder, archives.unzip(archive.read_bytes()))

    return cache.filled_folder("commits", commit, extract)


def environment_for(tree: Path) -> dict[str, str]:
    """The environment variables with which a Python process imports Ilha from that checked-out tree."""
    return os.environ | {"PYTHONPATH": os.pathsep.join(str(tree / name) for name in _PACKAGE_FOLDERS)}


def _root() -> Path:
    if (root := release.checkout()) is None:
        raise ToolError("comparing with another version needs Ilha's source, not an installed wheel")
    return root
