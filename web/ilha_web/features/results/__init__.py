"""Compare results: a table of the finished games in a batch of links."""

from ilha_web.features import Feature, FeatureCode
from ilha_web.ui import routes


def _load() -> FeatureCode:
    from ilha_web.features.results.screen import ResultsScreen

    return FeatureCode(open=lambda services, _: ResultsScreen(services))


FEATURE = Feature("results", _load, routes.Results)
