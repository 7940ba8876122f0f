"""The scratch board: a copy of a position, played for every seat, or along a line. It is never saved."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, assert_never

from ilha import Game, Move
from ilha.core.tags import Tags
from ilha.game import Moment
from ilha.text import Translator
from ilha_web.features.analysis.scratch_policy import ScratchPolicy
from ilha_web.games.registry import view_of
from ilha_web.platform.wire import Command
from ilha_web.table.commands import Show, Step
from ilha_web.table.ending import verdict
from ilha_web.table.session.drivers import Rivals
from ilha_web.table.session.session import Session
from ilha_web.table.table import Prompt, Table, TablePlugin
from ilha_web.ui import routes
from ilha_web.ui.commands import Play, Redo, Undo
from ilha_web.ui.markup import Child, h
from ilha_web.ui.parts import Outcome, Services
from ilha_web.ui.scene import Scene
from ilha_web.ui.widgets import button, tool


class LeaveScratch(Command):
    """Closes the scratch board."""


class LeaveLine(Command):
    """Stops following the suggested line, so that any move can be played."""


ScratchCommand = Play | Undo | Redo | Step | Show | LeaveScratch | LeaveLine


class ScratchTable(Table):
    """A table for a copy of a game, at which every seat is played here under its usual name."""

    css_class = "scratch"

    def __init__(self, services: Services, game: Game, you: int | None, beneath: Table | None = None) -> None:
        """Takes over `game` and changes it, so pass a copy."""
        self._tags, self._you, self.beneath = game.tags, you, beneath
        game.tags = Tags(names=game.tags.names)
        self.policy = ScratchPolicy(len(game.moves))
        super().__init__(services, Session(game, Rivals(), policy=self.policy), view_of(game.name))

    @classmethod
    def over(cls, table: Table, decisions: int) -> "ScratchTable":
        """A scratch table for another table's position after that many decisions."""
        game = table.game.after(decisions)
        if isinstance(table, ScratchTable):
            game.tags = table._tags
        return cls(table.services, game, table.t.you, table)

    @property
    def t(self) -> Translator:
        return self.translator(self._tags, self._you)


class Scratch(TablePlugin[ScratchCommand]):
    """The scratch board's controls, for free play or for stepping along a suggested line."""

    commands = ScratchCommand
    table: ScratchTable

    def __init__(self, table: ScratchTable, line: Sequence[Move] = ()) -> None:
        super().__init__(table)
        self._line = line
        self._seat = table.game.view().decider  # whose line it is

    def handle(self, command: ScratchCommand) -> Outcome:
        """Plays, undoes or steps through moves, or leaves the scratch board."""
        table, policy = self.table, self.table.policy
        table.sheet = None
        match command:
            case Play(moves, position):
                if position in ("", table.position):
                    self._play(moves.split(";"))
            case Undo():
                policy.rewind(table.game, policy.steps(table.game) - 1)
            case Redo():
                self._step_on()
            case Step(by):
                return Undo() if by < 0 else Redo()
            case Show(decisions):
                policy.rewind(table.game, decisions - policy.start)
            case LeaveLine():
                self._line = ()
            case LeaveScratch():
                if table.beneath is None:
                    return routes.Home()
                table.beneath.overlay = None
            case _:
                assert_never(command)
        return None

    def close(self) -> bool:
        if beneath := self.table.beneath:
            beneath.overlay = None
        return beneath is not None

    def decorate_scene(self, scene: Scene[Any]) -> Scene[Any]:
        """Shows a move as far as its hidden draw, and marks the line's next move."""
        t, blind = scene.t, self.table.policy.blind
        if blind:
            history: Sequence[Moment] = [*scene.history, blind]
            scene = replace(scene, state=blind.view, history=history, waiting=t.say("scratch.blind"))
        if self._line:
            move = self._next if scene.state.player == self._seat else None
            scene = replace(
                scene,
                viewer=self._seat,
                legal=(move,) if move else (),
                badges={move: "→"} if move else {},
                waiting=t.say("scratch.on-a-line"),
            )
        before = scene.history[-2 if self.table.policy.steps(self.table.game) else -1].view
        return replace(scene, before=before, people_here=(scene.viewer,))

    def prompt(self, scene: Scene[Any]) -> Prompt:
        """The line's steps, or the game's own prompt, with the button to leave."""
        t, table = scene.t, self.table
        if self._line:
            return self._line_prompt(scene)
        if table.policy.blind:
            back = button(Undo(), t.say("table.undo"), also="primary", data_next=True)
            return Prompt(t.say("scratch.blind"), back, self.exit(t))
        if table.game.is_over:
            words = verdict(t, scene.state)
        else:
            words = table.view.prompt(scene) or t.words(scene.state.prompt())
        return Prompt(words, self.board_actions(scene), self.exit(t))

    def exit(self, t: Translator) -> Child:
        return tool(LeaveScratch(), "close", t.say("scratch.leave"), id="leave-scratch")

    def board_actions(self, scene: Scene[Any]) -> Child:
        return self.services.store.settings.reader != "on" and self.table.view.actions(scene)

    def card(self, scene: Scene[Any]) -> Child:
        return h(".scratch-frame", h("span", self.label(scene.t)), id="scratch")

    def label(self, t: Translator) -> str:
        return t.say("scratch.line" if self._line else "scratch.title")

    @property
    def _next(self) -> Move | None:
        table = self.table
        ahead = self._line[table.policy.steps(table.game) :] if self._line else table.game.undone
        return ahead[0] if ahead and not table.policy.blind else None

    def _step_on(self) -> None:
        if move := self._next:
            self._play([move.notation])

    def _play(self, notations: Sequence[str]) -> None:
        table = self.table
        for notation in notations:
            if self._line and notation != str(self._next):
                self._line = ()
            if reason := table.game.why_not(notation):
                self.services.notices.tell_briefly(self.t.words(reason))
                return
            table.policy.play(table.game, notation)

    def _line_prompt(self, scene: Scene[Any]) -> Prompt:
        t, table, move = scene.t, self.table, self._next
        done, seat = table.policy.steps(table.game), table.game.player
        if move and seat is not None:
            words = t.say("table.played", seat=t.name(seat), move=t.words(move))
            words = t.say("scratch.next", number=done + 1, count=len(self._line), move=words)
        else:
            words = t.say("scratch.blind" if table.policy.blind else "scratch.line-ends")
        steps = [
            tool(LeaveLine(), "edit", t.say("scratch.from-here"), id="leave-line"),
            tool(Step(-1), "back", t.say("table.back"), id="back", data_repeats=True, aria_disabled=not done),
            tool(
                Step(1),
                "forward",
                t.say("table.forward"),
                id="forward",
                data_repeats=True,
                data_next=True,
                aria_disabled=not move,
            ),
        ]
        return Prompt(words, steps, self.exit(t))


def show_line(table: Table, decisions: int, line: Sequence[Move] = ()) -> None:
    """Lays a scratch board over the table, at the position after that many decisions."""
    table.overlay = Scratch(ScratchTable.over(table, decisions), line)
