"""What the parts of an online table share."""

from typing import Literal, NamedTuple, TypeVar

from ilha.text import Translator
from ilha_web.features.online.guest import Guest
from ilha_web.features.online.protocol.forks import Fork
from ilha_web.features.online.protocol.news import news_for
from ilha_web.features.online.protocol.room import Request
from ilha_web.features.online.protocol.tree import Node
from ilha_web.features.online.protocol.trimming import EarlierGame
from ilha_web.features.online.session import OnlineSession
from ilha_web.features.online.transport import transport_of
from ilha_web.platform.facts import LONGEST_SAFE_LINK
from ilha_web.platform.signals import QrDrawn
from ilha_web.table.table import Table, TablePlugin
from ilha_web.ui.markup import Child
from ilha_web.ui.names import translator_for
from ilha_web.ui.parts import Dialog, Outcome
from ilha_web.ui.widgets import qr_code

C = TypeVar("C")

Delivery = Literal["connecting", "cut-off", "held-up", "sending", "sent"]


class RoomNotices(NamedTuple):
    """What a room has to show beside its game."""

    requests: list[Request]
    forks: list[Fork]
    news: list[Node]
    earlier_games: list[EarlierGame]


class Online:
    """An online table, with its room and connection."""

    def __init__(self, table: Table, session: OnlineSession) -> None:
        self.table = table
        self.session = session
        self.connection = session.connection
        self.room = session.room
        self.guest = Guest(table.services.store.storage)
        self.link = table.services.facts.link_to(self.room.invitation.code, table.t)
        self.watch_link = table.services.facts.link_to(self.room.watch_code, table.t)
        self._notices: tuple[int, RoomNotices] | None = None

    @property
    def notices(self) -> RoomNotices:
        """They are worked out again only when the log has changed."""
        room, changes = self.room, self.room.log.changes
        if self._notices is None or self._notices[0] != changes:
            found = RoomNotices(room.requests(), room.forks(), [*news_for(room)], room.earlier_games())
            self._notices = changes, found
        return self._notices[1]

    @property
    def delivery(self) -> Delivery:
        sync = self.connection.sync
        if not sync.is_connected:
            return "connecting" if self.connection.is_connecting else "cut-off"
        if not sync.unsent:
            return "sent"
        return "sending" if "ready" in self.connection.relay_states().values() else "held-up"

    @property
    def has_resigned(self) -> bool:
        incidents = self.session.state.incidents
        return any(one.kind == "resigned" and one.before.key == self.room.key for one in incidents)

    def unread_news(self) -> list[Node]:
        return [node for node in self.notices.news if node.entry.id not in self.connection.room_save.noted]

    def is_present(self, seat: int) -> bool:
        return self.session.state.seats[seat].key in {self.room.key, *self.connection.present()}

    def is_away(self, seat: int) -> bool:
        """Whether its person is not connected, and has had the time to say otherwise."""
        now = transport_of(self.table.services.browser).seconds()
        return not (self.is_present(seat) or self.connection.sync.presence.awaits_answers(now))

    def name_of(self, key: str) -> str:
        t = self.table.naming
        return next(map(t.name, self.session.state.seats_of(key)), t.say("online.somebody"))

    def scores_of(self, game: EarlierGame) -> str:
        """Each player's name and points, the winner's first."""
        t = translator_for(self.table.services.language, self.table.game.name, game.names, game.bots)
        ranked = sorted(enumerate(game.scores), key=lambda pair: -pair[1])
        return " · ".join(f"{t.name(seat)} {score}" for seat, score in ranked)

    def message(self, key: str) -> str:
        """The invitation, after a sentence."""
        t, seat = self.table.naming, self.table.game.player
        awaited = "" if seat is None else t.name(seat)
        return f"{t.say(key, game=t.say('title'), seat=awaited)}\n{self.link}"

    def watch_message(self) -> str:
        """The link for watching, after a sentence."""
        t = self.table.naming
        return f"{t.say('online.watch-invitation', game=t.say('title'))}\n{self.watch_link}"


class OnlinePlugin(TablePlugin[C]):
    """A plug-in of an online table."""

    def __init__(self, online: Online) -> None:
        super().__init__(online.table)
        self.online = online


class OnlineDialog(Dialog[C]):
    """A dialog of an online table."""

    def __init__(self, online: Online) -> None:
        super().__init__(online.table.services)
        self.online = online

    @property
    def t(self) -> Translator:
        return self.online.table.naming


class LinkDialog(OnlineDialog[QrDrawn]):
    """A dialog that shows a link as a QR code, if it is short enough."""

    commands = QrDrawn

    def __init__(self, online: Online, link: str) -> None:
        super().__init__(online)
        self.link = link
        self._drawn: QrDrawn | None = None
        if len(link) <= LONGEST_SAFE_LINK:
            self.services.browser.draw_qr(link)

    def handle(self, command: QrDrawn) -> Outcome:
        self._drawn = command
        return None

    def qr_code(self) -> Child:
        return qr_code(self._drawn, self.t.say("share.qr")) if self._drawn else None
