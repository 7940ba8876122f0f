"""Completes the tables of a box file that `extends` a shipped box and gives only some of their values.

Only entries that a table must have are filled in. So a table that is complete as written is never changed.
"""

from collections.abc import Mapping
from typing import Any

from ilha.boxes.schema import Kinds, Shape, Struct, plain_key
from ilha.core.box import Tables


def with_inherited(tables: Mapping[str, Any], base: Tables, shapes: Mapping[str, Shape]) -> dict[str, Any]:
    """Return the tables as written, with the entries that they lack taken from the base's."""
    return {
        written: _completed(shapes.get(plain_key(written)), table, base.get(plain_key(written)))
        for written, table in tables.items()
    }


def _completed(shape: Shape | None, given: Any, inherited: Any) -> Any:
    if not isinstance(given, dict) or not isinstance(inherited, dict):
        return given
    if isinstance(shape, Struct):
        lacking = {key: inherited[key] for key in _lacking(shape, given) if key in inherited}
        return with_inherited(given, inherited, shape.fields) | lacking
    if isinstance(shape, Kinds) and isinstance(shape.item, Struct):
        return _completed_kinds(shape, shape.item, given, inherited)
    return given


def _completed_kinds(shape: Kinds, item: Struct, given: dict[str, Any], inherited: dict[str, Any]) -> Any:
    """If every kind given is part of one of the base's, change those and keep the base's other kinds.

    Any other table lists all the kinds that the box has, which is how a kind is left out.
    """
    names = {key: shape.name.clean(key, "", []) for key in given if plain_key(key) != "source"}
    is_partial = (
        name in inherited and isinstance(given[key], dict) and _lacking(item, given[key])
        for key, name in names.items()
    )
    if not names or not all(is_partial) or len(set(names.values())) < len(names):
        return given
    changed = {name: _completed(item, given[key], inherited[name]) for key, name in names.items()}
    return inherited | {key: given[key] for key in given if key not in names} | changed


def _lacking(shape: Struct, given: dict[str, Any]) -> list[str]:
    written = {*map(plain_key, given)}
    return [key for key in shape.fields if key not in written and key not in shape.optional]
