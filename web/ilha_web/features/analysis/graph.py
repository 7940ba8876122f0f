"""Each seat's chance of winning, decision by decision."""

from collections.abc import Sequence

from ilha.text import Translator
from ilha_web.features.analysis.findings import Findings
from ilha_web.ui.markup import Html, h
from ilha_web.ui.widgets import SEAT_SHAPES

_WIDTH, _HEIGHT = 600, 260
_LEFT, _RIGHT, _TOP, _BOTTOM = 64, 574, 40, 232


def chance_graph(t: Translator, findings: Findings, rounds: Sequence[int]) -> Html:
    """An SVG chart of each seat's chance of winning, with the turning points and mistakes marked."""
    chances = findings.chances

    def x(decision: int) -> int:
        return _LEFT + round(decision * (_RIGHT - _LEFT) / max(len(chances) - 1, 1))

    def y(chance: int) -> int:
        return _BOTTOM - round(chance * (_BOTTOM - _TOP) / 100)

    starts = [at for at in range(len(chances)) if at == 0 or rounds[at] != rounds[at - 1]]
    every = 1 + len(starts) // 16  # so that the rounds' numbers never run together
    grid = (
        [h("path.grid", d=f"M{x(at)} {_TOP}V{_BOTTOM}"), h("text", rounds[at], x=x(at) + 2, y=_HEIGHT - 6)]
        for at in starts[::every]
    )
    scale = (
        [h("path.grid", d=f"M{_LEFT} {y(mark)}H{_RIGHT}"), h("text", f"{mark}%", x=4, y=y(mark) + 6)]
        for mark in (0, 50, 100)
    )
    turns = (
        h(
            "g.turning",
            h("path", d=f"M{x(decision + 1)} {_TOP - 10}V{_BOTTOM}"),
            h("circle", cx=x(decision + 1), cy=18, r=14),
            h("text", letter(number), x=x(decision + 1), y=25),
        )
        for number, (decision, _) in enumerate(findings.turning_points)
    )
    lines = (
        h(
            "g",
            h("polyline", points=" ".join(f"{x(at)},{y(row[seat])}" for at, row in enumerate(chances))),
            h(
                "path.mark",
                d=SEAT_SHAPES[seat],
                transform=f"translate({_RIGHT + 2} {y(chances[-1][seat]) - 10}) scale(0.83)",
            ),
            (
                h(
                    "circle.slip",
                    cx=x(decision + 1),
                    cy=y(chances[decision + 1][seat]),
                    r=12 if is_worst else 7,
                )
                for decision, mover, _, is_worst in findings.mistakes
                if mover == seat
            ),
            also=f"seat-{seat}",
        )
        for seat in range(len(chances[0]))
    )
    box = f"0 0 {_WIDTH} {_HEIGHT}"
    picture = h(
        "svg.graph", grid, scale, turns, lines, viewBox=box, role="img", aria_labelledby="graph-caption"
    )
    caption = t.sentences([t.say("review.graph"), t.say("review.dots") if findings.mistakes else ""])
    return h("figure", picture, h("figcaption.small", caption, id="graph-caption"))


def letter(number: int) -> str:
    """The letter that labels a turning point, on the graph and in the list."""
    return chr(ord("A") + number)
