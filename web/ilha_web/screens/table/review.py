"""A review of the game: who was ahead, and each player's costliest decisions."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from ilha import Move
from ilha_web.games.view import lesson_of
from ilha_web.platform.wire import Command
from ilha_web.screens.parts import Outcome
from ilha_web.screens.table.commands import Branch
from ilha_web.screens.table.graph import lead_graph
from ilha_web.screens.table.hints import read_move
from ilha_web.screens.table.table import Companion, TableDialog
from ilha_web.session.thinker import Ending
from ilha_web.ui.commands import Close
from ilha_web.ui.markup import Child, h
from ilha_web.ui.scene import Scene
from ilha_web.ui.widgets import button, capital, player


class RunReview(Command):
    is_running: bool


class ShowSlip(Command):
    decision: int


class Slip(NamedTuple):
    decision: int  # how many came before it
    seat: int
    played: Move
    better: Move
    loss: float  # in points


class Findings(NamedTuple):
    moves: tuple[Move, ...] = ()  # of the game that was reviewed
    progress: int = 0  # per cent
    leads: Sequence[Sequence[int]] = ()
    slips: Sequence[Slip] = ()


class Reviewer(Companion[RunReview | ShowSlip]):
    """Keeps the findings while the dialog is closed, and marks a slip on the board."""

    commands = RunReview | ShowSlip
    findings = Findings()
    _slip: Slip | None = None

    @property
    def is_running(self) -> bool:
        return self.services.thinker.listener is self

    def open(self) -> "ReviewDialog":
        if self.findings.moves != self.table.game.moves or self.findings.progress < 100:
            self.handle(RunReview(True))
        return ReviewDialog(self)

    def handle(self, command: RunReview | ShowSlip) -> Outcome:
        table = self.table
        if isinstance(command, ShowSlip):
            self._slip = next(
                (slip for slip in self.findings.slips if slip.decision == command.decision), None
            )
            table.show(command.decision)
            return Close()
        if command.is_running:
            table.session.stop()
            self.findings = Findings(table.game.moves)
            self.services.thinker.ask(self, "review", code=table.code)
        else:
            self.services.thinker.cancel(self)
        return None

    def hear(self, answer: tuple[int, list[list[int]], list[tuple[int, int, str, str, int]]]) -> None:
        game, (progress, leads, mistakes) = self.table.game, answer
        dictated = lesson_of(game.name).dictated(game)
        slips = [
            Slip(decision, seat, read_move(game, played), read_move(game, better), loss / 100)
            for decision, seat, played, better, loss in mistakes
            if decision >= dictated
        ]
        self.findings = self.findings._replace(progress=progress, leads=leads, slips=slips)

    def job_ended(self, ending: Ending) -> None:
        if ending == "died":
            self.services.notices.tell_briefly(self.t.say("table.bots-stopped"))

    def settle(self) -> None:
        if self._slip and self._slip.decision != self.table.shown:
            self._slip = None

    def dress(self, scene: Scene[Any]) -> Scene[Any]:
        if (slip := self._slip) is None:
            return scene
        badges = {slip.better: "★", slip.played: "✕"}
        return replace(scene, viewer=slip.seat, legal=tuple(badges), badges=badges)

    def card(self, scene: Scene[Any]) -> Child:
        if (slip := self._slip) is None:
            return None
        t = scene.t
        words = t.say("review.instead", played=t.words(slip.played), move=t.words(slip.better))
        return h("p.card", words, id="slip", data_avoids="#board .legal")


class ReviewDialog(TableDialog[RunReview]):
    name = "review"
    has_address = True

    def __init__(self, reviewer: Reviewer) -> None:
        super().__init__(reviewer.table)
        self._reviewer = reviewer

    def leave(self) -> None:
        self.services.thinker.cancel(self._reviewer)

    def body(self) -> Child:
        t, findings, is_running = self.t, self._reviewer.findings, self._reviewer.is_running
        seats, is_whole = range(self.table.game.players), findings.progress == 100
        rounds = [moment.view.round for moment in self.table.game.history()]
        progress = h(
            ".row",
            h("progress", max=100, value=findings.progress, aria_label=t.say("review.progress")),
            button(RunReview(not is_running), t.say("review.stop" if is_running else "app.retry")),
        )
        marks = [(slip.decision, slip.seat) for slip in findings.slips]
        return h(
            ".review",
            not is_whole and progress,
            len(findings.leads) > 1
            and [h("h3", t.say("review.ahead")), lead_graph(t, findings.leads, marks, rounds)],
            h(".row", (player(t, seat) for seat in seats)),
            (is_whole or bool(findings.slips)) and [self._slips(seat, findings, rounds) for seat in seats],
            data_progress=findings.progress,
        )

    def _slips(self, seat: int, findings: Findings, rounds: Sequence[int]) -> Child:
        t = self.t
        slips = [self._slip(slip, rounds[slip.decision]) for slip in findings.slips if slip.seat == seat]
        return [h("h3", player(t, seat)), h("ul.slips", slips) if slips else h("p", t.say("review.none"))]

    def _slip(self, slip: Slip, round_: int) -> Child:
        t = self.t
        cost = t.say("review.slip", round=round_, move=capital(t.words(slip.played)), loss=f"{slip.loss:.1f}")
        show = button(ShowSlip(slip.decision), t.say("review.show"))
        return h(
            "li",
            h("p", cost, " ", h("strong", t.say("review.better", move=t.words(slip.better)))),
            h(".row", show, button(Branch(slip.decision), t.say("table.branch"))),
        )
