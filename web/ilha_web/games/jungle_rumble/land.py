"""A village's fields and rivers, and the places where the next one may go."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from ilha.jungle_rumble.act import LayField, LayRiver
from ilha.jungle_rumble.land import Edge, Land, Square
from ilha.jungle_rumble.state import JungleState
from ilha_web.games import plain
from ilha_web.ui.markup import Html, classes, h
from ilha_web.ui.scene import Scene
from ilha_web.ui.widgets import icon, signed

_SIDE = 100  # of a field, in the sprites' units
_BANK = 10  # half a river's width
_VERGE = 36


class Frame(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @classmethod
    def around(cls, squares: Iterable[Square], verge: int) -> "Frame":
        xs, ys = zip(*((square.x, square.y) for square in squares), strict=True)
        width, height = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
        return cls(
            min(xs) * _SIDE - verge,
            min(ys) * _SIDE - verge,
            width * _SIDE + 2 * verge,
            height * _SIDE + 2 * verge,
        )

    def place(self, x: float, y: float) -> str:
        return (
            f"left:{(x * _SIDE - self.left) / self.width:.2%};top:{(y * _SIDE - self.top) / self.height:.2%}"
        )


def plain_map(land: Land, before: Land | None = None) -> Html:
    return _drawing(land, before or land, Frame.around(land.fields, _BANK))


def village_map(scene: Scene[JungleState], seat: int) -> Html:
    t, land = scene.t, scene.state.villages[seat].land
    legal = scene.legal if seat == scene.state.player else ()
    fields = [move for move in legal if isinstance(move, LayField)]
    rivers = [move for move in legal if isinstance(move, LayRiver)]
    frame = Frame.around([*land.fields, *(move.square for move in fields)], _BANK if fields else _VERGE)
    about = t.say("board.land", fields=len(land.fields), watered=len(land.watered), rivers=len(land.rivers))
    drawing = _drawing(land, scene.before.villages[seat].land, frame)
    return h(
        ".jr-land",
        h(
            ".jr-map",
            h("span.thing", drawing, role="img", aria_label=about, data_tip=not (fields or rivers)),
            (_spot(scene, move, frame, move.square.x + 0.5, move.square.y + 0.5) for move in fields),
            (_spot(scene, move, frame, *_middle(move.edge)) for move in rivers),
            bool(scene.badges) and _addresses(scene, frame, land, [move.square for move in fields]),
            also=classes(laying=fields, digging=rivers),
        ),
        also=scene.lit("land"),
        style=f"--columns:{frame.width / _SIDE};--rows:{frame.height / _SIDE}",
    )


def _addresses(scene: Scene[JungleState], frame: Frame, land: Land, plots: list[Square]) -> list[Html]:
    """A hint or a review names squares by these."""
    return [
        h(
            "span.jr-address",
            scene.t.words(square),
            aria_hidden=True,
            style=frame.place(square.x + 0.5, square.y + (0.78 if square in plots else 0.5)),
        )
        for square in sorted([*land.fields, *plots])
    ]


def _spot(scene: Scene[JungleState], move: LayField | LayRiver, frame: Frame, x: float, y: float) -> Html:
    t, state = scene.t, scene.state
    now, then = state.villages[state.seat], scene.preview(move).after.villages[state.seat]
    points = then.score_sheet(state.box)["rivers"] - now.score_sheet(state.box)["rivers"]
    waters = len(then.land.watered) > len(now.land.watered)
    kind = "jr-plot" if isinstance(move, LayField) else f"jr-ditch side-{move.edge.side}"
    return plain.play(
        scene,
        move,
        h("span.gain", signed(points) if points else icon("plus")),
        also=f"{kind} {classes(waters=waters)}",
        about=t.say("board.spot", points=points, bill=then.bill(state.box)),
        style=frame.place(x, y),
    )


def _middle(edge: Edge) -> tuple[float, float]:
    x, y = edge.square.x, edge.square.y
    return (x + 0.5, y) if edge.side == "n" else (x, y + 0.5)


@lru_cache(maxsize=16)
def _drawing(land: Land, before: Land, frame: Frame) -> Html:
    fields = (
        h("path", d="".join(map(_outline, sorted(squares))), fill=f"url(#jr-{soil})")
        for soil, squares in (("lush", land.watered), ("dry", land.fields - land.watered))
    )
    rivers = (
        h(
            "use",
            href="#jr-river",
            x=-_BANK,
            y=-_BANK,
            width=_SIDE + 2 * _BANK,
            height=2 * _BANK,
            transform=_along(edge),
        )
        for edge in sorted(land.rivers)
    )
    new_fields = (
        h(
            "rect.fresh",
            x=square.x * _SIDE + 14,
            y=square.y * _SIDE + 14,
            width=_SIDE - 28,
            height=_SIDE - 28,
            rx=10,
        )
        for square in sorted(land.fields - before.fields)
    )
    new_rivers = (
        h("path.fresh", d=f"M14 0H{_SIDE - 14}", transform=_along(edge))
        for edge in sorted(land.rivers - before.rivers)
    )
    box = " ".join(map(str, frame))
    return h("svg.jr-drawing", fields, rivers, new_fields, new_rivers, viewBox=box, aria_hidden=True)


def _outline(square: Square) -> str:
    return f"M{square.x * _SIDE} {square.y * _SIDE}h{_SIDE}v{_SIDE}h-{_SIDE}z"


def _along(edge: Edge) -> str:
    turn = 0 if edge.side == "n" else 90
    return f"translate({edge.square.x * _SIDE} {edge.square.y * _SIDE}) rotate({turn})"
