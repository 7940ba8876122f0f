"""A box's tables as the editor holds them: the text of every field, right or wrong.

A form has the shapes of the schema, with two changes. Kinds become a list, so that two may share a name
while one is being typed. Lists that run side by side along one track become one list of its spaces.
"""

from collections.abc import Iterator
from functools import cache
from itertools import zip_longest
from typing import Any, NamedTuple

from ilha.boxes.check import values_of
from ilha.boxes.schema import Flag, Kinds, Row, Shape, Struct, Word
from ilha.core.box import LABEL
from ilha.registry import definition_of

NAME = "name"  # the field that holds a kind's key
UNPLACED = ("card", "kind")  # List items whose position has no meaning, unlike a track's spaces.


class Entry(NamedTuple):
    """A field, or a group of them."""

    shape: Shape
    value: Any
    path: str  # such as merchants.cards.0.wants
    key: str  # in its record; in a list, what the places stand for
    number: int | None = None  # of its place in a list
    is_optional: bool = False

    @property
    def table(self) -> str:
        return self.path.partition(".")[0]

    @property
    def is_field(self) -> bool:
        return not isinstance(self.shape, Struct | Row)

    def parts(self) -> list["Entry"]:
        """The entries directly inside this one. A field has none."""
        shape, path = self.shape, self.path
        if isinstance(shape, Struct):
            return [
                Entry(field, self.value[key], f"{path}.{key}", key, None, key in shape.optional)
                for key, field in shape.fields.items()
            ]
        if isinstance(shape, Row):
            return [
                Entry(shape.item, item, f"{path}.{at}", shape.counts, shape.first + at)
                for at, item in enumerate(self.value)
            ]
        return []

    def walk(self) -> Iterator["Entry"]:
        yield self
        for part in self.parts():
            yield from part.walk()

    def fields(self) -> list["Entry"]:
        return [entry for entry in self.walk() if entry.is_field]

    def trail(self, path: str) -> list["Entry"]:
        """The entries from this one down to the one at `path`."""
        below = (part for part in self.parts() if f"{path}.".startswith(f"{part.path}."))
        return [self] if path == self.path else [self, *next(below).trail(path)]

    def replacing(self, path: str, value: Any) -> Any:
        """A copy of this entry's value, with another at `path`."""
        if path == self.path:
            return value
        parts = self.parts()
        values = [
            part.replacing(path, value) if f"{path}.".startswith(f"{part.path}.") else part.value
            for part in parts
        ]
        if isinstance(self.shape, Row):
            return values
        return {part.key: item for part, item in zip(parts, values, strict=True)}


def shapes_of(game: str) -> dict[str, Shape]:
    shapes: dict[str, Shape] = definition_of(game).load_schema().tables
    return shapes


@cache
def form_shape(game: str, table: str) -> Shape:
    """The shape of a table's form, derived from the table's schema."""
    shape = shapes_of(game)[table]
    if isinstance(shape, Kinds):
        assert isinstance(shape.item, Struct)
        return Row(
            Struct({NAME: shape.name, **shape.item.fields}, shape.item.optional), 0, shape.most, "kind"
        )
    if lists := _side_by_side(shape):
        track = next(iter(lists.values()))
        space = Struct({key: row.item for key, row in lists.items()})
        return Row(space, track.least, track.most, track.counts, track.first)
    return shape


def form_of(game: str, table: str, values: dict[str, Any]) -> Any:
    """Converts a table's values to its form, in which every field is text or a flag."""
    shape, values = shapes_of(game)[table], values_of(values)
    laid_out: Any = values
    if isinstance(shape, Kinds):
        laid_out = [_kind(shape, name, kind) for name, kind in values.items()]
    elif _side_by_side(shape):
        laid_out = [
            dict(zip(values, space, strict=True)) for space in zip_longest(*values.values(), fillvalue="")
        ]
    return _as_text(form_shape(game, table), laid_out)


def table_of(game: str, form: Entry) -> Any:
    """The table as a file would give it, for validation to read."""
    shape, filled = shapes_of(game)[form.table], _filled(form)
    if isinstance(shape, Kinds):
        return {kind.pop(NAME): kind for kind in filled}
    if lists := _side_by_side(shape):
        return {key: [space[key] for space in filled] for key in lists}
    return filled


def blank(shape: Shape) -> Any:
    return _as_text(shape, shape.blank())


def completed(shape: Shape, value: Any) -> Any:
    """A stored value, with a blank for each optional field that was added after it was stored."""
    if isinstance(shape, Struct) and isinstance(value, dict):
        whole = {key: _as_text(shape.fields[key], "") for key in shape.optional} | value
        return whole | {
            key: completed(field, whole[key]) for key, field in shape.fields.items() if key in whole
        }
    if isinstance(shape, Row) and isinstance(value, list):
        return [completed(shape.item, item) for item in value]
    return value


def fits(shape: Shape, value: Any) -> bool:
    """Whether the editor can show a stored value."""
    if isinstance(shape, Struct):
        same_keys = isinstance(value, dict) and value.keys() == shape.fields.keys()
        return same_keys and all(fits(field, value[key]) for key, field in shape.fields.items())
    if isinstance(shape, Row):
        in_range = isinstance(value, list) and shape.least <= len(value) <= shape.most
        return in_range and all(fits(shape.item, item) for item in value)
    return isinstance(value, bool if isinstance(shape, Flag) else str)


def word_and_number(shape: Word, text: str) -> tuple[str, str]:
    word, _, number = text.partition(" ")
    return (word, number) if word in shape.counted else (text, "")


def is_left_out(entry: Entry) -> bool:
    return entry.is_optional and isinstance(entry.value, str) and not entry.value.strip()


def _kind(shape: Kinds, name: str, kind: dict[str, Any]) -> dict[str, Any]:
    """A label that is only the name as it was typed goes back into the name's field."""
    label = kind.get(LABEL, "")
    if label not in ("", name) and name not in shape.name.known and shape.name.clean(label, "", []) == name:
        return kind | {NAME: label, LABEL: ""}
    return {NAME: name, **kind}


def _side_by_side(shape: Shape) -> dict[str, Row]:
    fields = shape.fields if isinstance(shape, Struct) else {}
    lists = {
        key: row
        for key, row in fields.items()
        if isinstance(row, Row) and row.least < row.most and not isinstance(row.item, Struct)
    }
    return lists if len(lists) == len(fields) > 1 else {}


def _as_text(shape: Shape, value: Any) -> Any:
    if isinstance(shape, Struct):
        return {key: _as_text(field, value.get(key, "")) for key, field in shape.fields.items()}
    if isinstance(shape, Row):
        return [_as_text(shape.item, item) for item in value]
    return bool(value) if isinstance(shape, Flag) else str(value)


def _filled(entry: Entry) -> Any:
    if isinstance(entry.shape, Struct):
        return {part.key: _filled(part) for part in entry.parts() if not is_left_out(part)}
    return entry.value if entry.is_field else [_filled(part) for part in entry.parts()]
