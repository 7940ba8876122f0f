"""The table: what the user looks at, and the dialogs that open from it."""

import json
import os
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from ilha import Game, Move
from ilha.core.tags import ID_BYTES
from ilha_web.markup import Child, Html, h
from ilha_web.scene import Scene
from ilha_web.table import layout
from ilha_web.table.advice import Advice, hint_card, read_hints
from ilha_web.table.log import Log
from ilha_web.table.play import Play

if TYPE_CHECKING:
    from ilha_web.app import App
    from ilha_web.dialogs.review import Findings


class Table(Play):
    def __init__(self, app: "App", game: Game) -> None:
        super().__init__(app, game)
        self.log = Log(self.view)
        self.shown: int | None = None  # an earlier position, by its number of decisions
        self.looking_at: int | None = None
        self.opened = ""
        self.explaining = False
        self.wants_hint = False
        self.hints: list[Advice] = []
        self.better: Move | None = None  # what a review would have played in the shown position
        self.findings: Findings | None = None

    def render(self) -> Html:
        return layout.table(self, self.scene())

    def scene(self) -> Scene[Any]:
        t, game, history = self.t, self.game, self.game.history()
        if self.shown is not None:
            moment = history[self.shown]
            viewer = (moment.view.player if self.better else moment.seat) or 0
            before = history[max(self.shown - 1, 0)].view
            badges = {self.better: "★", game.moves[self.shown]: "✕"} if self.better else {}
            looking_back = t.say("table.looking-back")
            scene = Scene(t, moment.view, before, viewer, (*badges,), looking_back, (), self.opened, badges)
        else:
            viewer, decider = self.sitting.viewer(), self.sitting.decider
            seen = (
                self.sitting.last_choice(viewer) if self.sitting.people_here() else max(len(history) - 4, 0)
            )
            before = history[min(seen, max(len(history) - 2, 0))].view
            legal = self.legal_moves() if decider == "here" else ()
            waiting = (
                t.say("table.waiting", seat=t.name(game.player or 0)) if decider in ("bot", "away") else ""
            )
            badges = {hint.move: hint.badge for hint in self.hints}
            scene = Scene(t, history[-1].view, before, viewer, legal, waiting, history, self.opened, badges)
        if self.looking_at is not None:
            scene.viewer = self.looking_at
        return scene

    def legal_moves(self) -> tuple[Move, ...]:
        return tuple(self.game.legal_moves())

    def guide(self, scene: Scene[Any]) -> Child:
        """What stands above the prompt."""
        if self.wants_hint or self.hints:
            return hint_card(scene, self.hints)
        if self.better is None or self.shown is None:
            return None
        t = scene.t
        return h(
            "p.guide",
            t.say("review.instead", played=t.words(self.game.moves[self.shown]), move=t.words(self.better)),
        )

    def moved(self) -> None:
        self.opened, self.looking_at, self.hints = "", None, []
        if self.wants_hint:
            self.do_close_hint("")
        if self.shown is not None and self.shown >= len(self.game.moves):
            self.do_show("")

    def is_covered(self) -> bool:
        return bool(self.opened)

    def uncover(self) -> None:
        self.opened = ""

    def do_moves(self, notations: str) -> None:
        if self.shown is None:
            super().do_moves(notations)
        else:
            self.app.tell_briefly(self.t.say("table.looking-back"))

    def do_undo(self, confirmed: str) -> None:
        self.do_show("")
        super().do_undo(confirmed)

    def do_choose(self, chooser: str) -> None:
        self.opened = "" if chooser == self.opened else chooser

    def do_look_at(self, seat: str) -> None:
        self.looking_at = int(seat)

    def do_explain(self, _: str) -> None:
        self.app.do_close("")
        self.explaining = not self.explaining

    def do_reader(self, _: str) -> None:
        self.app.set_setting("reader", "off" if self.app.settings.reader == "on" else "on")

    def do_show(self, number: str) -> None:
        """Shows an earlier position; with no number, the present one."""
        self.better, self.opened, self.looking_at = None, "", None
        self.shown = max(int(number), 0) if number and int(number) < len(self.game.moves) else None
        if self.shown is not None:
            t, events = self.t, self.game.history()[self.shown].events
            self.app.browser.announce(t.sentences(t.words(event) for event in events))

    def do_step(self, by: str) -> None:
        self.do_show(str((len(self.game.moves) if self.shown is None else self.shown) + int(by)))

    def do_escape(self, _: str) -> None:
        self.explaining = False
        self.do_choose("") if self.opened else self.do_show("")

    def do_whole_log(self, _: str) -> None:
        self.log.is_whole = True

    def do_branch(self, number: str) -> None:
        """Plays on from an earlier position, as a new game beside this one."""
        branch = self.game.after(int(number))
        branch.tags = replace(branch.tags, id=os.urandom(ID_BYTES).hex(), receiver=None)
        self.app.sit_down(branch)
        self.app.tell_briefly(self.t.say("table.branched"))

    def do_again(self, _: str) -> None:
        from ilha_web.screens.setup import rematch

        self.app.sit_down(rematch(self.game))

    def do_hint(self, _: str) -> None:
        if self.sitting.decider == "here":
            self.app.do_close("")
            self.do_show("")
            self.wants_hint, self.explaining = True, False
            self.app.browser.think(json.dumps({"job": "hint", "code": self.game.code()}))

    def do_close_hint(self, _: str) -> None:
        if self.wants_hint:
            self.app.browser.stop_thinking()
        self.wants_hint, self.hints = False, []

    def on_thought(self, kind: str, text: str) -> None:
        if not self.wants_hint:
            super().on_thought(kind, text)
            return
        self.wants_hint = False
        if kind == "error":
            raise RuntimeError(text)
        if kind == "message":
            self.hints = read_hints(self.game, text)
            self.app.browser.announce(self.t.sentences(hint.sentence(self.t) for hint in self.hints))
        else:
            self.app.tell_briefly(self.t.say("table.bots-stopped"))

    def do_rules(self, _: str) -> None:
        from ilha_web.dialogs.rules import RulesDialog

        self.app.open(RulesDialog(self.app, self.game.setup))

    def do_differences(self, _: str) -> None:
        from ilha_web.editor.dialogs import Differences

        self.app.open(Differences(self.app, self.game.setup.box))

    def do_menu(self, _: str) -> None:
        from ilha_web.dialogs.menu import Menu

        self.app.open(Menu(self))

    def do_scores(self, _: str) -> None:
        from ilha_web.dialogs.scores import Scores

        self.app.open(Scores(self))

    def do_share(self, _: str) -> None:
        from ilha_web.dialogs.share import Share

        self.app.open(Share(self))

    def do_review(self, _: str) -> None:
        from ilha_web.dialogs.review import ReviewDialog

        dialog = ReviewDialog(self)
        self.app.open(dialog)
        dialog.begin()
