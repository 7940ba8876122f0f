"""A box file's TOML, and what to say when it is not TOML."""

import json
import re
import tomllib
from contextlib import suppress
from typing import Any

from ilha.boxes import lenient_toml
from ilha.boxes.faults import FaultyBox, FileFault
from ilha.boxes.schema import quoted
from ilha.core.nesting import too_deep_at

_WORD = re.compile(r"[\w-]+")


class FileNotText(FileFault):
    pass


class NotUtf8(FileFault):
    line: int


class NotToml(FileFault):
    line: int
    text: str


class NeedsQuotes(FileFault):
    line: int
    text: str


class CommaBeforeBrace(FileFault):
    line: int


class NestedTooDeeply(FileFault):
    line: int


def read_toml(data: bytes) -> dict[str, Any]:
    """Raises FaultyBox."""
    text = _unicode_text(data)
    if not too_deep_at(text):
        with suppress(ValueError):
            return tomllib.loads(text)
    mended = lenient_toml.mend(text)
    if line := too_deep_at(mended):
        raise FaultyBox([NestedTooDeeply(line)])
    try:
        return tomllib.loads(mended)
    except ValueError as error:
        raise FaultyBox([_fault(text, mended, str(error))]) from None


def _unicode_text(data: bytes) -> str:
    """The text of a UTF-8 or UTF-16 file, with plain line ends. Any other encoding is refused."""
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = len(data[: error.start + 1].splitlines())
        raise FaultyBox([FileNotText() if b"\0" in data else NotUtf8(line)]) from None
    if "\0" in text:
        raise FaultyBox([FileNotText()])
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")


def _fault(text: str, mended: str, complaint: str) -> FileFault:
    typed = text.rstrip("\n").split("\n")
    place = re.search(r"at line (\d+), column (\d+)\)$", complaint)
    if place is None:
        return NotToml(len(typed), quoted(typed[-1].strip()))
    number, at = int(place[1]), int(place[2]) - 1
    line = mended.split("\n")[number - 1]
    if line[at:].startswith("}") and line[:at].rstrip().endswith(","):
        return CommaBeforeBrace(number)
    word = next((word[0] for word in _WORD.finditer(line) if word.start() <= at < word.end()), "")
    if not word.isascii() and line[:at].count('"') % 2 == 0 and line.count('"') % 2 == 0:
        return NeedsQuotes(number, quoted(word))
    number = min(number, len(typed))
    return NotToml(number, quoted(typed[number - 1].strip()))
