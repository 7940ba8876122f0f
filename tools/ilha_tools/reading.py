"""The boxes and games that a command's arguments name."""

import codecs
import os
import re
import sys
from typing import Any, BinaryIO

import ilha
from ilha.boxes.file import encoding_warning, file_contents, read_box
from ilha.core.box import Box, shipped_versions
from ilha.links.envelope import LONGEST_TEXT
from ilha.registry import rules_of
from ilha.text import Translator
from ilha_tools import ToolError

_FILE_NAME = re.compile(r"[/\\]|\w\.\w{1,5}$")


def box_named(game: str, name: str, language: str) -> Box:
    """Return the game's shipped box called NAME or NAME@VERSION, or else the one in that file."""
    shipped, at, version = name.partition("@")
    if shipped not in shipped_versions(rules_of(game)) or "." in version:
        return load_box(name, language)
    number: Any = int(version) if version.isdecimal() else version
    return ilha.shipped_box(game, shipped, number if at else None)


def load_box(path: str, language: str) -> Box:
    """`ilha.load_box`, which also says so if the file's encoding had to be guessed."""
    data = file_contents(path)
    if warning := encoding_warning(Translator(language), data, path):
        print(f"ilha: {warning}", file=sys.stderr)
    return read_box(data)


def load_game(link: str, language: str) -> ilha.Game:
    """The game in a link, in a file, or on standard input if `link` is a dash."""
    if link == "-":
        return ilha.load(_text_in(sys.stdin.buffer))
    if os.path.exists(link):  # unlike Path.exists, it takes a code that is too long for a file's name
        with open(link, "rb") as file:
            return ilha.load(_text_in(file))
    try:
        return ilha.load(link)
    except ilha.BadLink:
        if _FILE_NAME.search(link) and "#" not in link and "://" not in link:
            raise ToolError(Translator(language).say("cli.no-such-file", path=link)) from None
        raise


def _text_in(file: BinaryIO) -> str:
    data = file.read(4 * LONGEST_TEXT + 4)
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return data.decode("utf-16" if is_utf16 else "utf-8", "replace")
