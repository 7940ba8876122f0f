"""The commands that change the game: moves, undo, seats and the bots' pace."""

from typing import Never, assert_never

from ilha import Game
from ilha_web.platform.signals import PaceOver
from ilha_web.table import commands as do
from ilha_web.table.session.drivers import Decider
from ilha_web.table.session.new_games import branch, rematch
from ilha_web.table.session.policy import Can
from ilha_web.table.table import TableDialog, TablePlugin
from ilha_web.ui import routes
from ilha_web.ui.commands import Close, Play, Redo, Undo
from ilha_web.ui.markup import Child, h
from ilha_web.ui.notices import Notice
from ilha_web.ui.parts import Outcome
from ilha_web.ui.widgets import button

PlayingCommand = (
    (Play | Undo | do.UndoAnyway | Redo | do.Branch | do.Again)
    | (do.TakeSeat | do.GiveSeat | do.RenameSeat | do.GiveOrder | do.AcceptOrder)
    | (do.FastForward | do.Pause | PaceOver)
)


class Playing(TablePlugin[PlayingCommand]):
    commands = PlayingCommand

    def handle(self, command: PlayingCommand) -> Outcome:
        table, session, notices = self.table, self.table.session, self.services.notices
        match command:
            case Play(moves, position):
                if position in ("", table.position):
                    self._play(moves.split(";"))
            case Undo():
                return self._undo()
            case do.UndoAnyway():
                session.undo()
                return Close()
            case Redo():
                session.redo()
            case do.Branch() if table.game.tags.is_unaided and not table.game.is_over:
                notices.tell_briefly(self.t.say("unaided.notice"))  # a branch would be a scratch board
            case do.Branch(decisions):
                remark = "table.branched" if session.allows(Can.PLAY) else "viewer.branched"
                return self._open(branch(table.game, decisions), remark)
            case do.Again():
                return routes.Open(rematch(table.game).code(), is_own=bool(session.seats))  # not a watcher's
            case do.TakeSeat(seat):
                session.take_seats([seat])
                return Close()
            case do.GiveSeat(seat, level):
                session.give_seat(seat, level)
            case do.RenameSeat(seat, name):
                session.rename(seat, name)
            case do.GiveOrder(seat, order, is_given):
                notices.dismiss("order")
                session.give_order(seat, order, is_given)
            case do.AcceptOrder(seat, order, is_given):
                # It takes effect at once, and its tick goes with the decision, so say how to take it back.
                t, term = self.t, table.game.view().open_orders([order]).get(order)
                if term is None:
                    return None  # It was for a round that has ended.
                words = t.say("table.order-given", order=t.term("order", term))
                notices.tell(
                    Notice("order", words, (t.say("table.order-off"), do.GiveOrder(seat, order, False)))
                )
                session.give_order(seat, order, is_given)
            case do.FastForward():
                table.session.bots.hurry()
            case do.Pause(is_paused):
                notices.dismiss("bots")
                table.session.bots.pause(is_paused)
            case PaceOver():
                table.session.bots.end_wait()
            case _:
                assert_never(command)
        return None

    def before_render(self) -> None:
        t, bots = self.t, self.table.session.bots
        if bots.failure:
            retry = (t.say("app.retry"), do.Pause(False)) if bots.failure == "stopped" else None
            self.services.notices.tell(Notice("bots", t.say(f"table.bots-{bots.failure}"), retry))
            bots.failure = ""

    def leave(self) -> None:
        self.table.session.stop()

    def _play(self, notations: list[str]) -> None:
        t, table, notices = self.t, self.table, self.services.notices
        if table.shown is not None:
            notices.tell_briefly(t.say("table.looking-back"))
        elif table.session.decider is Decider.HERE:
            notices.dismiss("link", "order")
            if refused := table.session.play(notations):
                reason = table.game.why_not(refused)
                notices.tell_briefly(t.words(reason) if reason else t.say(table.session.policy.refusal))

    def _undo(self) -> Outcome:
        table, kept = self.table, self.table.session.undo_to()
        if kept is None:
            return None
        table.show(None)
        if table.game.is_over:
            return self._open(branch(table.game, kept), "table.kept-finished")
        if table.session.undo_reveals():
            return ConfirmUndo(table)
        table.session.undo()
        return None

    def _open(self, game: Game, remark: str) -> Outcome:
        self.services.notices.tell_briefly(self.t.say(remark), outlasts_screen=True)
        return routes.Open(game.code(), is_own=True)


class ConfirmUndo(TableDialog[Never]):
    """Asks before going back past something hidden that has been seen."""

    name = "reveal"

    def body(self) -> Child:
        t = self.t
        undo = button(do.UndoAnyway(), t.say("reveal.undo"), also="primary")
        return [h("p", t.say("reveal.warning")), h(".row", undo, button(Close(), t.say("reveal.stay")))]
