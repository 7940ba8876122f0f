"""The table's save: what to say when a link and the save disagree, and whose seat this device is."""

from typing import Any, Never

from ilha_web.features.local_game.autosave import Autosave
from ilha_web.storage.compare_saves import Kinship, Relative
from ilha_web.table.commands import Again, TakeSeat
from ilha_web.table.session.drivers import Decider, Rivals
from ilha_web.table.session.new_games import rematch
from ilha_web.table.session.session import Session
from ilha_web.table.table import Table, TableDialog, TablePlugin
from ilha_web.ui import routes
from ilha_web.ui.commands import Close
from ilha_web.ui.markup import Child, h
from ilha_web.ui.notices import Notice
from ilha_web.ui.parts import Dialog, Outcome
from ilha_web.ui.widgets import button, player


class Saving(TablePlugin[Again]):
    commands = Again

    def __init__(self, table: Table, autosave: Autosave) -> None:
        super().__init__(table)
        self._autosave = autosave
        self._saved: object = None

    def begin(self) -> Dialog[Any] | None:
        session, closest = self.table.session, self._autosave.closest
        if closest and (notice := self._notice(closest)):
            self.services.notices.tell(notice)
        return WhichPlayer(self.table) if session.is_by_link and not session.seats else None

    def handle(self, command: Again) -> Outcome:
        """Each of this device's seats moves up one, as everybody's does. A watcher has none."""
        game, seats = self.table.game, self.table.session.seats
        turned = routes.digits((seat - 1) % game.players for seat in seats)
        return routes.Open(rematch(game).code(), bool(seats), turned)

    def position_changed(self) -> None:
        self.table.session.is_aided |= self._autosave.is_taken_up

    def after_paint(self) -> None:
        table = self.table
        now = (table.code, table.game.undone, table.session.seats)
        if now != self._saved:
            self._saved = now
            if remark := self._autosave.keep(table.game, table.code, table.session.seats):
                self.services.notices.tell(Notice("storage", self.t.say(f"saves.{remark}")))

    def _notice(self, saved: Relative) -> Notice | None:
        t, game, session = self.table.naming, self.table.game, self.table.session
        route, number = routes.Open(saved.save.code), saved.shared
        if saved.kinship is Kinship.DIFFERS:
            history = game.history()
            seat = history[number + 1].seat
            assert seat is not None
            moves = {"link": t.words(game.moves[number]), "saved": t.words(saved.saved_game.moves[number])}
            round_ = history[number].view.round
            text = t.say("link.differs", round=round_, number=number + 1, seat=t.name(seat), **moves)
            return Notice("link", text, (t.say("link.open-saved"), route))
        if saved.kinship is not Kinship.OLDER:
            return None
        is_mid_turn = session.decider is Decider.BOT and bool(session.people_here())
        if is_mid_turn and Session(saved.saved_game, Rivals()).last_choice() <= number:
            return None  # a reload caught the bots in mid-turn, and they will play the same again
        text = t.say("link.older", count=len(saved.saved_game.moves) - number)
        return Notice("link", text, (t.say("link.latest"), route))


class WhichPlayer(TableDialog[Never]):
    """In a group chat anybody may open a link, so the seat that it names is only an offer."""

    name = "which-player"

    def body(self) -> Child:
        t, game, receiver = self.t, self.table.game, self.table.game.tags.receiver
        assert receiver is not None
        people = (seat for seat in game.view().clockwise_from(receiver) if not game.tags.bot_at(seat))
        seats = (
            button(TakeSeat(seat), player(t, seat), also="primary" if seat == receiver else "")
            for seat in people
        )
        return [
            h("p", t.say("which-player.sent-to", seat=t.name(receiver))),
            h(".choices", seats, button(Close(), t.say("which-player.watch"))),
        ]
