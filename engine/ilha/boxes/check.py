"""Validates a custom box. Files, the editor and links all use this."""

from collections.abc import Mapping
from typing import Any

from ilha.boxes.faults import FaultyBox
from ilha.boxes.schema import Word, keyed, plain_key
from ilha.core.box import Box, Tables
from ilha.core.message import Reason
from ilha.core.rules import Rules
from ilha.registry import definition_of

OWN = "own"
SOURCES = ("provisional", "ruling", "reported", "documented", OWN)  # the least certain first
_SOURCE = Word("source", SOURCES)


def values_of(table: Mapping[str, Any]) -> dict[str, Any]:
    """Return a table without its `source` entry."""
    return {key: value for key, value in table.items() if plain_key(key) != "source"}


def changed_box(rules: Rules, base: Box, tables: Mapping[str, Any]) -> Box:
    """Return the shipped box `base` with some of its tables replaced. Raises FaultyBox."""
    schema = definition_of(rules.name).load_schema()
    shapes = schema.tables
    found: list[Reason] = []
    changed: Tables = {}
    for name, table in keyed(dict(tables), "", shapes, found).items():
        if isinstance(table, dict):
            for key in [key for key in table if plain_key(key) == "source"]:
                _SOURCE.clean(table[key], f"{name}.source", found)
            table = values_of(table)
        values = shapes[name].clean(table, name, found)
        # Cleaned alike, so that neither an optional key nor a table that the box predates is a change.
        shipped = shapes[name].clean(values_of(base.tables.get(name, {})), name, [])
        if not found and [*values.items()] != [*shipped.items()]:
            changed[name] = {"source": OWN, **values}
    whole = base.tables | changed
    if found := found or [*schema.conflicts(whole)]:
        raise FaultyBox(found, rules.name)
    return Box(rules.name, base.name, base.version, whole, tuple(name for name in whole if name in changed))
