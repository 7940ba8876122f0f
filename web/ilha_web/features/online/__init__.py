"""Online play: rooms, their protocol over public relays, and what a table shows of them."""

from typing import Any

from ilha.links import codec
from ilha.registry import find_rules
from ilha_web.features import Feature, FeatureCode
from ilha_web.platform.wire import Command
from ilha_web.storage.entries import ROOMS, count_entries
from ilha_web.table.session.policy import Can
from ilha_web.table.table import Place, Table
from ilha_web.ui import routes
from ilha_web.ui.markup import Child
from ilha_web.ui.parts import PanelScreen, Screen, Services
from ilha_web.ui.widgets import button, icon, tool


class GoOnline(Command):
    """Opens a room for the table's game."""


def _is_online_link(services: Services, route: routes.Open) -> bool:
    text = route.text
    return (
        routes.ONLINE in text
        or (route.is_own and text.endswith(routes.NEW_ROOM))
        or codec.read(text, find_rules).room is not None
    )


def _has_rooms(screen: Screen[Any]) -> bool:
    return isinstance(screen, PanelScreen) and count_entries(screen.services.browser, ROOMS) > 0


def _buttons(table: Table, place: Place) -> Child:
    game = table.game
    if (
        game.is_over
        or not table.session.allows(Can.INVITE)
        or all(map(game.tags.bot_at, range(game.players)))
    ):
        return None
    if place == "bar":
        return tool(GoOnline(), "online", table.t.say("online.go"), also="wide", data_online=True)
    return place == "menu" and button(GoOnline(), icon("online"), table.t.say("online.go"))


def _load() -> FeatureCode:
    from ilha_web.features.online.opening import add_home_panel, go_online, open_link

    return FeatureCode(open=open_link, at_table=go_online, join=add_home_panel)


FEATURE = Feature(
    "online", _load, GoOnline, opens_link=_is_online_link, joins=_has_rooms, table_buttons=_buttons
)
