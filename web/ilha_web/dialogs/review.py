"""A review of the game: who was ahead, and each player's costliest decisions."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from ilha import Game, Move
from ilha.text import Speaker
from ilha_web.dialogs.at_table import TableDialog
from ilha_web.game_view import lesson_of
from ilha_web.markup import Child, Html, h
from ilha_web.table.advice import read_move
from ilha_web.widgets import button, capital, player

_WIDTH, _HEIGHT, _MARGIN = 600, 220, 26


class Slip(NamedTuple):
    decision: int  # how many came before it
    seat: int
    played: Move
    better: Move
    loss: float  # in points


class Findings(NamedTuple):
    moves: tuple[Move, ...]  # of the game that was reviewed
    progress: int  # per cent
    leads: list[list[int]]
    slips: list[Slip]


class ReviewDialog(TableDialog):
    name = "review"
    _running = False

    def begin(self) -> None:
        table = self.table
        if table.findings and table.findings.moves == table.game.moves and table.findings.progress == 100:
            return
        table.do_close_hint("")
        table.opponents.stop()  # the worker takes one job at a time
        table.findings = Findings(table.game.moves, 0, [], [])
        self._running = True
        self.app.browser.think(json.dumps({"job": "review", "code": table.game.code()}))

    def leave(self) -> None:
        self.do_stop("")
        if self.table.sitting.decider == "bot" and not self.table.opponents.is_busy:
            self.table.go_on()

    def do_stop(self, _: str) -> None:
        if self._running:
            self.app.browser.stop_thinking()
        self._running = False

    def do_restart(self, _: str) -> None:
        self.begin()

    def do_slip(self, which: str) -> None:
        decision, better = which.split(" ", 1)
        self.app.do_close("")
        self.table.do_show(decision)
        self.table.better = read_move(self.table.game, better)

    def on_thought(self, kind: str, text: str) -> None:
        if not self._running:
            self.table.on_thought(kind, text)
        elif kind == "message":
            game = self.table.game
            progress, leads, mistakes = json.loads(text)
            taught = _taught(game)
            slips = [
                Slip(decision, seat, read_move(game, played), read_move(game, better), loss / 100)
                for decision, seat, played, better, loss in mistakes
                if decision >= taught
            ]
            self.table.findings = Findings(game.moves, progress, leads, slips)
        else:
            self._running = False
            if kind == "error":
                raise RuntimeError(text)
            if kind == "died":
                self.app.tell_briefly(self.t.say("table.bots-stopped"))

    def body(self) -> Child:
        t, findings = self.t, self.table.findings
        if findings is None:
            return None
        seats, is_whole = range(self.table.game.players), findings.progress == 100
        rounds = [moment.view.round for moment in self.table.game.history()]
        progress = h(
            ".row",
            h("progress", max=100, value=findings.progress, aria_label=t.say("review.progress")),
            button("stop", t.say("review.stop")) if self._running else button("restart", t.say("app.retry")),
        )
        return h(
            ".review",
            not is_whole and progress,
            len(findings.leads) > 1 and [h("h3", t.say("review.ahead")), _graph(t, findings, rounds)],
            h(".row", (player(t, seat) for seat in seats)),
            (is_whole or bool(findings.slips)) and [self._slips(seat, findings, rounds) for seat in seats],
            data_progress=findings.progress,
        )

    def _slips(self, seat: int, findings: Findings, rounds: Sequence[int]) -> Child:
        t = self.t
        slips = [
            h(
                "li",
                h(
                    "p",
                    t.say(
                        "review.slip",
                        round=rounds[slip.decision],
                        move=capital(t.words(slip.played)),
                        loss=f"{slip.loss:.1f}",
                    ),
                    " ",
                    h("strong", t.say("review.better", move=t.words(slip.better))),
                ),
                h(
                    ".row",
                    button("slip", t.say("review.show"), arg=f"{slip.decision} {slip.better}"),
                    button("branch", t.say("table.branch"), arg=slip.decision),
                ),
            )
            for slip in findings.slips
            if slip.seat == seat
        ]
        return [h("h3", player(t, seat)), h("ul.slips", slips) if slips else h("p", t.say("review.none"))]


def _taught(game: Game) -> int:
    """How many of the first decisions the tutorial dictated: nobody is blamed for those."""
    script = [move for step in lesson_of(game.name).steps for move in step.moves + step.replies]
    return len(script) if list(map(str, game.moves[: len(script)])) == script else 0


def _graph(t: Speaker, findings: Findings, rounds: Sequence[int]) -> Html:
    leads = findings.leads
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
                h("circle", cx=x(slip.decision + 1), cy=y(leads[slip.decision + 1][seat]), r=4)
                for slip in findings.slips
                if slip.seat == seat and slip.decision + 1 < len(leads)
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
    caption = t.sentences([t.say("review.graph"), t.say("review.dots") if findings.slips else ""])
    return h("figure", picture, h("figcaption.small", caption, id="graph-caption"))
