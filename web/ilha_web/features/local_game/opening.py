"""Opens the game in a link, to be played and saved on this device."""

import ilha
from ilha_web.features.local_game.autosave import Autosave
from ilha_web.features.local_game.link_seats import LinkSeats
from ilha_web.features.local_game.saving import Saving
from ilha_web.games.registry import bots_for, table_for
from ilha_web.table.screen import TableScreen
from ilha_web.table.session.session import Session, hide_coming_draws
from ilha_web.table.standing_orders import StartingOrders
from ilha_web.ui import routes
from ilha_web.ui.names import translator_for
from ilha_web.ui.parts import Outcome, Services


def open_game(services: Services, route: routes.Open) -> Outcome:
    """A table for the game. In a game by link, this device has the seats that its save remembers."""
    game = ilha.load(route.text)
    receiver = game.tags.receiver
    if receiver is not None:
        hide_coming_draws(game)
    autosave = Autosave(services.store.saves, game)
    if receiver is not None and (latest := autosave.later_draw(game)):
        words = translator_for(services.language).say("link.already-drawn")
        services.notices.tell_briefly(words, outlasts_screen=True)
        return routes.Open(latest.code)
    seats = [receiver, *map(int, route.seats)] if route.is_own and receiver is not None else autosave.seats
    table = table_for(services, Session(game, bots_for(services, game), seats))
    screen = TableScreen(
        table, [Saving(table, autosave), LinkSeats(table), StartingOrders(table, game.tags.id)]
    )
    if table.session.is_by_link:
        screen.log.open_at_news()
    return screen
