"""The score pad, for a game that is played at a real table."""

from ilha.registry import rules_of
from ilha_web.features import Feature, FeatureCode
from ilha_web.ui import routes


def _load() -> FeatureCode:
    from ilha_web.features.score_pad.screen import PadScreen

    return FeatureCode(
        open=lambda services, route: PadScreen(services, rules_of(route.game), route.players, route.box)
    )


FEATURE = Feature("score_pad", _load, routes.ScorePad)
