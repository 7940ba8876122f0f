"""The rooms that are connected. It outlasts screens, so a move still leaves once its table is closed."""

from collections import deque
from collections.abc import Iterable
from dataclasses import replace
from typing import assert_never

import ilha
from ilha import Game
from ilha_web.features.online.connection import Connection, PostDue
from ilha_web.features.online.protocol.invitation import Invitation
from ilha_web.features.online.seat_controls import ANY_SEAT
from ilha_web.platform.mail import Departing, Heard, Returned
from ilha_web.storage import saves
from ilha_web.storage.rooms import Membership, Rooms
from ilha_web.table.session.new_games import new_id
from ilha_web.ui import routes
from ilha_web.ui.notices import Notice
from ilha_web.ui.parts import Outcome, Part, Services

_CHECKED_AT_ONCE = 2  # each room has a socket to each relay, and relays limit those

Signal = Heard | PostDue | Departing | Returned


def connection_manager(services: Services) -> "ConnectionManager":
    found = next((part for part in services.background if isinstance(part, ConnectionManager)), None)
    if found is None:
        services.background.append(found := ConnectionManager(services))
    return found


class ConnectionManager(Part[Signal]):
    commands = Signal

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._mail = services.browser.mail()
        self._rooms = Rooms(services.store.storage)
        self._connections: dict[str, Connection] = {}
        self._to_check: deque[Membership] = deque()
        self._refreshes = services.store.refreshes
        self._awaited = -1
        self.at_table: list[Connection] = []

    def open_room(self, game: Game) -> routes.Route:
        """Its receiver, if it has one, takes that seat at once."""
        store, seat = self.services.store, game.tags.receiver
        ordinary = [slot for slot, save in store.saves.namesakes(game).items() if _is_same(save, game)]
        # A new id, since a game may go online, back to links, and online again.
        is_known = not game.tags.id or self._rooms.with_game(game.tags.id)
        game.tags = replace(game.tags, id=new_id() if is_known else game.tags.id)
        secret = self._mail.new_secret()
        connection = self._connect(Invitation.to(game, self._mail.key_of(secret)), secret)
        connection.claim = None if seat is None else (seat, "")
        connection.is_new = True
        self._keep(connection)
        for slot in ordinary if connection.room_save.stored else ():
            store.storage.write(saves.PREFIX + slot, "")  # the room holds it now
        return self._route(connection)

    def enter(self, code: str, seat: int | None = None, name: str = "") -> routes.Route:
        connection = self._rejoin(code)
        connection.room_save.revive()
        if seat is not None:
            connection.claim = (None if seat == ANY_SEAT else seat, name)
        return self._route(connection)

    def find(self, game_id: str) -> Connection | None:
        usable = (one for one in self._connections.values() if not one.room_save.has_other_key)
        return next((one for one in usable if one.room.state.tags().id == game_id), None)

    def check(self, memberships: Iterable[Membership]) -> None:
        self._to_check = deque(memberships)

    def handle(self, command: Signal) -> Outcome:
        match command:
            case Heard(topic, reports):
                if connection := self._connections.get(topic):
                    connection.hear(reports)
            case Departing():
                for connection in self._connections.values():
                    connection.show(False)
            case Returned():
                for connection in self.at_table:
                    connection.show(True)
            case PostDue():
                pass  # `before_render` sends it
            case _:
                assert_never(command)
        return None

    def before_render(self) -> None:
        store = self.services.store
        while self._to_check and len(self._connections) < len(self.at_table) + _CHECKED_AT_ONCE:
            if self._rooms.with_invitation(code := self._to_check.popleft().invitation):  # not deleted since
                self._rejoin(code)
        for connection in self._connections.values():
            if self._refreshes != store.refreshes:
                connection.room_save.read()
            if connection not in self.at_table:
                connection.mend()
            connection.send()
        self._refreshes = store.refreshes

    def after_paint(self) -> None:
        browser = self.services.browser
        for topic, connection in list(self._connections.items()):
            stored = connection.room_save.stored
            self._keep(connection)
            if connection in self.at_table:
                continue
            if is_idle := connection.is_idle:
                self._connections.pop(topic).close()
            if connection.room_save.stored is not stored:
                self.services.store.refresh()
            if is_idle or connection.room_save.stored is not stored:
                browser.later(PostDue(topic).wire(), 0)  # to paint the news, and check the next room
        if self._awaited != (awaited := self._rooms.count_awaited()):
            self._awaited = awaited
            self._mail.badge(awaited)

    def _rejoin(self, code: str) -> Connection:
        invitation, stored = Invitation.within(code), self._rooms.with_invitation(code)
        assert invitation is not None
        return self._connect(invitation, stored.secret if stored else "")

    def _connect(self, invitation: Invitation, secret: str) -> Connection:
        old = self._connections.get(invitation.topic)
        if old and (not secret or old.room.key == self._mail.key_of(secret)):
            return old
        if old:
            old.close()  # a backup or the bin has brought another key
        services, secret = self.services, secret or self._mail.new_secret()
        connection = Connection(
            services.browser, self._rooms, services.facts.build["relays"], invitation, secret
        )
        self._connections[invitation.topic] = connection
        return connection

    def _keep(self, connection: Connection) -> None:
        if trouble := connection.keep():
            self.services.notices.tell(Notice("storage", self.t.say(f"online.storage-{trouble}")))

    def _route(self, connection: Connection) -> routes.Route:
        return routes.Open(connection.room.state.game().code() + routes.ONLINE)


def _is_same(save: saves.Save | None, game: Game) -> bool:
    if save is None or save.game != game.name:
        return False
    saved = ilha.load(save.code)
    saved.tags = game.tags
    return saved.code() == game.code()
