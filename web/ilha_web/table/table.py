"""What the table's parts share: the session, and what the user is looking at."""

import zlib
from collections import deque
from collections.abc import Callable
from typing import Any, Literal, NamedTuple, TypeVar

from ilha.core.tags import Tags
from ilha.text import Translator
from ilha_web.table.commands import EndSpeech
from ilha_web.table.game_view import GameView
from ilha_web.table.session.drivers import Decider
from ilha_web.table.session.policy import Can
from ilha_web.table.session.session import Session
from ilha_web.ui.markup import Child
from ilha_web.ui.names import translator_for
from ilha_web.ui.parts import Dialog, Part, Services
from ilha_web.ui.scene import Scene, Subject

C = TypeVar("C")

_MARKED_FOR_WATCHERS = 3  # decisions
_SPEECH_MS, _SPEECH_MS_A_LETTER = 3000, 50


# Where a table has room for a feature's buttons.
Place = Literal[
    "bar",
    "menu",
    "result",  # Beside the prompt, once the game is over.
    "ending",  # At the foot of the result, such as a new best score or the next rival.
    "history",  # Beside the prompt, while an earlier position is shown.
    "sending",  # Beside the prompt, while the game must be sent to the next player.
    "explaining",  # Before the prompt, once something on the board has been asked about.
]
TableButtons = Callable[["Table", Place], Child]


class Table:
    """A session, with what the person at the screen is looking at."""

    css_class = ""  # An extra class for the screen's element.

    def __init__(self, services: Services, session: Session, view: GameView) -> None:
        self.services = services
        self.session = session
        self.game = session.game
        self.view = view
        self.shown: int | None = None  # An earlier position that is shown, by its number of decisions.
        self.sheet: Subject | None = None  # What is open over the board.
        self.turned: frozenset[int] = frozenset()  # The seats whose areas face the other way.
        self.is_explaining = False  # If so, a tap on the board explains a thing and plays nothing.
        self.asked = ("", "")  # The subject and the move that were last explained.
        self.has_interlude = False  # Whether a big moment is being shown over the board.
        # The mover's scene, which is shown until the board turns to the next person.
        self.handing_over: Scene[Any] | None = None
        self.speech: dict[int, Child] = {}  # What each seat is saying.
        self.headline = ""  # Words that lead the tab's title.
        # A plug-in with a table of its own, which is drawn in place of this one while the game goes on.
        self.overlay: TablePlugin[Any] | None = None
        self.feature_buttons: TableButtons = lambda table, place: None  # The router sets this.
        # The latest codes, by their moves and tags. A copy of the table shares them.
        self._codes: deque[tuple[object, str]] = deque(maxlen=2)

    @property
    def t(self) -> Translator:
        return self.translator(self.game.tags, self.session.lone_player())

    def translator(self, tags: Tags, you: int | None) -> Translator:
        as_text = self.services.store.settings.reader == "on"
        return translator_for(
            self.services.language,
            self.game.name,
            tags.names,
            tags.bots,
            you,
            styles=tags.styles,
            pictured=not as_text,
            labels=self.game.setup.box.labels(),
        )

    @property
    def naming(self) -> Translator:
        """Calls nobody "you": for words that others will read."""
        tags = self.game.tags
        return translator_for(
            self.services.language,
            self.game.name,
            tags.names,
            tags.bots,
            styles=tags.styles,
            labels=self.game.setup.box.labels(),
        )

    @property
    def code(self) -> str:
        key = (self.game.steps if self.game.records_draws else self.game.moves, self.game.tags)
        code = next((code for known, code in self._codes if known == key), "")
        if not code:
            self._codes.append((key, code := self.game.code()))
        return code

    @property
    def position(self) -> str:
        """A stamp by which a tap that was meant for another position is known."""
        return f"{zlib.crc32(' '.join([move.notation for move in self.game.moves]).encode()):x}"

    def show(self, number: int | None) -> None:
        """An earlier position, or the present one."""
        self.shown = max(number, 0) if number is not None and number < len(self.game.moves) else None
        self.sheet = None

    def speak(self, seat: int, words: str, picture: Child = None) -> None:
        """Shows plain text, or a picture for it, by the seat's face for a few seconds."""
        browser = self.services.browser
        self.speech[seat] = picture or words
        browser.announce(self.t.say("table.played", seat=self.t.name(seat), move=words))
        browser.later(EndSpeech(seat).wire(), _SPEECH_MS + _SPEECH_MS_A_LETTER * len(words))

    def seen(self) -> int:
        """How many decisions had been made when the viewer last chose."""
        session = self.session
        if session.people_here():
            return session.last_choice(session.viewer())
        return max(len(self.game.moves) - _MARKED_FOR_WATCHERS, 0)

    def scene(self) -> Scene[Any]:
        if self.handing_over:
            return self.handing_over
        t, session, history = self.t, self.session, self.game.history()
        here, player = tuple(session.people_here()), self.game.player
        if self.shown is None:
            state, viewer, legal = history[-1].view, session.viewer(), session.legal_moves()
            before = history[min(self.seen(), max(len(history) - 2, 0))].view
            is_awaited = player is not None and session.decider is not Decider.HERE
            waiting = t.say("table.waiting", seat=t.name(player)) if is_awaited and player is not None else ""
        else:
            moment, before = history[self.shown], history[max(self.shown - 1, 0)].view
            state, viewer = moment.view, session.viewer() if moment.seat is None else moment.seat
            legal, waiting, history = (), t.say("table.looking-back"), history[: self.shown + 1]
        return Scene(
            t,
            state,
            before,
            viewer,
            legal,
            waiting,
            history,
            offers_orders=session.is_between_devices and session.allows(Can.GIVE_ORDERS),
            people_here=here,
            turned=self.turned,
            size=self.services.board_size,
        )


class Prompt(NamedTuple):
    """What the bar under the board says, and the buttons beside the words."""

    words: str
    actions: Child = None
    lead: Child = None  # It stands before the words, where no move's button ever will.


class TablePlugin(Part[C]):
    """How a feature joins a table. A plug-in is offered each command before the table is."""

    def __init__(self, table: Table) -> None:
        super().__init__(table.services)
        self.table = table

    @property
    def t(self) -> Translator:
        return self.table.t

    def position_changed(self) -> None:
        """Called after moves have been played or taken back."""

    def decorate_scene(self, scene: Scene[Any]) -> Scene[Any]:
        """The scene to draw, with any marks of its own."""
        return scene

    def prompt(self, scene: Scene[Any]) -> Prompt | None:
        """A prompt to show in place of the usual one."""
        return None

    def card(self, scene: Scene[Any]) -> Child:
        """What it lays over the board."""
        return None

    def buttons(self, place: Place) -> Child:
        """Its buttons for that place."""
        return None

    def close(self) -> bool:
        """Called for Escape or Back. Returns whether it had something open."""
        return False


class TableDialog(Dialog[C]):
    """A dialog about the game in play."""

    def __init__(self, table: Table) -> None:
        super().__init__(table.services)
        self.table = table

    @property
    def t(self) -> Translator:
        return self.table.t
