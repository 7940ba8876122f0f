"""Where things lie on a village's map, measured in fields from its north-west corner."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ilha.jungle_rumble.rules.land import Edge, Square

Point = tuple[float, float]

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
