"""A page for each game on how to play it well."""

from ilha.registry import rules_of
from ilha_web.features import Feature, FeatureCode
from ilha_web.ui import routes


def _load() -> FeatureCode:
    from ilha_web.features.advice.screen import AdviceScreen

    return FeatureCode(open=lambda services, route: AdviceScreen(services, rules_of(route.game).name))


FEATURE = Feature("advice", _load, routes.Advice)
