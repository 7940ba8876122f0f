"""Holds the screen, the dialog and the notices, and routes every signal to one of them."""

import json
import traceback
from functools import cached_property
from typing import TYPE_CHECKING, Any

import ilha
from ilha import BadLink, Game
from ilha.registry import GAMES
from ilha.text import Speaker, languages
from ilha_web.browser import Browser
from ilha_web.markup import Html, group, h
from ilha_web.parts import Dialog, Notice, Screen
from ilha_web.saves import Saves
from ilha_web.screens.home import Home
from ilha_web.settings import Settings

if TYPE_CHECKING:
    from ilha_web.editor.drafts import Drafts

_BRIEF_MS = 6000


class App:
    """Screens and dialogs are imported as they open, so that the page starts sooner."""

    def __init__(self, browser: Browser) -> None:
        self.browser = browser
        self.facts: dict[str, Any] = json.loads(browser.facts())
        self.settings = Settings.read(browser)
        self.saves = Saves(browser)
        self.offline = "unavailable"
        self.screen: Screen = Home(self)
        self.dialog: Dialog | None = None
        self.notices: dict[str, Notice] = {}
        self._painted = ""
        self._needs_paint = True

    @property
    def language(self) -> str:
        return self.settings.language or str(self.facts["language"])

    @property
    def t(self) -> Speaker:
        return Speaker(self.language)

    @cached_property
    def drafts(self) -> "Drafts":
        from ilha_web.editor.drafts import Drafts

        return Drafts(self.browser)

    def start(self) -> None:
        self.receive("on", "address", "", self.browser.address())
        self.browser.listen(self.receive)

    def receive(self, kind: str, name: str, arg: str, value: str) -> None:
        method = f"{kind}_{name.replace('-', '_')}"
        handlers = (getattr(part, method, None) for part in (self.dialog, self.screen, self))
        handler = next(filter(None, handlers), None)
        if handler is None:
            return  # meant for a screen that has gone
        self._needs_paint = True
        try:
            handler(arg) if kind == "do" else handler(arg, value)
            if self._needs_paint:
                self._paint()
        except Exception:
            self._report(traceback.format_exc())

    def skip_paint(self) -> None:
        """For a handler that changed nothing that shows."""
        self._needs_paint = False

    def show(self, screen: Screen) -> None:
        self.do_close("")
        self.screen.leave()
        self.screen = screen
        self.notices = {topic: notice for topic, notice in self.notices.items() if topic == "update"}

    def open(self, dialog: Dialog) -> None:
        self.do_close("")
        self.dialog = dialog

    def tell(self, notice: Notice) -> None:
        self.notices[notice.topic] = notice
        self.browser.announce(notice.text)

    def tell_briefly(self, text: str) -> None:
        self.tell(Notice("brief", text))
        self.browser.later("brief-over", _BRIEF_MS)

    def notice_board(self) -> Html:
        notices = [notice.render(self.t) for notice in self.notices.values()]
        return h("aside.notices", notices, aria_label=self.t.say("app.notices"), hidden=not notices)

    def open_text(self, text: str) -> None:
        """Opens the game in a link, a code or a message. A bad one changes nothing."""
        try:
            game = ilha.load(text)
        except BadLink as refusal:
            self.tell(Notice("link", refusal.say(self.language)))
        else:
            self.sit_down(game)

    def sit_down(self, game: Game) -> None:
        from ilha_web.table.screen import Table

        table = Table(self, game)
        self.show(table)
        table.begin()

    def on_address(self, _: str, fragment: str) -> None:
        if not fragment:
            self._go_back()
        elif fragment != self.screen.code():
            self.open_text(fragment)

    def _go_back(self) -> None:
        """Closes whatever is on top: on a phone, Back is how people close things."""
        if self.dialog:
            self.do_close("")
        elif self.screen.is_covered():
            self.screen.uncover()
        elif not isinstance(self.screen, Home):
            self.do_home("")

    def on_offline(self, _: str, state: str) -> None:
        self.offline = state
        if state == "update":
            self.tell(Notice("update", self.t.say("offline.update"), self.t.say("offline.reload"), "update"))

    def on_brief_over(self, _: str, __: str) -> None:
        self.do_dismiss("brief")

    def on_copied(self, _: str, outcome: str) -> None:
        self.tell_briefly(self.t.say(f"share.copy-{outcome}"))

    def do_update(self, _: str) -> None:
        self.browser.update()

    def do_dismiss(self, topic: str) -> None:
        self.notices.pop(topic, None)

    def do_close(self, _: str) -> None:
        dialog, self.dialog = self.dialog, None
        if dialog:
            dialog.leave()

    def do_home(self, _: str) -> None:
        self.show(Home(self))

    def do_open(self, code: str) -> None:
        self.open_text(code)

    def do_copy(self, text: str) -> None:
        self.browser.copy(text)

    def do_print(self, _: str) -> None:
        self.browser.print()

    def do_language(self, _: str) -> None:
        tags = languages()
        self.set_setting("language", tags[(tags.index(self.language) + 1) % len(tags)])

    def set_setting(self, name: str, value: str) -> None:
        self.settings.choose(name, value)
        self.settings.write(self.browser)

    def do_setup(self, name: str) -> None:
        from ilha_web.screens.setup import SetupScreen

        self.show(SetupScreen(self, name))

    def do_learn(self, name: str) -> None:
        from ilha_web.table.tutorial import Tutorial

        tutorial = Tutorial(self, name)
        self.show(tutorial)
        tutorial.begin()

    def do_rules(self, name: str) -> None:
        from ilha_web.dialogs.rules import RulesDialog

        self.open(RulesDialog(self, ilha.new_game(name, seed=0).setup))

    def do_edit_box(self, name: str) -> None:
        from ilha_web.editor.screen import Editor

        self.show(Editor(self, name or next(iter(GAMES))))

    def do_about(self, _: str) -> None:
        from ilha_web.dialogs.about import About

        self.open(About(self))

    def do_settings(self, _: str) -> None:
        from ilha_web.dialogs.preferences import Preferences

        self.open(Preferences(self))

    def _paint(self) -> None:
        t = self.t
        html = group(self.screen.render(), self.dialog.render() if self.dialog else self.notice_board())
        title = " · ".join(filter(None, (self.screen.title(), t.say("app.name"))))
        self.browser.dress(self.language, self.settings.theme, title)
        if html != self._painted:
            self._painted = ""  # should painting fail half-way
            self.browser.paint(str(html))
            self._painted = html
        code = self.screen.code()
        has_no_link = not (code or isinstance(self.screen, Home))
        self.browser.set_address(code, bool(self.dialog) or self.screen.is_covered() or has_no_link)

    def _report(self, details: str) -> None:
        from ilha_web.dialogs.trouble import Trouble

        self.dialog = Trouble(self, self.screen.code() or self.browser.address(), details)
        try:
            self._paint()
        except Exception:  # the screen itself cannot be drawn
            self.screen.leave()
            self.screen = Home(self)
            self._paint()
