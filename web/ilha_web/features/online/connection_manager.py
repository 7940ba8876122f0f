"""The rooms that are connected. It outlasts screens, so a move still leaves once its table is closed."""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Literal, assert_never

from ilha import Game
from ilha_web.features.online.alerts.sender import AlertSender
from ilha_web.features.online.claims import Claim
from ilha_web.features.online.connection import Connection, SendDue
from ilha_web.features.online.protocol.entries import Entry
from ilha_web.features.online.protocol.invitation import Invitation
from ilha_web.features.online.stored_rests import StoredRests
from ilha_web.features.online.transport import PageHidden, PageShown, RelaysReported, transport_of
from ilha_web.platform.browser import WriteError
from ilha_web.storage import saves
from ilha_web.storage.compare_saves import SaveIndex, SaveRelation
from ilha_web.storage.rooms import PREFIX, Membership, Rooms
from ilha_web.table.session.new_games import new_id
from ilha_web.ui import routes
from ilha_web.ui.notices import Notice
from ilha_web.ui.parts import Outcome, Part, Services

# Each room is one subscription on a relay's socket, and some relays allow only ten.
_FOLLOWED = 6  # The rooms that stay connected while the home screen is open.
_CHECKED_AT_ONCE = 2  # The others take turns.

Reach = Literal["connecting", "reached", "cut-off"]
Signal = RelaysReported | SendDue | PageHidden | PageShown


def connection_manager(services: Services) -> "ConnectionManager":
    found = next((part for part in services.background if isinstance(part, ConnectionManager)), None)
    if found is None:
        services.background.append(found := ConnectionManager(services))
    return found


def _needs_relays(membership: Membership) -> bool:
    return not membership.is_finished or bool(membership.unsent)


class ConnectionManager(Part[Signal]):
    commands = Signal

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._transport = transport_of(services.browser)
        self._rooms = Rooms(services.store.storage)
        self._rests = StoredRests(services.store.storage, self._transport, services.facts.build["relays"])
        self._connections: dict[str, Connection] = {}
        self._to_check: deque[Invitation] = deque()
        self._to_visit: deque[Invitation] = deque()  # Unlike those above, they outlast the screen.
        self._followed: set[str] = set()
        self._reach: dict[str, Reach] = {}  # By topic, for the rooms that are not connected now.
        self._failures: dict[str, object] = {}  # By topic, the last failure to store that was told.
        self._refreshes = services.store.refreshes
        self.alerts = AlertSender(services)
        self.at_table: list[Connection] = []
        self.on_detour: Connection | None = None  # It stays connected while its player is learning.

    def open_room(self, game: Game) -> routes.Route | None:
        """Opens a room, in which the game's receiver takes that seat at once. None if the storage is full."""
        original, seat = game.copy(), game.tags.receiver
        # A new id, since a game may go online, back to links, and online again.
        is_known = not game.tags.id or self._rooms.with_game(game.tags.id)
        game.tags = replace(game.tags, id=new_id() if is_known else game.tags.id)
        secret = self._transport.new_secret()
        connection = self._connect(Invitation.to(game, self._transport.key_of(secret)), secret)
        if connection.keep() == "full":
            self._connections.pop(connection.topic).close()
            return None
        connection.claim = None if seat is None else Claim(seat)
        connection.is_new = True
        self._drop_saves(connection, original)
        return self._route(connection)

    def enter(
        self, invitation: Invitation, claim: Claim | None = None, entries: Iterable[Entry] = ()
    ) -> routes.Route:
        """Connects to a room, and returns the route to its table. `entries` are those that a link carried."""
        is_first_visit = self._rooms.get(invitation.topic) is None
        connection = self._rejoin(invitation)
        connection.room_save.revive()
        connection.room.receive(entries)
        connection.claim = claim
        if is_first_visit and not connection.keep():
            self._drop_saves(connection, invitation.game())
        return self._route(connection)

    def adopt_key(self, invitation: Invitation, secret: str) -> WriteError:
        """Stores the key of a seat that was carried here. Another key that has a seat goes to the bin."""
        store, key, old = self.services.store, PREFIX + invitation.topic, self._rooms.get(invitation.topic)
        if old and (trouble := store.bin.throw(key)[1] if old.save.seats else store.storage.write(key, "")):
            return trouble
        return self._connect(invitation, secret).keep()

    def find(self, game_id: str) -> Connection | None:
        usable = (one for one in self._connections.values() if not one.room_save.has_other_key)
        return next((one for one in usable if one.room.state.tags().id == game_id), None)

    def check(self, memberships: Sequence[Membership]) -> None:
        """Asks the relays for these rooms' news. The first ones stay connected until the next call.

        A finished room is skipped, unless its last move has yet to leave.
        """
        wanted = [(one, Invitation.within(one.invitation)) for one in memberships if _needs_relays(one)]
        self._to_check = deque(invitation for _, invitation in wanted if invitation)
        in_play = [invitation.topic for one, invitation in wanted if invitation and not one.is_finished]
        self._followed = set(in_play[:_FOLLOWED])
        self._reach = {invitation.topic: "connecting" for invitation in self._to_check}

    def visit_all(self) -> None:
        """Connects for a moment to each unfinished room with a seat here, to bring its alerts up to date."""
        for one in filter(None, self._rooms.entries().values()):
            if one.save.seats and _needs_relays(one) and (invitation := Invitation.within(one.invitation)):
                self._to_visit.append(invitation)

    def reach(self, topic: str) -> Reach:
        """Whether a relay has told this room's news since `check`."""
        if connection := self._connections.get(topic):
            is_connected = connection.sync.is_connected
            return "reached" if is_connected else "connecting" if connection.is_connecting else "cut-off"
        return self._reach.get(topic, "cut-off")

    def handle(self, command: Signal) -> Outcome:
        match command:
            case RelaysReported(topic, reports):
                if connection := self._connections.get(topic):
                    connection.hear(reports)
                    self._rests.write()
            case PageHidden():
                for connection in self._connections.values():
                    connection.show(False)
                    connection.sync.hurry()
            case PageShown():
                self._rests.read()
                for connection in self.at_table:
                    connection.show(True)
            case SendDue():
                pass  # `before_render` sends it
            case _:
                assert_never(command)
        return None

    def before_render(self) -> None:
        store = self.services.store
        while (queue := self._to_visit or self._to_check) and self._count_passing() < _CHECKED_AT_ONCE:
            if self._rooms.get((invitation := queue.popleft()).topic):  # It may have been deleted.
                self._rejoin(invitation)
        for connection in self._connections.values():
            if self._refreshes != store.refreshes:
                connection.room_save.read()
            if connection not in self.at_table:
                connection.mend()
            self.alerts.announce(connection)
            connection.send()
            self.alerts.alert(connection)
        self._refreshes = store.refreshes

    def after_paint(self) -> None:
        browser = self.services.browser
        for topic, connection in list(self._connections.items()):
            stored = connection.room_save.stored
            self._keep(connection)
            self.alerts.notify(connection, is_at_table=connection in self.at_table)
            if connection in self.at_table:
                continue
            if is_idle := connection.is_idle and not self._stays(connection):
                self._reach[topic] = self.reach(topic)
                self._connections.pop(topic).close()
            if connection.room_save.stored is not stored:
                self.services.store.refresh()
            if is_idle or connection.room_save.stored is not stored:
                browser.later(SendDue(topic).wire(), 0)  # to paint the news, and check the next room
        self.alerts.update_badge()

    def _count_passing(self) -> int:
        return sum(not self._stays(one) for one in self._connections.values())

    def _stays(self, connection: Connection) -> bool:
        """Whether it is wanted even when idle. A seat that could not be stored exists only here."""
        is_unstored = bool(connection.room_save.trouble and connection.room.seats)
        is_followed = connection.topic in self._followed and connection.room_save.has_key
        return connection in self.at_table or connection is self.on_detour or is_followed or is_unstored

    def _rejoin(self, invitation: Invitation) -> Connection:
        stored = self._rooms.get(invitation.topic)
        if stored and invitation.is_for_watching:
            invitation = Invitation.within(stored.invitation) or invitation  # That one may allow a seat.
        return self._connect(invitation, stored.secret if stored else "")

    def _connect(self, invitation: Invitation, secret: str) -> Connection:
        old = self._connections.get(invitation.topic)
        if old and secret in ("", old.secret) and old.room.invitation == invitation:
            return old
        if old:
            old.close()  # It has another key, or was only for watching.
        services, secret = self.services, secret or self._transport.new_secret()
        self._rests.read()
        relays = services.facts.build["relays"]
        connection = Connection(services.browser, self._rooms, relays, self._rests.rests, invitation, secret)
        self._connections[invitation.topic] = connection
        return connection

    def _keep(self, connection: Connection) -> None:
        """Stores a room. A player who has a seat in it is told of a failure, once for each change."""
        trouble, notices = connection.keep(), self.services.notices
        failure = (trouble, connection.room.log.changes)
        if trouble and connection.room.seats and self._failures.get(connection.topic) != failure:
            self._failures[connection.topic] = failure
            notices.tell(Notice("storage", self.t.say(f"online.storage-{trouble}")))
        elif not trouble and self._failures.pop(connection.topic, None):
            notices.dismiss("storage")

    def _drop_saves(self, connection: Connection, game: Game) -> None:
        """Removes the ordinary saves that hold nothing more than the room, so that there is one game."""
        store = self.services.store
        for one in SaveIndex(store.saves.with_same_id(game)).related_to(game, game.code()):
            if connection.room_save.has_key and one.relation in (SaveRelation.SAME, SaveRelation.CONTINUES):
                store.storage.write(saves.PREFIX + one.slot, "")

    def _route(self, connection: Connection) -> routes.Route:
        return routes.Open(connection.room.state.game().code() + routes.ONLINE)
