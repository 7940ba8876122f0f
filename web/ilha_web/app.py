"""Builds the parts, routes addresses and commands to them, and paints what changed."""

import json
import traceback
from collections.abc import Callable
from typing import Any, assert_never

from ilha.core.errors import RefusalError
from ilha_web.library.library import Library
from ilha_web.platform import signals
from ilha_web.platform.browser import Arrival, Browser
from ilha_web.platform.facts import Facts
from ilha_web.platform.wire import Command
from ilha_web.screens import routes
from ilha_web.screens.directory import screen_for
from ilha_web.screens.housekeeping import Housekeeping
from ilha_web.screens.parts import Dialog, Outcome, Part, Screen, Services
from ilha_web.session.thinker import Thinker
from ilha_web.ui.commands import Close
from ilha_web.ui.markup import group
from ilha_web.ui.notices import Notice, Notices
from ilha_web.ui.painter import Painter

AppCommand = routes.Route | Close | signals.AddressChanged | signals.Uncover | signals.Painted | signals.Whole


class App(Part[AppCommand]):
    commands = AppCommand

    def __init__(self, browser: Browser) -> None:
        super().__init__(
            Services(
                browser, Facts(browser.facts()), Library(browser), Notices(browser), Thinker(browser), []
            )
        )
        self.screen: Screen[Any] = Screen(self.services)  # until the first address has been read
        self.dialog: Dialog[Any] | None = None
        self._housekeeping = Housekeeping(self.services)
        self._painter = Painter()
        self._arrival: Arrival = "stay"
        self._put_off: Command | None = None  # until the rest of the page's Python has arrived

    def start(self) -> None:
        browser = self.services.browser
        self._guarded(lambda: self._follow(self._go(routes.route_of(browser.address()), "stay")))
        browser.listen(self.receive, self.describe)

    def receive(self, wire: str, *filled: str) -> None:
        if command := Command.read(wire, *filled):
            self._guarded(lambda: self._follow(command), command)

    def describe(self, subject: str, move: str) -> str:
        return self.screen.tip(subject, move)

    def handle(self, command: AppCommand) -> Outcome:
        match command:
            case routes.Route() | signals.AddressChanged() if not self.services.browser.is_whole():
                self._put_off = command
            case routes.Route():
                in_place = self.screen.is_passing and isinstance(command, routes.Open)
                return self._go(command, "replace" if in_place else "push")
            case signals.AddressChanged(fragment):
                return None if fragment == self._address() else self._go(routes.route_of(fragment), "stay")
            case signals.Whole():
                put_off, self._put_off = self._put_off, None
                return put_off
            case Close():
                self._close()
            case signals.Uncover():
                self._uncover()
            case signals.Painted():
                for part in self._parts():
                    part.catch_up()
            case _:
                assert_never(command)
        return None

    def _follow(self, outcome: Outcome) -> None:
        while isinstance(command := outcome, Command):
            # With no taker, it was meant for a screen that has gone.
            takers = (part for part in (*self._parts(), self) if isinstance(command, part.commands))
            taker = next(takers, None)
            outcome = taker.handle(command) if taker else None
        if isinstance(outcome, Dialog):
            self._close()
            self.dialog = outcome
            for part in self.screen.parts():
                part.covered()

    def _parts(self) -> list[Part[Any]]:
        return [
            *filter(None, [self.dialog]),
            *self.screen.parts(),
            *self.services.background,
            self._housekeeping,
        ]

    def _go(self, route: routes.Route, arrival: Arrival) -> Outcome:
        """A route that cannot be opened changes nothing."""
        notices = self.services.notices
        for part in self.screen.parts():
            part.catch_up()  # the next screen may read what this one has yet to save
        try:
            screen = screen_for(self.services, route)
        except RefusalError as refusal:
            if type(self.screen) is Screen:
                self._go(routes.Home(), arrival)
            notices.tell(Notice("link", refusal.say(self.services.language)))
            return None
        self._close()
        for part in self.screen.parts():
            part.leave()
        notices.dismiss(*notices.passing())
        self.screen, self._arrival = screen, arrival
        return screen.begin()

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
        is_game = not address.startswith("/")  # a route would take the dialog's name for one of its fields
        return (
            f"{address}/{self.dialog.name}"
            if is_game and self.dialog and self.dialog.has_address
            else address
        )

    def _guarded(self, action: Callable[[], None], cause: Command | None = None) -> None:
        """What follows a painted frame is painted only if it leaves a notice."""
        told = dict(self.services.notices.shown)
        try:
            action()
            if not isinstance(cause, signals.Painted) or told != self.services.notices.shown:
                self._paint()
        except Exception as error:
            if cause and isinstance(error, ImportError) and not self.services.browser.is_whole():
                self.dialog, self._put_off = None, cause
            else:
                self._report(traceback.format_exc())

    def _paint(self) -> None:
        for part in self._parts():
            part.settle()
        t, (browser, _, library, notices, *_) = self.t, self.services
        page = group(self.screen.render(), self.dialog.render() if self.dialog else notices.render(t))
        patches = self._painter.patches(page)
        title = " · ".join(filter(None, (self.screen.title(), t.say("app.name"))))
        arrival, self._arrival = self._arrival, "stay"
        is_covered = bool(self.dialog) or self.screen.is_covered()
        browser.dress(t.language, library.settings.theme, title)
        if patches:
            browser.paint(json.dumps(patches, ensure_ascii=False))
        # Last, so that the address still holds the game if the page can no longer be painted.
        browser.set_address(self._address(), self.screen.address(), is_covered, arrival)
        browser.after_frame()

    def _report(self, details: str) -> None:
        from ilha_web.screens.dialogs.trouble import Trouble

        is_blank = type(self.screen) is Screen
        address = self.services.browser.address() if is_blank else self.screen.address()
        self._close()
        self.dialog = trouble = Trouble(self.services, address, details)
        self._painter = Painter()  # painting may have failed half-way
        try:
            self._paint()
        except Exception:  # the screen itself cannot be drawn
            self._go(routes.Home(), "replace")
            self.dialog = trouble
            self._paint()
