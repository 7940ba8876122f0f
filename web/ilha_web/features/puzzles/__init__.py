"""The puzzles: today's, each by its number, and their list."""

from ilha_web.features import Feature, FeatureCode
from ilha_web.ui import routes


def _load() -> FeatureCode:
    from ilha_web.features.puzzles.opening import open_route

    return FeatureCode(open=open_route)


FEATURE = Feature("puzzles", _load, routes.Puzzles | routes.Puzzle | routes.Daily)
