"""Puts a finished game in the record, and remembers until then whether it had hints or undo."""

from typing import Never

from ilha_web.features.record.ending import ending_news
from ilha_web.features.record.rivals import Challenge, line_up_against
from ilha_web.storage.record import Result, ResultStore, id_of
from ilha_web.table.session import match
from ilha_web.table.table import Place, Table, TablePlugin
from ilha_web.ui import routes
from ilha_web.ui.markup import Child
from ilha_web.ui.notices import Notice
from ilha_web.ui.parts import Outcome, Part, Services

_TOPIC = "record"


class Recording(TablePlugin[Challenge]):
    """Records the table's game when it ends, and says at the ending what that has changed."""

    commands = Challenge

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._record = ResultStore(self.services.store.storage)
        self._game = game = table.game
        self._count, self._bots = len(game.moves), game.tags.bots
        self._is_aided = self._is_noted = False
        self._other_results: list[Result] | None = None  # They are read once, when the game has ended.
        # One that arrives finished is somebody else's, unless this device has a seat in it.
        self._is_due = not game.is_over or table.session.is_by_link or bool(table.session.seats)
        # A game against the user's own bot says nothing of the level that its seat is given.
        self._is_due &= not any(name in self.services.facts.build["ownBots"] for name in game.tags.names)

    def position_changed(self) -> None:
        count = len(self._game.moves)
        self.table.session.is_aided |= count < self._count
        self._count = count

    def handle(self, command: Challenge) -> Outcome:
        line_up_against(self.services.store.storage, command)
        return routes.NewGame(command.game)

    def buttons(self, place: Place) -> Child:
        game = self._game
        if place != "ending":
            return None
        # The ending is drawn before the result is stored.
        result = self._record.get(id_ := id_of(game)) or (self._result() if self._is_due else None)
        if not result or not result.seats or [*result.scores] != [*game.scores()]:
            return None
        if self._other_results is None:
            stored = self._record.by_id().items()
            self._other_results = [one for key, one in stored if key != id_ and one.game == game.name]
        return ending_news(self.t, result, self._other_results, offers_rival=not match.goes_on(game))

    def after_paint(self) -> None:
        game = self._game
        if not self._is_due:
            return
        self._is_aided |= self.table.session.is_aided or (game.tags.bots != self._bots and bool(game.moves))
        self._bots = game.tags.bots
        if self._is_aided and not self._is_noted:
            self._is_noted = not self._record.note_aid(id_of(game))
        if game.is_over and self.table.session.people_here():
            self._is_due = False
            # Somebody who resigned may have been given a seat again.
            is_outdated = (stored := self._record.get(id_ := id_of(game))) and stored.cut_short
            if is_outdated or not (self._record.has(id_) or self._record.was_removed(id_)):
                self._add(id_, self._result())

    def _result(self) -> Result:
        game, tags, session = self._game, self._game.tags, self.table.session
        is_aided = self._is_aided or session.is_aided or self._record.was_aided(id_of(game))
        result = Result(game.name, game.scores(), tags.names, tags.bots, session.people_here(), is_aided)
        return result._replace(
            has_own_box=bool(game.setup.box.changed), styles=tags.styles, incidents=session.incidents()
        )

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

    def after_paint(self) -> None:
        record = ResultStore(self.services.store.storage)
        if record.has(self._id) or not record.add(self._id, self._result):
            self.services.background.remove(self)
            self.services.notices.tell_briefly(self.t.say("record.added-late"), topic=_TOPIC)
