"""The saved games, with the bin, Back up and Import."""

from ilha_web.features import Feature, FeatureCode
from ilha_web.ui import routes


def _load() -> FeatureCode:
    from ilha_web.features.saves.screen import SavesScreen

    return FeatureCode(open=lambda services, _: SavesScreen(services))


FEATURE = Feature("saves", _load, routes.Saves)
