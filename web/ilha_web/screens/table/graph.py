"""Who was ahead, decision by decision."""

from collections.abc import Sequence

from ilha.text import Speaker
from ilha_web.ui.markup import Html, h

_WIDTH, _HEIGHT, _MARGIN = 600, 220, 26


def lead_graph(
    t: Speaker, leads: Sequence[Sequence[int]], slips: Sequence[tuple[int, int]], rounds: Sequence[int]
) -> Html:
    """`slips` are the decisions to mark, each with its seat."""
    reach = max(500, *(abs(lead) for row in leads for lead in row))

    def x(decision: int) -> int:
        return _MARGIN + round(decision * (_WIDTH - 2 * _MARGIN) / (len(rounds) - 1))

    def y(lead: int) -> int:
        return round(_HEIGHT / 2 - lead * (_HEIGHT / 2 - _MARGIN) / reach)

    starts = [number for number, round_ in enumerate(rounds) if number == 0 or round_ != rounds[number - 1]]
    grid = (
        [
            h("path.grid", d=f"M{x(number)} 8V{_HEIGHT - 18}"),
            h("text", rounds[number], x=x(number) + 3, y=_HEIGHT - 4),
        ]
        for number in starts
    )
    scale = (h("text", f"{lead / 100:+.0f}", x=0, y=y(lead) + 4) for lead in (reach, -reach))
    lines = (
        h(
            "g",
            h("polyline", points=" ".join(f"{x(number)},{y(row[seat])}" for number, row in enumerate(leads))),
            h(
                "use",
                href=f"#seat-{seat}",
                x=x(len(leads) - 1),
                y=y(leads[-1][seat]) - 9,
                width=18,
                height=18,
            ),
            (
                h("circle", cx=x(decision + 1), cy=y(leads[decision + 1][seat]), r=4)
                for decision, mover in slips
                if mover == seat and decision + 1 < len(leads)
            ),
            also=f"seat-{seat}",
        )
        for seat in range(len(leads[0]))
    )
    axis = h("path.grid", d=f"M{_MARGIN} {y(0)}H{_WIDTH - _MARGIN}")
    picture = h(
        "svg.graph",
        grid,
        axis,
        scale,
        lines,
        viewBox=f"0 0 {_WIDTH} {_HEIGHT}",
        role="img",
        aria_labelledby="graph-caption",
    )
    caption = t.sentences([t.say("review.graph"), t.say("review.dots") if slips else ""])
    return h("figure", picture, h("figcaption.small", caption, id="graph-caption"))
