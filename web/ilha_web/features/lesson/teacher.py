"""A lesson on the real board. It ends by handing the game over to a novice."""

from dataclasses import replace
from typing import Any, assert_never

from ilha_web.games.registry import extras_of, table_for
from ilha_web.platform.wire import Command
from ilha_web.table.commands import Show, Step
from ilha_web.table.lesson import LessonPolicy, graduated
from ilha_web.table.screen import TableScreen
from ilha_web.table.session.drivers import Rivals
from ilha_web.table.session.session import Session
from ilha_web.table.table import Prompt, Table, TablePlugin
from ilha_web.ui import routes
from ilha_web.ui.cards import LEGAL, clear_of
from ilha_web.ui.commands import Undo
from ilha_web.ui.markup import Child, h
from ilha_web.ui.parts import Outcome, Services
from ilha_web.ui.scene import Scene
from ilha_web.ui.widgets import button, icon, tool


class NextStep(Command):
    pass


class FinishLesson(Command):
    pass


class LeaveLesson(Command):
    pass


class FoldLesson(Command):
    pass


LessonCommand = NextStep | FinishLesson | LeaveLesson | FoldLesson | Step


def open_lesson(services: Services, name: str) -> TableScreen:
    lesson = extras_of(name).lesson
    policy = LessonPolicy(lesson)
    table = table_for(services, Session(lesson.new_game(name), Rivals(), policy=policy))
    screen = TableScreen(table, [Teacher(table, policy)], routes.Learn(name).address)
    screen.is_passing = True
    return screen


class Teacher(TablePlugin[LessonCommand]):
    """A lesson is not among the saved games. A bookmark lets it go on after a reload."""

    commands = LessonCommand

    def __init__(self, table: Table, policy: LessonPolicy) -> None:
        super().__init__(table)
        self._policy = policy
        self._bookmark = f"lesson:{table.game.name}"
        self._marked = ""
        self._folded = ""  # the step whose card was closed
        policy.skip_to(table.game, self.services.browser.read(self._bookmark))

    def handle(self, command: LessonCommand) -> Outcome:
        table, step = self.table, self._policy.step
        match command:
            case Step(by) if table.shown is not None:
                return Show(table.shown + by)
            case Step(by):  # the keys that a presenter's clicker sends
                return Undo() if by < 0 else FinishLesson() if self._policy.is_last else NextStep()
            case NextStep():
                self._policy.advance(table.game)
                table.show(None)
            case FoldLesson():
                self._folded = "" if self._folded == step.key else step.key
            case FinishLesson() | LeaveLesson():
                self.services.browser.write(self._bookmark, "")
                self._marked = step.key
                if isinstance(command, LeaveLesson):
                    return routes.Home()
                return routes.Open(graduated(table.game).code(), is_own=True)
            case _:
                assert_never(command)
        return None

    def after_paint(self) -> None:
        if self._marked != (key := self._policy.step.key):
            self._marked = key
            self.services.browser.write(self._bookmark, key)
            self.services.browser.announce(self._words())

    def close(self) -> bool:
        was_open, self._folded = self._folded != self._policy.step.key, self._policy.step.key
        return was_open

    def decorate_scene(self, scene: Scene[Any]) -> Scene[Any]:
        return replace(
            scene, spot=self._policy.step.spot, is_guided=True, waiting=scene.t.say("tutorial.follow")
        )

    def prompt(self, scene: Scene[Any]) -> Prompt | None:
        if self.table.shown is not None:
            return None
        t, policy = scene.t, self._policy
        back = tool(
            Undo(), "back", t.say("tutorial.back"), id="lesson-back", aria_disabled=policy.number == 1
        )
        place = f"{policy.number} / {len(policy.lesson.steps)}"
        is_open = self._folded != policy.step.key
        lead = [back, button(FoldLesson(), icon("learn"), place, id="lesson-step", aria_expanded=is_open)]
        if policy.step.moves:
            return Prompt("", self.table.view.actions(scene), lead)
        command, key = (FinishLesson(), "finish") if policy.is_last else (NextStep(), "next")
        onward = button(command, t.say(f"tutorial.{key}"), also="primary", id="lesson-next", data_next=True)
        return Prompt("", onward, lead)

    def card(self, scene: Scene[Any]) -> Child:
        t, key = scene.t, self._policy.step.key
        return h(
            "section.card.lesson",
            h("p", self._words(), " ", button(LeaveLesson(), t.say("tutorial.leave"), also="link")),
            aria_label=t.say("home.learn"),
            id="lesson",
            hidden=self._folded == key,
            data_step=key,
            **clear_of("#board .spot", LEGAL),
        )

    def _words(self) -> str:
        t, policy = self.t, self._policy
        words = t.say(f"lesson.{policy.step.key}", **policy.lesson.numbers(self.table.game.view()))
        return t.sentences([words, t.say("tutorial.tools") if policy.is_last else ""])
