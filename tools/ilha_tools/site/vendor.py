"""Third-party code, fetched by name through npm and pip, checked against pinned hashes and cached."""

import hashlib
import io
import sys
import tarfile
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from tqdm import tqdm

from ilha_tools import ToolError
from ilha_tools.site import archives, cache, programs
from ilha_tools.site.archives import Files

PYTHON = "3.14"  # the Python inside the pinned Pyodide


@dataclass(frozen=True)
class Pin:
    """One exact version of a published package, with the hash of its archive."""

    registry: Literal["npm", "pypi"]
    name: str
    version: str
    sha256: str

    def __str__(self) -> str:
        return f"{self.name} {self.version}"


PYODIDE = Pin("npm", "pyodide", "314.0.7", "66b7949e5a0cba2250b586d7e368bf12fb482800748d182c4618254b685ffaa0")
PYSCRIPT = Pin(
    "npm", "@pyscript/core", "0.7.31", "b2ca1a0c0956aebd990a7c8524cca1eb061444a8319a7264d2f31ef30bea276a"
)
MORPHDOM = Pin("npm", "morphdom", "2.7.8", "06bfcd3edc6dcb0fcaa4e6f2aab28656830fd29816bfc96553c6d221bfab4bf3")
QRCODE = Pin(
    "npm", "qrcode-generator", "2.0.4", "02e2e18a99a90b02dad940851f59b7c3c5fd1ab79cbdece8595cb06328878159"
)
NOSTR = Pin(
    "npm", "nostr-tools", "2.26.1", "32a4da0434aa430ffafd6e4dea76468a2f2573d68a689093e570888f76289e21"
)
SCREENSHOT = Pin(
    "npm", "modern-screenshot", "4.7.0", "f0a936790389088dccfaec198f904339878a0cf8e875745bb262ca761c804dc3"
)
MICROPIP = Pin(
    "pypi", "micropip", "0.11.1", "768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3"
)
TOMLI_W = Pin("pypi", "tomli-w", "1.2.0", "188306098d013b691fcadc011abd66727d3c414c571bb01b1a174ba8c983cf90")
CHARSETS = Pin(
    "pypi", "charset-normalizer", "3.5.3", "96e268b0cbda016ac519513294fcd17032264085b600abaac58b93049477e132"
)
HUNINN = Pin(
    "npm", "@fontsource/huninn", "5.3.0", "affd14350baaa0d0da2350700e29d0f363b98e8fa31b99afbb571b84fe431ea9"
)
SHIPPED = (PYODIDE, PYSCRIPT, MORPHDOM, QRCODE, NOSTR, SCREENSHOT, MICROPIP, TOMLI_W, CHARSETS, HUNINN)

# For the accessibility tests only.
AXE = Pin("npm", "axe-core", "4.14.1", "e6b0ce02b84d892e2e33e403485e7f3d6c29e2be6df65daf44d89ba564139745")


def fetch(pins: Iterable[Pin]) -> None:
    """Download the packages that the cache lacks, showing progress."""
    missing = [pin for pin in pins if not _cached_at(pin).is_file()]
    if not missing:
        return
    with tqdm(missing, unit="package", file=sys.stderr) as bar:
        for pin in bar:
            bar.set_description(f"Fetching {pin}")
            archive(pin)


def archive(pin: Pin) -> bytes:
    """The package as published. A damaged copy in the cache is fetched again."""
    path = _cached_at(pin)
    if path.is_file() and _sha256(content := path.read_bytes()) == pin.sha256:
        return content
    content = _download(pin)
    if (found := _sha256(content)) != pin.sha256:
        raise ToolError(f"{pin} is not the pinned file: its SHA-256 is {found}, not {pin.sha256}")
    cache.store(path, content)
    return content


def files(pin: Pin) -> Files:
    """The package's files by their path inside it."""
    if pin.registry == "pypi":
        return archives.unzip(archive(pin))
    with tarfile.open(fileobj=io.BytesIO(archive(pin)), mode="r|gz") as tar:
        return {
            member.name.removeprefix("package/"): stream.read()
            for member in tar
            if member.isfile() and (stream := tar.extractfile(member))
        }


def _cached_at(pin: Pin) -> Path:
    return cache.folder("downloads") / pin.sha256


def _sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _download(pin: Pin) -> bytes:
    if pin.registry == "npm":
        command = [*programs.npm(), "pack", "--ignore-scripts", f"{pin.name}@{pin.version}"]
    else:
        # Without a target version, an older Python is quietly given an older release.
        target = ["--python-version", PYTHON, "--platform", "any", "--only-binary", ":all:"]
        command = [*programs.PIP, "download", "--no-deps", *target, f"{pin.name}=={pin.version}"]
    with tempfile.TemporaryDirectory() as scratch:
        programs.run(command, f"fetch {pin} (the first build needs a network)", cwd=Path(scratch))
        (downloaded,) = Path(scratch).iterdir()
        return downloaded.read_bytes()
