"""Opens the game in a link: to be played and saved on this device, or only to be watched."""

from collections.abc import Iterable

import ilha
from ilha_web.screens.parts import Services
from ilha_web.screens.table.commands import Page
from ilha_web.screens.table.recording import Recording
from ilha_web.screens.table.saving import Saving
from ilha_web.screens.table.screen import TableScreen
from ilha_web.screens.table.table import Table
from ilha_web.screens.table.viewer import open_viewer
from ilha_web.session.autosave import Autosave

_ADDRESSED: tuple[Page, ...] = ("rules", "review")


def page_of(text: str) -> Page | None:
    return next((page for page in _ADDRESSED if text.endswith(f"/{page}")), None)


def open_game(services: Services, text: str, is_own: bool, seats: Iterable[int] = ()) -> TableScreen:
    game = ilha.load(text)
    if game.tags.showing:
        return open_viewer(services, game, game.tags.showing, page_of(text))
    receiver, autosave = game.tags.receiver, Autosave(services.library.saves, game)
    table = Table(services, game, [receiver, *seats] if is_own and receiver is not None else autosave.seats)
    screen = TableScreen(
        table, [Saving(table, autosave), Recording(table, autosave.is_taken_up)], page_of(text)
    )
    if table.session.is_by_link:
        screen.log.open_at_news()
    return screen
