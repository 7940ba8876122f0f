"""A mistake tried again on a scratch board. The worker judges the new move."""

from dataclasses import replace
from typing import Any, Literal

from ilha import Move
from ilha.text import Translator
from ilha_web.features.analysis.advice import Contrast, advice_card, report_worker_crash
from ilha_web.features.analysis.scratch import Scratch, ScratchCommand, ScratchTable, show_line
from ilha_web.platform.wire import Command
from ilha_web.platform.worker import JobEnd
from ilha_web.table.table import Prompt
from ilha_web.ui.commands import Undo
from ilha_web.ui.markup import Child, h
from ilha_web.ui.parts import Outcome
from ilha_web.ui.scene import Scene
from ilha_web.ui.widgets import button, capital, icon

Grade = Literal["good", "better", "same", "bad"]


class ShowAnswer(Command):
    """Shows the better move's line."""


class Retry(Scratch):
    """A scratch board on which the player makes one move in place of a mistake, and has it graded."""

    commands = ScratchCommand | ShowAnswer

    def __init__(self, table: ScratchTable, played: Move, better: Move, onward: Command | None) -> None:
        """`onward` leads to the next mistake."""
        super().__init__(table)
        self._played, self._better, self._onward = played, better, onward
        self._code = table.code
        self.services.browser.warm_bots()
        self._tried: Move | None = None
        self._verdict: tuple[Grade, Contrast] | None = None

    def handle(self, command: ScratchCommand | ShowAnswer) -> Outcome:
        """Carries out a scratch board's command, and sends a new move to the worker to be graded."""
        table = self.table
        if isinstance(command, ShowAnswer):
            if self._verdict:
                show_line(table, table.policy.start, self._verdict[1].better.line)
            return None
        outcome = super().handle(command)
        table.policy.rewind(table.game, 1)  # one move is judged, even of a shortcut's several
        blind = table.policy.blind
        made = blind.move if blind else next(iter(table.game.moves[table.policy.start :]), None)
        if made is not self._tried:
            self._tried, self._verdict = made, None
            self.services.worker.cancel(self)
            if self._tried:
                moves = [str(move) for move in (self._tried, self._played, self._better)]
                self.services.worker.ask(self, "verdict", code=self._code, moves=moves)
        return outcome

    def on_answer(self, answer: tuple[Grade, list[Any]]) -> None:
        self._verdict = answer[0], Contrast.read(self.table.game, answer[1])
        self.services.browser.announce(self.t.sentences(self._words(self.t, *self._verdict)))
        self.judged(answer[0])

    def judged(self, grade: Grade) -> None:
        """Called with each grade. A subclass may record it."""

    def job_ended(self, ending: JobEnd) -> None:
        """Takes the move back if the worker gave it no grade."""
        if self._verdict is None:
            self.table.policy.rewind(self.table.game, 0)
            self._tried = None
        report_worker_crash(self, ending)

    def leave(self) -> None:
        self.services.worker.cancel(self)

    def label(self, t: Translator) -> str:
        return t.say("retry.title")

    def decorate_scene(self, scene: Scene[Any]) -> Scene[Any]:
        """Marks the original mistake, or blocks further moves once one has been tried."""
        scene = super().decorate_scene(scene)
        if self._tried is None:
            return replace(scene, badges={self._played: "✕"})
        seat, waiting = self._seat, scene.t.say("retry.one-move")
        return replace(scene, viewer=seat, people_here=(seat,), legal=(), waiting=waiting)

    def prompt(self, scene: Scene[Any]) -> Prompt:
        """The task, or after a try the buttons to try again or go on."""
        t = scene.t
        if self._tried is None:
            task = t.say("retry.task", move=capital(t.words(self._played)))
            return Prompt(task, self.board_actions(scene), self.exit(t))
        if self._verdict is None:
            return Prompt(t.say("hint.thinking"), None, self.exit(t))
        is_good = self._verdict[0] == "good"
        leads = {"also": "primary", "data_next": True}
        again = button(Undo(), t.say("retry.again"), id="retry", **({} if is_good else leads))
        onward = self._onward is not None and button(
            self._onward, t.say("retry.next"), id="onward", **(leads if is_good else {})
        )
        return Prompt("", [again, onward], self.exit(t))

    def card(self, scene: Scene[Any]) -> Child:
        """The grade and its reasons, once the worker has answered."""
        if self._verdict is None or self.table.sheet:
            return super().card(scene)
        t, is_good = scene.t, self._verdict[0] == "good"
        head, why = self._words(t, *self._verdict)
        title = h("h2", icon("check" if is_good else "warning"), head, data_grade=self._verdict[0])
        answer = button(ShowAnswer(), t.say("advice.step-through" if is_good else "retry.answer"))
        card = advice_card(
            t, "verdict-card", head, title, None, h("p.why", why), h(".row", answer), about=self._verdict[1]
        )
        return [super().card(scene), card]

    def _words(self, t: Translator, grade: Grade, contrast: Contrast) -> tuple[str, str]:
        why = contrast.why(t)
        if grade != "good" and contrast.claims:
            why = t.say("retry.with-better", reason=why)
        return t.say(f"retry.{grade}"), why
