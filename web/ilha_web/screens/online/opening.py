"""Opens the table of a room that is connected."""

from ilha_web.screens.online.news import News
from ilha_web.screens.online.seating import Seating
from ilha_web.screens.online.state import Online
from ilha_web.screens.online.status import Status
from ilha_web.screens.online.switchboard import switchboard_of
from ilha_web.screens.parts import Services
from ilha_web.screens.table.commands import Page
from ilha_web.screens.table.recording import Recording
from ilha_web.screens.table.screen import TableScreen
from ilha_web.screens.table.table import Table
from ilha_web.session.online.session import OnlineSession


def open_room(services: Services, game_id: str, page: Page | None) -> TableScreen | None:
    switchboard = switchboard_of(services)
    connection = switchboard.find(game_id)
    if connection is None:
        return None
    table = Table(services, connection.room.ledger.game())
    table.session = session = OnlineSession(connection, table.game, table.bots)
    table.is_online = True
    online = Online(table, session)
    return TableScreen(
        table, [Status(online, switchboard), Seating(online), News(online), Recording(table)], page
    )
