"""A village's paddies and rivers, as one picture."""

from collections.abc import Iterable
from functools import lru_cache

from ilha.jungle_rumble.rules.land import Edge, Land, Square
from ilha_web.games.jungle_rumble.event_views import slug
from ilha_web.games.jungle_rumble.geometry import Bounds
from ilha_web.ui.markup import Child, Html, h

_SIDE = 100  # of a field, in the patterns' units
_FIELD = "h100v100h-100z"
_MEANDERS = {"n": "q25 -6 50 0t50 0", "w": "q-6 25 0 50t0 50"}


@lru_cache(maxsize=16)
def drawing(land: Land, before: Land, key: str = "") -> Html:
    """What was not there `before` is marked, and water is seen to run into it. `key` heads the ids."""

    def each(kind: str, places: Iterable[Square | Edge], **paint: str) -> Child:
        # With an id of its own, each is a new element once, and so plays its animation once.
        return [
            h("path", d=_shapes([place]), also=kind, id=f"{key}-{kind}-{slug(place)}", **paint)
            for place in sorted(places)
        ]

    fields, new_rivers = _shapes(land.fields), land.rivers - before.rivers
    return h(
        "svg.jr-drawing",
        h("path.earth", d=fields),
        h("path", d=fields, fill="url(#jr-dry)"),
        h("path", d=_shapes(land.watered & before.watered), fill="url(#jr-lush)"),
        each("flooding", land.watered - before.watered, fill="url(#jr-lush)"),
        each("laid", land.fields - before.fields),
        each("dug", new_rivers),
        h("path.bank", d=_shapes(land.rivers)),
        h("path.water", d=_shapes(land.rivers - new_rivers), stroke="url(#jr-water)"),
        each("running", new_rivers, stroke="url(#jr-water)"),
        viewBox=_view_box(land),
        aria_hidden=True,
    )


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
    return " ".join([str(length * _SIDE) for length in Bounds.around(land.fields)])


def _shapes(places: Iterable[Square | Edge]) -> str:
    return "".join(sorted(map(_shape, places)))


def _shape(place: Square | Edge) -> str:
    square, outline = (place, _FIELD) if isinstance(place, Square) else (place.square, _MEANDERS[place.side])
    return f"M{square.x * _SIDE} {square.y * _SIDE}{outline}"
