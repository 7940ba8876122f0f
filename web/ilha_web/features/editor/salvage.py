"""A draft of a file that has faults, so that they can be put right in the editor."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ilha import Box
from ilha.boxes.check import values_of
from ilha.boxes.schema import Flag, Kinds, Row, Shape, Struct, Word, plain, plain_key, quoted
from ilha.core.message import Reason
from ilha_web.features.editor.unknown_fields import find_unknown_fields
from ilha_web.storage.boxes.draft import Draft
from ilha_web.storage.boxes.form import form_of, shapes_of


def salvaged(base: Box, tables: Mapping[str, Any], title: str) -> Draft:
    """Makes a draft of a faulty file's tables.

    A wrong value stays as it was written, and a missing one is blank. What has no field is noted.
    """
    draft, shapes = Draft.of(base, title), shapes_of(base.game)
    for written, table in tables.items():
        if (name := plain_key(written)) in shapes and isinstance(table, dict):
            draft = draft.with_value(name, form_of(base.game, name, _shaped(shapes[name], values_of(table))))
    return replace(draft, strays=find_unknown_fields(base.game, tables))


def _shaped(shape: Shape, value: object) -> Any:
    entries = value if isinstance(value, dict) else {}
    if isinstance(shape, Struct):
        given = {plain_key(key): item for key, item in reversed(entries.items())}  # the first counts
        return {key: _shaped(field, given.get(key, "")) for key, field in shape.fields.items()}
    if isinstance(shape, Kinds):
        return {quoted(name): _shaped(shape.item, kind) for name, kind in [*entries.items()][: shape.most]}
    if isinstance(shape, Row):
        items = value[: shape.most] if isinstance(value, list) else []
        return [_shaped(shape.item, item) for item in items + [""] * (shape.least - len(items))]
    found: list[Reason] = []
    cleaned = shape.clean(value, "", found)
    if isinstance(shape, Flag):
        return cleaned is True
    if not found:
        return cleaned
    return plain(quoted(value)) if isinstance(shape, Word) else quoted(value)
