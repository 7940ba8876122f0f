"""Draws a move's result while a finger is on its control, to be shown as the finger lifts."""

from copy import copy
from dataclasses import replace
from typing import Any

from ilha_web.platform.wire import Command
from ilha_web.table import turns
from ilha_web.table.layout import board_region
from ilha_web.table.table import Prompt, Table, TablePlugin
from ilha_web.ui.markup import regions_in
from ilha_web.ui.parts import Ahead, Outcome
from ilha_web.ui.scene import Scene
from ilha_web.ui.widgets import face

_HANDOVER_MS = 550  # The pieces have arrived by then.


class HandOver(Command):
    """The timer's signal to turn the board to the next person."""


class DrawingAhead(TablePlugin[HandOver]):
    """Draws a move's result ahead of time.

    Where people pass one phone around, the result is drawn from the mover's seat. The board stays there until
    the pieces have arrived, so that they see what their move did, and then turns to the next person.
    """

    commands = HandOver

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._handover_scene: Scene[Any] | None = None  # The last that was drawn, if it passes the turn.
        self._is_played_by_touch = False
        self._areas: tuple[object, dict[str, object]] = None, {}  # A scene's inputs, and its `_area_inputs`.

    def draw(self, now: Scene[Any], notation: str) -> Ahead | None:
        """The board after a move, or None if only playing it can tell.

        The move is played in a copy of the game, so the table does not change.
        """
        table, self._handover_scene, self._is_played_by_touch = self.table, None, True
        if notation not in map(str, now.legal) or self.services.store.settings.reader == "on":
            return None
        twin, session = copy(table), copy(table.session)
        twin.session = session
        game = twin.game = session.game = table.game.copy()
        game.play(notation)
        while move := session.ordered_move():
            game.play(move)
        # A recorded draw is made anew when the move is really played.
        if game.is_over or (game.records_draws and game.has_drawn_since(len(table.game.moves))):
            return None
        scene = twin.scene()
        if scene.viewer != now.viewer:
            waiting = scene.t.say("table.waiting", seat=scene.t.name(scene.viewer))
            scene = self._handover_scene = replace(
                scene, viewer=now.viewer, legal=(), waiting=waiting, before=now.state
            )
        closes_sheet = not (scene.legal and table.view.chooser_due(scene.state))
        old, new = self._area_inputs(now), self._area_inputs(scene)
        unchanged = frozenset([area for area, inputs in new.items() if old.get(area) == inputs])
        return Ahead(board_region(twin, scene), closes_sheet, unchanged)

    def _area_inputs(self, scene: Scene[Any]) -> dict[str, object]:
        """What each area shows of the position, whichever moves are legal."""
        if scene.inputs() != self._areas[0]:
            board = self.table.view.board(replace(scene, legal=()))
            self._areas = scene.inputs(), {area.id: area.inputs for area in regions_in(board)}
        return self._areas[1]

    def after_paint(self) -> None:
        """Does a part of the next drawing now, since a finger is down for too short a time for all of it."""
        if self._is_played_by_touch and (scene := self.table.scene()).legal:
            self._area_inputs(scene)

    def note_shown(self) -> None:
        """Called when the browser has shown the last drawing, just before its move is played."""
        self.table.handing_over = self._handover_scene
        if self._handover_scene:
            self.services.browser.later(HandOver().wire(), _HANDOVER_MS)

    def handle(self, command: HandOver) -> Outcome:
        self.table.handing_over = None
        return None

    def end_if_outdated(self) -> None:
        """Turns the board at once if its position or its size has changed in any other way."""
        table, scene = self.table, self.table.handing_over
        if scene is None or table.overlay:  # An overlay would take the timer's signal.
            table.handing_over = None
            return
        moves = tuple([moment.move for moment in scene.history[1:]])
        if (moves, None, scene.size) != (table.game.moves, table.shown, self.services.board_size):
            table.handing_over = None

    def prompt(self, scene: Scene[Any]) -> Prompt | None:
        if self.table.handing_over is None:
            return None
        moments = scene.history[self.table.session.last_choice(scene.viewer) :]
        return Prompt(turns.summary(scene.t, self.table.view, moments), lead=face(scene.t, scene.viewer))
