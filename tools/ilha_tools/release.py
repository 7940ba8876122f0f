"""Which version and commit of Ilha this is, in a checkout or installed."""

import subprocess
import tomllib
from functools import cache
from importlib import metadata
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
STAMP = PACKAGE / "commit.txt"  # written into wheels by tools/stamp_commit.py
COMMIT_DIGITS = 10


def checkout() -> Path | None:
    """The source tree that this package runs from; None once it is installed from a wheel."""
    root = PACKAGE.parent.parent
    return root if PACKAGE.parent.name == "tools" and (root / "pyproject.toml").is_file() else None


@cache
def version() -> str:
    if root := checkout():
        return str(tomllib.loads((root / "pyproject.toml").read_text("utf-8"))["project"]["version"])
    return metadata.version("ilha")


@cache
def commit() -> str:
    """The first digits of the commit's hash, or "unknown" outside git and wheels."""
    if STAMP.is_file():
        return STAMP.read_text("utf-8")[:COMMIT_DIGITS]
    root = checkout()
    if root is None or not (root / ".git").exists():
        return "unknown"
    try:
        return subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=root, text=True)[:COMMIT_DIGITS]
    except (OSError, subprocess.CalledProcessError):
        return "unknown"
