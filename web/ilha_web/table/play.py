"""The flow of a game at the table: moves, undo, the bots' turns, and saving."""

from typing import TYPE_CHECKING

from ilha import Game, IllegalMove
from ilha.text import Speaker
from ilha_web.game_view import view_of
from ilha_web.names import speaker_at
from ilha_web.parts import Notice, Screen
from ilha_web.settings import PAUSE_MS
from ilha_web.table.keeper import Keeper
from ilha_web.table.opponents import Opponents
from ilha_web.table.sitting import Sitting

if TYPE_CHECKING:
    from ilha_web.app import App

_RESTARTS = 2
_ANNOUNCED = 12  # decisions; the recap holds the rest


class Play(Screen):
    def __init__(self, app: "App", game: Game) -> None:
        super().__init__(app)
        self.game = game
        self.view = view_of(game.name)
        self.sitting = Sitting(game)
        self.opponents = Opponents(app.browser, self.view.is_quiet)
        self.keeper = Keeper(app.saves)
        self.paused = False
        self.recap_after: int | None = None  # the decisions that the viewer had seen
        self._code = game.code()
        self._told = len(game.moves)
        self._saved_round = 0
        self._deaths = 0

    @property
    def t(self) -> Speaker:
        return speaker_at(self.app.language, self.game)

    @property
    def pause(self) -> int:
        return PAUSE_MS[self.app.settings.pace]

    def title(self) -> str:
        return self.t.say("title")

    def code(self) -> str:
        return self._code

    def begin(self) -> None:
        if notice := self.keeper.adopt(self.t, self.game, self._code):
            self.app.tell(notice)
        is_awaited = self.game.tags.receiver is not None and self.sitting.decider == "here"
        if (is_awaited or not self.keeper.is_known) and not self.game.is_over:
            self._open_recap()
        if any(self.game.tags.bots):
            self.app.browser.warm_bots()
        self.go_on()

    def leave(self) -> None:
        self.opponents.stop()
        self.app.browser.stop_thinking()

    def moved(self) -> None:
        """Called whenever the position has changed."""

    def go_on(self) -> None:
        """After any change made here: carries out standing orders, saves, and lets the bots think."""
        self.opponents.stop()
        self.sitting.follow_orders()
        self.save()
        self._tell_news()
        self.carry_on()

    def carry_on(self) -> None:
        if self.sitting.decider == "bot" and not self.paused and not self.opponents.is_busy:
            self.opponents.start(self.game, self.pause)

    def save(self) -> None:
        self._code = self.game.code()
        self._saved_round = self.game.history()[-1].view.round
        if notice := self.keeper.keep(self.t, self.game, self._code):
            self.app.tell(notice)

    def do_move(self, notation: str) -> None:
        self.do_moves(notation)

    def do_moves(self, notations: str) -> None:
        if self.sitting.decider != "here":
            return
        try:
            for notation in notations.split(";"):
                self.game.play(notation)
        except IllegalMove as refusal:
            self.app.tell_briefly(self.t.words(refusal.reason))
        self.recap_after = None
        self.app.do_dismiss("link")
        self.app.do_dismiss("order")
        self.go_on()

    def do_undo(self, confirmed: str) -> None:
        if self.sitting.undo_to() is None:
            return
        if self.sitting.undo_reveals() and not confirmed:
            from ilha_web.dialogs.confirm import ConfirmUndo

            self.app.open(ConfirmUndo(self.app))
            return
        self.app.do_close("")
        self.sitting.undo()
        self.recap_after = None
        self.go_on()

    def do_redo(self, _: str) -> None:
        if self.game.undone:
            self.sitting.redo()
            self.go_on()

    def do_skip(self, _: str) -> None:
        self.opponents.hurried = True
        self._let_bots_play()

    def do_pause(self, _: str) -> None:
        self.paused = not self.paused
        self._deaths = 0
        self.app.do_dismiss("bots")
        self.go_on()

    def do_play_here(self, _: str) -> None:
        self.sitting.guests.add(self.game.player or 0)
        self.go_on()

    def do_close_recap(self, _: str) -> None:
        self.recap_after = None

    def set_sitter(self, seat: str, level: str) -> None:
        self.sitting.seat(int(seat), level)
        self.go_on()

    def set_order(self, which: str, ticked: str) -> None:
        seat, order = which.split()
        self.sitting.order(int(seat), order, bool(ticked))
        self.go_on()

    def set_offered_order(self, which: str, ticked: str) -> None:
        """It takes effect at once, and its tick goes with the decision, so say how to take it back."""
        t = self.t
        words = t.say("table.order-given", order=t.term("order", which.split()[1]))
        self.app.tell(Notice("order", words, t.say("table.order-off"), "cancel-order", which))
        self.set_order(which, ticked)

    def do_cancel_order(self, which: str) -> None:
        self.app.do_dismiss("order")
        self.set_order(which, "")

    def on_pace(self, _: str, __: str) -> None:
        self.opponents.end_pause()
        self._let_bots_play()

    def on_thought(self, kind: str, text: str) -> None:
        if not self.opponents.is_thinking:
            return
        if kind == "message":
            self._deaths = 0
            self.opponents.hear(text)
        elif kind == "done":
            self.opponents.is_thinking = False
        elif kind == "died":
            self._restart_bots()
            return
        else:
            self.paused = True
            self.go_on()
            raise RuntimeError(text)
        self._let_bots_play()

    def _restart_bots(self) -> None:
        self._deaths += 1
        self.paused = self._deaths > _RESTARTS
        if self.paused:
            self.app.tell(Notice("bots", self.t.say("table.bots-stopped"), self.t.say("app.retry"), "pause"))
        else:
            self.app.tell(Notice("bots", self.t.say("table.bots-restarted")))
        self.go_on()

    def _let_bots_play(self) -> None:
        game, opponents = self.game, self.opponents
        count, unseen = len(game.moves), opponents.hurried or not self.pause
        opponents.play_due(game, self.pause)
        if len(game.moves) == count or self.sitting.ordered_move():  # the worker sends that next
            self.app.skip_paint()
        elif self.sitting.decider != "bot":
            if unseen and not game.is_over:
                self._open_recap()
            self.go_on()
        elif unseen and game.history()[-1].view.round == self._saved_round:
            self.app.skip_paint()  # nor saved: after a reload the bots would play the same again
        else:
            self.save()
            self._tell_news()

    def _open_recap(self) -> None:
        seen = self.sitting.last_choice(self.sitting.viewer())
        self.recap_after = seen if seen < len(self.game.moves) else None

    def _tell_news(self) -> None:
        t, history, decider = self.t, self.game.history(), self.sitting.decider
        news = history[self._told + 1 :][-_ANNOUNCED:]
        self._told = len(history) - 1
        self.moved()
        said = [t.words(event) for moment in news for event in moment.events]
        if decider in ("here", "away"):
            said.append(t.words(history[-1].view.prompt()))
        self.app.browser.announce(t.sentences(said))
        if news and self.app.settings.sound == "on":
            handed_over = decider == "here" and news[-1].seat != self.game.player
            self.app.browser.sound("end" if decider == "nobody" else "turn" if handed_over else "move")
