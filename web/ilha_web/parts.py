"""Screens and dialogs.

A signal calls the method `do_<name>(arg)`, `set_<name>(arg, value)` or `on_<name>(arg, value)` of the first
of the dialog, the screen and the app that has one. The page is then painted again.
"""

from typing import TYPE_CHECKING, NamedTuple

from ilha.text import Speaker
from ilha_web.markup import Child, Html, h
from ilha_web.widgets import button, tool

if TYPE_CHECKING:
    from ilha_web.app import App


class Part:
    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def t(self) -> Speaker:
        return Speaker(self.app.language)

    def render(self) -> Html:
        raise NotImplementedError

    def leave(self) -> None:
        """Called when it is taken off the page."""


class Screen(Part):
    def title(self) -> str:
        return ""

    def is_covered(self) -> bool:
        """Whether something of its own lies over it, which Back should close."""
        return False

    def uncover(self) -> None: ...

    def code(self) -> str:
        """What the address holds while this screen shows."""
        return ""

    def carry_on(self) -> None:
        """Starts again whatever an error has interrupted."""


class Dialog(Part):
    name = ""

    def heading(self) -> str:
        return self.t.say(f"{self.name}.title")

    def body(self) -> Child:
        raise NotImplementedError

    def render(self) -> Html:
        """With the notices, since everything outside a modal dialog is out of reach."""
        close = tool("close", "close", self.t.say("app.close"), data_tip=None)
        return h(
            "dialog",
            h("header", h("h2", self.heading(), id="dialog-title"), close),
            h(".dialog-body", self.body(), tabindex=0, role="group", aria_labelledby="dialog-title"),
            self.app.notice_board(),
            h(".sr-only", aria_live="polite"),
            id=f"dialog-{self.name}",
            aria_labelledby="dialog-title",
        )


class Notice(NamedTuple):
    """A message over the page. A later one with the same topic replaces it."""

    topic: str
    text: str
    offer: str = ""  # the label of a button that signals "do" `action`
    action: str = ""
    arg: str = ""

    def render(self, t: Speaker) -> Html:
        offer = self.offer and button(self.action, self.offer, arg=self.arg, also="primary")
        dismiss = tool("dismiss", "close", t.say("app.dismiss"), arg=self.topic, data_tip=None)
        return h(".notice", h("p", self.text), offer, dismiss, id=f"notice-{self.topic}")
