"""What the parts of an online table share."""

from typing import Literal, NamedTuple, TypeVar

from ilha.text import Translator
from ilha_web.features.online.guest import Guest
from ilha_web.features.online.protocol import entries
from ilha_web.features.online.protocol.log import Node
from ilha_web.features.online.protocol.room import Fork, Handover, Request
from ilha_web.features.online.session import OnlineSession
from ilha_web.table.table import Table, TablePlugin
from ilha_web.ui.parts import Dialog

C = TypeVar("C")

Delivery = Literal["connecting", "cut-off", "held-up", "sending", "sent"]


class RoomNotices(NamedTuple):
    requests: list[Request]
    forks: list[Fork]
    handovers: list[Handover]
    rematches: list[Node]


class Online:
    def __init__(self, table: Table, session: OnlineSession) -> None:
        self.table = table
        self.session = session
        self.connection = session.connection
        self.room = session.room
        self.guest = Guest(table.services.store.storage)
        self.link = table.services.facts.link_to(self.room.invitation.code, table.t)
        self._notices: tuple[int, RoomNotices] | None = None

    @property
    def notices(self) -> RoomNotices:
        """Worked out again only when the log has grown."""
        room, count = self.room, len(self.room.log.nodes)
        if self._notices is None or self._notices[0] != count:
            rematches = [node for node in room.log.line if isinstance(node.action, entries.Next)]
            self._notices = count, RoomNotices(room.requests(), room.forks(), room.handovers(), rematches)
        return self._notices[1]

    @property
    def delivery(self) -> Delivery:
        sync = self.connection.sync
        if not sync.is_connected:
            return "connecting" if self.connection.is_connecting else "cut-off"
        if not sync.unsent:
            return "sent"
        return "sending" if any(relay.state == "ready" for relay in sync.relays.values()) else "held-up"

    def is_present(self, seat: int) -> bool:
        return self.session.state.seats[seat].key in {self.room.key, *self.connection.present()}

    def name_of(self, key: str) -> str:
        t = self.table.naming
        return next(map(t.name, self.session.state.seats_of(key)), t.say("online.somebody"))

    def message(self, key: str) -> str:
        """The invitation, after a sentence."""
        t, seat = self.table.naming, self.table.game.player
        awaited = "" if seat is None else t.name(seat)
        return f"{t.say(key, game=t.say('title'), seat=awaited)}\n{self.link}"


class OnlinePlugin(TablePlugin[C]):
    def __init__(self, online: Online) -> None:
        super().__init__(online.table)
        self.online = online


class OnlineDialog(Dialog[C]):
    def __init__(self, online: Online) -> None:
        super().__init__(online.table.services)
        self.online = online

    @property
    def t(self) -> Translator:
        return self.online.table.naming
