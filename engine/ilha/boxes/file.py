"""Reads a box's file: which game and shipped box it starts from, and its tables."""

import os
from difflib import get_close_matches
from typing import Any, NamedTuple

from ilha.boxes.check import changed_box
from ilha.boxes.faults import FaultyBox, FileFault, MissingTable, Repeated
from ilha.boxes.inheriting import with_inherited
from ilha.boxes.schema import Whole, meant, plain, plain_key, quoted, unknown
from ilha.boxes.syntax import read_toml
from ilha.core.box import STANDARD, Box, shipped_box, shipped_versions
from ilha.core.message import Reason
from ilha.registry import GAMES, definition_of, rules_of

LARGEST_FILE = 200_000  # bytes
_HEADING = ("game", "version", "extends")


class FileTooLarge(FileFault):
    most: int


class FileUnreadable(FileFault):
    path: str


class NoGameNamed(FileFault):
    known: str


class BoxTooNew(FileFault):
    given: int
    newest: int


class StrayEntry(FileFault):
    entry: str
    allowed: str


def file_contents(path: str | os.PathLike[str]) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read(LARGEST_FILE + 1)
    except (OSError, ValueError) as error:
        raise FaultyBox([FileUnreadable(os.fspath(path))]) from error


class BoxFile(NamedTuple):
    base: Box  # the shipped box that it starts from
    tables: dict[str, Any]  # as they were written, with the entries that they inherit
    must_be_whole: bool


def read_unchecked(data: bytes) -> BoxFile:
    """Raises FaultyBox if it is not TOML, or its first lines are wrong."""
    if len(data) > LARGEST_FILE:
        raise FaultyBox([FileTooLarge(LARGEST_FILE)])
    tables = read_toml(data)
    heading: dict[str, Any] = {}
    for key in [key for key in tables if plain_key(key) in _HEADING]:
        if plain_key(key) in heading:
            raise FaultyBox([Repeated(quoted(key))])
        heading[plain_key(key)] = tables.pop(key)
    for key, value in tables.items():
        if not isinstance(value, dict) and _is_misspelt_heading(key, value, heading):
            raise FaultyBox([unknown(quoted(key), key, _HEADING)])
    base, extends = _base(heading), "extends" in heading
    if extends:
        tables = with_inherited(tables, base.tables, definition_of(base.game).load_schema().tables)
    return BoxFile(base, tables, must_be_whole=not extends)


def read_box(data: bytes) -> Box:
    """Raises FaultyBox."""
    base, tables, must_be_whole = read_unchecked(data)
    for key, value in tables.items():
        if not isinstance(value, dict) and plain_key(key) not in base.tables:
            raise FaultyBox([StrayEntry(quoted(key), ", ".join(_HEADING))], base.game)
    given = [*map(plain_key, tables)]
    missing = [name for name in base.tables if must_be_whole and name not in given]
    try:
        box = changed_box(rules_of(base.game), base, tables)
    except FaultyBox as refusal:
        missing = [name for name in missing if name not in meant(refusal.faults)]
        raise FaultyBox([*refusal.faults, *map(MissingTable, missing)], base.game) from None
    if missing:
        raise FaultyBox([*map(MissingTable, missing)], base.game)
    return box


def _is_misspelt_heading(key: str, value: object, heading: dict[str, Any]) -> bool:
    near = get_close_matches(plain_key(key), [name for name in _HEADING if name not in heading], 1, 0.7)
    # `name` is one letter from `game`, so its value has to tell.
    return bool(get_close_matches(_slug(value), GAMES) if near == ["game"] else near)


def _base(heading: dict[str, Any]) -> Box:
    if "game" not in heading:
        raise FaultyBox([NoGameNamed(", ".join(GAMES))])
    game = _slug(heading["game"])
    if game not in GAMES:
        raise FaultyBox([unknown("game", heading["game"], GAMES)])
    versions = shipped_versions(rules := rules_of(game))
    name = _slug(heading.get("extends", STANDARD))
    if name not in versions:
        raise FaultyBox([unknown("extends", heading["extends"], versions)])
    found: list[Reason] = []
    version = Whole(1, 9999).clean(heading.get("version", versions[name][0]), "version", found)
    if found or version not in versions[name]:
        raise FaultyBox(found or [BoxTooNew(version, versions[name][-1])])
    return shipped_box(rules, name, version)


def _slug(value: object) -> str:
    return plain(quoted(value)).replace(" ", "-").replace("_", "-")
