"""Messages over the page."""

from typing import NamedTuple

from ilha.text import Translator
from ilha_web.platform.browser import Browser
from ilha_web.platform.wire import Command
from ilha_web.ui.cards import clear_of
from ilha_web.ui.commands import Dismiss
from ilha_web.ui.markup import Html, h
from ilha_web.ui.widgets import button, tool

_BRIEF = "brief"
_BRIEF_MS = 6000


class Notice(NamedTuple):
    """A message over the page. A later one with the same topic replaces it."""

    topic: str
    text: str
    offer: tuple[str, Command] | None = None  # a button
    outlasts_screen: bool = False


class Notices:
    """The notices that are showing, by topic."""

    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self.shown: dict[str, Notice] = {}

    def tell(self, notice: Notice) -> None:
        """Shows a notice until it is dismissed, and announces it to screen readers."""
        self.shown[notice.topic] = notice
        self._browser.announce(notice.text)

    def tell_briefly(self, text: str, *, topic: str = _BRIEF, outlasts_screen: bool = False) -> None:
        """Shows a notice for a few seconds."""
        self.tell(Notice(topic, text, None, outlasts_screen))
        self._browser.later(Dismiss(topic).wire(), _BRIEF_MS)

    def dismiss(self, *topics: str) -> None:
        for topic in topics:
            self.shown.pop(topic, None)

    def screen_topics(self) -> list[str]:
        """The topics of the notices to dismiss when the screen changes."""
        return [topic for topic, notice in self.shown.items() if not notice.outlasts_screen]

    def render(self, t: Translator) -> Html:
        """Draws every notice, with its buttons."""
        notices = (
            h(
                ".notice",
                h("p", text),
                offer and button(offer[1], offer[0], also="primary"),
                tool(Dismiss(topic), "close", t.say("app.dismiss"), data_tip=None),
                id=f"notice-{topic}",
            )
            for topic, text, offer, _ in self.shown.values()
        )
        return h(
            "aside.notices",
            notices,
            aria_label=t.say("app.notices"),
            hidden=not self.shown,
            id="notices",
            **clear_of(),
        )
