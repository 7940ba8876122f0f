"""What the parts of an online table share."""

from typing import Literal, NamedTuple, TypeVar

from ilha.text import Translator
from ilha_web.library.guest import Guest
from ilha_web.online import entries
from ilha_web.online.log import Node
from ilha_web.online.room import Fork, Handover, Request
from ilha_web.screens.parts import Dialog
from ilha_web.screens.table.table import Companion, Table
from ilha_web.session.online.session import OnlineSession

C = TypeVar("C")

Delivery = Literal["connecting", "cut-off", "held-up", "sending", "sent"]


class Affairs(NamedTuple):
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
        self.guest = Guest(table.services.library.storage)
        self.link = table.services.facts.link_to(self.room.invitation.code, table.t)
        self._affairs: tuple[int, Affairs] | None = None

    @property
    def affairs(self) -> Affairs:
        """Worked out again only when the log has grown."""
        room, count = self.room, len(self.room.log.nodes)
        if self._affairs is None or self._affairs[0] != count:
            rematches = [node for node in room.log.line if isinstance(node.deed, entries.Next)]
            self._affairs = count, Affairs(room.requests(), room.forks(), room.handovers(), rematches)
        return self._affairs[1]

    @property
    def delivery(self) -> Delivery:
        post = self.connection.post
        if not post.is_connected:
            return "connecting" if self.connection.is_connecting else "cut-off"
        if not post.unsent:
            return "sent"
        return "sending" if any(relay.state == "ready" for relay in post.relays.values()) else "held-up"

    def is_present(self, seat: int) -> bool:
        return self.session.ledger.seats[seat].key in {self.room.key, *self.connection.present()}

    def name_of(self, key: str) -> str:
        t = self.table.naming
        return next(map(t.name, self.session.ledger.seats_of(key)), t.say("online.somebody"))

    def message(self, key: str) -> str:
        """The invitation, after a sentence."""
        t, seat = self.table.naming, self.table.game.player
        awaited = "" if seat is None else t.name(seat)
        return f"{t.say(key, game=t.say('title'), seat=awaited)}\n{self.link}"


class OnlineCompanion(Companion[C]):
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
