"""A box as a file."""

import re
from collections.abc import Sequence

import tomli_w

from ilha import Box

_CHECKED = "# Checked against a printed copy: "


def box_file(box: Box, checked: Sequence[str] = ()) -> str:
    """The whole box as TOML. A comment names the tables that were checked against a printed copy."""
    heading = {"game": box.game, "version": box.version, "extends": box.name}
    names = ", ".join(name for name in box.tables if name in checked)
    return (names and f"{_CHECKED}{names}\n") + tomli_w.dumps(heading | box.tables)


def checked_in(text: str, box: Box) -> list[str]:
    """The tables that a file's comment names as checked. See `box_file`."""
    found = re.search(f"^{_CHECKED}(.*)", text, re.MULTILINE)
    named = re.findall(r"[\w-]+", found[1]) if found else []
    return [name for name in box.tables if name in named]
