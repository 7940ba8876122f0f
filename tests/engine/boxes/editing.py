"""Ways to make a box that differs from the standard one, and to read why it is refused."""

import copy
import re
from pathlib import Path

import pytest
import tomli_w

import ilha
from engine.playing import assert_sayable
from ilha.boxes.file import read_box
from ilha.core.box import shipped_box
from ilha.registry import rules_of

JUNGLE, TEA = "jungle-rumble", "formosa-tea"
REMOVED = object()


def standard(game):
    return shipped_box(rules_of(game))


def standard_text(game):
    return Path(
        ilha.__path__[0], game.replace("-", "_"), "boxes", f"standard-{standard(game).version}.toml"
    ).read_text("utf-8")


def edited(game, changes):
    """The standard tables with changes, by entry as the messages write it: {"tiger.food[1]": 3}."""
    tables = copy.deepcopy(standard(game).tables)
    for entry, value in changes.items():
        *path, last = [int(key) - 1 if key.isdigit() else key for key in re.findall(r"[^.\[\]]+", entry)]
        parent = tables
        for key in path:
            parent = parent[key]
        if value is REMOVED:
            del parent[last]
        else:
            parent[last] = value
    return tables


def file_of(game, changes):
    return tomli_w.dumps({"game": game, "version": standard(game).version, **edited(game, changes)}).encode()


def box_with(game, changes):
    return read_box(file_of(game, changes))


def refusal_of(data):
    with pytest.raises(ilha.BadBox) as caught:
        read_box(data)
    for fault in caught.value.faults:
        assert_sayable(fault, caught.value.game)
    return caught.value
