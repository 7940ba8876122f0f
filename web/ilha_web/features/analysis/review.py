"""A review of the game: the chances of winning, the turning points, and each mistake with its reason."""

from collections.abc import Sequence
from typing import Any, Never, assert_never

from ilha import Move
from ilha.text import Translator
from ilha_web.features.analysis import OpenReview
from ilha_web.features.analysis.advice import advice_card, report_death
from ilha_web.features.analysis.findings import Findings, Mistake
from ilha_web.features.analysis.graph import chance_graph, letter
from ilha_web.features.analysis.retry import Retry
from ilha_web.features.analysis.scratch import ScratchTable, show_line
from ilha_web.platform.wire import Command
from ilha_web.platform.worker import JobEnd
from ilha_web.storage import exercises
from ilha_web.table.commands import Branch
from ilha_web.table.session.policy import Can
from ilha_web.table.table import Prompt, TableDialog, TablePlugin
from ilha_web.ui.commands import Close
from ilha_web.ui.markup import Child, h
from ilha_web.ui.parts import Outcome
from ilha_web.ui.scene import Scene
from ilha_web.ui.widgets import button, capital, icon, player, tool


class RunReview(Command):
    is_running: bool


class ShowSlip(Command):
    decision: int


class CloseSlip(Command):
    pass


class ShowTurningPoint(Command):
    decision: int


class FollowSlip(Command):
    is_better: bool


class TryAgain(Command):
    decision: int


ReviewCommand = RunReview | ShowSlip | CloseSlip | ShowTurningPoint | FollowSlip | TryAgain


def _cost(t: Translator, slip: Mistake) -> Child:
    worst = slip.is_worst and [h("strong.warning.worst", t.say("review.worst")), " "]
    return [worst, slip.contrast.cost(t)]


class Reviewer(TablePlugin[ReviewCommand]):
    """Keeps the findings while the dialog is closed, and shows a mistake on the board."""

    commands = ReviewCommand
    findings: Findings | None = None
    progress = 0  # per cent
    would_spoil = False  # if so it waits to be told to run
    _asked: tuple[Move, ...] = ()
    _slip: Mistake | None = None

    @property
    def is_running(self) -> bool:
        return self.services.worker.listener is self

    def open(self) -> "ReviewDialog":
        table = self.table
        if self.findings is None or self.findings.moves != table.game.moves:
            self.would_spoil = not table.session.allows(Can.PLAY) and table.shown is not None
            if not self.would_spoil:
                self._run()
        return ReviewDialog(self)

    def handle(self, command: ReviewCommand) -> Outcome:
        table, findings = self.table, self.findings
        match command:
            case RunReview(is_running):
                self._run() if is_running else self.services.worker.cancel(self)
                return None
            case ShowSlip(decision):
                self._slip = findings and findings.mistake_at(decision)
                table.show(decision)
            case CloseSlip():
                self._slip = None
            case ShowTurningPoint(decision):
                self._slip = None
                table.show(decision + 1)
            case FollowSlip(is_better):
                if slip := self._slip:
                    option = slip.contrast.better if is_better else slip.contrast.worse
                    show_line(table, slip.decision, option.line)
            case TryAgain(decision):
                if findings and (slip := findings.mistake_at(decision)):
                    self._try_again(slip, findings)
            case _:
                assert_never(command)
        return Close()

    def hear(self, answer: int | list[Any]) -> None:
        if isinstance(answer, int):
            self.progress = answer
            return
        table, game = self.table, self.table.game
        if game.moves[: len(self._asked)] != self._asked:
            return  # taken back meanwhile, from another device
        self.progress, self.findings = 100, Findings.read(game, self._asked, answer)
        own = [
            exercises.Exercise(game.after(decision).code(), str(why.worse.move), str(why.better.move))
            for decision, seat, why, _ in self.findings.mistakes
            if seat in table.session.people_here()
        ]
        exercises.add(self.services.browser, own)
        self.services.browser.announce(self.t.say("review.done"))

    def job_ended(self, ending: JobEnd) -> None:
        report_death(self, ending)

    def position_changed(self) -> None:
        if self.findings and self.table.game.moves[: len(self.findings.moves)] != self.findings.moves:
            self.findings = self._slip = None

    def before_render(self) -> None:
        if self._slip and self._slip.decision != self.table.shown:
            self._slip = None

    def close(self) -> bool:
        slip, self._slip = self._slip, None
        return slip is not None

    def decorate_scene(self, scene: Scene[Any]) -> Scene[Any]:
        return self._slip.contrast.marked(scene) if self._slip else scene

    def prompt(self, scene: Scene[Any]) -> Prompt | None:
        if self._slip is None or self.findings is None:
            return None
        t, mistakes = scene.t, self.findings.mistakes
        at = mistakes.index(self._slip)
        steps = [
            tool(
                ShowSlip(mistakes[(at + by) % len(mistakes)].decision),
                picture,
                t.say(f"review.{name}"),
                id=f"{name}-mistake",
                aria_disabled=at + by not in range(len(mistakes)),
                data_next=by > 0 or None,
            )
            for by, picture, name in ((-1, "back", "previous"), (1, "forward", "next"))
        ]
        whole = tool(OpenReview(), "review", t.say("review.title"), id="review")
        words = t.say("review.number", number=at + 1, count=len(mistakes))
        return Prompt(
            words, [button(Branch(self._slip.decision), t.say("table.branch"), id="branch"), steps], whole
        )

    def card(self, scene: Scene[Any]) -> Child:
        if (slip := self._slip) is None or self.table.sheet:
            return None
        t, contrast = scene.t, slip.contrast
        played = t.say("table.played", seat=t.name(slip.seat), move=contrast.worse.named(t))
        return advice_card(
            t,
            "slip",
            t.say("review.title"),
            h("p", h("span", h("strong", "✕ ", played), " · ", h("span.small", _cost(t, slip)))),
            CloseSlip(),
            h(
                "p.why",
                h("strong", "★ ", contrast.instead(t)),
                " ",
                contrast.why(t),
            ),
            h(
                ".row",
                button(TryAgain(slip.decision), t.say("retry.title"), also="primary"),
                button(FollowSlip(True), t.say("advice.better-line")),
                button(FollowSlip(False), t.say("advice.other-line")),
            ),
            about=contrast,
        )

    def _run(self) -> None:
        table = self.table
        table.session.stop()
        self.would_spoil = False
        self.findings, self._slip, self.progress, self._asked = None, None, 0, table.game.moves
        self.services.worker.ask(self, "review", code=table.code, first=table.session.policy.given_decisions)

    def _try_again(self, slip: Mistake, findings: Findings) -> None:
        later = (one for one in findings.mistakes if one.seat == slip.seat and one.decision > slip.decision)
        onward = next((TryAgain(one.decision) for one in later), None)
        board, (better, worse, _) = ScratchTable.over(self.table, slip.decision), slip.contrast
        self.handle(ShowSlip(slip.decision))
        self.table.overlay = Retry(board, worse.move, better.move, onward)


class ReviewDialog(TableDialog[Never]):
    """Until the review has finished it shows its progress, and nothing else."""

    name = "review"
    has_address = True

    def __init__(self, reviewer: Reviewer) -> None:
        super().__init__(reviewer.table)
        self._reviewer = reviewer

    def leave(self) -> None:
        self.services.worker.cancel(self._reviewer)

    def body(self) -> Child:
        t, reviewer, session = self.t, self._reviewer, self.table.session
        if reviewer.would_spoil:
            anyway = button(RunReview(True), t.say("review.anyway"), also="primary")
            return [
                h("p", t.say("review.spoils")),
                h(".row", anyway, button(Close(), t.say("review.watch-on"))),
            ]
        if (findings := reviewer.findings) is None:
            is_running = reviewer.is_running
            bar = h("progress", max=100, value=reviewer.progress, aria_label=t.say("review.progress"))
            switch = button(RunReview(not is_running), t.say("review.stop" if is_running else "app.retry"))
            waiting = is_running and h("p", t.say("review.waiting"))
            return h(".review", waiting, h(".row", bar, switch), data_progress=reviewer.progress)
        rounds = [moment.view.round for moment in self.table.game.history()]
        seats = range(self.table.game.players)
        ours_first = sorted(seats, key=lambda seat: seat not in session.people_here())
        return h(
            ".review",
            h("h3", t.say("review.chances")),
            chance_graph(t, findings, rounds),
            h(".row", (player(t, seat) for seat in seats)),
            self._turning_points(findings, rounds),
            [self._slips(seat, findings, rounds) for seat in ours_first],
            not findings.is_whole and h("p.small", t.say("review.cut-short")),
            data_progress=100,
        )

    def _turning_points(self, findings: Findings, rounds: Sequence[int]) -> Child:
        t, history = self.t, self.table.game.history()
        lines = []
        for number, (decision, seat) in enumerate(findings.turning_points):
            before, after = (row[seat] for row in findings.chances[decision : decision + 2])
            words = t.say(
                "review.turning-point",
                round=rounds[decision],
                mover_seat=t.name(history[decision].view.decider),
                move=capital(t.words(findings.moves[decision])),
                seat=t.name(seat),
                before=before,
                after=after,
            )
            lines.append(button(ShowTurningPoint(decision), h("b", letter(number)), h("span", words)))
        return bool(lines) and [h("h3", t.say("review.turning-points")), h(".turning-points", lines)]

    def _slips(self, seat: int, findings: Findings, rounds: Sequence[int]) -> Child:
        t, own = self.t, [slip for slip in findings.mistakes if slip.seat == seat]
        if not own:
            return [h("h3", player(t, seat)), h("p", t.say("review.none"))]
        again = button(TryAgain(own[0].decision), icon("undo"), t.say("review.try-all"), also="primary")
        return [
            h(".row.whose", h("h3", player(t, seat)), seat in self.table.session.people_here() and again),
            h("ul.slips", (self._slip(slip, rounds[slip.decision]) for slip in own)),
        ]

    def _slip(self, slip: Mistake, round_: int) -> Child:
        t, contrast = self.t, slip.contrast
        played = t.say("review.slip", round=round_, move=contrast.worse.named(t))
        better = contrast.instead(t)
        return h(
            "li",
            h("p", h("strong", played), " ", _cost(t, slip)),
            h("p.why", h("strong", better), " ", contrast.why(t)),
            h(
                ".row",
                button(ShowSlip(slip.decision), t.say("review.show")),
                button(TryAgain(slip.decision), t.say("retry.title")),
            ),
        )
