"""A village's fields and rivers, on an unbounded grid with x to the east and y to the south."""

from functools import cached_property
from typing import NamedTuple

from ilha.core.move import Notated


class Square(Notated):
    """A place for a field."""

    group = "place"
    form = "{x},{y}"
    x: int
    y: int

    @cached_property
    def neighbours(self) -> tuple["Square", ...]:
        """The squares to the north, west, east and south."""
        x, y = self.x, self.y
        return Square(x, y - 1), Square(x - 1, y), Square(x + 1, y), Square(x, y + 1)

    @cached_property
    def edges(self) -> tuple["Edge", ...]:
        """The edges to the north, west, east and south."""
        _, _, east, south = self.neighbours
        return Edge(self, "n"), Edge(self, "w"), Edge(east, "w"), Edge(south, "n")


class Edge(Notated):
    """A place for a river: the north ("n") or west ("w") side of a square."""

    group = "place"
    form = "{square} {side}"
    square: Square
    side: str

    @cached_property
    def banks(self) -> frozenset[Square]:
        """The two squares beside this edge."""
        north, west, _, _ = self.square.neighbours
        return frozenset((self.square, north if self.side == "n" else west))

    @cached_property
    def joined(self) -> tuple["Edge", ...]:
        """The six edges that share a corner with this one."""
        _, _, east, south = self.square.neighbours
        # A corner is named after the square to its south-east.
        corners = (self.square, east if self.side == "n" else south)
        return tuple(
            edge
            for corner in corners
            for edge in (
                Edge(corner, "n"),
                Edge(corner, "w"),
                Edge(corner.neighbours[0], "w"),
                Edge(corner.neighbours[1], "n"),
            )
            if edge is not self
        )


class Land(NamedTuple):
    """A village's fields and rivers.

    It is immutable, so that copies of a game share it. Its sets have no order: sort them to show them.
    """

    fields: frozenset[Square]
    rivers: frozenset[Edge]
    watered: frozenset[Square]
    banks: int  # for each river, the fields beside it
    open_squares: tuple[Square, ...]  # where a field may go
    open_edges: tuple[Edge, ...]  # where a river may go

    def with_field(self, square: Square) -> "Land":
        """Return the land with a field added on an open square."""
        fields, rivers, watered, banks, old_squares, old_edges = self
        squares, edges = [*old_squares], [*old_edges]
        squares.remove(square)
        for near in square.neighbours:
            if near not in fields and near not in old_squares:
                squares.append(near)
        for edge in square.edges:
            if edge in rivers:
                banks += 1
                watered |= {square}
            elif edge not in old_edges and not rivers.isdisjoint(edge.joined):
                edges.append(edge)
        return Land(fields | {square}, rivers, watered, banks, tuple(squares), tuple(edges))

    def with_river(self, edge: Edge) -> "Land":
        """Return the land with a river added on an open edge."""
        fields, rivers, watered, banks, squares, old_edges = self
        edges = [near for near in old_edges if near is not edge]
        for near in edge.joined:
            if not fields.isdisjoint(near.banks) and near not in rivers and near not in old_edges:
                edges.append(near)
        beside = edge.banks & fields
        return Land(fields, rivers | {edge}, watered | beside, banks + len(beside), squares, tuple(edges))


_FIRST, _SECOND = Square(0, 0), Square(1, 0)
_BARE = Land(frozenset(), frozenset(), frozenset(), 0, (_FIRST,), ())
STARTING_LAND = _BARE.with_field(_FIRST).with_field(_SECOND).with_river(Edge(_SECOND, "w"))
