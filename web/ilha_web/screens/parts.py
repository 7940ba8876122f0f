"""Screens and dialogs. A command goes to the first that takes it: the dialog, the screen's parts, the app."""

from collections.abc import Sequence
from types import UnionType
from typing import Any, ClassVar, Generic, NamedTuple, TypeAlias, TypeVar

from ilha.text import Translator
from ilha_web.library.library import Library
from ilha_web.platform.browser import Browser
from ilha_web.platform.facts import Facts
from ilha_web.platform.wire import Command
from ilha_web.session.thinker import Thinker
from ilha_web.ui.commands import Close
from ilha_web.ui.markup import Child, Html, h
from ilha_web.ui.names import translator_for
from ilha_web.ui.notices import Notices
from ilha_web.ui.widgets import tool

C = TypeVar("C")

# What follows from a command: another one, such as a route, or a dialog to open.
Outcome: TypeAlias = "Command | Dialog[Any] | None"


class Services(NamedTuple):
    browser: Browser
    facts: Facts
    library: Library
    notices: Notices
    thinker: Thinker
    background: "list[Part[Any]]"  # parts that outlast screens

    @property
    def language(self) -> str:
        return self.library.settings.language or self.facts.language


class Part(Generic[C]):
    """`C` is the union of the commands that it takes, so that mypy can tell whether `handle` has them all."""

    commands: ClassVar[type | UnionType | tuple[()]] = ()  # the same union
    is_online = False  # if such a part is in the background, online play is loaded

    def __init__(self, services: Services) -> None:
        self.services = services

    @property
    def t(self) -> Translator:
        return translator_for(self.services.language)

    def handle(self, command: C) -> Outcome:
        raise NotImplementedError

    def settle(self) -> None:
        """Called after every command, before the page is painted."""

    def catch_up(self) -> None:
        """Does what could wait until the frame was shown, such as saving."""

    def covered(self) -> None:
        """Called when a dialog opens over its screen."""

    def leave(self) -> None:
        """Called when it is taken off the page."""


class Screen(Part[C]):
    is_passing = False  # if so, the game that it leads to takes its place in the history

    def render(self) -> Html:
        raise NotImplementedError

    def address(self) -> str:
        raise NotImplementedError

    def parts(self) -> Sequence[Part[Any]]:
        return (self,)

    def begin(self) -> Outcome:
        """Called once it is on the page."""
        return None

    def title(self) -> str:
        return ""

    def tip(self, subject: str, move: str) -> str:
        return ""

    def is_covered(self) -> bool:
        """Whether something of its own lies over it, which Back should close."""
        return False

    def uncover(self) -> None:
        """Escape or Back."""


class Dialog(Part[C]):
    name = ""
    has_address = False  # if so, its name follows a game's address

    def heading(self) -> str:
        return self.t.say(f"{self.name}.title")

    def body(self) -> Child:
        raise NotImplementedError

    def render(self) -> Html:
        """With the notices, since everything outside a modal dialog is out of reach."""
        t = self.t
        close = tool(Close(), "close", t.say("app.close"), data_tip=None)
        return h(
            "dialog",
            h("header", h("h2", self.heading(), id="dialog-title"), close),
            h(".dialog-body", self.body(), tabindex=0, role="group", aria_labelledby="dialog-title"),
            self.services.notices.render(t),
            h(".sr-only", aria_live="polite"),
            id=f"dialog-{self.name}",
            aria_labelledby="dialog-title",
        )
