"""A village's paddies and rivers, as pieces or as a small sketch."""

from collections.abc import Iterable
from functools import lru_cache

from ilha.jungle_rumble.rules.land import Edge, Land, Square
from ilha_web.games.jungle_rumble.event_views import slug
from ilha_web.games.jungle_rumble.geometry import Map, bounds_of
from ilha_web.ui.geometry import Rect
from ilha_web.ui.markup import Html, Piece, classes, h
from ilha_web.ui.pieces import piece, still_life

_RIVER_SIZES = {"n": (1.3, 0.4), "w": (0.4, 1.3)}  # In fields.
_BANK, _NEW = "#235f8c", "#fff8e8"
_SIDE = 100  # Of a field, in the sketch's units.
_FIELD = "h100v100h-100z"
_MEANDERS = {"n": "q25 -6 50 0t50 0", "w": "q-6 25 0 50t0 50"}


@lru_cache(maxsize=16)
def paddies(land: Land, before: Land, map_: Map, name: str = "land") -> tuple[Piece, ...]:
    """The fields and rivers. What was not there `before` is marked, and water is seen to run into it.

    `name` heads each piece's `data-place`.
    """
    fields, banks, waters = [], [], []
    for square in sorted(land.fields):
        key, rect, is_wet = slug(square), map_.around(square), square in land.watered
        is_flooding = is_wet and square not in before.watered
        kind = f"jr-field {classes(laid=square not in before.fields)}"
        picture = "jr-field-lush" if is_wet and not is_flooding else "jr-field-dry"
        fields.append(piece(key, rect, picture, also=kind, data_place=f"{name}-{key}"))
        if is_flooding:
            fields.append(piece(f"flood-{key}", rect, "jr-field-lush", also="jr-flooding"))
    for edge in sorted(land.rivers):
        key, rect, is_new = slug(edge), map_.around(edge, *_RIVER_SIZES[edge.side]), edge not in before.rivers
        banks.append(piece(f"bank-{key}", rect, f"jr-bank-{edge.side}", tint=_NEW if is_new else _BANK))
        kind = f"jr-running side-{edge.side}" if is_new else ""
        waters.append(piece(key, rect, f"jr-water-{edge.side}", also=kind, data_place=f"{name}-{key}"))
    return (*fields, *banks, *waters)


def figure(land: Land) -> Html:
    """The land by itself, for the rules."""
    bounds = bounds_of(land)
    size = Rect(0, 0, bounds.columns * 72 + 32, bounds.rows * 72 + 32)
    return still_life(size, paddies(land, land, Map(bounds, 16, 16, 72)), also="jr-figure")


@lru_cache(maxsize=16)
def sketch(land: Land, before: Land) -> Html:
    """In flat colours, for a map too small to show its rice. What is new is ringed."""
    return h(
        "svg.jr-sketch",
        h("path.dry", d=_shapes(land.fields - land.watered)),
        h("path.lush", d=_shapes(land.watered)),
        h("path.new", d=_shapes([*land.fields - before.fields, *land.rivers - before.rivers])),
        h("path.river", d=_shapes(land.rivers)),
        viewBox=_view_box(land),
    )


def _view_box(land: Land) -> str:
    return " ".join([str(length * _SIDE) for length in bounds_of(land)])


def _shapes(places: Iterable[Square | Edge]) -> str:
    return "".join(sorted(map(_shape, places)))


def _shape(place: Square | Edge) -> str:
    square, outline = (place, _FIELD) if isinstance(place, Square) else (place.square, _MEANDERS[place.side])
    return f"M{square.x * _SIDE} {square.y * _SIDE}{outline}"
