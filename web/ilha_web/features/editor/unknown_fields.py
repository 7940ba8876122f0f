"""What a faulty file holds that the editor has no field for."""

from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from itertools import islice
from typing import Any

from ilha.boxes.check import values_of
from ilha.boxes.schema import Kinds, Row, Shape, Struct, plain_key, quoted
from ilha_web.storage.boxes.draft import UnknownField
from ilha_web.storage.boxes.form import shapes_of

_MOST = 100


def find_unknown_fields(game: str, tables: Mapping[str, Any]) -> list[UnknownField]:
    values = {name: values_of(table) if isinstance(table, dict) else table for name, table in tables.items()}
    return [*islice(_unknown_fields(Struct(shapes_of(game)), values, "", ""), _MOST)]


def _unknown_fields(shape: Shape, value: object, table: str, entry: str) -> Iterator[UnknownField]:
    if isinstance(shape, Struct) and isinstance(value, dict):
        free = dict(shape.fields)
        for written, item in value.items():
            key, place = plain_key(written), f"{entry}.{quoted(written)}".lstrip(".")
            if key in free and (table or isinstance(item, dict)):
                yield from _unknown_fields(free.pop(key), item, table or key, place)
            else:
                near = [] if key in shape.fields else get_close_matches(key, shape.fields, 1, 0.55)
                yield UnknownField(table, place, _written(item), "".join(near))
    elif isinstance(shape, Kinds | Row):
        if isinstance(shape, Kinds) and isinstance(value, dict):
            items = [(f"{entry}.{quoted(name)}", item) for name, item in value.items()]
        elif isinstance(shape, Row) and isinstance(value, list):
            items = [(f"{entry}[{number}]", item) for number, item in enumerate(value, 1)]
        else:
            return
        for place, item in items[: shape.most]:
            yield from _unknown_fields(shape.item, item, table, place)
        yield from (UnknownField(table, place, _written(item), "") for place, item in items[shape.most :])


def _written(value: object) -> str:
    return "…" if isinstance(value, dict) else quoted(value)
