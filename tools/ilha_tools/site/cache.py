"""The per-user cache of downloads and compiled files. Several builds may use it at once."""

import contextlib
import hashlib
import os
import tempfile
from collections.abc import Callable
from pathlib import Path

import platformdirs


def folder(name: str) -> Path:
    path = Path(os.environ.get("ILHA_CACHE") or platformdirs.user_cache_path("ilha")).resolve() / name
    path.mkdir(parents=True, exist_ok=True)
    return path


def digest(*parts: bytes | str) -> str:
    """A short name for this content."""
    sha = hashlib.sha256()
    for part in parts:
        sha.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return sha.hexdigest()[:16]


def store(path: Path, content: bytes) -> None:
    """Write a file so that nobody sees half of it."""
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as partial:
        partial.write(content)
    os.replace(partial.name, path)


def remembered(key: str, make: Callable[[], bytes]) -> bytes:
    """The bytes cached under this key. `make` is called only if there are none yet."""
    path = folder("made") / key
    if not path.is_file():
        store(path, make())
    return path.read_bytes()


def filled_folder(kind: str, name: str, fill: Callable[[Path], None]) -> Path:
    """The cached folder of this kind and name. `fill` creates it the first time, at the path it is given."""
    target = folder(kind) / name
    if not target.is_dir():
        with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
            partial = Path(scratch, kind)
            fill(partial)
            with contextlib.suppress(OSError):  # another process got there first
                partial.rename(target)
    return target
