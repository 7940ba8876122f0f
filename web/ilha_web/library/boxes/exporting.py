"""A box as a file."""

from collections.abc import Sequence

import tomli_w

from ilha import Box


def box_file(box: Box, checked: Sequence[str] = ()) -> str:
    """Every table. A comment names those that were checked, for whoever is sent the true values."""
    heading = {"game": box.game, "version": box.version, "extends": box.name}
    names = ", ".join(name for name in box.tables if name in checked)
    return (names and f"# Checked against a printed copy: {names}\n") + tomli_w.dumps(heading | box.tables)
