"""A review of the game: the chances of winning, the turning points, and each mistake with its reason."""

from collections.abc import Sequence
from typing import Any, Never, assert_never

from ilha import Move
from ilha.text import Translator
from ilha_web.features.analysis import OpenReview
from ilha_web.features.analysis.advice import advice_card, report_worker_crash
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
    """Starts or stops the review."""

    is_running: bool


class ShowMistake(Command):
    """Shows a mistake on the board."""

    decision: int


class CloseMistake(Command):
    """Closes the mistake's card."""


class ShowTurningPoint(Command):
    """Shows the position after a turning point."""

    decision: int


class FollowMistake(Command):
    """Shows the line after the better move, or after the played one, on a scratch board."""

    is_better: bool


class TryAgain(Command):
    """Lets the player try another move in place of a mistake."""

    decision: int


ReviewCommand = RunReview | ShowMistake | CloseMistake | ShowTurningPoint | FollowMistake | TryAgain


def _cost(t: Translator, mistake: Mistake) -> Child:
    worst = mistake.is_worst and [h("strong.warning.worst", t.say("review.worst")), " "]
    return [worst, mistake.contrast.cost(t)]


class Reviewer(TablePlugin[ReviewCommand]):
    """Keeps the findings while the dialog is closed, and shows a mistake on the board."""

    commands = ReviewCommand
    findings: Findings | None = None
    progress = 0  # per cent
    would_spoil = False  # If true, the review would reveal a watched game's end, so it asks first.
    _asked: tuple[Move, ...] = ()
    _mistake: Mistake | None = None

    @property
    def is_running(self) -> bool:
        return self.services.worker.listener is self

    def open(self) -> "ReviewDialog":
        """Returns the dialog, and starts a review unless one is current or it would spoil a watched game."""
        table = self.table
        if self.findings is None or self.findings.moves != table.game.moves:
            self.would_spoil = not table.session.allows(Can.PLAY) and table.shown is not None
            if not self.would_spoil:
                self._run()
        return ReviewDialog(self)

    def handle(self, command: ReviewCommand) -> Outcome:
        """Carries out a command from the dialog or a mistake's card."""
        table, findings = self.table, self.findings
        match command:
            case RunReview(is_running):
                self._run() if is_running else self.services.worker.cancel(self)
                return None
            case ShowMistake(decision):
                self._mistake = findings and findings.mistake_at(decision)
                table.show(decision)
            case CloseMistake():
                self._mistake = None
            case ShowTurningPoint(decision):
                self._mistake = None
                table.show(decision + 1)
            case FollowMistake(is_better):
                if mistake := self._mistake:
                    option = mistake.contrast.better if is_better else mistake.contrast.worse
                    show_line(table, mistake.decision, option.line)
            case TryAgain(decision):
                if findings and (mistake := findings.mistake_at(decision)):
                    self._try_again(mistake, findings)
            case _:
                assert_never(command)
        return Close()

    def on_answer(self, answer: int | list[Any]) -> None:
        """Takes the worker's progress or findings. This device's mistakes become exercises."""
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
        report_worker_crash(self, ending)

    def position_changed(self) -> None:
        if self.findings and self.table.game.moves[: len(self.findings.moves)] != self.findings.moves:
            self.findings = self._mistake = None

    def before_render(self) -> None:
        if self._mistake and self._mistake.decision != self.table.shown:
            self._mistake = None

    def close(self) -> bool:
        mistake, self._mistake = self._mistake, None
        return mistake is not None

    def decorate_scene(self, scene: Scene[Any]) -> Scene[Any]:
        return self._mistake.contrast.marked(scene) if self._mistake else scene

    def prompt(self, scene: Scene[Any]) -> Prompt | None:
        """While a mistake is shown, the buttons that step to the others."""
        if self._mistake is None or self.findings is None:
            return None
        t, mistakes = scene.t, self.findings.mistakes
        at = mistakes.index(self._mistake)
        steps = [
            tool(
                ShowMistake(mistakes[(at + by) % len(mistakes)].decision),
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
            words, [button(Branch(self._mistake.decision), t.say("table.branch"), id="branch"), steps], whole
        )

    def card(self, scene: Scene[Any]) -> Child:
        """The card that explains the mistake on show."""
        if (mistake := self._mistake) is None or self.table.sheet:
            return None
        t, contrast = scene.t, mistake.contrast
        played = t.say("table.played", seat=t.name(mistake.seat), move=contrast.worse.named(t))
        return advice_card(
            t,
            "slip",
            t.say("review.title"),
            h("p", h("span", h("strong", "✕ ", played), " · ", h("span.small", _cost(t, mistake)))),
            CloseMistake(),
            h(
                "p.why",
                h("strong", "★ ", contrast.instead(t)),
                " ",
                contrast.why(t),
            ),
            h(
                ".row",
                button(TryAgain(mistake.decision), t.say("retry.title"), also="primary"),
                button(FollowMistake(True), t.say("advice.better-line")),
                button(FollowMistake(False), t.say("advice.other-line")),
            ),
            about=contrast,
        )

    def _run(self) -> None:
        table = self.table
        table.session.stop()
        self.would_spoil = False
        self.findings, self._mistake, self.progress, self._asked = None, None, 0, table.game.moves
        self.services.worker.ask(self, "review", code=table.code, first=table.session.policy.given_decisions)

    def _try_again(self, mistake: Mistake, findings: Findings) -> None:
        later = (
            one for one in findings.mistakes if one.seat == mistake.seat and one.decision > mistake.decision
        )
        onward = next((TryAgain(one.decision) for one in later), None)
        board, (better, worse, _) = ScratchTable.over(self.table, mistake.decision), mistake.contrast
        self.handle(ShowMistake(mistake.decision))
        self.table.overlay = Retry(board, worse.move, better.move, onward)


class ReviewDialog(TableDialog[Never]):
    """The review's graph and lists. Until the review has finished it shows its progress, and nothing else."""

    name = "review"
    has_address = True

    def __init__(self, reviewer: Reviewer) -> None:
        super().__init__(reviewer.table)
        self._reviewer = reviewer

    def leave(self) -> None:
        self.services.worker.cancel(self._reviewer)

    def body(self) -> Child:
        """A spoiler warning, the progress bar, or the findings."""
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
            [self._mistakes_of(seat, findings, rounds) for seat in ours_first],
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

    def _mistakes_of(self, seat: int, findings: Findings, rounds: Sequence[int]) -> Child:
        t, own = self.t, [mistake for mistake in findings.mistakes if mistake.seat == seat]
        if not own:
            return [h("h3", player(t, seat)), h("p", t.say("review.none"))]
        again = button(TryAgain(own[0].decision), icon("undo"), t.say("review.try-all"), also="primary")
        return [
            h(".row.whose", h("h3", player(t, seat)), seat in self.table.session.people_here() and again),
            h("ul.slips", (self._mistake_item(mistake, rounds[mistake.decision]) for mistake in own)),
        ]

    def _mistake_item(self, mistake: Mistake, round_: int) -> Child:
        t, contrast = self.t, mistake.contrast
        played = t.say("review.slip", round=round_, move=contrast.worse.named(t))
        better = contrast.instead(t)
        return h(
            "li",
            h("p", h("strong", played), " ", _cost(t, mistake)),
            h("p.why", h("strong", better), " ", contrast.why(t)),
            h(
                ".row",
                button(ShowMistake(mistake.decision), t.say("review.show")),
                button(TryAgain(mistake.decision), t.say("retry.title")),
            ),
        )
