"""The scratch board for your next turn, which is laid over an online table while you wait."""

import zlib
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, assert_never

from ilha import Game
from ilha.core.state import State
from ilha.core.tags import Tags
from ilha.game import Moment
from ilha.text import Translator
from ilha_web.features.online.planning.queued_move import Trial
from ilha_web.platform.wire import Command
from ilha_web.table.commands import Show, Step
from ilha_web.table.session.drivers import Rivals
from ilha_web.table.session.policy import Can, Policy
from ilha_web.table.session.session import Session
from ilha_web.table.table import Prompt, Table, TablePlugin
from ilha_web.ui.commands import Play, Undo
from ilha_web.ui.markup import Child, h
from ilha_web.ui.parts import Outcome
from ilha_web.ui.scene import Scene
from ilha_web.ui.widgets import button, tool


class QueueMove(Command):
    """Queues what has been tried on the board."""


class LeavePlan(Command):
    """Goes back to the game without queueing anything."""


class PlanPolicy(Policy):
    """Allows only trying moves. The trial is kept here, since it is no part of any game."""

    capabilities = frozenset({Can.PLAY})

    def __init__(self, trial: Trial) -> None:
        self.trial = trial

    def undo_to(self, game: Game, usual: int | None) -> int | None:
        return len(game.moves) if self.trial.steps else None


class PlanTable(Table):
    """Shows a trial in place of the game's position. Nothing is ever played in its copy of the game."""

    css_class = "scratch"

    def __init__(self, beneath: Table, start: State) -> None:
        game = beneath.game.copy()
        game.tags = Tags(names=game.tags.names)
        self.beneath, self.policy = beneath, PlanPolicy(Trial(start))
        super().__init__(beneath.services, Session(game, Rivals(), policy=self.policy), beneath.view)

    @property
    def t(self) -> Translator:
        return self.beneath.t

    @property
    def position(self) -> str:
        return f"{zlib.crc32(repr((self.beneath.position, self.policy.trial.notations)).encode()):x}"

    def scene(self) -> Scene[Any]:
        trial, seat = self.policy.trial, self.policy.trial.start.decider
        tried = (Moment(seat, move, preview.events, preview.after) for move, preview in trial.steps)
        return replace(
            self.beneath.scene(),
            state=trial.state,
            before=trial.start,
            viewer=seat,
            legal=trial.legal_moves,
            waiting=self.t.say("queue.ends-here"),
            history=[*self.beneath.game.history(), *tried],
            offers_orders=False,
            people_here=(seat,),
        )


PlanCommand = Play | Undo | Step | Show | LeavePlan


class PlanBoard(TablePlugin[PlanCommand]):
    """Lets a player try their next turn. In an unaided game their first choice is queued, untried."""

    commands = PlanCommand
    table: PlanTable

    @property
    def trial(self) -> Trial:
        return self.table.policy.trial

    def start_from(self, start: State) -> None:
        """Tries the same moves again, after the game has gone on."""
        self.table.policy.trial = Trial(start, self.trial.notations)

    def handle(self, command: PlanCommand) -> Outcome:
        match command:
            case Play(moves, position):
                return self._play(moves.split(";")) if position in ("", self.table.position) else None
            case Undo():
                self._try(self.trial.notations[:-1])
            case Step(by):
                return Undo() if by < 0 else None
            case Show() | LeavePlan():
                self.close()
                return command if isinstance(command, Show) else None
            case _:
                assert_never(command)
        return None

    def close(self) -> bool:
        self.table.beneath.overlay = None
        return True

    def prompt(self, scene: Scene[Any]) -> Prompt:
        t, trial = scene.t, self.trial
        is_drawn = self.services.store.settings.reader != "on"
        actions = is_drawn and bool(scene.legal) and self.table.view.actions(scene)
        queue = bool(trial.steps) and button(QueueMove(), t.say("queue.add"), also="primary", id="queue-move")
        if not trial.steps:
            words = t.say("queue.choose")
        else:
            words = t.words(scene.state.prompt()) if scene.legal else t.say("queue.ends-here")
        return Prompt(
            words, [actions, queue], tool(LeavePlan(), "close", t.say("queue.leave"), id="leave-plan")
        )

    def card(self, scene: Scene[Any]) -> Child:
        return h(".scratch-frame", h("span", scene.t.say("queue.as-if")), id="plan-board")

    def _try(self, notations: Sequence[str]) -> None:
        self.table.policy.trial, self.table.sheet = Trial(self.trial.start, notations), None

    def _play(self, notations: Sequence[str]) -> Outcome:
        table, session, count = self.table, self.table.beneath.session, len(self.trial.steps)
        self._try([*self.trial.notations, *notations])
        if len(self.trial.steps) == count:
            return None
        if not session.allows(Can.REVIEW):
            return QueueMove()
        session.is_aided = True
        if self.trial.legal_moves:
            table.sheet = table.view.chooser_due(self.trial.state)
        return None
