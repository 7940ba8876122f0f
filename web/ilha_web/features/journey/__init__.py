"""Each game's journey: a map of chapters, of which the first teach the game and the rest are challenges."""

from ilha_web.features import Feature, FeatureCode
from ilha_web.ui import routes


def _load() -> FeatureCode:
    from ilha_web.features.journey.opening import open_route

    return FeatureCode(open=open_route)


FEATURE = Feature("journey", _load, routes.Learn | routes.Journey)
