"""Zips and wheels whose bytes depend only on their content."""

import base64
import gzip
import hashlib
import io
import json
import zipfile
from functools import lru_cache
from pathlib import Path

Files = dict[str, bytes]  # content by path, with forward slashes


def read_folder(folder: Path) -> Files:
    """Every file under a folder, without hidden files and Python's caches."""
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
    return {
        name: paths[name].read_bytes()
        for name in sorted(paths)
        if not any(part.startswith(".") or part == "__pycache__" for part in name.split("/"))
    }


def write_folder(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def unzip(content: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def stored_zip(files: Files) -> bytes:
    """An uncompressed zip. Gzipped whole it is smaller than a deflated one, and the browser inflates it
    faster than Python could."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3  # Unix, wherever the build runs
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, files[name])
    return buffer.getvalue()


def pack(files: Files) -> bytes:
    """A line of JSON that gives each file's size, then the files, all gzipped.

    static/js/python.js writes these into Python's folders far sooner than Python could unzip them.
    """
    names = sorted(files)
    sizes = json.dumps({name: len(files[name]) for name in names}).encode()
    return gzipped(b"".join([sizes, b"\n", *(files[name] for name in names)]))


def as_checked(path: str, content: bytes) -> bytes:
    """What a file's size and hash are taken of. Some hosts, and git on Windows, change a text's line ends."""
    return content if path.endswith((".pack", ".png", ".wasm")) else content.replace(b"\r", b"")


@lru_cache(maxsize=128)
def gzipped(content: bytes) -> bytes:
    """Gzip without a timestamp."""
    buffer = io.BytesIO()
    with gzip.GzipFile(fileobj=buffer, mode="wb", compresslevel=7, mtime=0) as stream:
        stream.write(content)
    return buffer.getvalue()


def wheel(name: str, version: str, tag: str, files: Files) -> bytes:
    """A pure-Python wheel of these files, with the metadata that micropip needs."""
    info = f"{name}-{version}.dist-info"
    files = files | {
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n".encode(),
        f"{info}/WHEEL": f"Wheel-Version: 1.0\nGenerator: ilha\nRoot-Is-Purelib: true\nTag: {tag}\n".encode(),
    }
    record = [f"{path},sha256={_record_hash(files[path])},{len(files[path])}\n" for path in sorted(files)]
    return stored_zip(files | {f"{info}/RECORD": "".join([*record, f"{info}/RECORD,,\n"]).encode()})


def _record_hash(content: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
