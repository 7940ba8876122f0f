"""Where things lie on a village's map, measured in fields from its north-west corner."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ilha.jungle_rumble.rules.land import Edge, Land, Square
from ilha_web.ui.geometry import Rect

Point = tuple[float, float]

VERGE = 44  # The depth of a plot that lies outside the fields, in board units.
_REACH = 1.5  # an enlarged map is four fields across


class Bounds(NamedTuple):
    """The rectangle that a village's fields fill."""

    left: int
    top: int
    columns: int
    rows: int

    @classmethod
    def around(cls, squares: Iterable[Square]) -> "Bounds":
        xs, ys = zip(*[(square.x, square.y) for square in squares], strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)

    def middle(self, place: Square | Edge) -> Point:
        if isinstance(place, Square):
            return place.x - self.left + 0.5, place.y - self.top + 0.5
        x, y = self.middle(place.square)
        return (x, y - 0.5) if place.side == "n" else (x - 0.5, y)

    def verge(self, square: Square) -> str:
        """The side on which a square lies outside, if it does."""
        x, y = self.middle(square)
        if not 0 < x < self.columns:
            return "west" if x < 0 else "east"
        return "north" if y < 0 else "south" if y > self.rows else ""


@lru_cache(maxsize=32)
def bounds_of(land: Land) -> Bounds:
    return Bounds.around(land.fields)


class Map(NamedTuple):
    """A village's land as it is drawn: its north-west corner and a field's side, in board units."""

    bounds: Bounds
    x: float
    y: float
    field: int

    @classmethod
    def fitted(cls, bounds: Bounds, room: Rect, largest: int, verge: int) -> "Map":
        """Centred, with a verge kept for the next plots, so that the map holds still when they show."""
        sides = ((room.width, bounds.columns), (room.height, bounds.rows))
        fits = [max(length / (count + 2), (length - 2 * verge) / count) for length, count in sides]
        field = max(int(min(*fits, largest)), 1)
        x, y, *_ = room.centred(field * bounds.columns, field * bounds.rows)
        return cls(bounds, round(x), round(y), field)

    @property
    def whole(self) -> Rect:
        return Rect(self.x, self.y, self.field * self.bounds.columns, self.field * self.bounds.rows)

    def at(self, point: Point) -> Rect:
        """The point, as a rectangle of no size."""
        return Rect(self.x + point[0] * self.field, self.y + point[1] * self.field, 0, 0)

    def around(self, place: Square | Edge, width: float = 1, height: float | None = None) -> Rect:
        """A rectangle, measured in fields, about the middle of a square or an edge."""
        height = width if height is None else height
        return self.at(self.bounds.middle(place)).centred(width * self.field, height * self.field)

    def plot(self, square: Square) -> Rect:
        """Where a field may be laid. Outside the fields it is no deeper than the verge."""
        rect, side, depth = self.around(square), self.bounds.verge(square), min(self.field, VERGE)
        if side in ("north", "south"):
            return rect.anchored(0, side == "north", rect.width, depth)
        return rect.anchored(side == "west", 0, depth, rect.height) if side else rect


class Patch(NamedTuple):
    """Neighbouring spots, which are touched together where each is too small to touch alone."""

    x: float  # of its middle
    y: float
    width: float
    height: float

    def shows(self, point: Point) -> bool:
        """Whether the map, enlarged around this patch, has room for a spot there."""
        return max(abs(point[0] - self.x), abs(point[1] - self.y)) <= _REACH


def patches(bounds: Bounds, places: Sequence[Square | Edge]) -> list[Patch]:
    side = 2 if max(bounds.columns, bounds.rows) <= 8 else 3
    # Squares lie a field apart and edges half a field. Patches meet between them, and stop at the verge.
    shift, verge = (0.0, 1.0) if places and isinstance(places[0], Square) else (0.25, 0.75)

    def span(index: float, length: int) -> Point:
        start = index * side - 1 - shift
        low, high = max(start, -verge), min(start + side, length + verge)
        return (low + high) / 2, high - low

    found = []
    for row, column in sorted({((y + 1) // side, (x + 1) // side) for x, y in map(bounds.middle, places)}):
        (x, width), (y, height) = span(column, bounds.columns), span(row, bounds.rows)
        found.append(Patch(x, y, width, height))
    return found
