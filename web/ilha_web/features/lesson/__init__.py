"""A lesson for each game, on the real board."""

from ilha.registry import rules_of
from ilha_web.features import Feature, FeatureCode
from ilha_web.ui import routes


def _load() -> FeatureCode:
    from ilha_web.features.lesson.teacher import open_lesson

    return FeatureCode(open=lambda services, route: open_lesson(services, rules_of(route.game).name))


FEATURE = Feature("lesson", _load, routes.Learn | routes.Journey)
