"""Screens and dialogs. A command goes to the first that takes it: the dialog, the screen's parts, the app."""

from collections.abc import Sequence
from types import UnionType
from typing import Any, ClassVar, Generic, NamedTuple, TypeAlias, TypeVar

from ilha.text import Translator
from ilha_web.platform.browser import Browser
from ilha_web.platform.facts import Facts
from ilha_web.platform.wire import Command
from ilha_web.platform.worker import BotWorker
from ilha_web.storage.store import Store
from ilha_web.ui.commands import Close
from ilha_web.ui.geometry import BoardSize
from ilha_web.ui.markup import Child, Html, h
from ilha_web.ui.names import translator_for
from ilha_web.ui.notices import Notices
from ilha_web.ui.widgets import tool

C = TypeVar("C")

# What follows from a command: another one, such as a route, or a screen or dialog to show.
Outcome: TypeAlias = "Command | Screen[Any] | Dialog[Any] | None"


class Services(NamedTuple):
    """What every part of the page is given."""

    browser: Browser
    facts: Facts
    store: Store
    notices: Notices
    worker: BotWorker
    background: "list[Part[Any]]"  # Parts that keep running when the screen changes.

    @property
    def language(self) -> str:
        return self.store.settings.language or self.facts.language

    @property
    def board_size(self) -> BoardSize:
        return BoardSize(*map(float, self.browser.board_size().split()))


class Part(Generic[C]):
    """Anything that handles commands: a screen, a dialog, a panel or a table's plug-in.

    `C` is the union of the commands that it takes, so that mypy can tell whether `handle` has them all.
    """

    commands: ClassVar[type | UnionType | tuple[()]] = ()  # the same union

    def __init__(self, services: Services) -> None:
        self.services = services

    @property
    def t(self) -> Translator:
        return translator_for(self.services.language)

    def begin(self) -> Outcome:
        """Called once, when its screen is put on the page."""
        return None

    def handle(self, command: C) -> Outcome:
        """Carries out one of its commands, and returns what follows from it."""
        raise NotImplementedError

    def before_render(self) -> None:
        """Called after every command, before the page is painted."""

    def after_paint(self) -> None:
        """Does what could wait until the frame was shown, such as saving."""

    def leave(self) -> None:
        """Called when it is taken off the page."""


class Ahead(NamedTuple):
    """The result of a move that has not been played yet."""

    board: Html
    closes_sheet: bool
    unchanged: frozenset[str]  # The areas in which no piece changes. Their controls can follow a frame later.


class Screen(Part[C]):
    """What fills the page at one address."""

    is_passing = False  # If true, a game opened from here replaces this screen in the browser's history.

    def render(self) -> Html:
        raise NotImplementedError

    def address(self) -> str:
        raise NotImplementedError

    def parts(self) -> Sequence[Part[Any]]:
        """The parts that are offered each command, in order."""
        return (self,)

    def title(self) -> str:
        return ""

    def tip(self, subject: str, move: str) -> str:
        """The tooltip for a subject or a move on the screen's board."""
        return ""

    def draw_ahead(self, move: str) -> Ahead | None:
        """What the screen would show after that move, if it can tell without playing it."""
        return None

    def note_shown_ahead(self) -> None:
        """Called when the browser has shown what `draw_ahead` last gave. The move is played next."""

    def render_with_sheet(self, subject: str) -> Html | None:
        """The screen as a tap on that sheet's opener would leave it, if it can tell. Nothing is changed."""
        return None

    def is_covered(self) -> bool:
        """Whether something of its own lies over it, which Back should close."""
        return False

    def uncover(self) -> None:
        """Closes whatever lies over the screen. It is called for Escape or Back."""


class Panel(Part[C]):
    """A section that a feature adds to the home screen."""

    def render(self) -> Child:
        raise NotImplementedError

    def headline(self) -> str:
        """Words that should lead the tab's title, if there is news."""
        return ""


class PanelScreen(Screen[C]):
    """A screen to which features may add panels."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.panels: list[Panel[Any]] = []


class Dialog(Part[C]):
    """A modal dialog over the screen. Its title is `<name>.title` in the catalogues."""

    name = ""
    has_address = False  # If true, the address is `#CODE/name` while the dialog is open.

    def heading(self) -> str:
        return self.t.say(f"{self.name}.title")

    def body(self) -> Child:
        raise NotImplementedError

    def render(self) -> Html:
        """Draws the dialog. The notices go inside it, since nothing outside a modal dialog can be used."""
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
