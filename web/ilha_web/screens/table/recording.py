"""Puts a finished game in the record, and remembers until then whether it had hints or undo."""

from typing import Never

from ilha_web.library.record import Record, Result, id_of
from ilha_web.screens.table.table import Companion, Table


class Recording(Companion[Never]):
    def __init__(self, table: Table, is_taken_up: bool = False) -> None:
        """A game that is taken up was opened in the middle, at a position that it had not reached here."""
        super().__init__(table)
        self._record = Record(self.services.library.storage)
        self._game = game = table.game
        self._is_taken_up = is_taken_up
        self._count, self._bots = len(game.moves), game.tags.bots
        self._is_noted = False
        # One that arrives finished is somebody else's, unless this device has a seat in it.
        self._is_due = not game.is_over or table.session.is_by_link or bool(table.session.seats)

    def moved(self) -> None:
        count = len(self._game.moves)
        self.table.is_aided |= count < self._count or self._is_taken_up
        self._count = count

    def catch_up(self) -> None:
        game, table = self._game, self.table
        if not self._is_due:
            return
        is_aided = table.is_aided or (game.tags.bots != self._bots and bool(game.moves))
        self._bots = game.tags.bots
        if is_aided and not self._is_noted:
            self._is_noted = True
            self._record.note_aid(id_of(game))
        if game.is_over and (seats := table.session.people_here()):
            self._is_due = False
            if not self._record.has(id_ := id_of(game)):
                tags, is_aided = game.tags, self._is_noted or self._record.was_aided(id_)
                result = Result(game.name, game.scores(), tags.names, tags.bots, seats, is_aided)
                self._record.add(id_, result._replace(has_own_box=bool(game.setup.box.changed)))
