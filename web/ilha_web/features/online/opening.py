"""The ways into online play: a link, a table that goes online, and the home screen's list of rooms."""

from dataclasses import replace
from typing import Any

import ilha
from ilha.links import codec, envelope
from ilha.registry import find_rules
from ilha_web.features.online import GoOnline
from ilha_web.features.online.connection_manager import ConnectionManager
from ilha_web.features.online.home_panel import RoomList
from ilha_web.features.online.joining import Joining
from ilha_web.features.online.news import News
from ilha_web.features.online.seating import Seating
from ilha_web.features.online.session import OnlineSession
from ilha_web.features.online.state import Online
from ilha_web.features.online.status import Status
from ilha_web.games.registry import bots_for, table_for
from ilha_web.storage.rooms import Rooms
from ilha_web.table.screen import TableScreen
from ilha_web.ui import routes
from ilha_web.ui.parts import Outcome, PanelScreen, Services


def open_link(services: Services, route: routes.Open | GoOnline) -> Outcome:
    """The room's table if it is connected, or else the way in. A stranger to the room gets the plain game."""
    if isinstance(route, GoOnline):
        return None  # Its table has gone.
    text, rooms = route.text, Rooms(services.store.storage)
    contents, code = codec.read(text, find_rules), envelope.find_code(text)
    if route.is_own and text.endswith(routes.NEW_ROOM):
        return Joining(services, "opening", ilha.load(code))
    if contents.room is not None:
        return Joining(
            services, "returning" if rooms.with_invitation(code) else "invited", ilha.load(code), code
        )
    if screen := _open_table(services, contents.tags.id):
        return screen
    if membership := rooms.with_game(contents.tags.id):
        return Joining(services, "returning", ilha.load(code), membership.invitation)
    return routes.Open(text.replace(routes.ONLINE, ""))


def go_online(screen: TableScreen, command: GoOnline) -> routes.Route:
    """The route that opens a room for the table's game."""
    game, screen.is_passing = screen.table.game.copy(), True
    game.tags = replace(game.tags, receiver=None)
    return routes.Open(game.code() + routes.NEW_ROOM, is_own=True)


def add_home_panel(screen: PanelScreen[Any]) -> None:
    screen.panels.append(RoomList(screen.services))


def _open_table(services: Services, game_id: str) -> TableScreen | None:
    manager = next((part for part in services.background if isinstance(part, ConnectionManager)), None)
    connection = manager.find(game_id) if manager else None
    if manager is None or connection is None:
        return None
    game = connection.room.state.game()
    session = OnlineSession(connection, game, bots_for(services, game))
    table = table_for(services, session)
    online = Online(table, session)
    plugins = (Status(online, manager), Seating(online), News(online))
    return TableScreen(table, plugins, lambda: table.code + routes.ONLINE)
