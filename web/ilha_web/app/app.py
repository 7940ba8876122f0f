"""Takes commands from the browser, passes each to the part that handles it, and paints what changed."""

import json
import traceback
from collections.abc import Callable
from typing import Any, assert_never

import ilha_web.games.registry  # noqa: F401  # It tells `ui.cast` who the bots are, which any screen may show.
from ilha.core.errors import RefusalError
from ilha_web.app.error_dialog import ErrorDialog
from ilha_web.app.global_commands import GlobalCommands
from ilha_web.app.router import Router, dialog_in
from ilha_web.platform import signals
from ilha_web.platform.browser import Browser, HistoryMode
from ilha_web.platform.facts import Facts
from ilha_web.platform.wire import Command
from ilha_web.platform.worker import BotWorker, OwnBotError
from ilha_web.storage.store import Store
from ilha_web.ui import routes
from ilha_web.ui.commands import Close, DialogOpened
from ilha_web.ui.markup import Html, group
from ilha_web.ui.notices import Notice, Notices
from ilha_web.ui.painter import Painter, Patch
from ilha_web.ui.parts import Dialog, Outcome, Part, Screen, Services

FingerSignal = signals.MoveTouched | signals.OpenerTouched | signals.ShownAhead
AppCommand = (routes.Route | Close | FingerSignal) | (
    signals.AddressChanged | signals.Uncover | signals.Painted | signals.CodeLoaded | signals.BoardResized
)


class App(Part[AppCommand]):
    """The page: one screen, perhaps a dialog over it, and the parts that outlast screens."""

    commands = AppCommand

    def __init__(self, browser: Browser) -> None:
        facts = Facts(browser.facts())
        super().__init__(Services(browser, facts, Store(browser), Notices(browser), BotWorker(browser), []))
        self.screen: Screen[Any] = Screen(self.services)  # It is blank until the first address has opened.
        self.dialog: Dialog[Any] | None = None
        self._global_commands = GlobalCommands(self.services)
        self._router = Router(self.services)
        self._painter = Painter()
        self._history_mode: HistoryMode = "stay"  # What the next paint does to the browser's history.
        self._awaited_history_mode: HistoryMode = "stay"  # The same, for a route that waits for its code.

    def start(self) -> None:
        """Opens the browser's address, and begins to listen."""
        browser = self.services.browser
        self._guarded(lambda: self._follow(self._go(routes.route_of(browser.address()), "stay")))
        browser.listen(self.receive, self.describe)

    def receive(self, wire: str, *filled: str) -> None:
        """Carries out a command from the browser, and paints the result."""
        if command := Command.read(wire, *filled):
            self._guarded(lambda: self._follow(command), command)

    def describe(self, subject: str, move: str) -> str:
        """The words of a tooltip."""
        return self.screen.tip(subject, move)

    def handle(self, command: AppCommand) -> Outcome:
        """Carries out a route, or a signal about the address, the dialog or painting."""
        match command:
            case routes.Route():
                in_place = self.screen.is_passing and isinstance(command, routes.Open)
                return self._go(command, "replace" if in_place else "push")
            case signals.AddressChanged(fragment):
                if not self._is_blank and fragment == self._address():
                    self._router.waiting = None
                    return None
                return self._go(routes.route_of(fragment), "stay")
            case signals.CodeLoaded():
                waiting = self._router.waiting
                if isinstance(waiting, routes.Route):
                    return self._go(waiting, self._awaited_history_mode)
                return waiting
            case Close():
                self._close()
            case signals.Uncover():
                self._uncover()
            case signals.Painted():
                for part in self._parts():
                    part.after_paint()
            case signals.MoveTouched() | signals.OpenerTouched() | signals.ShownAhead():
                self._draw_ahead(command)
            case signals.BoardResized():
                pass  # Every command is followed by a paint.
            case _:
                assert_never(command)
        return None

    def _draw_ahead(self, signal: FingerSignal) -> None:
        """Gives the browser a tap's result while the finger is down, or notes that it has been shown."""
        browser, screen, painter = self.services.browser, self.screen, self._painter
        match signal:
            case signals.MoveTouched(move):
                if ahead := screen.draw_ahead(move):
                    patches = painter.board_ahead(ahead.board, ahead.unchanged)
                    browser.prepare_move(move, _encoded(patches), ahead.closes_sheet)
            case signals.OpenerTouched(subject):
                if rendered := screen.render_with_sheet(subject):
                    browser.prepare_sheet(subject, _encoded(painter.page_ahead(self._page(rendered))))
            case signals.ShownAhead(is_move):
                painter.note_shown_ahead()
                if is_move:
                    screen.note_shown_ahead()

    def _page(self, screen: Html) -> Html:
        return group(screen, self.dialog.render() if self.dialog else self.services.notices.render(self.t))

    @property
    def _is_blank(self) -> bool:
        return type(self.screen) is Screen

    def _follow(self, outcome: Outcome) -> None:
        """Carries out a command, and whatever follows from it."""
        while outcome is not None:
            if isinstance(outcome, Screen):
                outcome = self._show(outcome, "push")
            elif isinstance(outcome, Dialog):
                self._close()
                self.dialog, outcome = outcome, DialogOpened()
            else:
                takers = (part for part in (*self._parts(), self) if isinstance(outcome, part.commands))
                taker = next(takers, None)
                outcome = taker.handle(outcome) if taker else self._router.answer(outcome, self.screen)

    def _parts(self) -> list[Part[Any]]:
        dialogs = filter(None, [self.dialog])
        return [*dialogs, *self.screen.parts(), *self.services.background, self._global_commands]

    def _go(self, route: routes.Route, history_mode: HistoryMode) -> Outcome:
        """Opens a route's screen. A route that cannot be opened changes nothing."""
        for part in self.screen.parts():
            part.after_paint()  # The next screen may read what this one has yet to save.
        self._awaited_history_mode = history_mode
        try:
            outcome = self._router.answer(route, self.screen)
        except RefusalError as refusal:
            message = refusal.say(self.services.language)
            self.services.notices.tell(Notice("link", message, outlasts_screen=self._is_blank))
            return self._go(routes.Home(), history_mode) if self._is_blank else None
        if isinstance(outcome, routes.Route):
            return self._go(outcome, history_mode)
        if not isinstance(outcome, Screen):
            return outcome
        first = self._show(outcome, history_mode)
        return first or (dialog_in(route.text) if isinstance(route, routes.Open) else None)

    def _show(self, screen: Screen[Any], history_mode: HistoryMode) -> Outcome:
        notices = self.services.notices
        self._close()
        for part in self.screen.parts():
            part.leave()
        notices.dismiss(*notices.screen_topics())
        self.screen, self._history_mode = screen, history_mode
        self._router.enter(screen)
        outcomes = [part.begin() for part in screen.parts()]
        return next(filter(None, outcomes), None)

    def _close(self) -> None:
        dialog, self.dialog = self.dialog, None
        if dialog:
            dialog.leave()

    def _uncover(self) -> None:
        notices = self.services.notices
        if self.dialog:
            self._close()
        elif notices.shown and not self.screen.is_covered():
            notices.dismiss(*notices.shown)
        else:
            self.screen.uncover()

    def _address(self) -> str:
        address = self.screen.address()
        is_game = not address.startswith("/")  # A route would take the dialog's name for one of its fields.
        if is_game and self.dialog and self.dialog.has_address:
            return f"{address}/{self.dialog.name}"
        return address

    def _guarded(self, action: Callable[[], None], cause: Command | None = None) -> None:
        """Runs the action and paints, or shows the error. A signal that changes nothing paints nothing."""
        told = dict(self.services.notices.shown)
        try:
            action()
            is_quiet = isinstance(cause, signals.Painted | FingerSignal)
            if not is_quiet or told != self.services.notices.shown:
                self._paint()
        except OwnBotError as error:
            self._report(str(error), is_own_bots=True)
        except Exception:
            self._report(traceback.format_exc())

    def _paint(self) -> None:
        if self._is_blank:
            return  # The first screen is waiting for its code.
        self._router.join(self.screen)
        for part in self._parts():
            part.before_render()
        t, browser, store = self.t, self.services.browser, self.services.store
        patches = self._painter.patches(self._page(self.screen.render()))
        title = " · ".join(filter(None, (self.screen.title(), t.say("app.name"))))
        history_mode, self._history_mode = self._history_mode, "stay"
        is_covered = bool(self.dialog) or self.screen.is_covered()
        browser.set_document(t.language, store.settings.theme, title)
        if patches:
            browser.paint(_encoded(patches))
        # The address is set last, so that it still holds the game if the page can no longer be painted.
        if not (isinstance(self._router.waiting, routes.Route) and self._awaited_history_mode == "stay"):
            browser.set_address(self._address(), self.screen.address(), is_covered, history_mode)
        browser.after_frame()

    def _report(self, details: str, is_own_bots: bool = False) -> None:
        address = self.services.browser.address() if self._is_blank else self.screen.address()
        dialog = ErrorDialog(self.services, address, details, is_own_bots)
        self._painter = Painter()  # Painting may have failed half-way.
        if not self._is_blank:
            try:
                self._close()
                self.dialog = dialog
                return self._paint()
            except Exception:  # The screen itself cannot be drawn.
                self._painter = Painter()
        self._go(routes.Home(), "replace")
        if self._is_blank:
            raise RuntimeError(details)  # The loading screen reports it.
        self.dialog = dialog
        return self._paint()


def _encoded(patches: list[Patch]) -> str:
    return json.dumps(patches, ensure_ascii=False)
