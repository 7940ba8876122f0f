"""The ways into online play: a link, a table that goes online, and the home screen's list of rooms."""

import re
from dataclasses import replace
from typing import Any

import ilha
from ilha.core.tags import Showing
from ilha.links import codec
from ilha.registry import find_rules
from ilha_web.features.online import GoOnline, YourTurn
from ilha_web.features.online.alerts.sender import route_to_table
from ilha_web.features.online.connection import Connection
from ilha_web.features.online.connection_manager import ConnectionManager
from ilha_web.features.online.detour import end_detour
from ilha_web.features.online.home_panel import RoomList
from ilha_web.features.online.joining import Invited, Opening, Returning
from ilha_web.features.online.news import News
from ilha_web.features.online.pace import Pace
from ilha_web.features.online.planning.move_queue import MoveQueue
from ilha_web.features.online.protocol.invitation import Invitation
from ilha_web.features.online.protocol.link_entries import LinkEntries
from ilha_web.features.online.seating import Seating
from ilha_web.features.online.session import OnlineSession
from ilha_web.features.online.state import Online
from ilha_web.features.online.status import Status
from ilha_web.features.online.table_alerts import TableAlerts
from ilha_web.features.online.talk import Talk
from ilha_web.games.registry import bots_for, table_for
from ilha_web.storage import rooms
from ilha_web.storage.rooms import Rooms
from ilha_web.table.screen import TableScreen
from ilha_web.table.standing_orders import StartingOrders
from ilha_web.ui import routes
from ilha_web.ui.names import translator_for
from ilha_web.ui.notices import Notice
from ilha_web.ui.parts import Outcome, PanelScreen, Services

_ENTRIES = re.compile(rf"{routes.ONLINE}/(eN[\w-]*)", re.ASCII)  # Compressed text always begins so.


def open_link(services: Services, route: routes.Open | GoOnline | YourTurn) -> Outcome:
    """The room's table if it is connected, or else the way in. A stranger to the room can only look."""
    if isinstance(route, GoOnline):
        return None  # Its table has gone.
    if isinstance(route, YourTurn):
        return _open_alert(services, route)
    text, stored = route.text, Rooms(services.store.storage)
    if route.is_own and text.endswith(routes.NEW_ROOM):
        return Opening(services, ilha.load(text))
    if invitation := Invitation.within(text):
        return _open_invitation(services, invitation)
    game_id, carried = codec.read(text, find_rules).tags.id, _entries_in(services, text)
    manager = next((part for part in services.background if isinstance(part, ConnectionManager)), None)
    if manager and (connection := manager.find(game_id)):
        connection.room.receive(carried.entries)
        return _table(services, manager, connection)
    membership = stored.with_game(game_id) or stored.with_game(carried.first_game)
    if membership and (invitation := Invitation.within(membership.invitation)):
        return Returning(services, invitation, text, carried.entries)
    return _read_only(text)


def go_online(screen: TableScreen, command: GoOnline) -> routes.Route:
    """The route that opens a room for the table's game."""
    game, screen.is_passing = screen.table.game.copy(), True
    game.tags = replace(game.tags, receiver=None)
    return routes.Open(game.code() + routes.NEW_ROOM, is_own=True)


def add_home_panel(screen: PanelScreen[Any]) -> None:
    screen.panels.append(RoomList(screen.services))


def _open_alert(services: Services, route: YourTurn) -> Outcome:
    """The way into the room that an alert is about, or else the home screen."""
    for membership in filter(None, Rooms(services.store.storage).entries().values()):
        invitation = route == route_to_table(membership.secret) and Invitation.within(membership.invitation)
        if invitation:
            return Returning(services, invitation, membership.save.code + routes.ONLINE)
    words = translator_for(services.language).say("alerts.elsewhere")
    services.notices.tell(Notice("alerts", words, outlasts_screen=True))
    return routes.Home()


def _open_invitation(services: Services, invitation: Invitation) -> Outcome:
    """A device that has been in the room goes straight back in, with the key from the bin if need be."""
    store, key = services.store, rooms.PREFIX + invitation.topic
    end_detour(services)
    if not store.storage.read(key):
        for binned in [one for one in store.bin.contents() if one.origin == key]:
            store.bin.restore(binned.key)
            store.refresh()
    membership = Rooms(store.storage).get(invitation.topic)
    is_new_seat = invitation.device_secret not in ("", membership and membership.secret)
    if membership and not is_new_seat:
        return Returning(services, invitation, membership.save.code + routes.ONLINE)
    return Invited(services, invitation)


def _entries_in(services: Services, text: str) -> LinkEntries:
    found = _ENTRIES.search(text)
    entries = found and LinkEntries.read(found[1])
    if found and not entries:
        words = translator_for(services.language).say("online.link-damaged")
        services.notices.tell(Notice("link", words, outlasts_screen=True))
    return entries or LinkEntries("", ())


def _read_only(text: str) -> routes.Route:
    """The game as a link for watching. It keeps its id, by which the viewer knows that it is a room's."""
    game = ilha.load(text)
    showing = Showing(opens_at=len(game.moves), is_live=not game.is_over)
    game.tags = replace(game.tags, receiver=None, showing=showing)
    dialog = _ENTRIES.sub(routes.ONLINE, text).rpartition("#")[2].partition(routes.ONLINE)[2]
    return routes.Open(game.code() + dialog.replace(routes.ONLINE, ""), is_own=True)


def _table(services: Services, manager: ConnectionManager, connection: Connection) -> TableScreen:
    end_detour(services)
    game = connection.room.state.game()
    session = OnlineSession(connection, game, bots_for(services, game))
    table = table_for(services, session)
    online = Online(table, session)
    queue = MoveQueue(online)
    plugins = (
        queue,  # It comes first, so that a turn which it plays is never announced as waiting.
        Status(online, manager, queue),
        Seating(online),
        Pace(online),
        News(online),
        TableAlerts(online, manager),
        StartingOrders(table, connection.room.invitation.game_id),
        Talk(online),
    )
    return TableScreen(table, plugins, lambda: table.code + routes.ONLINE)
