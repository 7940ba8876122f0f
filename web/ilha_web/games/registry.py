"""The list of games on the page, and the way to a table for any of them."""

from functools import cache

from ilha import Game
from ilha.core.rules import Setup
from ilha.text import Translator
from ilha_web.games import formosa_tea, jungle_rumble
from ilha_web.games.definition import GameExtras
from ilha_web.games.manual import Manual
from ilha_web.table.game_view import GameView
from ilha_web.table.session.bots import WorkerBots
from ilha_web.table.session.session import Session
from ilha_web.table.table import Table
from ilha_web.ui.cast import CASTS
from ilha_web.ui.parts import Services

PAGE_GAMES = {game.name: game for game in (jungle_rumble.GAME, formosa_tea.GAME)}
CASTS.update({name: game.cast for name, game in PAGE_GAMES.items()})


@cache
def view_of(game: str) -> GameView:
    """The board of the game with this name."""
    return PAGE_GAMES[game].load_view()


def extras_of(game: str) -> GameExtras:
    """The manual, score pad and other extras of the game with this name."""
    return PAGE_GAMES[game].load_extras()


def manual_of(t: Translator, setup: Setup) -> Manual:
    """The rules of a game, for its box and number of players."""
    return extras_of(setup.rules.name).manual(t, setup)


def bots_for(services: Services, game: Game) -> WorkerBots:
    """A driver that has the worker play this game's bots."""
    return WorkerBots(services.browser, services.worker, services.store.settings, view_of(game.name).is_quiet)


def table_for(services: Services, session: Session) -> Table:
    """A table that shows the session on its game's board."""
    return Table(services, session, view_of(session.game.name))
