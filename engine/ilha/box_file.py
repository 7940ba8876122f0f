"""Reads a box's TOML file as people really save it."""

import codecs
import os
import re
import tomllib
import unicodedata
from typing import Any

from ilha.core.box import STANDARD, Box, shipped_box, shipped_versions
from ilha.core.box_check import changed_box
from ilha.core.box_faults import FaultyBox, Missing, Repeated
from ilha.core.message import Reason
from ilha.core.schema import Whole, plain, plain_key, quoted, unknown
from ilha.registry import GAMES, rules_of

LARGEST_FILE = 200_000  # bytes
_LOOKALIKES = str.maketrans("“”„「」‘’−–、", '"""""\'\'--,')
_HEADING = ("game", "version", "extends")


class FileTooLarge(Reason):
    most: int


class FileNotText(Reason):
    pass


class FileUnreadable(Reason):
    path: str


class NotToml(Reason):
    line: int
    text: str


class BoxTooNew(Reason):
    given: int
    newest: int


def read_box_file(path: str | os.PathLike[str]) -> Box:
    try:
        with open(path, "rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise FaultyBox([FileUnreadable(os.fspath(path))]) from error
    return read_box(data)


def read_box(data: bytes) -> Box:
    """Raises FaultyBox."""
    if len(data) > LARGEST_FILE:
        raise FaultyBox([FileTooLarge(LARGEST_FILE)])
    tables = _parse(_decode(data))
    heading: dict[str, Any] = {}
    for key in [key for key in tables if plain_key(key) in _HEADING]:
        if plain_key(key) in heading:
            raise FaultyBox([Repeated(quoted(key))])
        heading[plain_key(key)] = tables.pop(key)
    base = _base(heading, tables)
    found: list[Reason] = []
    if "extends" not in heading:
        found += [Missing(name) for name in base.tables if name not in map(plain_key, tables)]
    try:
        box = changed_box(rules_of(base.game), base, tables)
    except FaultyBox as refusal:
        raise FaultyBox([*refusal.faults, *found], base.game) from None
    if found:
        raise FaultyBox(found, base.game)
    return box


def _base(heading: dict[str, Any], tables: dict[str, Any]) -> Box:
    if "game" not in heading:
        strays = [key for key, value in tables.items() if not isinstance(value, dict)][:1]
        raise FaultyBox([*[unknown(quoted(key), key, _HEADING) for key in strays], Missing("game")])
    game = _slug(heading["game"])
    if game not in GAMES:
        raise FaultyBox([unknown("game", heading["game"], GAMES)])
    versions = shipped_versions(rules := rules_of(game))
    name = _slug(heading.get("extends", STANDARD))
    if name not in versions:
        raise FaultyBox([unknown("extends", heading["extends"], versions)])
    found: list[Reason] = []
    version = Whole(1, 9999).clean(heading.get("version", 1), "version", found)
    if found or version not in versions[name]:
        raise FaultyBox(found or [BoxTooNew(version, versions[name][-1])])
    return shipped_box(rules, name, version)


def _slug(value: object) -> str:
    return plain(quoted(value)).replace(" ", "-").replace("_", "-")


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in data[:2]:
        encodings = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    else:
        encodings = ["utf-8-sig", "cp950", "cp1252"]  # what Notepad calls ANSI, in Taiwan and in the West
    for encoding in encodings:
        try:
            text = data.decode(encoding)
        except (UnicodeDecodeError, LookupError):
            continue
        if "\0" not in text:
            return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
    raise FaultyBox([FileNotText()])


def _parse(text: str) -> dict[str, Any]:
    """As written if that is TOML, so that names stay as typed; else with lookalike characters put right."""
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError):
        mended = unicodedata.normalize("NFKC", text).translate(_LOOKALIKES).replace("\u200b", "")
        mended = re.sub(r"(?i)= *(true|false)\b", lambda flag: flag[0].lower(), mended)
    try:
        return tomllib.loads(mended)
    except (ValueError, RecursionError) as error:
        lines = text.rstrip("\n").split("\n")
        place = re.search(r"at line (\d+)", str(error))
        line = min(int(place[1]), len(lines)) if place else len(lines)
        raise FaultyBox([NotToml(line, quoted(lines[line - 1].strip()))]) from None
