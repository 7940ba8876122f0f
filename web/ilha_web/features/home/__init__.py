"""The front page: the games, and whatever waits for the player."""

from ilha_web.features import Feature, FeatureCode
from ilha_web.ui import routes


def _load() -> FeatureCode:
    from ilha_web.features.home.screen import HomeScreen

    return FeatureCode(open=lambda services, _: HomeScreen(services))


FEATURE = Feature("home", _load, routes.Home, needed_for="home")
