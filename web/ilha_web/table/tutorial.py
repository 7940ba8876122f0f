"""A lesson on the real board: it allows one move at a time, then hands the game over to a novice."""

import os
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import ilha
from ilha import Move
from ilha.core.tags import BOT_LEVELS, ID_BYTES, Tags
from ilha_web.game_view import Step, lesson_of
from ilha_web.markup import Child, h
from ilha_web.scene import Scene
from ilha_web.table.screen import Table
from ilha_web.widgets import button, icon

if TYPE_CHECKING:
    from ilha_web.app import App


class Tutorial(Table):
    def __init__(self, app: "App", name: str) -> None:
        self.lesson = lesson_of(name)
        game = ilha.new_game(name, 2, seed=self.lesson.seed)
        game.tags = Tags(bots=("", BOT_LEVELS[0]))
        super().__init__(app, game)
        self._bookmark = f"lesson:{name}"
        self._starts = [0]  # how many decisions preceded each step so far

    @property
    def step(self) -> Step:
        return self.lesson.steps[len(self._starts) - 1]

    @property
    def is_last(self) -> bool:
        return len(self._starts) == len(self.lesson.steps)

    def code(self) -> str:
        return ""

    def begin(self) -> None:
        """Goes on from the step at which a reload or Back cut it short."""
        reached = self.app.browser.read(self._bookmark)
        if reached in (step.key for step in self.lesson.steps):
            while self.step.key != reached:
                self._pass_step(self.step.moves)
        self.go_on()

    def save(self) -> None:
        """A lesson is not worth a place among the saved games."""

    def go_on(self) -> None:
        self.moved()
        self.app.browser.write(self._bookmark, self.step.key)
        self.app.browser.announce(self._words())

    def legal_moves(self) -> tuple[Move, ...]:
        wanted = self.step.moves[len(self.game.moves) - self._starts[-1] :][:1]
        return tuple(move for move in self.game.legal_moves() if move.notation in wanted)

    def scene(self) -> Scene[Any]:
        scene = super().scene()
        scene.spot, scene.is_guided = self.step.spot, True
        scene.waiting = scene.t.say("tutorial.follow")
        return scene

    def guide(self, scene: Scene[Any]) -> Child:
        t, number = scene.t, len(self._starts)
        onward = "finish" if self.is_last else "next"
        return h(
            "section.guide.lesson",
            h("p", self._words()),
            h(
                ".row",
                button("home", t.say("tutorial.leave"), also="link"),
                number > 1 and button("undo", t.say("tutorial.back"), id="lesson-back"),
                h("span.small", icon("learn"), f"{number} / {len(self.lesson.steps)}"),
                not self.step.moves
                and button(
                    onward, t.say(f"tutorial.{onward}"), also="primary", id="lesson-next", data_next=True
                ),
            ),
            aria_label=t.say("home.learn"),
            data_step=self.step.key,
        )

    def do_moves(self, notations: str) -> None:
        for notation in notations.split(";"):
            if self.shown is None and notation in map(str, self.legal_moves()):
                self.game.play(notation)
                if not self.legal_moves() and len(self.game.moves) - self._starts[-1] == len(self.step.moves):
                    self.do_next("")
        self.go_on()

    def do_next(self, _: str) -> None:
        self._pass_step(())
        self.do_show("")
        self.go_on()

    def do_undo(self, confirmed: str) -> None:
        if len(self._starts) > 1 and len(self.game.moves) == self._starts[-1]:
            self._starts.pop()
        self.game = self.sitting.game = self.game.after(self._starts[-1])
        self.do_show("")
        self.go_on()

    def do_hint(self, _: str) -> None:
        self.app.tell_briefly(self.t.say("tutorial.not-yet"))

    def set_sitter(self, seat: str, level: str) -> None:
        self.do_hint("")

    def set_order(self, which: str, ticked: str) -> None:
        self.do_hint("")

    def do_home(self, _: str) -> None:
        self.app.browser.write(self._bookmark, "")
        self.app.do_home("")

    def do_finish(self, _: str) -> None:
        self.app.browser.write(self._bookmark, "")
        game = self.game.copy()
        game.tags = replace(game.tags, id=os.urandom(ID_BYTES).hex())
        self.app.sit_down(game)

    def _pass_step(self, unplayed: tuple[str, ...]) -> None:
        for move in unplayed + self.step.replies:
            self.game.play(move)
        self._starts.append(len(self.game.moves))

    def _words(self) -> str:
        t = self.t
        words = t.say(f"lesson.{self.step.key}", **self.lesson.numbers(self.game.view()))
        return t.sentences([words, t.say("tutorial.tools") if self.is_last else ""])
