"""Opens the game in a link, to be played and saved on this device."""

import ilha
from ilha_web.features.local_game.autosave import Autosave
from ilha_web.features.local_game.saving import Saving
from ilha_web.games.registry import bots_for, table_for
from ilha_web.table.screen import TableScreen
from ilha_web.table.session.session import Session
from ilha_web.ui import routes
from ilha_web.ui.parts import Services


def open_game(services: Services, route: routes.Open) -> TableScreen:
    """A table for the game. In a game by link, this device has the seats that its save remembers."""
    game = ilha.load(route.text)
    receiver, autosave = game.tags.receiver, Autosave(services.store.saves, game)
    seats = [receiver, *map(int, route.seats)] if route.is_own and receiver is not None else autosave.seats
    table = table_for(services, Session(game, bots_for(services, game), seats))
    screen = TableScreen(table, [Saving(table, autosave)])
    if table.session.is_by_link:
        screen.log.open_at_news()
    return screen
