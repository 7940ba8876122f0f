"""Online play: rooms, their protocol over public relays, and what a table shows of them."""

from typing import Any, Never

from ilha.links import codec
from ilha.registry import find_rules
from ilha_web.features import Feature, FeatureCode
from ilha_web.platform.wire import Command
from ilha_web.storage.entries import ROOMS, count_entries
from ilha_web.table.session.policy import Can
from ilha_web.table.table import Place, Table
from ilha_web.ui import routes
from ilha_web.ui.markup import Child
from ilha_web.ui.parts import PanelScreen, Part, Screen, Services
from ilha_web.ui.widgets import button, icon, tool


class GoOnline(Command):
    """Opens a room for the table's game."""


class YourTurn(routes.Route):
    """What a tap on an alert opens."""

    mark: str  # It means something only to the browser that has the seat.


class WayBack(Part[Never]):
    """Remembers a room that its player has left for a while, so that other tables can lead back to it."""

    route: routes.Open


def is_table_address(text: str) -> bool:
    """Whether a link is the address of an online table."""
    return routes.ONLINE in text.rpartition("#")[2]


def _is_online_link(services: Services, route: routes.Open) -> bool:
    """An invitation, an online table's address, or any link to a game of one of this device's rooms."""
    if is_table_address(route.text):
        return True
    if route.is_own:
        return route.text.endswith(routes.NEW_ROOM)
    link, storage = codec.read(route.text, find_rules), services.store.storage
    if link.room is not None:
        return True
    id_, showing = link.tags.id, link.tags.showing
    if not id_ or storage.stored(ROOMS, f'"{id_}"') == "{}":
        return False
    # A game that has gone back to links has a save of its own.
    return showing.is_live if showing else services.store.saves.with_id(id_) is None


def _has_rooms(screen: Screen[Any]) -> bool:
    return isinstance(screen, PanelScreen) and count_entries(screen.services.browser, ROOMS) > 0


def _buttons(table: Table, place: Place) -> Child:
    game, t = table.game, table.t
    way_back = next((part for part in table.services.background if isinstance(part, WayBack)), None)
    if way_back and not table.session.allows(Can.INVITE):
        if place == "bar":
            return tool(way_back.route, "online", t.say("online.back"), id="back-to-room")
        return place == "menu" and button(way_back.route, icon("online"), t.say("online.back"))
    is_all_bots = all(map(game.tags.bot_at, range(game.players)))
    if game.is_over or is_all_bots or not table.session.allows(Can.INVITE):
        return None
    if place == "bar":
        return tool(GoOnline(), "online", t.say("online.go"), also="wide", data_online=True)
    return place == "menu" and button(GoOnline(), icon("online"), t.say("online.go"))


def _load() -> FeatureCode:
    from ilha_web.features.online.opening import add_home_panel, go_online, open_link

    return FeatureCode(open=open_link, at_table=go_online, join=add_home_panel)


FEATURE = Feature(
    "online", _load, GoOnline | YourTurn, opens_link=_is_online_link, joins=_has_rooms, table_buttons=_buttons
)
