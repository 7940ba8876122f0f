"""The boxes and games that a command's arguments name."""

import argparse
import os
import re
import sys
from typing import Any, BinaryIO

import ilha
from ilha.boxes.faults import FaultyBox
from ilha.boxes.file import LARGEST_FILE, FileTooLarge, file_contents, read_box
from ilha.core.box import Box, shipped_versions
from ilha.links.envelope import LONGEST_TEXT
from ilha.registry import rules_of
from ilha.text import Translator
from ilha_tools import ToolError
from ilha_web.storage.decoding import Decoding, decodings

_FILE_NAME = re.compile(r"[/\\]|\w\.\w{1,5}$")


def add_encoding(parser: argparse.ArgumentParser) -> None:
    """Adds `--encoding` to a command that reads a box or a table."""
    parser.add_argument(
        "--encoding", type=_encoding, help="that of a file that can be read in two ways, such as cp950 (Big5)"
    )


def _encoding(name: str) -> str:
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        raise argparse.ArgumentTypeError(f"{name!r} is not a text encoding") from None
    return name


def box_named(game: str, name: str, language: str, encoding: str | None = None) -> Box:
    """Return the game's shipped box called NAME or NAME@VERSION, or else the one in that file."""
    shipped, at, version = name.partition("@")
    if shipped not in shipped_versions(rules_of(game)) or "." in version:
        return load_box(name, language, encoding)
    number: Any = int(version) if version.isdecimal() else version
    return ilha.shipped_box(game, shipped, number if at else None)


def load_box(path: str, language: str, encoding: str | None = None) -> Box:
    """Like `ilha.load_box`, but the file need not be Unicode."""
    return read_box(file_text(path, language, encoding).encode(errors="replace"))


def file_text(path: str, language: str, encoding: str | None) -> str:
    """The text of a box or a table. If it can be read in several ways, `encoding` must say which."""
    t, data = Translator(language), file_contents(path)
    if len(data) > LARGEST_FILE:
        raise FaultyBox([FileTooLarge(LARGEST_FILE)])
    if encoding:
        try:
            return data.decode(encoding)
        except UnicodeError:
            raise ToolError(t.say("encoding.wrong", path=path, encoding=encoding)) from None
    found = _decodings(t, path, data)
    if len(found) > 1:
        choices = (f"  --encoding {one.encoding}: {' … '.join(one.sample())}" for one in found)
        raise ToolError("\n".join([t.say("encoding.unclear", path=path), *choices]))
    return found[0].text


def load_game(link: str, language: str) -> ilha.Game:
    """The game in a link, in a file, or on standard input if `link` is a dash."""
    if link == "-":
        return ilha.load(_text_in(sys.stdin.buffer, link, language))
    if os.path.exists(link):  # unlike Path.exists, it takes a code that is too long for a file's name
        with open(link, "rb") as file:
            return ilha.load(_text_in(file, link, language))
    try:
        return ilha.load(link)
    except ilha.BadLink:
        if _FILE_NAME.search(link) and "#" not in link and "://" not in link:
            raise ToolError(Translator(language).say("cli.no-such-file", path=link)) from None
        raise


def _text_in(file: BinaryIO, path: str, language: str) -> str:
    """A link is ASCII, so every decoding gives the same one."""
    return _decodings(Translator(language), path, file.read(4 * LONGEST_TEXT + 4))[0].text


def _decodings(t: Translator, path: str, data: bytes) -> list[Decoding]:
    if found := decodings(data):
        return found
    raise ToolError(t.say("encoding.none", path=path))
