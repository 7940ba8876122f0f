"""Puts a finished game in the record, and remembers until then whether it had hints or undo."""

from typing import Never

from ilha_web.library.record import Record, Result, id_of
from ilha_web.screens.parts import Part, Services
from ilha_web.screens.table.table import Companion, Table
from ilha_web.ui.notices import Notice

_TOPIC = "record"


class Recording(Companion[Never]):
    def __init__(self, table: Table, is_taken_up: bool = False) -> None:
        """A game that is taken up was opened in the middle, at a position that it had not reached here."""
        super().__init__(table)
        self._record = Record(self.services.library.storage)
        self._game = game = table.game
        self._is_taken_up = is_taken_up
        self._count, self._bots = len(game.moves), game.tags.bots
        self._is_aided = self._is_noted = False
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
        self._is_aided |= table.is_aided or (game.tags.bots != self._bots and bool(game.moves))
        self._bots = game.tags.bots
        if self._is_aided and not self._is_noted:
            self._is_noted = not self._record.note_aid(id_of(game))
        if game.is_over and (seats := table.session.people_here()):
            self._is_due = False
            if not (self._record.has(id_ := id_of(game)) or self._record.was_removed(id_)):
                tags, is_aided = game.tags, self._is_aided or self._record.was_aided(id_)
                result = Result(game.name, game.scores(), tags.names, tags.bots, seats, is_aided)
                self._add(id_, result._replace(has_own_box=bool(game.setup.box.changed)))

    def _add(self, id_: str, result: Result) -> None:
        if trouble := self._record.add(id_, result):
            is_full = trouble == "full"
            words = self.t.say(f"record.{trouble}")
            self.services.notices.tell(Notice(_TOPIC, words, outlasts_screen=is_full))
            if is_full:
                self.services.background.append(WaitingResult(self.services, id_, result))


class WaitingResult(Part[Never]):
    """A result that storage had no room for. It is tried again after every frame, on any screen."""

    def __init__(self, services: Services, id_: str, result: Result) -> None:
        super().__init__(services)
        self._id, self._result = id_, result

    def catch_up(self) -> None:
        record = Record(self.services.library.storage)
        if record.has(self._id) or not record.add(self._id, self._result):
            self.services.background.remove(self)
            self.services.notices.tell_briefly(self.t.say("record.added-late"), topic=_TOPIC)
