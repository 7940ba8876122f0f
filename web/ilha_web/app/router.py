"""Finds the feature that answers a command, and waits for its code if that is still downloading."""

from typing import Any

from ilha_web.app.features import FEATURES
from ilha_web.features import Feature
from ilha_web.platform.wire import Command
from ilha_web.table.screen import TableScreen
from ilha_web.table.table import Place, Table
from ilha_web.ui import routes
from ilha_web.ui.markup import Child
from ilha_web.ui.parts import Outcome, Screen, Services


class Router:
    """Hands commands to features. It is the only part of the page that knows them all."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._joined: set[str] = set()  # The features that have joined the present screen.
        self.waiting: Command | None = None  # The latest command whose code had not arrived.

    def answer(self, command: Command, screen: Screen[Any]) -> Outcome:
        """Runs the feature that takes the command. Raises the engine's refusal of a bad link."""
        browser = self._services.browser
        is_route = isinstance(command, routes.Route)
        if isinstance(command, routes.Route) and not browser.has_games(command.address()):
            self.waiting = command
            return None
        feature = self._feature_for(command)
        if feature is None:
            # Any other command was meant for a screen that has gone.
            return routes.Home() if is_route and command != routes.Home() else None
        lacks_games = feature.reads_every_game and not browser.has_games(routes.Home().address())
        if lacks_games or not browser.has_feature(feature.name):
            self.waiting = command
            browser.load_feature(feature.name)
            return None
        self.waiting, code = None, feature.load()
        if code.at_table and isinstance(screen, TableScreen) and not is_route:
            return code.at_table(screen.uppermost, command)
        return code.open(self._services, command) if code.open else None

    def enter(self, screen: Screen[Any]) -> None:
        """Gives a new screen what the features add to it."""
        self._joined, self.waiting = set(), None
        if isinstance(screen, TableScreen):
            screen.table.feature_buttons = _table_buttons
        self.join(screen)

    def join(self, screen: Screen[Any]) -> None:
        """Lets each feature that has arrived join the screen, once. A screen never waits for one."""
        for feature in FEATURES:
            if feature.joins is None or feature.name in self._joined or not feature.joins(screen):
                continue
            if self._services.browser.has_feature(feature.name):
                self._joined.add(feature.name)
                if join := feature.load().join:
                    join(screen)

    def _feature_for(self, command: Command) -> Feature | None:
        if isinstance(command, routes.Open):
            takers = (one for one in FEATURES if one.opens_link and one.opens_link(self._services, command))
        else:
            takers = (one for one in FEATURES if isinstance(command, one.commands))
        return next(takers, None)


def dialog_in(address: str) -> Command | None:
    """The command that opens the dialog which is named at the end of a game's address, if one is."""
    _, slash, name = address.rpartition("/")
    found = (feature.dialog_addresses.get(name) for feature in FEATURES)
    return next(filter(None, found), None) if slash else None


def _table_buttons(table: Table, place: Place) -> Child:
    return [feature.table_buttons(table, place) for feature in FEATURES if feature.table_buttons]
