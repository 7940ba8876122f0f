"""A game that is played on this device, alone, at one screen or by link, and saved as it goes."""

from ilha_web.features import Feature, FeatureCode


def _load() -> FeatureCode:
    from ilha_web.features.local_game.opening import open_game

    return FeatureCode(open=open_game)


FEATURE = Feature("local_game", _load, opens_link=lambda services, route: True, needed_for="table")
