"""What the table's parts share: the session, and what the user is looking at."""

import zlib
from collections.abc import Iterable
from typing import Any, NamedTuple, TypeVar

from ilha import Game
from ilha.core.tags import Showing, Tags
from ilha.text import Translator
from ilha_web.games.view import view_of
from ilha_web.screens.parts import Dialog, Part, Services
from ilha_web.session.bots import Bots
from ilha_web.session.drivers import Decider, Driver
from ilha_web.session.policy import Policy
from ilha_web.session.session import Session
from ilha_web.ui.markup import Child
from ilha_web.ui.names import translator_for
from ilha_web.ui.scene import Scene, Subject

C = TypeVar("C")

_MARKED_FOR_WATCHERS = 3  # decisions


class Table:
    is_scratch = False

    def __init__(
        self,
        services: Services,
        game: Game,
        seats: Iterable[int] = (),
        policy: Policy | None = None,
        rival: Driver | None = None,
    ) -> None:
        """`rival` drives the bots' seats in place of the worker."""
        self.services = services
        self.game = game
        self.view = view_of(game.name)
        self.bots = Bots(services.browser, services.thinker, services.library.settings, self.view.is_quiet)
        self.session = Session(game, rival or self.bots, seats, policy)
        self.shown: int | None = None  # an earlier position, by its number of decisions
        self.sheet: Subject | None = None
        self.turned: frozenset[int] = frozenset()
        self.is_explaining = False
        self.asked = ("", "")  # the subject and the move that were last explained
        self.notes = game.tags.showing or Showing()  # the title and comments that Share puts in a link
        self.is_online = False
        self.is_aided = False  # by a hint, analysis or undo before its end, so that the record keeps it apart
        self.aside: Companion[Any] | None = None  # that of a scratch board, whose table lies over this one
        self._code: tuple[object, str] = (None, "")

    @property
    def t(self) -> Translator:
        return self.translator(self.game.tags, self.session.lone_player())

    def translator(self, tags: Tags, you: int | None) -> Translator:
        as_text = self.services.library.settings.reader == "on"
        return translator_for(
            self.services.language,
            self.game.name,
            tags.names,
            tags.bots,
            you,
            pictured=not as_text,
            labels=self.game.setup.box.labels(),
        )

    @property
    def naming(self) -> Translator:
        """Calls nobody "you": for words that others will read."""
        tags = self.game.tags
        return translator_for(
            self.services.language, self.game.name, tags.names, tags.bots, labels=self.game.setup.box.labels()
        )

    @property
    def code(self) -> str:
        key = (self.game.steps if self.game.records_draws else self.game.moves, self.game.tags)
        if key != self._code[0]:
            self._code = key, self.game.code()
        return self._code[1]

    @property
    def can_go_online(self) -> bool:
        has_person = not all(map(self.game.tags.bot_at, range(self.game.players)))
        policy = self.session.policy
        return has_person and not (
            self.is_online or policy.is_guided or policy.is_read_only or self.game.is_over
        )

    @property
    def position(self) -> str:
        """A stamp by which a tap that was meant for another position is known."""
        return f"{zlib.crc32(' '.join([move.notation for move in self.game.moves]).encode()):x}"

    @property
    def can_hint(self) -> bool:
        session = self.session
        if self.shown is not None:
            return session.allows_analysis
        return session.decider is Decider.HERE and (session.allows_analysis or session.policy.has_own_hints)

    @property
    def can_try_out(self) -> bool:
        is_open = self.shown is not None or not self.game.is_over
        return is_open and self.session.allows_analysis and not self.session.policy.is_guided

    @property
    def can_review(self) -> bool:
        return bool(self.game.moves) and self.session.allows_analysis and not self.session.policy.is_guided

    @property
    def is_coached(self) -> bool:
        """Only somebody who is alone against bots."""
        game, session = self.game, self.session
        if self.services.library.settings.coach == "off" or game.is_over or session.policy.is_guided:
            return False
        is_alone = session.lone_player() is not None and sum(map(bool, game.tags.bots)) == game.players - 1
        return is_alone and session.allows_analysis and not self.is_online

    def show(self, number: int | None) -> None:
        """An earlier position, or the present one."""
        self.shown = max(number, 0) if number is not None and number < len(self.game.moves) else None
        self.sheet = None

    def seen(self) -> int:
        """How many decisions had been made when the viewer last chose."""
        session = self.session
        if session.people_here():
            return session.last_choice(session.viewer())
        return max(len(self.game.moves) - _MARKED_FOR_WATCHERS, 0)

    def scene(self) -> Scene[Any]:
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
        return Scene(t, state, before, viewer, legal, waiting, history, people_here=here, turned=self.turned)


class Prompt(NamedTuple):
    words: str
    actions: Child = None
    lead: Child = None  # stands before the words, where no move's button ever will


class Companion(Part[C]):
    """Something that a table can have, such as a save, hints or a lesson. It is offered commands first."""

    def __init__(self, table: Table) -> None:
        super().__init__(table.services)
        self.table = table

    @property
    def t(self) -> Translator:
        return self.table.t

    def begin(self) -> Dialog[Any] | None:
        return None

    def address(self) -> str:
        """In place of the game's code."""
        return ""

    def headline(self) -> str:
        """What leads the tab's title."""
        return ""

    def tool(self) -> Child:
        """Its button in the bar."""
        return None

    def moved(self) -> None:
        """The position has changed."""

    def give_way(self) -> None:
        """A hint or the review has been asked for, and will want the badges."""

    def dress(self, scene: Scene[Any]) -> Scene[Any]:
        return scene

    def prompt(self, scene: Scene[Any]) -> Prompt | None:
        """In place of the usual one."""
        return None

    def card(self, scene: Scene[Any]) -> Child:
        """What it lays over the board."""
        return None

    def menu(self) -> Child:
        return None

    def close(self) -> bool:
        """Escape. True if it had something open."""
        return False


class TableDialog(Dialog[C]):
    """A dialog about the game in play."""

    def __init__(self, table: Table) -> None:
        super().__init__(table.services)
        self.table = table

    @property
    def t(self) -> Translator:
        return self.table.t
