"""Builds a game's C sources with `cc` when they are first needed, and loads the result."""

import ctypes
import os
import platform
import subprocess
from functools import cache
from pathlib import Path

from ilha.registry import folder_name
from ilha_tools import ToolError
from ilha_tools.site import cache as site_cache

SOURCES = Path(__file__).parent / "c"
_FLAGS = ("-O3", "-march=native", "-fno-strict-aliasing", "-shared", "-fPIC")


@cache
def library(game: str) -> ctypes.CDLL:
    """Return the game's compiled player. It keeps its state in globals, so use it from one thread only."""
    folder = SOURCES / folder_name(game)
    sources = b"".join(path.read_bytes() for path in sorted([*SOURCES.glob("*.h"), *folder.iterdir()]))
    digest = site_cache.digest(sources, *_FLAGS, platform.node())
    built = site_cache.folder("compiled-player") / f"{game}-{digest}.so"
    if not built.exists():
        draft = built.with_suffix(f".{os.getpid()}")  # so that another process never loads half a file
        try:
            subprocess.run(["cc", *_FLAGS, folder / "main.c", "-o", draft, "-lm"], check=True)
        except (OSError, subprocess.CalledProcessError) as error:
            raise ToolError(f"the compiled player needs a C compiler named `cc`: {error}") from error
        draft.replace(built)
    return ctypes.CDLL(str(built))
