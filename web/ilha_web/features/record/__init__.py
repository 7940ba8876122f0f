"""The record of this device's finished games."""

from typing import Any

from ilha_web.features import Feature, FeatureCode
from ilha_web.table.screen import TableScreen
from ilha_web.table.session.policy import Can
from ilha_web.ui import routes
from ilha_web.ui.parts import Screen, Services


def _is_own_game(screen: Screen[Any]) -> bool:
    return isinstance(screen, TableScreen) and screen.table.session.allows(Can.SAVE)


def _open(services: Services, _: routes.Record) -> Screen[Any]:
    from ilha_web.features.record.screen import RecordScreen  # It is late, since a table never needs it.

    return RecordScreen(services)


def _load() -> FeatureCode:
    from ilha_web.features.record.recording import Recording

    return FeatureCode(open=_open, join=lambda screen: screen.plugin(Recording))


FEATURE = Feature("record", _load, routes.Record, joins=_is_own_game, needed_for="table")
